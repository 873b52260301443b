"""A unit on the table: its record sheet, and the chits that lie on it this turn."""

from __future__ import annotations

from typing import Any, NamedTuple

from game.battle.cards import Exchange, Situation
from game.battle.grid import Cell, Footprint
from game.battle.squads import Design, Mount
from game.referee.sides import UnitId as UnitId


class Unit(NamedTuple):
    """All of this is known to whoever has identified the unit."""

    id: UnitId
    design: Design
    place: Footprint
    """Means nothing until the unit is deployed."""
    durability: int
    out_until: tuple[int, ...]
    """For each seat, the last turn that its pilot is knocked out; 0 if conscious."""
    spent: tuple[int, ...]
    """For each mount, the attacks that its card has made."""
    deployed: bool = False
    lost: frozenset[int] = frozenset()
    dead: frozenset[int] = frozenset()

    # Fixed at the start of each turn.
    moves_on: int = 0
    acts_on: tuple[int, ...] = ()

    # A scenario's doing.
    placed_at_start: bool = False
    left: bool = False
    """It has been taken off the board, and is no longer `deployed`."""

    # Cleared at its end: all from here on.
    to_move: bool = False
    to_act: frozenset[int] = frozenset()
    moved: bool = False
    dashed: bool = False
    evading: bool = False
    exposed: bool = False
    fired: frozenset[int] = frozenset()
    guarded: frozenset[int] = frozenset()

    @staticmethod
    def fresh(id: UnitId, design: Design) -> Unit:
        place = Footprint(0, 0, design.frame.size)
        seats, mounts = (0,) * len(design.pilots), (0,) * len(design.mounts)
        return Unit(id, design, place, design.frame.durability, seats, mounts)

    def at(self, cell: Cell) -> Unit:
        """After a step to this cell. Every step comes here, and `_replace` is slow."""
        fields = list(self)
        fields[_PLACE], fields[_MOVED] = self.place.at(cell), True
        return tuple.__new__(Unit, fields)

    def changed(self, changes: dict[str, Any]) -> Unit:
        """As `_replace`, in a third of the time."""
        fields = list(self)
        for name, value in changes.items():
            fields[_INDEX[name]] = value
        return tuple.__new__(Unit, fields)

    def cleared(self) -> Unit:
        """Without the chits of the turn."""
        return tuple.__new__(Unit, self[:_FIRST_CHIT] + _NO_CHITS)

    @property
    def on_board(self) -> bool:
        return self.deployed and self.durability > 0

    @property
    def conscious(self) -> list[int]:
        """The seats of the conscious pilots."""
        return [seat for seat, until in enumerate(self.out_until) if not until]

    @property
    def mounted(self) -> list[tuple[int, Mount]]:
        return [(i, mount) for i, mount in enumerate(self.design.mounts) if i not in self.lost]

    @property
    def weapons(self) -> list[int]:
        return [index for index in self.design.weapons if index not in self.lost]

    @property
    def damage_penalty(self) -> int:
        """-1 at half durability or less, and -3 instead at a quarter or less."""
        full = self.design.frame.durability
        return -3 if self.durability * 4 <= full else -1 if self.durability * 2 <= full else 0

    def uses_left(self, mount: int) -> int | None:
        weapon = self.design.mounts[mount].card.fires
        return None if weapon is None or weapon.uses is None else weapon.uses - self.spent[mount]

    def situation(self, exchange: Exchange | None = None) -> Situation:
        damaged = self.durability < self.design.frame.durability
        return Situation(self.design.leader, damaged, self.moved, exchange)


_INDEX = {name: index for index, name in enumerate(Unit._fields)}
_PLACE, _MOVED = _INDEX["place"], _INDEX["moved"]
_FIRST_CHIT = _INDEX["to_move"]
_NO_CHITS = tuple(Unit._field_defaults[name] for name in Unit._fields[_FIRST_CHIT:])
