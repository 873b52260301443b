"""The whole truth of a battle at one moment."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from game.battle import events as e
from game.battle.applying import apply
from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.events import (
    Contact,
    Marker,
    Phase,
)
from game.battle.grid import Cells
from game.battle.house_rules import HouseRules
from game.battle.movement import Reach
from game.battle.obstacles import Obstacle
from game.battle.open_attack import OpenAttack
from game.battle.scenario.conditions import Streak
from game.battle.scenario.script import Trigger
from game.battle.scenario.victory import ORDINARY, Briefing, Victory
from game.battle.scoring import Outcome
from game.battle.setup import Setup
from game.battle.squads import fielded
from game.battle.units import Unit, UnitId
from game.referee.decisions import Event
from game.referee.sides import SIDES, Side

_ROLLS = {e.EvasionRolled, e.HitRolled, e.LocationRolled}


@dataclass(slots=True)
class State:
    """Only `apply` changes it. The two dicts of units are its only parts changed in place."""

    rules: HouseRules
    board: Board
    obstacle_cards: tuple[ObstacleCard, ...]
    frame_types: tuple[str, ...]
    units: dict[UnitId, Unit]
    contacts: dict[UnitId, Contact]
    """What each unit's enemy knows of it."""
    phase: Phase = Phase.OBSTACLES
    called: Side = Side.DEFENDER
    turn: int = 0
    count: int = 0
    obstacles: tuple[Obstacle, ...] = ()
    markers: tuple[Marker, ...] = ()
    scanned: frozenset[UnitId] = frozenset()
    attack: OpenAttack | None = None
    rolls: int = 0
    holders: tuple[Side | None, ...] = ()
    points: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    outcome: Outcome | None = None
    victory: Victory = ORDINARY
    briefing: Briefing | None = None
    triggers: tuple[Trigger, ...] = ()
    fired: frozenset[int] = frozenset()
    flags: frozenset[str] = frozenset()
    streaks: dict[str, Streak] = field(default_factory=dict)
    """By the name of an area."""
    sighted: frozenset[UnitId] = frozenset()
    """The units that have ever been identified in the fog."""

    @staticmethod
    def start(setup: Setup) -> State:
        units = {
            UnitId(side, number): Unit.fresh(UnitId(side, number), design)._replace(
                durability=setup.durability(side, number)
            )
            for side in SIDES
            for number, design in enumerate(fielded(setup.squad(side), setup.rules), 1)
        }
        contacts = dict.fromkeys(units, Contact.HIDDEN if setup.rules.fog else Contact.IDENTIFIED)
        cards, types = setup.obstacle_cards, setup.frame_types
        state = State(setup.rules, setup.board, cards, types, units, contacts)
        if scenario := setup.scenario:
            state.victory, state.briefing = scenario.victory, scenario.briefing
            state.triggers = scenario.triggers
        return state

    def copy(self) -> State:
        return replace(self, units=dict(self.units), contacts=dict(self.contacts))

    def apply(self, event: Event) -> None:
        match event:
            # The commonest event comes first, and captures nothing: that is slow.
            case e.Stepped():
                self.units[event.unit] = self.units[event.unit].at(event.to)
                if event.renewal is not e.NO_CHANGE:
                    self._update_contacts(event.renewal)
            case e.Renewed():
                self._update_contacts(event.renewal)
            case _:
                apply(self, event)
                if (kind := type(event)) in _ROLLS:
                    self.rolls += 1
                elif kind is e.TurnEnded:
                    self.markers = tuple(each for each in self.markers if each.turn == self.turn)
                elif type(event) is e.Fired:
                    self.fired |= {event.trigger}
                elif type(event) is e.Arrived:
                    fog = self.rules.fog
                    self.contacts[event.unit] = Contact.HIDDEN if fog else Contact.IDENTIFIED

    def _update_contacts(self, update: e.ContactUpdate) -> None:
        for change in update.changes:
            self.contacts[change.unit] = change.after
            if change.after is Contact.IDENTIFIED:
                self.sighted |= {change.unit}
        if update.left or update.lifted:
            self.markers = tuple(sorted({*self.markers} - {*update.lifted} | {*update.left}))

    @property
    def last_turn(self) -> int:
        return self.board.last_turn(self.rules)

    @property
    def budget(self) -> int:
        """What is left to spend on obstacles."""
        own = self.board.obstacle_budget
        whole = self.rules.obstacle_budget if own is None else own
        return whole - sum(obstacle.card.cost for obstacle in self.obstacles)

    @property
    def occupied(self) -> Cells:
        return self.board.grid.under_all(it.place for it in self.units.values() if it.on_board)

    def standing(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.id.side is side and unit.on_board]

    def reach(self, unit: Unit) -> Reach:
        """Among all the units that are there, known to its side or not."""
        return Reach.among(self.board, self.rules, unit, self.units.values())
