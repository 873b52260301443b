"""Rates of play in processor time, and how sure their ratios are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from time import process_time


@dataclass
class Timed:
    name: str
    games: list[tuple[int, float]] = field(default_factory=list)
    """The decisions of each, and its seconds."""

    def run(self, play: Callable[[int], int], seed: int) -> None:
        """`play` plays the game of a seed, and gives the number of decisions."""
        start = process_time()
        decisions = play(seed)
        self.games.append((decisions, process_time() - start))

    def rate(self, seeds: Sequence[int]) -> float:
        decisions, seconds = zip(*(self.games[seed] for seed in seeds), strict=True)
        return sum(decisions) / sum(seconds)


def ratio(one: Timed, other: Timed, seeds: Sequence[int]) -> tuple[float, str]:
    """Of two rates, with its 95% interval from resampling the seeds."""
    random = Random(0)
    samples = (random.choices(seeds, k=len(seeds)) for _ in range(1000))
    low, *_, high = quantiles((one.rate(each) / other.rate(each) for each in samples), n=40)
    found = one.rate(seeds) / other.rate(seeds)
    return found, f"{found:.3f} ({low:.3f} to {high:.3f})"
