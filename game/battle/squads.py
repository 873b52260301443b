"""Units as they are built from cards, and the limits on a squad."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.battle.cards import NO_WORDS, Equipment, Fitting, Frame, Hardpoint, Pilot
from game.battle.house_rules import HouseRules
from game.referee.words import Name, Phrase


@dataclass(frozen=True)
class Mount:
    """A card on a hardpoint. A unit's cards are known by their index among its mounts."""

    card: Equipment
    hardpoint: Hardpoint
    carrier: int | None = None
    """The mount whose card offers this hardpoint."""

    @property
    def location(self) -> str:
        return self.hardpoint.location


@dataclass(frozen=True)
class Design:
    """A unit as it leaves the hangar."""

    frame: Frame
    pilots: tuple[Pilot, ...]
    mounts: tuple[Mount, ...] = ()
    leader: bool = False
    nickname: Name | None = None

    @property
    def name(self) -> Name:
        return self.nickname or self.frame.name

    @cached_property
    def cost(self) -> int:
        cards = sum(mount.card.cost for mount in self.mounts)
        return self.frame.cost + cards + sum(pilot.cost for pilot in self.pilots)

    @cached_property
    def weapons(self) -> tuple[int, ...]:
        return tuple(index for index, mount in enumerate(self.mounts) if mount.card.weapon)

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Numbers already worked out for this design, by the unit's condition."""
        return {}

    def with_carried(self, mount: int) -> tuple[int, ...]:
        """When a card goes, all that it carries goes too."""
        return (mount, *(i for i, each in enumerate(self.mounts) if each.carrier == mount))


@dataclass(frozen=True)
class Squad:
    name: Name
    designs: tuple[Design, ...]
    description: Name = NO_WORDS

    @property
    def cost(self) -> int:
        return sum(design.cost for design in self.designs)


def mount_all(
    frame: Frame, fittings: Sequence[Fitting]
) -> tuple[tuple[Mount, ...], list[tuple[int, Phrase]]]:
    """Puts each card on a free hardpoint that it fits; also gives each fitting that fails."""
    free = list(frame.hardpoints)
    taken: dict[int, Hardpoint] = {}
    faults: list[tuple[int, Phrase]] = []
    # The choosiest cards go first, so that no other takes their only hardpoint.
    for index, fitting in sorted(enumerate(fittings), key=lambda each: len(_types(each[1]))):
        if hardpoint := _take(free, _types(fitting), fitting.location):
            taken[index] = hardpoint
        else:
            faults.append((index, _misfit(frame, fitting)))
    mounts: list[Mount] = []
    for index in sorted(taken):
        fitting, carrier = fittings[index], len(mounts)
        mounts.append(Mount(fitting.card, taken[index]))
        offered = [replace(each, location=fitting.location) for each in fitting.card.hardpoints]
        for card in sorted(fitting.carries, key=lambda card: len(card.fits)):
            if hardpoint := _take(offered, card.fits, fitting.location):
                mounts.append(Mount(card, hardpoint, carrier))
            else:
                cause = Phrase("squad.cannot_carry", card=card.name, carrier=fitting.card.name)
                faults.append((index, cause))
    return tuple(mounts), faults


def _types(fitting: Fitting) -> tuple[str, ...]:
    return tuple(each for each in fitting.card.fits if fitting.hardpoint_type in (None, each))


def _take(free: list[Hardpoint], types: tuple[str, ...], location: str) -> Hardpoint | None:
    found = next((each for each in free if each.location == location and each.type in types), None)
    if found:
        free.remove(found)
    return found


def _misfit(frame: Frame, fitting: Fitting) -> Phrase:
    fitting_places = [each.location for each in frame.hardpoints if each.type in _types(fitting)]
    card, location = fitting.card.name, frame.sheet.by_id[fitting.location].name
    if fitting.location in fitting_places:
        return Phrase("squad.hardpoint_taken", card=card, location=location)
    if not fitting_places:
        return Phrase("squad.fits_nowhere", card=card, frame=frame.name)
    places = tuple(dict.fromkeys(fitting_places))
    return Phrase("squad.no_hardpoint", card=card, location=location, places=places)


def crew_faults(frame: Frame, pilots: Sequence[Pilot]) -> Iterator[Phrase]:
    if not pilots:
        yield Phrase("squad.no_pilot")
    if len(pilots) > frame.seats:
        yield Phrase("squad.seats", frame=frame.name, n=frame.seats)
    for pilot in pilots:
        if not pilot.can_take_a_seat:
            yield Phrase("squad.no_skill", pilot=pilot.name)


def squad_faults(squad: Squad, rules: HouseRules) -> Iterator[Phrase]:
    """What is wrong with a squad as a whole."""
    if not 1 <= len(squad.designs) <= rules.max_units:
        yield Phrase("squad.size", n=len(squad.designs), limit=rules.max_units)
    if (leaders := sum(design.leader for design in squad.designs)) != 1:
        yield Phrase("squad.leaders", n=leaders)
    if squad.cost > rules.cost_limit:
        yield Phrase("squad.cost", cost=squad.cost, limit=rules.cost_limit)
    judgements = [pilot.judgement for design in squad.designs for pilot in design.pilots]
    if sum(judgements) > rules.mean_judgement * len(judgements):
        mean = f"{sum(judgements) / len(judgements):.2f}"
        yield Phrase("squad.judgement", mean=mean, limit=rules.mean_judgement)
