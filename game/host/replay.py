"""A game to be watched: a seat for everyone once it is over, and until then the public's alone.

Whoever has yet to take a stronghold gets only the challenger's seat besides.
"""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.battle.setup import Setup
from game.files import challenges, strongholds
from game.files.record_headers import RulesId
from game.files.records import Record
from game.files.rule_sets import rules_of
from game.host.host import Host
from game.host.results import ai_share
from game.referee.match import Match
from game.referee.seat import Seat
from game.referee.sides import SIDES, Onlooker, Side, Viewer
from game.referee.words import Name, Phrase
from game.text.players import ai_share_words

V = TypeVar("V")


@dataclass(frozen=True)
class GameInfo:
    """What everyone may know of a game, besides their view."""

    rules: RulesId
    players: dict[Side, str]
    map_file: str
    stronghold: object
    """The id of the one that is challenged, as the record has it."""
    practice: bool
    names: dict[Side, str]
    """Of the people who have given one."""

    @staticmethod
    def of(record: Record) -> "GameInfo":
        setup, stronghold = record.setup, record.extras.get(strongholds.EXTRA)
        practice = isinstance(setup, Setup) and setup.practice
        rules = rules_of(setup).id
        return GameInfo(rules, record.players, record.map_file, stronghold, practice, record.names)


class Replay(Generic[V]):
    def __init__(self, record: Record, match: Match[V]) -> None:
        self.info, self.finished = GameInfo.of(record), match.pending is None
        self._match, seats = match, Host(match).seats
        everyone: list[Viewer] = [Onlooker.REFEREE, *SIDES, Onlooker.PUBLIC]
        self.hides_garrison = challenges.hides_garrison(record)
        if self.hides_garrison:
            everyone = [Side.CHALLENGER, Onlooker.PUBLIC]
        self.seats = {viewer: seats[viewer] for viewer in everyone[0 if self.finished else -1 :]}
        """The first sees most."""
        # Extras mean a league or a stronghold. A battle with no map file was made for a lesson.
        stands_alone = not record.extras and (self.info.rules == "duel" or record.map_file)
        self.rematch_setup = record.setup if self.finished and stands_alone else None
        self._stronghold_name = place = challenges.stronghold_name(record)
        self.ai_share = ai_share(record, Side.CHALLENGER) if self.finished else None
        """Of the challenger's choices."""
        garrison = Name(place, place) if self.hides_garrison else record.setup.defender.name
        squads = record.setup.challenger.name, garrison
        self.squads: dict[Side, Name] = dict(
            zip(SIDES, squads, strict=True) if self.finished else ()
        )

    @property
    def about_challenge(self) -> Phrase | None:
        """Of a finished one: which stronghold, who challenged it, and how much the AI played."""
        if not (self.finished and self.info.stronghold):
            return None
        who = self.info.names.get(Side.CHALLENGER) or self.squads[Side.CHALLENGER]
        name = self._stronghold_name or Phrase("title.strongholds")
        return Phrase("stronghold.returned", name=name, who=who, ai=ai_share_words(self.ai_share))

    def same_point(self, at: int, of: Seat[V], seat: Seat[V]) -> int:
        """How many events `seat` had, when `of` had `at` of them."""
        moment = bisect_left(self._match.seen(of.viewer).lengths, at)
        return self._match.seen(seat.viewer).lengths[moment]
