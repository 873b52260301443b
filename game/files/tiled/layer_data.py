"""The numbers in a tile layer. The only module that knows pytmx.

pytmx is imported on first use, because it imports pygame, which is slow to load.
"""

import base64
import gzip
import io
import zlib
from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.files.tiled import attributes, limits
from game.files.tiled.findings import Unreadable, shown
from game.files.tiled.model import Flips, Size

_HEXAGONAL_TURN = 1 << 28
"""A flag that can be left on a tile from a hexagonal map. pytmx does not know it."""


class Chunk(NamedTuple):
    """A rectangle of a layer: all of it, unless the map is infinite."""

    x: int
    y: int
    width: int
    height: int
    node: Element
    data: Element

    def rows(self) -> list[Sequence[int]]:
        gids = _unpack(self.node.text or "", self.data, self.width * self.height)
        return [gids[start : start + self.width] for start in range(0, len(gids), self.width)]


def chunks(layer: Element, map_size: Size | None) -> Iterator[Chunk]:
    """`map_size` is None on an infinite map."""
    if (data := layer.find("data")) is None:
        return
    nodes = data.findall("chunk")
    if not nodes and map_size is None and not (data.text or "").strip():
        return
    for node, frame in [(chunk, chunk) for chunk in nodes] or [(data, layer)]:
        x, y = (attributes.integer(frame, name, least=-limits.COORDINATE) for name in "xy")
        width, height = map_size or (0, 0)
        width = attributes.integer(frame, "width", width, least=1)
        height = attributes.integer(frame, "height", height, least=1)
        if max(width, height) > (limits.CHUNK_SIDE if nodes else limits.SIDE):
            if nodes:
                raise Unreadable("map.chunk_too_large", side=limits.CHUNK_SIDE)
            raise Unreadable("map.too_large", width=width, height=height, side=limits.SIDE)
        yield Chunk(x, y, width, height, node, data)


def split_gid(gid: int) -> tuple[int, Flips]:
    from pytmx.pytmx import decode_gid

    plain, flags = decode_gid(gid)
    return plain & ~_HEXAGONAL_TURN, Flips(*flags)


def _inflate(packed: bytes, compression: str, limit: int) -> bytes:
    """Stops at the limit. pytmx would unpack all there is, and does not know zstd."""
    match compression:
        case "":
            return packed
        case "zlib":
            return zlib.decompressobj().decompress(packed, limit)
        case "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(limit)
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(limit)
    raise Unreadable("map.layer_format", name=shown(compression))


def _unpack(text: str, data: Element, cells: int) -> Sequence[int]:
    from pytmx.pytmx import unpack_gids

    encoding = data.get("encoding") or "csv"
    try:
        if encoding == "base64":
            raw = _inflate(base64.b64decode(text), data.get("compression", ""), cells * 4 + 4)
            count, text = len(raw) / 4, base64.b64encode(raw).decode()
        elif encoding == "csv":
            text = text.strip().removesuffix(",")
            count = text.count(",") + 1
        else:
            raise Unreadable("map.layer_format", name=shown(encoding))
        if count != cells:
            raise Unreadable("map.layer_long" if count > cells else "map.layer_short", cells=cells)
        return array("I", unpack_gids(text, encoding))
    except (ValueError, OverflowError, OSError, EOFError, zlib.error, zstandard.ZstdError):
        raise Unreadable("map.layer_damaged") from None
