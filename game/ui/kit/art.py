"""The drawings: figures, equipment, faces and dice, at any size."""

import math
import re
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from game import paths
from game.battle.cards import Equipment, Frame, Pilot
from game.referee.sides import Side
from game.ui.kit.colours import CARD, INK
from game.ui.kit.picture_cache import cached

LARGEST_OWN_ART = 5_000_000
TUMBLE_POSES = 16
FEET = 445 / 512
"""How far down its square a figure stands."""

_PLAIN_NAME = re.compile(r"[\w -]{1,80}")
_STAND_INS = {1: "caracal", 2: "tortoise"}


@cached
def _loaded(path: Path) -> Surface:
    return pygame.image.load(path).convert_alpha()


def _scaled(path: Path, px: int) -> Surface:
    """In the middle of a square."""
    if path.suffix == ".svg":
        picture = pygame.image.load_sized_svg(path, (px, px)).convert_alpha()
    else:
        picture = _loaded(path)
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
    for suffix in (".png", ".svg") if _PLAIN_NAME.fullmatch(name) else ():
        path = paths.home() / "art" / f"{name}{suffix}"
        with suppress(OSError, pygame.error, ValueError):
            if path.stat().st_size <= LARGEST_OWN_ART:
                return _scaled(path, px)
    return None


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
    picture = figure(name, size, Side.CHALLENGER, px).copy()
    picture.fill((0, 0, 0, 44), special_flags=pygame.BLEND_RGBA_MULT)
    picture.fill("#a8854c", special_flags=pygame.BLEND_RGB_ADD)
    return picture


@cached
def die(colour: str, shows: int | None, px: int) -> Surface:
    """A white or red die; None is a blank white one."""
    return _scaled(paths.ASSETS / "baked" / "dice" / f"{colour}-{shows or 'blank'}.png", px)


@cached
def tumbling_die(colour: str, pose: int, px: int) -> Surface:
    strip = _loaded(paths.ASSETS / "baked" / "dice" / f"{colour}-tumble.png")
    side = strip.height
    picture = strip.subsurface(pose % TUMBLE_POSES * side, 0, side, side)
    return pygame.transform.smoothscale(picture, (px, px))
