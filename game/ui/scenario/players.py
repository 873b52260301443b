"""Who plays each side of a scenario in the window, until somebody chooses."""

from collections.abc import Mapping

from game.ai.players import DEFAULT_PLAYER, HUMAN
from game.referee.sides import SIDES, Side


def default_players(named: Mapping[Side, str]) -> dict[Side, str]:
    """Unless the scenario seats a person, one takes the first side that it leaves open.

    >>> [*default_players({Side.CHALLENGER: "ace"}).values()]
    ['ace', 'human']
    """
    players = {side: named.get(side, DEFAULT_PLAYER) for side in SIDES}
    if HUMAN not in players.values():
        players[next((side for side in SIDES if side not in named), Side.CHALLENGER)] = HUMAN
    return players
