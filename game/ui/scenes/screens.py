"""The screens that take up, and replay, a record of each rule set."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.files.records import Record
from game.referee.sides import Viewer
from game.ui.app import App
from game.ui.battle import opening as battle
from game.ui.duel import opening as duel
from game.ui.scene import Scene


class Screens(NamedTuple):
    resume: Callable[[App, Record, Path], Scene]
    replay: Callable[[App, Record, Viewer], Scene]


SCREENS = {
    "battle": Screens(battle.resume, battle.replay),
    "duel": Screens(duel.resume, duel.replay),
}
