"""What a profile owns. Cards are held by id, so one outlives the loss of its definition."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, NamedTuple, Protocol

from game.battle.cards import Equipment, Frame, Hardpoint, Pilot
from game.league.campaign import DifficultyId
from game.league.careers import NUMBERED, Career, Fallen, card_of
from game.league.debrief import Debrief
from game.referee.words import Name

Kind = Literal["frame", "pilot", "equipment"]
KINDS: tuple[Kind, ...] = ("frame", "pilot", "equipment")
Definition = Frame | Pilot | Equipment

MOST_FRAMES, MOST_CARDS, MOST_POINTS = 60, 2_000, 999_999


class Definitions(Protocol):
    """The definitions that the game has now."""

    @property
    def frames(self) -> Mapping[str, Frame]: ...
    @property
    def pilots(self) -> Mapping[str, Pilot]: ...
    @property
    def equipment(self) -> Mapping[str, Equipment]: ...


@dataclass(frozen=True)
class _OwnCards:
    frames: Mapping[str, Frame]
    pilots: Mapping[str, Pilot]
    equipment: Mapping[str, Equipment]
    printed: Definitions


def of_kind(cards: Definitions, kind: Kind) -> Mapping[str, Definition]:
    return cards.frames if kind == "frame" else cards.pilots if kind == "pilot" else cards.equipment


class CardRef(NamedTuple):
    kind: Kind
    id: str

    def definition(self, cards: Definitions) -> Definition | None:
        return of_kind(cards, self.kind).get(self.id)


@dataclass(frozen=True)
class Slot:
    """A seat or a hardpoint, and its card."""

    card: CardRef
    hardpoint: Hardpoint | None = None
    carrier: int | None = None
    """The slot whose card offers this hardpoint."""
    lost: bool = False
    """The card is gone. The slot remembers it, so that another can take its place."""


@dataclass(frozen=True)
class OwnedFrame:
    id: str
    damage: int = 0
    slots: tuple[Slot, ...] = ()
    in_squad: bool = False
    leader: bool = False
    nickname: Name | None = None

    @property
    def cards(self) -> list[CardRef]:
        return [slot.card for slot in self.slots if not slot.lost]

    def durability(self, cards: Definitions) -> int:
        """0 for a wreck, and for a frame with no definition."""
        frame = cards.frames.get(self.id)
        return max(frame.durability - self.damage, 0) if frame else 0

    def with_slot(self, index: int, slot: Slot) -> "OwnedFrame":
        return replace(self, slots=(*self.slots[:index], slot, *self.slots[index + 1 :]))


@dataclass(frozen=True)
class Receipt:
    """Of a purchase or a sale that can still be undone."""

    card: CardRef
    points: int
    sold: bool = False
    damage: int = 0
    """Of a frame that was sold."""
    career: Career | None = None
    """Of a pilot who was let go."""


@dataclass(frozen=True)
class Salvage:
    """What the enemy left. Its frames are wrecks."""

    cards: tuple[CardRef, ...]
    picks: int


@dataclass(frozen=True)
class Profile:
    name: str
    points: int
    home: str
    """The name of its home map's file."""
    frames: tuple[OwnedFrame, ...]
    spares: tuple[CardRef, ...] = ()
    """The pilots and equipment that are on no frame."""
    beaten: tuple[str, ...] = ()
    """The missions that it has won."""
    wins: int = 0
    losses: int = 0
    debrief: Debrief | None = None
    """Of its last battle."""
    debrief_read: bool = True
    campaign: str = ""
    """Empty for the shipped one."""
    difficulty: DifficultyId = "normal"
    opening_read: bool = True
    rematches: int = 0
    """Since it last won a mission for the first time."""
    careers: tuple[Career, ...] = ()
    """One for each of its pilots."""
    memorial: tuple[Fallen, ...] = ()
    salvage: Salvage | None = None
    receipts: tuple[Receipt, ...] = ()
    """Since its last battle."""

    @property
    def battles(self) -> int:
        return self.wins + self.losses

    @property
    def collection(self) -> Counter[CardRef]:
        found = Counter(self.spares)
        for frame in self.frames:
            found.update([CardRef("frame", frame.id), *frame.cards])
        return found

    def cards(self, cards: Definitions) -> Definitions:
        """With each of its pilots as they have grown, under their own id."""
        printed = cards.printed if isinstance(cards, _OwnCards) else cards
        known = (each for each in self.careers if each.card in printed.pilots)
        grown = {each.id: each.pilot(printed.pilots[each.card]) for each in known}
        return _OwnCards(printed.frames, {**printed.pilots, **grown}, printed.equipment, printed)

    def missing(self, cards: Definitions) -> list[CardRef]:
        """Those that it keeps though their definitions have gone."""
        cards = self.cards(cards)
        return sorted(card for card in self.collection if card.definition(cards) is None)

    def with_frame(self, index: int, frame: OwnedFrame) -> "Profile":
        return replace(self, frames=(*self.frames[:index], frame, *self.frames[index + 1 :]))

    def with_spares(self, *cards: CardRef) -> "Profile":
        return replace(self, spares=tuple(sorted((*self.spares, *cards))))

    def without_spare(self, card: CardRef) -> "Profile":
        at = self.spares.index(card)
        return replace(self, spares=self.spares[:at] + self.spares[at + 1 :])

    def career(self, id: str) -> Career | None:
        return next((each for each in self.careers if each.id == id), None)

    def with_career(self, career: Career) -> "Profile":
        careers = {each.id: each for each in self.careers} | {career.id: career}
        return replace(self, careers=tuple(careers.values()))

    def without_career(self, id: str) -> "Profile":
        return replace(self, careers=tuple(each for each in self.careers if each.id != id))

    def unused_id(self, card: str) -> str:
        """For another pilot from this card. One who may yet be taken back keeps theirs."""
        taken = {each.id for each in self.careers}
        taken.update(each.career.id for each in self.receipts if each.career)
        ids = (f"{card}{NUMBERED}{n}" if n > 1 else card for n in count(1))
        return next(id for id in ids if id not in taken)


def with_careers(profile: Profile) -> Profile:
    """Gives each pilot a career who has none, and like pilots their own ids."""
    seen: set[CardRef] = set()

    def own(card: CardRef) -> CardRef:
        nonlocal profile
        if card.kind == "pilot":
            card = CardRef("pilot", profile.unused_id(card_of(card.id))) if card in seen else card
            profile = profile.with_career(profile.career(card.id) or Career(card.id))
            seen.add(card)
        return card

    def crewed(frame: OwnedFrame) -> OwnedFrame:
        slots = (it if it.lost else replace(it, card=own(it.card)) for it in frame.slots)
        return replace(frame, slots=tuple(slots))

    frames, spares = tuple(map(crewed, profile.frames)), tuple(map(own, profile.spares))
    return replace(profile, frames=frames, spares=spares)
