"""The referee's words for each event of a battle, as one viewer saw it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from game.battle import events as e
from game.battle.attack_events import (
    AFTER_DECLARING,
    cause_of,
    consequences,
)
from game.battle.course import score_changes
from game.battle.events import Contact
from game.battle.grid import Cell, Footprint
from game.battle.scenario.conditions import Area
from game.battle.scenario.victory import ENDINGS
from game.battle.scoring import Outcome
from game.battle.units import UnitId
from game.battle.views import ContactReport, ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase
from game.text.cards import trait_names
from game.text.catalogue import Catalogue
from game.text.lines import AttackSummary, Harm, Named, Words, worded
from game.text.lines import Line as Line
from game.text.sums import spelt, with_terms

_COUNTING = e.Called, e.TurnStarted, e.TurnEnded
"""What begins or ends a count."""
MARKS = {Side.CHALLENGER: "●", Side.DEFENDER: "◆"}


Cause = e.AttackDeclared | e.FiredAtCell | e.Blasted
Told = tuple[UnitId | None, str, dict[str, object]]


def row_name(y: int) -> str:
    return (row_name(y // 26 - 1) if y >= 26 else "") + chr(ord("A") + y % 26)


def cell_name(cell: Cell) -> str:
    return f"{row_name(cell[1])}{cell[0] + 1}"


def area_name(area: Area) -> Phrase:
    """A map names an area in one language, so Japanese tells an English one by its corners."""
    if not (area.name.isascii() and area.cells):
        return Phrase("area.named", name=area.name)
    xs, ys = zip(*area.cells, strict=True)
    corners = dict.fromkeys(map(cell_name, ((min(xs), min(ys)), (max(xs), max(ys)))))
    return Phrase("area.placed", name=area.name, cells="〜".join(corners))


def mark(unit: UnitId) -> str:
    return f"{MARKS[unit.side]}{unit.number}"


def side_name(side: Side) -> Phrase:
    return Phrase(f"side.{side}")


def ending(outcome: Outcome) -> str:
    """How a battle ended, as the catalogue's keys have it."""
    if outcome.ended_by not in ENDINGS:
        return "goal"
    level = len({each.total for each in outcome.scores.values()}) == 1
    return "tie" if level and outcome.ended_by == "score" else outcome.ended_by


def deciding_goal(view: View) -> Name | str:
    """The words of the goal that ended a battle, if one did."""
    goal = view.outcome and view.victory.goal(view.outcome.ended_by)
    return goal.text if goal else ""


def named(view: View, unit: UnitId, say: Catalogue) -> Named:
    return Named(f"{mark(unit)} {say.word(view.roster[unit].name)}", unit.side)


def gravest(events: Sequence[Event]) -> tuple[Phrase, Harm]:
    """Of all that an attack or a blast has come to so far."""
    kinds = {type(event) for event in events}
    for event in reversed(events):
        match event:
            case e.Damaged(after=0):
                return Phrase("outcome.destroyed"), "grave"
            case e.Damaged(before=before, after=after) if e.KnockedOut in kinds:
                return Phrase("outcome.knocked_out", loss=before - after), "grave"
            case e.Damaged(before=before, after=after):
                return Phrase("outcome.damaged", loss=before - after), "some"
            case e.KnockedOut() if e.Damaged not in kinds:
                return Phrase("outcome.stunned"), "grave"
            case e.Sacrificed():
                return Phrase("outcome.sacrificed"), "some"
            case e.Struck(guard=int()) if not event.penetration.total:
                return Phrase("outcome.guarded"), "none"
            case e.Struck() | e.Blasted() if not event.penetration.total:
                return Phrase("outcome.unhurt"), "none"
            case e.HitRolled(margin=margin):
                return Phrase("outcome.hit" if margin > 0 else "outcome.missed"), "none"
            case e.Blasted():
                return Phrase("outcome.hit"), "none"
            case e.FiredAtCell(smoke=smoke):
                return Phrase("outcome.smoke" if smoke else "outcome.demolished"), "none"
    return Phrase("outcome.declared"), "none"


class Narrator:
    def __init__(self, view: View, say: Catalogue) -> None:
        self._view, self._say = view, say

    def lines(self, start: int = 0, calls: bool = False) -> Iterator[Line]:
        """An attack that is under way at `start` is told whole."""
        events = self._view.events
        if start < len(events):
            start = cause_of(events, start)
        earlier = (it for it in reversed(events[:start]) if isinstance(it, _COUNTING))
        count = getattr(next(earlier, None), "count", 0)
        # Events that a later line about the same unit will tell. None is a blip.
        waiting: defaultdict[UnitId | None, list[int]] = defaultdict(list)
        for at, event in enumerate(events[start:], start):
            if isinstance(event, _COUNTING):
                count = getattr(event, "count", 0)
            if isinstance(event, AFTER_DECLARING) or (isinstance(event, e.Called) and not calls):
                continue
            if isinstance(event, e.Exposed):
                waiting[event.units[0]].append(at)
            elif isinstance(event, e.AttackDeclared | e.FiredAtCell | e.Blasted):
                yield self._attack_line(at, event, count, waiting.pop(event.unit, []))
            elif isinstance(event, StepSeen):
                if event.unit or self._goes_on(at, event.start.at(event.to)):
                    waiting[event.unit].append(at)
                else:
                    yield self._blip_line([*waiting.pop(None, []), at], count)
            elif told := self._words(at, event):
                ends_steps = told[0] and isinstance(event, e.Moved | ContactSeen)
                steps = waiting.pop(told[0], []) if ends_steps else []
                yield Line(at, count, told[0], self._worded(*told), tuple(steps))

    def _worded(self, unit: UnitId | None, key: str, values: dict[str, object]) -> Words:
        name = Named(self._say.word(self._view.roster[unit].name), unit.side) if unit else ""
        return worded(self._say, f"told.{key}", {"name": name, **values})

    def _goes_on(self, at: int, reached: Footprint) -> bool:
        """Whether the next step is the same blip's, still as a blip."""
        for event in islice(self._view.events, at + 1, None):
            if not isinstance(event, ContactSeen) or event.place == reached:
                return isinstance(event, StepSeen) and (event.unit, event.start) == (None, reached)
        return False

    def _blip_line(self, steps: list[int], count: int) -> Line:
        events = self._view.events
        first, last = events[steps[0]], events[steps[-1]]
        assert isinstance(first, StepSeen) and isinstance(last, StepSeen)
        mover = next(it.side for it in events[steps[0] :: -1] if isinstance(it, e.Called))
        values = {"start": cell_name(first.start.cell), "cell": cell_name(last.to)}
        words = self._worded(None, "blip_moved", {"blip": self._blip(mover), **values})
        return Line(steps[-1], count, None, words, tuple(steps[:-1]))

    def _attack_line(self, at: int, cause: Cause, count: int, before: list[int]) -> Line:
        events = (cause, *consequences(self._view.events, at))
        (outcome, harm), (by, target, means) = gravest(events), self._parties(cause)
        sums = tuple(self._worded(*told) for each in events for told in self._sums(each))
        lost = (self._cards(it.unit, *it.cards) for it in events if isinstance(it, e.Sacrificed))
        given_up = self._say.word(next(lost, ()))
        summary = AttackSummary(self._say.word(outcome), harm, means, sums, given_up)
        words = worded(self._say, "told.pair", {"attacker": by, "target": target})
        return Line(at, count, None, words, (*before, *range(at + 1, at + len(events))), summary)

    def _parties(self, cause: Cause) -> tuple[object, object, str]:
        """Who or what struck, at what, and by what means."""
        say, unit = self._say, self._named(cause.unit)
        if isinstance(cause, e.Blasted):
            by = say("told.by_mine" if cause.mine else "told.by_splash")
            return by, unit, spelt(cause.penetration, say)
        if isinstance(cause, e.FiredAtCell):
            return unit, cell_name(cause.cell), say.word(self._cards(cause.unit, cause.card))
        return unit, self._named(cause.target), say.word(self._cards(cause.unit, cause.weapon))

    def _sums(self, event: Event) -> Iterator[Told]:
        if isinstance(event, e.FiredAtCell):
            if smoke := event.smoke:
                yield event.unit, "smoke", {"cell": cell_name(event.cell), "turn": smoke.until}
            if cells := event.demolished:
                yield event.unit, "demolished", {"cells": tuple(map(cell_name, cells))}
        elif told := self._attack_words(event):
            yield told

    def _named(self, unit: UnitId) -> Named:
        return named(self._view, unit, self._say)

    def _blip(self, side: Side) -> Named:
        """Whose it is goes without saying, except to an onlooker."""
        key = "told.enemy_blip" if isinstance(self._view.viewer, Side) else "told.blip_of"
        return Named(self._say(key, side=side_name(side)), side)

    def _pilot(self, unit: UnitId, seat: int) -> Name:
        return self._view.roster[unit].pilots[seat].name

    def _cards(self, unit: UnitId, *mounts: int) -> tuple[Name, ...]:
        return tuple(self._view.roster[unit].mounts[each].card.name for each in mounts)

    def _locations(self, unit: UnitId, *ids: str) -> tuple[Name, ...]:
        return tuple(self._view.roster[unit].frame.sheet.by_id[each].name for each in ids)

    def _words(self, at: int, event: Event) -> Told | None:
        values: dict[str, object]
        match event:
            case e.Called(phase, side, count):
                return None, f"called.{phase}", {"side": side_name(side), "count": count}
            case e.ObstaclePlaced(id, cells):
                card = next(each for each in self._view.obstacle_cards if each.id == id)
                return None, "obstacle", {"card": card.name, "cell": cell_name(cells[0])}
            case e.Deployed(unit, to):
                return unit, "deployed", {"cell": cell_name(to)}
            case e.TurnStarted(turn):
                return None, "turn", {"turn": turn, "last": self._view.last_turn}
            case ContactReport(identified, blips):
                known: list[object] = [
                    Named(f"{self._named(id).text} {cell_name(place.cell)}", id.side)
                    for id, place in identified
                ]
                if places := tuple(cell_name(place.cell) for place in blips):
                    known.append(Phrase("told.blips", cells=places, n=len(places)))
                return None, "report" if known else "no_contact", {"contacts": known}
            case e.CameRound(unit, seat):
                return unit, "came_round", {"pilot": self._pilot(unit, seat)}
            case ContactSeen(unit, place, before, after, side):
                lost = "lost" if unit else "blip_lost"
                blip = "blip" if before is Contact.HIDDEN else "blurred"
                key = {Contact.IDENTIFIED: "identified", Contact.BLIP: blip}.get(after, lost)
                return unit, key, {"cell": cell_name(place.cell), "blip": self._blip(side)}
            case e.Moved(unit, to, dash):
                return unit, "dashed" if dash else "moved", {"cell": cell_name(to)}
            case e.Blocked(unit) | e.Stayed(unit) | e.Passed(unit):
                return unit, type(event).__name__.lower(), {}
            case e.Evaded(unit):
                return unit, "evaded", {"bonus": self._view.rules.evade_bonus}
            case e.Scanned(unit):
                return unit, "scanned", {}
            case e.TurnEnded(turn) if not self._view.victory.by_score:
                return None, "turn_over", {"turn": turn}
            case e.TurnEnded(turn, _, points):
                scores = next(it.after for it in score_changes(self._view) if it.at == at)
                values = {it.value: Named(f"{MARKS[it]}{scores[it]}", it) for it in SIDES}
                values |= {f"{it}_gain": points[it] for it in SIDES}
                key = "turn_ended" if any(points[it] for it in SIDES) else "turn_ended.no_gain"
                return None, key, {"turn": turn, **values}
            case e.BattleEnded(outcome):
                values = {side.value: with_terms(outcome.scores[side], self._say) for side in SIDES}
                values |= {"winner": side_name(outcome.winner)}
                values |= {"loser": side_name(outcome.winner.enemy)}
                values |= {"goal": deciding_goal(self._view)}
                return None, f"ended.{ending(outcome)}", values
        return self._scenario_words(event)

    def _scenario_words(self, event: Event) -> Told | None:
        match event:
            case e.Fired(trigger):
                return None, "fired", {"number": trigger + 1}
            case e.Said(text, pilot):
                speaker = pilot.name if pilot else ""
                key = "said_by" if pilot else "said_by_voice" if event.face else "said"
                return None, key, {"text": text, "speaker": speaker}
            case e.TerrainChanged(cells, id):
                name, first = self._view.board.terrains[id].name, cell_name(cells[0])
                key = "terrain_changed" if cells[1:] else "cell_changed"
                return None, key, {"terrain": name, "cell": first, "n": len(cells)}
            case e.Left(unit):
                return unit, "left", {}
            case e.Arrived(unit, _, to):
                return unit, "arrived", {"cell": cell_name(to)}
            case e.PointsAdded(side, points, head_start) if (
                not head_start or self._view.victory.by_score
            ):
                key = "points_lost" if points < 0 else "points_added"
                key = "head_start" if head_start else key
                return None, key, {"side": side_name(side), "points": abs(points)}
            case e.FlagSet(flag):
                return None, "flag_set", {"flag": flag}
            case e.AreaHeld(id, holder, turns):
                # The referee also hears of the triggers' areas, whose cells no view has.
                area = area_name(self._view.victory.areas_to_hold.get(id, Area(id, ())))
                if holder is None:
                    return None, "area_free", {"area": area}
                return None, "area_held", {"area": area, "side": side_name(holder), "n": turns}
        return None

    def _attack_words(self, event: Event) -> Told | None:
        say = self._say
        values: dict[str, object]
        match event:
            case e.AttackDeclared(unit, _, weapon, target, aimed_at):
                card, traits = self._cards(unit, weapon), trait_names(event.traits)
                values = {
                    "weapon": say("told.with_traits", card=card, traits=traits) if traits else card,
                    "target": self._named(target),
                    "location": self._locations(target, aimed_at) if aimed_at else "",
                    "value": with_terms(event.value, say),
                    "evasion": with_terms(event.evasion, say),
                    "power": with_terms(event.power, say),
                }
                return unit, "aimed" if aimed_at else "attack", values
            case e.EvasionRolled(unit, faces, evasion):
                values = {"faces": _faces(faces), "evasion": with_terms(evasion, say)}
                return unit, "evasion_roll", values
            case e.HitRolled(_, faces, value, evasion, margin, power, damage):
                values = {"faces": _faces(faces), "value": value, "evasion": evasion}
                values |= {"margin": margin, "power": power, "damage": damage}
                return None, "hit" if margin > 0 else "miss", values
            case e.LocationRolled(_, target, faces, locations):
                where = say("told.or").join(map(say.word, self._locations(target, *locations)))
                return None, "location", {"faces": _faces(faces), "location": where}
            case e.Struck(unit, location, guard, penetration):
                values = {
                    "location": self._locations(unit, location),
                    "shield": "" if guard is None else self._cards(unit, guard),
                    "terms": spelt(penetration, say),
                    "total": penetration.total,
                }
                return unit, "struck" if guard is None else "guarded", values
            case e.Sacrificed(unit, cards) | e.Consumed(unit, cards):
                return unit, type(event).__name__.lower(), {"cards": self._cards(unit, *cards)}
            case e.Damaged(unit, _, before, after):
                return unit, "damaged", {"before": before, "after": after}
            case e.KnockedOut(unit, seat, penetration, endurance, until):
                values = {"pilot": self._pilot(unit, seat), "until": until}
                values |= {"penetration": penetration, "endurance": endurance}
                return unit, "stunned" if event.stun else "knocked_out", values
            case e.Blasted(unit, penetration):
                values = {"terms": spelt(penetration, say), "total": penetration.total}
                return unit, "blasted", values
            case e.Destroyed(unit, deaths):
                dead = tuple(self._pilot(unit, seat) for seat in deaths)
                return unit, "destroyed_dead" if dead else "destroyed", {"pilots": dead}
        return None


def _faces(faces: Sequence[int]) -> Phrase:
    return Phrase("told.faces", total=sum(faces), faces="+".join(map(str, faces)))
