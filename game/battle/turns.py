"""The order of a turn: the report, the two counts, the objectives, and the end of the battle."""

from collections.abc import Iterator
from typing import Literal

from game.battle import events as e
from game.battle.contacts import renewal
from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import Phase
from game.battle.ledger import Ledger
from game.battle.numbers import numbers
from game.battle.scoring import Outcome, holder, score
from game.battle.state import State
from game.battle.units import Unit
from game.referee.sides import SIDES, Side
from game.referee.sums import Sum

COUNTS = {Phase.MOVEMENT: tuple(range(1, 11)), Phase.ACTION: tuple(range(10, 0, -1))}
# On one number the challenger goes first.
_CALLS = [e.Called(phase, side, n) for phase in COUNTS for n in COUNTS[phase] for side in SIDES]
_ORDER = {(call.phase, call.side, call.count): index for index, call in enumerate(_CALLS)}
_MOVES, _ACTIONS = (
    {side: {n: _ORDER[phase, side, n] for n in COUNTS[phase]} for side in SIDES} for phase in COUNTS
)


def renew(ledger: Ledger) -> None:
    if (changes := renewal(ledger.state)) is not e.NO_CHANGE:
        ledger.write(e.Renewed(changes))


def start_turn(ledger: Ledger) -> None:
    state = ledger.state
    ledger.write(e.TurnStarted(state.turn + 1))
    standing = [id for id, unit in state.units.items() if unit.on_board]
    for id in standing:
        for seat, until in enumerate(state.units[id].out_until):
            if 0 < until < state.turn:
                ledger.write(e.CameRound(id, seat))
    # The last turn's end has just renewed the contacts; only a waking pilot can change them.
    if state.turn == 1 or isinstance(ledger.events[-1], e.CameRound):
        renew(ledger)
    ledger.write(e.CountsFixed(tuple(counts(state, state.units[id]) for id in standing)))


def counts(state: State, unit: Unit) -> e.Counts:
    """A unit moves on its first conscious pilot's judgement, and each pilot acts on their own."""
    judgements = tuple(each.total for each in numbers(unit, state.rules).judgement)
    return e.Counts(unit.id, judgements[unit.conscious[0]] if unit.conscious else 0, judgements)


def call_on(ledger: Ledger) -> None:
    """Counts on until a side has a choice to make, or the battle is over."""
    state = ledger.state
    while state.outcome is None:
        now = _ORDER.get((state.phase, state.called, state.count), -1)
        for index, call in _waiting(state, now):
            if _has_choice(ledger, call):
                if index != now:
                    ledger.write(call)
                return
        _end_turn(ledger)


def _waiting(state: State, now: int) -> Iterator[tuple[int, e.Called]]:
    """The calls from this one on that any unit is waiting for."""
    found, moving = set(), state.phase is Phase.MOVEMENT
    for unit in state.units.values():
        side = unit.id.side
        if moving and unit.to_move:
            found.add(_MOVES[side][unit.moves_on])
        for seat in unit.to_act:
            found.add(_ACTIONS[side][unit.acts_on[seat]])
    return ((index, _CALLS[index]) for index in sorted(found) if index >= now)


def _has_choice(ledger: Ledger, call: e.Called) -> bool:
    if _plainly_has_choice(ledger.state, call):
        return True
    view = ledger.view(call.side)
    if call.phase is Phase.MOVEMENT:
        reaches = map(view.reach, MoveCall(call.side, call.count).units(view))
        return any(reach.manoeuvres or reach.dashes for reach in reaches)
    return not ActionCall(call.side, call.count).idle(view)


def _plainly_has_choice(state: State, call: e.Called) -> bool:
    """Whether a unit can evade or take one step. Neighbours are no secret, so no view is needed."""
    moving, count = call.phase is Phase.MOVEMENT, call.count
    for unit in state.units.values():
        if unit.id.side is not call.side:
            continue
        if moving:
            if unit.to_move and unit.moves_on == count and _can_step(state, unit):
                return True
        elif not unit.evading and any(unit.acts_on[seat] == count for seat in unit.to_act):
            return True
    return False


def _can_step(state: State, unit: Unit) -> bool:
    grid, size = state.board.grid, unit.place.size
    others = [each.place for each in state.units.values() if each is not unit and each.on_board]
    here = grid.bit(unit.place.cell)
    around = grid.spread(here) & ~here & state.board.ground(unit.design.frame.type, size).passable
    return bool(around & ~grid.touching(grid.under_all(others), size))


def _end_turn(ledger: Ledger) -> None:
    state = ledger.state
    objectives = state.board.objectives
    holders = tuple(holder(objective, state.units.values()) for objective in objectives)
    held = list(zip(objectives, holders, strict=True))
    points = {side: sum(each.points for each, by in held if by is side) for side in SIDES}
    ledger.write(e.TurnEnded(state.turn, holders, points))
    renew(ledger)
    if state.turn < state.last_turn:
        start_turn(ledger)
        return
    scores = _scores(state)
    ahead = scores[Side.CHALLENGER].total > scores[Side.DEFENDER].total
    end_battle(ledger, Side.CHALLENGER if ahead else Side.DEFENDER, "score")


def _scores(state: State) -> dict[Side, Sum]:
    return {
        side: score((u for u in state.units.values() if u.id.side is not side), state.points[side])
        for side in SIDES
    }


def end_battle(ledger: Ledger, winner: Side, by: Literal["leader", "score", "concession"]) -> None:
    ledger.write(e.BattleEnded(Outcome(winner, by, _scores(ledger.state))))
