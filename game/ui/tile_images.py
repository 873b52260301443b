"""A map's images as surfaces whose colours are multiplied by their alpha, and back again.

Without that, scaling darkens the edges of a cut-out, and translucent layers add up wrongly.
"""

import io
import re
from collections.abc import Iterable
from functools import cache

import pygame
from pygame import Surface

from game.files.reading import read_bytes
from game.files.tiled import limits
from game.files.tiled.model import Image, Size
from game.referee.problems import BadInput, Problem, refusal
from game.ui.kit.picture_cache import PictureCache

_KEPT_PIXELS = 6_000_000
"""Room for a shipped tileset, which the next map is likely to use too."""
_decoded = PictureCache(_KEPT_PIXELS)


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def _decode(image: Image, room: int) -> Surface:
    too_large = refusal(
        image.path, "map.images_too_large", millions=limits.IMAGE_PIXELS // 1_000_000
    )
    if image.size[0] * image.size[1] > room:
        raise too_large
    content = image.embedded or read_bytes(image.path, limits.IMAGE_BYTES)
    key = content, image.path.suffix, image.colour_key
    if (sheet := _decoded.get(key)) and sheet.width * sheet.height <= room:
        return sheet
    try:
        loaded = pygame.image.load(io.BytesIO(content), image.path.suffix[1:])
    except (pygame.error, ValueError):
        raise refusal(image.path, "map.bad_image") from None
    if loaded.width * loaded.height > room:
        raise too_large
    sheet = blank(loaded.size)
    sheet.blit(loaded)
    if image.colour_key:
        keyed = pygame.mask.from_threshold(sheet, image.colour_key, (1, 1, 1, 255))
        keyed.to_surface(sheet, setcolor=(0, 0, 0, 0), unsetcolor=None)
    sheet.premul_alpha_ip()
    return _decoded.add(key, sheet) if sheet.width * sheet.height <= _KEPT_PIXELS else sheet


def load_sheets(images: Iterable[Image]) -> dict[Image, Surface]:
    """Nobody may draw on them. Raises `BadInput` for every image that cannot be used."""
    sheets, room = {}, limits.IMAGE_PIXELS
    problems: list[Problem] = []
    for image in dict.fromkeys(images):
        try:
            sheets[image] = _decode(image, room)
            room -= sheets[image].width * sheets[image].height
        except BadInput as bad:
            problems += bad.problems
    if problems:
        raise BadInput(problems)
    return sheets


@cache
def _undoing(alpha: int) -> bytes:
    return bytes(min(255, (value * 255 + alpha // 2) // alpha) for value in range(256))


def with_plain_alpha(picture: Surface) -> Surface:
    """pygame cannot undo `premul_alpha`, and NumPy is not to be had at run time."""
    alphas = picture.get_view("1").raw[3::4]
    if not alphas.translate(None, b"\0\xff"):
        return picture
    pixels = bytearray(picture.get_view("1").raw)
    for run in re.finditer(rb"([\x01-\xfe])\1*", alphas):
        area = slice(4 * run.start(), 4 * run.end())
        pixels[area] = pixels[area].translate(_undoing(run[1][0]))
    pixels[3::4] = alphas
    picture.get_buffer().write(bytes(pixels))
    return picture
