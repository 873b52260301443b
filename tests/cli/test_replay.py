import json

import pytest

from game.cli import main
from game.files.records import write_record
from tests.games import played, record_of, table


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    write_record(record_of(played(setup=table(opposed_roll=True))), folder / "finished.json")
    write_record(record_of(played(decisions=90)), folder / "unfinished.json")
    return folder


def run(capsys, *arguments):
    status = main(["replay", *map(str, arguments)])
    return status, *capsys.readouterr()


def test_each_attacks_events_carry_every_number_of_its_sums(files, capsys):
    status, out, _ = run(capsys, files / "finished.json", "--json")
    events = [json.loads(line) for line in out.splitlines()]
    assert (status, events[-1]["event"]) == (0, "BattleEnded")
    hits = 0
    for event in events:
        match event["event"]:
            case "AttackDeclared":
                value, power = (sum(event[name]["terms"].values()) for name in ("value", "power"))
            case "EvasionRolled":
                evasion = sum(event["evasion"]["terms"].values())
            case "HitRolled":
                assert event["margin"] == value + sum(event["faces"]) - evasion
                damage = max(event["margin"], 0) * power // 10
            case "Struck":
                assert event["penetration"]["terms"]["damage"] == damage
                hits += 1
    assert hits > 5


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["Turn 1 of 12 begins.", "= margin", "wins."]),
        ("ja", ["第1ターン", "で命中", "の勝ちです"]),
    ],
)
def test_the_transcript_is_in_either_language(files, capsys, language, words):
    out = run(capsys, files / "finished.json", "--text", "--lang", language)[1]
    assert [each for each in words if each not in out] == []


def test_a_side_is_not_told_of_the_others_deployment(files, capsys):
    out = run(capsys, files / "finished.json", "--json", "--as", "challenger")[1]
    events = map(json.loads, out.splitlines())
    assert {each["unit"][0] for each in events if each["event"] == "Deployed"} == {"challenger"}


def test_an_unfinished_game_replays_only_as_the_public_saw_it(files, capsys):
    path = files / "unfinished.json"
    status, out, _ = run(capsys, path, "--text")
    assert (status, out) == run(capsys, path, "--text", "--as", "public")[:2]
    assert "deploys at" not in out
    assert "Stinger" not in out
    status, out, err = run(capsys, path, "--json", "--as", "defender")
    assert (status, out, "unfinished" in err) == (1, "", True)


def test_a_missing_file_is_a_refusal(tmp_path, capsys):
    assert run(capsys, tmp_path / "no.json", "--text")[:2] == (1, "")


def test_play_reports_the_mistakes_of_the_map_and_the_squads_together(capsys):
    assert main(["play", "--map", "nowhere", "--defender-squad", "nobody"]) == 1
    err = capsys.readouterr().err
    assert "nowhere" in err
    assert "nobody" in err
