"""Playing a finished game again, with new dice."""

from dataclasses import replace
from typing import Any

from game.battle.setup import Setup
from game.files.rule_sets import AnySetup
from game.files.settings import Settings
from game.host.battles import new_battle
from game.host.duels import new_duel
from game.host.replay import Replay
from game.host.session import Session


def _swapped(setup: AnySetup) -> AnySetup:
    if isinstance(setup, Setup) and setup.scenario:
        return setup  # Its goals and starts name each side's own units.
    sides: dict[str, Any] = {"challenger": setup.defender, "defender": setup.challenger}
    return replace(setup, **sides)


def rematch(game: Replay[Any], settings: Settings, swap: bool = False) -> Session[Any]:
    """With `swap` the players change sides, each with their squad. Raises `BadInput`."""
    setup, players = game.rematch_setup, dict(game.info.players)
    assert setup is not None
    names = {side.enemy if swap else side: name for side, name in game.info.names.items()}
    if swap:
        setup, players = _swapped(setup), {side: players[side.enemy] for side in players}
    if isinstance(setup, Setup):
        return new_battle(setup, players, game.info.map_file, settings, None, names)
    return new_duel(setup, players, settings, None, names)
