"""The one place that knows every screen."""

from collections.abc import Callable
from pathlib import Path
from typing import assert_never

from game.ai.players import REMOTE
from game.files import maps, strongholds
from game.files.campaigns.finding import is_campaign
from game.files.league_battles import is_league_autosave
from game.files.packs import archive
from game.files.scenarios.finding import is_scenario
from game.files.tickets import is_ticket
from game.host import quick_battle
from game.host.battles import new_battle
from game.host.duels import new_duel
from game.host.rematch import rematch
from game.host.saved_game import SavedGame
from game.host.strongholds import challenge
from game.net.network_game import NetworkGame
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.battle.lesson import lesson_scene
from game.ui.battle.replay import BattleReplayScene
from game.ui.battle.result import BattleResultScene
from game.ui.battle.scene import BattleScene
from game.ui.battle.setup_scene import BattleSetupScene
from game.ui.board.printed_map import PrintedMap
from game.ui.duel.replay import DuelReplayScene
from game.ui.duel.result import DuelResultScene
from game.ui.duel.scene import DuelScene
from game.ui.duel.setup_scene import DuelSetupScene
from game.ui.find_map import printed_map_of
from game.ui.hangar.scene import HangarScene
from game.ui.league import battle as league_battle
from game.ui.league.debrief import DebriefScene
from game.ui.league.home import LeagueHomeScene
from game.ui.league.profile_store import ProfileStore
from game.ui.league.profiles import ProfilesScene, start_campaign
from game.ui.league.stakes import StakesScene
from game.ui.map_picture import MapPainter
from game.ui.net.dialogs import JoinDialog, host_menu
from game.ui.net.lobby import LobbyScene
from game.ui.net.map_pictures import keep_picture
from game.ui.net.window import WINDOW
from game.ui.routes import Screen
from game.ui.scenario.setup_scene import ScenarioSetupScene
from game.ui.scene import Scene
from game.ui.scenes.dialogs import TextDialog
from game.ui.scenes.lesson_list import LessonListScene
from game.ui.scenes.map_list import MapListScene
from game.ui.scenes.map_preview import MapPreviewScene
from game.ui.scenes.packs import PacksScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves import SavesScene, backup_offer
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.unsaved import UnsavedDialog, error_dialog
from game.ui.stronghold.builder import builder_scene
from game.ui.stronghold.list_scene import StrongholdListScene
from game.ui.stronghold.scene import StrongholdScene
from game.ui.stronghold.setup_scene import StrongholdSetupScene

MOST_PROBLEMS = 200
_SCREENS: dict[Screen, Callable[[App], Scene]] = {
    Screen.LESSONS: LessonListScene,
    Screen.PROFILES: ProfilesScene,
    Screen.STRONGHOLDS: StrongholdListScene,
    Screen.STRONGHOLD_SETUP: StrongholdSetupScene,
    Screen.HOST: host_menu,
    Screen.JOIN: JoinDialog,
    Screen.SAVES: SavesScene,
    Screen.MAPS: MapListScene,
    Screen.PACKS: PacksScene,
    Screen.SETTINGS: SettingsScene,
}


def scene_for(app: App, route: routes.Route) -> Scene:
    """Raises `BadInput`."""
    match route:
        case Screen.QUICK_BATTLE:
            app.settings.tried_quick_battle = True
            app.save_settings()
            return scene_for(app, routes.Battle(*quick_battle.set_up(), quick_battle.PLAYERS))
        case routes.Lesson(id):
            return lesson_scene(app, id)
        case Screen():
            return _SCREENS[route](app)
        case routes.BattleSetup():
            return BattleSetupScene(app, *route)
        case routes.Scenarios():
            return ScenarioSetupScene(app, *route)
        case routes.DuelSetup():
            return DuelSetupScene(app, *route)
        case routes.Battle(setup, game_map, players, seed) if REMOTE in players.values():
            network = NetworkGame.host(setup, players, WINDOW, seed, game_map.path, route.scenario)
            return LobbyScene(app, network)
        case routes.Duel() if REMOTE in route.players.values():
            return LobbyScene(app, NetworkGame.host(route.setup, route.players, WINDOW, route.seed))
        case routes.Join(link, squad):
            return LobbyScene(app, NetworkGame(link, WINDOW), squad)
        case routes.Table(session, known):
            return BattleScene(app, session, known) if known else DuelScene(app, session)
        case routes.Battle(setup, game_map, players, seed):
            printed = PrintedMap(setup.board, MapPainter(game_map.picture))
            session = new_battle(setup, players, game_map.path.stem, app.settings, seed)
            keep_picture(game_map)
            return BattleScene(app, session, printed)
        case routes.Duel():
            return DuelScene(app, new_duel(route.setup, route.players, app.settings, route.seed))
        case routes.Watch(replay) if replay.info.rules == "duel":
            return DuelReplayScene(app, replay)
        case routes.Watch(replay, viewer, known):
            printed = known or printed_map_of(app.library, replay)
            if about := replay.about_challenge:
                app.notify(Phrase("stronghold.hidden") if replay.hides_garrison else about)
            scene = BattleReplayScene(app, replay, printed, viewer)
            if route.part:
                scene.play_part(route.part)
            return scene
        case routes.Rematch(replay, known, swap):
            again = rematch(replay, app.settings, swap)
            if replay.info.rules == "duel":
                return DuelScene(app, again)
            return BattleScene(app, again, known or printed_map_of(app.library, replay))
        case routes.Result(replay) if replay.info.rules == "duel":
            return DuelResultScene(app, replay)
        case routes.Result():
            return BattleResultScene(app, *route)
        case routes.File():
            found = _open_file(app, *route)
            return found if isinstance(found, Scene) else scene_for(app, found)
        case routes.Hangar():
            return HangarScene(app, route)
        case routes.LeagueHome(profile):
            return LeagueHomeScene(app, ProfileStore(app, profile))
        case routes.Stakes(profiles, mission):
            return StakesScene(app, [ProfileStore(app, each) for each in profiles], mission)
        case routes.LeagueBattle():
            return league_battle.begin(app, *route)
        case routes.Debrief(profiles, result):
            return DebriefScene(app, [ProfileStore(app, each) for each in profiles], result)
        case routes.StrongholdBuilder():
            return builder_scene(app, *route)
        case routes.Stronghold():
            return StrongholdScene(app, *route)
        case routes.Challenge(file, printed, squad):
            return BattleScene(app, challenge(file, squad, app.settings), printed)
        case routes.MapPreview(path):
            return MapPreviewScene(app, path)
        case routes.Rulebook(book):
            return RulebookScene(app, book)
        case routes.Problems(problems):
            app.sounds.play("refuse")
            shown = problems[:MOST_PROBLEMS]
            return TextDialog(app, Phrase("ui.problems"), lambda: [*map(app.say.problem, shown)])
        case routes.Error(log, saving):
            return error_dialog(app, log, saving)
        case routes.Unsaved():
            return UnsavedDialog(app, *route)
    assert_never(route)


def _open_file(app: App, path: Path, watch: bool) -> Scene | routes.Route:
    if path.suffix.lower() in maps.SUFFIXES:
        return routes.MapPreview(path)
    if is_campaign(path):
        return start_campaign(app, path)
    if is_scenario(path):
        return routes.Scenarios(path)
    if path.suffix.lower() == strongholds.SUFFIX:
        return routes.Stronghold(path)
    if is_ticket(path):
        return LobbyScene(app, NetworkGame.resume(path, WINDOW))
    if path.suffix.lower() == archive.SUFFIX:
        return PacksScene(app, path)
    if is_league_autosave(path):
        return league_battle.take_up(app, path)
    try:
        game = SavedGame.read(path)
    except BadInput as bad:
        if offer := backup_offer(app, path, bad.problems[0]):
            return offer
        raise
    if (replay := game.replay()).finished or watch:
        game.file_away()
        return routes.Watch(replay)
    if autosave := game.league_autosave():
        return league_battle.take_up(app, autosave)
    return resumed_scene(app, game)


def resumed_scene(app: App, game: SavedGame) -> Scene:
    session = game.session(app.settings)
    if session.info.rules == "duel":
        return DuelScene(app, session)
    return BattleScene(app, session, printed_map_of(app.library, game.replay()))
