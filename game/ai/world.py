"""The whole battle as one side believes it to be, with every unit priced."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import fsum
from operator import mul
from random import Random

from game.ai.arms import FAR, Firing
from game.ai.geometry import Geometry, geometry_of
from game.ai.guessing import guess
from game.ai.styles import VETERAN, Style
from game.ai.subgoals import Subgoals, subgoals_of
from game.ai.valuation import Valuation, valuer_of
from game.ai.worth import of_leading
from game.battle.blasts import splash
from game.battle.contacts import jammed_sight
from game.battle.events import Contact, Phase
from game.battle.grid import Cell
from game.battle.house_rules import HouseRules
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.caching import lazy
from game.referee.sides import SIDES, Side

HIDDEN_WEIGHT = 0.45
"""How far a hidden unit is trusted to be where it is guessed."""
FRIENDLY_FIRE = 1.2
"""The weight of a splash on a friend, against 1 for one on a foe."""
AROUND_A_CORNER = 0.6
"""How likely a unit that is still to move is to find a line that it lacks now."""


class Combatant:
    """A unit, real or guessed. It is never changed, so what is worked out from it keeps."""

    def __init__(
        self, unit: Unit, valuation: Valuation, contact: Contact, geometry: Geometry
    ) -> None:
        self.unit, self.valuation, self.contact, self.place = unit, valuation, contact, unit.place
        self.geometry, self.cells = geometry, geometry.grid.under(unit.place)
        self.cover = geometry.cover[unit.place.size][unit.place.cell]
        self.arms = valuation.arms
        self.steps = valuation.mobility if unit.to_move else 0
        """How far it may yet go, and still act."""
        self.sure = HIDDEN_WEIGHT if contact is Contact.HIDDEN else 1.0
        self.reach = self.arms.range + self.steps if unit.to_act else -1
        """How far it can yet strike this turn."""

    @property
    def pace(self) -> float:
        """Dashes are quicker, but go only in straight lines."""
        return (self.valuation.mobility + max(self.valuation.speed, self.valuation.mobility)) / 2

    @lazy
    def to_objectives(self) -> list[float]:
        """The turns after this one that it takes to walk to each."""
        geometry, unit, cell, pace = self.geometry, self.unit, self.place.cell, self.pace
        costs = [geometry.walk(unit, each)[cell] for each in geometry.objective_cells]
        return [max(cost / pace - unit.to_move, 0) for cost in costs]


@dataclass
class World:
    geometry: Geometry
    rules: HouseRules
    left: int
    """Turns after this one."""
    advantages: dict[Side, int]
    """From -2, far behind, to 2, far ahead."""
    styles: dict[Side, Style]
    combatants: dict[Side, list[Combatant]]
    acting: bool
    """Whether the movement count is over."""
    scanned: frozenset[UnitId]
    _harms: dict[tuple[Combatant, Combatant], float]
    """Shared by the worlds of a turn."""
    subgoals: Subgoals | None
    """None in an ordinary battle."""

    @property
    def score_counts(self) -> bool:
        return not (self.subgoals and self.subgoals.favoured)

    def combatant(self, unit: Unit) -> Combatant:
        id = unit.id
        return next(each for each in self.combatants[id.side] if each.unit.id == id)

    def friends(self, me: Combatant) -> list[Combatant]:
        return [each for each in self.combatants[me.unit.id.side] if each is not me]

    def foes(self, me: Combatant) -> list[Combatant]:
        return self.combatants[me.unit.id.side.enemy]

    def cover(self, me: Combatant) -> int:
        """With its evading."""
        return me.cover + (self.rules.evade_bonus if me.unit.evading else 0)

    def harm(self, attacker: Combatant, target: Combatant) -> float:
        """The harm that one can expect to do to the other in what is left of this turn."""
        if attacker.reach < 0:
            return 0.0
        if (found := self._harms.get((attacker, target))) is None:
            found = self.harm_to(attacker, target, target.valuation, self.cover(target))
            self._harms[attacker, target] = found
        return found

    def harm_to(
        self, attacker: Combatant, target: Combatant, valuation: Valuation, cover: int
    ) -> float:
        """The same, were the target in another condition or cover."""
        distance = attacker.place.distance(target.place)
        if distance > attacker.reach:
            return 0.0
        line = self.geometry.lines[attacker.place, target.place]
        if not attacker.steps:
            return valuation.harm_at(attacker.arms, distance, cover, line)
        harms, distance = valuation.by_distance(attacker.arms, cover), min(distance, FAR)
        harm = harms.within(attacker.steps)[distance]
        return harm if line else max(harms.blind[distance], AROUND_A_CORNER * harm)

    def other_targets(self, attacker: Combatant, targets: list[Combatant]) -> float:
        """How much these tempt it: the sum of the squares of what it could do to each."""
        distance, reach = attacker.place.distance, attacker.reach
        harms = [self.harm(attacker, each) for each in targets if distance(each.place) <= reach]
        return fsum(map(mul, harms, harms)) + 0.01

    def splash(self, attacker: Combatant, target: Combatant, firing: Firing) -> float:
        """What a shot's splash can be expected to gain the attacker's side."""
        if not (strength := firing.impact.splash):
            return 0.0
        distance, radius = target.place.distance, self.rules.splash_radius
        near = (
            it for side in SIDES for it in self.combatants[side] if distance(it.place) <= radius
        )
        around = {each.unit.id: each for each in near}
        units, harms = (each.unit for each in around.values()), []
        for blast in splash(self.geometry.board, self.rules, strength, target.unit, units):
            struck = around[blast.unit.id]
            weight = -FRIENDLY_FIRE if blast.unit.id.side is attacker.unit.id.side else struck.sure
            harms.append(weight * struck.valuation.cost_of(blast.penetration.total))
        edge = target.valuation.edge(firing, self.cover(target))
        return fsum(harms) * target.valuation.valuer.rolls.chance(edge) if harms else 0.0

    def sees(self, watcher: Combatant, target: Combatant) -> bool:
        """Well enough to identify it."""
        distance, sight = watcher.place.distance(target.place), watcher.valuation.sight
        near = distance <= sight and distance <= jammed_sight(sight, target.valuation.jamming)
        return near and self.geometry.lines[watcher.place, target.place]

    def moved(self, me: Combatant, to: Cell, dash: bool) -> World:
        moved, to_act = to != me.place.cell, frozenset() if dash else me.unit.to_act
        changes = {"place": me.place.at(to), "to_move": False, "moved": moved, "to_act": to_act}
        unit, valuation = me.unit.changed(changes), me.valuation.if_moved(moved)
        return self._with(me, Combatant(unit, valuation, me.contact, self.geometry))

    def without_hidden(self) -> World:
        detected = {
            side: [each for each in self.combatants[side] if each.sure == 1] for side in SIDES
        }
        return replace(self, combatants=detected)

    def changed(self, me: Combatant, valuation: Valuation) -> World:
        return self._with(me, Combatant(me.unit, valuation, me.contact, self.geometry))

    def _with(self, old: Combatant, new: Combatant) -> World:
        side = old.unit.id.side
        combatants = [new if each is old else each for each in self.combatants[side]]
        return replace(self, combatants=self.combatants | {side: combatants})


class _Turn:
    """What the decisions of one turn have in common: from one to the next, few units change."""

    def __init__(self, view: View, geometry: Geometry) -> None:
        self.geometry, self.rules, self.turn = geometry, view.rules, view.turn
        self.left = view.last_turn - view.turn
        self.harms: dict[tuple[Combatant, Combatant], float] = {}
        self._combatants: dict[object, Combatant] = {}
        self._same: dict[object, Combatant] = {}
        """The same by the very unit, which is quicker to ask."""

    def fits(self, view: View, geometry: Geometry) -> bool:
        same = self.geometry is geometry and self.rules is view.rules and self.turn == view.turn
        return same and self.left == view.last_turn - view.turn

    def combatant(self, unit: Unit, contact: Contact, leading: float = 0) -> Combatant:
        if (found := self._same.get((id(unit), contact, leading))) is None:
            # A design has no hash. What is kept holds the unit, so that no id is reused.
            key = unit.id, id(unit.design), unit[2:], contact, leading
            if (found := self._combatants.get(key)) is None:
                valuer = valuer_of(unit.design, self.geometry.board, self.rules)
                valuation = valuer.valuation(unit, self.turn, self.left, leading)
                found = self._combatants[key] = Combatant(unit, valuation, contact, self.geometry)
                self._same[id(unit), contact, leading] = found
        return found


_latest: list[_Turn] = []


def world_of(view: View, random: Random | None = None, style: Style = VETERAN) -> World:
    """The likeliest, or with `random` one of the many that agree with the view.

    `style` is the viewer's. The other side is taken to play as `veteran` does.
    """
    geometry, roster = geometry_of(view.board), view.roster
    if not (_latest and _latest[0].fits(view, geometry)):
        _latest[:] = [_Turn(view, geometry)]
    turn = _latest[0]
    combatant, seen = turn.combatant, Contact.IDENTIFIED
    everybody = [combatant(unit, seen) for unit in view.units.values() if unit.deployed]
    everybody += [combatant(unit, contact) for unit, contact in guess(view, geometry, random)]
    if (subgoals := subgoals_of(view)) and subgoals.favoured:
        advantages = {side: subgoals.advantage(side) for side in SIDES}
    else:
        advantage = _advantage(view, [each for each in everybody if each.unit.id in roster])
        advantages = {view.side: advantage, view.side.enemy: -advantage}
    combatants: dict[Side, list[Combatant]] = {side: [] for side in SIDES}
    for each in everybody:
        unit, side = each.unit, each.unit.id.side
        leads = unit.design.leader and unit.id in roster
        share = subgoals.share_lost_with(unit) if subgoals else leads
        if share and unit.durability:
            advantage = advantages[side] + style.confidence * (1 if side is view.side else -1)
            combatants[side].append(combatant(unit, each.contact, share * of_leading(advantage)))
        elif unit.durability:
            combatants[side].append(each)
    acting = view.phase is Phase.ACTION
    return World(
        geometry,
        view.rules,
        turn.left,
        advantages,
        {view.side: style, view.side.enemy: VETERAN},
        combatants,
        acting,
        view.scanned,
        turn.harms,
        subgoals,
    )


def _advantage(view: View, known: list[Combatant]) -> int:
    """A lead counts for more as the turns run out."""
    side, left = view.side, view.last_turn - view.turn
    lead: float = view.points[side] - view.points[side.enemy]
    lead += view.board.head_start_of(side) - view.board.head_start_of(side.enemy)
    lead += 0.5 if side is Side.DEFENDER else -0.5
    for objective, holder in zip(view.board.objectives, view.holders, strict=False):
        if holder:
            lead += objective.points * min(left + 1, 3) * (1 if holder is side else -1)
    for each in known:
        lead += -each.valuation.wear if each.unit.id.side is side else each.valuation.wear
    return max(-2, min(2, round(lead / (10 + 2.5 * left))))
