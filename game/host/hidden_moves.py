"""Moves given ahead for hidden units, to be carried out on their counts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.battle.commands import Dash, Manoeuvre, Stay
from game.battle.decisions import MoveCall
from game.battle.events import Contact, Phase
from game.battle.open_table import contact_on
from game.battle.units import Unit, UnitId
from game.battle.views import ContactSeen, View
from game.referee.seat import Seat
from game.referee.sides import Onlooker, Side, Viewer

Move = Manoeuvre | Dash | Stay


class _HiddenMove(NamedTuple):
    move: Move
    turn: int
    since: int
    """How many events the public had seen."""


class HiddenMoves:
    def __init__(self, seats: Mapping[Viewer, Seat[View]]) -> None:
        self._seats, self._public = seats, seats[Onlooker.PUBLIC]
        self._moves: dict[UnitId, _HiddenMove] = {}

    def give(self, side: Side, move: Move) -> None:
        id, since = UnitId(side, move.unit), len(self._public.events_since(0))
        self._moves.pop(id, None)  # They are carried out in the order given.
        self._moves[id] = _HiddenMove(move, self._public.view.turn, since)

    def drop(self) -> None:
        self._moves.clear()

    def given(self, side: Side) -> list[tuple[Unit, Move]]:
        """Those still to be carried out, of units that have stayed hidden."""
        own = self._seats[side].view
        moves = ((own.units[id], it) for id, it in self._moves.items() if id.side is side)
        return [
            (unit, hidden.move)
            for unit, hidden in moves
            if hidden.turn == own.turn and unit.to_move and not self._detected(unit, hidden.since)
        ]

    def _detected(self, unit: Unit, since: int) -> bool:
        events = self._public.events_since(since)
        return any(isinstance(it, ContactSeen) and it.place == unit.place for it in events)

    def lapsed(self, call: MoveCall) -> list[Unit]:
        """The called units that were given a move, when their side is asked all the same."""
        own = self._seats[call.side].view
        given = {id for id, hidden in self._moves.items() if hidden.turn == own.turn}
        return [unit for unit in call.units(own) if unit.id in given]

    def due(self, call: MoveCall) -> Move | None:
        """After the called units that are on the table, and only if it can still be made."""
        own, public = self._seats[call.side].view, self._public.view
        called = call.units(own)
        if any(contact_on(public, unit) is not Contact.HIDDEN for unit in called):
            return None
        ready = (it for it in self.given(call.side) if it[0].moves_on == call.count)
        return next((move for unit, move in ready if _can_make(own, unit, move)), None)

    def wanted(self, side: Side) -> tuple[MoveCall, View] | None:
        """The next call to answer ahead, and the table as the moves would leave it."""
        own, public = self._seats[side].view, self._public.view
        if own.phase is not Phase.MOVEMENT:
            return None
        moves, units = {unit.id: move for unit, move in self.given(side)}, dict(own.units)
        for unit in own.friends:
            move = moves.get(unit.id)
            if move or unit.moves_on < own.count or contact_on(public, unit) is not Contact.HIDDEN:
                to = move.to if isinstance(move, Manoeuvre | Dash) else unit.place.cell
                units[unit.id] = unit._replace(to_move=False, place=unit.place.at(to))
        counts = [units[it.id].moves_on for it in own.friends if units[it.id].to_move]
        if not counts:
            return None
        return MoveCall(side, min(counts)), replace(own, units=units, count=min(counts))


def _can_make(view: View, unit: Unit, move: Move) -> bool:
    """In full: a friend that has come to stand at its end would cut it short."""
    if isinstance(move, Stay):
        return True
    if isinstance(move, Dash):
        return move.to in view.reach(unit).dash_ends
    return bool(view.reach(unit).manoeuvres & view.board.grid.bit(move.to))
