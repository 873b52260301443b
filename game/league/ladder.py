"""The league's opponents, its prizes, and what a new profile starts with."""

from dataclasses import dataclass

from game.battle.house_rules import HouseRules
from game.battle.squads import Squad
from game.league.collection import Profile
from game.league.lineup import owned
from game.league.shop import Prices
from game.referee.sides import Side
from game.referee.words import Name


@dataclass(frozen=True)
class Reward:
    """What a battle pays one side."""

    win: int
    loss: int
    """For a battle fought to its end. Conceding forfeits it."""
    salvage: int
    """Per cent of the side's score, win or lose."""


@dataclass(frozen=True)
class Opponent:
    id: str
    name: Name
    words: Name
    face: str
    squad: Squad
    level: str
    map: str | None
    """None for one who comes to the profile's home map."""
    prize: int

    @property
    def side(self) -> Side:
        return Side.CHALLENGER if self.map is None else Side.DEFENDER


@dataclass(frozen=True)
class Ladder:
    rules: HouseRules
    prices: Prices
    opponents: tuple[Opponent, ...]
    starting_squad: Squad
    starting_points: int
    basic_squad: Squad
    """On loan to any profile, for nothing."""
    hot_seat_prize: int
    loser_share: int
    rematch_share: int
    salvage: int
    """This and the two shares are per cent."""

    def new_profile(self, name: str, home: str) -> Profile:
        frames = tuple(map(owned, self.starting_squad.designs))
        return Profile(name, self.starting_points, home, frames)

    def next_opponent(self, profile: Profile) -> Opponent | None:
        """None at the top."""
        return next((each for each in self.opponents if each.id not in profile.beaten), None)

    def is_open(self, profile: Profile, opponent: Opponent) -> bool:
        return opponent.id in profile.beaten or opponent is self.next_opponent(profile)

    def rungs_climbed(self, profile: Profile) -> int:
        return sum(each.id in profile.beaten for each in self.opponents)

    def reward(self, profile: Profile, opponent: Opponent | None) -> Reward:
        """With no opponent, against another profile."""
        prize = opponent.prize if opponent else self.hot_seat_prize
        if opponent and opponent.id in profile.beaten:
            prize = prize * self.rematch_share // 100
        return Reward(prize, prize * self.loser_share // 100, self.salvage)
