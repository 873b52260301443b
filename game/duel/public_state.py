"""Where a duel stands. All of it is public, and none of it is ever changed in place."""

from __future__ import annotations

from typing import NamedTuple

from game.duel import events as e
from game.duel.checks import Check
from game.duel.events import Outcome, Phase
from game.duel.fighters import Fighter
from game.duel.setup import Setup
from game.duel.shots import Aim
from game.referee.sides import SIDES, Side, UnitId


class Shot(NamedTuple):
    """An attack or an offset, as far as it has gone."""

    fired: e.Fired
    hit: e.HitChecked | None = None
    powered: e.PowerChecked | None = None

    @property
    def power(self) -> int:
        return self.powered.power.total if self.powered else 0


class Exchange(NamedTuple):
    """An attack and all that answers it."""

    attack: Shot
    offset: Shot | None = None
    declined: bool = False
    pierced: bool = False
    armour: Check | None = None
    damage: e.Damaged | None = None

    @property
    def latest(self) -> Shot:
        return self.offset or self.attack

    @property
    def victim(self) -> UnitId:
        return self.attack.fired.relic if self.pierced else self.attack.fired.target

    @property
    def powers(self) -> tuple[int, int]:
        """That which strikes, and that which offsets it. A pierce swaps the two."""
        attack, offset = self.attack.power, self.offset.power if self.offset else 0
        return (offset, attack) if self.pierced else (attack, offset)


class PublicState(NamedTuple):
    setup: Setup
    fighters: dict[UnitId, Fighter]
    """The challenger's first."""
    round: int = 0
    phase: Phase = Phase.TRANSFORMATION
    order: tuple[UnitId, ...] = ()
    """Empty until the positions are shown."""
    exchange: Exchange | None = None
    rolls: int = 0
    outcome: Outcome | None = None

    @staticmethod
    def start(setup: Setup) -> PublicState:
        fighters = (
            Fighter(UnitId(side, number), member.relic, member.pilot)
            for side in SIDES
            for number, member in enumerate(setup.team(side).members, 1)
        )
        return PublicState(setup, {each.id: each for each in fighters})

    def having(self, *fighters: Fighter) -> PublicState:
        return self._replace(fighters=self.fighters | {each.id: each for each in fighters})

    def joined(self, one: UnitId, other: UnitId) -> PublicState:
        """With these two in melee range, and so all that either was in range of."""
        groups = {self.fighters[id].melee for id in (one, other)} - {0}
        number = min(groups, default=max(each.melee for each in self.fighters.values()) + 1)
        near = (f for f in self.fighters.values() if f.id in (one, other) or f.melee in groups)
        return self.having(*(each._replace(melee=number) for each in near))

    @property
    def remaining(self) -> list[Fighter]:
        """Still in the duel, vanished or not."""
        return [each for each in self.fighters.values() if not each.fate]

    @property
    def in_order(self) -> list[Fighter]:
        """Those present this round."""
        return [each for id in self.order if (each := self.fighters[id]).present]

    def enemies(self, of: UnitId) -> list[Fighter]:
        """Those present this round."""
        return [f for f in self.fighters.values() if f.id.side is not of.side and f.present]

    def durability(self, side: Side) -> int:
        return sum(each.durability for each in self.remaining if each.id.side is side)

    def aim(self, shot: Shot) -> Aim:
        fired, fighters = shot.fired, self.fighters
        return Aim.of(fighters[fired.relic], fired.weapon, fighters[fired.target], fired.offsets)
