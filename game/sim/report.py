"""What many games add up to. The order in which they come makes no difference."""

from array import array
from collections import Counter
from dataclasses import dataclass
from typing import Any

from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase
from game.sim.games import Card, Fixture, Played, Schedule, Summary
from game.sim.statistics import Share, spread
from game.text.catalogue import Catalogue


@dataclass
class CardFigures:
    fielded: int = 0
    """By how many sides, over all games. A second copy in one squad does not count."""
    fired: int = 0
    sacrificed: int = 0
    won: int = 0

    @property
    def wins(self) -> Share:
        return Share(self.won, self.fielded)


class Report:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.games = self.draws = self.decisions = self.shots = self.no_shot = 0
        self.wins: Counter[Side] = Counter(dict.fromkeys(SIDES, 0))
        self.wins_by_player = Counter(dict.fromkeys((schedule.challenger, schedule.defender), 0))
        self.wins_by_squad: Counter[Name] = Counter()
        self.ended_by: Counter[str] = Counter()
        self.moments: Counter[str] = Counter()
        self.turns: Counter[int] = Counter()
        self.fights: Counter[tuple[int, int]] = Counter()
        self.falls: Counter[tuple[int, int]] = Counter()
        self.crashes: list[tuple[Fixture, Phrase]] = []
        self.unrecorded: list[Phrase] = []
        self.think_ms = {name: array("f") for name in self.wins_by_player}
        self.think_cpu_ms = {name: array("f") for name in self.wins_by_player}
        self.cpu_seconds = 0.0
        self._cards: dict[Card, CardFigures] = {}
        self._span: tuple[float, ...] = ()

    def add(self, played: Played) -> None:
        self.games += 1
        self.cpu_seconds += played.cpu_seconds
        if played.span:
            self._span = min(self._span + played.span), max(self._span + played.span)
        for side, times in played.thinking.items():
            self.decisions += len(times)
            name = played.fixture.players[side]
            self.think_ms[name].extend(1000 * clock for clock, _ in times)
            self.think_cpu_ms[name].extend(1000 * cpu for _, cpu in times)
        if played.unrecorded:
            self.unrecorded.append(played.unrecorded)
        if played.error:
            self.crashes.append((played.fixture, played.error))
            self.crashes.sort(key=lambda each: each[0].number)
        elif played.summary:
            self._add_finished(played.fixture, played.summary)

    def _add_finished(self, fixture: Fixture, game: Summary) -> None:
        self.wins_by_squad.update(dict.fromkeys(game.squads.values(), 0))
        if game.winner is None:
            self.draws += 1
        else:
            self.wins[game.winner] += 1
            self.wins_by_player[fixture.players[game.winner]] += 1
            self.wins_by_squad[game.squads[game.winner]] += 1
        self.ended_by[game.ended_by] += 1
        self.turns[game.turns] += 1
        self.shots += game.shots
        self.moments.update(game.moments)
        self.no_shot += not game.shots
        self.fights.update(game.fights)
        self.falls.update(game.falls)
        for side, cards in game.fielded.items():
            for card in cards:
                figures = self._cards.setdefault(card, CardFigures())
                figures.fielded += 1
                figures.won += side is game.winner
        for card in set().union(*game.fielded.values()):
            self._cards[card].fired += game.fired[card]
            self._cards[card].sacrificed += game.sacrificed[card]

    @property
    def unfinished(self) -> int:
        return len(self.crashes)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def interrupted(self) -> bool:
        return self.games < self.schedule.games

    @property
    def turns_mean(self) -> float:
        return sum(turns * games for turns, games in self.turns.items()) / (self.finished or 1)

    @property
    def seconds(self) -> float:
        """From the start of the first game to the end of the last."""
        return self._span[1] - self._span[0] if self._span else 0.0

    @property
    def cards(self) -> list[tuple[Card, CardFigures]]:
        return sorted(self._cards.items(), key=lambda each: each[0][:2])

    @property
    def squads(self) -> list[tuple[Name, int]]:
        """Each with its wins."""
        return sorted(self.wins_by_squad.items(), key=lambda each: (each[0].en, each[0].ja))

    def share(self, games: int) -> Share:
        """Of those that finished."""
        return Share(games, self.finished)

    def as_json(self, say: Catalogue) -> dict[str, Any]:
        wins = {
            "wins": {str(side): n for side, n in self.wins.items()},
            "wins_by_player": dict(self.wins_by_player),
            "wins_by_squad": {say.word(name): n for name, n in self.squads},
        }
        return {
            "games": self.games,
            "unfinished": self.unfinished,
            "draws": self.draws,
            **wins,
            "intervals": {
                key: {who: _ends(self.share(n)) for who, n in counts.items()}
                for key, counts in wins.items()
            },
            "ended_by": dict(sorted(self.ended_by.items())),
            "turns_mean": round(self.turns_mean, 2),
            "turns": {str(turns): games for turns, games in sorted(self.turns.items())},
            "shots": self.shots,
            "no_shot": self.no_shot,
            "moments": dict(self.moments),
            "decisions": self.decisions,
            "seconds": round(self.seconds, 3),
            "cpu_seconds": round(self.cpu_seconds, 3),
            "think_ms": _spreads(self.think_ms),
            "think_cpu_ms": _spreads(self.think_cpu_ms),
            "seed": self.schedule.seed,
            "interrupted": self.interrupted,
            "crashes": [
                {
                    "game": fixture.number,
                    "seed": fixture.seed,
                    **{str(side): name for side, name in fixture.players.items()},
                    "squads_swapped": fixture.squads_swapped,
                    "error": say.word(error),
                }
                for fixture, error in self.crashes
            ],
            "cards": [{"kind": card.kind, "id": card.id, **vars(n)} for card, n in self.cards],
        }


def _ends(share: Share) -> list[float]:
    return [round(end, 4) for end in share.interval]


def _spreads(times: dict[str, "array[float]"]) -> dict[str, dict[str, float]]:
    return {
        name: {part: round(ms, 3) for part, ms in spread(each)._asdict().items()}
        for name, each in times.items()
        if each
    }
