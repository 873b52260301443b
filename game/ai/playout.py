"""The rest of an action count, played out many times with make-believe dice.

Each shot adds its expected harm, and the dice decide only what later shots find: a shield spent,
a pilot out, a unit gone. That keeps what depends on luck, with far less noise than scoring it.
"""

from math import fsum
from random import Random
from typing import NamedTuple

from game.ai.arms import Gun
from game.ai.lazy_dict import LazyDict
from game.ai.valuation import Valuation
from game.ai.world import Combatant, World
from game.ai.worth import of_holding
from game.battle import commands as c
from game.battle.events import Contact
from game.battle.units import UnitId
from game.referee.dice import TWO_D6
from game.referee.sides import SIDES, Side

EVADED = 0.5
"""The share of the fire still to come at a unit that evading is thought to save."""
_TOTALS = [total for total, ways in TWO_D6.items() for _ in range(ways)]


class SampledDice:
    """The same dice for every option compared, spread evenly from bad to good for each pilot."""

    def __init__(self, seed: int, samples: int) -> None:
        self.seed, self.samples = seed, samples
        self.rolls: LazyDict[tuple[UnitId, int], list[tuple[int, int]]] = LazyDict(self._draw)
        """To hit and for the location, in each sample."""

    def _draw(self, pilot: tuple[UnitId, int]) -> list[tuple[int, int]]:
        (side, number), seat = pilot
        random = Random(f"{self.seed}/{side}/{number}/{seat}")
        to_hit, locations = (
            [
                _TOTALS[int(36 * (part + random.random()) / self.samples) % 36]
                for part in random.sample(range(self.samples), self.samples)
            ]
            for _ in range(2)
        )
        return list(zip(to_hit, locations, strict=True))


class _Action(NamedTuple):
    """One pilot's action, with all of it that no roll can change."""

    who: int
    seat: int
    sign: int
    targets: list[tuple[int, int, Gun, int, float]]
    """Each with the mount, its gun, the distance, and the round's cost less its splash."""
    rolls: list[tuple[int, int]]


class Playout:
    def __init__(self, world: World, side: Side, dice: SampledDice) -> None:
        self.world, self.side, self.dice = world, side, dice
        self.combatants = combatants = [each for whose in SIDES for each in world.combatants[whose]]
        self.known = [self._known(each) for each in combatants]
        pilots = sorted(
            (-me.unit.acts_on[seat], me.unit.id.side, me.valuation.fire, who, seat)
            for who, me in enumerate(combatants)
            for seat in me.unit.to_act
        )
        self.actions = [self._action(who, seat) for *_, who, seat in pilots]
        self.evading, self.best_scan = self._prospects()
        grid = world.geometry.grid
        self.objectives = [
            (
                of_holding(objective),
                [i for i, p in enumerate(combatants) if grid.under(p.place) & cells],
            )
            for objective, cells in zip(
                world.geometry.board.objectives, world.geometry.objective_cells, strict=True
            )
            if world.score_counts
        ]

    def _known(self, me: Combatant) -> bool:
        world, unit = self.world, me.unit
        if not world.rules.fog or unit.exposed or unit.id in world.scanned:
            return True
        if world.acting and unit.id.side is not self.side:
            return me.contact is Contact.IDENTIFIED
        return any(world.sees(foe, me) for foe in world.foes(me))

    def _action(self, who: int, seat: int) -> _Action:
        me, lines = self.combatants[who], self.world.geometry.lines
        unit, valuation = me.unit, me.valuation
        weapons = valuation.valuer.weapons
        guns = [
            (mount, weapons.gun(valuation.unit, seat, mount), valuation.condition.ammunition(mount))
            for mount in valuation.unit.weapons
            if mount not in unit.fired
        ]
        targets = []
        for index, foe in enumerate(self.combatants):
            if foe.unit.id.side is not unit.id.side:
                distance = me.place.distance(foe.place)
                for mount, gun, cost in guns:
                    if distance in gun.at and (gun.indirect or lines[me.place, foe.place]):
                        splash = self.world.splash(me, foe, gun.at[distance][0])
                        targets.append((index, mount, gun, distance, cost - splash))
        sign = 1 if unit.id.side is self.side else -1
        return _Action(who, seat, sign, targets, self.dice.rolls[unit.id, seat])

    def _prospects(self) -> tuple[list[float], list[tuple[float, int]]]:
        """For each action, from those after it: what evading saves, and the best scan."""
        incoming, unseen = [0.0] * len(self.combatants), [0.0] * len(self.combatants)
        evading, best_scan = [], []
        for action in reversed(self.actions):
            me = self.combatants[action.who]
            evading.append(EVADED * incoming[action.who])
            scans = (
                (unseen[i], i)
                for i, foe in enumerate(self.combatants)
                if unseen[i]
                and foe.unit.id.side is not me.unit.id.side
                and me.place.distance(foe.place) <= me.valuation.sensor
            )
            best_scan.append(max(scans, default=(0.0, 0)))
            harms: dict[int, float] = {}
            for index, _, gun, distance, _ in action.targets:
                foe = self.combatants[index]
                harm = foe.valuation.shot(gun, distance, self.world.cover(foe))[0]
                harms[index] = max(harm, harms.get(index, 0))
            anyway = max((harm for i, harm in harms.items() if self.known[i]), default=0)
            total = fsum([harm * harm for harm in harms.values()]) + 0.01
            for index, harm in harms.items():
                incoming[index] += harm * harm * harm / total
                if not self.known[index] and harm > anyway:
                    unseen[index] += 0.8 * (harm - anyway)
        return evading[::-1], best_scan[::-1]

    def worth(self, first: c.Attack | c.Scan | c.Evade | c.Pass | None = None) -> float:
        """To the side: harm done, less harm taken, and objectives. `first` is done before all."""
        samples = (_Sample(self, sample).run(first) for sample in range(self.dice.samples))
        return fsum(samples) / self.dice.samples


class _Sample:
    """The action count, played out once."""

    def __init__(self, playout: Playout, sample: int) -> None:
        self.playout, self.sample = playout, sample
        self.valuations: list[Valuation] = [each.valuation for each in playout.combatants]
        self.covers = [playout.world.cover(each) for each in playout.combatants]
        self.known = list(playout.known)
        self.fired: set[tuple[int, int]] = set()
        self.worth, self.over = 0.0, False

    def run(self, first: c.Attack | c.Scan | c.Evade | c.Pass | None) -> float:
        playout = self.playout
        done = self._carry_out(first) if first else None
        for action, evading, best_scan in zip(
            playout.actions, playout.evading, playout.best_scan, strict=True
        ):
            if self.over:
                return self.worth
            own = self.valuations[action.who].unit
            if action is not done and own.durability and not own.out_until[action.seat]:
                self._act(action, evading, best_scan)
        for holding, on_it in playout.objectives:
            sides = {playout.combatants[i].unit.id.side for i in on_it if self.valuations[i].awake}
            if len(sides) == 1:
                self.worth += holding * (1 if playout.side in sides else -1)
        return self.worth

    def _carry_out(self, command: c.Attack | c.Scan | c.Evade | c.Pass) -> _Action:
        playout, combatants = self.playout, self.playout.combatants
        pilot = UnitId(playout.side, command.unit), command.seat
        action = next(a for a in playout.actions if (combatants[a.who].unit.id, a.seat) == pilot)
        match command:
            case c.Attack():
                for target in action.targets:
                    chosen = combatants[target[0]].unit.id.number, target[1]
                    if chosen == (command.target, command.weapon):
                        self._fire(action, *target)
            case c.Scan():
                for index, each in enumerate(combatants):
                    self.known[index] |= each.place.cell == command.blip
            case c.Evade():
                self._evade(action.who)
        return action

    def _evade(self, who: int) -> None:
        self.covers[who] = self.playout.combatants[who].cover + self.playout.world.rules.evade_bonus

    def _act(self, action: _Action, evading: float, best_scan: tuple[float, int]) -> None:
        valuations, known, lost = self.valuations, self.known, self.valuations[action.who].unit.lost
        scan = 0 if known[best_scan[1]] else best_scan[0]
        if self.covers[action.who] > self.playout.combatants[action.who].cover:
            evading = 0
        most, best = max(evading, scan), None
        for target in action.targets:
            index, mount, gun, distance, cost = target
            if known[index] and valuations[index].worth and mount not in lost:
                harm = valuations[index].shot(gun, distance, self.covers[index])[0] - cost
                if harm > most and (action.who, mount) not in self.fired:
                    most, best = harm, target
        if best:
            self._fire(action, *best)
        elif scan > evading:
            known[best_scan[1]] = True
        else:
            self._evade(action.who)

    def _fire(
        self, action: _Action, index: int, mount: int, gun: Gun, distance: int, cost: float
    ) -> None:
        target, cover = self.valuations[index], self.covers[index]
        harm, firing = target.shot(gun, distance, cover)
        self.worth += action.sign * (harm - cost)
        self.known[action.who] = True
        self.fired.add((action.who, mount))
        to_hit, location = action.rolls[self.sample]
        if (margin := target.edge(firing, cover) + to_hit) > 0:
            after = self.valuations[index] = target.hit(firing, margin, location)
            self.over = target.decisive and not after.worth
