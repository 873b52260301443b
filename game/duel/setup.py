"""All that a duel starts from."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.duel.cards import NO_WORDS, Pilot, Relic
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase

MOST_RELICS = 4


@dataclass(frozen=True)
class HouseRules:
    npc_digit: bool = False
    rounds: int = 20


@dataclass(frozen=True)
class Member:
    relic: Relic
    pilot: Pilot


@dataclass(frozen=True)
class Team:
    name: Name
    members: tuple[Member, ...]
    description: Name = NO_WORDS

    def faults(self) -> Iterator[Phrase]:
        if not 1 <= len(self.members) <= MOST_RELICS:
            yield Phrase("duel.problem.size", n=len(self.members), limit=MOST_RELICS)
        pilots = [member.pilot for member in self.members]
        for pilot in dict.fromkeys(each for each in pilots if pilots.count(each) > 1):
            yield Phrase("duel.problem.pilot_twice", pilot=pilot.name)

    @property
    def weight(self) -> tuple[list[int], int]:
        """Its scales and its relic users. Either outweighs any choice of cards."""
        users = sum(member.pilot.relic_user for member in self.members)
        return sorted(member.relic.scale for member in self.members), users


@dataclass(frozen=True)
class Setup:
    challenger: Team
    defender: Team
    rules: HouseRules = HouseRules()
    computer: Side | None = None
    """The computer's side, in solo play."""

    def team(self, side: Side) -> Team:
        return self.challenger if side is Side.CHALLENGER else self.defender

    def faults(self) -> Iterator[Phrase]:
        """Why this duel cannot be played."""
        for side in SIDES:
            team, whose = self.team(side), Phrase(f"side.{side}")
            for fault in team.faults():
                yield Phrase("squad.fault", side=whose, squad=team.name, fault=fault)
