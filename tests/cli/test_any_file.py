"""`check` on every kind of file, and what any command may print of a user's text."""

import json
import os
import re
import shutil
import struct
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from game import paths
from game.cli import main
from game.files.library import load_library
from game.files.records import read_record, write_record
from game.files.squads import read_squad
from game.referee.words import Name, fold
from tests.files.tiled.kit import write_map

STORED = Path(__file__).parents[1] / "files" / "stored"
ICON = (paths.ASSETS / "baked" / "icon.png").read_bytes()
CARDS = "equipment:\n  pike: {name: Pike, fits: hand, cost: 4, art: rifle}\n"
SQUAD = "units: [{frame: caracal, leader: true, pilots: boz}]\n"
PIKES = SQUAD.replace("boz", "boz, equipment: [{card: pike, at: right_arm}]")
LADDER = Path(__file__).parents[1] / "files" / "stored" / "ladder-1.yaml"
TALLY = '{"format": "gearfront-head-to-head", "version": 1, "games": {}}'
ESCAPES = r"\e[31mRED\e]0;title\a\x9b2J\r"
SIMULATE = ("simulate", "--games", 1, "--jobs", 1, "--challenger", "rookie", "--defender", "rookie")


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.fixture
def check(capsys):
    def check(*arguments):
        code = main(["check", "--json", *map(str, arguments)])
        report = json.loads(capsys.readouterr().out)
        return code, [(Path(each["file"]).name, each["code"]) for each in report["problems"]]

    return check


@pytest.mark.parametrize(
    "name",
    [
        "record-1.json", "duel-record-1.json", "profile-1.json", "settings-1.json",
        "stronghold-1.stronghold", "ticket-1.json", "hosted-1.json",
    ],
)  # fmt: skip
def test_a_stored_file_passes_and_fails_when_cut_short(check, tmp_path, name):
    assert check(STORED / name) == (0, [])
    content, name = (STORED / name).read_bytes(), name.replace("-1", "")
    put(tmp_path / name, content[:70])
    assert check(tmp_path / name) == check(tmp_path) == (1, [(name, "stored.cut_short")])


def test_a_ladder_and_a_tally_pass(check, tmp_path):
    assert check(LADDER, put(tmp_path / "t.json", TALLY)) == (0, [])


def test_with_no_path_it_looks_at_the_whole_folder(check, home):
    shutil.copytree(STORED / "league-1", home, dirs_exist_ok=True)
    put(home / "saves" / "empty.json", "")
    put(home / "art" / "cut.png", ICON[:60])
    put(home / "art" / "sound.png", ICON)
    expected = [("cut.png", "art.damaged"), ("empty.json", "stored.cut_short")]
    assert check() == check(home) == (1, expected)


def test_a_huge_picture_is_refused_by_its_header(check, tmp_path):
    huge = put(tmp_path / "a.png", ICON[:16] + struct.pack(">II", 20_000, 20_000) + ICON[24:])
    assert check(huge) == (1, [("a.png", "art.too_large")])


def test_a_misspelt_art_is_told_unless_the_folder_has_that_picture(check, tmp_path):
    put(tmp_path / "cards" / "a.yaml", CARDS.replace("rifle", "riffle"))
    assert check(tmp_path) == (0, [("a.yaml", "art.missing")])
    put(tmp_path / "art" / "Riffle.PNG", ICON)
    assert check(tmp_path) == (0, [])


def test_a_folder_brings_its_own_cards_and_house_rules(check, tmp_path):
    cards, squad = put(tmp_path / "cards/a.yaml", CARDS), put(tmp_path / "squads/b.yaml", PIKES)
    assert check(tmp_path) == check(squad, cards) == (0, [])
    assert check(squad) == (1, [("b.yaml", "problem.unknown_name")])
    put(tmp_path / "rules.yaml", "cost_limit: 5")
    assert check(tmp_path) == (1, [("b.yaml", "squad.cost")])


def test_a_broken_card_file_stops_only_what_needs_it(check, home, tmp_path):
    put(home / "cards" / "a.yaml", CARDS + "  [")
    assert check("砂漠A", put(tmp_path / "b.yaml", SQUAD)) == (0, [])
    needs_it = [("b.yaml", "problem.unknown_name"), ("a.yaml", "check.other_cards")]
    assert check(put(tmp_path / "b.yaml", PIKES)) == (1, needs_it)
    assert main(["render", "砂漠A", "--cell", "4", "-o", str(tmp_path / "a.png")]) == 0


def test_no_command_prints_a_control_character(tmp_path, capsys):
    named = put(tmp_path / "a.yaml", f'name: "{ESCAPES}"\n{SQUAD}')
    keyed = put(tmp_path / "b.yaml", f'"{ESCAPES}": 1\n' + SQUAD.replace("boz", f'"{ESCAPES}"'))
    record = read_record(STORED / "record-1.json")
    squad = record.setup.challenger
    raw = Name("\x1b[2JRED", "\x1b[2JRED")
    designs = tuple(replace(each, nickname=raw) for each in squad.designs)
    record.setup = replace(record.setup, challenger=replace(squad, name=raw, designs=designs))
    write_record(record, tmp_path / "old.json")
    for arguments in (
        (*SIMULATE, "--challenger-squad", named),
        (*SIMULATE, "--challenger-squad", keyed),
        (*SIMULATE, "--map", raw.en),
        ("check", keyed),
        ("check", f"{raw.en}.yaml"),
        ("replay", tmp_path / "old.json", "--text"),
        ("replay", named, raw.en),
    ):
        with suppress(SystemExit):
            main([*map(str, arguments)])
        printed = "".join(capsys.readouterr())
        assert "RED" in printed.upper(), arguments
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", printed), arguments


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name.")
def test_files_whose_names_do_not_decode_are_played_and_recorded(check, home, tmp_path):
    stem = os.fsdecode("砂漠".encode("cp932"))
    squad = put(home / "squads" / f"{stem}.yaml", SQUAD)
    board = write_map(tmp_path)
    board = board.rename(board.with_stem(stem))
    assert check(squad, board)[0] == 0
    arguments = (*SIMULATE, "--map", board, "--challenger-squad", squad, "--record", home / "r")
    assert main([*map(str, arguments)]) == 0
    record = read_record(next((home / "r").iterdir()))
    assert record.setup.challenger == read_squad(squad, load_library())
    assert fold(record.map_file) == fold(stem)
