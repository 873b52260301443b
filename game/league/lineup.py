"""A profile's frames as a squad to field, and a squad from the hangar as a profile's frames."""

from collections import Counter
from dataclasses import dataclass, replace

from game.battle.cards import Equipment, Hardpoint
from game.battle.squads import Design, Mount, Squad
from game.league.collection import CardRef, Definitions, OwnedFrame, Profile, Slot
from game.referee.problems import NotAllowed
from game.referee.words import Name, Phrase


@dataclass(frozen=True)
class Lineup:
    squad: Squad
    frames: tuple[int, ...] = ()
    """Each unit's index among the profile's frames. Empty for a squad that is not its own."""
    damage: tuple[int, ...] = ()


def owned(design: Design, damage: int = 0) -> OwnedFrame:
    slots = [Slot(CardRef("equipment", m.card.id), m.hardpoint, m.carrier) for m in design.mounts]
    slots += (Slot(CardRef("pilot", pilot.id)) for pilot in design.pilots)
    return OwnedFrame(design.frame.id, damage, tuple(slots), True, design.leader, design.nickname)


def design_of(own: OwnedFrame, cards: Definitions) -> Design | None:
    """Without the cards that are lost, have no definition, or no longer fit.

    `cards` are the profile's own, with its pilots.
    """
    if (frame := cards.frames.get(own.id)) is None:
        return None
    crew = (cards.pilots.get(card.id) for card in own.cards if card.kind == "pilot")
    pilots = [pilot for pilot in crew if pilot and pilot.can_take_a_seat][: frame.seats]
    free: dict[int | None, list[Hardpoint]] = {None: list(frame.hardpoints)}
    mounts: list[Mount] = []
    mount_of: dict[int | None, int] = {}
    # Carriers first, since only they offer the hardpoints for the rest.
    for index, slot in sorted(enumerate(own.slots), key=lambda each: each[1].carrier is not None):
        card = None if slot.lost else cards.equipment.get(slot.card.id)
        offered = free.get(slot.carrier, [])
        if card and slot.hardpoint and (hardpoint := _take(offered, slot.hardpoint, card)):
            mount_of[index] = len(mounts)
            mounts.append(Mount(card, hardpoint, mount_of.get(slot.carrier)))
            if slot.carrier is None:
                free[index] = [replace(it, location=hardpoint.location) for it in card.hardpoints]
    return Design(frame, tuple(pilots), tuple(mounts), own.leader, own.nickname)


def _take(free: list[Hardpoint], wanted: Hardpoint, card: Equipment) -> Hardpoint | None:
    """The very one or, if the frame has been edited since, another there that will do."""
    fitting = (each for each in free if each.location == wanted.location and each.type in card.fits)
    if found := min(fitting, key=lambda each: each != wanted, default=None):
        free.remove(found)
    return found


def unfit(own: OwnedFrame, cards: Definitions) -> Phrase | None:
    """Why a frame cannot be fielded."""
    if (design := design_of(own, cards)) is None:
        return Phrase("league.unfit.missing")
    if not own.durability(cards):
        return Phrase("league.unfit.wreck")
    return None if design.pilots else Phrase("league.unfit.no_pilot")


def lineup(profile: Profile, cards: Definitions, unmanned: bool = False) -> Lineup:
    """The units of its squad that can fight. If its leader cannot, the soundest leads."""
    cards = profile.cards(cards)
    designs = {
        index: design
        for index, own in enumerate(profile.frames)
        if own.in_squad and own.durability(cards)
        if (design := design_of(own, cards)) and (design.pilots or unmanned)
    }

    def rank(index: int) -> tuple[bool, int]:
        return designs[index].leader, profile.frames[index].durability(cards)

    leader = max(designs, key=rank, default=None)
    units = tuple(replace(design, leader=index == leader) for index, design in designs.items())
    damage = tuple(profile.frames[index].damage for index in designs)
    return Lineup(Squad(Name(profile.name, profile.name), units), tuple(designs), damage)


def inventory(profile: Profile, cards: Definitions) -> Counter[tuple[str, str]]:
    """What a squad can be built from: all but the wrecks, whose cards may be taken off them."""
    found, cards = profile.collection, profile.cards(cards)
    found.subtract(CardRef("frame", own.id) for own in profile.frames if not own.durability(cards))
    return Counter({card: n for card, n in found.items() if n and card.definition(cards)})


def rearranged(profile: Profile, squad: Squad, cards: Definitions, max_units: int) -> Profile:
    """With this as its squad. Of like frames the soundest are taken, the leader's first."""
    loose = Counter({card: n for card, n in profile.collection.items() if card.kind != "frame"})
    idle = sorted(profile.frames, key=lambda own: own.damage)
    placed: dict[int, OwnedFrame] = {}
    for number, design in sorted(enumerate(squad.designs), key=lambda each: not each[1].leader):
        own = next((it for it in idle if it.id == design.frame.id and it.durability(cards)), None)
        placed[number] = owned(design, own.damage if own else 0)
        loose.subtract(placed[number].cards)
        if own is None or -loose:
            raise NotAllowed(Phrase("league.not_owned", name=design.name))
        idle.remove(own)
    frames = [placed[number] for number in sorted(placed)]
    for own in idle:
        if own.in_squad and not own.durability(cards) and len(frames) < max_units:
            frames.append(_wreck(own, loose))
        else:
            frames.append(OwnedFrame(own.id, own.damage))
    frames.sort(key=lambda own: not own.in_squad)
    return replace(profile, frames=tuple(frames), spares=tuple(sorted(loose.elements())))


def _wreck(own: OwnedFrame, loose: Counter[CardRef]) -> OwnedFrame:
    """A wreck keeps its place, and those of its cards that no other unit has taken."""
    slots = []
    for slot in own.slots:
        kept = not slot.lost and loose[slot.card] > 0
        loose[slot.card] -= kept
        slots.append(replace(slot, lost=not kept))
    return replace(own, slots=tuple(slots), leader=False)
