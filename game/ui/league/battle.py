"""A league battle in the window: beginning it, taking it up again, and ending it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.files.campaigns.battlefields import Battlefield
from game.files.league_battles import call_off
from game.host.league import LeagueBattle, settle
from game.league.pairing import Pairing
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase, printable
from game.ui import routes
from game.ui.app import App
from game.ui.battle.scene import BattleScene, Mode
from game.ui.board.printed_map import PrintedMap
from game.ui.find_map import printed_map, printed_map_of
from game.ui.league.profiles import ProfilesScene
from game.ui.scene import Scene
from game.ui.scenes.dialogs import QuestionDialog


def begin(
    app: App, battlefield: Battlefield, pairing: Pairing, profiles: Mapping[Side, Path]
) -> Scene:
    """Raises `BadInput` or `NotAllowed`."""
    printed, map_file = printed_map(battlefield.game_map), battlefield.game_map.path.stem
    if battlefield.scenario:
        battlefield.scenario.pictures.keep()
    return _scene(app, LeagueBattle.begin(pairing, printable(map_file), profiles), printed)


def take_up(app: App, autosave: Path) -> Scene | routes.Route:
    """A battle goes on from its autosave, or else its result is settled. Raises `BadInput`."""
    try:
        battle = LeagueBattle.read(autosave)
    except BadInput as bad:
        words = Phrase("league.call_off.words", problem=app.say.problem(bad.problems[0]))
        title = Phrase("league.call_off")
        return QuestionDialog(app, title, words, title, partial(_call_off, app, autosave))
    if not (replay := battle.replay()).finished:
        _open_league(app, battle)
        return _scene(app, battle, printed_map_of(app.library, replay))
    settle()
    _open_league(app, battle)
    return _debrief(battle, None)


def _open_league(app: App, battle: LeagueBattle) -> None:
    """Under a battle that is taken up from elsewhere, so that it ends where it began."""
    if not any(isinstance(scene, ProfilesScene) for scene in app.scenes):
        app.go(routes.Screen.PROFILES)
        if len(profiles := battle.profiles()) == 1:
            app.go(routes.LeagueHome(profiles[0]))


def _scene(app: App, battle: LeagueBattle, printed: PrintedMap) -> Scene:
    mode = Mode(finish=partial(_finish, battle), after_update=_leave_if_taken_over)
    return BattleScene(app, battle.session(app.settings), printed, mode)


def _debrief(battle: LeagueBattle, printed: PrintedMap | None) -> routes.Route:
    result, profiles = routes.Result(battle.replay(), printed), battle.settled_profiles()
    return routes.Debrief(profiles, result) if profiles else result


def _leave_if_taken_over(scene: BattleScene) -> None:
    if scene.session.saving and scene.session.saving.taken_over:
        scene.app.pop()
        scene.app.notify(Phrase("league.taken_over"))


def _finish(battle: LeagueBattle, scene: BattleScene) -> None:
    app, session, unsettled = scene.app, scene.session, None
    if failure := session.saving and session.saving.failure:
        session.save()  # The result counts only once it is on the disk.
        app.notify(Phrase("league.result_not_saved", detail=failure.strerror))
        return
    try:
        session.close()
    except BadInput as bad:
        unsettled = routes.Problems(bad.problems)
    app.go(_debrief(battle, scene.printed), replace=True)
    if unsettled:
        app.go(unsettled)


def _call_off(app: App, autosave: Path) -> None:
    with app.showing_problems():
        call_off(autosave)
        app.scene.resume()
