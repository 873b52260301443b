"""Playing on the public table, while contacts are reported aloud."""

from dataclasses import replace

from game.battle import commands as c
from game.battle.cards import Frame, Pilot
from game.battle.events import Contact, Phase
from game.battle.sheets import BodySheet
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.decisions import Command
from game.referee.words import Name

FIRST_FACE_DOWN = 1000
"""Face-down units are numbered from here by their places, since their own numbers are secret."""
_NAME = Name("伏せ駒", "Face-down unit")
_BLANK_PILOT = Pilot("", _NAME, endurance=0, judgement=1, skills={})
_BLANK_FRAME = Frame(
    "", _NAME, "", size=1, durability=1, mobility=1, speed=1, defence=0, evasion=0, sight=0,
    sensor=0, stealth=0, capacity=0, sheet=BodySheet("", ()), hardpoints=(),
)  # fmt: skip


def contact_on(public: View, unit: Unit) -> Contact:
    """How a side's own unit stands on the public table: face up, face down, or not at all."""
    if unit.id in public.units:
        return Contact.IDENTIFIED
    return Contact.BLIP if unit.place in public.blips else Contact.HIDDEN


def is_face_down(unit: Unit) -> bool:
    return unit.id.number >= FIRST_FACE_DOWN


class OpenTable:
    """One side's part of the public table."""

    def __init__(self, public: View, own: View) -> None:
        face_down = [it for it in own.friends if contact_on(public, it) is Contact.BLIP]
        self._face_down: dict[int, Unit] = {}
        self._count = own.count
        units = dict(public.units)
        for number, unit in enumerate(sorted(face_down, key=lambda it: it.place), FIRST_FACE_DOWN):
            self._face_down[number] = unit
            units[UnitId(own.side, number)] = _masked(unit, number, own)
        blips = {place: side for place, side in public.blip_sides.items() if side is not own.side}
        self.view = replace(public, viewer=own.side, units=units, blips=(*blips,), blip_sides=blips)
        """The side's decisions work on this. It adds only the reach of a unit that is called."""
        self.face_up = replace(self.view, units=public.units, blip_sides=public.blip_sides)
        """For the computer, which cannot weigh a blank unit. The face-down are only in the way."""

    def command(self, given: Command) -> Command:
        """For the referee, from one that was made on `view`."""
        if isinstance(given, c.Manoeuvre | c.Dash | c.Stay) and given.unit in self._face_down:
            return replace(given, unit=self._face_down[given.unit].id.number)
        if isinstance(given, c.Evade | c.Pass) and (unit := self._face_down.get(given.unit)):
            # That a face-down unit evades already is secret too.
            kind = c.Pass if unit.evading else type(given)
            return kind(
                unit.id.number, min(it for it in unit.to_act if unit.acts_on[it] == self._count)
            )
        return given


def _masked(unit: Unit, number: int, own: View) -> Unit:
    """A blank unit in its place, which is called when it is, and can go where it can."""
    moves = own.phase is Phase.MOVEMENT and unit.to_move and unit.moves_on == own.count
    seats = [
        it for it in unit.to_act if own.phase is Phase.ACTION and unit.acts_on[it] == own.count
    ]
    frame, numbers = _BLANK_FRAME, own.numbers(unit)
    if moves:
        mobility, speed = numbers.mobility.total, numbers.speed.total
        frame = replace(frame, type=unit.design.frame.type, mobility=mobility, speed=speed)
    design = Design(replace(frame, size=unit.place.size), (_BLANK_PILOT,))
    blank = Unit.fresh(UnitId(unit.id.side, number), design)
    return blank._replace(
        place=unit.place,
        deployed=True,
        to_move=moves,
        moves_on=own.count if moves else 0,
        to_act=frozenset({0} if seats else ()),
        acts_on=(own.count if seats else 0,),
    )
