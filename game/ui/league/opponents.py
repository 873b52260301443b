"""A rival, as the journey and the stakes both present one."""

from game.files.campaigns.battlefields import Battlefield
from game.league.campaign import Speaker, Speech
from game.league.pairing import Opponent
from game.text.goals import WayToWin, stated_ways
from game.text.players import player_name
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, Region

_MOST_LETTERS = 120


def draw_greeting(c: Canvas, rect: Region, rival: Speaker, said: list[Speech], size: int) -> None:
    """With the first of these speeches that is the rival's."""
    portrait, speech = rect.columns(rect.h, REST, gap=24)
    pictures.portrait(c, portrait, rival.face)
    if words := next((c.say.word(it.text) for it in said if it.speaker == rival), ""):
        shown = words[: _MOST_LETTERS - 1] + "…" if words[_MOST_LETTERS:] else words
        widgets.bubble(c, speech, "", shown, speech.midleft, size)


def ways_to_win(battlefield: Battlefield) -> list[WayToWin]:
    """Those that its scenario states, the profile's first."""
    scenario, opponent = battlefield.scenario, battlefield.opponent
    if not (scenario and opponent):
        return []
    last_turn = scenario.board.last_turn(battlefield.rules)
    ways = stated_ways(scenario.scenario.victory, last_turn)
    return sorted(ways, key=lambda way: way.winner is opponent.side)


def strength(c: Canvas, opponent: Opponent) -> dict[str, object]:
    """For `stats.row`."""
    return {
        "league.level": player_name(c.say, opponent.level),
        "league.units": len(opponent.squad.designs),
        "league.cost": opponent.squad.cost,
    }
