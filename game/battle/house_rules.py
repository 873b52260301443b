"""The numbers and switches that a table may agree on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRules:
    max_units: int = 7
    cost_limit: int = 210
    mean_judgement: int = 6
    overweight_step: int = 2
    evade_bonus: int = 2
    obstacle_budget: int = 8
    turns: int = 12
    """This and the budget serve where the map names none."""
    fog: bool = True
    opposed_roll: bool = False
    open_contacts: bool = False
    """The referee reports contacts aloud, so that all know of a unit what its enemy knows."""
    unique_pilots: bool = False
    """A named pilot may take only one seat in a squad."""
    repeated_pilot_penalty: int = 0
    """Off the skills of a named pilot in several seats. 0 is for games stored without the rule."""
    splash_radius: int = 2
    smoke_turns: int = 2
    """Counting the one in which it is laid."""

    @property
    def contacts_aloud(self) -> bool:
        return self.fog and self.open_contacts
