"""Body sheets: a grid of locations, each with its 2D6 hit numbers."""

from dataclasses import dataclass
from functools import cached_property

from game.referee.words import Name


@dataclass(frozen=True)
class Location:
    id: str
    name: Name
    row: int
    column: int
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class BodySheet:
    id: str
    locations: tuple[Location, ...]

    @cached_property
    def by_id(self) -> dict[str, Location]:
        return {location.id: location for location in self.locations}

    @cached_property
    def neighbourhoods(self) -> dict[str, frozenset[str]]:
        """Each location with the up to eight around it."""
        return {
            centre.id: frozenset(
                other.id
                for other in self.locations
                if abs(other.row - centre.row) <= 1 and abs(other.column - centre.column) <= 1
            )
            for centre in self.locations
        }

    def hit_by(self, number: int) -> tuple[str, ...]:
        return tuple(each.id for each in self.locations if number in each.numbers)
