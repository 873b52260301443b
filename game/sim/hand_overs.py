"""How often two people would have changed seats, had they made a battle's choices."""

from game.battle import events as e
from game.battle.decisions import ActionCall
from game.battle.events import Contact
from game.battle.history import History
from game.battle.hot_seat import Sitting, Task, hides_whether_idle, is_private
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.state import State
from game.referee.decisions import Event
from game.referee.sides import Onlooker, Side, UnitId


def _task(event: Event) -> tuple[Task, UnitId | None]:
    """From the first event of a choice, or a roll's."""
    match event:
        case e.Stepped(id) | e.Moved(id) | e.Stayed(id):
            return Task.MOVE, id
        case e.Evaded(id) | e.Passed(id):
            return Task.WAIT, id
        case e.Scanned(id) | e.Exposed((id, _)):
            return Task.ATTACK_OR_SCAN, id
        case e.Struck() | e.EvasionRolled() | e.HitRolled() | e.BattleEnded():
            return Task.DEFEND_OR_ROLL, None
    return Task.SET_UP, None


def hand_overs(setup: Setup, battle: Battle) -> int:
    """They leave idle units to evade and, with contacts aloud, order all hidden moves at once.

    The record has only the moves that were made, so none of those orders counts as blocked.
    """
    history, sitting, rules = History(State.start(setup)), Sitting(), setup.rules
    state, choosers = history.state, dict(battle.choices)
    ordered: set[tuple[int, UnitId]] = set()
    for at, event in enumerate(battle.events):
        if isinstance(event, e.EvasionRolled | e.HitRolled):
            sitting.turn_to(None)
        elif side := choosers.get(at):
            task, id = _task(event)
            contact = state.contacts[id] if id else Contact.HIDDEN
            private = is_private(rules, task, contact, sitting.side is side)
            planned = task is Task.MOVE and private and (state.turn, id) in ordered
            if not (planned or (task is Task.WAIT and _unasked(history, side))):
                sitting.turn_to(side if private else None)
                if private and task is Task.MOVE and rules.contacts_aloud:
                    hidden = (it.id for it in state.standing(side))
                    ordered |= {
                        (state.turn, it) for it in hidden if state.contacts[it] is Contact.HIDDEN
                    }
        if isinstance(event, e.Stepped | e.Renewed):
            ordered -= {(state.turn, change.unit) for change in event.renewal.changes}
        history.write(event)
    return sitting.hand_overs


def _unasked(history: History, side: Side) -> bool:
    call, own = ActionCall(side, history.state.count), history.view(side)
    return call.idle(own) and not hides_whether_idle(call, own, history.view(Onlooker.PUBLIC))
