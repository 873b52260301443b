"""Starting a duel, taking one up again, or watching one."""

import secrets
from dataclasses import replace
from pathlib import Path

from game.ai.players import HUMAN
from game.duel.match import Duel
from game.duel.setup import Setup
from game.files.records import Record
from game.referee.sides import SIDES, Side, Viewer
from game.ui.app import App
from game.ui.duel.replay import DuelReplayScene
from game.ui.duel.scene import DuelScene
from game.ui.duel.session import DuelSession
from game.ui.scene import Scene


def new_duel(
    app: App, setup: Setup, players: dict[Side, str], seed: int | None = None
) -> DuelScene:
    """Raises `BadInput`."""
    computers = [side for side in SIDES if players[side] != HUMAN]
    setup = replace(setup, computer=computers[0] if len(computers) == 1 else None)
    duel = Duel.begin(setup, secrets.randbits(48) if seed is None else seed)
    return DuelScene(app, DuelSession(Record(setup, duel, players), app.settings))


def resume(app: App, record: Record, path: Path) -> Scene:
    return DuelScene(app, DuelSession(record, app.settings, path))


def replay(app: App, record: Record, viewer: Viewer) -> Scene:
    """It looks the same to every viewer."""
    return DuelReplayScene(app, record)
