"""The log, an attack's dice tray, and the result."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from unittest.mock import patch

import pytest

from game.battle import events as e
from game.battle.attack_events import attack_at
from game.battle.decisions import ActionCall
from game.battle.grid import Footprint
from game.files.records import Record
from game.referee.sides import SIDES, Onlooker, Side
from game.text.catalogue import Catalogue
from game.text.narration import gravest
from game.ui import routes
from game.ui.battle import dice_tray
from game.ui.board.camera import Camera
from game.ui.board.widget import PORT
from game.ui.kit.canvas import Canvas
from game.ui.table import log
from game.ui.table.log_dialogs import LogDialog, SumsDialog
from tests import duels
from tests.games import played, record_of
from tests.window import Window, match_in, record_in, replay_of

SMALL = 640, 360


@cache
def finished():
    return played(2)


def about_to_roll():
    """For an attack that cannot miss, so that another roll follows."""

    def sure(battle):
        last = battle.events[-1]
        return isinstance(last, e.AttackDeclared) and last.value.total >= last.evasion.total

    return played(until=sure)


def open_result(window, record):
    return window.go(routes.Result(replay_of(record)))


@pytest.mark.parametrize("language", ["ja", "en"])
def test_an_attack_s_sums_unfold_by_mouse_and_by_keyboard(language):
    with Window(language) as window:
        table = window.watch_replay(record_of(finished())).table
        table.playback.skip()
        window.app.redraw()
        window.key("b", "b")
        *_, earlier, last = (line for line in table.log() if line.attack)
        rows = [
            it for it in window.app.canvas.hotspots if log.LINES.colliderect(it.rect) and it.tip
        ]
        assert last.attack.sums[1].text in rows[-1].tip
        window.click(rows[-1].rect.center)
        assert isinstance(window.scene, SumsDialog)
        assert window.scene.at == last.at
        window.key("u")
        keys = [it.key for it in window.app.canvas.hotspots if it.key]
        assert keys.count("u") == 1
        window.key("u", "up")
        assert window.scene.at == earlier.at
        window.key("escape", "l")
        dialog = window.scene
        assert isinstance(dialog, LogDialog)

        def unfolded():
            return {row.line.at for row in dialog.rows if row.line.attack and not row.is_first}

        assert not unfolded()
        window.key("up", "up", "return")
        assert unfolded() == {earlier.at}
        window.click(next(it for it in window.app.canvas.hotspots if it.rect.w > 900).rect.center)
        assert len(unfolded()) == 2
        window.key("a", "a")
        assert unfolded() == {line.at for line in table.log() if line.attack}
        assert not window.clipped


def test_the_tray_lies_clear_of_both_units_wherever_they_stand():
    view = about_to_roll()[1].view(Onlooker.REFEREE)
    attack, grid = dice_tray.attack_under_way(view), view.board.grid
    camera = Camera(PORT, grid.width, grid.height)
    camera.fix(Canvas((1600, 900), None))
    ids = attack.declared.unit, attack.declared.target
    cells = [(x, y) for x in range(0, grid.width, 3) for y in range(0, grid.height, 3)]
    for pair in ((one, other) for one in cells for other in cells if one < other):
        if Footprint(*pair[0]).distance(Footprint(*pair[1])) <= 3:
            units = {id: view.units[id].at(cell) for id, cell in zip(ids, pair, strict=True)}
            tray = dice_tray.place_on_board(camera, replace(view, units=units), attack)
            assert not any(tray.colliderect(camera.rect(it.place)) for it in units.values()), pair


@pytest.mark.parametrize("skips", [False, True])
def test_the_tray_goes_with_its_attack_and_one_key_skips_all_of_it(skips, monkeypatch):
    drawn, draw = [], dice_tray.draw_tray
    monkeypatch.setattr(dice_tray, "draw_tray", lambda *it: (drawn.append(it), draw(*it)))
    with Window(size=SMALL, speed="normal") as window:
        for side in SIDES:
            window.app.settings.orders(side).defence = "ai"
        scene = window.resume(record_of(about_to_roll(), SIDES))
        events, playback, played_out = match_in(scene).events, scene.table.playback, set()
        start = len(events)  # After the roll to hit.
        window.until(lambda: playback.beat)
        assert drawn
        if skips:
            window.key("j")
        window.watch = lambda: playback.beat and played_out.add(type(playback.beat.event))
        window.until(lambda: not scene.table.view.attack)
        assert e.Struck in map(type, events[start:])
        assert bool(played_out & {e.HitRolled, e.LocationRolled, e.Struck}) != skips
        drawn.clear()
        window.resize((660, 360))  # So that nothing is reused.
        assert not drawn


def test_a_destroyed_unit_is_never_called_knocked_out_on_the_way():
    view, say = finished()[1].view(Onlooker.REFEREE), Catalogue("en")
    at = next(
        at
        for at, (first, second) in enumerate(pairwise(view.events))
        if isinstance(second, e.KnockedOut) and isinstance(first, e.Damaged) and not first.after
    )
    for end in (at + 1, at + 2):
        attack = attack_at(view.events[:end], at)
        assert say.word(gravest(attack.later)[0]) == "Destroyed"
        with Window(), patch.object(Canvas, "text", return_value=0) as draw:
            dice_tray.draw_attack(Canvas(SMALL, say), view, attack)
        assert draw.call_args.args[0] == say("felt.destroyed", n=view.events[at].before)


def test_a_skip_does_not_reach_past_a_person_s_answer():
    game = played(until=lambda it: isinstance(it.pending, ActionCall))
    with Window(size=SMALL, speed="normal") as window:
        playback = window.watch_replay(record_of(game)).table.playback
        playback.in_attack, playback.until = lambda _: True, 1
        playback.skip_attack()
        playback.skip_attack()  # The key that answers, while nothing plays.
        playback.until = None
        window.frame()
        assert playback.beat


def test_each_turning_point_opens_the_replay_on_its_attack():
    with Window(size=SMALL, speed="fast") as window:
        result = open_result(window, record_of(finished()))
        assert len(result.turning_points) > 1
        for number, point in enumerate(result.turning_points, 1):
            window.key(str(number))
            playback = window.scene.table.playback
            assert playback.view.turn == point.turn
            assert playback.playing
            playback.skip()
            events = playback.view.events
            assert len(events) == point.events.stop
            if point.units:
                declared = attack_at(events, len(events) - 1).declared
                assert (declared.unit, declared.target) == point.units
            window.key("escape")


def finished_duel():
    match = duels.mixed()
    duels.play(match)
    return Record(match.state.setup, match, dict.fromkeys(SIDES, "human"))


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize("make", [lambda: record_of(finished(), SIDES), finished_duel])
def test_a_rematch_is_the_same_game_with_a_new_seed(make, swap):
    old = make()
    with Window(size=SMALL) as window:
        open_result(window, old)
        window.button("result.swap" if swap else "result.rematch")
        new, setup = record_in(window.scene), old.setup
        if swap:
            setup = replace(setup, challenger=setup.defender, defender=setup.challenger)
        assert (new.setup, new.players, new.map_file) == (setup, old.players, old.map_file)
        assert new.match.seed != old.match.seed
        assert not new.match.choices


def test_a_swap_takes_each_player_along_with_their_squad():
    old = record_of(finished(), [Side.CHALLENGER])
    with Window(size=SMALL) as window:
        window.app.go(routes.Rematch(replay_of(old), swap=True))
        new = record_in(window.scene)
        assert new.players == {Side.CHALLENGER: "rookie", Side.DEFENDER: "human"}
        assert new.setup.defender == old.setup.challenger


@pytest.mark.parametrize("part_of", [{"extras": {"stronghold": "x"}}, {"map_file": ""}])
def test_a_battle_that_is_part_of_something_has_no_rematch(part_of):
    with Window(size=SMALL) as window:
        open_result(window, replace(record_of(finished()), **part_of))
        assert window.app.say("result.replay") in window.labels
        assert window.app.say("result.rematch") not in window.labels
