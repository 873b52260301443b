"""Cheap tricks that a good player must not lose to. Each plays as `rookie` but for its trick.

The simulator takes them as it does any player of one's own, such as `game.ai.tricks:Camper`.
"""

from game.ai.geometry import geometry_of
from game.ai.rookie import Rookie
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.grid import Cells, Footprint
from game.battle.shots import Shot
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command, Decision


class Camper(Rookie):
    """Packs the squad into the corner furthest from the enemy's zone, and fires from there."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        if isinstance(decision, MoveCall):
            return _head_for(decision.units(view)[0], _far_corner(view), view)
        return super().choose(decision, view)


class LeaderHider(Rookie):
    """Fights on without its leader, which keeps as far from every contact as it can."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        if not (isinstance(decision, MoveCall) and (unit := decision.units(view)[0]).design.leader):
            return super().choose(decision, view)
        contacts = [enemy.place for enemy in view.enemies] + list(view.blips)
        if not any(
            unit.place.distance(each) <= view.numbers(unit).sensor.total for each in contacts
        ):
            return _head_for(unit, _far_corner(view), view)
        moves = _moves(unit, view)
        return max(moves, key=lambda move: min(map(moves[move].distance, contacts)))


class LeaderRusher(Rookie):
    """Once it sees the enemy's leader, everything goes for that."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        leader = next((enemy for enemy in view.enemies if enemy.design.leader), None)
        if leader and isinstance(decision, MoveCall):
            unit = decision.units(view)[0]
            if not unit.design.leader:
                return _hunt(unit, leader, view)
        if leader and isinstance(decision, ActionCall):
            attacks = decision.attacks(view, *decision.pilots(view)[0])
            shots = {a: view.shot(a).mean_damage() for a in attacks if a.target == leader.id.number}
            if any(shots.values()):
                return max(shots, key=shots.__getitem__)
        return super().choose(decision, view)


class Evader(Rookie):
    """Sits on the objectives and never fires."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        if isinstance(decision, ActionCall):
            unit, seat = decision.pilots(view)[0]
            return (c.Pass if unit.evading else c.Evade)(unit.id.number, seat)
        if isinstance(decision, MoveCall) and (goals := geometry_of(view.board).objective_cells):
            unit = decision.units(view)[0]
            return _head_for(unit, goals[unit.id.number % len(goals)], view)
        return super().choose(decision, view)


def _moves(unit: Unit, view: View) -> dict[Command, Footprint]:
    """With where each ends. Of equals the first is taken, so those that leave an action lead."""
    number, reach = unit.id.number, view.reach(unit)
    found: dict[Command, Footprint] = {c.Stay(number): unit.place}
    for to in view.board.grid.each(reach.manoeuvres):
        found[c.Manoeuvre(number, to)] = unit.place.at(to)
    return found | {c.Dash(number, to): unit.place.at(to) for to in reach.dashes}


def _head_for(unit: Unit, goal: Cells, view: View) -> Command:
    walk, moves = geometry_of(view.board).walk(unit, goal), _moves(unit, view)
    return min(moves, key=lambda move: walk[moves[move].cell])


def _hunt(unit: Unit, prey: Unit, view: View) -> Command:
    """To the best shot at it, or else nearer."""
    moves = {m: place for m, place in _moves(unit, view).items() if not isinstance(m, c.Dash)}

    def best_shot(move: Command) -> float:
        there, seat = unit._replace(place=moves[move]), unit.conscious[0]
        shots = (Shot(view.board, view.rules, there, seat, each, prey) for each in unit.weapons)
        return max((shot.mean_damage() for shot in shots if not shot.impossible), default=0)

    best = max(moves, key=best_shot)
    return best if best_shot(best) > 1 else _head_for(unit, view.board.grid.under(prey.place), view)


def _far_corner(view: View) -> Cells:
    grid = view.board.grid
    x, y = next(grid.each(view.board.zones[view.side.enemy]))
    corners = [(across, down) for across in (0, grid.width - 1) for down in (0, grid.height - 1)]
    return grid.bit(max(corners, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y)))
