import json
from collections import Counter
from pathlib import Path

import pytest

from game import paths
from game.cli import main
from game.duel.decisions import PickCall
from game.files.checking import check_everything
from game.files.duel.library import inspect_duel_library, load_duel_library
from game.files.duel.teams import find_team, read_team, team_paths
from game.files.records import Record, read_record, write_record
from game.referee.sides import SIDES
from game.text.catalogue import LANGUAGES, Catalogue
from tests.duels import mixed, play
from tests.files.checked import problems_in

STORED = Path(__file__).parent / "stored" / "duel-record-1.json"
CARDS = """\
weapons:
  pebble: {name: Pebble, power: 10, hit: -1, traits: interceptor}
relics:
  golem:
    name: {ja: ゴーレム, en: Golem}
    scale: 128
    sheets:
      - {position: 10, hit: 10, armour: 10, capacity: 10, weapons: [pebble, pebble]}
relic_pilots:
  me: {name: Me, position: 4, hit: 4, power: 4, armour: 4, relic_user: true}
"""
TEAM = "name: Mine\nmembers:\n  - {relic: golem, pilot: me}\n"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_the_shipped_cards_are_enough_and_all_have_art():
    library = load_duel_library()
    relics = library.relics.values()
    assert len(relics) >= 6 and sum(each.transforms for each in relics) >= 2
    assert len(library.weapons) >= 12 and len(library.pilots) >= 6
    sheets = [sheet for each in relics for sheet in each.sheets]
    assert {it.id for sheet in sheets for it in sheet.weapons} == set(library.weapons)
    art = [f"baked/figures/{each.art}-{side}.png" for each in sheets for side in SIDES]
    art += (f"drawings/equipment/{each.art}.svg" for each in library.weapons.values())
    art += (f"drawings/faces/{each.art}.svg" for each in library.pilots.values())
    assert [each for each in art if not (paths.ASSETS / each).is_file()] == []
    # Relics and frames are baked into one folder.
    assert [
        it.art for it in sheets if (paths.ASSETS / f"drawings/frames/{it.art}.svg").exists()
    ] == []


def test_ready_teams_of_each_size_match_in_scale_and_relic_users():
    library = load_duel_library()
    teams = [read_team(path, library) for path in team_paths()]
    sizes = Counter(len(team.members) for team in teams)
    assert sizes.keys() == {1, 2, 3, 4} and min(sizes.values()) >= 2
    assert len({repr(team.weight) for team in teams}) == len(sizes)


def test_a_players_own_cards_team_and_rules_are_found(home):
    put(home / "duel" / "cards" / "mine.yaml", CARDS)
    put(home / "duel" / "teams" / "own.yaml", TEAM)
    put(home / "duel" / "rules.yaml", "npc_digit: true\n")
    library = load_duel_library()
    (member,) = find_team("Ｍｉｎｅ", library).members
    assert (member.relic.sheets[0].weapons[0].cost, member.pilot.relic_user) == (5, True)
    assert (library.rules.npc_digit, library.rules.rounds) == (True, 20)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("position: 10", "position: 11", 8, "duel.problem.points"),
        ("capacity: 10", "capacity: 9", 8, "duel.problem.capacity"),
        ("hit: -1,", "hit: -1, cost: 4,", 2, "duel.problem.cheap"),
        ("scale: 128", "scale: 100", 6, "duel.problem.scale"),
        ("armour: 10", "armour: 21", 8, "problem.out_of_range"),
        ("hit: -1", "hit: 1", 2, "problem.out_of_range"),
        ("interceptor", "intercepter", 2, "problem.unknown_name"),
        ("[pebble, pebble]", "[peble]", 8, "problem.unknown_name"),
        ("[pebble, pebble]", "[pebble, pebble, pebble, pebble, pebble]", 8, "problem.too_long"),
        ("relic_user", "relic_usr", 10, "problem.unknown_field"),
    ],
)
def test_a_mistake_in_a_card_is_told_with_its_line(tmp_path, old, new, line, cause):
    path = put(tmp_path / "cards.yaml", CARDS.replace(old, new))
    (problem,) = problems_in(path)
    assert (problem.file, problem.line, problem.cause.key) == (str(path), line, cause)
    assert all(str(path) in Catalogue(each).problem(problem) for each in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEAM.replace("golem", "gollem"), "problem.unknown_name"),
        (TEAM + "  - {relic: golem, pilot: me}\n", "duel.problem.pilot_twice"),
        (TEAM + "  - {relic: golem, pilot: me}\n" * 4, "problem.too_long"),
        ("members: golem\n", "problem.not_list"),
        ("rounds: 0\n", "problem.out_of_range"),
    ],
)
def test_a_mistake_in_a_team_or_a_rule_is_told(home, tmp_path, text, cause):
    put(home / "duel" / "cards" / "mine.yaml", CARDS)
    assert [each.cause.key for each in problems_in(put(tmp_path / "it.yaml", text))] == [cause]


def test_a_relic_over_the_budget_fails_the_check_and_cannot_be_fielded(home):
    put(home / "duel" / "cards" / "mine.yaml", CARDS.replace("position: 10", "position: 20"))
    assert "duel.problem.points" in [each.cause.key for each in check_everything("")[0].problems]
    assert "golem" not in inspect_duel_library().relics


def test_a_saved_duel_opens_as_it_was(tmp_path):
    match = play(mixed(), "random", until=lambda it: len(it.events) > 90)
    write_record(
        Record(match.state.setup, match, dict.fromkeys(SIDES, "human")), tmp_path / "it.json"
    )
    again = read_record(tmp_path / "it.json").match
    assert (again.events, again.state, again.choices) == (match.events, match.state, match.choices)
    assert play(again).events == play(match).events


def test_the_stored_duel_of_version_1_opens_and_plays_on():
    record = read_record(STORED)
    assert (record.name, record.match.state.round) == ("夕暮れの決闘", 3)
    assert isinstance(record.match.pending, PickCall)
    assert play(record.match).state.outcome


def test_the_replay_of_an_unfinished_duel_keeps_a_pick_face_down(capsys):
    assert main(["replay", str(STORED), "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["event"] == "PickedFaceDown"
    assert main(["replay", str(STORED), "--text"]) == 0
    assert capsys.readouterr().out.endswith("has picked, face down.\n")


def test_simulate_plays_duels_and_counts_draws(home, tmp_path, capsys):
    put(home / "duel" / "cards" / "mine.yaml", CARDS.replace("[pebble, pebble]", "[]"))
    team, rules = put(tmp_path / "team.yaml", TEAM), put(tmp_path / "rules.yaml", "rounds: 1\n")
    teams = (f"--{side}-squad={team}" for side in SIDES)
    options = ["--games=3", "--jobs=1", "--json", f"--house-rules={rules}", f"--record={tmp_path}"]
    assert main(["simulate", "--rules=duel", *teams, *options]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["draws"], report["unfinished"], report["ended_by"]) == (3, 0, {"durability": 3})
    assert report["moments"]["attacks"] == 0
    assert read_record(next(tmp_path.glob("duel-0001-*"))).match.state.outcome.winner is None


def test_simulate_names_every_wrong_argument_of_a_duel(capsys):
    assert main(["simulate", "--rules=duel", "--map=砂漠A", "--defender-squad=nobody"]) == 1
    errors = capsys.readouterr().err
    assert "no map" in errors and "“nobody”" in errors
