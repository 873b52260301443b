"""The defences on offer against a hit, and which of them is chosen."""

from collections.abc import Callable

from game.battle.commands import Defend
from game.battle.defence import DefenceResult, Hit
from game.battle.scenario.victory import ORDINARY, Victory
from game.battle.scoring import points_lost
from game.ui.kit.widgets import Pages


class DefenceChoice:
    def __init__(
        self, hit: Hit, answer: Callable[[Defend], None], victory: Victory = ORDINARY
    ) -> None:
        self.hit, self._answer, self.victory = hit, answer, victory
        # A guard before a sacrifice saves nothing more, and a worse location saves less.
        by_guard: dict[int | None, DefenceResult] = {}
        for result in sorted(hit.results, key=lambda each: each.loss):
            if result.choice.sacrifice is None:
                by_guard.setdefault(result.choice.guard, result)
        self.take = by_guard.pop(None)
        self.guards = list(by_guard.values())
        """The first is the one that is shown."""
        self.sacrifices = [it for it in hit.results if it.cards_lost and it.choice.guard is None]
        self.pages = Pages(4)
        self.chosen, self._pinned = self.take, False
        self.suggest(self._default().choice)

    def _default(self) -> DefenceResult:
        best = min([self.take, *self.guards], key=lambda each: each.loss)
        cheapest = min(self.sacrifices, key=self._cost, default=best)
        disarms, cost = self._cost(cheapest)
        saves_points = not disarms and cost < points_lost(self.hit.target, best.durability)
        # One careless Enter must cost none of these.
        return cheapest if best.durability == 0 or best.knock_outs or saves_points else best

    def _cost(self, result: DefenceResult) -> tuple[bool, int]:
        """The last weapon goes last."""
        unit = self.hit.target
        disarms = bool(unit.weapons) and set(unit.weapons) <= set(result.cards_lost)
        return disarms, sum(unit.design.mounts[each].card.cost for each in result.cards_lost)

    def choose(self, result: DefenceResult) -> None:
        if result is self.chosen and self._pinned:
            self.confirm()
        self.chosen, self._pinned = result, True

    def next_guard(self) -> None:
        if self.chosen is self.guards[0]:
            self.guards.append(self.guards.pop(0))
        self.chosen, self._pinned = self.guards[0], False

    def suggest(self, command: Defend) -> None:
        if command.sacrifice is not None:
            at = [each.choice.sacrifice for each in self.sacrifices].index(command.sacrifice)
            self.chosen, self.pages.page = self.sacrifices[at], at // self.pages.size
        else:
            self.guards.sort(key=lambda each: each.choice.guard != command.guard)
            self.chosen = self.take if command.guard is None else self.guards[0]
        self._pinned = False

    def confirm(self) -> None:
        self._answer(self.chosen.choice)
