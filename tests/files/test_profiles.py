import json
import os
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from game.files import league_battles as battles
from game.files import profiles
from game.files.records import read_record, write_record
from game.files.saves import finished_games, previous_copy, saved_games
from game.league.collection import CardRef
from game.league.results import apply_result
from game.referee.problems import BadInput, NotAllowed
from game.referee.sides import SIDES
from game.text.catalogue import Catalogue
from tests.benchmarks import kills
from tests.league.kit import SHOP, finish, pairing, profile

STORED = Path(__file__).parent / "stored" / "profile-1.json"


def test_the_stored_profile_of_version_1_opens_and_is_written_back_the_same(home):
    found = profiles.read_profile(STORED)
    assert (found.name, found.wins, found.beaten) == ("ウメ{0}", 1, ("low",))
    assert found.debrief.points == found.points - 50
    assert found.collection[CardRef("frame", "walker")] == 3
    profiles.write_profile(found, home / "again.json")
    assert profiles.read_profile(home / "again.json") == found


@pytest.mark.parametrize(
    ("was", "now", "says"),
    [
        ('"version": 1', '"version": 3', "newer Gear Front"),
        ('"wins": 1', '"wins": -1', "profile.wins: −1 is out of range"),
        ('"wins": 1', '"wins": true', "profile.wins: This is missing, or"),
        ('"beaten"', '"beatne"', "profile.beatne"),
        ("ウメ", "\\u0000", "profile.name: This text has a control character"),
        ('"carrier": 1', '"carrier": 2', "profile.frames.0.slots.2"),
        ('"points":', '"points"', "x.json:6: The file is cut short or damaged"),
    ],
)
def test_a_bad_profile_is_refused_with_file_place_and_cause(home, was, now, says):
    (path := home / "x.json").write_text(STORED.read_text("utf-8").replace(was, now, 1), "utf-8")
    with pytest.raises(BadInput) as bad:
        profiles.read_profile(path)
    words = Catalogue("en").problem(bad.value.problems[0])
    assert words.startswith(str(path)) and says in words


def test_a_damaged_profile_is_restored_from_its_spare_and_nothing_is_thrown_away():
    profiles.write_profile(profile(points=77), path := profiles.new_profile_path())
    path.write_text("{ oops")
    profiles.restore_profile(path)
    assert profiles.read_profile(path) == profile(points=77)
    profiles.retire_profile(path)
    assert profiles.profile_paths() == []
    assert sorted(it.read_text("utf-8")[:6] for it in path.parent.iterdir()) == [
        '{\n "fo',
        "{ oops",
    ]


def test_a_full_disk_leaves_the_profile_as_it_was(monkeypatch):
    profiles.write_profile(profile(), path := profiles.new_profile_path())

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput) as bad:
        battles.change_profile(path, buy_a_gun)
    assert "No space left" in Catalogue("en").problem(bad.value.problems[0])
    assert profiles.read_profile(path) == profile()


def buy_a_gun(who):
    return SHOP.buy(who, CardRef("equipment", "gun"))


class Meeting:
    """Two profiles on the disk, in a battle."""

    def __init__(self):
        self.pairing = pairing(profile("one"), profile("other"))
        self.files = {side: profiles.folder() / f"{side}.json" for side in SIDES}
        for side, entrant in self.pairing.entrants.items():
            profiles.write_profile(entrant.profile, self.files[side])
        self.record, self.path = self.begin()

    def begin(self):
        return battles.begin_battle(self.pairing, "ours", self.files, seed=3)

    def end(self):
        """Gives the profiles as they ought to be afterwards."""
        record = self.record
        finish(record.match)
        write_record(record, self.path)
        return {
            side: apply_result(
                it.profile, self.pairing.stake(side), side, record.setup, record.match
            )
            for side, it in self.pairing.entrants.items()
        }

    @property
    def profiles(self):
        return {side: profiles.read_profile(path) for side, path in self.files.items()}


def test_a_paused_battle_freezes_both_profiles_until_they_have_borne_it():
    meeting = Meeting()
    assert (battles.settle(), saved_games()) == ([], [meeting.path])
    for path in meeting.files.values():
        with pytest.raises(NotAllowed):
            battles.change_profile(path, buy_a_gun)
    with pytest.raises(NotAllowed):
        meeting.begin()
    due = meeting.end()
    assert (battles.settle(), saved_games(), meeting.profiles) == ([], [], due)
    with pytest.raises(NotAllowed):  # What was shown as at stake is out of date.
        meeting.begin()
    assert battles.change_profile(meeting.files[SIDES[0]], buy_a_gun).spares


class Crash(BaseException):
    pass


def test_a_crash_at_any_step_of_settling_leaves_the_result_borne_once(home, tmp_path, monkeypatch):
    meeting = Meeting()
    due = meeting.end()
    shutil.copytree(home, tmp_path / "decided")
    for fatal in count():
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "decided", home)
        steps = count()

        def dying(step, steps=steps, fatal=fatal):
            def taken(*arguments, **named):
                if next(steps) >= fatal:
                    raise Crash
                return step(*arguments, **named)

            return taken

        with monkeypatch.context() as patch:
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, dying(getattr(Path, name)))
            try:
                battles.settle()
                break
            except Crash:
                pass
        assert battles.settle() == []
        assert (meeting.profiles, saved_games(), len(finished_games())) == (due, [], 1)
    assert fatal > 8


def test_a_finished_record_put_back_among_the_saves_pays_nothing_more():
    meeting = Meeting()
    due = meeting.end()
    content = meeting.path.read_bytes()
    battles.settle()
    meeting.path.write_bytes(content)
    assert (battles.settle(), meeting.profiles, saved_games()) == ([], due, [])


def test_a_result_waits_for_a_profile_that_cannot_be_read():
    meeting = Meeting()
    due, broken = meeting.end(), meeting.files[SIDES[0]]
    broken.write_text("")
    assert [problem.file for problem in battles.settle()] == [str(broken)]
    profiles.restore_profile(broken)
    assert (battles.settle(), meeting.profiles) == ([], due)


def test_a_damaged_autosave_gives_way_to_the_copy_before_it_or_can_be_called_off():
    meeting = Meeting()
    shutil.copy(meeting.path, previous_copy(meeting.path))
    meeting.path.write_text("{}")
    assert battles.read_battle(meeting.path).match.events == meeting.record.match.events
    previous_copy(meeting.path).unlink()
    assert [problem.file for problem in battles.settle()] == [str(meeting.path)]
    battles.call_off(meeting.path)
    assert battles.change_profile(meeting.files[SIDES[0]], buy_a_gun).battles == 0


def test_of_two_windows_in_one_battle_only_the_first_to_move_keeps_it():
    path = Meeting().path
    first, second = (battles.LeagueAutosaver(read_record(path), path) for _ in range(2))
    for autosaver in (first, second):
        autosaver.save()
        autosaver.close()
    assert (first.taken_over, second.taken_over) == (False, True)


def test_a_profiles_name_in_a_record_is_never_a_path(home):
    meeting = Meeting()
    parties = json.loads(
        json.dumps(meeting.record.extras).replace('"profile": "', '"profile": "../')
    )
    found = battles.parties_of(replace(meeting.record, extras=parties), meeting.path)
    assert battles.autosave_of(found).parent == home / "saves"
    assert [battles.profile_of(party) for party in found.values()] == [None, None]


def test_killing_the_window_in_a_battle_and_a_debrief_loses_and_doubles_nothing(home):
    auditor = kills.run(home, ["league", "debrief"], seed=1)
    assert auditor.kept.keys() <= auditor.events.keys() != set()
