"""Finding a computer player by its name, or one's own as `module:Class`."""

import importlib
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from game.battle.decisions import ActionCall
from game.files.names import suggestion
from game.referee.decisions import Command, Decision, Player
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase
from game.sim.games import crash

Maker = Callable[[int], Player[Any]]


class _WithoutCellFire:
    """A player that has not asked for `FireAtCell` may not know what to make of one."""

    def __init__(self, maker: Maker, seed: int) -> None:
        self._player = maker(seed)

    def choose(self, decision: Decision[Any], view: Any) -> Command:
        if isinstance(decision, ActionCall):
            decision = decision.without_cell_fire()
        return self._player.choose(decision, view)


def find_player(name: str, known: Mapping[str, Maker]) -> Maker:
    """Raises `BadInput` unless the name gives something that makes a player from a seed."""
    if name in known:
        return known[name]
    module, colon, attribute = name.partition(":")
    if not (module and colon and attribute):
        raise _refusal(Phrase("simulate.no_player", name=name, hint=suggestion(name, known)))
    # An installed command does not look in the folder that it is run from.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        with redirect_stdout(sys.stderr):
            maker: Maker = getattr(importlib.import_module(module), attribute)
            chooses = callable(getattr(maker(0), "choose", None))
    except (Exception, SystemExit) as error:
        detail = f"{type(error).__name__}: {error}"
        plain = isinstance(error, ImportError | AttributeError | SyntaxError | TypeError)
        why = detail if plain else crash(error)
        raise _refusal(Phrase("simulate.bad_player", name=name, why=why)) from None
    if not chooses:
        raise _refusal(Phrase("simulate.no_choose", name=name))
    return maker if getattr(maker, "fires_at_cells", False) else partial(_WithoutCellFire, maker)


def _refusal(cause: Phrase) -> BadInput:
    return BadInput([Problem(cause)])
