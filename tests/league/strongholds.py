"""A small stronghold, with a card that its builder has drawn."""

import struct
import zlib
from dataclasses import replace

from game.battle.commands import PlaceObstacle
from game.battle.house_rules import HouseRules
from game.files.strongholds import StrongholdFile, art_name
from game.league.stronghold import Stronghold
from tests import tables as t
from tests.league.kit import ACE, BOARD, walker


def png(width, height, colour=b"\xc0\x40\x20"):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + colour * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


FACE = png(8, 8, b"\x10\xe0\x10")


def packed(**fields):
    squad = t.squad(walker(replace(ACE, art=art_name(FACE))), walker())
    cards = replace(t.WALL, terrain="%"), t.PIT
    stronghold = Stronghold(
        "砂の{0}砦", "rookie", HouseRules(), BOARD, ("humanoid",), cards, squad,
        obstacles=(PlaceObstacle("wall", (6, 0), 1),), deployment=((8, 0), (7, 2)),
    )  # fmt: skip
    return StrongholdFile(replace(stronghold, **fields), png(9 * 4, 3 * 4), (FACE,))
