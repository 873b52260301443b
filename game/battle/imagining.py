"""A battle built from one side's view and its guesses, for looking ahead without the truth."""

from collections.abc import Iterable

from game.battle.contacts import contact
from game.battle.events import Contact, Marker, Phase
from game.battle.match import Battle
from game.battle.state import State
from game.battle.turns import counts
from game.battle.units import Unit
from game.battle.views import View


def imagine(view: View, guesses: Iterable[Unit], seed: int) -> Battle:
    """`guesses` are deployed enemy units that the view lacks; `seed` is for make-believe dice."""
    guessed = {unit.id: unit for unit in guesses}
    units = dict(sorted((guessed | view.units).items()))
    state = State(
        rules=view.rules,
        board=view.board,
        obstacle_cards=view.obstacle_cards,
        frame_types=view.frame_types,
        units=units,
        contacts={},
        phase=view.phase,
        called=view.called,
        turn=view.turn,
        count=view.count,
        obstacles=view.obstacles,
        markers=tuple(Marker(view.side, place, turn) for place, turn in view.markers),
        scanned=view.scanned,
        attack=view.attack,
        holders=view.holders,
        points=dict(view.points),
        outcome=view.outcome,
        victory=view.victory,
        flags=view.flags,
        streaks=view.streaks,
    )
    for id in guessed.keys() - view.units.keys():
        # Calls that have gone by are never made again, so a guess may wait for all of its own.
        fixed, seats = counts(state, units[id]), frozenset(units[id].conscious)
        to_move = bool(seats) and view.phase is Phase.MOVEMENT
        units[id] = units[id]._replace(
            moves_on=fixed.moves_on, acts_on=fixed.acts_on, to_move=to_move, to_act=seats
        )
    for id, unit in units.items():
        found = contact(state, unit, state.standing(id.side.enemy))
        state.contacts[id] = found if view.turn or not view.rules.fog else Contact.HIDDEN
    return Battle(state, seed)
