"""What a profile stakes on a battle, and applying the result."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.battle import events as e
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.units import Unit, UnitId
from game.league.campaign import Experience
from game.league.careers import MOST_COUNT, Fallen, card_of
from game.league.collection import MOST_POINTS, CardRef, OwnedFrame, Profile
from game.league.debrief import Debrief, Fate, Loss, Merit
from game.league.journey import Reward
from game.league.salvage import left_by
from game.referee.decisions import Event
from game.referee.sides import Side
from game.referee.words import Name


@dataclass(frozen=True)
class Stake:
    """Fixed when the battle begins, so that its result needs no cards and no campaign."""

    battles: int
    """How many the profile had fought before."""
    frames: tuple[int, ...]
    """Each unit's index among the profile's frames. Empty for the basic squad."""
    purse: Reward
    enemy: Name
    mission: str | None = None
    mission_name: Name | None = None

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
    # Any after these are a scenario's arrivals.
    numbers = range(1, len(setup.squad(side).designs) + 1)
    units = [battle.state.units[UnitId(side, number)] for number in numbers]
    won, reward, began = outcome.winner is side, stake.purse, battle.state.turn > 0
    gave_up = not won and outcome.ended_by == "concession"
    rates = reward.experience if began and not gave_up else Experience()
    crews = _Crews(stake, won, rates, kills(battle.events))
    for index, unit in zip(stake.frames, units, strict=False):
        # Only an edit of the profile's file could have put another frame there.
        if [own.id for own in profile.frames[index : index + 1]] == [unit.design.frame.id]:
            profile = profile.with_frame(index, _battered(profile.frames[index], unit))
            profile = crews.brought_back(profile, index, unit)
    rematch = stake.mission in profile.beaten
    debrief = Debrief(
        enemy=stake.enemy,
        won=won,
        prize=reward.win if won else 0 if gave_up else reward.loss,
        # An enemy fielded at half durability scores without a shot.
        for_score=max(outcome.scores[side].total, 0) * reward.score_share // 100 if began else 0,
        fates=tuple(_fate(unit, setup, battle) for unit in units),
        on_loan=not stake.frames,
        first_win=won and stake.mission is not None and not rematch,
        mission=stake.mission,
        merits=tuple(crews.merits),
    )
    if debrief.first_win and stake.mission:
        salvage = left_by(side.enemy, battle, reward.salvage) or profile.salvage
        beaten = (*profile.beaten, stake.mission)
        profile = replace(profile, beaten=beaten, rematches=0, salvage=salvage)
    return replace(
        profile,
        points=min(profile.points + debrief.points, MOST_POINTS),
        wins=profile.wins + won,
        losses=profile.losses + (not won),
        rematches=min(profile.rematches + rematch, MOST_COUNT),
        debrief=debrief,
        debrief_read=False,
        receipts=(),
    )


def kills(events: Iterable[Event]) -> Counter[tuple[UnitId, int]]:
    """The enemies that each unit's seat has destroyed. Those of a mine are nobody's."""
    found, firing = Counter[tuple[UnitId, int]](), None
    for event in events:
        if isinstance(event, e.AttackDeclared | e.FiredAtCell):
            firing = event.unit, event.seat
        elif isinstance(event, e.Blasted) and event.mine:
            firing = None
        elif isinstance(event, e.Destroyed) and firing and event.unit.side is not firing[0].side:
            found[firing] += 1
    return found


class _Crews:
    """Writes a battle into the careers of its pilots, and the dead onto the memorial."""

    def __init__(
        self, stake: Stake, won: bool, rates: Experience, kills: Counter[tuple[UnitId, int]]
    ) -> None:
        self._stake, self._won, self._rates, self._kills = stake, won, rates, kills
        self.merits: list[Merit] = []

    def brought_back(self, profile: Profile, index: int, unit: Unit) -> Profile:
        own, stake, rates = profile.frames[index], self._stake, self._rates
        for seat, at in _seats(own, unit).items():
            if (career := profile.career(own.slots[at].card.id)) is None:
                continue
            pilot, kills = unit.design.pilots[seat], self._kills[unit.id, seat]
            gained = rates.battle + rates.win * self._won + rates.kill * kills
            career, art = career.after_battle(self._won, kills, gained), pilot.art or pilot.id
            if seat in unit.dead:
                where = stake.mission_name or stake.enemy
                fallen = Fallen(career, pilot.name, art, where, stake.battles + 1)
                memorial = (*profile.memorial, fallen)[-MOST_COUNT:]
                profile = replace(profile.without_career(career.id), memorial=memorial)
                own = own.with_slot(at, replace(own.slots[at], lost=True))
            else:
                profile = profile.with_career(career)
                self.merits.append(Merit(pilot.name, art, kills, gained, career.id))
        return profile.with_frame(index, own)


def _seats(own: OwnedFrame, unit: Unit) -> dict[int, int]:
    """The slot of each seat. By card, as a battle from before careers knows no pilot's own id."""
    aboard = [at for at, it in enumerate(own.slots) if it.card.kind == "pilot" and not it.lost]
    found: dict[int, int] = {}
    for seat, pilot in enumerate(unit.design.pilots):
        for at in aboard:
            if at not in found.values() and card_of(own.slots[at].card.id) == card_of(pilot.id):
                found.setdefault(seat, at)
    return found


def _battered(own: OwnedFrame, unit: Unit) -> OwnedFrame:
    design = unit.design
    mounts = (design.mounts[index] for index in unit.lost)
    gone = [
        (CardRef("equipment", it.card.id), it.location, it.carrier is not None) for it in mounts
    ]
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
    spent = (each for each in battle.events if isinstance(each, e.Consumed))
    consumed = {index for each in spent if each.unit == unit.id for index in each.cards}
    for index in sorted(unit.lost):
        card = unit.design.mounts[index].card
        yield Loss("consumed" if index in consumed else "destroyed", card.name, card.art or card.id)
