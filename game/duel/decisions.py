"""What the referee of a duel asks: each call lists its options, and says what one sets off."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from itertools import permutations

from game.duel import commands as c
from game.duel import events as e
from game.duel.checks import Reading, check
from game.duel.events import Purpose, Stance
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.duel.views import View
from game.referee.decisions import NOT_NOW, Command, Decision, Event, Roll
from game.referee.sides import UnitId
from game.referee.words import Phrase


@dataclass(frozen=True)
class TenSided(Roll):
    """One die for a relic die, and two for a check."""

    number: int = 1

    @staticmethod
    def of(fighter: Fighter, purpose: Purpose) -> TenSided:
        side, number = fighter.id
        dice = 1 if purpose is Purpose.RELIC_DIE else 2
        return TenSided(side, purpose, dice, sides=10, lowest=0, number=number)

    @property
    def relic(self) -> UnitId:
        return UnitId(self.side, self.number)

    def outcome(self, faces: tuple[int, ...]) -> Event:
        if self.purpose == Purpose.RELIC_DIE:
            return e.RelicDieRolled(self.relic, faces[0])
        return e.DiceRolled(self.relic, Purpose(self.purpose), faces)


@dataclass(frozen=True)
class Call(Decision[View]):
    """A choice that one relic has to make."""

    number: int

    @property
    def relic(self) -> UnitId:
        return UnitId(self.side, self.number)

    @abstractmethod
    def offered(self, me: Fighter, state: PublicState) -> list[Command]: ...

    @abstractmethod
    def outcome(self, command: Command, state: PublicState) -> Event:
        """Of a legal command."""

    def why_not(self, command: Command, me: Fighter, state: PublicState) -> Phrase:
        return NOT_NOW

    def candidates(self, view: View) -> list[Command]:
        return self.offered(view.state.fighters[self.relic], view.state)

    def refusal(self, command: Command, view: View) -> Phrase | None:
        # By their text, since 1.0 equals 1 and is no index.
        if command in (legal := self.candidates(view)) and repr(command) in map(repr, legal):
            return None
        return self.why_not(command, view.state.fighters[self.relic], view.state)


@dataclass(frozen=True)
class FormCall(Call):
    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [c.TakeForm(index) for index in range(len(me.relic.sheets))]

    def outcome(self, command: Command, state: PublicState) -> Event:
        assert isinstance(command, c.TakeForm)
        changed = command.sheet != state.fighters[self.relic].form
        return e.FormTaken(self.relic, command.sheet, changed)


@dataclass(frozen=True)
class PickCall(Call):
    purpose: Purpose

    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [c.Pick(each.value) for each in me.readings]

    def why_not(self, command: Command, me: Fighter, state: PublicState) -> Phrase:
        return Phrase("duel.refusal.dice") if isinstance(command, c.Pick) else NOT_NOW

    def outcome(self, command: Command, state: PublicState) -> Event:
        assert isinstance(command, c.Pick)
        return self.read(state.fighters[self.relic].reading(command.value), state)

    def read(self, reading: Reading, state: PublicState) -> Event:
        me = state.fighters[self.relic]
        if self.purpose is Purpose.POSITION:
            return e.PositionPicked(me.id, reading)
        if self.purpose is Purpose.ARMOUR:
            return e.ArmourChecked(me.id, check(me.armour_rating, reading, me.durability))
        assert state.exchange is not None
        aim = state.aim(state.exchange.latest)
        hit = aim.hit_check(reading)
        return e.HitChecked(me.id, hit, aim.hit_total(hit), aim.needed, aim.hits(hit))


@dataclass(frozen=True)
class OrderCall(Call):
    numbers: tuple[int, ...]
    """The allies of one rank, as their units digits place them."""

    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [c.Arrange(each) for each in permutations(self.numbers)]

    def outcome(self, command: Command, state: PublicState) -> Event:
        assert isinstance(command, c.Arrange)
        return e.Arranged(tuple(UnitId(self.side, number) for number in command.numbers))


@dataclass(frozen=True)
class StanceCall(Call):
    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        approaches = (c.Approach(each.id.number) for each in state.enemies(me.id))
        return [c.Pass(), *approaches, c.Withdraw()]

    def why_not(self, command: Command, me: Fighter, state: PublicState) -> Phrase:
        return Phrase("duel.refusal.absent") if isinstance(command, c.Approach) else NOT_NOW

    def outcome(self, command: Command, state: PublicState) -> Event:
        if isinstance(command, c.Approach):
            return e.Declared(self.relic, Stance.APPROACH, UnitId(self.side.enemy, command.target))
        return e.Declared(self.relic, Stance.WITHDRAW if command == c.Withdraw() else Stance.HOLD)


@dataclass(frozen=True)
class RefusalCall(Call):
    approacher: UnitId

    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [c.Refuse(), c.Pass()]

    def outcome(self, command: Command, state: PublicState) -> Event:
        return (e.Refused if command == c.Refuse() else e.Approached)(self.approacher, self.relic)


@dataclass(frozen=True)
class BlockCall(Call):
    """Put to the highest enemy, for its whole side: blocking costs nothing."""

    withdrawer: UnitId

    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [c.Block(), c.Pass()]

    def outcome(self, command: Command, state: PublicState) -> Event:
        if command == c.Block():
            return e.Blocked(self.withdrawer, self.relic)
        return e.Withdrew(self.withdrawer, state.fighters[self.withdrawer].run + 1)


@dataclass(frozen=True)
class LeaveCall(Call):
    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [c.Pass(), c.Leave()]

    def outcome(self, command: Command, state: PublicState) -> Event:
        return e.Left(self.relic) if command == c.Leave() else e.Stayed(self.relic)


@dataclass(frozen=True)
class AttackCall(Call):
    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        attacks = (
            c.Attack(weapon, enemy.id.number)
            for enemy in state.enemies(me.id)
            for weapon in me.ready_for(enemy)
        )
        return [*attacks, c.Pass()]

    def why_not(self, command: Command, me: Fighter, state: PublicState) -> Phrase:
        if not isinstance(command, c.Attack):
            return NOT_NOW
        if command.target not in [each.id.number for each in state.enemies(me.id)]:
            return Phrase("duel.refusal.absent")
        return _why_not_with(me, command.weapon)

    def outcome(self, command: Command, state: PublicState) -> Event:
        if not isinstance(command, c.Attack):
            return e.GoEnded(self.relic, held=True)
        me, target = state.fighters[self.relic], UnitId(self.side.enemy, command.target)
        return e.Fired(me.id, command.weapon, target, offsets=False, rank=me.rank - 1)


@dataclass(frozen=True)
class OffsetCall(Call):
    attacker: UnitId

    def offered(self, me: Fighter, state: PublicState) -> list[Command]:
        return [*map(c.Offset, me.ready_for(state.fighters[self.attacker])), c.Pass()]

    def why_not(self, command: Command, me: Fighter, state: PublicState) -> Phrase:
        return _why_not_with(me, command.weapon) if isinstance(command, c.Offset) else NOT_NOW

    def outcome(self, command: Command, state: PublicState) -> Event:
        if not isinstance(command, c.Offset):
            return e.OffsetDeclined(self.relic)
        me = state.fighters[self.relic]
        return e.Fired(me.id, command.weapon, self.attacker, offsets=True, rank=me.rank - 1)


def _why_not_with(me: Fighter, index: int) -> Phrase:
    if type(index) is not int or not 0 <= index < len(me.weapons):
        return Phrase("duel.refusal.no_weapon")
    name = me.weapons[index].name
    return Phrase("duel.refusal.used" if index in me.used else "duel.refusal.melee", weapon=name)


Step = Call | TenSided | Event
"""What is due next: something to ask, or something that simply happens."""


def checking(fighter: Fighter, purpose: Purpose, state: PublicState) -> Step:
    """The next step of a check. Dice that can be read in only one way are not asked about."""
    if not fighter.dice:
        return TenSided.of(fighter, purpose)
    call = PickCall(*fighter.id, purpose)
    return call if fighter.readings[1:] else call.read(fighter.readings[0], state)
