"""An opponent, as the ladder and the stakes both present one."""

from game.league.ladder import Opponent
from game.text.players import player_name
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, Region


def draw_greeting(c: Canvas, rect: Region, opponent: Opponent) -> None:
    portrait, speech = rect.columns(rect.h, REST, gap=28)
    pictures.portrait(c, portrait, opponent.face)
    widgets.bubble(c, speech.inset(0, 20), "", c.say.word(opponent.words), speech.midleft, 20)


def strength(c: Canvas, opponent: Opponent) -> dict[str, object]:
    """For `stats.row`."""
    return {
        "league.level": player_name(c.say, opponent.level),
        "league.units": len(opponent.squad.designs),
        "league.cost": opponent.squad.cost,
    }
