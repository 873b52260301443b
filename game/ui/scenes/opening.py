"""Opening a file in the screen that suits it."""

from contextlib import suppress
from pathlib import Path

from game.files import league_battles, saves, strongholds
from game.files.maps import SUFFIXES
from game.files.records import Record, read_record
from game.files.rule_sets import rules_of
from game.referee.sides import Onlooker, Viewer
from game.ui.app import App
from game.ui.battle.opening import printed_map_of
from game.ui.league.battle import take_up, take_up_copy
from game.ui.scene import Scene
from game.ui.scenes.map_preview import MapPreviewScene
from game.ui.scenes.screens import SCREENS
from game.ui.stronghold.challenge import Challenge
from game.ui.stronghold.scene import StrongholdScene


def replay_of(app: App, record: Record, viewer: Viewer = Onlooker.REFEREE) -> Scene:
    return SCREENS[rules_of(record.setup)].replay(app, record, viewer)


def open_file(app: App, path: Path, watch: bool) -> Scene:
    if path.suffix.lower() in SUFFIXES:
        return MapPreviewScene(app, path)
    if path.suffix.lower() == strongholds.SUFFIX:
        return StrongholdScene(app, path)
    if league_battles.is_league_autosave(path):
        return take_up(app, path)
    record = read_record(path)
    if watch or record.match.pending is None:
        strongholds.file_challenge(record)
        if record.match.pending is None and path in saves.saved_games():
            with suppress(OSError):  # The game was killed just as it ended.
                saves.file_as_replay(path)
        return replay_of(app, record)
    if league_battles.EXTRA in record.extras:
        return take_up_copy(app, record, path)
    if strongholds.EXTRA in record.extras and rules_of(record.setup) == "battle":
        return Challenge(app, record, printed_map_of(app, record), path)
    return SCREENS[rules_of(record.setup)].resume(app, record, path)
