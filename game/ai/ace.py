"""The player that tries `veteran`'s best options out, over worlds that it may be in and the dice.

Its effort is a fixed number of tries, never a time, so a seed gives the same game anywhere.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from game.ai.acting import Action, blow_of, cards_lost, rate_defences
from game.ai.moving import Move, rate_moves, reach_of
from game.ai.orders import Order, orders
from game.ai.picture import Picture, picture_of
from game.ai.random_player import chance
from game.ai.veteran import Veteran, marching_order, move_command, weigh_actions, weigh_moves
from game.ai.volley import Luck, Volley
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.defence import DefenceResult
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.decisions import Command
from game.referee.sides import SIDES

T = TypeVar("T")
Trial = Callable[[T], float]

MOVES = (7, 3)
ACTIONS = (4, 2)
DEFENCES = (3,)
"""How many options are tried in each world. Only the best go on to the next."""
MOVE_SAMPLES, ACTION_SAMPLES = 4, 16
TRUST = 0.7
"""The weight of what the tries show, against `veteran`'s own figure."""
HOPELESS = 4.0
"""An option that `veteran` puts this far below its best is not tried."""
MOST_MOVERS = 14
"""Larger squads than usual do not make it think for longer: the rest are taken to stay."""


class Ace(Veteran):
    def move(self, decision: MoveCall, view: View) -> Command:
        random, picture = chance(self.seed, view), picture_of(view)
        unit, _, moves = weigh_moves(decision, view, picture, random)

        def trial(world: Picture) -> Trial[Move]:
            luck = Luck(random.getrandbits(32), MOVE_SAMPLES)
            plans = {id: order for side in SIDES for id, order in orders(world, side).items()}
            return lambda move: _rest_of_turn(world, unit, move, plans, luck)

        quiet = not any(move.shot or move.risk for move in moves)
        options = [(move.score, move) for move in (moves[:1] if quiet else _varied(moves))]
        return move_command(unit, _best(options, MOVES, map(trial, _worlds(view, picture, random))))

    def act(self, decision: ActionCall, view: View) -> Command:
        random, picture = chance(self.seed, view), picture_of(view)
        actions = weigh_actions(decision, view, picture, self.card_worth)

        def trial(world: Picture) -> Trial[Action]:
            volley = Volley(world, view.side, Luck(random.getrandbits(32), ACTION_SAMPLES))
            return lambda action: volley.worth(action.command) - action.keepsake

        # The tries aim for themselves, so one attack for each weapon and target is enough.
        different: dict[object, Action] = {}
        for action in actions:
            command = action.command
            kind = (command.weapon, command.target) if isinstance(command, c.Attack) else command
            different.setdefault(kind, action)
        options = [(each.score, each) for each in different.values() if each.score > 0]
        trials = map(trial, _worlds(view, picture, random))
        return _best(options or [(0, actions[0])], ACTIONS, trials).command

    def defend(self, view: View) -> Command:
        random, picture = chance(self.seed, view), picture_of(view)

        def trial(world: Picture) -> Trial[DefenceResult]:
            luck, piece = Luck(random.getrandbits(32), ACTION_SAMPLES), world.piece(view.hit.target)

            def worth(result: DefenceResult) -> float:
                after = piece.profile.after(blow_of(result))
                kept = after.worth - self.card_worth * cards_lost(result, piece.unit)
                return kept + Volley(world.changed(piece, after), view.side, luck).worth()

            return worth

        ways = sorted(rate_defences(picture, view, self.card_worth), key=lambda each: -each[0])
        return _best(ways, DEFENCES, map(trial, _worlds(view, picture, random))).choice


def _worlds(view: View, likeliest: Picture, random: Random) -> Iterator[Picture]:
    yield likeliest
    while True:
        yield picture_of(view, random)


def _best(
    options: Sequence[tuple[float, T]], widths: Sequence[int], trials: Iterator[Trial[T]]
) -> T:
    """`options` come with `veteran`'s figures, its own choice first."""
    left = [i for i, (score, _) in enumerate(options) if score > options[0][0] - HOPELESS]
    totals = dict.fromkeys(left, 0.0)
    for width in widths:
        if len(left := left[:width]) == 1:
            break
        trial = next(trials)
        for index in left:
            score, option = options[index]
            totals[index] += TRUST * trial(option) + (1 - TRUST) * score
        left.sort(key=lambda index: -totals[index])
    return options[left[0]][1]


def _varied(moves: list[Move]) -> list[Move]:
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
    world: Picture, unit: Unit, move: Move, plans: dict[UnitId, Order], luck: Luck
) -> float:
    """Everybody still to move does so as `veteran` would, and then the action count is played."""
    side, outlook = unit.id.side, move.outlook
    world = world.moved(world.piece(unit), move.to, move.dash)
    waiting = [p.unit for each in SIDES for p in world.pieces[each] if p.unit.to_move]
    waiting.sort(key=lambda each: (each.moves_on, each.id.side, marching_order(each)))
    for mover in waiting[:MOST_MOVERS]:
        piece = world.piece(mover)
        moves = rate_moves(world, piece, plans[mover.id], reach_of(world, piece))
        reply = max(moves, key=lambda each: each.score)
        outlook += reply.outlook if mover.id.side is side else -reply.outlook
        world = world.moved(piece, reply.to, reply.dash)
    return outlook + Volley(world, side, luck).worth()
