"""The shots that a pilot is offered first, with the rest of the crew in mind."""

from functools import cache

from game.battle.decisions import ActionCall
from game.battle.forecast import Forecast
from game.battle.prospects import best_first, gain, merit, shots
from game.battle.units import Unit
from game.battle.views import View

_LONG_CHANCE = 0.25


class Offer:
    def __init__(self, view: View, unit: Unit, seat: int) -> None:
        self.unit, self.seat = unit, seat
        crew = best_first(view, shots(view, unit, unit.to_act, view.enemies))
        self.left_to = _left_to_others(view, crew, seat)
        """By weapon, the shot of another pilot still to act, who makes better use of it."""
        own = (it for it in crew if it.shot.seat == seat)
        self.shots = sorted(own, key=lambda it: it.shot.mount_index in self.left_to)
        """The best first, and last those with another's weapon."""
        free = (it for it in self.shots if it.shot.mount_index not in self.left_to)
        self.best = next((it for it in free if _is_worth_firing(view, it)), None)
        """None if the action is better spent otherwise."""


def _is_worth_firing(view: View, forecast: Forecast) -> bool:
    """A limited use is not spent on a long chance of little."""
    useful = gain(view, forecast) > 0 or forecast.hurt >= _LONG_CHANCE
    return forecast.harms and forecast.worth > 0 and useful


def _left_to_others(view: View, crew: list[Forecast], seat: int) -> dict[int, Forecast]:
    """Shares out the weapons, one a pilot, for the most in all. A tie goes to this seat."""
    best: dict[int, dict[int, Forecast]] = {seat: {}}
    for each in crew:
        if each.harms:
            best.setdefault(each.shot.seat, {}).setdefault(each.shot.mount_index, each)
    pilots = list(best.values())

    @cache
    def share(first: int, taken: frozenset[int]) -> tuple[float, tuple[Forecast, ...]]:
        if first == len(pilots):
            return 0, ()
        ways = []
        for weapon, forecast in pilots[first].items():
            if weapon not in taken:
                total, others = share(first + 1, taken | {weapon})
                ways.append((total + merit(view, forecast), (forecast, *others)))
        return max([*ways, share(first + 1, taken)], key=lambda way: round(way[0], 9))

    return {it.shot.mount_index: it for it in share(0, frozenset())[1] if it.shot.seat != seat}


def offers(decision: ActionCall, view: View) -> list[Offer]:
    """One for each pilot called: the best shot first, and then those who can scan."""

    def rank(offer: Offer) -> tuple[float, bool]:
        best = offer.best
        return merit(view, best) if best else 0, bool(view.scannable(offer.unit))

    return sorted((Offer(view, *it) for it in decision.pilots(view)), key=rank, reverse=True)
