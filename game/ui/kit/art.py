"""The drawings: figures, equipment, faces and dice, at any size."""

import io
import math
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game import paths
from game.battle.cards import Equipment, Frame, Pilot
from game.files.art import own_pictures, read_picture
from game.referee.problems import BadInput, refusal
from game.referee.sides import Side
from game.ui.kit.colours import CARD, INK
from game.ui.kit.picture_cache import cached

TUMBLE_POSES = 16
FEET = 445 / 512
"""How far down its square a figure stands."""

_PLAIN_NAME = re.compile(r"[\w -]{1,80}")
_OWN_SIDE = 1024
"""The user's pictures are kept no larger than this."""
_SMALL_SIDE = 256
_STAND_INS = {1: "caracal", 2: "tortoise"}


@cached
def _loaded(path: Path) -> Surface:
    return pygame.image.load(path).convert_alpha()


@lru_cache(maxsize=64)
def _small(path: Path) -> Surface:
    """Quicker to scale from. It is kept whatever becomes of the window's size."""
    picture = pygame.image.load(path).convert_alpha()
    return _squared(picture, min(max(picture.size), _SMALL_SIDE))


def _scaled(path: Path, px: int) -> Surface:
    if path.suffix == ".svg":
        return _squared(pygame.image.load_sized_svg(path, (px, px)).convert_alpha(), px)
    return _squared((_small if px <= _SMALL_SIDE else _loaded)(path), px)


def _squared(picture: Surface, px: int) -> Surface:
    """As large as fits, in the middle of a square."""
    if max(picture.size) != px:
        picture = pygame.transform.smoothscale_by(picture, px / max(picture.size))
    square = Surface((px, px), pygame.SRCALPHA)
    square.blit(picture, picture.get_rect(center=(px // 2, px // 2)))
    return square


def _first(name: str, px: int, shipped: str, stand_in: str) -> Surface:
    """The user's own picture, else ours, else a stand-in. A card's name is never a path."""
    if own := own_picture(name, px):
        return own
    if _PLAIN_NAME.fullmatch(name):
        unpacked = paths.home() / "strongholds" / "art" / f"{name}.png"
        for path in (paths.ASSETS / shipped.replace("*", name), unpacked):
            with suppress(OSError, pygame.error, ValueError):
                return _scaled(path, px)
    return _scaled(paths.ASSETS / shipped.replace("*", stand_in), px)


def own_picture(name: str, px: int) -> Surface | None:
    """The user's own picture for a card, if there is one that can be used."""
    with suppress(BadInput):
        if path := own_pictures().get(name):
            return _squared(_own(path), px)
    return None


def decode_own(path: Path) -> Surface:
    """Needs no display. Raises `BadInput`."""
    content = io.BytesIO(read_picture(path))
    try:
        if path.suffix.lower() == ".svg":
            loaded = pygame.image.load_sized_svg(content, (_OWN_SIDE, _OWN_SIDE))
        else:
            loaded = pygame.image.load(content)
        picture = Surface(loaded.size, pygame.SRCALPHA, 32)
        picture.blit(loaded)
        return _squared(picture, min(max(picture.size), _OWN_SIDE))
    except (pygame.error, ValueError):
        raise refusal(path, "art.damaged") from None


_own = cached(decode_own)


@cached
def drawing(name: str, px: int) -> Surface:
    """One of our own, by its place under `assets/drawings`."""
    return _scaled(paths.ASSETS / "drawings" / f"{name}.svg", px)


@cached
def icon(name: str, px: int) -> Surface:
    return _first(name, px, "drawings/equipment/*.svg", "crate")


@cached
def face(name: str, px: int) -> Surface:
    return _first(name, px, "drawings/faces/*.svg", "recruit")


@cached
def figure(name: str, size: int, side: Side, px: int) -> Surface:
    """Facing the other side. `size` chooses the stand-in for a frame with no art."""
    picture = _first(name, px, f"baked/figures/*-{side}.png", _STAND_INS.get(size, "whale"))
    return pygame.transform.flip(picture, side is Side.DEFENDER, False)


def _spread(picture: Surface, colour: str, by: float) -> Surface:
    plain = picture.copy()
    plain.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    plain.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    wider = Surface(picture.size, pygame.SRCALPHA)
    turns = (math.tau * step / 12 for step in range(12))
    wider.fblits([(plain, (round(by * math.cos(a)), round(by * math.sin(a)))) for a in turns])
    return wider


@cached
def standee(name: str, size: int, side: Side, px: int) -> Surface:
    """A figure with the cream border that it is cut out along."""
    picture, border = figure(name, size, side, px), 1 + px / 60
    cut = _spread(picture, INK, border + 1)
    cut.blit(_spread(picture, CARD, border))
    cut.blit(picture)
    return cut


def of(card: Pilot | Equipment, px: int) -> Surface:
    return (face if isinstance(card, Pilot) else icon)(card.art or card.id, px)


def figure_of(frame: Frame, side: Side, px: int) -> Surface:
    return figure(frame.art or frame.id, frame.size, side, px)


def standee_of(frame: Frame, side: Side, px: int) -> Surface:
    return standee(frame.art or frame.id, frame.size, side, px)


@cached
def watermark(name: str, size: int, px: int) -> Surface:
    """So faint that the small figure serves at any size."""
    picture = figure(name, size, Side.CHALLENGER, _SMALL_SIDE).copy()
    picture.fill((0, 0, 0, 44), special_flags=pygame.BLEND_RGBA_MULT)
    picture.fill("#a8854c", special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(picture, (px, px))


@cached
def die(colour: str, shows: int | None, px: int) -> Surface:
    """A white or red die; None is a blank white one."""
    return _scaled(paths.ASSETS / "baked" / "dice" / f"{colour}-{shows or 'blank'}.png", px)


def tumble_strip(colour: str) -> Surface:
    return _loaded(paths.ASSETS / "baked" / "dice" / f"{colour}-tumble.png")


@cached
def tumbling_die(colour: str, pose: int, px: int) -> Surface:
    strip = tumble_strip(colour)
    side = strip.height
    picture = strip.subsurface(pose % TUMBLE_POSES * side, 0, side, side)
    return pygame.transform.smoothscale(picture, (px, px))
