"""A rival, as the journey and the stakes both present one."""

from game.league.campaign import Mission
from game.league.journey import Journey
from game.league.pairing import Opponent
from game.text.players import player_name
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, Region


def draw_greeting(c: Canvas, rect: Region, mission: Mission, journey: Journey, size: int) -> None:
    """With the rival's first words, before the battle or, once it is won, after it."""
    portrait, speech = rect.columns(rect.h, REST, gap=24)
    pictures.portrait(c, portrait, mission.rival.face)
    speeches = (*(mission.won if journey.has_won(mission) else ()), *mission.before)
    own = (it for it in journey.heard(speeches) if it.speaker == mission.rival)
    if first := next(own, None):
        words = c.say.word(first.text)
        widgets.bubble(
            c, speech, "", words[:139] + "…" if words[140:] else words, speech.midleft, size
        )


def strength(c: Canvas, opponent: Opponent) -> dict[str, object]:
    """For `stats.row`."""
    return {
        "league.level": player_name(c.say, opponent.level),
        "league.units": len(opponent.squad.designs),
        "league.cost": opponent.squad.cost,
    }
