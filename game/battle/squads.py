"""Units as they are built from cards, and the limits on a squad."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.battle.cards import NO_WORDS, Condition, Equipment, Fitting, Frame, Hardpoint, Pilot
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
    def conditions(self) -> tuple[Condition, ...]:
        """Each different `when` of its cards and abilities."""
        abilities = (each.when for pilot in self.pilots for each in pilot.abilities)
        whens = dict.fromkeys((*abilities, *(mount.card.when for mount in self.mounts)))
        return tuple(when for when in whens if when != Condition())

    @cached_property
    def has_traits(self) -> bool:
        abilities = (each for pilot in self.pilots for each in pilot.abilities)
        return any(it.card.traits for it in self.mounts) or any(it.traits for it in abilities)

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


@dataclass(frozen=True)
class ExactFitting(Fitting):
    """One that says which hardpoints it means, counting from 0."""

    slot: int | None = None
    """Among those at its location."""
    carried_slots: tuple[int, ...] = ()


def mount_all(
    frame: Frame, fittings: Sequence[Fitting]
) -> tuple[tuple[Mount, ...], list[tuple[int, Phrase]]]:
    """Mounts every card if there is a way to; also gives each fitting that fails."""
    taken = _matched([_choices(frame, fitting) for fitting in fittings])
    mounts: list[Mount] = []
    faults: list[tuple[int, Phrase]] = []
    for index, fitting in enumerate(fittings):
        if index not in taken:
            faults.append((index, _misfit(frame, fitting)))
            continue
        carrier = len(mounts)
        mounts.append(Mount(fitting.card, frame.hardpoints[taken[index]]))
        offered = [replace(each, location=fitting.location) for each in fitting.card.hardpoints]
        slots = dict(enumerate(fitting.carried_slots if isinstance(fitting, ExactFitting) else ()))
        carried = _matched(
            [
                [i for i, it in enumerate(offered) if it.type in card.fits and slots.get(n, i) == i]
                for n, card in enumerate(fitting.carries)
            ]
        )
        for nth, card in enumerate(fitting.carries):
            if nth in carried:
                mounts.append(Mount(card, offered[carried[nth]], carrier))
            else:
                cause = Phrase("squad.cannot_carry", card=card.name, carrier=fitting.card.name)
                faults.append((index, cause))
    return tuple(mounts), faults


def _matched(choices: Sequence[Sequence[int]]) -> dict[int, int]:
    """One of its choices for each card. Earlier cards move over for a later one, but stay on."""
    holders: dict[int, int] = {}

    def place(card: int, tried: set[int]) -> bool:
        for choice in sorted(choices[card], key=lambda each: each in holders):
            if choice not in tried:
                tried.add(choice)
                if choice not in holders or place(holders[choice], tried):
                    holders[choice] = card
                    return True
        return False

    for card in range(len(choices)):
        place(card, set())
    return {card: choice for choice, card in holders.items()}


def _choices(frame: Frame, fitting: Fitting) -> list[int]:
    here = [i for i, each in enumerate(frame.hardpoints) if each.location == fitting.location]
    if isinstance(fitting, ExactFitting) and fitting.slot is not None:
        here = here[fitting.slot : fitting.slot + 1]
    return [index for index in here if frame.hardpoints[index].type in _types(fitting)]


def _types(fitting: Fitting) -> tuple[str, ...]:
    return tuple(each for each in fitting.card.fits if fitting.hardpoint_type in (None, each))


def _misfit(frame: Frame, fitting: Fitting) -> Phrase:
    fitting_places = [each.location for each in frame.hardpoints if each.type in _types(fitting)]
    card, location = fitting.card.name, frame.sheet.by_id[fitting.location].name
    if _choices(frame, fitting):
        return Phrase("squad.hardpoint_taken", card=card, location=location)
    if fitting.location in fitting_places:
        return Phrase("squad.wrong_slot", card=card, location=location)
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


def _repeated_pilots(squad: Squad) -> dict[tuple[str, Name], int]:
    """The seats of each named pilot who takes more than one, by id and name."""
    pilots = [it for design in squad.designs for it in design.pilots if not it.generic]
    return {key: n for key, n in Counter((it.id, it.name) for it in pilots).items() if n > 1}


def _repeats_in_words(squad: Squad, penalty: int) -> Iterator[Phrase]:
    key = "squad.repeated_pilot_penalty" if penalty else "squad.repeated_pilot"
    for (_, name), seats in _repeated_pilots(squad).items():
        yield Phrase(key, pilot=name, n=seats, penalty=penalty)


def fielded(squad: Squad, rules: HouseRules) -> list[Design]:
    """Its units as they fight, where a named pilot in several seats is less skilled in each."""
    repeated, by = _repeated_pilots(squad), -rules.repeated_pilot_penalty
    designs = []
    for design in squad.designs:
        pilots = tuple(
            it.with_skills_changed(by) if (it.id, it.name) in repeated else it
            for it in design.pilots
        )
        designs.append(design if pilots == design.pilots else replace(design, pilots=pilots))
    return designs


def squad_warnings(squad: Squad, rules: HouseRules) -> Iterator[Phrase]:
    """What is odd about a squad, though these rules allow it."""
    if not rules.unique_pilots:
        yield from _repeats_in_words(squad, rules.repeated_pilot_penalty)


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
    if rules.unique_pilots:
        yield from _repeats_in_words(squad, 0)
