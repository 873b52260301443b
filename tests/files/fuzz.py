"""Seeded mutations of a stored profile and stronghold. Each must be refused in words, or work.

python -m tests.files.fuzz [--cases N] [--seed S] [--window]
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from contextlib import nullcontext, suppress
from pathlib import Path
from random import Random

from game.ai.veteran import Veteran
from game.battle.match import Battle
from game.files.profiles import read_profile, write_profile
from game.files.strongholds import read_stronghold
from game.league.collection import Refused
from game.league.lineup import lineup, rearranged
from game.league.results import bear
from game.referee.decisions import Concede
from game.referee.problems import BadInput
from game.referee.sides import SIDES
from game.text.catalogue import LANGUAGES, Catalogue
from tests.league import kit

STORED = Path(__file__).parent / "stored"
KINDS = {"profile": "profile-1.json", "stronghold": "stronghold-1.stronghold"}
ODD = [
    None, True, False, 0, 1, 2, 3, -1, 40, 99, 999, 10**30, 1.5, float("nan"), "", " ", "{0}", "%s",
    "../x", "\0", "\ud800", "😀", "x" * 199, "x" * 300, [], [[]], {}, {"": 1}, {"speed": -99},
]  # fmt: skip


def _places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in items:
        yield value, key
        if isinstance(each, dict | list):
            yield from _places(each)


def mutated(content, random):
    if random.random() < 0.15:
        at = random.randrange(len(content))
        rest = random.choice((b"", content[at + 1 :], content[at + 40 :]))
        return content[:at] + random.randbytes(random.randint(0, 2)) + rest
    data = json.loads(content)
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        places = list(_places(data))
        # By name first, so that the long lists do not draw all the mutations.
        name = random.choice(sorted({str(key) for _, key in places}))
        parent, key = random.choice([each for each in places if str(each[1]) == name])
        alike = [p[k] for p, k in places if type(p[k]) is type(parent[key])]
        odd_alike = [each for each in ODD if type(each) is type(parent[key])]
        roll = random.random()
        if roll < 0.15:
            del parent[key]
        elif roll < 0.25 and isinstance(parent[key], list):
            parent[key] = parent[key] * random.choice((2, 70))
        else:
            values = alike if roll < 0.55 else odd_alike if roll < 0.85 else ODD
            parent[key] = json.loads(json.dumps(random.choice(values or ODD)))
    return json.dumps(data).encode()


def _use_profile(path, window):
    before, cards = read_profile(path), kit.cards()
    who = kit.SHOP.refit_squad(kit.SHOP.repair_squad(before))
    with suppress(Refused):
        moved = rearranged(who, lineup(who, cards, unmanned=True).squad, cards, 7)
        assert moved.collection == who.collection
    bout = kit.bout(who, on_loan=any(kit.setup_of(kit.bout(who)).faults()))
    battle = Battle.begin(setup := kit.setup_of(bout), 1)
    battle.submit(Concede(SIDES[1]))
    write_profile(bear(who, bout.stake(SIDES[0]), SIDES[0], setup, battle), path)
    assert read_profile(path).collection >= before.collection
    if window:
        from game.ui.league.books import Books
        from game.ui.league.camp import Camp

        write_profile(before, path)
        window.open(Camp(window.app, Books(window.app, path)))
        window.key("return", "escape", "2", "r", "f", "d", "escape", "x", "escape")


def _use_stronghold(path, window):
    stronghold = read_stronghold(path).stronghold
    battle = stronghold.manned(stronghold.setup(), 1)
    while battle.pending and battle.state.turn < 2:
        battle.step(dict.fromkeys(SIDES, Veteran(1)))
    if window:
        from game.files.records import Record
        from game.ui.scenes.opening import replay_of

        window.drop(path)
        record = Record(stronghold.setup(), kit.finish(battle), dict.fromkeys(SIDES, "rookie"))
        window.open(replay_of(window.app, record))
        window.key("page down", "n", "n", "page down", "page down")


def shake(kind, folder, seed, cases, window=None):
    """Gives how many files were refused, and how many were used."""
    random, outcomes = Random(seed), Counter()
    content, path = (STORED / KINDS[kind]).read_bytes(), folder / KINDS[kind]
    for _ in range(cases):
        path.write_bytes(mutated(content, random))
        try:
            (read_profile if kind == "profile" else read_stronghold)(path)
        except BadInput as bad:
            for language in LANGUAGES:
                assert Catalogue(language).problem(bad.problems[0]).encode().startswith(bytes(path))
            outcomes["refused"] += 1
            continue
        (_use_profile if kind == "profile" else _use_stronghold)(path, window)
        outcomes["used"] += 1
        while window and window.app.scenes[1:]:
            window.app.pop()
    return outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--window", action="store_true", help="also draw what is not refused")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", GEARFRONT_HOME=home)
        from tests.window import Window

        with Window(size=(640, 360)) if options.window else nullcontext() as window:
            for kind in KINDS:
                print(kind, dict(shake(kind, Path(home), options.seed, options.cases, window)))


if __name__ == "__main__":
    main()
