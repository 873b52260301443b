"""An attack under way."""

from typing import NamedTuple

from game.battle.cards import Exchange
from game.battle.defence import Hit
from game.battle.events import AttackDeclared, EvasionRolled, HitRolled, LocationRolled
from game.battle.house_rules import HouseRules
from game.battle.shots import shock
from game.battle.units import Unit


class OpenAttack(NamedTuple):
    """With the rolls made so far. All of it is public."""

    declared: AttackDeclared
    evasion_roll: EvasionRolled | None = None
    hit_roll: HitRolled | None = None
    location_roll: LocationRolled | None = None

    @property
    def locations(self) -> tuple[str, ...]:
        """Where it may strike; empty until that is known."""
        if self.declared.aimed_at:
            return (self.declared.aimed_at,)
        return self.location_roll.locations if self.location_roll else ()

    def hit(self, rules: HouseRules, target: Unit, turn: int, count: int) -> Hit:
        assert self.hit_roll is not None
        declared, roll = self.declared, self.hit_roll
        exchange = Exchange(declared.melee, declared.distance, bool(declared.aimed_at))
        traits = declared.traits.get("piercing", 0), shock(roll.margin, declared.traits)
        return Hit(rules, target, exchange, roll.damage, self.locations, turn, count, *traits)
