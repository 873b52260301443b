"""The goals that cannot be reached and the triggers that cannot fire, however the sides play.

Whatever may happen is assumed to, so nothing is doubted wrongly. Whether there is time to walk
somewhere is left to the simulator.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.grid import Cells, Footprint
from game.battle.scenario import conditions as c
from game.battle.scenario.conditions import Area, Condition, Units
from game.battle.scenario.script import Trigger
from game.battle.setup import Setup
from game.battle.squads import Design
from game.battle.units import UnitId
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


class _Walker(NamedTuple):
    side: Side
    design: Design | None
    """None is any unit that the player may bring."""
    origin: Cells


class _Outlook:
    """What can come true by a turn, if some triggers fire."""

    def __init__(self, setup: Setup, fired: list[Trigger], last_turn: int) -> None:
        self._setup, self._board, self._last_turn = setup, setup.board, last_turn
        self._flags = {each.flag for each in fired}
        self._changes = [each.terrain for each in fired if each.terrain]
        self._walkers = [*self._first_walkers()]
        self._reaches: dict[tuple[Cells, str, int], Cells] = {}
        for side, designs, area in (
            (it.side, it.designs, it.area) for it in (each.arrive for each in fired) if it
        ):
            self._walkers += (_Walker(side, it, self._board.grid.of(area.cells)) for it in designs)
        self._demolition = max(map(_demolition, self._walkers), default=0)

    def _first_walkers(self) -> Iterator[_Walker]:
        setup, board = self._setup, self._board
        starts = {each.unit: each.to for each in setup.starts}
        for side in SIDES:
            if not (designs := setup.squad(side).designs):
                yield from [_Walker(side, None, board.cells)] * setup.rules.max_units
            for number, design in enumerate(designs, 1):
                start = starts.get(UnitId(side, number))
                own = start and board.grid.under(Footprint(*start, design.frame.size))
                yield _Walker(side, design, own or board.zones[side])

    def _matching(self, units: Units) -> list[_Walker]:
        own = (each for each in self._walkers if each.side is units.side)
        return [it for it in own if not it.design or units.includes(UnitId(it.side, 1), it.design)]

    def _reach(self, origin: Cells, frame_type: str, size: int) -> Cells:
        board, grid = self._board, self._board.grid
        enterable = board.ground(frame_type, 1).passable
        for id, cells in board.painted.items():
            enterable |= cells if 0 < board.terrains[id].strength <= self._demolition else 0
        for change in self._changes:
            if (to := board.terrains[change.to]).strength or to.cost_for(frame_type) is not None:
                enterable |= grid.of(change.area.cells)
        places, start = grid.inside(enterable, size), grid.touching(origin, size)
        while places and not start & places:
            start = grid.spread(start)
        return grid.covered(grid.flood(start, places), size)

    def _can_get(self, walker: _Walker, area: Area) -> bool:
        if walker.design is None:
            return True
        key = walker.origin, walker.design.frame.type, walker.design.frame.size
        if key not in self._reaches:
            self._reaches[key] = self._reach(*key)
        return any(self._reaches[key] & self._board.grid.bit(cell) for cell in area.cells)

    def obstacle(self, condition: Condition) -> Phrase | None:
        """Why it can never be true."""
        match condition:
            case c.Turn(turns) | c.Held(turns=turns) if turns > self._last_turn:
                return Phrase("scenario.too_late", turn=turns, last=self._last_turn)
            case c.Destroyed(units) | c.InArea(units=units) | c.Sighted(units) if (
                n := len(self._matching(units))
            ) < (getattr(condition, "count", None) or 1):
                return Phrase("scenario.too_few", n=n)
            case c.InArea(area, units, count):
                able = sum(self._can_get(each, area) for each in self._matching(units))
                return Phrase("scenario.no_way", area=area.name) if able < count else None
            case c.Held(area, side):
                return self.obstacle(c.InArea(area, Units(side)))
            case c.Demolished(area):
                return self._too_strong(area)
            case c.Flag(name) if name not in self._flags:
                return Phrase("scenario.never_set", flag=name)
            case c.AllOf(parts):
                return next(filter(None, map(self.obstacle, parts)), None)
            case c.AnyOf(parts) if all(found := [*map(self.obstacle, parts)]):
                return found[0]
            case c.Not(c.Turn(1)):
                return Phrase("scenario.first_turn")
        return None

    def _too_strong(self, area: Area) -> Phrase | None:
        board = self._board
        changed = {cell for change in self._changes for cell in change.area.cells}
        left = filter(None, map(board.terrain_at, {*area.cells} - changed))
        strength = max((terrain.strength for terrain in left), default=0)
        cause = Phrase("scenario.too_strong", area=area.name, n=strength)
        return cause if strength > self._demolition else None


def _demolition(walker: _Walker) -> int:
    if walker.design is None:
        return 999
    return max((each.card.traits.get("demolition", 0) for each in walker.design.mounts), default=0)


def doubts(setup: Setup) -> Iterator[tuple[str | int, Phrase]]:
    """Each with its goal's id or its trigger's index. An empty squad stands for any squad."""
    assert setup.scenario is not None
    triggers, goals = setup.scenario.triggers, setup.scenario.victory.goals
    deadlines = [goal.when.turn for goal in goals if isinstance(goal.when, c.Turn)]
    last_turn = min([setup.board.last_turn(setup.rules), *deadlines])
    fired: list[Trigger] = []
    while True:
        outlook = _Outlook(setup, fired, last_turn)
        if len(able := [it for it in triggers if not outlook.obstacle(it.when)]) <= len(fired):
            break
        fired = able
    for index, goal in enumerate(goals):
        why = outlook.obstacle(goal.when)
        if isinstance(goal.when, c.Turn) and goal.when in (it.when for it in goals[:index]):
            why = Phrase("scenario.same_turn")
        if why:
            yield goal.id, Phrase("scenario.unreachable", goal=goal.id, why=why)
        for part, _ in c.simple_parts(goal.when):
            if isinstance(part, c.Demolished) and not part.standing:
                yield goal.id, Phrase("scenario.nothing_to_demolish", area=part.area.name)
    for index, trigger in enumerate(triggers):
        if why := outlook.obstacle(trigger.when):
            yield index, Phrase("scenario.never_fires", why=why)
