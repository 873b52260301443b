"""A pilot as one person: a record, experience, and the gains chosen at each rank."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.battle.cards import Pilot
from game.league.campaign import Gain, Rank
from game.referee.dice import derive
from game.referee.words import Name

NUMBERED = " No."
"""No card's id has a capital letter, so no card has an id with this in it."""
MOST_COUNT = 999


def card_of(id: str) -> str:
    """The first pilot hired from a card goes by its id, and the others are numbered.

    >>> card_of("recruit No.2"), card_of("mina")
    ('recruit', 'mina')
    """
    return id.partition(NUMBERED)[0]


@dataclass(frozen=True)
class Career:
    id: str
    name: Name | None = None
    """In place of the card's."""
    battles: int = 0
    wins: int = 0
    kills: int = 0
    experience: int = 0
    gains: tuple[Gain, ...] = ()
    """One for each rank. They are kept whole, so they outlive a change to the campaign."""

    @property
    def card(self) -> str:
        return card_of(self.id)

    def pilot(self, card: Pilot) -> Pilot:
        """The card that takes a seat."""
        number = self.id.partition(NUMBERED)[2]
        numbered = Name(f"{card.name.ja}{number}", f"{card.name.en} {number}".strip())
        return replace(
            card,
            id=self.id,
            name=self.name or numbered,
            abilities=(*card.abilities, *(gain.ability for gain in self.gains)),
            cost=card.cost + sum(gain.cost for gain in self.gains),
            art=card.art or card.id,
        )

    def after_battle(self, won: bool, kills: int, experience: int) -> "Career":
        return replace(
            self,
            battles=min(self.battles + 1, MOST_COUNT),
            wins=min(self.wins + won, MOST_COUNT),
            kills=min(self.kills + kills, MOST_COUNT),
            experience=min(self.experience + experience, MOST_COUNT),
        )

    def rank(self, ranks: Sequence[Rank]) -> Rank | None:
        held = ranks[: len(self.gains)]
        return held[-1] if held else None

    def next_rank(self, ranks: Sequence[Rank]) -> Rank | None:
        return next(iter(ranks[len(self.gains) :]), None)

    def choices(self, ranks: Sequence[Rank]) -> tuple[Gain, ...]:
        """The two gains of a rank that has been earned and not yet taken. Always the same two."""
        rank = self.next_rank(ranks)
        if rank is None or self.experience < rank.experience:
            return ()
        drawn = sorted(rank.gains, key=lambda gain: derive(0, (self.id, gain.ability.id)))[:2]
        return tuple(gain for gain in rank.gains if gain in drawn)


@dataclass(frozen=True)
class Fallen:
    """On the memorial. It reads the same whatever cards change."""

    career: Career
    name: Name
    art: str
    where: Name
    battle: int
    """Which of the profile's battles it was, from 1."""
