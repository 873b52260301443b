"""The player that tries `veteran`'s best options out, over worlds that it may be in and the dice.

Its effort is a fixed number of tries, never a time, so a seed gives the same game anywhere.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from random import Random
from typing import TypeVar

from game.ai.acting import RatedAction, cards_lost, rate_defences, response_of
from game.ai.destinations import Destination, destinations
from game.ai.moving import KnownPlaces, RatedMove, rate_moves, reach_of
from game.ai.playout import Playout, SampledDice
from game.ai.random_player import chance
from game.ai.styles import ACE
from game.ai.veteran import Veteran, move_command, move_priority, weigh_actions, weigh_moves
from game.ai.world import World, world_of
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.defence import DefenceResult
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.decisions import Command
from game.referee.sides import SIDES, Side

T = TypeVar("T")
Rater = Callable[[T], float]
Plans = dict[Side, Mapping[UnitId, Destination]]

MOVES = (9, 5, 3, 2)
ACTIONS = (5, 3, 2)
DEFENCES = (3, 2)
"""How many options are tried in each world. Only the best go on to the next."""
MOVE_SAMPLES, ACTION_SAMPLES = 12, 18
TRUST = 0.65
"""The weight of what the tries show, against `veteran`'s own figure."""
HOPELESS = 6.0
"""An option that `veteran` puts this far below its best is not tried."""
MOST_MOVERS = 14
"""Larger squads than usual do not make it think for longer: the rest are taken to stay."""


class Ace(Veteran):
    def move(self, decision: MoveCall, view: View) -> Command:
        random, likeliest = chance(self.seed, view), world_of(view, None, ACE)
        unit, _, moves = weigh_moves(decision, view, likeliest, self.seed)

        def rater_in(world: World) -> Rater[RatedMove]:
            dice = SampledDice(random.getrandbits(32), MOVE_SAMPLES)
            plans = {side: destinations(world, side) for side in SIDES}
            known: KnownPlaces = {}
            return lambda move: _rest_of_turn(world, unit, move, plans, dice, known)

        quiet = not any(move.shot or move.risk for move in moves)
        options = [(move.score, move) for move in (moves[:1] if quiet else _varied(moves))]
        raters = map(rater_in, _worlds(view, likeliest, random))
        return move_command(unit, _best(options, MOVES, raters))

    def act(self, decision: ActionCall, view: View) -> Command:
        random, likeliest = chance(self.seed, view), world_of(view, None, ACE)
        actions = weigh_actions(decision, view, likeliest, self.card_worth)

        def rater_in(world: World) -> Rater[RatedAction]:
            playout = Playout(world, view.side, SampledDice(random.getrandbits(32), ACTION_SAMPLES))

            def worth(action: RatedAction) -> float:
                if isinstance(command := action.command, c.FireAtCell):
                    # The tries change no terrain, so `veteran`'s figure stands for what it does.
                    return playout.worth(c.Pass(command.unit, command.seat)) + action.score
                return playout.worth(command) - action.card_loss + action.goals

            return worth

        # The tries aim for themselves, so one attack for each weapon and target is enough.
        different: dict[object, RatedAction] = {}
        for action in actions:
            command = action.command
            kind = (command.weapon, command.target) if isinstance(command, c.Attack) else command
            different.setdefault(kind, action)
        options = [(each.score, each) for each in different.values() if each.score > 0]
        raters = map(rater_in, _worlds(view, likeliest, random))
        return _best(options or [(0, actions[0])], ACTIONS, raters).command

    def defend(self, view: View) -> Command:
        random, likeliest = chance(self.seed, view), world_of(view, None, ACE)

        def rater_in(world: World) -> Rater[DefenceResult]:
            dice = SampledDice(random.getrandbits(32), ACTION_SAMPLES)
            me = world.combatant(view.hit.target)

            def worth(result: DefenceResult) -> float:
                after = me.valuation.after(response_of(result))
                kept = after.worth - self.card_worth * cards_lost(result, me.unit)
                return kept + Playout(world.changed(me, after), view.side, dice).worth()

            return worth

        ways = sorted(rate_defences(likeliest, view, self.card_worth), key=lambda each: -each[0])
        return _best(ways, DEFENCES, map(rater_in, _worlds(view, likeliest, random))).choice


def _worlds(view: View, likeliest: World, random: Random) -> Iterator[World]:
    yield likeliest
    while True:
        yield world_of(view, random, ACE)


def _best(
    options: Sequence[tuple[float, T]], widths: Sequence[int], raters: Iterator[Rater[T]]
) -> T:
    """`options` come with `veteran`'s figures, its own choice first."""
    left = [i for i, (score, _) in enumerate(options) if score > options[0][0] - HOPELESS]
    totals = dict.fromkeys(left, 0.0)
    for width in widths:
        if len(left := left[:width]) == 1:
            break
        rate = next(raters)
        for index in left:
            score, option = options[index]
            totals[index] += TRUST * rate(option) + (1 - TRUST) * score
        left.sort(key=lambda index: -totals[index])
    return options[left[0]][1]


def _varied(moves: list[RatedMove]) -> list[RatedMove]:
    """The best, then the best by other lights, then the next best that lie apart from those."""
    near = [move for move in moves if move.score > moves[0].score - HOPELESS]
    found = [
        moves[0],
        max(near, key=lambda move: move.score + 0.8 * move.risk),
        max(near, key=lambda move: move.score - move.risk),
        max(near, key=lambda move: move.score + move.shot),
    ]
    for move in near:
        x, y = move.to
        if all(abs(x - each.to[0]) + abs(y - each.to[1]) > 1 for each in found):
            found.append(move)
    return list(dict.fromkeys(found + near))


def _rest_of_turn(
    world: World, unit: Unit, move: RatedMove, plans: Plans, dice: SampledDice, known: KnownPlaces
) -> float:
    """Everybody still to move does so as `veteran` would, and then the action count is played."""
    side, later = unit.id.side, move.later + move.goals
    world = world.moved(world.combatant(unit), move.to, move.dash)
    waiting = [p.unit for each in SIDES for p in world.combatants[each] if p.unit.to_move]
    waiting.sort(key=lambda each: (each.moves_on, each.id.side, move_priority(each)))
    for mover in waiting[:MOST_MOVERS]:
        me = world.combatant(mover)
        plan, reach = plans[mover.id.side][mover.id], reach_of(world, me)
        reply = max(rate_moves(world, me, plan, reach, known), key=itemgetter(0))
        later += (reply.later + reply.goals) * (1 if mover.id.side is side else -1)
        world = world.moved(me, reply.to, reply.dash)
    return later + Playout(world, side, dice).worth()
