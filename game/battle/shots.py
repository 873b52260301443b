"""One attack before the dice: its sums and its odds. Rules, previews and players all read this."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from game.battle.board import Board
from game.battle.cards import Exchange, Traits, Weapon
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.sight import line_of_sight
from game.battle.squads import Mount
from game.battle.traits import attack_traits
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.dice import TWO_D6
from game.referee.sums import Sum
from game.referee.words import Phrase

_OPPOSED = {
    swing: sum(ways * TWO_D6.get(own + 7 - swing, 0) for own, ways in TWO_D6.items())
    for swing in range(-3, 18)
}
"""How many of 1296 rolls give each 2D6 less the target's 2D6 - 7."""


def attack_value(unit: Unit, seat: int, mount: int, exchange: Exchange) -> Sum:
    """What the attacker adds to 2D6. The hardpoint's tracking caps the weapon's accuracy."""
    design = unit.design
    weapon = design.mounts[mount].card.weapon
    assert weapon is not None
    return Sum(
        accuracy=weapon.accuracy,
        tracking=min(0, design.mounts[mount].hardpoint.tracking - weapon.accuracy),
        skill=design.pilots[seat].skills.get(design.frame.type, 0),
        abilities=_ability(unit, seat, "attack", exchange),
        distance=-exchange.distance,
    )


def attack_power(unit: Unit, seat: int, weapon: Weapon, exchange: Exchange) -> Sum:
    """The weapon's damage."""
    return Sum(weapon=weapon.damage, abilities=_ability(unit, seat, "damage", exchange)).at_least(0)


def _ability(unit: Unit, seat: int, number: str, exchange: Exchange) -> int:
    """Only the firing pilot's abilities modify an attack."""
    return unit.design.pilots[seat].modifier(number, unit.situation(exchange))


def margin(value: int, roll: int, evasion: int) -> int:
    """It hits if this is 1 or more."""
    return value + roll - evasion


def damage(margin: int, power: int) -> int:
    return max(0, margin) * power // 10


def shock(margin: int, traits: Traits) -> int:
    """A hit stuns each pilot whose endurance is below this."""
    return margin + traits["stun"] if margin >= 1 and "stun" in traits else 0


def aimed(value: Sum, precision: int) -> Sum:
    """Aiming halves an attack value. Precision gives back some of what that took, or all."""
    halved = value.halved("aimed")
    return halved.plus(precision=min(precision, value.total - halved.total))


def out_of_reach(board: Board, weapon: Weapon, start: Footprint, end: Footprint) -> Phrase | None:
    distance = start.distance(end)
    if distance > weapon.max_range:
        return Phrase("refusal.too_far", distance=distance, range=weapon.max_range)
    if distance < weapon.min_range:
        return Phrase("refusal.too_near", distance=distance, range=weapon.min_range)
    if weapon.indirect or line_of_sight(board, start, end):
        return None
    return Phrase("refusal.no_line")


@dataclass(frozen=True)
class Shot:
    board: Board
    rules: HouseRules
    attacker: Unit
    seat: int
    mount_index: int
    target: Unit
    aimed_at: str | None = None

    @property
    def mount(self) -> Mount:
        return self.attacker.design.mounts[self.mount_index]

    @property
    def weapon(self) -> Weapon:
        assert self.mount.card.weapon is not None
        return self.mount.card.weapon

    @property
    def distance(self) -> int:
        return self.attacker.place.distance(self.target.place)

    @property
    def exchange(self) -> Exchange:
        return Exchange(self.weapon.melee, self.distance, bool(self.aimed_at))

    @lazy
    def traits(self) -> Traits:
        return attack_traits(self.attacker, self.seat, self.mount_index, self.exchange)

    @property
    def impossible(self) -> Phrase | None:
        return out_of_reach(self.board, self.weapon, self.attacker.place, self.target.place)

    @lazy
    def value(self) -> Sum:
        value = attack_value(self.attacker, self.seat, self.mount_index, self.exchange)
        return aimed(value, self.traits.get("precision", 0)) if self.aimed_at else value

    @lazy
    def evasion(self) -> Sum:
        return numbers(self.target, self.rules, self.exchange).evasion.plus(
            cover=self.board.cover(self.target.place),
            evade=self.rules.evade_bonus if self.target.evading else 0,
        )

    @lazy
    def power(self) -> Sum:
        return attack_power(self.attacker, self.seat, self.weapon, self.exchange)

    @property
    def rolls(self) -> dict[int, int]:
        """In how many ways the dice give each total, an opposed roll taken off."""
        return _OPPOSED if self.rules.opposed_roll else TWO_D6

    @property
    def needs(self) -> int:
        """The least total that hits."""
        return 1 - margin(self.value.total, 0, self.evasion.total)

    def damage_on(self, roll: int) -> int | None:
        """None is a miss."""
        by = margin(self.value.total, roll, self.evasion.total)
        return damage(by, self.power.total) if by >= 1 else None

    @lazy
    def ways(self) -> Counter[int]:
        """In how many ways the dice hit for each damage."""
        found: Counter[int] = Counter()
        for roll, ways in self.rolls.items():
            if (amount := self.damage_on(roll)) is not None:
                found[amount] += ways
        return found

    def chance(self, least_damage: int = 0) -> Fraction:
        """To hit, for at least so much."""
        hits = sum(ways for amount, ways in self.ways.items() if amount >= least_damage)
        return Fraction(hits, sum(self.rolls.values()))

    def mean_damage(self, less: int = 0) -> float:
        total = sum(max(0, amount - less) * ways for amount, ways in self.ways.items())
        return total / sum(self.rolls.values())
