"""The five things that a side can be asked in a battle, besides a roll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.battle import commands as c
from game.battle.cell_shots import cell_shots
from game.battle.deployment import has_room, places_for
from game.battle.grid import CellList, Cells
from game.battle.obstacles import Obstacle
from game.battle.shots import out_of_reach
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.decisions import NOT_NOW, Command, Decision
from game.referee.menu import Menu
from game.referee.words import Phrase

_NOT_CALLED = Phrase("refusal.not_called")


@dataclass(frozen=True)
class ObstacleCall(Decision[View]):
    def candidates(self, view: View) -> Sequence[Command]:
        grid = view.board.grid
        allowed = grid.all
        for cells in view.no_obstacles.values():
            allowed &= ~cells
        found = Menu()
        found.offer(c.Ready())
        for card in view.obstacle_cards:
            if card.cost > view.budget:
                continue
            for shape, turns in {card.cells((0, 0), n): n for n in (3, 2, 1, 0)}.items():
                corners = grid.all
                for x, y in shape:
                    corners &= allowed >> (y * grid.stride + x)
                place = partial(c.PlaceObstacle, card.id, quarter_turns=turns)
                found.offer_each(place, CellList(grid, corners))
        return found

    def refusal(self, command: Command, view: View) -> Phrase | None:
        if not isinstance(command, c.PlaceObstacle):
            return None if isinstance(command, c.Ready) else NOT_NOW
        card = next((card for card in view.obstacle_cards if card.id == command.card), None)
        if card is None:
            return Phrase("refusal.no_card")
        if card.cost > view.budget:
            return Phrase("refusal.budget", cost=card.cost, left=view.budget)
        obstacle = Obstacle(card, card.cells(command.corner, command.quarter_turns))
        if not all(map(view.board.grid.bit, obstacle.cells)):
            return Phrase("refusal.off_board")
        for reason, cells in view.no_obstacles.items():
            if cells & view.board.grid.of(obstacle.cells):
                return Phrase(reason)
        return view.harm(obstacle)


@dataclass(frozen=True)
class DeploymentCall(Decision[View]):
    """Moving a unit that stands already is legal but not listed, so that deploying always ends."""

    def places(self, view: View, unit: Unit) -> Cells:
        return places_for(view.board, self.side, unit.design.frame, self._taken(view, unit))

    def candidates(self, view: View) -> Sequence[Command]:
        found = Menu()
        for number, unit in view.squad.items():
            if not unit.deployed:
                places = CellList(view.board.grid, self.places(view, unit))
                found.offer_each(partial(c.Deploy, number), places)
        return found or [c.Ready()]

    def refusal(self, command: Command, view: View) -> Phrase | None:
        waiting = [unit for unit in view.squad.values() if not unit.deployed]
        if isinstance(command, c.Ready):
            return Phrase("refusal.not_deployed", n=len(waiting)) if waiting else None
        if not isinstance(command, c.Deploy):
            return NOT_NOW
        if (unit := view.squad.get(command.unit)) is None:
            return _NOT_CALLED
        if unit.placed_at_start:
            return Phrase("refusal.placed_at_start")
        board, grid, place = view.board, view.board.grid, unit.place.at(command.to)
        if not grid.inside(board.zones[self.side], place.size) & grid.bit(command.to):
            return Phrase("refusal.outside_zone")
        if grid.under(place) & self._taken(view, unit):
            return Phrase("refusal.occupied")
        if not self.places(view, unit) & grid.bit(command.to):
            return Phrase("refusal.impassable")
        rest = [other.design.frame for other in waiting if other is not unit]
        if not has_room(board, self.side, rest, self._taken(view, unit) | grid.under(place)):
            return Phrase("refusal.no_room_left")
        return None

    @staticmethod
    def _taken(view: View, unit: Unit) -> Cells:
        return sum(view.board.grid.under(each.place) for each in view.friends if each is not unit)


@dataclass(frozen=True)
class MoveCall(Decision[View]):
    count: int

    def units(self, view: View) -> list[Unit]:
        return [unit for unit in view.friends if unit.to_move and unit.moves_on == self.count]

    def candidates(self, view: View) -> Sequence[Command]:
        found, grid = Menu(), view.board.grid
        for unit in self.units(view):
            number, reach = unit.id.number, view.reach(unit)
            found.offer_each(c.Stay, (number,))
            found.offer_each(partial(c.Manoeuvre, number), CellList(grid, reach.manoeuvres))
            found.offer_each(partial(c.Dash, number), reach.dash_ends)
        return found

    def options(self, view: View) -> list[Command]:
        return list(self.candidates(view))

    def refusal(self, command: Command, view: View) -> Phrase | None:
        if not isinstance(command, (c.Manoeuvre, c.Dash, c.Stay)):
            return NOT_NOW
        unit = view.squad.get(command.unit)
        if unit is None or not (unit.on_board and unit.to_move and unit.moves_on == self.count):
            return _NOT_CALLED
        if isinstance(command, c.Stay):
            return None
        reach, to = view.legal_reach(unit), view.board.grid.bit(command.to)
        if not reach.ground.passable & to:
            return Phrase("refusal.impassable")
        if not reach.free & to:
            return Phrase("refusal.occupied")
        if isinstance(command, c.Dash):
            return None if command.to in reach.dash_ends else Phrase("refusal.dash", n=reach.speed)
        via = command.via
        if reach.manoeuvres & to if via is None else reach.allows((*via, command.to)):
            return None
        return Phrase("refusal.manoeuvre", n=reach.mobility)


@dataclass(frozen=True)
class ActionCall(Decision[View]):
    count: int
    _lists_cell_fire = True  # Not a field, so no message has it.

    def without_cell_fire(self) -> "ActionCall":
        """The same call, with no `FireAtCell` among its options."""
        call = replace(self)
        object.__setattr__(call, "_lists_cell_fire", False)
        return call

    def pilots(self, view: View) -> list[tuple[Unit, int]]:
        """Each unit and seat with an action on this count."""
        return [
            (unit, seat)
            for unit in view.friends
            if self.count in unit.acts_on
            for seat in sorted(unit.to_act)
            if self._calls(unit, seat)
        ]

    def _calls(self, unit: Unit, seat: int) -> bool:
        return seat in unit.to_act and unit.acts_on[seat] == self.count

    @staticmethod
    def attacks(view: View, unit: Unit, seat: int) -> Iterator[c.Attack]:
        """Those not aimed. Each may also be aimed at any location of its target."""
        place = unit.place
        targets = [(place.distance(each.place), each) for each in view.enemies]
        for index in unit.weapons if targets else ():
            weapon = unit.design.mounts[index].card.weapon
            assert weapon is not None
            for distance, target in () if index in unit.fired else targets:
                # Most pairs fail on range, which is cheaper to ask than why they fail.
                near = distance <= weapon.max_range
                if near and out_of_reach(view.board, weapon, place, target.place) is None:
                    yield c.Attack(unit.id.number, seat, index, target.id.number)

    def idle(self, view: View) -> bool:
        """Whether nobody called has anything to attack, scan or fire at."""
        return not any(
            view.scannable(unit)
            or any(self.attacks(view, unit, seat))
            or any(each.targets for each in cell_shots(view.board, unit))
            for unit, seat in self.pilots(view)
        )

    def candidates(self, view: View) -> Sequence[Command]:
        found = Menu()
        for unit, seat in self.pilots(view):
            number = unit.id.number
            for attack in self.attacks(view, unit, seat):
                target = view.units[UnitId(self.side.enemy, attack.target)]
                aims = (None, *target.design.frame.sheet.by_id)
                aim = partial(c.Attack, number, seat, attack.weapon, attack.target)
                found.offer_each(aim, aims)
            for shot in cell_shots(view.board, unit):
                fire = partial(c.FireAtCell, number, seat, shot.mount_index)
                found.offer_each(fire, CellList(view.board.grid, shot.targets))
            if blips := view.scannable(unit):
                found.offer_each(partial(c.Scan, number, seat), [blip.cell for blip in blips])
            if not unit.evading:
                found.offer_each(partial(c.Evade, number), (seat,))
            found.offer_each(partial(c.Pass, number), (seat,))
        return found

    def options(self, view: View) -> list[Command]:
        every = self.candidates(view)
        return [it for it in every if self._lists_cell_fire or not isinstance(it, c.FireAtCell)]

    def refusal(self, command: Command, view: View) -> Phrase | None:
        if not isinstance(command, (c.Attack, c.FireAtCell, c.Evade, c.Scan, c.Pass)):
            return NOT_NOW
        unit = view.squad.get(command.unit)
        if unit is None or not (unit.on_board and self._calls(unit, command.seat)):
            return _NOT_CALLED
        match command:
            case c.Evade() if unit.evading:
                return Phrase("refusal.evading")
            case c.Scan(blip=cell) if all(blip.cell != cell for blip in view.scannable(unit)):
                return Phrase("refusal.scan", n=view.numbers(unit).sensor.total)
            case c.Attack():
                return self._attack_refusal(command, unit, view)
            case c.FireAtCell(card=card) if card in unit.fired:
                return Phrase("refusal.fired")
            case c.FireAtCell(card=card, cell=cell):
                shot = {it.mount_index: it for it in cell_shots(view.board, unit)}.get(card)
                return shot.impossible(cell) if shot else Phrase("refusal.not_for_cells")
        return None

    @staticmethod
    def _attack_refusal(attack: c.Attack, unit: Unit, view: View) -> Phrase | None:
        if attack.weapon not in unit.weapons:
            return Phrase("refusal.no_weapon")
        if attack.weapon in unit.fired:
            return Phrase("refusal.fired")
        if all(enemy.id.number != attack.target for enemy in view.enemies):
            return Phrase("refusal.not_identified")
        shot = view.shot(attack)
        if attack.aimed_at not in (None, *shot.target.design.frame.sheet.by_id):
            return Phrase("refusal.no_location")
        return shot.impossible


@dataclass(frozen=True)
class DefenceCall(Decision[View]):
    """Location, guard and sacrifice, asked as one choice."""

    def candidates(self, view: View) -> Sequence[Command]:
        return [result.choice for result in view.hit.results]

    def refusal(self, command: Command, view: View) -> Phrase | None:
        if not isinstance(command, c.Defend):
            return NOT_NOW
        return None if command in view.hit.legal() else Phrase("refusal.defence")
