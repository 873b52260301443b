"""Two people at one screen: when one of them must have it alone."""

from enum import Enum, auto

from game.battle.events import Contact
from game.battle.house_rules import HouseRules
from game.referee.sides import Side


class Task(Enum):
    """What a person is about to do."""

    SET_UP = auto()
    MOVE = auto()
    WAIT = auto()
    """To evade or pass."""
    ATTACK_OR_SCAN = auto()
    DEFEND_OR_ROLL = auto()


def is_private(rules: HouseRules, task: Task, contact: Contact = Contact.HIDDEN) -> bool:
    """`contact` is what the enemy knows of the unit that does it."""
    if not rules.fog or task is Task.DEFEND_OR_ROLL:
        return False
    if task is Task.SET_UP or not rules.open_contacts:
        return True
    return contact is Contact.HIDDEN or (contact is Contact.BLIP and task is Task.ATTACK_OR_SCAN)


class Sitting:
    """Who has the screen alone, if anyone. Each time that someone takes it is a hand-over."""

    def __init__(self) -> None:
        self.side: Side | None = None
        self.hand_overs = 0

    def turn_to(self, side: Side | None) -> None:
        self.hand_overs += side is not None and side is not self.side
        self.side = side
