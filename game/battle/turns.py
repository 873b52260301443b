"""The order of a turn: the report, the two counts, the objectives, and the end of the battle."""

from game.battle import events as e
from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import COUNTS, Phase
from game.battle.grid import MAX_SIZE
from game.battle.history import History
from game.battle.numbers import numbers
from game.battle.scenario import firing
from game.battle.scoring import Outcome, ahead, holder, score
from game.battle.squads import Design
from game.battle.state import State
from game.battle.units import Unit
from game.referee.sides import SIDES, Side
from game.referee.sums import Sum

# On one number the challenger goes first.
_CALLS = [e.Called(phase, side, n) for phase in COUNTS for n in COUNTS[phase] for side in SIDES]
_ORDER = {(call.phase, call.side, call.count): index for index, call in enumerate(_CALLS)}
_MOVES, _ACTIONS = (
    {side: {n: _ORDER[phase, side, n] for n in COUNTS[phase]} for side in SIDES} for phase in COUNTS
)
_FIRST_ACTION = len(COUNTS[Phase.MOVEMENT]) * len(SIDES)


def renew(history: History) -> None:
    if (changes := history.tracker.afresh()) is not e.NO_CHANGE:
        history.write(e.Renewed(changes))


def start_turn(history: History) -> None:
    state = history.state
    history.write(e.TurnStarted(state.turn + 1))
    if state.turn == 1 and state.board.head_start:
        history.write(e.PointsAdded(Side.CHALLENGER, state.board.head_start, head_start=True))
    for id in [id for id, unit in state.units.items() if unit.on_board]:
        for seat, until in enumerate(state.units[id].out_until):
            if 0 < until < state.turn:
                history.write(e.CameRound(id, seat))
    # The last turn's end has just renewed the contacts; only a waking pilot can change them.
    if state.turn == 1 or isinstance(history.events[-1], e.CameRound):
        renew(history)
    look(history)
    if state.outcome is None:
        standing = (unit for unit in state.units.values() if unit.on_board)
        history.write(e.CountsFixed(tuple(counts(state, unit) for unit in standing)))


def look(history: History) -> None:
    """Fires the triggers that are due, and then takes the first goal that is met."""
    state = history.state
    if state.outcome is None:
        _fire_triggers(history)
        if state.victory.goals and (goal := firing.goal_met(state)):
            end_battle(history, goal.winner, goal.id)


def _fire_triggers(history: History) -> None:
    for index in firing.due(history.state) if history.state.triggers else ():
        firing.fire(history, index)
        renew(history)


def leader_falls(history: History, winner: Side) -> None:
    """This comes before any goal."""
    if history.state.victory.leader_ends_it:
        _fire_triggers(history)
        end_battle(history, winner, "leader")


def counts(state: State, unit: Unit) -> e.Counts:
    """A unit moves on its first conscious pilot's judgement, and each pilot acts on their own."""
    judgements = tuple([each.total for each in numbers(unit, state.rules).judgement])
    seats = unit.conscious
    return e.Counts(unit.id, judgements[seats[0]] if seats else 0, judgements)


def call_on(history: History) -> None:
    """Counts on until a side has a choice to make, or the battle is over."""
    state = history.state
    while state.outcome is None:
        index = now = _ORDER.get((state.phase, state.called, state.count), -1)
        while waiting := _next_waiting(state, index):
            index, units = waiting
            if _has_choice(history, _CALLS[index], units):
                if index != now:
                    history.write(_CALLS[index])
                return
            index += 1
        _end_turn(history)


def _next_waiting(state: State, first: int) -> tuple[int, list[Unit]] | None:
    """The earliest call from this one on that any units are waiting for, and those units."""
    waiting: dict[int, list[Unit]] = {}
    if first < _FIRST_ACTION:
        for id, unit in state.units.items():
            if unit.to_move and (index := _MOVES[id.side][unit.moves_on]) >= first:
                waiting.setdefault(index, []).append(unit)
    if not waiting:
        for id, unit in state.units.items():
            for seat in unit.to_act:
                if (index := _ACTIONS[id.side][unit.acts_on[seat]]) >= first:
                    waiting.setdefault(index, []).append(unit)
    return (index := min(waiting), waiting[index]) if waiting else None


def _has_choice(history: History, call: e.Called, units: list[Unit]) -> bool:
    moving = call.phase is Phase.MOVEMENT
    # Mostly a unit can take one step or evade. Neighbours are no secret, so that needs no view.
    for unit in units:
        if _can_step(history.state, unit) if moving else not unit.evading:
            return True
    view = history.view(call.side)
    if moving:
        reaches = map(view.reach, MoveCall(call.side, call.count).units(view))
        return any(reach.manoeuvres or reach.dash_ends for reach in reaches)
    return not ActionCall(call.side, call.count).idle(view)


def _can_step(state: State, unit: Unit) -> bool:
    grid, (x, y, size) = state.board.grid, unit.place
    here = grid.bit((x, y))
    around = grid.spread(here) & ~here & state.board.ground(unit.design.frame.type, size).passable
    for other in state.units.values():
        place = other.place
        near = -MAX_SIZE <= place.x - x <= size and -MAX_SIZE <= place.y - y <= size
        if near and other is not unit and other.on_board:
            around &= ~grid.touching(grid.under(place), size)
    return bool(around)


def _end_turn(history: History) -> None:
    state = history.state
    grid, objectives = state.board.grid, state.board.objectives
    posts = grid.of(cell for each in objectives for cell in each.cells)
    on_posts = [unit for unit in state.units.values() if grid.under(unit.place) & posts]
    holders = tuple(holder(objective, on_posts) for objective in objectives)
    held = list(zip(objectives, holders, strict=True))
    points = {side: sum(each.points for each, by in held if by is side) for side in SIDES}
    history.write(e.TurnEnded(state.turn, holders, points))
    renew(history)
    firing.count_holds(history)
    look(history)
    if state.outcome:
        return
    if state.turn < state.last_turn:
        start_turn(history)
    elif winner := state.victory.at_the_end:
        end_battle(history, winner, "time")
    else:
        end_battle(history, ahead(_scores(state)), "score")


def _scores(state: State) -> dict[Side, Sum]:
    def enemies(side: Side) -> list[tuple[Design, int]]:
        units = (it for id, it in state.units.items() if id.side is not side and not it.left)
        return [(it.design, it.durability) for it in units]

    return {
        side: score(enemies(side), state.points[side], state.board.head_start_of(side))
        for side in SIDES
    }


def end_battle(history: History, winner: Side, by: str) -> None:
    history.write(e.BattleEnded(Outcome(winner, by, _scores(history.state))))
