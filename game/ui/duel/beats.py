"""How long each event of a duel is shown."""

from collections.abc import Iterator

from game.duel import events as e
from game.duel.events import Purpose, Stance
from game.duel.views import View
from game.referee.decisions import Event
from game.ui.table import playback

# Seconds at normal speed: before the table shows what an event did, and after.
LEAD = {e.DiceRolled: 0.5, e.RelicDieRolled: 0.5, e.PositionsShown: 0.7, e.Fired: 0.2}
HOLD = {
    e.RelicDieRolled: 0.4, e.RoundBegan: 1.0, e.PhaseBegan: 0.3, e.FormTaken: 0.7,
    e.PositionPicked: 0.3, e.PickedFaceDown: 0.3, e.PositionsShown: 1.1, e.Vanished: 1.5,
    e.Arranged: 0.4, e.Declared: 0.6, e.Approached: 0.8, e.Refused: 0.8, e.Withdrew: 0.8,
    e.Blocked: 0.8, e.Caught: 0.8, e.Left: 1.2, e.Stayed: 0.4, e.Fired: 0.7, e.HitChecked: 0.8,
    e.PowerChecked: 0.6, e.OffsetDeclined: 0.3, e.Pierced: 1.3, e.ArmourChecked: 0.6,
    e.Damaged: 1.0, e.Destroyed: 1.1, e.DuelEnded: 1.6,
}  # fmt: skip
BRISK = 0.55
"""For what is done by every relic in turn, or changes nothing."""

Beat = playback.Beat[View]


def _pace(event: Event) -> float:
    match event:
        case e.DiceRolled(purpose=Purpose.POSITION) | e.Declared(stance=Stance.HOLD):
            return BRISK
        case e.FormTaken(changed=False):
            return BRISK
    return 1


def beats_of(event: Event, before: View, after: View) -> Iterator[Beat]:
    for seconds, view, leads in ((LEAD, before, True), (HOLD, after, False)):
        if type(event) in seconds:
            yield Beat(event, view, leads, seconds[type(event)] * _pace(event))
