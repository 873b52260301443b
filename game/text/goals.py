"""The ways to win a battle, and how near each is, as far as one view knows."""

from typing import NamedTuple

from game.battle.grid import Footprint
from game.battle.scenario import conditions as when
from game.battle.scenario.conditions import Condition, Facts, Simple, Units, simple_parts
from game.battle.scenario.progress import known_facts
from game.battle.scenario.victory import Victory
from game.battle.views import View
from game.referee.sides import Side
from game.referee.words import Name, Phrase
from game.text.narration import area_name


class WayToWin(NamedTuple):
    ended_by: str
    winner: Side
    number: int | None
    """A goal's, from 1, as its areas are marked."""
    words: Name | Phrase
    progress: Phrase | None = None
    share: float = 0
    parts: tuple[Phrase, ...] = ()


def _who(units: Units) -> Name | Phrase:
    return units.name or Phrase("goal.units", side=Phrase(f"side.{units.side}"))


def _part(part: Simple) -> Phrase:
    key = f"goal.part.{part.kind}"
    match part:
        case when.InArea(area, units):
            return Phrase(key, who=_who(units), area=area_name(area))
        case when.Destroyed(units) | when.Sighted(units):
            return Phrase(key, who=_who(units))
        case when.Held(area, side):
            return Phrase(key, side=Phrase(f"side.{side}"), area=area_name(area))
        case when.Demolished(area):
            return Phrase(key, area=area_name(area))
        case when.Flag(name):
            return Phrase(key, flag=name)
    return Phrase(key)


def _wanted(part: Simple, wanted: bool) -> Phrase:
    return _part(part) if wanted else Phrase("goal.part.not", part=_part(part))


def _count(condition: Condition, facts: Facts) -> Phrase:
    done, needed, met = condition.progress(facts)
    return Phrase("goal.unsure" if met is None else "goal.count", done=done, needed=needed)


def _nearness(condition: Condition, facts: Facts) -> Phrase:
    """Where one unit decides it, "0 / 1" would say nothing until the end."""
    done, needed, _ = condition.progress(facts)
    if isinstance(condition, when.InArea | when.Destroyed) and (done, needed) == (0, 1):
        units = [unit for unit in condition.units.among(facts.units) if unit.on_board]
        if units and isinstance(condition, when.InArea):
            cells = [Footprint(*cell) for cell in condition.area.cells]
            distance = min((it.place.distance(at) for it in units for at in cells), default=0)
            return Phrase("goal.distance", n=distance)
        if units:
            return Phrase("goal.durability", n=min(unit.durability for unit in units))
    return _count(condition, facts)


def stated_ways(victory: Victory, last_turn: int) -> list[WayToWin]:
    """A scenario's own: its goals, then time. The leader and the score are every battle's."""
    ways = [WayToWin(it.id, it.winner, n, it.text) for n, it in enumerate(victory.goals, 1)]
    if victory.at_the_end:
        ways.append(WayToWin("time", victory.at_the_end, None, Phrase("goal.time", turn=last_turn)))
    return ways


def _with_progress(way: WayToWin, view: View, facts: Facts) -> WayToWin:
    if view.outcome and view.outcome.ended_by == way.ended_by:
        return way._replace(progress=Phrase("goal.met"), share=1)
    if (goal := view.victory.goal(way.ended_by)) is None:
        done = max(view.turn - 1, 0)
        progress = Phrase("goal.count", done=done, needed=view.last_turn)
        return way._replace(progress=progress, share=done / view.last_turn)
    parts = tuple(
        Phrase("goal.part.progress", part=_wanted(part, wanted), progress=_nearness(part, facts))
        for part, wanted in simple_parts(goal.when)
    )
    done, needed, _ = goal.when.progress(facts)
    share = done / max(needed, 1)
    return way._replace(progress=_nearness(goal.when, facts), share=share, parts=parts)


def ways_to_win(view: View) -> list[WayToWin]:
    facts = known_facts(view)
    return [_with_progress(it, view, facts) for it in stated_ways(view.victory, view.last_turn)]


def usual_ways(view: View) -> list[Phrase]:
    """What becomes of the leader's fall and of the score in this battle."""
    victory = view.victory
    leader = Phrase("goal.leader" if victory.leader_ends_it else "goal.no_leader")
    return [
        leader,
        Phrase("goal.no_score" if victory.at_the_end else "goal.score", n=view.last_turn),
    ]
