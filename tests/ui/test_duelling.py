"""The duel in the window."""

import pygame
import pytest

from game.duel import commands as c
from game.duel import decisions as d
from game.duel import events as e
from game.duel.views import PicksTurnedUp
from game.files.records import Record
from game.files.saves import finished_games
from game.referee.decisions import Faces
from game.referee.sides import SIDES, Onlooker, Side
from game.text.catalogue import LANGUAGES
from game.ui import routes
from game.ui.duel.replay import DuelReplayScene
from game.ui.duel.result import DuelResultScene
from game.ui.duel.scene import DuelScene
from game.ui.duel.setup_scene import DuelSetupScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.table.whose_turn import BAR
from tests.duels import A1, B2, BLADE, GUN, duel, hold, last, member, mixed, of, play, roll
from tests.window import Window, match_in, record_in, replay_of

PEOPLE = dict.fromkeys(SIDES, "human")
SMALL = (640, 360)


def sit(window, match, players=PEOPLE):
    window.resume(Record(match.state.setup, match, players))
    window.settle()
    return match


def click_main(window):
    if window.app.controls.barred:
        window.click(BAR.center)
    window.click(next(it for it in window.app.canvas.hotspots if it.key == "return").rect.center)


def test_a_solo_duel_is_played_from_the_title_by_the_keyboard():
    with Window(size=SMALL) as window:
        window.key("d")
        window.scene.rules = type(window.scene.rules)(rounds=1)
        window.key("return")
        assert record_in(window.scene).setup.computer is Side.DEFENDER
        while isinstance(window.scene, DuelScene):
            window.settle()
            window.key("return")
        assert isinstance(window.scene, DuelResultScene)
        window.key("r")
        assert isinstance(window.scene, DuelReplayScene)
    assert len(finished_games()) == 1


def test_a_hot_seat_duel_is_played_by_the_mouse_and_resumed():
    with Window(size=SMALL) as window:
        match = sit(window, mixed(rounds=1))
        for _ in range(4):
            click_main(window)
            window.settle()
        window.button("do.menu")
        window.button("menu.leave")
        window.button("title.continue")
        assert match_in(window.scene).events == match.events
        while isinstance(window.scene, DuelScene):
            window.settle()
            click_main(window)
        assert isinstance(window.scene, DuelResultScene)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_call_is_shown_with_no_text_cut_short(language):
    seen = set()
    with Window(language) as window:

        def show(match):
            kind = type(match.pending), getattr(match.pending, "purpose", "")
            if kind not in seen:
                seen.add(kind)
                sit(window, match)
                assert window.scene.prompt
                window.app.pop()

        window.app.settings.challenger.real_dice = window.app.settings.defender.real_dice = True
        for seed in range(30):
            match = play(mixed(seed), "random", "random", show)
        window.go(routes.Result(replay_of(Record(match.state.setup, match, PEOPLE))))
        window.open(DuelSetupScene(window.app))
        window.button("duel.laying.size", n=4)
        assert {kind for kind, _ in seen} == {d.TenSided, *d.Call.__subclasses__()}
        assert window.clipped == set()


def test_a_target_and_a_weapon_are_chosen_by_clicks_and_a_wrong_one_is_explained():
    with Window(size=SMALL) as window:
        match = hold(roll(duel([member(GUN, GUN, BLADE)], [member(), member()]), 15, 90, 30))
        sit(window, match)
        window.key("3")
        assert window.scene._remark.key == "duel.refusal.melee"
        window.key("2")
        target = window.scene.table.ladder.body(of(match, B2)).center
        window.click(target)
        assert window.scene.prompt.chosen == c.Attack(1, 2)
        window.click(target)
        window.settle()
        assert last(match, e.Fired) == e.Fired(A1, 1, B2, False, 6)


def test_real_dice_are_typed_with_the_tens_first():
    with Window(size=SMALL) as window:
        window.app.settings.challenger.real_dice = True
        match = sit(window, duel())
        window.key("9", "delete", "0")
        window.press("7")
        window.key("return")
        window.settle()
        assert match.events[2] == e.DiceRolled(A1, e.Purpose.POSITION, (0, 7))


@pytest.mark.parametrize("way", ["double click", "number twice", "number and Enter", "focus"])
def test_the_second_picker_sees_and_hears_nothing_of_the_first_pick(way, monkeypatch):
    screens, traces, moved = set(), set(), []
    monkeypatch.setattr(pygame.mouse, "set_pos", moved.append)
    for key in "16":
        with Window(size=SMALL) as window:
            match = duel([member(user=True)], [member(user=True)])
            match.submit(Faces((1,)))
            match.submit(Faces((2,)))
            sit(window, roll(match, 72, 56))
            controls, sounds = window.app.controls, []
            window.app.sounds.play = sounds.append
            row = next(it.rect for it in window.app.canvas.hotspots if it.key == key)
            controls.focus = row if way == "focus" else None
            keys = {"number twice": [key, key], "number and Enter": [key, "return"]}
            for name in keys.get(way, ["return"] * 2):
                assert match.pending.side is Side.CHALLENGER
                window.click(row.center) if way == "double click" else window.key(name)
            window.settle()
            assert match.pending.side is Side.DEFENDER
            traces.add((controls.pointer, controls.focus, moved.pop(), *sounds))
            screens.add((last(match, e.PositionPicked).reading.value, window.pixels))
    assert [value for value, _ in sorted(screens)] == [12, 72]
    assert len({pixels for _, pixels in screens}) == len(traces) == 1


@pytest.mark.parametrize(("order", "asked"), [("ask", True), ("obvious", False)])
def test_a_standing_order_gives_the_one_sensible_answer(order, asked):
    with Window(size=SMALL) as window:
        assert window.app.settings.challenger.duel == "obvious"
        window.app.settings.challenger.duel = order
        match = roll(duel([member(GUN)], [member(BLADE)]), 15, 30)
        match.submit(c.Approach(1))
        match.submit(c.Pass())
        sit(window, match)
        assert isinstance(match.pending, d.RefusalCall) == asked
        assert any(isinstance(it, e.Refused) for it in match.events) != asked


def test_a_hint_a_stand_in_and_the_rulebook():
    with Window(size=SMALL) as window:
        match = roll(duel([member(GUN)], [member(BLADE)], rounds=1), 30, 15)
        match.submit(c.Pass())
        sit(window, match)
        window.key("h")
        window.settle()
        assert window.scene.prompt.chosen == c.Approach(1)
        window.key("escape", "r")
        assert isinstance(window.scene, RulebookScene) and "A check" in window.labels
        window.key("escape", "escape", "1", "escape", "2")
        window.until(lambda: match.pending is None)
        assert last(match, e.Approached).target == A1


def test_a_team_of_ones_own_never_has_a_pilot_twice():
    with Window(size=SMALL) as window:
        laying = window.open(DuelSetupScene(window.app))
        for _ in range(3):
            window.button("duel.laying.add")
        for _ in range(9):
            laying._turn_pilot(Side.CHALLENGER, 0, 1)
            assert list(laying.teams[Side.CHALLENGER].faults()) == []
        window.frame()
        window.button("duel.laying.remove")
        window.button("duel.laying.start")
        setup = record_in(window.scene).setup
        assert (setup.challenger.name.en, len(setup.challenger.members)) == ("Own team", 3)


def test_a_replay_animates_every_kind_of_event_and_steps_both_ways():
    shown = set()
    with Window(size=SMALL, speed="fast") as window:
        for seed in range(30):
            match = play(mixed(seed), "random", "random")
            events = match.seen(Onlooker.PUBLIC).events
            new = {type(it): at for at, it in enumerate(events) if type(it) not in shown}
            if new:
                record = Record(match.state.setup, match, PEOPLE)
                playback = window.watch_replay(record).table.playback
            for at in new.values():
                playback.seek(at)
                playback.until = at + 1
                window.settle()
            shown |= new.keys()
        assert shown == {*e.EVENTS, e.PickedFaceDown, PicksTurnedUp} - {e.PositionPicked}
        playback.until = 0
        playback.skip()
        window.app.redraw()
        window.frame()
        window.key("page down", "page down")
        assert playback.view.state.round == 2
        before = pygame.display.get_surface().copy()
        window.key("b")
        assert playback.view.state.round == 1
        assert window.pixels != pygame.image.tobytes(before, "RGB")


def test_one_key_holds_with_every_relic_of_a_side():
    with Window(size=SMALL) as window:
        match = sit(window, roll(duel([member(), member()], [member()]), 90, 8, 30))
        for keys in (["e"], ["return"]):
            window.key(*keys)
            window.settle()
        assert {it.stance for it in match.state.in_order} == {e.Stance.HOLD}
        assert isinstance(match.pending, d.AttackCall)
