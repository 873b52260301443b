"""How fast the referee plays, beside python-chess: `python -m tests.benchmarks.engine`.

Both play whole games at random. A battle is seven against seven with fog, set-up included, and
builds the side's view for every decision; rolls take time but do not count as decisions.
`random` draws from a menu that it does not list, so the same is also timed with every legal option
listed at every decision, as python-chess lists its moves.
With another `--player`, its thinking is in the time, and only the large map has a target.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

import chess

from game.ai.players import PLAYERS, player_seed
from game.ai.random_player import chance
from game.battle.board import Board
from game.battle.match import Battle
from game.battle.setup import Setup
from game.files.library import load_library
from game.files.maps import find_map, read_map
from game.files.squads import DEFAULT_SQUADS, find_squad, read_squad
from game.referee.sides import SIDES
from tests.benchmarks.timing import Timed, ratio

LEAST_SHARE = 0.25
"""Of python-chess's rate."""
ACROSS, DOWN = 2, 5
"""Copies of the map that make the large one."""


def play_chess(seed: int) -> int:
    board, random = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
    return len(board.move_stack)


class Listing:
    """Picks at random from a list of all the legal options."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, decision, view):
        return chance(self.seed, view).choice(decision.options(view))


def play_battle(setup: Setup, player: Callable, seed: int) -> int:
    battle = Battle.begin(setup, seed)
    players = {side: player(player_seed(seed, side)) for side in SIDES}
    while battle.pending is not None:
        battle.step(players)
    return len(battle.choices)


def enlarged(board: Board) -> Board:
    """The zones stay as near as they were, so the armies still meet; they lie in the last copy,
    where sets of cells are the longest integers."""
    right, down = board.grid.width * (ACROSS - 1), board.grid.height * (DOWN - 1)

    def moved(cells):
        return tuple((x + right, y + down) for x, y in cells)

    return replace(
        board,
        rows=tuple(row * ACROSS for row in board.rows) * DOWN,
        challenger_zone=moved(board.challenger_zone),
        defender_zone=moved(board.defender_zone),
        objectives=tuple(replace(each, cells=moved(each.cells)) for each in board.objectives),
        obstacle_area=None,
    )


def default_setup() -> Setup:
    library = load_library()
    squads = (read_squad(find_squad(DEFAULT_SQUADS[side], library), library) for side in SIDES)
    return library.setup(read_map(find_map("砂漠A"), library).board, *squads)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--player", choices=PLAYERS, default="random")
    parser.add_argument("--listed", type=int, default=10, help="games with every option listed")
    options = parser.parse_args()
    seeds, player = range(max(options.games, 1)), options.player
    few = seeds[: max(options.listed, 1)]
    setup = default_setup()
    large_setup = replace(setup, board=enlarged(setup.board))
    plays = {
        "python-chess": play_chess,
        "砂漠A": partial(play_battle, setup, PLAYERS[player]),
        "ten times the cells": partial(play_battle, large_setup, PLAYERS[player]),
        "every option listed": partial(play_battle, setup, Listing),
    }
    baseline, usual, large, listing = entrants = [Timed(name) for name in plays]
    # In turns, so that a busy moment of the machine slows all alike.
    for seed in seeds:
        for each in entrants if seed in few else entrants[:-1]:
            each.run(plays[each.name], seed)
    for each in entrants:
        timed = sum(decisions for decisions, _ in each.games)
        rate = each.rate(range(len(each.games)))
        print(f"{rate:8,.0f} decisions a second ({timed:,} timed): {each.name}")
    share, said = ratio(usual, baseline, seeds)
    least = LEAST_SHARE if player == "random" else 0
    print(f"{said} of python-chess's rate" + (f" (at least {least})" if least else ""))
    print(f"{ratio(listing, baseline, few)[1]} of it with every option listed")
    growth, said = ratio(usual, large, seeds)
    print(f"{said} times the cost on the large map (at most {ACROSS * DOWN})")
    return 0 if share >= least and growth <= ACROSS * DOWN else 1


if __name__ == "__main__":
    sys.exit(main())
