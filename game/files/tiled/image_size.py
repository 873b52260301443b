"""The size of an image, from its header: pygame would tell only after unpacking all of it."""

import re
import struct
from string import ascii_lowercase
from typing import BinaryIO

from game.files.tiled.model import Size

_HEADER = 8192
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENTS = 1000
_SVG_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def _jpeg(file: BinaryIO) -> tuple[int, ...]:
    file.seek(2)
    for _ in range(_JPEG_SEGMENTS):
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _JPEG_FRAMES:
            return struct.unpack(">xHH", file.read(5))[::-1]
        file.seek(length - 2, 1)
    return 0, 0


def _webp(header: bytes) -> tuple[int, ...]:
    if header[12:16] == b"VP8X":
        return tuple(int.from_bytes(header[at : at + 3], "little") + 1 for at in (24, 27))
    if header[12:16] == b"VP8L":
        bits = int.from_bytes(header[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", header, 26))


def _svg(tag: str) -> tuple[int, ...]:
    given = dict(re.findall(r"""\s([\w:-]+)\s*=\s*["']([^"']*)""", tag))
    box = given.get("viewBox", "0 0 0 0").replace(",", " ").split()[2:]
    sides = []
    for name, viewed in zip(("width", "height"), box, strict=True):
        length = given.get(name, "100%").strip()
        amount = length.rstrip("%" + ascii_lowercase)
        units = _SVG_UNITS | {"%": float(viewed) / 100}
        sides.append(round(float(amount) * units[length.removeprefix(amount)]))
    return tuple(sides)


def _sides(file: BinaryIO) -> tuple[int, ...]:
    header = file.read(_HEADER)
    if header.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", header, 16)
    if header.startswith(b"\xff\xd8"):
        return _jpeg(file)
    if header.startswith(b"GIF8"):
        return struct.unpack_from("<HH", header, 6)
    if header.startswith(b"BM"):  # A negative height means that the rows run downwards.
        return tuple(map(abs, struct.unpack_from("<ii", header, 18)))
    if header[8:12] == b"WEBP":
        return _webp(header)
    tag = re.search(rb"<svg\s[^>]*", header)
    return _svg(tag[0].decode("latin-1")) if tag else (0, 0)


def image_size(file: BinaryIO) -> Size | None:
    """None for what is damaged, or is not PNG, JPEG, GIF, BMP, WebP or SVG."""
    try:
        width, height = _sides(file)
    except (struct.error, ValueError, KeyError, OverflowError):
        return None
    return (width, height) if width > 0 and height > 0 else None
