"""Shows options of every kind in the window, for each card of a squad, scenario and duel team.

python -m tests.shakedown.prompts [--seed S] [NAME…]

The monkey seldom gets as far as an aimed shot, and never meets some cards.
"""

import argparse
import os
import tempfile
from dataclasses import replace
from random import Random

from game.battle.commands import Attack
from game.duel.setup import Setup as DuelSetup
from game.files.duel.library import load_duel_library
from game.files.duel.teams import read_team, team_paths
from game.files.library import shipped_library
from game.files.scenarios.reader import read_scenario
from game.host import quick_battle
from game.referee.sides import SIDES
from game.sim.balance.breeding import Breeder
from game.text.catalogue import LANGUAGES
from game.ui import routes
from game.ui.scenario.briefing import BriefingScene
from tests.benchmarks.scenarios import SHIPPED
from tests.shakedown.faults import Faults
from tests.window import Window


def _sample(options, random):
    """One of each kind of command, and of attacks one for each weapon, aimed and not."""
    by_kind = {}
    for it in random.sample(options, len(options)):
        more = (it.unit, it.weapon, bool(it.aimed_at)) if isinstance(it, Attack) else ()
        by_kind[type(it), more] = it
    return by_kind.values()


def show_options(window, random):
    """To the end of the game that is open, following the hints. Gives how many it showed."""
    if isinstance(window.scene, BriefingScene):
        window.key("return")
    scene, shown = window.scene, 0
    window.settle()
    while decision := scene.session.asked:
        view = scene.session.seats[decision.side].view
        for option in _sample(decision.candidates(view), random):
            scene.prompt.suggest(option)
            window.app.redraw()
            window.frame()
            shown += 1
        scene.ask_for_hint()
        window.settle()
        scene.play_for_me()
        window.settle()
    for keys in ("s right", "l a"):  # The rosters, and the log with its sums.
        window.key(*keys.split())
        while window.scene is not scene:
            window.key("escape")
    window.key("return")
    return shown


def games(random):
    """By name, what makes the route to each from its players and its seed."""
    library, (quick, small_map) = shipped_library(), quick_battle.set_up()
    rules = replace(quick.rules, max_units=2)
    cards = [*library.frames.values(), *library.equipment.values(), *library.pilots.values()]
    breeder = Breeder(cards, rules, random)

    def with_card(card):
        squads = dict.fromkeys(SIDES, breeder.round_card(card))
        opposed = replace(rules, opposed_roll=random.random() < 0.3)
        return replace(quick, rules=opposed, **squads), small_map

    for card in breeder.cards:
        yield card.id, lambda *more, card=card: routes.Battle(*with_card(card), *more)
    for name, path in SHIPPED.items():
        it = read_scenario(path)
        yield name, lambda *more, it=it: routes.Battle(it.setup({}), it.game_map, *more)
    for path in team_paths():
        team = read_team(path, load_duel_library())
        yield path.stem, lambda *more, team=team: routes.Duel(DuelSetup(team, team), *more)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--seed", type=int, default=1)
    options, faults, shown = parser.parse_args(), Faults(), []
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    random = Random(options.seed)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GEARFRONT_HOME"] = home
        for name, route in games(random):
            if name in (options.names or [name]):
                players = dict(zip(random.sample(SIDES, 2), ("human", "veteran"), strict=True))
                with faults.noting(name), Window(random.choice(LANGUAGES)) as window:
                    window.go(route(players, random.randrange(10_000)))
                    shown.append(show_options(window, random))
                    faults.update(f"{name}, a text that is cut: {it}" for it in window.clipped)
    print(f"{sum(shown)} options in {len(shown)} games, and {min(shown, default=0)} at the least")
    faults.exit()


if __name__ == "__main__":
    main()
