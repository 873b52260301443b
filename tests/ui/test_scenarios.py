"""A scenario on the table: its briefing, its goals, its speakers and its result."""

import os
import shutil
import subprocess
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.battle.course import turning_points
from game.battle.decisions import MoveCall
from game.files.packs.installing import install
from game.files.packs.making import made_pack_file
from game.files.scenarios.reader import read_scenario
from game.files.scenarios.starting import new_scenario
from game.referee.sides import SIDES, Onlooker
from game.referee.words import Phrase
from game.text.catalogue import Catalogue
from game.text.goals import ways_to_win
from game.text.narration import Narrator
from game.ui import routes
from game.ui.battle import score
from game.ui.board.crowd import flagged
from game.ui.scenario.briefing import BriefingScene
from game.ui.scenes import map_preview
from tests.games import played, record_of
from tests.window import Window, match_in, record_in

CHALLENGER, DEFENDER = SIDES
SPEECHES = """
  - {when: {turn: 1}, say: {text: For all., face: mina}}
  - {when: {turn: 1}, say: {text: For the challenger., to: challenger}}
  - {when: {turn: 1}, say: {text: For the defender., to: defender}}
"""


@pytest.fixture
def path():
    file = new_scenario("well")
    file.write_text(file.read_text("utf-8") + SPEECHES, "utf-8")
    return file


def begin(window, path, defender="random"):
    loaded = read_scenario(path)
    players = {CHALLENGER: "human", DEFENDER: defender}
    window.go(routes.Battle(loaded.setup({}), loaded.game_map, players, 1))
    assert isinstance(window.scene, BriefingScene)
    window.key("return")
    return window.scene


def to_first_move(window, scene):
    window.until(lambda: scene.prompt)
    window.key("a")
    window.settle()
    window.key("d")
    window.until(lambda: scene.prompt and isinstance(scene.session.asked, MoveCall))
    window.frame()


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_scenario_opens_on_its_briefing_and_its_goals_stay_in_sight_to_the_result(path, language):
    with Window(language) as window:
        scene = begin(window, path)
        to_first_move(window, scene)
        goals = [window.app.say.word(it.text) for it in scene.table.view.victory.goals]
        assert set(goals) <= set(window.labels)
        window.press(goals[0])
        assert isinstance(window.scene, BriefingScene)
        window.key("f1")
        scene.session.concede(CHALLENGER)
        window.settle()
        window.button("do.result")
        window.button("result.replay")
        assert set(goals) <= set(window.labels)
        assert not window.clipped


def test_a_speech_waits_for_the_player_even_with_no_animation_and_is_only_for_its_side(path):
    with Window() as window:
        to_first_move(window, begin(window, path))
        assert {"For all.", "For the challenger."} <= set(window.labels)
        window.press("For all.")
        assert not [label for label in window.labels if label.startswith("For ")]


def test_the_public_table_is_told_no_goal_s_progress_that_would_place_a_hidden_unit(path):
    with Window() as window:
        battle = match_in(begin(window, path, "human"))
        own, *others = (ways_to_win(battle.view(it)) for it in (*SIDES, Onlooker.PUBLIC))
        assert [way.progress for way in own[:2]] == [
            Phrase("goal.distance", n=15),
            Phrase("goal.durability", n=battle.view(CHALLENGER).squad[3].durability),
        ]
        for ways in others:
            assert [way.progress.key for way in ways[:2]] == ["goal.unsure", "goal.count"]


def test_at_a_shared_screen_each_side_s_speech_is_in_its_own_view_alone(path):
    loaded, heard = read_scenario(path), defaultdict(set)
    setup = loaded.setup({}, loaded.library.hot_seat_rules)
    started = played(setup=setup, until=lambda battle: battle.state.turn)
    with Window() as window:
        scene = window.resume(record_of(started, SIDES))
        window.key("return")
        for side in SIDES:
            scene.screen.offer(side)
            scene.screen.take_seat(side)
            for _ in range(2):
                window.settle()
                heard[scene.table.view.viewer] |= {it for it in window.labels if "For " in it}
                scene.screen.hide()
    assert heard[CHALLENGER] == {"For all.", "For the challenger."}
    assert heard[DEFENDER] == {"For all.", "For the defender."}
    assert heard[Onlooker.PUBLIC] <= {"For all."}


def test_the_strip_names_who_wins_on_time_whatever_the_score(path):
    with Window() as window:
        view = record_in(begin(window, path)).match.view(CHALLENGER)
    view.points = {CHALLENGER: 9, DEFENDER: 0}
    assert score.verdict(view) == (DEFENDER, Phrase("score.on_time", side=Phrase("side.defender")))


def test_a_score_that_decides_nothing_is_in_no_line_flag_or_turning_point(path):
    view = played(setup=read_scenario(path).setup({}))[1].view(Onlooker.REFEREE)
    scored = replace(view, victory=replace(view.victory, at_the_end=None))
    for each, shown in ((view, False), (scored, True)):
        log = " ".join(line.text for line in Narrator(each, Catalogue("en")).lines())
        assert ("The score is" in log, bool(flagged(each))) == (shown, shown)
    assert all(it.units and not it.takes_lead for it in turning_points(view, 99))


def test_the_preview_makes_a_pack_that_installs(path, monkeypatch):
    shown = []
    monkeypatch.setattr(map_preview, "show_folder", lambda app, folder: shown.append(folder))
    with Window() as window:
        window.open(map_preview.MapPreviewScene(window.app, path))
        window.button("packs.make")
        assert not window.clipped
    pack, _ = install(shown[0] / "well.zip")
    assert read_scenario(pack.folder / path.name).scenario == read_scenario(path).scenario


def test_a_pack_says_where_it_is_though_its_folder_cannot_be_shown(path, monkeypatch):
    no_opener = Mock(side_effect=FileNotFoundError(2, "No such file", "opener"))
    monkeypatch.setattr(os, "startfile", no_opener, raising=False)
    monkeypatch.setattr(subprocess, "Popen", no_opener)
    with Window() as window:
        window.open(map_preview.MapPreviewScene(window.app, path))
        told = window.app.notify = Mock()
        window.button("packs.make")
        failure, news = (window.app.say.word(call.args[0]) for call in told.call_args_list)
    assert str(made_pack_file(path).parent) in failure and str(made_pack_file(path)) in news


def test_a_dropped_scenario_is_played_from_either_side_and_its_save_keeps_the_map(path, tmp_path):
    elsewhere = Path(shutil.move(path.parent, tmp_path)) / path.name
    text = elsewhere.read_text("utf-8").replace("  squad: guards.yaml\n", "")
    elsewhere.write_text(text, "utf-8")
    with Window() as window:
        window.drop(elsewhere)
        window.key("s", "return", "return")
        record = record_in(window.scene)
        assert record.players == {CHALLENGER: "veteran", DEFENDER: "human"}
        assert [record.setup.squad(it).name.en == "Convoy" for it in SIDES] == [True, False]
        window.scene.session.saving.save_as("kept")
        window.app.pop()
        shutil.rmtree(elsewhere.parent)
        window.key("c")
        window.key("return")
        assert window.scene.printed.has_picture
        assert not window.clipped


@pytest.mark.parametrize("by_score", [True, False])
def test_the_defender_is_promised_a_tied_score_only_where_the_score_decides(path, by_score):
    lines = [it for it in path.read_text("utf-8").splitlines() if not it.startswith("at_the_end")]
    path.write_text("\n".join(lines + ([] if by_score else ["at_the_end: defender"])), "utf-8")
    with Window() as window:
        window.go(routes.Scenarios(path))
        assert (window.app.say("laying.defender") in window.paragraphs()) == by_score


def test_the_makers_loop(path, monkeypatch):
    monkeypatch.setattr(map_preview, "GAMES", 1)
    with Window() as window:
        window.go(routes.Scenarios())
        window.key("n", *["backspace"] * 12)
        window.type("救出")
        window.key("return")
        preview, file = window.scene, path.parent.with_name("救出") / "救出.scenario.yaml"
        good = file.read_text("utf-8")
        assert preview.findings.problems == ()
        file.write_text(good.replace("area: north", "area: nroth"), "utf-8")
        window.frame()
        (problem,) = preview.findings.problems
        assert "area: north" in good.splitlines()[problem.line - 1]
        assert {area.name for area in preview.findings.spare_areas} == {"gate", "well", "north"}
        assert window.app.say("preview.test") not in window.labels
        tmx = file.with_name("救出.tmx")
        tmx.write_text(tmx.read_text("utf-8").replace('"north"', '"nroth"'), "utf-8")
        window.frame()
        assert preview.findings.problems == ()
        short = good.replace("area: north", "area: nroth").replace("turns: 8", "turns: 1")
        file.write_text(short, "utf-8")
        window.frame()
        window.key("s")
        window.settle()
        report = preview.simulation.report
        assert (report.ended_by, 2 in report.never_fired) == ({"time": 1}, True)
        window.key("return")
        assert isinstance(window.scene, BriefingScene)
        assert not window.clipped


def test_a_scenario_that_is_picked_keeps_its_players_and_enter_then_begins_it():
    with Window() as window:
        window.key("e")
        first = window.scene.map
        window.key("right", "right", "return")
        scene, usual = window.scene, dict(window.scene.players)
        assert scene.map != first
        window.key("s", "space")
        assert scene.players == {side.enemy: player for side, player in usual.items()} != usual
        window.key("return")
        assert isinstance(window.scene, BriefingScene)
