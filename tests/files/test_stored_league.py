import json
import shutil
from collections import Counter
from pathlib import Path

from game.files import league_battles
from game.files.profiles import profile_paths, read_profile, write_profile
from game.files.records import write_record
from game.league.shop import printed
from tests.league.kit import finish

STORED = Path(__file__).parent / "stored"


def cards_in(stored):
    """From the file's own fields."""
    found = Counter(map(tuple, stored["spares"]))
    for frame in stored["frames"]:
        found.update([("frame", frame["id"])])
        found.update(tuple(slot["card"]) for slot in frame["slots"] if not slot["lost"])
    return found


def test_a_profile_of_version_1_has_all_that_it_had_and_its_file_is_kept(home):
    for old in (STORED / "profile-1.json", *(STORED / "league-1" / "profiles").glob("*.json")):
        path = Path(shutil.copy(old, home))
        stored, found = json.loads(old.read_bytes())["profile"], read_profile(path)
        assert Counter(map(printed, found.collection.elements())) == cards_in(stored)
        assert (found.points, [*found.beaten]) == (stored["points"], stored["beaten"])
        assert found.debrief.for_score == stored["debrief"]["salvage"]
        pilots = [card.id for card in found.collection.elements() if card.kind == "pilot"]
        assert sorted(pilots) == sorted(each.id for each in found.careers)
        for _ in range(2):
            write_profile(found, path)
        assert read_profile(path) == found and json.loads(path.read_bytes())["version"] == 2
        assert path.with_name(f"{path.name}.v1").read_bytes() == old.read_bytes()


def test_a_profile_of_version_2_opens_with_its_careers():
    found = read_profile(STORED / "profile-2.json")
    assert (found.difficulty, found.salvage.picks, len(found.receipts)) == ("hard", 1, 1)
    assert [gain.ability.modifiers for it in found.careers for gain in it.gains] == [{"attack": 1}]
    assert found.memorial[0].career.battles == 1


def test_a_league_stored_by_version_1_in_mid_battle_plays_on_and_bears_its_result(home):
    shutil.copytree(STORED / "league-1", home, dirs_exist_ok=True)
    (path,) = profile_paths()
    old, before = path.read_bytes(), read_profile(path)
    autosave = league_battles.paused_battle(path, before)
    record = league_battles.read_battle(autosave)
    assert (before.name, before.battles, record.match.state.turn) == ("砂狐隊", 1, 2)
    ((side, party),) = league_battles.parties_of(record, autosave).items()
    assert (party.stake.mission, party.stake.purse.score_share) == ("well-thieves", 50)
    state = finish(record.match).state
    write_record(record, autosave)
    assert league_battles.settle() == []
    after = read_profile(path)
    won = state.outcome.winner is side
    pay = (120 if won else 60) + state.outcome.scores[side].total // 2
    assert (after.battles, after.points) == (2, before.points + pay)
    assert ("well-thieves" in after.beaten) == won
    lost = sum(len(it.lost) + len(it.dead) for id, it in state.units.items() if id.side is side)
    assert after.collection.total() == before.collection.total() - lost
    assert league_battles.paused_battle(path, after) is None
    assert path.with_name(f"{path.name}.v1").read_bytes() == old
