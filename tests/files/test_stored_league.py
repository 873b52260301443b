import shutil
from pathlib import Path

from game.files import league_battles
from game.files.profiles import profile_paths, read_profile
from game.files.records import write_record
from tests.league.kit import finish

STORED = Path(__file__).parent / "stored" / "league-1"


def test_a_league_stored_by_version_1_in_mid_battle_plays_on_and_bears_its_result(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    (path,) = profile_paths()
    before = read_profile(path)
    autosave = league_battles.paused_battle(path, before)
    record = league_battles.read_battle(autosave)
    assert (before.name, before.battles, record.match.state.turn) == ("砂狐隊", 1, 2)
    finish(record.match)
    write_record(record, autosave)
    assert league_battles.settle() == []
    after = read_profile(path)
    assert (after.battles, after.points) == (2, before.points + after.debrief.points)
    assert league_battles.paused_battle(path, after) is None
