"""Seeded slips in copies of our own files and messages. Each must be read, or refused in words.

python -m tests.shakedown.readers [--cases N] [--seed S] [KIND…]
"""

import argparse
import os
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from pygame import Rect

from game import paths
from game.files import head_to_head, league_battles, tickets
from game.files.lessons import read_script
from game.files.library import shipped_library
from game.files.maps import read_map
from game.files.new_map import new_map
from game.files.packs.inspecting import inspect_pack
from game.files.profiles import read_profile
from game.files.records import read_record
from game.files.settings import read_settings
from game.files.strongholds import read_stronghold
from game.net.hosting_state import read_hosted
from game.referee.problems import BadInput, errors_in
from game.referee.sides import Onlooker
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.transcript import transcript
from game.ui.kit.art import decode_own
from game.ui.map_picture import MapPainter
from tests.confinement import confined
from tests.files.checked import problems_in
from tests.files.test_campaigns import made
from tests.shakedown import messages
from tests.shakedown import other_files as other
from tests.shakedown.faults import Faults
from tests.shakedown.league_files import use_profile, use_stronghold
from tests.shakedown.mutations import altered, cut, slipped
from tests.window import Window

STORED = Path(__file__).parents[1] / "files" / "stored"
MEMORY_CAP = 1_000_000_000


def _read_yaml(path):
    problems = problems_in(path)
    assert all(each.line for each in problems if each.file == str(path)), problems
    assert all(Catalogue(it).problem(each).encode() for it in LANGUAGES for each in problems)
    if errors_in(problems):
        raise BadInput(problems)


def _read_league_save(path):
    league_battles.parties_of(read_record(path), path)


def _read_seats(path):
    read_hosted(path.with_suffix(""))


def _read_save(path):
    record = read_record(path)
    assert list(transcript(record.setup, record.match.view(Onlooker.PUBLIC), Catalogue("en")))


class Subject(NamedTuple):
    path: Path
    read: Callable
    """Raises `BadInput`, or accepts the file."""
    mutate: Callable = slipped
    use: Callable | None = None
    """Of an accepted file, with a window or `None`. It must not fail at all."""


def _copied(source, name, *rest):
    (paths.home() / name).parent.mkdir(parents=True, exist_ok=True)
    return Subject(Path(shutil.copyfile(source, paths.home() / name)), *rest)


def _of_a_map(file, mutate=slipped):
    library, own_map = shipped_library(), new_map(f"shaken {len(file)}")

    def read(_):
        found = read_map(own_map, library)
        MapPainter(found.picture).paint(8, Rect(0, 0, 12, 12))
        if found.warnings:
            raise BadInput(found.warnings)

    return Subject(own_map.parent / file if file else own_map, read, mutate)


def _yaml(file):
    return partial(_copied, paths.DATA / file, "own.yaml", _read_yaml)


def _stored(file, *rest):
    return partial(_copied, STORED / file, file.replace("-1", ""), *rest)


def _made(make, *rest):
    return lambda: Subject(make(), *rest)


def _scenario(name):
    return _made(partial(other.own_scenario, name), _read_yaml, slipped, other.use_scenario)


def _picture(source, mutate):
    name = f"art/own-{source.suffix[1:]}{source.suffix}"
    return partial(_copied, source, name, decode_own, mutate, other.use_picture)


KINDS = {
    "map": partial(_of_a_map, ""),
    "tileset": partial(_of_a_map, "tilesets/desert-stamps.tsx"),
    "Tiled project": partial(_of_a_map, "gearfront.tiled-project", altered),
    "object types": partial(_of_a_map, "objecttypes.xml"),
    "PNG": _picture(paths.ASSETS / "baked" / "icon.png", cut),
    "SVG": _picture(min(paths.ASSETS.rglob("boz.svg")), slipped),
    "terrain": _yaml("terrain.yaml"),
    "pilots": _yaml("cards/pilots.yaml"),
    "frames": _yaml("cards/frames.yaml"),
    "equipment": _yaml("cards/equipment.yaml"),
    "squad": _yaml("squads/caravan.yaml"),
    "house rules": _yaml("rules.yaml"),
    "relics": _yaml("duel/cards/relics.yaml"),
    "team": _yaml("duel/teams/moon-host.yaml"),
    "duel rules": _yaml("duel/rules.yaml"),
    "escort scenario": _scenario("salt-road"),
    "raid scenario": _scenario("fuel-depot"),
    "lesson's script": partial(
        _copied, paths.DATA / "lessons/2-defend/script.yaml", "script.yaml", read_script
    ),
    "campaign": _made(
        lambda: made(paths.home() / "campaigns"), _read_yaml, slipped, other.use_campaign
    ),
    "ladder": _stored("ladder-1.yaml", _read_yaml),
    "pack": _stored("pack-1.zip", inspect_pack, other.repacked, other.use_pack),
    "save": _stored("record-1.json", _read_save),
    "duel save": _stored("duel-record-1.json", read_record, altered),
    "settings": _stored("settings-1.json", lambda _: read_settings()),
    "profile": _stored("profile-1.json", read_profile, altered, use_profile),
    "profile 2": _stored("profile-2.json", read_profile, altered, use_profile),
    "league save": partial(
        _copied, *STORED.glob("league-1/saves/*"), "league.json", _read_league_save, altered
    ),
    "ticket": _made(
        partial(other.own_ticket, STORED / "ticket-1.json"),
        tickets.read_ticket,
        altered,
        other.use_ticket,
    ),
    "hosted game": _stored("hosted-1.json", read_hosted, altered, other.use_hosted),
    "seats": _made(other.seats_file, _read_seats, altered, other.use_hosted),
    "tally": _made(other.own_tally, head_to_head.read_tally, altered, other.use_tally),
    "stronghold": _stored("stronghold-1.stronghold", read_stronghold, altered, use_stronghold),
}


def _try(subject, window):
    """Gives whether the file was read or refused, and the seconds that this took."""
    path, read, mutate, use = subject
    start, problems = time.process_time(), ()
    try:
        read(path)
    except BadInput as bad:
        problems = bad.problems
    seconds = time.process_time() - start
    if problems:
        assert problems[0].file == str(path) if use and mutate is altered else problems[0].file
        assert all(Catalogue(it).problem(p).encode() for it in LANGUAGES for p in problems)
    elif use:
        try:
            use(path, window)
        finally:
            if window:
                window.go_home()
    return "refused" if problems else "read", seconds


def shake(kind, seed, cases, window=None, guard=nullcontext):
    """Gives how many files were read and refused, and the most seconds that one took."""
    random, outcomes, slowest = Random(f"{seed} {kind}"), Counter(), 0
    with confined():
        subject = KINDS[kind]()
        clean = subject.path.read_bytes()
        assert _try(subject, window)[0] == "read"
        for case in range(cases):
            subject.path.write_bytes(subject.mutate(clean, random))
            with guard(f"{kind} {case}"):
                outcome, seconds = _try(subject, window)
                outcomes[outcome] += 1
                slowest = max(slowest, seconds)
    subject.path.write_bytes(clean)
    return outcomes, slowest


def main():
    import resource

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", default=[*KINDS, *messages.KINDS], metavar="KIND")
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options, faults = parser.parse_args(), Faults()
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for kind in options.kinds:
        with tempfile.TemporaryDirectory() as folder, faults.noting(kind):
            os.environ["GEARFRONT_HOME"], start = folder, time.process_time()
            with Window(size=(320, 180)) as window:
                how = kind, options.seed, options.cases, window, faults.noting
                if kind in KINDS:
                    outcomes, slowest = shake(*how)
                    found = f"{dict(outcomes)}, slowest {slowest:.2f} s"
                else:
                    with confined():
                        found = dict(messages.shake(*how))
            print(f"{kind}: {found}, {time.process_time() - start:.0f} s in all", flush=True)
    faults.exit()


if __name__ == "__main__":
    main()
