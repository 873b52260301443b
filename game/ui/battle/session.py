"""The battle's part in a session: its secrets and its standing orders."""

from typing import Literal

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.battle.commands import Evade, Pass
from game.battle.decisions import ActionCall, DefenceCall
from game.battle.events import Struck
from game.battle.views import View
from game.referee.decisions import Command, Decision, Roll
from game.referee.sides import Side
from game.ui.session import Session


class BattleSession(Session[View]):
    players = PLAYERS
    stand_in = DEFAULT_PLAYER

    @property
    def has_secrets(self) -> bool:
        return bool(self.record.setup.rules.fog)

    def is_private(self, decision: Decision[View]) -> bool:
        return not isinstance(decision, Roll | DefenceCall)

    def standing_order(self, decision: Decision[View]) -> Command | Literal["ai"] | None:
        view = self.match.view(decision.side)
        if isinstance(decision, ActionCall) and self.settings.auto_evade and decision.idle(view):
            unit, seat = decision.pilots(view)[0]
            return (Pass if unit.evading else Evade)(unit.id.number, seat)
        if isinstance(decision, DefenceCall):
            order = self.settings.orders(decision.side).defence
            if order == "guard":
                free = (each for each in view.hit.results if not (each.loss or each.cards_lost))
                return min(
                    (e.choice for e in free), key=lambda e: e.guard is not None, default=None
                )
            return "ai" if order == "ai" else None
        return None

    def last_in_seat(self, side: Side) -> int:
        """Where a side's last private choice begins among the events."""
        events = self.match.events
        own = (at for at, by in reversed(self.match.choices) if by is side)
        return next((at for at in own if not isinstance(events[at], Struck)), len(events))
