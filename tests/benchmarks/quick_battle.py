"""How many choices a quick battle asks for, and how even it is.

    python -m tests.benchmarks.quick_battle [--games N]

A computer player stands in for the person. A choice is any answer but a roll, for either side.
"""

import argparse
from statistics import median, quantiles

from game.ai.players import PLAYERS, player_seed
from game.battle.match import Battle
from game.battle.setup import Setup
from game.files.settings import Settings
from game.host import quick_battle
from game.host.battles import USUAL
from game.referee.decisions import Roll
from game.referee.sides import SIDES, Side
from tests.benchmarks.players import SEED, rate


def play(setup: Setup, stand_in: str, seed: int) -> tuple[int, int, bool]:
    """The choices in all, those put to the person under the usual settings, and if they won."""
    names = {**quick_battle.PLAYERS, Side.CHALLENGER: stand_in}
    players = {side: PLAYERS[names[side]](player_seed(seed, side)) for side in SIDES}
    battle, settings, asked = Battle.begin(setup, seed), Settings(), 0
    while decision := battle.pending:
        if isinstance(decision, Roll):
            battle.submit(battle.roll())
            continue
        view = battle.view(decision.side)
        if decision.side is Side.CHALLENGER:
            asked += USUAL.standing_order(settings, decision, view) is None
        battle.submit(players[decision.side].choose(decision, view))
    return len(battle.choices), asked, battle.state.outcome.winner is Side.CHALLENGER


def spread(counts: tuple[int, ...]) -> str:
    low, *_, high = quantiles(counts, n=10)
    return f"median {median(counts):.0f}, four in five from {low:.0f} to {high:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games, (setup, _) = parser.parse_args().games, quick_battle.set_up()
    for stand_in in ("veteran", "rookie"):
        played = (play(setup, stand_in, SEED + index) for index in range(games))
        in_all, asked, won = zip(*played, strict=True)
        print(f"{stand_in} wins {rate(sum(won), games)}")
        print(f"  choices in all: {spread(in_all)}; the person's: {spread(asked)}")


if __name__ == "__main__":
    main()
