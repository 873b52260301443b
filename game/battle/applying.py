"""How an event changes the state, or a view. Nothing is decided here, so old saves fold alike."""

from typing import Any, Protocol, TypeVar

from game.battle import events as e
from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.obstacles import Obstacle
from game.battle.open_attack import OpenAttack
from game.battle.scenario.conditions import Streak
from game.battle.scoring import Outcome
from game.battle.units import Unit, UnitId
from game.referee.decisions import Event
from game.referee.sides import Side

T = TypeVar("T")

_MOVED = {"to_move": False}
_DASHED = {"to_move": False, "dashed": True, "to_act": frozenset[int]()}


class StateOrView(Protocol):
    """What the two have in common. Steps and contacts are each one's own affair."""

    board: Board
    obstacle_cards: tuple[ObstacleCard, ...]
    obstacles: tuple[Obstacle, ...]
    units: dict[UnitId, Unit]
    turn: int
    phase: e.Phase
    count: int
    called: Side
    scanned: frozenset[UnitId]
    attack: OpenAttack | None
    holders: tuple[Side | None, ...]
    points: dict[Side, int]
    outcome: Outcome | None
    flags: frozenset[str]
    streaks: dict[str, Streak]


def apply(state: StateOrView, event: Event) -> None:
    units = state.units
    match event:
        # The commonest events come first, and capture nothing: that is slow.
        case e.Called():
            state.phase, state.called, state.count = event.phase, event.side, event.count
        case e.Moved():
            units[event.unit] = units[event.unit].changed(_DASHED if event.dash else _MOVED)
        case e.Evaded():
            _spend_action(state, event.unit, event.seat, evading=True)
        case e.Passed():
            _spend_action(state, event.unit, event.seat)
        case e.Stayed(id):
            _write(state, id, to_move=False)
        case e.Scanned(id, seat, target):
            _spend_action(state, id, seat)
            state.scanned |= {target}
        case e.TurnStarted(turn):
            state.turn, state.phase, state.count = turn, e.Phase.MOVEMENT, 0
        case e.CameRound(id, seat):
            _write(state, id, out_until=_with(units[id].out_until, seat, 0))
        case e.CountsFixed(counts):
            for each in counts:
                seats = frozenset(units[each.unit].conscious)
                fixed = {"moves_on": each.moves_on, "acts_on": each.acts_on}
                _write(state, each.unit, to_move=bool(seats), to_act=seats, **fixed)
        case e.TurnEnded(turn, holders, points):
            for id, unit in units.items():
                units[id] = unit.cleared()
            state.scanned, state.holders = frozenset(), holders
            state.points = {side: had + points[side] for side, had in state.points.items()}
            if smoke := state.board.smoke:
                state.board = state.board.with_smoke(it for it in smoke if it.until > turn)
        case e.ObstaclePlaced(id, cells):
            card = {card.id: card for card in state.obstacle_cards}[id]
            state.obstacles += (Obstacle(card, cells),)
            if not card.hidden:
                state.board = state.board.with_terrain(cells, card.terrain)
        case e.Deployed(id, to):
            fixed_there = isinstance(event, e.PlacedAtStart)
            _write(
                state, id, place=units[id].place.at(to), deployed=True, placed_at_start=fixed_there
            )
        case e.BattleEnded(outcome):
            state.outcome, state.attack = outcome, None
        case _ if isinstance(event, e.SCENARIO_EVENTS):
            _apply_scenario(state, event)
        case _:
            _apply_to_attack(state, event)


def _apply_scenario(state: StateOrView, event: Event) -> None:
    match event:
        case e.TerrainChanged(cells, terrain):
            state.board = state.board.with_terrain(cells, terrain)
        case e.Left(id):
            _write(state, id, deployed=False, left=True, to_move=False, to_act=frozenset())
        case e.Arrived(id, design, to):
            unit, no_counts = Unit.fresh(id, design), (0,) * len(design.pilots)
            unit = unit._replace(place=unit.place.at(to), deployed=True, acts_on=no_counts)
            state.units = dict(sorted((state.units | {id: unit}).items()))
        case e.PointsAdded(side, points, head_start=False):
            state.points = state.points | {side: state.points[side] + points}
        case e.FlagSet(flag):
            state.flags |= {flag}
        case e.AreaHeld(area, holder, turns):
            state.streaks = state.streaks | {area: Streak(holder, turns)}


def _apply_to_attack(state: StateOrView, event: Event) -> None:
    units, attack = state.units, state.attack
    match event:
        case e.Exposed(ids):
            for id in units.keys() & ids:
                _write(state, id, exposed=True)
        case e.AttackDeclared(id, seat, weapon):
            _fire(state, id, seat, weapon)
            state.attack = OpenAttack(event)
        case e.FiredAtCell(id, seat, card, _, smoke, demolished):
            _fire(state, id, seat, card)
            if smoke:
                state.board = state.board.with_smoke((*state.board.smoke, smoke))
            if demolished:
                state.board = state.board.with_demolished(demolished)
        case e.Blasted(mine=cells):
            state.obstacles = tuple(each for each in state.obstacles if each.cells != cells)
        case e.EvasionRolled() if attack:
            state.attack = attack._replace(evasion_roll=event)
        case e.HitRolled() if attack:
            state.attack = attack._replace(hit_roll=event)
        case e.LocationRolled() if attack:
            state.attack = attack._replace(location_roll=event)
        case e.Struck(id, _, guard) if guard is not None:
            _write(state, id, guarded=units[id].guarded | {guard})
        case e.Sacrificed(id, cards) | e.Consumed(id, cards):
            _write(state, id, lost=units[id].lost.union(cards))
        case e.Damaged(id, _, _, after):
            _write(state, id, durability=after)
        case e.KnockedOut(id, seat, until=until):
            _spend_action(state, id, seat, out_until=_with(units[id].out_until, seat, until))
        case e.Destroyed(id, deaths):
            _write(state, id, dead=frozenset(deaths), to_act=frozenset())
        case e.AttackEnded():
            state.attack = None


def _write(state: StateOrView, id: UnitId, **fields: Any) -> None:
    state.units[id] = state.units[id].changed(fields)


def _spend_action(state: StateOrView, id: UnitId, seat: int, **fields: Any) -> None:
    unit = state.units[id]
    state.units[id] = unit.changed({"to_act": unit.to_act - {seat}, **fields})


def _fire(state: StateOrView, id: UnitId, seat: int, card: int) -> None:
    unit = state.units[id]
    spent = _with(unit.spent, card, unit.spent[card] + 1)
    _spend_action(state, id, seat, fired=unit.fired | {card}, spent=spent)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
