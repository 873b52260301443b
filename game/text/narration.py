"""The referee's words for each event of a battle, as one viewer saw it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.battle import events as e
from game.battle.events import Contact
from game.battle.grid import Cell
from game.battle.units import UnitId
from game.battle.views import ContactReport, ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase
from game.text.catalogue import Catalogue
from game.text.sums import spelt, with_terms

MARKS = {Side.CHALLENGER: "●", Side.DEFENDER: "◆"}


class Line(NamedTuple):
    at: int
    """The index of its event."""
    on_count: int
    unit: UnitId | None
    """Whose name the words begin with."""
    text: str


def row_name(y: int) -> str:
    return (row_name(y // 26 - 1) if y >= 26 else "") + chr(ord("A") + y % 26)


def cell_name(cell: Cell) -> str:
    return f"{row_name(cell[1])}{cell[0] + 1}"


def mark(unit: UnitId) -> str:
    return f"{MARKS[unit.side]}{unit.number}"


def side_name(side: Side) -> Phrase:
    return Phrase(f"side.{side}")


class Narrator:
    def __init__(self, view: View, say: Catalogue) -> None:
        self._view, self._say = view, say

    def lines(self, start: int = 0, calls: bool = False) -> Iterator[Line]:
        events, count = self._view.events, 0
        for at, event in enumerate(events[start:], start):
            if isinstance(event, e.Called | e.TurnStarted):
                count = getattr(event, "count", 0)
            if isinstance(event, e.Called) and not calls:
                continue
            if found := self._words(event, events[at + 1 : at + 2]):
                unit, key, values = found
                name = self._view.roster[unit].name if unit else ""
                yield Line(at, count, unit, self._say(f"told.{key}", name=name, **values))

    def _named(self, unit: UnitId) -> str:
        return f"{mark(unit)} {self._say.word(self._view.roster[unit].name)}"

    def _pilot(self, unit: UnitId, seat: int) -> Name:
        return self._view.roster[unit].pilots[seat].name

    def _cards(self, unit: UnitId, *mounts: int) -> tuple[Name, ...]:
        return tuple(self._view.roster[unit].mounts[each].card.name for each in mounts)

    def _locations(self, unit: UnitId, *ids: str) -> tuple[Name, ...]:
        return tuple(self._view.roster[unit].frame.sheet.by_id[each].name for each in ids)

    def _words(
        self, event: Event, following: Sequence[Event]
    ) -> tuple[UnitId | None, str, dict[str, object]] | None:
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
                known = [f"{self._named(id)} {cell_name(at.cell)}" for id, at in identified]
                known += (self._say("told.a_blip", cell=cell_name(at.cell)) for at in blips)
                return None, "report" if known else "no_contact", {"contacts": tuple(known)}
            case e.CameRound(unit, seat):
                return unit, "came_round", {"pilot": self._pilot(unit, seat)}
            case StepSeen(None, _, to) if not any(isinstance(n, StepSeen) for n in following):
                return None, "blip_moved", {"cell": cell_name(to)}
            case ContactSeen(unit, place, before, after):
                lost = "lost" if unit else "blip_lost"
                blip = "blip" if before is Contact.HIDDEN else "blurred"
                key = {Contact.IDENTIFIED: "identified", Contact.BLIP: blip}.get(after, lost)
                return unit, key, {"cell": cell_name(place.cell)}
            case e.Moved(unit, to, dash):
                return unit, "dashed" if dash else "moved", {"cell": cell_name(to)}
            case e.Blocked(unit) | e.Stayed(unit) | e.Passed(unit):
                return unit, type(event).__name__.lower(), {}
            case e.Evaded(unit):
                return unit, "evaded", {"bonus": self._view.rules.evade_bonus}
            case e.Scanned(unit):
                return unit, "scanned", {}
            case e.TurnEnded(turn, _, points):
                scored = {side.value: points[side] for side in SIDES}
                return None, "turn_ended", {"turn": turn, **scored}
            case e.BattleEnded(outcome):
                values: dict[str, object] = {
                    side.value: with_terms(outcome.scores[side], self._say) for side in SIDES
                }
                values |= {"winner": side_name(outcome.winner)}
                values |= {"loser": side_name(outcome.winner.enemy)}
                return None, f"ended.{outcome.ended_by}", values
        return self._attack_words(event)

    def _attack_words(self, event: Event) -> tuple[UnitId | None, str, dict[str, object]] | None:
        say = self._say
        values: dict[str, object]
        match event:
            case e.AttackDeclared(unit, _, weapon, target, aimed_at):
                values = {
                    "weapon": self._cards(unit, weapon),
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
                return unit, "knocked_out", values
            case e.Destroyed(unit, deaths):
                dead = tuple(self._pilot(unit, seat) for seat in deaths)
                return unit, "destroyed_dead" if dead else "destroyed", {"pilots": dead}
        return None


def _faces(faces: Sequence[int]) -> Phrase:
    return Phrase("told.faces", total=sum(faces), faces="+".join(map(str, faces)))
