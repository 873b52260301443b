"""Small Tiled maps, written from text, for the tests of everything that reads maps."""

import base64
import gzip
import struct
import zlib
from functools import cache

import pygame
import zstandard

from game.files.library import load_library
from game.files.maps import inspect_map
from game.text.catalogue import Catalogue

TILE = 8
COLOURS = {".": "yellow", "#": "brown", "~": "blue", "*": "green"}
"""The sheet's tiles in order: sand, rock, oasis, and one of decoration."""
LETTERS = {"sand": ".", "rock": "#", "oasis": "~", "dune": "d", "ruins": "r", None: " "}
FIELD = ["..........", "....#.....", "..........", "..........", "..........", ".........."]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
CLASSES = '<tile id="0" type="sand"/><tile id="1" type="rock"/><tile id="2" type="oasis"/>'

library = cache(load_library)


def tag(element, body="", /, **attributes):
    listed = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{element}{listed}>{body}</{element}>"


def properties(**values):
    return tag("properties", "".join(tag("property", name=k, value=v) for k, v in values.items()))


def gids(rows):
    return [" .#~*".index(letter) for row in rows for letter in row]


def packed(numbers, compression=""):
    raw = struct.pack(f"<{len(numbers)}I", *numbers)
    return base64.b64encode(PACKERS[compression](raw)).decode()


def csv(numbers):
    return ",".join(map(str, numbers))


def layer(rows=FIELD, body="", /, name="ground", **attributes):
    return tag(
        "layer", body + tag("data", csv(gids(rows)), encoding="csv"), name=name, **attributes
    )


def dot(letter, body="", /, **attributes):
    """A layer with one tile, in the top left cell."""
    return layer([letter + " " * 59], body, **{"name": "top", **attributes})


def chunks(*placed):
    """A layer of an infinite map, from the x, y and rows of each chunk."""
    body = "".join(
        tag("chunk", csv(gids(rows)), x=x, y=y, width=len(rows[0]), height=len(rows))
        for x, y, rows in placed
    )
    return tag("layer", tag("data", body, encoding="csv"), name="ground")


def box(role, x, y, width=1, height=1, body="", **attributes):
    """An object, measured in cells."""
    place = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
    return tag("object", body, **{"id": 7, "type": role, **place, **attributes})


def objects(*things, **attributes):
    return tag("objectgroup", "".join(things), name="marks", **attributes)


def tileset(body=CLASSES, image="sheet.png", **attributes):
    sizes = {"firstgid": 1, "name": "kit", "tilewidth": TILE, "tileheight": TILE, **attributes}
    return tag("tileset", tag("image", source=image) + body, **sizes)


CHALLENGER, DEFENDER = box("challenger_zone", 0, 0, 4, 6), box("defender_zone", 6, 0, 4, 6)
ZONES = objects(CHALLENGER, DEFENDER)
ROLE_OBJECTS = objects(CHALLENGER, DEFENDER, box("objective", 5, 3))


def save_sheet(path):
    """Each tile has a red pixel in its top row, second from the left, to show how it lies."""
    sheet = pygame.Surface((TILE * len(COLOURS), TILE))
    for index, colour in enumerate(COLOURS.values()):
        sheet.fill(colour, (index * TILE, 0, TILE, TILE))
        sheet.set_at((index * TILE + 1, 0), "red")
    pygame.image.save(sheet, path)


def write_map(folder, *parts, tiles=None, file="map.tmx", **attributes):
    """With no parts, a map that has nothing wrong with it."""
    folder.mkdir(parents=True, exist_ok=True)
    save_sheet(folder / "sheet.png")
    header = {"width": 10, "height": 6, "tilewidth": TILE, "tileheight": TILE, **attributes}
    body = (tiles or tileset()) + "".join(parts or (layer(), ROLE_OBJECTS))
    (folder / file).write_text(tag("map", body, **header), "utf-8")
    return folder / file


def inspected(folder, *parts, **options):
    return inspect_map(write_map(folder, *parts, **options), library())


def drawn(found):
    return ["".join(LETTERS[id] for id in row) for row in found.board.rows]


def keys(found):
    return [problem.cause.key for problem in found.problems]


def assert_told(found, key, *words, severity="error"):
    """The problem is there once, and names each of the words in both languages."""
    (problem,) = (each for each in found.problems if each.cause.key == key)
    assert problem.severity == severity
    japanese, english = (Catalogue(language).problem(problem) for language in ("ja", "en"))
    assert japanese != english
    for word in words:
        assert word in japanese
        assert word in english
