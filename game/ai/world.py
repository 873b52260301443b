"""The whole battle as one side believes it to be, with every unit priced."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from math import fsum
from operator import mul
from random import Random

from game.ai.arms import FAR, Arms
from game.ai.geometry import Geometry, geometry_of
from game.ai.guessing import guess
from game.ai.worth import Valuation, valuer_of
from game.battle.events import Contact, Phase
from game.battle.grid import Cell
from game.battle.house_rules import HouseRules
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.sides import SIDES, Side

LEADER_WORTH = 52.0
"""A leader is worth this beyond its cards, divided by the chance that its side loses anyway."""
CHANCES = {-2: 0.2, -1: 0.35, 0: 0.5, 1: 0.65, 2: 0.8}
"""Of winning on score, at each advantage. A leader's fall throws that chance away."""
HIDDEN_WEIGHT = 0.45
"""How far a hidden unit is trusted to be where it is guessed."""
AROUND_A_CORNER = 0.6
"""How likely a unit that is still to move is to find a line that it lacks now."""


class Combatant:
    """A unit, real or guessed. It is never changed, so what is worked out from it keeps."""

    __slots__ = ("arms", "contact", "cover", "place", "steps", "sure", "unit", "valuation")

    def __init__(
        self, unit: Unit, valuation: Valuation, contact: Contact, geometry: Geometry
    ) -> None:
        self.unit, self.valuation, self.contact, self.place = unit, valuation, contact, unit.place
        self.cover = geometry.cover[unit.place.size][unit.place.cell]
        self.arms: Arms = valuation.arms[unit.moved or unit.to_move]
        self.steps = valuation.mobility if unit.to_move else 0
        """How far it may yet go, and still act."""
        self.sure = HIDDEN_WEIGHT if contact is Contact.HIDDEN else 1.0


@dataclass
class World:
    geometry: Geometry
    rules: HouseRules
    left: int
    """Turns after this one."""
    advantages: dict[Side, int]
    """From -2, far behind, to 2, far ahead."""
    combatants: dict[Side, list[Combatant]]
    acting: bool
    """Whether the movement count is over."""
    scanned: frozenset[UnitId]
    _harms: dict[tuple[Combatant, Combatant], float] = field(default_factory=dict)
    """Shared with the worlds made from this one."""

    def combatant(self, unit: Unit) -> Combatant:
        return next(each for each in self.combatants[unit.id.side] if each.unit.id == unit.id)

    def friends(self, me: Combatant) -> list[Combatant]:
        return [each for each in self.combatants[me.unit.id.side] if each is not me]

    def foes(self, me: Combatant) -> list[Combatant]:
        return self.combatants[me.unit.id.side.enemy]

    def cover(self, me: Combatant) -> int:
        """With its evading."""
        return me.cover + (self.rules.evade_bonus if me.unit.evading else 0)

    def harm(self, attacker: Combatant, target: Combatant) -> float:
        """The harm that one can expect to do to the other in what is left of this turn."""
        if (found := self._harms.get((attacker, target))) is None:
            found = self.harm_to(attacker, target, target.valuation, self.cover(target))
            self._harms[attacker, target] = found
        return found

    def harm_to(
        self, attacker: Combatant, target: Combatant, valuation: Valuation, cover: int
    ) -> float:
        """The same, were the target in another condition or cover."""
        distance = attacker.place.distance(target.place)
        if not attacker.unit.to_act or distance > attacker.arms.range + attacker.steps:
            return 0.0
        harms, distance = valuation.by_distance(attacker.arms, cover), min(distance, FAR)
        if self.geometry.line(attacker.place, target.place):
            return harms.within(attacker.steps)[distance]
        around = AROUND_A_CORNER * harms.within(attacker.steps)[distance] if attacker.steps else 0
        return max(harms.blind[distance], around)

    def other_targets(self, attacker: Combatant, targets: list[Combatant]) -> float:
        """How much these tempt it: the sum of the squares of what it could do to each."""
        harms = [self.harm(attacker, target) for target in targets]
        return fsum(map(mul, harms, harms)) + 0.01

    def sees(self, watcher: Combatant, target: Combatant) -> bool:
        near = watcher.place.distance(target.place) <= watcher.valuation.sight
        return near and self.geometry.line(watcher.place, target.place)

    def moved(self, me: Combatant, to: Cell, dash: bool) -> World:
        unit = me.unit._replace(
            place=me.place.at(to),
            to_move=False,
            moved=to != me.place.cell,
            to_act=frozenset() if dash else me.unit.to_act,
        )
        return self._with(me, Combatant(unit, me.valuation, me.contact, self.geometry))

    def changed(self, me: Combatant, valuation: Valuation) -> World:
        return self._with(me, Combatant(me.unit, valuation, me.contact, self.geometry))

    def _with(self, old: Combatant, new: Combatant) -> World:
        side = old.unit.id.side
        combatants = [new if each is old else each for each in self.combatants[side]]
        return replace(self, combatants=self.combatants | {side: combatants})


def world_of(view: View, random: Random | None = None) -> World:
    """The likeliest, or with `random` one of the many that agree with the view."""
    geometry, left = geometry_of(view.board), view.last_turn - view.turn
    units = [(unit, Contact.IDENTIFIED) for unit in view.units.values() if unit.deployed]
    units += guess(view, geometry, random)
    advantage = _advantage(view, [unit for unit, _ in units if unit.id in view.roster], left)
    advantages = {view.side: advantage, view.side.enemy: -advantage}
    combatants: dict[Side, list[Combatant]] = {side: [] for side in SIDES}
    for unit, contact in units:
        if unit.durability:
            leads = unit.design.leader and unit.id in view.roster
            leader_worth = LEADER_WORTH / (1 - CHANCES[advantages[unit.id.side]]) if leads else 0
            valuer = valuer_of(unit.design, view.board, view.rules)
            valuation = valuer.valuation(unit, view.turn, left, leader_worth)
            combatants[unit.id.side].append(Combatant(unit, valuation, contact, geometry))
    return World(
        geometry, view.rules, left, advantages, combatants, view.phase is Phase.ACTION, view.scanned
    )


def _advantage(view: View, known: list[Unit], left: int) -> int:
    """A lead counts for more as the turns run out."""
    lead: float = view.points[view.side] - view.points[view.side.enemy]
    lead += 0.5 if view.side is Side.DEFENDER else -0.5
    for objective, holder in zip(view.board.objectives, view.holders, strict=False):
        if holder:
            lead += objective.points * min(left + 1, 3) * (1 if holder is view.side else -1)
    for unit in known:
        valuer = valuer_of(unit.design, view.board, view.rules)
        fresh = valuer.valuation(valuer.fresh, 1, left, 0)
        lost = fresh.worth - valuer.valuation(unit, view.turn, left, 0).worth
        lead += -lost if unit.id.side is view.side else lost
    return max(-2, min(2, round(lead / (10 + 2.5 * left))))
