from collections import Counter

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.decisions import ActionCall, DefenceCall, MoveCall, ObstacleCall
from game.battle.scoring import points_lost
from game.files.records import read_record
from game.files.saves import finished_games
from game.referee.decisions import Roll
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.catalogue import Catalogue
from game.text.defence import consequences
from game.ui.battle import obstacles
from game.ui.battle.acting import ActionPrompt
from game.ui.battle.defence_choice import DefenceChoice
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.result import BattleResultScene
from game.ui.scenes.title import TitleScene
from tests.games import played, table
from tests.ui.players import by_keyboard, by_mouse, play, sit_down, wanted
from tests.window import Window, match_in

CHALLENGER, DEFENDER = SIDES


def asked(kind, side=CHALLENGER, also=lambda decision, view: True):
    def reached(battle):
        decision = battle.pending
        return (
            isinstance(decision, kind)
            and decision.side is side
            and also(decision, battle.view(side))
        )

    return reached


def can_attack(decision, view):
    return any(isinstance(each, c.Attack) for each in decision.options(view))


def test_a_battle_is_played_from_the_title_to_its_result_by_mouse_alone(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    with Window("ja") as window:
        window.button("title.battle")
        window.button("player.rookie", 0)
        window.button("player.human", 1)
        window.button("laying.start")
        window.settle()
        match = match_in(window.scene)
        play(window, by_mouse)
        window.button("do.result")
        assert isinstance(window.scene, BattleResultScene)
        window.button("ui.done")
        assert isinstance(window.scene, TitleScene)
        assert window.clipped == set()
    own = Counter(type(match.events[at]) for at, side in match.choices if side is DEFENDER)
    assert all(own[kind] for kind in (e.ObstaclePlaced, e.Deployed, e.Stepped, e.Exposed, e.Struck))
    assert read_record(*finished_games()).match.events == match.events


def test_a_hot_seat_battle_is_played_to_its_result_by_keyboard_alone():
    with Window("en") as window:
        scene = sit_down(window, played(decisions=0, setup=table(turns=3)), SIDES)
        play(window, by_keyboard)
        assert {it.unit.side for it in match_in(scene).events if isinstance(it, e.HitRolled)} == {
            *SIDES
        }
        window.key("return")
        assert isinstance(window.scene, BattleResultScene)
        assert window.clipped == set()


def test_a_move_takes_two_clicks_and_a_cell_out_of_reach_says_why():
    with Window() as window:
        scene = sit_down(window, played(until=asked(MoveCall)))
        match, unit = match_in(scene), scene.prompt.unit
        made = len(match.choices)
        window.click(window.cell((17, 7)))
        assert scene.speech()[1].key == "refusal.manoeuvre"
        to = next(match.state.board.grid.each(scene.prompt.view.reach(unit).manoeuvres))
        at = window.cell((to[0] + (unit.place.size - 1) // 2, to[1] + (unit.place.size - 1) // 2))
        window.click(at)
        assert len(match.choices) == made
        window.click(at)
        window.settle()
        assert match.state.units[unit.id].place.cell == to


def test_one_key_has_every_unit_on_the_count_stay():
    several = asked(MoveCall, also=lambda decision, view: len(decision.units(view)) > 1)
    with Window() as window:
        scene = sit_down(window, played(until=several))
        match, units = match_in(scene), scene.session.asked.units(scene.prompt.view)
        start = len(match.events)
        window.key("z")
        window.settle()
        assert match.events[start:][: len(units)] == [e.Stayed(unit.id) for unit in units]


@pytest.mark.parametrize("by_itself", [True, False])
def test_a_unit_with_nothing_to_do_evades_unless_that_is_turned_off(by_itself):
    game = played(until=asked(ActionCall, also=lambda decision, view: decision.idle(view)))
    start = len(game[1].events)
    with Window() as window:
        window.app.settings.auto_evade = by_itself
        scene = sit_down(window, game)
        if by_itself:
            assert isinstance(game[1].events[start], e.Evaded)
        else:
            assert (len(game[1].events), type(scene.prompt)) == (start, ActionPrompt)


def test_an_aimed_attack_strikes_the_location_clicked_on_the_sheet():
    with Window() as window:
        scene = sit_down(window, played(until=asked(ActionCall, also=can_attack)))
        start = len(match_in(scene).events)
        window.key("a")
        location = [it for it in window.app.canvas.hotspots if "Could guard" in it.tip][4].label
        window.press(location)
        window.key("return")
        window.settle()
        declared = (it for it in match_in(scene).events[start:] if isinstance(it, e.AttackDeclared))
        assert next(declared).aimed_at == location


def test_real_dice_are_typed_in_for_either_side():
    with Window() as window:
        window.app.settings.defender.real_dice = True
        game = played(until=asked(Roll, DEFENDER))
        start = len(game[1].events)
        sit_down(window, game)
        window.key("return", "3", "delete", "6", "7", "5", "return")
        window.settle()
        assert game[1].events[start].faces == (6, 5)


def guard_is_enough(enough):
    def also(decision, view):
        return any(not (it.loss or it.cards_lost) for it in view.hit.results) == enough

    return asked(DefenceCall, DEFENDER, also)


@pytest.mark.parametrize(
    ("order", "enough", "is_asked"),
    [("ask", True, True), ("guard", True, False), ("guard", False, True), ("ai", False, False)],
)
def test_standing_orders_for_defence(order, enough, is_asked):
    game = played(until=guard_is_enough(enough))
    start = len(game[1].events)
    with Window() as window:
        window.app.settings.defender.defence = order
        scene = sit_down(window, game, [DEFENDER])
        assert (
            len(game[1].events) == start and isinstance(scene.prompt, DefencePrompt)
        ) == is_asked
        if order == "guard" and enough:
            assert game[1].events[start].penetration.total == 0


def test_arranging_deploys_everyone_and_can_be_taken_back():
    with Window() as window:
        scene = sit_down(window)
        window.button("do.arrange")
        window.settle()
        assert len(scene.prompt.view.friends) == 7
        window.key("backspace")
        window.settle()
        assert len(scene.prompt.view.friends) == 6


@pytest.mark.parametrize("practice", [True, False])
def test_a_move_is_taken_back_only_in_practice(practice):
    with Window() as window:
        scene = sit_down(window, played(until=asked(MoveCall), setup=table(practice=practice)))
        before = list(match_in(scene).events)
        by_mouse(window, wanted(scene))
        window.settle()
        window.key("backspace")
        window.settle()
        assert (match_in(scene).events == before) == practice
        play(window, by_mouse, until=lambda scene: scene.table.view.turn == 2)
        assert scene.table.view.events == match_in(scene).view(CHALLENGER).events


@pytest.mark.parametrize(
    "reached", [asked(MoveCall), asked(ActionCall, also=can_attack), asked(DefenceCall)]
)
def test_a_hint_is_said_and_changes_nothing(reached):
    with Window() as window:
        scene = sit_down(window, played(until=reached))
        made = len(match_in(scene).events)
        window.key("h")
        window.settle()
        assert scene.speech()[1].key.startswith("advice.")
        assert len(match_in(scene).events) == made


def test_conceding_asks_first():
    with Window() as window:
        match = match_in(sit_down(window, played(until=asked(MoveCall))))
        window.key("escape")
        window.button("menu.concede", side=Phrase("side.challenger"))
        assert match.pending
        window.key("return")
        window.settle()
        assert (match.state.outcome.winner, match.state.outcome.ended_by) == (
            Side.DEFENDER,
            "concession",
        )


def test_a_key_skips_the_animation():
    with Window(speed="slow") as window:
        scene = sit_down(window, played(until=asked(ActionCall, also=can_attack)))
        window.key("return")
        assert isinstance(scene.table.playback.beat.event, e.AttackDeclared)
        window.key("x")
        assert scene.table.playback.beat is None


def test_handing_a_side_to_the_ai_takes_its_open_choice_away():
    with Window() as window:
        scene = sit_down(window, played(until=asked(MoveCall)))
        window.key("escape", "1")
        assert scene.prompt is None
        assert window.app.say("tool.hint") not in window.labels


def test_a_defence_says_what_the_enemy_would_score_and_opens_on_a_spare_card_that_costs_less():
    def cripples(decision, view):
        unit, results = view.hit.target, view.hit.results
        best = min((it for it in results if not it.cards_lost), key=lambda it: it.loss)
        spare = any(it.cards_lost and set(unit.weapons) - set(it.cards_lost) for it in results)
        mild = best.durability and not best.knock_outs
        survives = all(it.durability for it in results)
        return spare and mild and survives and points_lost(unit, best.durability) > 10

    game = played(until=asked(DefenceCall, also=cripples))
    hit = game[1].view(game[1].pending.side).hit
    choice, half = DefenceChoice(hit, print), hit.target.design.cost // 2
    assert choice.chosen.cards_lost
    assert str(half) in consequences(hit.target, choice.take, Catalogue("en"))


def test_enter_alone_never_gives_up_a_unit_that_a_card_could_save():
    def only_a_sacrifice_saves(decision, view):
        results = view.hit.results
        return any(it.cards_lost for it in results) and all(
            it.cards_lost or it.durability == 0 for it in results
        )

    game = played(until=asked(DefenceCall, also=only_a_sacrifice_saves))
    start = len(game[1].events)
    with Window() as window:
        sit_down(window, game)
        window.key("return")
        window.settle()
    assert any(isinstance(it, e.Sacrificed) for it in game[1].events[start : start + 2])


def test_an_obstacle_that_was_just_placed_is_not_said_to_be_in_its_own_way(monkeypatch):
    notes = []
    monkeypatch.setattr(obstacles, "draw_note", lambda *told: notes.append(told[-1]))
    with Window() as window:
        game = played(until=asked(ObstacleCall, DEFENDER))
        scene = sit_down(window, game, [DEFENDER])
        decision, view = scene.session.asked, scene.table.view
        first = next(it for it in decision.options(view) if isinstance(it, c.PlaceObstacle))
        window.point(window.cell(first.corner))
        window.click(window.cell(first.corner))
        window.settle()
        assert scene.table.view.obstacles and notes == []
        window.point(window.cell((0, 0)))
        assert notes
