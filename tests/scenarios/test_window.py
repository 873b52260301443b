"""The window shows every event of a scenario, and names the goal that ended it."""

from unittest import mock

import pytest

from game.battle.events import SCENARIO_EVENTS
from game.battle.match import Battle
from game.referee.sides import Onlooker, Side
from game.ui import routes
from game.ui.kit import headings
from tests.games import record_of
from tests.scenarios.kit import idle
from tests.scenarios.test_seats import busy
from tests.window import Window, replay_of


@pytest.mark.parametrize(
    ("viewer", "language"), [(Side.CHALLENGER, "ja"), (Onlooker.REFEREE, "en")]
)
def test_a_replay_draws_each_event_and_the_result_names_the_goal(tmp_path, viewer, language):
    setup = busy(tmp_path, {})
    record = record_of((setup, idle(Battle.begin(setup, 1))))
    with Window(language) as window:
        playback = window.watch_replay(record, viewer).table.playback
        for at, event in enumerate(playback.seat.events_since(0), 1):
            if isinstance(event, SCENARIO_EVENTS):
                playback.until = at
                playback.seek(at)
                window.app.redraw()
                window.frame()
                assert window.scene.table.view.events[-1] == event
        window.go(routes.Result(replay_of(record)))
        verdict = window.app.say("result.goal", turn=4, goal="kept")
        with mock.patch.object(headings, "verdict") as drawn:
            window.scene.draw_verdict(window.app.canvas)
        assert verdict in drawn.call_args.args
