"""Seeded slips in copies of our own files. Each must be read, or refused in words, and quickly.

python -m tests.shakedown.readers [--cases N] [--seed S]
"""

import argparse
import os
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from pygame import Rect

from game import paths
from game.files.checking import check_yaml
from game.files.library import shipped_library
from game.files.maps import read_map
from game.files.new_map import new_map
from game.files.profiles import read_profile
from game.files.records import read_record
from game.files.settings import read_settings
from game.files.strongholds import read_stronghold
from game.referee.problems import BadInput
from game.referee.sides import Onlooker
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.transcript import transcript
from game.ui.map_picture import MapPainter
from tests.shakedown.league_files import use_profile, use_stronghold
from tests.shakedown.mutations import altered, slipped
from tests.window import Window

STORED = Path(__file__).parents[1] / "files" / "stored"
MEMORY_CAP = 1_000_000_000


def _read_yaml(path):
    if problems := check_yaml(path):
        assert all(each.line for each in problems if each.file == str(path))
        raise BadInput(problems)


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
    paths.home().mkdir(parents=True, exist_ok=True)
    return Subject(Path(shutil.copyfile(source, paths.home() / name)), *rest)


def _of_a_map(file):
    library, own_map = shipped_library(), new_map(f"shaken {len(file)}")

    def read(_):
        MapPainter(read_map(own_map, library).picture).paint(8, Rect(0, 0, 12, 12))

    return Subject(own_map.parent / file if file else own_map, read)


def _yaml(file):
    return partial(_copied, paths.DATA / file, "own.yaml", _read_yaml)


def _stored(file, *rest):
    return partial(_copied, STORED / file, file.replace("-1", ""), *rest)


KINDS = {
    "map": partial(_of_a_map, ""),
    "tileset": partial(_of_a_map, "tilesets/desert-stamps.tsx"),
    "frames": _yaml("cards/frames.yaml"),
    "equipment": _yaml("cards/equipment.yaml"),
    "squad": _yaml("squads/caravan.yaml"),
    "house rules": _yaml("rules.yaml"),
    "relics": _yaml("duel/cards/relics.yaml"),
    "team": _yaml("duel/teams/moon-host.yaml"),
    "save": _stored("record-1.json", _read_save),
    "duel save": _stored("duel-record-1.json", read_record, altered),
    "settings": _stored("settings-1.json", lambda _: read_settings()),
    "profile": _stored("profile-1.json", read_profile, altered, use_profile),
    "stronghold": _stored("stronghold-1.stronghold", read_stronghold, altered, use_stronghold),
}


def shake(kind, seed, cases, window=None):
    """Gives how many files were read and refused, and the most seconds that one took."""
    path, read, mutate, use = KINDS[kind]()
    random, clean, outcomes, slowest = Random(f"{seed} {kind}"), path.read_bytes(), Counter(), 0
    for _ in range(cases):
        path.write_bytes(mutate(clean, random))
        start, problems = time.process_time(), ()
        try:
            read(path)
        except BadInput as bad:
            problems = bad.problems
        slowest = max(slowest, time.process_time() - start)
        outcomes["refused" if problems else "read"] += 1
        if problems:
            assert problems[0].file == str(path) if use else problems[0].file
            assert all(Catalogue(it).problem(p).encode() for it in LANGUAGES for p in problems)
        elif use:
            use(path, window)
            while window and window.app.scenes[1:]:
                window.app.pop()
    path.write_bytes(clean)
    return outcomes, slowest


if __name__ == "__main__":
    import resource

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", GEARFRONT_HOME=folder)
        with Window(size=(640, 360)) as window:
            for kind in KINDS:
                outcomes, slowest = shake(kind, options.seed, options.cases, window)
                print(f"{kind}: {dict(outcomes)}, slowest {slowest:.2f} s", flush=True)
