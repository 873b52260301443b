"""The course of a battle: how the score went, and its turning points."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.battle import events as e
from game.battle.attack_events import cause_of, consequences
from game.battle.scoring import given_up
from game.battle.units import UnitId
from game.battle.views import View
from game.referee.sides import SIDES, Side

Scores = dict[Side, int]


class ScoreChange(NamedTuple):
    """At whatever can change the score, even if it does not."""

    at: int
    turn: int
    event: e.Damaged | e.TurnEnded | e.PointsAdded | e.Left
    before: Scores
    after: Scores

    def gain(self, side: Side) -> int:
        return self.after[side] - self.before[side]


class TurningPoint(NamedTuple):
    events: range
    turn: int
    kind: Literal["leader", "destroyed", "crippled", "damaged", "objectives"]
    side: Side
    gain: int
    takes_lead: bool
    units: tuple[UnitId, UnitId] | None = None
    """The attacker and its target."""
    blast: e.Blasted | None = None


def _opening_scores(view: View) -> Scores:
    """A unit may have come crippled from a league."""
    first = {it.unit: it.before for it in reversed(view.events) if isinstance(it, e.Damaged)}
    scores = {side: view.board.head_start_of(side) for side in SIDES}
    for id, durability in (view.durabilities | first).items():
        scores[id.side.enemy] += given_up(view.roster[id], durability)
    return scores


def score_changes(view: View) -> Iterator[ScoreChange]:
    scores, turn = _opening_scores(view), 1
    for at, event in enumerate(view.events):
        if isinstance(event, e.Damaged):
            design = view.roster[event.unit]
            gain = given_up(design, event.after) - given_up(design, event.before)
            gains = {event.unit.side.enemy: gain}
        elif isinstance(event, e.TurnEnded):
            gains = event.points
        elif isinstance(event, e.PointsAdded) and not event.head_start:
            gains = {event.side: event.points}
        elif isinstance(event, e.Left):
            id = event.unit
            gains = {id.side.enemy: -given_up(view.roster[id], view.durabilities[id])}
        else:
            turn = event.turn if isinstance(event, e.TurnStarted) else turn
            continue
        after = {side: scores[side] + gains.get(side, 0) for side in SIDES}
        yield ScoreChange(at, turn, event, scores, after)
        scores = after


def score_by_turn(view: View) -> list[Scores]:
    """At the start, and then after each turn that has begun."""
    latest = {change.turn: change.after for change in score_changes(view)}
    found = [_opening_scores(view)]
    for turn in range(1, view.turn + 1):
        found.append(latest.get(turn, found[-1]))
    return found


def turning_points(view: View, most: int) -> list[TurningPoint]:
    """In order. A leader's fall counts most, then the last change of lead, then the points."""
    points = list(_candidates(view))
    if not view.victory.by_score:
        points = [it._replace(takes_lead=False) for it in points if it.units]
    last_lead = next((it for it in reversed(points) if it.takes_lead), None)
    points.sort(key=lambda it: (it.kind == "leader", it is last_lead, it.gain), reverse=True)
    return sorted(points[:most], key=lambda it: it.events.start)


def _ahead(scores: Scores) -> Side | None:
    return max(SIDES, key=scores.__getitem__) if len(set(scores.values())) > 1 else None


def _candidates(view: View) -> Iterator[TurningPoint]:
    ahead, earned = _ahead(_opening_scores(view)), 0
    for change in score_changes(view):
        event, at, was_ahead = change.event, change.at, ahead
        ahead = _ahead(change.after) or ahead
        takes_lead = ahead is not was_ahead
        if isinstance(event, e.TurnEnded):
            side = max(SIDES, key=change.gain)
            # Holding the same objectives for another turn turns nothing.
            earned, before = change.gain(Side.CHALLENGER) - change.gain(Side.DEFENDER), earned
            if earned and (takes_lead or earned != before):
                gain = change.gain(side)
                yield TurningPoint(
                    range(at, at + 1), change.turn, "objectives", side, gain, takes_lead
                )
        elif isinstance(event, e.Damaged):
            side, start = event.unit.side.enemy, cause_of(view.events, at)
            cause, later = view.events[start], consequences(view.events, start)
            leader = view.roster[event.unit].leader and view.victory.leader_ends_it
            gain = change.gain(side)
            yield TurningPoint(
                range(start, start + 1 + len(later) - (e.AttackEnded() in later)),
                change.turn,
                ("crippled" if gain else "damaged")
                if event.after
                else ("leader" if leader else "destroyed"),
                side,
                gain,
                takes_lead,
                (event.by, event.unit),
                cause if isinstance(cause, e.Blasted) else None,
            )
