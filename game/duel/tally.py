"""What the events of a duel add up to."""

from collections import Counter
from collections.abc import Iterable

from game.duel import events as e
from game.duel.applying import applied
from game.duel.public_state import PublicState
from game.duel.setup import Setup
from game.referee.decisions import Event
from game.referee.sides import SIDES, UnitId

MOMENTS = (
    "attacks", "offsets", "pierces", "approaches", "withdrawals", "transformations", "vanishings",
    "fumbles",
)  # fmt: skip


class Tally:
    def __init__(self, setup: Setup, events: Iterable[Event]) -> None:
        self.dealt, self.taken = Counter[UnitId](), Counter[UnitId]()
        self.moments = {side: Counter(dict.fromkeys(MOMENTS, 0)) for side in SIDES}
        self.fired = Counter[tuple[UnitId, int, int]]()
        """By relic, sheet and weapon."""
        state = PublicState.start(setup)
        for event in events:
            self._count(event, state)
            state = applied(state, event)

    def _note(self, moment: str, *relics: UnitId) -> None:
        for each in relics:
            self.moments[each.side][moment] += 1

    def _count(self, event: Event, before: PublicState) -> None:
        match event:
            case e.Fired(id, weapon, offsets=offsets):
                self._note("offsets" if offsets else "attacks", id)
                self.fired[id, before.fighters[id].form, weapon] += 1
            case e.Pierced(id):
                self._note("pierces", id)
            case e.Approached(id):
                self._note("approaches", id)
            case e.Withdrew(id):
                self._note("withdrawals", id)
            case e.FormTaken(id, changed=True):
                self._note("transformations", id)
            case e.Vanished(ids):
                self._note("vanishings", *ids)
            case e.HitChecked(id, check) | e.ArmourChecked(id, check) if check.fumble:
                self._note("fumbles", id)
            case e.PositionsShown(positions):
                self._note("fumbles", *(each.relic for each in positions if each.check.fumble))
            case e.Damaged(id, durability=left) if before.exchange:
                fired, lost = before.exchange.attack.fired, before.fighters[id].durability - left
                self.taken[id] += lost
                self.dealt[fired.target if id == fired.relic else fired.relic] += lost
