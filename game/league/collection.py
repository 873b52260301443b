"""What a profile owns. Cards are held by id, so one outlives the loss of its definition."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol

from game.battle.cards import Equipment, Frame, Hardpoint, Pilot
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
class Profile:
    name: str
    points: int
    home: str
    """The name of its home map's file."""
    frames: tuple[OwnedFrame, ...]
    spares: tuple[CardRef, ...] = ()
    """The pilots and equipment that are on no frame."""
    beaten: tuple[str, ...] = ()
    wins: int = 0
    losses: int = 0
    debrief: Debrief | None = None
    """Of its last battle."""
    debrief_read: bool = True

    @property
    def battles(self) -> int:
        return self.wins + self.losses

    @property
    def collection(self) -> Counter[CardRef]:
        found = Counter(self.spares)
        for frame in self.frames:
            found.update([CardRef("frame", frame.id), *frame.cards])
        return found

    def missing(self, cards: Definitions) -> list[CardRef]:
        """Those that it keeps though their definitions have gone."""
        return sorted(card for card in self.collection if card.definition(cards) is None)

    def with_frame(self, index: int, frame: OwnedFrame) -> "Profile":
        return replace(self, frames=(*self.frames[:index], frame, *self.frames[index + 1 :]))
