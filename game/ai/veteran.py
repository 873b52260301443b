"""The player that prices every option in points of score, and takes the best."""

from itertools import takewhile
from operator import itemgetter

from game.ai.acting import RatedAction, rate_actions, rate_defences
from game.ai.deploying import deploy
from game.ai.destinations import Destination, destinations
from game.ai.fortifying import place_obstacle
from game.ai.moving import RatedMove, rate_moves
from game.ai.random_player import chance
from game.ai.world import World, world_of
from game.battle import commands as c
from game.battle.cell_shots import cell_shots
from game.battle.decisions import ActionCall, DeploymentCall, MoveCall, ObstacleCall
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command, Decision

NEAR_TIE = 0.08
"""Moves nearer in worth than this are chosen between by chance, so that games differ."""


class Veteran:
    """`card_worth` is for a league: the points that each point of a lost card's cost is worth
    after the battle. At 1 a rifle is five points dearer to sacrifice than in a skirmish.
    """

    def __init__(self, seed: int, *, card_worth: float = 0) -> None:
        self.seed, self.card_worth = seed, card_worth

    def choose(self, decision: Decision[View], view: View) -> Command:
        match decision:
            case ObstacleCall():
                return place_obstacle(decision, view, chance(self.seed, view))
            case DeploymentCall():
                return deploy(decision, view, chance(self.seed, view))
            case MoveCall():
                return self.move(decision, view)
            case ActionCall() if nothing_to_weigh(decision, view):
                return idle_command(decision, view)
            case ActionCall():
                return self.act(decision, view)
        return self.defend(view)

    def move(self, decision: MoveCall, view: View) -> Command:
        unit, _, moves = weigh_moves(decision, view, world_of(view), self.seed)
        return move_command(unit, moves[0])

    def act(self, decision: ActionCall, view: View) -> Command:
        return weigh_actions(decision, view, world_of(view), self.card_worth)[0].command

    def defend(self, view: View) -> Command:
        ways = rate_defences(world_of(view), view, self.card_worth)
        return max(ways, key=lambda each: each[0])[1].choice


def nothing_to_weigh(decision: ActionCall, view: View) -> bool:
    return not any(_has_a_choice(view, *pilot) for pilot in decision.pilots(view))


def _has_a_choice(view: View, unit: Unit, seat: int) -> bool:
    """Besides evading. Smoke is none while there is no contact."""
    if view.scannable(unit) or any(ActionCall.attacks(view, unit, seat)):
        return True
    return any(
        view.enemies or view.blips if "smoke" in shot.traits else shot.targets
        for shot in cell_shots(view.board, unit)
    )


def idle_command(decision: ActionCall, view: View) -> c.Evade | c.Pass:
    unit, seat = decision.pilots(view)[0]
    return (c.Pass if unit.evading else c.Evade)(unit.id.number, seat)


def move_priority(unit: Unit) -> tuple[int, bool, int, int]:
    """The large go first on a count, while there is room for them, and the leader last."""
    return unit.moves_on, unit.design.leader, -unit.place.size, unit.id.number


def weigh_moves(
    decision: MoveCall, view: View, world: World, seed: int
) -> tuple[Unit, Destination, list[RatedMove]]:
    """The unit to move now, its destination, and its moves with the best first."""
    unit = min(decision.units(view), key=move_priority)
    destination = destinations(world, view.side)[unit.id]
    moves = rate_moves(world, world.combatant(unit), destination, view.reach(unit))
    stay = moves[0]
    moves.sort(key=itemgetter(0), reverse=True)
    near = list(takewhile(lambda move: move.score > moves[0].score - NEAR_TIE, moves))
    if len(near) > 1:
        # Staying wins a near tie, so that nobody shuffles about for nothing.
        chosen = stay if stay in near else chance(seed, view).choice(near)
        moves.remove(chosen)
        moves.insert(0, chosen)
    return unit, destination, moves


def move_command(unit: Unit, move: RatedMove) -> Command:
    if move.to == unit.place.cell:
        return c.Stay(unit.id.number)
    return (c.Dash if move.dash else c.Manoeuvre)(unit.id.number, move.to)


def weigh_actions(
    decision: ActionCall, view: View, world: World, card_worth: float
) -> list[RatedAction]:
    """Those of the pilot to act now, the best first."""
    called = decision.pilots(view)
    if len(called) > 1:
        # Whoever has nothing to do may as well wait: a scan can give them a target.
        called = [pilot for pilot in called if _has_a_choice(view, *pilot)] or called
    pilots = [
        sorted(
            rate_actions(world, view, world.combatant(unit), seat, card_worth),
            key=lambda action: -action.score,
        )
        for unit, seat in called
    ]

    def urgency(actions: list[RatedAction]) -> tuple[bool, bool, float]:
        """First what changes the targets. Then a light shot draws the shield for a heavy one."""
        best = actions[0]
        if isinstance(best.command, c.Attack):
            return False, True, -best.force
        return isinstance(best.command, c.Scan | c.FireAtCell), False, best.score

    return max(pilots, key=urgency)
