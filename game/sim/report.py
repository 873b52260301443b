"""What many games add up to. The order in which they come makes no difference."""

from array import array
from collections import Counter
from dataclasses import dataclass
from typing import Any

from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase
from game.sim.games import GameResult, NamedCard, Schedule, ScheduledGame, Summary
from game.sim.statistics import Proportion, spread
from game.text.catalogue import Catalogue


@dataclass
class CardFigures:
    fielded: int = 0
    """By how many sides, over all games. A second copy in one squad does not count."""
    fired: int = 0
    sacrificed: int = 0
    won: int = 0

    @property
    def wins(self) -> Proportion:
        return Proportion(self.won, self.fielded)


class Report:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.games = self.draws = self.decisions = self.shots = self.no_shot = self.hand_overs = 0
        self.wins: Counter[Side] = Counter(dict.fromkeys(SIDES, 0))
        self.wins_by_player = Counter(dict.fromkeys((schedule.challenger, schedule.defender), 0))
        self.wins_by_squad: Counter[Name] = Counter()
        self.ended_by: Counter[str] = Counter()
        self.goals: dict[str, tuple[Side, Name]] = {}
        """A scenario's, each with its winner and its words. `ended_by` counts them."""
        self.events_fired: Counter[int] = Counter()
        """In how many games each of a scenario's events did, by its number from 1."""
        self.moments: Counter[str] = Counter()
        self.turns: Counter[int] = Counter()
        self.fights: Counter[tuple[int, int]] = Counter()
        self.falls: Counter[tuple[int, int]] = Counter()
        self.crashes: list[tuple[ScheduledGame, Phrase]] = []
        self.unrecorded: list[Phrase] = []
        self.think_ms = {name: array("f") for name in self.wins_by_player}
        self.think_cpu_ms = {name: array("f") for name in self.wins_by_player}
        self.cpu_seconds = 0.0
        self._cards: dict[NamedCard, CardFigures] = {}
        self._span: tuple[float, ...] = ()

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.cpu_seconds += result.cpu_seconds
        if result.span:
            self._span = min(self._span + result.span), max(self._span + result.span)
        for side, times in result.thinking.items():
            self.decisions += len(times)
            name = result.scheduled.players[side]
            self.think_ms[name].extend(1000 * clock for clock, _ in times)
            self.think_cpu_ms[name].extend(1000 * cpu for _, cpu in times)
        if result.unrecorded:
            self.unrecorded.append(result.unrecorded)
        if result.error:
            self.crashes.append((result.scheduled, result.error))
            self.crashes.sort(key=lambda each: each[0].number)
        elif result.summary:
            self._add_finished(result.scheduled, result.summary)

    def _add_finished(self, scheduled: ScheduledGame, summary: Summary) -> None:
        self.wins_by_squad.update(dict.fromkeys(summary.squads.values(), 0))
        if summary.winner is None:
            self.draws += 1
        else:
            self.wins[summary.winner] += 1
            self.wins_by_player[scheduled.players[summary.winner]] += 1
            self.wins_by_squad[summary.squads[summary.winner]] += 1
        self.ended_by[summary.ended_by] += 1
        self.goals = summary.goals
        self.events_fired.update({n: int(fired) for n, fired in enumerate(summary.triggers, 1)})
        self.turns[summary.turns] += 1
        self.shots += summary.shots
        self.hand_overs += summary.hand_overs
        self.moments.update(summary.moments)
        self.no_shot += not summary.shots
        self.fights.update(summary.fights)
        self.falls.update(summary.falls)
        for side, cards in summary.fielded.items():
            for card in cards:
                figures = self._cards.setdefault(card, CardFigures())
                figures.fielded += 1
                figures.won += side is summary.winner
        for card in set().union(*summary.fielded.values()):
            self._cards[card].fired += summary.fired[card]
            self._cards[card].sacrificed += summary.sacrificed[card]

    @property
    def unfinished(self) -> int:
        return len(self.crashes)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def never_fired(self) -> tuple[int, ...]:
        return tuple(number for number, games in self.events_fired.items() if not games)

    def endings(self) -> list[tuple[Phrase, int]]:
        """How many games ended each way: every goal of a scenario, and the others that did."""
        goals = (
            (Phrase("simulate.ended_by.goal", side=Phrase(f"side.{side}"), goal=text, id=id), id)
            for id, (side, text) in self.goals.items()
        )
        others = sorted(self.ended_by.keys() - self.goals.keys())
        ways = (*goals, *((Phrase(f"simulate.ended_by.{how}"), how) for how in others))
        return [(words, self.ended_by[how]) for words, how in ways]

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
    def cards(self) -> list[tuple[NamedCard, CardFigures]]:
        return sorted(self._cards.items(), key=lambda each: each[0][:2])

    @property
    def squads(self) -> list[tuple[Name, int]]:
        """Each with its wins."""
        return sorted(self.wins_by_squad.items(), key=lambda each: (each[0].en, each[0].ja))

    def share(self, games: int) -> Proportion:
        """Of those that finished."""
        return Proportion(games, self.finished)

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
            "goals": {id: self.ended_by[id] for id in self.goals},
            "events_fired": [*self.events_fired.values()],
            "never_fired": [*self.never_fired],
            "turns_mean": round(self.turns_mean, 2),
            "turns": {str(turns): games for turns, games in sorted(self.turns.items())},
            "hand_overs_mean": round(self.hand_overs / (self.finished or 1), 2),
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
                    "game": scheduled.number,
                    "seed": scheduled.seed,
                    **{str(side): name for side, name in scheduled.players.items()},
                    "squads_swapped": scheduled.squads_swapped,
                    "error": say.word(error),
                }
                for scheduled, error in self.crashes
            ],
            "cards": [{"kind": card.kind, "id": card.id, **vars(n)} for card, n in self.cards],
        }


def _ends(share: Proportion) -> list[float]:
    return [round(end, 4) for end in share.interval]


def _spreads(times: dict[str, "array[float]"]) -> dict[str, dict[str, float]]:
    return {
        name: {part: round(ms, 3) for part, ms in spread(each)._asdict().items()}
        for name, each in times.items()
        if each
    }
