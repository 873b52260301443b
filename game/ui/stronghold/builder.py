"""Building a stronghold on the board: the defender's set-up, and then a name for it."""

from dataclasses import replace
from functools import partial

from game.files.stronghold_limits import LONGEST_NAME
from game.files.strongholds import store_stronghold
from game.host.strongholds import build
from game.league.stronghold import Stronghold
from game.referee.seat import Waiting
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.battle.scene import BattleScene, Mode
from game.ui.board.printed_map import PrintedMap
from game.ui.scenes.dialogs import NameDialog, ask
from game.ui.stronghold.pictures import pack


def builder_scene(app: App, plan: Stronghold, printed: PrintedMap) -> BattleScene:
    """Raises `BadInput`."""
    leave = partial(ask, app, Phrase("stronghold.leave"), Phrase("stronghold.leave.words"), app.pop)
    mode = Mode(menu=leave, after_update=partial(_name_when_ready, plan))
    return BattleScene(app, build(plan, app.settings), printed, mode)


def _name_when_ready(plan: Stronghold, scene: BattleScene) -> None:
    app, seat = scene.app, scene.session.seats[Side.DEFENDER]
    if isinstance(seat.pending, Waiting):
        store = partial(_store, app, plan.as_set_up_in(seat.view), scene.printed)
        # The board stays open under the question, so that Esc loses nothing.
        scene.take_back(Side.DEFENDER)
        app.push(NameDialog(app, Phrase("stronghold.name"), plan.name, LONGEST_NAME, store))


def _store(app: App, plan: Stronghold, printed: PrintedMap, name: str) -> None:
    with app.showing_problems():
        path = store_stronghold(pack(replace(plan, name=name), printed))
        app.go(routes.Stronghold(path, just_built=True), replace=True)
