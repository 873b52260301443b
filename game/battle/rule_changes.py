"""The house rules, as the players have changed them for one battle."""

from dataclasses import replace
from typing import Any

from game.battle.board import Board
from game.battle.house_rules import HouseRules


class RuleChanges:
    """Unlike a file's, their turns and budget overrule the map's."""

    def __init__(self, usual: HouseRules) -> None:
        self.usual = usual
        self.numbers: dict[str, int] = {}
        self.fog, self.opposed_roll = usual.fog, usual.opposed_roll

    @property
    def rules(self) -> HouseRules:
        changes: dict[str, Any] = {"fog": self.fog, "opposed_roll": self.opposed_roll}
        changes |= self.numbers
        return replace(self.usual, **changes)

    def applied_to(self, board: Board) -> Board:
        turns = self.numbers.get("turns", board.turns)
        budget = self.numbers.get("obstacle_budget", board.obstacle_budget)
        return replace(board, turns=turns, obstacle_budget=budget)
