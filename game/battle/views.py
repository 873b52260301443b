"""The table as one viewer knows it. No type here has a field for what is secret."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.commands import Attack
from game.battle.defence import Hit
from game.battle.events import Contact, Counts, Phase
from game.battle.grid import Cell, Cells, Footprint
from game.battle.house_rules import HouseRules
from game.battle.movement import Reach
from game.battle.numbers import Numbers, numbers
from game.battle.obstacles import Obstacle, forbidden, harm
from game.battle.open_attack import OpenAttack
from game.battle.scenario.conditions import Streak
from game.battle.scenario.victory import ORDINARY, Briefing, Victory
from game.battle.scoring import Outcome, score
from game.battle.shots import Shot
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.caching import lazy
from game.referee.decisions import Event, Unspoken
from game.referee.sides import Side, Viewer
from game.referee.sums import Sum
from game.referee.words import Phrase


@dataclass(frozen=True, slots=True)
class StepSeen(Event):
    """A step with both ends known. A blip has no `unit`."""

    unit: UnitId | None
    start: Footprint
    to: Cell


@dataclass(frozen=True, slots=True)
class ContactSeen(Event):
    """A contact gained, changed or lost; a lost one is given at its last known place."""

    unit: UnitId | None
    place: Footprint
    before: Contact
    after: Contact
    side: Side


@dataclass(frozen=True, slots=True)
class ContactReport(Event):
    identified: tuple[tuple[UnitId, Footprint], ...]
    blips: tuple[Footprint, ...]


@dataclass(frozen=True, slots=True)
class ContactDetails(Unspoken):
    """Ends each change in what a viewer knows of the enemy."""

    sheets: tuple[Unit, ...]
    """Of the units just identified."""
    markers: tuple[tuple[Footprint, int], ...]


@dataclass(frozen=True, slots=True)
class CountsSeen(Unspoken):
    counts: tuple[Counts, ...]


@dataclass(frozen=True, slots=True)
class ActionSpent(Unspoken):
    """An identified enemy's pilot has scanned or passed; which of the two is secret."""

    unit: UnitId
    seat: int


@dataclass
class View:
    """A snapshot: changing it changes nothing in the match."""

    viewer: Viewer
    rules: HouseRules
    board: Board
    obstacle_cards: tuple[ObstacleCard, ...]
    frame_types: tuple[str, ...]
    obstacles: tuple[Obstacle, ...]
    budget: int
    squad_sizes: dict[Side, int]
    """Enemies that arrive count only once they, or later ones, have been identified."""
    turn: int
    last_turn: int
    phase: Phase
    count: int
    called: Side
    units: dict[UnitId, Unit]
    """The viewer's own, the identified and the wrecks."""
    blips: tuple[Footprint, ...]
    blip_sides: dict[Footprint, Side]
    markers: tuple[tuple[Footprint, int], ...]
    """Last known places, each with its turn."""
    scanned: frozenset[UnitId]
    """By the viewer, this turn."""
    attack: OpenAttack | None
    holders: tuple[Side | None, ...]
    points: dict[Side, int]
    """From objectives."""
    outcome: Outcome | None
    roster: dict[UnitId, Design]
    """Every unit that the viewer has ever known."""
    durabilities: dict[UnitId, int]
    """Of those. Every attack is public, so none is out of date."""
    events: tuple[Event, ...]
    """What the referee has said to the viewer."""
    victory: Victory = ORDINARY
    briefing: Briefing | None = None
    """Of a scenario."""
    flags: frozenset[str] = frozenset()
    streaks: dict[str, Streak] = field(default_factory=dict)
    """These two hold only what a goal names."""

    @property
    def side(self) -> Side:
        """Of a view that is a side's."""
        assert isinstance(self.viewer, Side)
        return self.viewer

    @lazy
    def squad(self) -> dict[int, Unit]:
        """The viewer's own units by number, standing or not."""
        return {id.number: unit for id, unit in self.units.items() if id.side is self.viewer}

    @lazy
    def friends(self) -> list[Unit]:
        return [unit for unit in self.squad.values() if unit.on_board]

    @lazy
    def enemies(self) -> list[Unit]:
        """Those identified and standing."""
        return [u for id, u in self.units.items() if id.side is not self.viewer and u.on_board]

    @lazy
    def no_obstacles(self) -> dict[str, Cells]:
        grid = self.board.grid
        goals = (cell for goal in self.victory.goals for it in goal.areas for cell in it.cells)
        return forbidden(self.board, self.obstacles) | {
            "refusal.obstacle_goal": grid.of(goals),
            "refusal.occupied": grid.under_all(unit.place for unit in self.friends),
        }

    @lazy
    def hit(self) -> Hit:
        """While a defence is being chosen."""
        assert self.attack is not None
        target = self.units[self.attack.declared.target]
        return self.attack.hit(self.rules, target, self.turn, self.count)

    @lazy
    def _reaches(self) -> dict[UnitId, Reach]:
        return {}

    @lazy
    def _harms(self) -> dict[tuple[str, tuple[Cell, ...]], Phrase | None]:
        return {}

    def harm(self, obstacle: Obstacle) -> Phrase | None:
        """What an obstacle would cut off. The player asks, and then the referee."""
        key = obstacle.card.terrain, obstacle.cells
        if key not in self._harms:
            squad = [unit.design.frame for unit in self.squad.values()]
            self._harms[key] = harm(self.board, obstacle, self.frame_types, squad)
        return self._harms[key]

    def score(self, side: Side) -> Sum:
        """So far. It lacks only a unit that came crippled from a league and has not been seen."""
        if self.outcome:
            return self.outcome.scores[side]
        gone = {id for id, unit in self.units.items() if unit.left}
        enemies = (id for id in self.roster if id.side is not side and id not in gone)
        known = ((self.roster[id], self.durabilities[id]) for id in enemies)
        return score(known, self.points[side], self.board.head_start_of(side))

    def numbers(self, unit: Unit) -> Numbers:
        return numbers(unit, self.rules)

    def reach(self, unit: Unit) -> Reach:
        """Of any unit in `units`, as far as the viewer can tell."""
        if (found := self._reaches.get(unit.id)) is None:
            blips: tuple[list[Footprint], list[Footprint]] = [], []
            for place, side in self.blip_sides.items():
                blips[side is not unit.id.side].append(place)
            found = Reach.among(self.board, self.rules, unit, self.units.values(), *blips)
            self._reaches[unit.id] = found
        return found

    def legal_reach(self, unit: Unit) -> Reach:
        """Of the viewer's own. With contacts aloud no friend bars a move, since it may be hidden.

        One that stands at the end stops the move short instead.
        """
        if not self.rules.contacts_aloud:
            return self.reach(unit)
        return Reach.among(self.board, self.rules, unit, self.enemies, (), self.blips)

    def shot(self, attack: Attack) -> Shot:
        attacker, target = self.squad[attack.unit], UnitId(self.side.enemy, attack.target)
        seat, weapon, aim = attack.seat, attack.weapon, attack.aimed_at
        return Shot(self.board, self.rules, attacker, seat, weapon, self.units[target], aim)

    def scannable(self, unit: Unit) -> list[Footprint]:
        """The blips within a unit's own sensor. Their stealth is secret, so it does not count."""
        sensor = numbers(unit, self.rules).sensor.total
        return [blip for blip in self.blips if unit.place.distance(blip) <= sensor]
