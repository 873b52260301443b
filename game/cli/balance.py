"""`gearfront balance`: the strongest legal squads that a budget of games can find."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any

from game import paths
from game.cli import many_games
from game.referee.problems import BadInput, Problem
from game.referee.words import Name, Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.battle.hangar import Card
    from game.battle.house_rules import HouseRules
    from game.battle.squads import Squad
    from game.files.library import Library
    from game.sim.balance.arena import Field
    from game.sim.balance.search import Entrant

MOST_SQUADS = 20


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    def add(name: str, **how: Any) -> None:
        parser.add_argument(f"--{name}", help=say(f"cli.balance.{name}"), **how)

    parser.add_argument("squads", nargs="*", metavar="SQUAD", help=say("cli.balance.squads"))
    add("games", metavar="N", type=many_games.count(many_games.MOST_GAMES, say), default=2000)
    add("top", metavar="K", type=many_games.count(MOST_SQUADS, say), default=3)
    add("out", metavar="DIR", type=Path, default=Path("strongest"))
    add("against", metavar="SQUAD", action="append")
    add("map", action="append")
    parser.add_argument("--house-rules", metavar="FILE", type=Path, help=say("cli.table.rules"))
    add("player", metavar="PLAYER")
    add("seed", metavar="S", type=int, default=1)
    most_jobs = many_games.count(many_games.MOST_JOBS, say)
    parser.add_argument("--jobs", metavar="J", type=most_jobs, help=say("cli.simulate.jobs"))
    parser.add_argument("--json", action="store_true", help=say("cli.simulate.json"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.library import load_library, read_house_rules
    from game.files.squads import find_squad, read_squad
    from game.sim.balance.arena import Arena
    from game.sim.balance.report import BalanceReport
    from game.sim.balance.search import Findings, measure, search

    library, own = load_library(), options.house_rules
    rules = read_house_rules(own, library.rules) if own else library.rules
    files = [find_squad(name, library) for name in options.squads]
    squads = [read_squad(file, library, rules) for file in files]
    field = _field(options, library, rules, say)
    if faults := [fault for squad in (*squads, *field.rivals) for fault in field.faults(squad)]:
        raise BadInput([Problem(fault) for fault in faults])
    if not squads:
        # Before the games, so that a slip here does not waste them.
        with many_games.writing(options.out):
            options.out.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=options.out).close()
    with (
        many_games.progress(options.games, say) as carry_on,
        closing(Arena(field, many_games.jobs(options), options.seed, carry_on)) as arena,
    ):
        if squads:
            findings = Findings(measure(arena, squads, options.games))
        else:
            findings = search(arena, _cards(library), options.games, options.top, options.seed)
            files = [_write(entrant, options.out) for entrant in findings.best]
    report = BalanceReport(arena, findings, files, options.seed)
    if options.json:
        print(json.dumps(report.as_json(say)))
    else:
        many_games.show(report.as_text(say))
    return 0


def _cards(library: Library) -> list[Card]:
    return [*library.frames.values(), *library.pilots.values(), *library.equipment.values()]


def _field(
    options: argparse.Namespace, library: Library, rules: HouseRules, say: Catalogue
) -> Field:
    from game.ai.players import DEFAULT_PLAYER, PLAYERS
    from game.files.maps import find_map, read_map
    from game.files.squads import find_squad, read_squad
    from game.sim.balance.arena import Field
    from game.sim.own_players import find_player

    find_player(player := options.player or DEFAULT_PLAYER, PLAYERS)
    maps = map(find_map, options.map) if options.map else sorted(paths.MAPS.glob("*.tmx"))
    boards = [read_map(file, library).board for file in maps]
    named = [read_squad(find_squad(it, library), library, rules) for it in options.against or ()]
    if not (rivals := named or _ready_squads(library, rules, say)):
        raise BadInput([Problem(Phrase("balance.no_rivals"))])
    setups = (library.setup(board, rivals[0], rivals[0], rules) for board in boards)
    return Field(tuple(rivals), tuple(setups), player)


def _ready_squads(library: Library, rules: HouseRules, say: Catalogue) -> list[Squad]:
    """One that the user's cards or rules put over a limit is cut down to it."""
    from game.battle.squads import squad_faults
    from game.files.library import yaml_files
    from game.files.squads import read_squad
    from game.sim.balance.breeding import Breeder

    breeder, found = Breeder(_cards(library), rules, Random(0)), []
    for file in yaml_files(paths.DATA / "squads"):
        squad = read_squad(file, library)
        if not any(squad_faults(squad, rules)):
            found.append(squad)
        elif (less := breeder.cut_down(squad)) and not any(squad_faults(less, rules)):
            print(say("balance.cut_down", name=squad.name), file=sys.stderr)
            found.append(less)
    return found


def _write(entrant: Entrant, folder: Path) -> Path:
    """Under the first free number, which names the squad too."""
    from game.files.squad_writing import write_squad

    with many_games.writing(folder):
        number = next(n for n in count(1) if not (folder / f"found-{n}.yaml").exists())
        words = (Catalogue(language)("balance.name", number=number) for language in ("ja", "en"))
        entrant.squad = replace(entrant.squad, name=Name(*words))
        return write_squad(entrant.squad, folder / f"found-{number}.yaml")
