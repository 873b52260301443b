import pytest

from game import paths
from game.files.maps import map_paths
from game.files.scenarios.finding import scenario_paths, short_name
from game.files.scenarios.reader import inspect_scenario

SHIPPED = paths.DATA / "scenarios"


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*/*.scenario.yaml")), ids=short_name)
def test_a_shipped_scenario_is_listed_with_no_warning_and_speaks_both_languages(path):
    report = inspect_scenario(path)
    assert report.problems == []
    assert path in scenario_paths()
    assert report.game_map.path not in map_paths()
    scenario = report.loaded.scenario
    texts = [scenario.briefing.name, scenario.briefing.text]
    texts += [goal.text for goal in scenario.victory.goals]
    texts += [trigger.say.text for trigger in scenario.triggers]
    for text in texts:
        assert max(text.ja) >= "ぁ" > max(text.en)
