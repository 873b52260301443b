"""Arranging a league battle: who fields what, on which side, and for what."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.setup import Setup
from game.league.collection import Definitions, Profile
from game.league.ladder import Ladder, Opponent
from game.league.lineup import Lineup, lineup
from game.league.results import Stake
from game.referee.sides import Side
from game.referee.words import Name


@dataclass(frozen=True)
class Entrant:
    profile: Profile
    on_loan: bool = False
    """It fields the basic squad, and risks nothing of its own."""


@dataclass(frozen=True)
class Pairing:
    ladder: Ladder
    cards: Definitions
    sides: dict[Side, Entrant | Opponent]

    @property
    def opponent(self) -> Opponent | None:
        return next((each for each in self.sides.values() if isinstance(each, Opponent)), None)

    @property
    def entrants(self) -> dict[Side, Entrant]:
        return {side: each for side, each in self.sides.items() if isinstance(each, Entrant)}

    @property
    def map(self) -> str:
        """The defender brings it."""
        host = self.sides[Side.DEFENDER]
        return host.profile.home if isinstance(host, Entrant) else host.map or ""

    def name(self, side: Side) -> Name:
        who = self.sides[side]
        return who.name if isinstance(who, Opponent) else Name(who.profile.name, who.profile.name)

    def lineup(self, side: Side) -> Lineup:
        who = self.sides[side]
        if isinstance(who, Opponent):
            return Lineup(who.squad)
        return Lineup(self.ladder.basic_squad) if who.on_loan else lineup(who.profile, self.cards)

    def stake(self, side: Side) -> Stake:
        profile, opponent = self.entrants[side].profile, self.opponent
        reward, rung = self.ladder.reward(profile, opponent), opponent.id if opponent else None
        return Stake(profile.battles, self.lineup(side).frames, reward, self.name(side.enemy), rung)

    def setup(
        self, board: Board, obstacles: Iterable[ObstacleCard], frame_types: Iterable[str]
    ) -> Setup:
        challenger, defender = self.lineup(Side.CHALLENGER), self.lineup(Side.DEFENDER)
        rules = self.ladder.rules
        return Setup(
            board,
            rules if self.opponent else replace(rules, open_contacts=True),
            challenger.squad,
            defender.squad,
            tuple(obstacles),
            tuple(frame_types),
            damage={Side.CHALLENGER: challenger.damage, Side.DEFENDER: defender.damage},
        )
