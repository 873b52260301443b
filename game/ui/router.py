"""The one place that knows every screen."""

from typing import assert_never

from game import paths
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.battle.opening import new_battle, printed_map_of
from game.ui.battle.result import BattleResultScene
from game.ui.battle.setup_scene import BattleSetupScene
from game.ui.battle.tutorial import Tutorial
from game.ui.duel.opening import new_duel
from game.ui.duel.setup_scene import DuelSetupScene
from game.ui.hangar.scene import HangarScene
from game.ui.league import battle as league_battle
from game.ui.league.debrief import DebriefScene
from game.ui.league.home import LeagueHomeScene
from game.ui.league.profile_store import ProfileStore
from game.ui.league.profiles import ProfilesScene
from game.ui.league.stakes import StakesScene
from game.ui.routes import Screen
from game.ui.scene import Scene
from game.ui.scenes.dialogs import TextDialog
from game.ui.scenes.map_list import MapListScene
from game.ui.scenes.map_preview import MapPreviewScene
from game.ui.scenes.opening import open_file, replay_of
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves import SavesScene
from game.ui.scenes.settings import SettingsScene
from game.ui.stronghold.challenge import challenge
from game.ui.stronghold.list_scene import StrongholdListScene
from game.ui.stronghold.scene import StrongholdScene
from game.ui.stronghold.setup_scene import StrongholdBuilder, StrongholdSetupScene

MOST_PROBLEMS = 200
_SCREENS: dict[Screen, type[Scene]] = {
    Screen.LESSON: Tutorial,
    Screen.PROFILES: ProfilesScene,
    Screen.STRONGHOLDS: StrongholdListScene,
    Screen.STRONGHOLD_SETUP: StrongholdSetupScene,
    Screen.DUEL_SETUP: DuelSetupScene,
    Screen.SAVES: SavesScene,
    Screen.MAPS: MapListScene,
    Screen.SETTINGS: SettingsScene,
}


def scene_for(app: App, route: routes.Route) -> Scene:
    """Raises `BadInput`."""
    match route:
        case Screen():
            return _SCREENS[route](app)
        case routes.BattleSetup(squad):
            return BattleSetupScene(app, squad)
        case routes.Battle():
            return new_battle(app, *route)
        case routes.Duel():
            return new_duel(app, *route)
        case routes.Watch():
            return replay_of(app, *route)
        case routes.Result(record):
            return BattleResultScene(app, record, printed_map_of(app, record))
        case routes.File():
            return open_file(app, *route)
        case routes.Hangar():
            return HangarScene(app, route)
        case routes.LeagueHome(profile):
            return LeagueHomeScene(app, ProfileStore(app, profile))
        case routes.Stakes(profiles, opponent):
            return StakesScene(app, [ProfileStore(app, each) for each in profiles], opponent)
        case routes.LeagueBattle():
            return league_battle.begin(app, *route)
        case routes.Debrief(profiles, result):
            return DebriefScene(app, [ProfileStore(app, each) for each in profiles], result)
        case routes.StrongholdBuilder():
            return StrongholdBuilder(app, *route)
        case routes.Stronghold(path):
            return StrongholdScene(app, path)
        case routes.Challenge():
            return challenge(app, *route)
        case routes.MapPreview(path):
            return MapPreviewScene(app, path)
        case routes.Rulebook(book):
            return RulebookScene(app, book)
        case routes.Problems(problems):
            app.sounds.play("refuse")
            shown = problems[:MOST_PROBLEMS]
            return TextDialog(app, Phrase("ui.problems"), lambda: [*map(app.say.problem, shown)])
        case routes.Error(log):
            words = Phrase("mishap.words", saves=paths.home() / "saves", log=log)
            return TextDialog(app, Phrase("mishap.title"), lambda: [app.say.word(words)])
    assert_never(route)
