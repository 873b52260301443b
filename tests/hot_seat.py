"""Two automated people at one screen, who play as `rookie` and keep to the public table."""

from dataclasses import replace

from game.ai.rookie import Rookie
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.open_table import is_face_down


def wanted(question, own):
    """A command on the question's view, or None for one that must be given in private."""
    decision, view, table, _ = question
    if not (table and isinstance(decision, MoveCall | ActionCall)):
        return Rookie(1).choose(decision, view)
    moving = isinstance(decision, MoveCall)
    shown = decision.units(view)[0] if moving else decision.pilots(view)[0][0]
    others = {
        it.id: it._replace(to_move=False, to_act=frozenset())
        for it in own.friends
        if it.place != shown.place
    }
    command = Rookie(1).choose(decision, replace(own, units=own.units | others))
    if not is_face_down(shown):
        return command
    if isinstance(command, c.Attack | c.FireAtCell | c.Scan):
        return None
    return replace(command, unit=shown.id.number, **({} if moving else {"seat": 0}))
