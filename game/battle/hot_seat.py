"""Two people at one screen: when one of them must have it alone."""

from enum import Enum, auto

from game.battle.decisions import ActionCall, DefenceCall, MoveCall
from game.battle.events import Contact
from game.battle.house_rules import HouseRules
from game.battle.open_table import contact_on
from game.battle.views import View
from game.referee.decisions import Decision, Roll
from game.referee.sides import Side


class Task(Enum):
    """What a person is about to do."""

    SET_UP = auto()
    MOVE = auto()
    WAIT = auto()
    """To evade or pass."""
    ATTACK_OR_SCAN = auto()
    DEFEND_OR_ROLL = auto()


def is_private(
    rules: HouseRules, task: Task, contact: Contact = Contact.HIDDEN, seated: bool = False
) -> bool:
    """`contact` is what the enemy knows of the unit that does it.

    One who is `seated` already stays for a face-down unit's action, whatever it will be.
    """
    if not rules.fog or task is Task.DEFEND_OR_ROLL:
        return False
    if task is Task.SET_UP or not rules.open_contacts:
        return True
    needs_sheet = task is Task.ATTACK_OR_SCAN or (seated and task is Task.WAIT)
    return contact is Contact.HIDDEN or (contact is Contact.BLIP and needs_sheet)


def is_asked_in_private(decision: Decision[View], own: View, public: View, seated: bool) -> bool:
    """Of the units that are called, those that need no privacy go first."""
    if isinstance(decision, MoveCall):
        task, units = Task.MOVE, decision.units(own)
    elif isinstance(decision, ActionCall):
        task, units = Task.WAIT, [unit for unit, _ in decision.pilots(own)]
    else:
        in_attack = isinstance(decision, Roll | DefenceCall)
        return is_private(own.rules, Task.DEFEND_OR_ROLL if in_attack else Task.SET_UP)
    return all(is_private(own.rules, task, contact_on(public, it), seated) for it in units)


def hides_whether_idle(call: ActionCall, own: View, public: View) -> bool:
    """Left to evade unasked, a face-down unit would show what its weapons cannot reach."""
    face_down = any(contact_on(public, unit) is Contact.BLIP for unit, _ in call.pilots(own))
    return face_down and bool(own.enemies or own.blips)


class Sitting:
    """Who has the screen alone, if anyone. Each time that someone takes it is a hand-over."""

    def __init__(self) -> None:
        self.side: Side | None = None
        self.hand_overs = 0

    def turn_to(self, side: Side | None) -> None:
        self.hand_overs += side is not None and side is not self.side
        self.side = side
