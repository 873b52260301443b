"""Opening a file in the screen that suits it."""

from contextlib import suppress
from pathlib import Path

from game.files import league_battles, saves, strongholds
from game.files.maps import SUFFIXES
from game.files.records import Record, read_record
from game.files.rule_sets import rules_of
from game.referee.problems import BadInput
from game.referee.sides import Onlooker, Viewer
from game.ui.app import App
from game.ui.battle.opening import ground_of
from game.ui.league.battle import take_up, take_up_copy
from game.ui.scene import Scene
from game.ui.scenes.dialogs import show_problems
from game.ui.scenes.map_preview import MapPreview
from game.ui.scenes.screens import SCREENS
from game.ui.stronghold.challenge import Challenge
from game.ui.stronghold.gate import Gate


def replay_of(app: App, record: Record, viewer: Viewer = Onlooker.REFEREE) -> Scene:
    return SCREENS[rules_of(record.setup)].replay(app, record, viewer)


def open_record(app: App, path: Path, watch: bool = False) -> None:
    """An unfinished game goes on, unless it is only to be watched."""
    if league_battles.is_league_autosave(path):
        take_up(app, path)
        return
    try:
        record = read_record(path)
        if watch or record.match.pending is None:
            app.push(replay_of(app, record))
            strongholds.file_challenge(record)
            if record.match.pending is None and path in saves.saved_games():
                with suppress(OSError):  # The game was killed just as it ended.
                    saves.file_as_replay(path)
        elif league_battles.EXTRA in record.extras:
            take_up_copy(app, record, path)
        elif strongholds.EXTRA in record.extras and rules_of(record.setup) == "battle":
            app.push(Challenge(app, record, ground_of(app, record), path))
        else:
            app.push(SCREENS[rules_of(record.setup)].resume(app, record, path))
    except BadInput as bad:
        show_problems(app, bad.problems)


def open_dropped(app: App, path: Path) -> None:
    if path.suffix.lower() in SUFFIXES:
        app.push(MapPreview(app, path))
    elif path.suffix.lower() == strongholds.SUFFIX:
        try:
            app.push(Gate(app, path))
        except BadInput as bad:
            show_problems(app, bad.problems)
    else:
        open_record(app, path)
