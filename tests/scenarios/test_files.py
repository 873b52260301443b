"""Scenario files, and the commands that take them."""

import json

import pygame
import pytest

from game.cli import main
from game.files import art
from game.files.library import load_library
from game.files.scenarios.finding import find_scenario
from game.files.scenarios.reader import inspect_scenario, read_scenario
from game.referee.problems import BadInput
from game.referee.sides import SIDES
from game.text.catalogue import LANGUAGES, Catalogue
from tests.scenarios.kit import library, write
from tools import write_schemas

CHALLENGER, DEFENDER = SIDES


def goal(when):
    return f"goals:\n  x:\n    winner: challenger\n    when: {when}"


def found(folder, text, severity):
    problems = [it for it in inspect_scenario(write(folder, text), library()).problems if it.line]
    assert all(Catalogue(language).problem(it) for it in problems for language in LANGUAGES)
    return [(it.line, Catalogue("en").word(it.cause)) for it in problems if it.severity == severity]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (goal("{held: {area: psot, side: defender}}"), 4, "“Post”"),
        (goal("{not: {sighted: {side: defender, unit: Sentri}}}"), 4, "“Sentry”"),
        (goal("{sighted: {side: defender, unit: Mother}}"), 4, "Chief, Sentry"),
        (goal("{any: [{nto: {turn: 2}}]}"), 4, "“not”"),
        (goal("{flag: alram}") + "\nevents: [{when: {turn: 1}, set: alarm}]", 4, "“alarm”"),
        (goal("{}"), 4, "no condition"),
        ("goals: {time: {winner: defender, when: {turn: 2}}}", 1, "another id"),
        ("events:\n- when: {turn: 1}", 2, "does nothing"),
        ("events:\n- when: {turn: 1}\n  terrain: {area: wall, to: rok}", 3, "“rock”"),
        ("events:\n- when: {turn: 1}\n  say: {text: Hi, face: hnad}", 3, "“hand”"),
        ("events:\n- when: {turn: 1}\n  points: {side: defnder, add: 1}", 3, "“defender”"),
        ("challenger:\n  squad: convoy\n  start: {Mohter: gate}", 3, "“Mother”"),
        ("defender:\n  squad: gone.yaml", 2, "cannot be found"),
        ("defender:\n  player: os:system", 2, "veteran"),
        ("\nmap: gone/plain.tmx", 2, "cannot be found"),
        ("rules: {trns: 3}", 1, "“turns”"),
    ],
)
def test_a_mistake_is_named_by_its_line_with_the_nearest_name(tmp_path, text, line, words):
    ((at, message),) = found(tmp_path, text, "error")
    assert at == line and words in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (goal("{turn: 5}"), "over by turn 4"),
        (goal("{destroyed: {side: defender, count: 3}}"), "Too few"),
        (goal("{in_area: {area: hut, side: defender}}"), "no way"),
        (goal("{demolished: hut}"), "demolition 3"),
        (goal("{demolished: well}"), "from the start"),
        (goal("{flag: a}") + "\nevents: [{when: {flag: a}, set: a}]", "sets the flag"),
        (goal("{any: [{turn: 5}, {turn: 4}]}"), None),
        (
            goal("{held: {area: hut, side: defender}}")
            + "\nevents: [{when: {turn: 2}, terrain: {area: hut, to: sand}}]",
            None,
        ),
    ],
)
def test_check_warns_of_a_goal_that_cannot_be_reached(tmp_path, text, words):
    warnings = [message for line, message in found(tmp_path, text, "warning") if line == 2]
    assert [words in each for each in warnings] == [True] * bool(words)


def test_a_squad_that_the_player_brings_is_held_to_the_limits_and_the_names(tmp_path):
    own = read_scenario(write(tmp_path), library()).squads
    loaded = read_scenario(write(tmp_path, "challenger: {start: {Mother: gate}}"), library())
    for side, keys in (CHALLENGER, []), (DEFENDER, ["scenario.needs_unit"]):
        with pytest.raises(BadInput) as refusal:
            loaded.setup({CHALLENGER: own[side]})
        assert [it.cause.key for it in refusal.value.problems] == [*keys, *["squad.fault"] * 2]
    roomy = write(
        tmp_path,
        "challenger: {start: {Mother: gate}}",
        rules={"cost_limit": 999, "mean_judgement": 9},
    )
    assert len(read_scenario(roomy, library()).setup({CHALLENGER: own[CHALLENGER]}).starts) == 2


def test_cards_and_art_count_for_their_scenario_alone(home):
    path = write(home / "scenarios" / "mine", name={"ja": "試し", "en": "A Try"})
    (path.parent / "art").mkdir()
    pygame.image.save(pygame.Surface((4, 4)), path.parent / "art" / "Hand.png")
    assert {find_scenario(name) for name in ("TRIAL", "試し", "a try", str(path))} == {path}
    loaded = read_scenario(path)
    loaded.pictures.keep()
    assert [*art.own_pictures()] == [loaded.squads[DEFENDER].designs[0].pilots[0].art] != ["hand"]
    assert "mule" in loaded.library.frames and "mule" not in load_library().frames


def test_simulate_counts_the_goals_and_the_events(tmp_path, capsys):
    text = goal("{turn: 2}") + "\n  y: {winner: defender, when: {turn: 3}}"
    text += "\nevents: [{when: {turn: 1}, set: a}, {when: {turn: 3}, set: b}]"
    path = write(tmp_path, text, defender={"squad": "guards", "player": "random"})
    arguments = ["simulate", "--scenario", str(path), "--games", "2", "--jobs", "1"]
    assert main([*arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["goals"], report["never_fired"]) == ({"x": 2, "y": 0}, [2])
    assert report["wins_by_player"] == {"veteran": 2, "random": 0}
    assert (
        main([*arguments, "--swap-squads"])
        == main([*arguments, "--defender-squad", "militia"])
        == 1
    )


def test_a_new_scenario_is_sound_as_it_comes(home, capsys):
    name = "井戸 #1 {a}"
    assert [main(["new-scenario", name]) for _ in range(2)] == [0, 1]
    capsys.readouterr()
    assert main(["check", str(home / "scenarios"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["problems"] == []
    assert main(["check", name]) == 0
    assert read_scenario(find_scenario(name)).setup({}).scenario.briefing.name.en == name


@pytest.mark.parametrize("name", write_schemas.MODELS)
def test_the_shipped_schemas_are_current(name):
    shipped = (write_schemas.FOLDER / f"{name}.schema.json").read_text("utf-8")
    assert shipped == write_schemas.schema_text(name), "Run python -m tools.write_schemas"
