"""Seeded slips in copies of our own files. Each must be read, or refused in words, and quickly.

python -m tests.shakedown.readers [--cases N] [--seed S]
"""

import argparse
import os
import re
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from pygame import Rect

from game import paths
from game.files.checking import check_yaml
from game.files.library import shipped_library
from game.files.maps import read_map
from game.files.new_map import new_map
from game.files.records import read_record
from game.files.settings import read_settings
from game.referee.problems import BadInput
from game.referee.sides import Onlooker
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.transcript import transcript
from game.ui.map_picture import MapPainter

STORED = Path(__file__).parents[1] / "files" / "stored"
MEMORY_CAP = 1_000_000_000
JUNK = (
    "", "[]", "{}", "[[a]]", "{a: b}", "-1", "0", "1", "999", "65536", "4294967295", "9" * 30,
    "1.5", "1e308", "nan", "null", "true", "''", '"', "*x", "&x", "!!set", "?", ":", "-", ",", "#",
    "\t", "\n", "\0", "：", "　", "\r", "\u2028", "²", "{0}", "<", "<<", "/>", "---", "../",
)  # fmt: skip


def mutated(text, random):
    brackets = r"\{[^{}\n]*\}|\[[^\[\]\n]*\]|" if random.random() < 0.3 else ""
    pieces = re.findall(rf"\w+|{brackets}\W", text)
    # By content first, so that a map's thousands of equal cells do not draw all the slips.
    kinds = sorted({piece for piece in pieces if not piece.isspace()})
    for kind in random.sample(kinds, random.randint(1, 3)):
        at = random.choice([index for index, piece in enumerate(pieces) if piece == kind])
        pieces[at] = random.choice(random.choice((JUNK, kinds)))
    return "".join(pieces)


def _read_yaml(path):
    if problems := check_yaml(path):
        assert all(each.line for each in problems if each.file == str(path))
        raise BadInput(problems)


def _read_save(path):
    record = read_record(path)
    assert list(transcript(record.setup, record.match.view(Onlooker.PUBLIC), Catalogue("en")))


def _subjects():
    """For each kind of file: our own, where its copy goes, and how to read that."""
    home, library, own_map = paths.home(), shipped_library(), new_map("shaken")
    tileset = own_map.parent / "tilesets" / "desert-stamps.tsx"

    def read_own_map(_):
        MapPainter(read_map(own_map, library).picture).paint(8, Rect(0, 0, 12, 12))

    yield "map", own_map, read_own_map
    yield "tileset", tileset, read_own_map
    others = {
        "frames": (paths.DATA / "cards" / "frames.yaml", "frames.yaml", _read_yaml),
        "equipment": (paths.DATA / "cards" / "equipment.yaml", "equipment.yaml", _read_yaml),
        "squad": (paths.DATA / "squads" / "caravan.yaml", "squad.yaml", _read_yaml),
        "house rules": (paths.DATA / "rules.yaml", "house.yaml", _read_yaml),
        "save": (STORED / "record-1.json", "save.json", _read_save),
        "settings": (STORED / "settings-1.json", "settings.json", lambda _: read_settings()),
    }
    for kind, (source, name, read) in others.items():
        yield kind, Path(shutil.copyfile(source, home / name)), read


def shake(seed, cases):
    """Gives, for each kind, how many were read and refused, and the most seconds that one took."""
    for kind, path, read in _subjects():
        random, clean, outcomes, slowest = Random(f"{seed} {kind}"), path.read_bytes(), Counter(), 0
        for _ in range(cases):
            path.write_bytes(mutated(clean.decode(), random).encode())
            start = time.process_time()
            try:
                read(path)
                outcomes["read"] += 1
            except BadInput as bad:
                assert bad.problems[0].file
                assert all(Catalogue(it).problem(p) for it in LANGUAGES for p in bad.problems)
                outcomes["refused"] += 1
            slowest = max(slowest, time.process_time() - start)
        path.write_bytes(clean)
        yield kind, outcomes, slowest


if __name__ == "__main__":
    import resource

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GEARFRONT_HOME"] = folder
        for kind, outcomes, slowest in shake(options.seed, options.cases):
            print(f"{kind}: {dict(outcomes)}, slowest {slowest:.2f} s", flush=True)
