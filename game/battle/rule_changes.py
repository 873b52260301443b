"""The house rules, as the players have changed them for one battle."""

from dataclasses import replace
from typing import Any, Literal

from game.battle.board import Board
from game.battle.house_rules import HouseRules

Table = Literal["open_contacts", "full_fog", "no_fog"]
"""How much is hidden."""


class RuleChanges:
    """Unlike a file's, their turns and budget overrule the map's."""

    def __init__(self, usual: HouseRules) -> None:
        self.usual = usual
        self.numbers: dict[str, int] = {}
        self.opposed_roll = usual.opposed_roll
        self.chosen_table: Table | None = None

    @property
    def table(self) -> Table:
        """The usual one, until the players choose."""
        in_fog: Table = "open_contacts" if self.usual.open_contacts else "full_fog"
        return self.chosen_table or (in_fog if self.usual.fog else "no_fog")

    @property
    def rules(self) -> HouseRules:
        table = {"fog": self.table != "no_fog", "open_contacts": self.table == "open_contacts"}
        changes: dict[str, Any] = {"opposed_roll": self.opposed_roll, **table, **self.numbers}
        return replace(self.usual, **changes)

    def applied_to(self, board: Board) -> Board:
        turns = self.numbers.get("turns", board.turns)
        budget = self.numbers.get("obstacle_budget", board.obstacle_budget)
        return replace(board, turns=turns, obstacle_budget=budget)
