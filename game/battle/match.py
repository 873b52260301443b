"""The referee of a battle: which decision is pending, and what each command sets off."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from game.battle import attacks, turns
from game.battle import commands as c
from game.battle import events as e
from game.battle.blasts import mines_under
from game.battle.contacts import HIDDEN
from game.battle.decisions import ActionCall, DeploymentCall, MoveCall, ObstacleCall
from game.battle.events import Phase
from game.battle.grid import LONGEST_STEP
from game.battle.history import History
from game.battle.movement import Path
from game.battle.obstacles import Obstacle
from game.battle.setup import Setup
from game.battle.state import State
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.decisions import Command, Concede, Decision, Event, Faces
from game.referee.match import Choice, Match, Seen
from game.referee.problems import BadInput, Problem
from game.referee.sides import Side, Viewer


@cache
def _call(phase: Phase, side: Side, count: int) -> Decision[View]:
    match phase:
        case Phase.MOVEMENT:
            return MoveCall(side, count)
        case Phase.ACTION:
            return ActionCall(side, count)
        case Phase.DEPLOYMENT:
            return DeploymentCall(side)
    return ObstacleCall(side)


def _may_be_blocked(state: State, unit: Unit, path: Path) -> bool:
    """Only a hidden enemy can be in the way, and only one that so many steps could get to."""
    enemy, furthest = unit.id.side.enemy, LONGEST_STEP * len(path)
    for id, contact in state.contacts.items():
        hidden = contact is HIDDEN and id.side is enemy
        if hidden and unit.place.distance(state.units[id].place) <= furthest:
            return True
    return False


def _up_to_mines(state: State, unit: Unit, path: Path) -> tuple[Path, list[Obstacle]]:
    """A mine stops the challenger's unit, as soon as it has room to stand. With those it met."""
    met: list[Obstacle] = []
    if unit.id.side is Side.CHALLENGER and any(each.card.hidden for each in state.obstacles):
        for steps, cell in enumerate(path, 1):
            met += [it for it in mines_under(state.obstacles, unit.place.at(cell)) if it not in met]
            if met and state.reach(unit).free & state.board.grid.bit(cell):
                return path[:steps], met
    return path, met


class Battle(Match[View]):
    def __init__(
        self,
        start: State,
        seed: int,
        events: Iterable[Event] = (),
        choices: Iterable[Choice] = (),
        practice: bool = False,
    ) -> None:
        """Takes up a battle where its events leave it, and decides none of them again."""
        super().__init__(seed)
        self.choices += choices
        self.practice = practice
        self._history = History(start, events)

    @staticmethod
    def begin(setup: Setup, seed: int) -> Battle:
        """Raises `BadInput` if a squad breaks the limits or does not fit its zone."""
        if faults := [Problem(fault) for fault in setup.faults()]:
            raise BadInput(faults)
        battle = Battle(State.start(setup), seed, practice=setup.practice)
        for start in setup.starts:
            battle._history.write(start)
        call, view = ObstacleCall(Side.DEFENDER), battle.view(Side.DEFENDER)
        placements = (each for each in call.candidates(view) if isinstance(each, c.PlaceObstacle))
        can_place = any(call.refusal(each, view) is None for each in placements)
        phase = Phase.OBSTACLES if can_place else Phase.DEPLOYMENT
        battle._history.write(e.Called(phase, Side.DEFENDER))
        return battle

    @property
    def state(self) -> State:
        return self._history.state

    @property
    def events(self) -> list[Event]:
        return self._history.events

    @property
    def pending(self) -> Decision[View] | None:
        state = self._history.state
        if state.outcome:
            return None
        if state.attack:
            return attacks.awaited(state, state.attack)
        return _call(state.phase, state.called, state.count)

    def view(self, viewer: Viewer) -> View:
        return self._history.view(viewer)

    def opening(self, viewer: Viewer) -> View:
        return History(self._history.start).view(viewer)

    def seen(self, viewer: Viewer) -> Seen:
        return self._history.seen(viewer)

    def can_take_back(self, side: Side) -> bool:
        """During a side's own set-up; otherwise only in practice."""
        if self.state.outcome or all(choice.side is not side for choice in self.choices):
            return False
        return self.practice or (self.state.turn == 0 and self.state.called is side)

    @property
    def rolls(self) -> int:
        return self.state.rolls

    def _rewind(self, length: int) -> None:
        self._history = History(self._history.start, self.events[:length])

    def _resolve(self, side: Side, command: Command) -> None:
        history, state = self._history, self.state
        match command:
            case c.Manoeuvre() | c.Dash():
                self._move(UnitId(side, command.unit), command)
            case c.Stay(number):
                history.write(e.Stayed(UnitId(side, number)))
            case c.Attack():
                attacks.declare(history, self.view(side).shot(command))
            case c.FireAtCell(number):
                attacks.fire_at_cell(history, UnitId(side, number), command)
            case Faces(faces) if state.attack:
                attacks.roll(history, state.attack, tuple(faces))
            case c.Defend() if state.attack:
                attacks.defend(history, state.attack, command)
            case c.Evade(number, seat):
                history.write(e.Evaded(UnitId(side, number), seat))
            case c.Pass(number, seat):
                history.write(e.Passed(UnitId(side, number), seat))
            case c.Scan(number, seat, cell):
                target = next(u for u in state.standing(side.enemy) if u.place.cell == cell)
                history.write(e.Scanned(UnitId(side, number), seat, target.id))
                turns.renew(history)
            case c.PlaceObstacle(id, corner, quarter_turns):
                card = next(card for card in state.obstacle_cards if card.id == id)
                history.write(e.ObstaclePlaced(id, card.cells(corner, quarter_turns)))
            case c.Deploy(number, to):
                history.write(e.Deployed(UnitId(side, number), to))
            case c.Ready():
                self._go_on_with_setup()
            case Concede():
                turns.end_battle(history, side.enemy, "concession")
        if state.turn and not state.attack:
            turns.look(history)
            turns.call_on(history)

    def _go_on_with_setup(self) -> None:
        if self.state.phase is Phase.OBSTACLES:
            self._history.write(e.Called(Phase.DEPLOYMENT, Side.DEFENDER))
        elif self.state.called is Side.DEFENDER:
            self._history.write(e.Called(Phase.DEPLOYMENT, Side.CHALLENGER))
        else:
            turns.start_turn(self._history)

    def _move(self, id: UnitId, command: c.Manoeuvre | c.Dash) -> None:
        """A move is planned from what the side knows, and walked among the units that are there."""
        history, state = self._history, self.state
        unit = state.units[id]
        known = self.view(id.side).legal_reach(unit)
        if isinstance(command, c.Dash):
            planned = known.dash_path(command.to)
        elif command.via is None:
            planned = known.manoeuvre_path(command.to)
        else:
            planned = (*command.via, command.to)
        walked = planned
        if state.rules.contacts_aloud or _may_be_blocked(state, unit, planned):
            walked = state.reach(unit).walk(planned)
        walked, mines = _up_to_mines(state, unit, walked)
        for step in history.tracker.follow(unit, walked):
            history.write(step)
        history.write(e.Moved(id, state.units[id].place.cell, isinstance(command, c.Dash)))
        if walked != planned and not mines:
            history.write(e.Blocked(id))
        for mine in mines:
            if state.units[id].durability:
                attacks.set_off(history, mine, id)
