"""What a profile stakes on a battle, and applying the result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.battle.events import Consumed
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.units import Unit
from game.league.collection import MOST_POINTS, CardRef, OwnedFrame, Profile
from game.league.debrief import Debrief, Fate, Loss
from game.league.ladder import Reward
from game.referee.sides import Side
from game.referee.words import Name


@dataclass(frozen=True)
class Stake:
    """Fixed when the battle begins, so that its result needs no cards and no ladder."""

    battles: int
    """How many the profile had fought before."""
    frames: tuple[int, ...]
    """Each unit's index among the profile's frames. Empty for the basic squad."""
    purse: Reward
    enemy: Name
    rung: str | None = None

    def is_open(self, profile: Profile) -> bool:
        """Applying a result counts a battle, which closes the stake: so it is applied once."""
        return profile.battles == self.battles


def apply_result(
    profile: Profile, stake: Stake, side: Side, setup: Setup, battle: Battle
) -> Profile:
    """The profile after a finished battle; as it is, if this result has been applied already."""
    outcome = battle.state.outcome
    if outcome is None or not stake.is_open(profile):
        return profile
    units = [unit for id, unit in battle.state.units.items() if id.side is side]
    for index, unit in zip(stake.frames, units, strict=False):
        # Only an edit of the profile's file could have put another frame there.
        if [own.id for own in profile.frames[index : index + 1]] == [unit.design.frame.id]:
            profile = profile.with_frame(index, _after(profile.frames[index], unit))
    won, reward = outcome.winner is side, stake.purse
    rung = stake.rung if won and stake.rung not in profile.beaten else None
    debrief = Debrief(
        enemy=stake.enemy,
        won=won,
        prize=reward.win if won else 0 if outcome.ended_by == "concession" else reward.loss,
        # An enemy fielded at half durability scores without a shot, but leaves nothing to pick up.
        salvage=outcome.scores[side].total * reward.salvage // 100 if battle.state.turn else 0,
        fates=tuple(_fate(unit, setup, battle) for unit in units),
        on_loan=not stake.frames,
        climbed=rung is not None,
    )
    return replace(
        profile,
        points=min(profile.points + debrief.points, MOST_POINTS),
        beaten=(*profile.beaten, rung) if rung else profile.beaten,
        wins=profile.wins + won,
        losses=profile.losses + (not won),
        debrief=debrief,
        debrief_read=False,
    )


def _after(own: OwnedFrame, unit: Unit) -> OwnedFrame:
    design = unit.design
    gone = [(CardRef("pilot", design.pilots[seat].id), "", False) for seat in unit.dead]
    for mount in (design.mounts[index] for index in unit.lost):
        gone.append(
            (CardRef("equipment", mount.card.id), mount.location, mount.carrier is not None)
        )
    for at, slot in enumerate(own.slots):
        where = slot.hardpoint.location if slot.hardpoint else ""
        if not slot.lost and (found := (slot.card, where, slot.carrier is not None)) in gone:
            gone.remove(found)
            own = own.with_slot(at, replace(slot, lost=True))
    return replace(own, damage=design.frame.durability - unit.durability)


def _fate(unit: Unit, setup: Setup, battle: Battle) -> Fate:
    frame, before = unit.design.frame, setup.durability(*unit.id)
    art, losses = frame.art or frame.id, tuple(_losses(unit, battle))
    return Fate(
        unit.design.name, art, frame.size, frame.durability, before, unit.durability, losses
    )


def _losses(unit: Unit, battle: Battle) -> Iterator[Loss]:
    for pilot in (unit.design.pilots[seat] for seat in sorted(unit.dead)):
        yield Loss("dead", pilot.name, pilot.art or pilot.id)
    spent = (each for each in battle.events if isinstance(each, Consumed) and each.unit == unit.id)
    consumed = {index for each in spent for index in each.cards}
    for index in sorted(unit.lost):
        card = unit.design.mounts[index].card
        yield Loss("consumed" if index in consumed else "destroyed", card.name, card.art or card.id)
