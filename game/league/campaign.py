"""A campaign as its file describes it: missions, prices, ranks, and what a profile starts with."""

from dataclasses import dataclass, field
from typing import Literal

from game.battle.cards import NO_WORDS, Ability
from game.battle.hangar import Kind
from game.battle.house_rules import HouseRules
from game.battle.squads import Squad
from game.referee.words import Name

DifficultyId = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[DifficultyId, ...] = ("easy", "normal", "hard")
LANDMARKS = ("dunes", "rocks", "mesa", "oasis", "ruins", "town", "wreck", "bones", "gear", "fort")


@dataclass(frozen=True)
class Prices:
    per_cost: dict[Kind, int]
    """Points for each point of a card's cost."""
    repair: int
    """Points for each point of durability."""


@dataclass(frozen=True)
class Shares:
    """Each is per cent."""

    loser: int
    rematch: int
    basic_squad: int
    score: int
    selling: int


@dataclass(frozen=True)
class Experience:
    """What a pilot earns for each."""

    battle: int = 0
    win: int = 0
    kill: int = 0


@dataclass(frozen=True)
class Gain:
    ability: Ability
    cost: int


@dataclass(frozen=True)
class Rank:
    name: Name
    experience: int
    gains: tuple[Gain, ...]


@dataclass(frozen=True)
class Difficulty:
    pay: int = 100
    """Per cent."""
    enemy_attack: int = 0
    """Added to each skill of the enemy's pilots."""


@dataclass(frozen=True)
class Speaker:
    name: Name
    face: str
    """The name of a picture."""
    pilot: str = ""


@dataclass(frozen=True)
class Speech:
    text: Name
    speaker: Speaker | None = None
    """None for the referee."""


@dataclass(frozen=True)
class Mission:
    id: str
    name: Name
    rival: Speaker
    prize: int
    after: tuple[str, ...] = ()
    """Winning any one of these opens it."""
    fork: str = ""
    """Winning a mission closes the others of its fork."""
    at: tuple[int, int] | None = None
    """Per cent across and down the campaign's map."""
    landmark: str = ""
    salvage: int = 1
    opens: tuple[str, ...] = ()
    """The ids of the cards that are sold only once it is won."""
    before: tuple[Speech, ...] = ()
    won: tuple[Speech, ...] = ()
    lost: tuple[Speech, ...] = ()


@dataclass(frozen=True)
class Campaign:
    name: Name
    missions: tuple[Mission, ...]
    """Each comes after those that open it. The last ends the campaign."""
    rules: HouseRules
    prices: Prices
    shares: Shares
    starting_squad: Squad
    starting_points: int
    basic_squad: Squad
    """On loan to any profile, for nothing."""
    hot_seat_prize: int
    recruits: tuple[str, ...]
    """The pilots of whom a profile may have any number."""
    recruit_names: tuple[Name, ...] = ()
    never_sold: tuple[str, ...] = ()
    experience: Experience = field(default_factory=Experience)
    ranks: tuple[Rank, ...] = ()
    difficulties: dict[DifficultyId, Difficulty] = field(default_factory=dict)
    about: Name = NO_WORDS
    opening: tuple[Speech, ...] = ()
    ending: tuple[Speech, ...] = ()

    def mission(self, id: str | None) -> Mission | None:
        return next((each for each in self.missions if each.id == id), None)

    def difficulty(self, id: DifficultyId) -> Difficulty:
        return self.difficulties.get(id, Difficulty())
