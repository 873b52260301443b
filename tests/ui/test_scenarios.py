"""A scenario on the table: its briefing, its goals, its speakers and its result."""

import pytest

from game.battle.decisions import MoveCall
from game.files.scenarios.reader import read_scenario
from game.files.scenarios.starting import new_scenario
from game.referee.sides import SIDES, Onlooker
from game.referee.words import Phrase
from game.text.goals import ways_to_win
from game.ui import routes
from game.ui.battle import score
from game.ui.scenario.briefing import BriefingScene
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


def test_the_strip_names_who_wins_on_time_whatever_the_score(path):
    with Window() as window:
        view = record_in(begin(window, path)).match.view(CHALLENGER)
    view.points = {CHALLENGER: 9, DEFENDER: 0}
    assert score.verdict(view) == (DEFENDER, Phrase("score.on_time", side=Phrase("side.defender")))
