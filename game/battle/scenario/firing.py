"""Which of a scenario's triggers fire, what they do, and which goal is met."""

from collections.abc import Iterator

from game.battle import events as e
from game.battle.deployment import places_near
from game.battle.events import Contact
from game.battle.history import History
from game.battle.scenario.conditions import Facts, Held, Streak, simple_parts
from game.battle.scenario.script import Arrival, Departure, TerrainChange
from game.battle.scenario.victory import Goal
from game.battle.scoring import holder
from game.battle.state import State
from game.battle.units import UnitId


def _facts(state: State) -> Facts:
    units = state.units
    sighted = {id: units[id].design for id in (state.sighted if state.rules.fog else units)}
    return Facts(state.turn, state.board, units, state.flags, state.streaks, sighted)


def goal_met(state: State) -> Goal | None:
    facts = _facts(state)
    return next((goal for goal in state.victory.goals if goal.when.progress(facts).met), None)


def due(state: State) -> Iterator[int]:
    """In order, and again until none is. Each must be fired before the next is asked for."""
    before = None
    while before != state.fired:
        before, facts = state.fired, _facts(state)
        for index, trigger in enumerate(state.triggers):
            if index not in state.fired and trigger.when.progress(facts).met:
                yield index
                facts = _facts(state)


def fire(history: History, index: int) -> None:
    """The contacts must be renewed afterwards."""
    trigger = history.state.triggers[index]
    history.write(e.Fired(index))
    if trigger.say:
        history.write(trigger.say)
    if trigger.terrain:
        _change_terrain(history, trigger.terrain)
    if trigger.leave:
        _leave(history, trigger.leave)
    if trigger.arrive:
        _arrive(history, trigger.arrive)
    if trigger.points:
        history.write(trigger.points)
    if trigger.flag and trigger.flag not in history.state.flags:
        history.write(e.FlagSet(trigger.flag))


def _change_terrain(history: History, change: TerrainChange) -> None:
    state = history.state
    grid, already = state.board.grid, state.board.painted.get(change.to, 0)
    if cells := grid.of(change.area.cells) & ~already & ~state.occupied:
        history.write(e.TerrainChanged(tuple(grid.each(cells)), change.to))


def _leave(history: History, departure: Departure) -> None:
    state, area = history.state, departure.area
    for unit in departure.units.among(state.units):
        if unit.on_board and (area is None or area.touches(unit.place)):
            # To the enemy, a blip that leaves is a contact lost like any other.
            if state.contacts[unit.id] is Contact.BLIP:
                lost = e.ContactChange(unit.id, Contact.BLIP, Contact.HIDDEN)
                marker = e.Marker(unit.id.side.enemy, unit.place, state.turn)
                history.write(e.Renewed(e.ContactUpdate((lost,), (marker,))))
            history.write(e.Left(unit.id))


def _arrive(history: History, arrival: Arrival) -> None:
    """A unit that fits nowhere on the board stays away."""
    state, side = history.state, arrival.side
    wanted = [(design.frame, arrival.area.cells) for design in arrival.designs]
    places = places_near(state.board, wanted, state.occupied)
    for design, place in zip(arrival.designs, places, strict=True):
        if place:
            number = 1 + sum(id.side is side for id in state.units)
            history.write(e.Arrived(UnitId(side, number), design, place.cell))


def count_holds(history: History) -> None:
    """At a turn's end, for every area that a goal or a trigger wants held."""
    state = history.state
    parts = (part for each in state.triggers for part, _ in simple_parts(each.when))
    areas = {part.area.name: part.area for part in parts if isinstance(part, Held)}
    # The goals' come first, so that their order tells nothing of the triggers.
    for name, area in (state.victory.areas_to_hold | areas).items():
        side, was = holder(area, state.units.values()), state.streaks.get(name, Streak())
        if side:
            history.write(e.AreaHeld(name, side, was.turns + 1 if was.side is side else 1))
        elif was.side:
            history.write(e.AreaHeld(name, None, 0))
