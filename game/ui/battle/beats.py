"""How long each event of a battle is shown. One that the viewer does not see takes no time."""

from collections.abc import Iterator

from game.battle import events as e
from game.battle.units import Unit
from game.battle.views import ContactDetails, ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.ui.table import playback

# Seconds at normal speed: before the table shows what an event did, and after.
LEAD = {
    StepSeen: 0.13,
    e.Called: 0.22,
    e.EvasionRolled: 0.6,
    e.HitRolled: 0.65,
    e.LocationRolled: 0.6,
}
HOLD = {
    e.ObstaclePlaced: 0.12, e.Deployed: 0.08, e.TurnStarted: 1.0, e.CameRound: 0.6,
    ContactDetails: 0.3, e.Blocked: 0.7, e.Evaded: 0.18, e.Scanned: 0.45, e.AttackDeclared: 0.8,
    e.EvasionRolled: 0.6, e.HitRolled: 0.8, e.LocationRolled: 0.5, e.Struck: 0.6,
    e.Sacrificed: 0.9, e.Consumed: 0.6, e.Damaged: 0.75, e.KnockedOut: 0.7, e.Destroyed: 1.0,
    e.FiredAtCell: 0.8, e.Blasted: 0.7, e.TurnEnded: 0.5, e.BattleEnded: 1.6,
    e.TerrainChanged: 0.7, e.Left: 0.5, e.Arrived: 0.4, e.PointsAdded: 0.5,
}  # fmt: skip
READING_PACE, LONGEST_SPEECH = 30, 8
"""Letters a second, and seconds."""


Beat = playback.Beat[View]


def beats_of(event: Event, before: View, after: View) -> Iterator[Beat]:
    kind = type(event)
    if kind in LEAD:
        yield Beat(event, before, True, LEAD[kind])
    # Contacts that change together are shown together, once their details are in.
    if kind is ContactDetails and not isinstance(event := after.events[-1], ContactSeen):
        return
    if isinstance(event, e.Said):
        seconds = min(1.6 + len(event.text.en) / READING_PACE, LONGEST_SPEECH)
        yield Beat(event, after, False, seconds)
    if kind in HOLD:
        yield Beat(event, after, False, HOLD[kind])


def subjects(beat: Beat) -> list[Unit]:
    """The units that the table turns to, one after the other."""
    event, units = beat.event, beat.view.units
    ids = getattr(event, "unit", None), getattr(event, "target", None)
    return [] if isinstance(event, e.Evaded) else [units[id] for id in ids if id in units]
