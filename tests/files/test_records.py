import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.battle.decisions import DefenceCall
from game.battle.match import Battle
from game.files import saves, settings, writing
from game.files.record_headers import LIMIT
from game.files.records import RecordWriter, read_record, write_record
from game.files.saves import Autosaver, finished_games, previous_copy, saved_games
from game.referee.decisions import Concede, Roll
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Onlooker, Side
from game.text.catalogue import LANGUAGES, Catalogue
from tests.games import played, record_of, rookies, table

STORED = Path(__file__).parent / "stored"


def causes(path):
    before = path.read_bytes()
    with pytest.raises(BadInput) as bad:
        read_record(path)
    assert path.read_bytes() == before
    for language in LANGUAGES:
        assert str(path) in Catalogue(language).problem(bad.value.problems[0])
    return [problem.cause.key for problem in bad.value.problems]


@pytest.fixture
def saved(tmp_path):
    write_record(record_of(played(decisions=40)), tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.mark.parametrize(("seed", "opposed"), [(1, False), (2, True)])
def test_saving_and_loading_at_every_decision_gives_the_same_game(tmp_path, seed, opposed):
    setup = table(turns=3, opposed_roll=opposed)
    unbroken = played(seed, setup=setup)[1]
    record, path, asked = record_of((setup, Battle.begin(setup, seed))), tmp_path / "g.json", set()
    while decision := record.match.pending:
        asked.add(type(decision))
        path.write_bytes(RecordWriter(record).text())
        record = read_record(path)
        assert record.match.pending == decision
        record.match.step(rookies(seed))
    assert {Roll, DefenceCall} <= asked
    assert (record.match.events, record.match.choices) == (unbroken.events, unbroken.choices)


def test_a_whole_battle_is_small_and_has_one_event_a_line(tmp_path):
    record = record_of(played(seed=3))
    write_record(record, path := tmp_path / "g.json")
    lines = path.read_text(encoding="utf-8").splitlines()
    assert sum(line.startswith('{"event":') for line in lines) == len(record.match.events)
    assert path.stat().st_size < 500_000


def test_the_stored_file_of_version_1_opens_and_plays_on():
    record = read_record(STORED / "record-1.json")
    view = record.match.view(Onlooker.PUBLIC)
    assert (record.name, record.players[Side.CHALLENGER]) == ("砂漠の午後", "human")
    assert isinstance(record.match.pending, DefenceCall)
    assert view.rules.repeated_pilot_penalty == 0
    assert (view.board.name.ja, view.squad_sizes) == ("砂漠A", dict.fromkeys(SIDES, 7))
    while record.match.pending:
        record.match.step(rookies())
    assert record.match.state.outcome


def test_a_repeated_pilot_loses_skill_once_however_often_the_game_is_saved(tmp_path):
    setup = table(mean_judgement=10)
    first, *others = setup.challenger.designs
    twins = replace(setup.challenger, designs=(first, replace(first, leader=False), *others[1:3]))
    record = record_of(played(decisions=60, setup=replace(setup, challenger=twins)))
    for _ in range(2):
        write_record(record, tmp_path / "game.json")
        record = read_record(tmp_path / "game.json")
    leader = next(iter(record.match.state.units.values())).design
    assert leader.pilots == (first.pilots[0].with_skills_changed(-1),) != first.pilots


def test_the_text_after_a_take_back_is_that_of_the_game_as_it_now_stands(tmp_path):
    record = record_of(played(decisions=40, setup=table(practice=True)))
    writer = RecordWriter(record)
    writer.text()
    record.match.take_back(Side.CHALLENGER)
    for _ in range(9):
        record.match.step(rookies(seed=5))
    (path := tmp_path / "g.json").write_bytes(writer.text())
    loaded = read_record(path).match
    assert (loaded.events, loaded.choices) == (record.match.events, record.match.choices)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent=4),
    ],
)
def test_a_save_that_an_editor_has_only_reformatted_opens(saved, resave):
    events = read_record(saved).match.events
    saved.write_bytes(resave(saved.read_text(encoding="utf-8")).encode())
    assert read_record(saved).match.events == events


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: data.index(b'"Deployed"')], "stored.cut_short"),
        (lambda data: b"", "stored.cut_short"),
        (lambda data: b"[" * 100_000, "stored.cut_short"),
        (lambda data: b'{"format": "other"}', "stored.other_kind"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "problem.newer_version"),
        (lambda data: data.replace(b'"durability":14', b'"durability":99'), "record.edited"),
        (lambda data: data.replace(b'"seed": 1', b'"seed": 2'), "record.edited"),
        (lambda data: data.replace(b'"events"', b'"evens"'), "record.edited"),
        (lambda data: data.replace(b'"rules": "battle"', b'"rules": "go"'), "stored.bad_value"),
        (lambda data: data.replace(b'"saved": "', b'"saved": "x'), "stored.bad_value"),
        (lambda data: data + b" " * LIMIT, "problem.too_large"),
    ],
)
def test_a_spoilt_save_is_refused_and_left_untouched(saved, spoil, cause):
    saved.write_bytes(spoil(saved.read_bytes()))
    assert causes(saved) == [cause]


def test_a_mutated_save_is_the_same_game_or_is_refused(saved):
    clean, events, random, refused = (
        saved.read_bytes(),
        read_record(saved).match.events,
        Random(1),
        0,
    )
    for _ in range(150):
        at = random.randrange(random.choice((400, len(clean))))
        saved.write_bytes(
            clean[:at] + random.choice((b"", b"9", b'"', b"-", b"\xff")) + clean[at + 1 :]
        )
        try:
            assert read_record(saved).match.events == events
        except BadInput:
            refused += 1
    assert refused > 100


def test_the_autosaver_keeps_the_copy_before_and_files_a_finished_game_as_a_replay():
    record = record_of(played(decisions=30))
    autosaver, before = Autosaver(record), len(record.match.events)
    autosaver.save()
    record.match.step(rookies())
    autosaver.close()
    assert saved_games() == [autosaver.path]
    assert read_record(autosaver.path).match.events == record.match.events
    assert len(read_record(previous_copy(autosaver.path)).match.events) == before

    resumed = read_record(autosaver.path)
    second = Autosaver(resumed, autosaver.path)
    resumed.match.submit(Concede(Side.DEFENDER))
    second.save()
    second.close()
    assert list(autosaver.path.parent.iterdir()) == []
    assert read_record(*finished_games()).match.pending is None


def test_two_windows_that_resume_one_save_each_keep_their_game():
    first = Autosaver(record_of(played(decisions=30)))
    first.save()
    first.close()
    games = [read_record(first.path) for _ in range(2)]
    autosavers = [Autosaver(game, first.path) for game in games]
    for steps, (game, autosaver) in enumerate(zip(games, autosavers, strict=True), 1):
        for _ in range(steps):
            game.match.step(rookies())
        autosaver.save()
        autosaver.close()
    assert sorted(len(read_record(path).match.choices) for path in saved_games()) == [31, 32]


def test_a_name_is_never_a_path_and_a_named_save_outlives_its_resuming(home):
    autosaver = Autosaver(record_of(played(decisions=5)))
    autosaver.save_as("../{x}/con")
    (path,) = saved_games()
    later = Autosaver(record := read_record(path), path)
    later.save()
    later.close()
    assert (record.name, path.parent) == ("../{x}/con", home / "saves")
    assert set(saved_games()) == {path, later.path}


def test_resuming_a_locked_autosave_leaves_no_twin(monkeypatch):
    first = Autosaver(record_of(played(decisions=30)))
    first.save()
    first.close()

    def refusing(act):
        def unless_locked(path, *arguments, **options):
            if path == first.path:
                raise PermissionError(13, "Another program is using the file")
            return act(path, *arguments, **options)

        return unless_locked

    with monkeypatch.context() as locked:
        for name in ("replace", "unlink"):
            locked.setattr(Path, name, refusing(getattr(Path, name)))
        second = Autosaver(record := read_record(first.path), first.path)
        record.match.step(rookies())
        second.save()
        second.close()
        assert (saved_games(), first.path.exists()) == ([second.path], True)
    assert saved_games() == [second.path]
    assert set(second.path.parent.iterdir()) == {second.path, previous_copy(second.path)}


def test_a_full_disk_leaves_the_last_good_save(monkeypatch):
    autosaver = Autosaver(record := record_of(played(decisions=30)))
    autosaver.save()
    while autosaver.busy:
        time.sleep(0.001)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing.os, "fsync", full)
    record.match.step(rookies())
    autosaver.close()
    assert autosaver.failure.errno == 28
    assert list(autosaver.path.parent.iterdir()) == [autosaver.path]
    assert len(read_record(autosaver.path).match.choices) == 30


KILLED = """
import os, sys, time
from game.files.saves import Autosaver
from tests.games import played, record_of, rookies

record, writes, fsync = record_of(played(decisions=30)), [], os.fsync

def cut_short(descriptor):
    writes.append(descriptor)
    if len(writes) == int(sys.argv[1]):
        os.ftruncate(descriptor, 5000)
        print(len(record.match.choices), flush=True)
        time.sleep(60)
    fsync(descriptor)

os.fsync = cut_short
autosaver = Autosaver(record)
while True:
    autosaver.save()
    while autosaver.busy:
        time.sleep(0.001)
    record.match.step(rookies())
"""


@pytest.mark.parametrize("write", [4, 5], ids=["in the save", "in the previous copy"])
def test_a_process_killed_in_mid_write_loses_at_most_the_last_decision(write):
    command = [sys.executable, "-c", KILLED, str(write)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as game:
        made = int(game.stdout.readline())
        game.kill()
    (path,) = saves.saved_games()
    assert made - len(read_record(path).match.choices) in (0, 1)
    assert read_record(previous_copy(path)).match.pending


def test_the_stored_settings_of_version_1_open(home):
    (home / "settings.json").write_bytes((STORED / "settings-1.json").read_bytes())
    found = settings.read_settings()
    assert (found.language, found.speed, found.volume) == ("ja", "fast", 3)
    assert (found.defender.defence, found.challenger.real_dice) == ("guard", True)


def test_settings_that_cannot_be_read_are_put_aside_before_new_ones_are_written(home):
    (home / "settings.json").write_text(spoilt := '{"format": "gearfront-settings", "version": 9}')
    with pytest.raises(BadInput):
        settings.read_settings()
    settings.write_settings(settings.Settings(volume=2))
    assert settings.read_settings().volume == 2
    assert (home / "settings.unreadable.json").read_text("utf-8") == spoilt
