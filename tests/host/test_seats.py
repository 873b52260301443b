import time
from dataclasses import replace

import pytest

from game.ai.players import PLAYERS, player_seed
from game.ai.rookie import Rookie
from game.battle import commands as c
from game.battle.decisions import MoveCall
from game.battle.match import Battle
from game.files import codec
from game.files.settings import Settings
from game.host.battles import new_battle
from game.host.controllers import Controller, Dice, OpenSeat
from game.host.host import Host
from game.host.replay import Replay
from game.referee.decisions import Concede, Faces, IllegalCommand, Roll
from game.referee.seat import Waiting
from game.referee.sides import SIDES, Onlooker
from tests.battle.test_random_play import setup as crowded
from tests.duels import mixed
from tests.games import played, record_of, rookies, table

CHALLENGER, DEFENDER = SIDES


def battle_at(kind):
    return played(until=lambda battle: isinstance(battle.pending, kind))[1]


def refusal(seat, command):
    with pytest.raises(IllegalCommand) as refused:
        seat.submit(command)
    return refused.value.why.key


@pytest.mark.parametrize("rules", ["battle", "duel"])
def test_no_seat_ever_answers_rolls_or_concedes_for_another(rules):
    match = Battle.begin(crowded(0), 1) if rules == "battle" else mixed()
    host, player, rolls = Host(match), PLAYERS["random"](1), 0
    host.dice = Dice(match, is_real=lambda side: True)
    while decision := match.pending:
        host.advance()
        own, before = host.seats[decision.side], len(match.events)
        rolls += isinstance(decision, Roll)
        answer = player.choose(decision, own.view)
        for other in (seat for seat in host.seats.values() if seat is not own):
            assert other.pending == Waiting(decision.side)
            assert refusal(other, answer) == "refusal.not_yours"
            assert refusal(other, Concede(decision.side)) == "refusal.not_yours"
        assert refusal(own, Concede(decision.side.enemy)) == "refusal.not_yours"
        assert (own.pending, len(match.events)) == (decision, before)
        own.submit(answer)
    assert rolls
    assert [seat.pending for seat in host.seats.values()] == [None] * 4


def test_a_seat_cannot_choose_its_own_dice_unless_they_are_real():
    host = Host(battle := battle_at(Roll))
    assert refusal(host.seats[battle.pending.side], Faces((6, 6))) == "refusal.referee_rolls"


def test_a_seat_concedes_out_of_turn():
    host = Host(battle := battle_at(MoveCall))
    waiting = battle.pending.side.enemy
    host.seats[waiting].submit(Concede(waiting))
    assert host.seats[Onlooker.PUBLIC].view.outcome.winner is waiting.enemy


def test_only_a_side_takes_back_and_only_its_own_set_up():
    host = Host(played(decisions=1)[1])
    for viewer in (CHALLENGER, *Onlooker):
        assert not host.seats[viewer].can_take_back
        with pytest.raises(IllegalCommand):
            host.seats[viewer].take_back()
    host.seats[DEFENDER].take_back()
    assert host.match.choices == []


class AtOnce(Controller):
    def answer(self, decision, seat):
        return Rookie(1).choose(decision, seat.view)


def test_who_answers_can_be_swapped_at_any_point_and_the_game_is_the_same():
    host, swaps = Host(Battle.begin(table(turns=3), 1)), 0
    while decision := host.match.pending:
        by_seat = (swaps := swaps + 1) % 3 == 0
        host.assign(decision.side, OpenSeat() if by_seat else AtOnce())
        assert host.advance()
        assert bool(host.asked) == (by_seat and not isinstance(decision, Roll))
        if host.asked:
            seat = host.seats[decision.side]
            seat.submit(Rookie(1).choose(seat.pending, seat.view))
    assert host.match.events == played(setup=table(turns=3))[1].events


def test_players_in_their_own_process_play_from_events_as_they_do_from_the_referees_views():
    setup, names = table(turns=4), {CHALLENGER: "veteran", DEFENDER: "random"}
    session = new_battle(setup, names, "", Settings(), seed=5)
    while not session.over:
        session.advance() or time.sleep(0.0005)
    session.close()
    battle = Battle.begin(setup, 5)
    players = {side: PLAYERS[name](player_seed(5, side)) for side, name in names.items()}
    while battle.pending:
        battle.step(players)
    assert session.seats[Onlooker.REFEREE].view == battle.view(Onlooker.REFEREE)


@pytest.mark.parametrize(
    ("people", "viewers"),
    [([DEFENDER], {DEFENDER}), (SIDES, {*SIDES}), ([], {Onlooker.REFEREE})],
)
def test_a_window_gets_only_the_seats_of_the_people_at_it(people, viewers):
    players = {side: "human" if side in people else "rookie" for side in SIDES}
    session = new_battle(table(), players, "", Settings(), seed=1)
    assert {*session.seats} == {*viewers, Onlooker.PUBLIC}
    replay = session.replay()
    assert ([*replay.seats], replay.squads) == ([Onlooker.PUBLIC], {})
    session.close()


def test_a_replay_finds_the_same_point_for_another_viewer():
    setup, battle = played(setup=table(turns=3))
    replay = Replay(record_of((setup, battle)), battle)
    referee, public = replay.seats[Onlooker.REFEREE], replay.seats[Onlooker.PUBLIC]
    for at, event in enumerate(public.events_since(0), 1):
        if event in battle.events:
            assert referee.events_since(replay.same_point(at, public, referee) - 1)[0] == event


def hidden_game(top, swapped):
    """A first turn in which the defender is never in contact."""
    setup = table()
    designs = [
        replace(it, frame=replace(it.frame, stealth=30)) for it in setup.defender.designs[:3]
    ]
    squad = replace(setup.defender, designs=tuple(designs[:: -1 if swapped else 1]))
    battle = Battle.begin(replace(setup, defender=squad), 1)
    for command in (c.Ready(), *(c.Deploy(n, (27, top + n)) for n in (1, 2, 3)), c.Ready()):
        battle.submit(command)
    while not battle.state.turn:
        battle.step(rookies())
    while (decision := battle.pending) and battle.state.turn == 1:
        options = decision.options(battle.view(decision.side))
        battle.submit(options[1 if decision.side is DEFENDER else 0])
    return Host(battle).seats


@pytest.mark.parametrize("viewer", [CHALLENGER, Onlooker.PUBLIC, DEFENDER])
def test_a_seat_is_sent_the_same_whatever_is_hidden_from_it(viewer):
    def sent(seats):
        return [codec.encode(it) for it in (seats[viewer].opening, *seats[viewer].events_since(0))]

    same = sent(hidden_game(5, False)) == sent(hidden_game(10, True))
    assert same == (viewer is not DEFENDER)
