import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.decisions import ActionCall, MoveCall
from game.battle.match import Battle
from game.battle.views import StepSeen
from game.files.settings import Settings
from game.host.battles import battle_session
from game.host.host import Host
from game.host.recap import first_for_both, unwatched
from game.host.seating import Seating
from game.referee.decisions import Roll
from game.referee.sides import SIDES, Onlooker
from game.sim.hand_overs import hand_overs
from tests import games
from tests import tables as t
from tests.hot_seat import wanted

CHALLENGER, DEFENDER = SIDES


class Screen:
    """A `Seating`, used as the window uses it."""

    def __init__(self, setup, battle, real_dice=False):
        settings, self.battle = Settings(), battle
        for side in SIDES:
            settings.orders(side).real_dice = real_dice
        record = games.record_of((setup, battle), SIDES)
        self.session = battle_session(Host(battle), record, settings)
        self.seating, self.rolled_before, self.recapped = Seating(self.session), set(), set()
        self.blocked = 0
        """Hand-overs for a move given ahead that could no longer be made."""

    def question(self):
        """The next, once whoever is awaited has sat down."""
        seating = self.seating
        while not self.session.over:
            seating.update(1, still=True)
            if isinstance(self.battle.pending, Roll) and not seating.holds_play:
                self.rolled_before.add(seating.seated)
            if not seating.holds_play and self.session.advance():
                continue
            if seating.awaited:
                self.blocked += self._is_blocked(self.battle.pending)
                seating.take(seating.awaited)
                self.recapped |= set(map(type, seating.recap))
            elif seating.question:
                return seating.question
        return None

    def _is_blocked(self, call):
        given = self.seating.hidden_moves.given(call.side) if isinstance(call, MoveCall) else []
        return any(unit.moves_on == call.count for unit, _ in given)

    def answer(self, *commands):
        for command in commands:
            self.seating.answer(self.question(), command)

    def play(self):
        while question := self.question():
            side = question.decision.side
            if isinstance(question.decision, Roll):
                self.answer(self.battle.roll())
            elif command := wanted(question, self.battle.view(side)):
                self.answer(command)
            else:
                self.seating.offer(side)
                self.seating.take(side)


@pytest.mark.parametrize(
    ("seed", "rules"),
    [
        *((seed, {"open_contacts": True}) for seed in (1, 2)),
        (1, {"turns": 3}),
        (1, {"turns": 2, "fog": False}),
    ],
)
def test_the_seat_changes_as_often_as_the_simulator_says_and_never_hides_a_die(seed, rules):
    setup = games.table(**rules)
    screen = Screen(setup, Battle.begin(setup, seed), real_dice=seed == 2)
    screen.play()
    assert screen.seating.sitting.hand_overs == hand_overs(setup, screen.battle) + screen.blocked
    assert screen.blocked <= 1
    assert screen.rolled_before == {None}
    assert e.HitRolled not in screen.recapped


def hidden(judgement):
    return t.design(t.pilot(judgement), stealth=30, sight=2)


def open_contacts(challengers, defenders):
    battle = t.battle(challengers, defenders, open_contacts=True)
    setup = t.setup(t.board(), challengers.values(), defenders.values(), open_contacts=True)
    return Screen(setup, battle)


def moves(screen):
    return [(it.unit, it.to) for it in screen.battle.events if isinstance(it, e.Moved)]


def test_hidden_moves_are_given_at_one_sitting_and_made_on_their_counts():
    screen = open_contacts({(0, 0): hidden(2), (0, 2): hidden(6)}, {(29, 0): hidden(4)})
    screen.answer(c.Manoeuvre(1, (1, 0)))
    assert screen.question().ahead
    screen.answer(c.Manoeuvre(2, (1, 2)))
    assert screen.question().decision == MoveCall(DEFENDER, 4)
    assert moves(screen) == [(t.C1, (1, 0))]
    screen.answer(c.Manoeuvre(1, (28, 0)))
    screen.question()
    assert moves(screen) == [(t.C1, (1, 0)), (t.D1, (28, 0)), (t.C2, (1, 2))]
    assert (screen.battle.state.turn, screen.seating.sitting.hand_overs) == (2, 3)


def test_a_side_may_leave_a_hidden_move_until_its_count():
    screen = open_contacts({(0, 0): hidden(2), (0, 2): hidden(6)}, {(29, 0): hidden(4)})
    screen.answer(c.Stay(1))
    screen.question()
    screen.seating.stop_ordering()
    screen.answer(c.Stay(1))
    question = screen.question()
    assert (question.decision, question.ahead) == (MoveCall(CHALLENGER, 6), False)
    assert screen.seating.seated is CHALLENGER


@pytest.mark.parametrize(
    ("to", "seated"),
    [((4, 4), None), ((1, 4), CHALLENGER)],
    ids=["still detected", "hidden again"],
)
def test_a_side_is_called_again_for_a_unit_that_has_been_detected(to, seated):
    screen = open_contacts({(0, 0): hidden(2), (4, 2): hidden(6)}, {(7, 4): hidden(4)})
    screen.answer(c.Stay(1), c.Manoeuvre(2, (4, 0)), c.Dash(1, to))
    assert screen.question().decision == MoveCall(CHALLENGER, 6)
    assert screen.seating.seated is seated


def test_a_side_is_called_again_for_a_move_that_can_no_longer_be_made():
    seen = t.design(t.pilot(4), sensor=0, sight=2)
    screen = open_contacts(
        {(0, 0): hidden(2), (0, 4): hidden(6), (4, 4): seen}, {(12, 4): hidden(9)}
    )
    screen.answer(c.Stay(1), c.Manoeuvre(2, (2, 4)))
    question = screen.question()
    screen.answer(c.Manoeuvre(question.decision.units(question.view)[0].id.number, (2, 4)))
    call = screen.question().decision
    assert (call, screen.seating.seated) == (MoveCall(CHALLENGER, 6), CHALLENGER)
    assert [unit.id for unit in screen.seating.hidden_moves.lapsed(call)] == [t.C2]


def test_a_face_down_unit_is_asked_to_act_whether_or_not_it_has_a_target():
    def first_action(cards):
        blip = t.design(t.pilot(9), cards=cards, sight=7, sensor=0)
        screen = open_contacts({(0, 0): blip}, {(6, 0): t.design(t.pilot(2), sight=2)})
        while isinstance((question := screen.question()).decision, MoveCall):
            screen.answer(c.Stay(question.decision.units(question.view)[0].id.number))
        return question.decision, question.view, screen.seating.seated

    assert first_action({}) == first_action({"left_arm": t.RIFLE})
    assert first_action({})[::2] == (ActionCall(CHALLENGER, 9), None)


def test_the_recap_has_a_hidden_move_and_not_one_that_both_have_watched():
    seen = t.design(t.pilot(4), sensor=0, sight=2)
    screen = open_contacts(
        {(0, 0): hidden(2), (0, 2): hidden(6), (4, 4): seen}, {(12, 4): hidden(9)}
    )
    screen.answer(c.Stay(1), c.Manoeuvre(2, (1, 2)))
    question = screen.question()
    assert screen.seating.seat.viewer is Onlooker.PUBLIC
    screen.answer(c.Manoeuvre(question.decision.units(question.view)[0].id.number, (5, 4)))
    screen.answer(c.Stay(1))
    while screen.question() and screen.seating.seated is not CHALLENGER:
        screen.answer(wanted(screen.question(), screen.battle.view(screen.session.asked.side)))
    recap, watched = (
        [it.to for it in events if isinstance(it, StepSeen)]
        for events in (screen.seating.recap, screen.seating.watched)
    )
    assert (len(recap), len(watched)) == (1, 1)
    assert [it.unit for it in screen.seating.recap if isinstance(it, e.Moved)] == [t.C2]


def test_a_scenario_s_words_are_played_for_both_or_recapped_for_one():
    to_all, to_one = e.Said(t.named("all")), e.Said(t.named("one"), to=CHALLENGER)
    assert first_for_both([e.AttackEnded(), to_all]) == 1
    assert unwatched([to_all, to_one], [to_all], aloud=True) == [to_one]


def test_a_loaded_game_recaps_nothing_that_was_on_the_open_table():
    def mid_turn(battle):
        return battle.state.turn == 2 and battle.state.count > 4

    screen = Screen(*games.played(until=mid_turn, setup=games.table(open_contacts=True)))
    for side in SIDES:
        screen.seating.offer(side)
        screen.seating.take(side)
        assert (screen.seating.seated, screen.seating.recap) == (side, [])
        screen.seating.leave()
