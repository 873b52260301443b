"""What a viewer still knows of a unit that it has lost contact with."""

from game.battle import events as e
from game.battle.units import Unit, UnitId
from game.battle.views import View


def last_known(view: View, id: UnitId) -> Unit:
    """Of any in `view.roster`. One that is out of contact has no place, and no chits of the turn.

    Only firing and being hit change the rest of a sheet, and both are public.
    """
    if unit := view.units.get(id):
        return unit
    unit = Unit.fresh(id, view.roster[id])
    lost, spent, out_until = set[int](), list(unit.spent), list(unit.out_until)
    for event in view.events:
        match event:
            case e.AttackDeclared(weapon=card) | e.FiredAtCell(card=card) if event.unit == id:
                spent[card] += 1
            case e.Sacrificed() | e.Consumed() if event.unit == id:
                lost.update(event.cards)
            case e.KnockedOut() if event.unit == id:
                out_until[event.seat] = event.until
            case e.TurnEnded():
                out_until = [until if until > event.turn else 0 for until in out_until]
    return unit._replace(
        durability=view.durabilities[id],
        lost=frozenset(lost),
        spent=tuple(spent),
        out_until=tuple(out_until),
    )
