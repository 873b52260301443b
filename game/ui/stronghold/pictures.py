"""Packing a stronghold's pictures, and showing them again."""

import io
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.squads import Design
from game.files.strongholds import (
    ART_SIDE,
    MAP_SIDE,
    StrongholdFile,
    art_name,
)
from game.league.stronghold import Stronghold
from game.referee.sides import SIDES
from game.ui.board.printed_map import PrintedMap, obstacle_stamp
from game.ui.kit import art, shapes
from game.ui.kit.colours import GOLD, SIDE, clear
from game.ui.map_picture import MapPainter

C = TypeVar("C", Frame, Pilot, Equipment)

CELL = 64
LOSSLESS = 4_000_000
"""A map of more pixels is packed as JPEG, to stay small enough to send."""


def _encoded(picture: Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()


def pack(stronghold: Stronghold, printed: PrintedMap) -> StrongholdFile:
    """The map goes as one picture, and so needs neither its tilesets nor Tiled."""
    grid = stronghold.board.grid
    px = min(CELL, MAP_SIDE // max(grid.width, grid.height))
    whole = printed.picture(px, Rect(0, 0, grid.width, grid.height))
    drawn: dict[bytes, None] = {}

    def with_art(card: C) -> C:
        if (own := art.own_picture(card.art or card.id, ART_SIDE)) is None:
            return card
        drawn[picture := _encoded(own, "png")] = None
        return replace(card, art=art_name(picture))

    def packed(design: Design) -> Design:
        return replace(
            design,
            frame=with_art(design.frame),
            pilots=tuple(map(with_art, design.pilots)),
            mounts=tuple(replace(each, card=with_art(each.card)) for each in design.mounts),
        )

    squad = replace(stronghold.squad, designs=tuple(map(packed, stronghold.squad.designs)))
    kind = "png" if whole.width * whole.height <= LOSSLESS else "jpg"
    return StrongholdFile(replace(stronghold, squad=squad), _encoded(whole, kind), tuple(drawn))


def unpacked(file: StrongholdFile, path: Path) -> PrintedMap:
    """Raises `BadInput` if the picture is damaged."""
    return PrintedMap(file.stronghold.board, MapPainter(file.picture(path)))


def overview(stronghold: Stronghold, printed: PrintedMap, size: tuple[int, int]) -> Surface:
    """What a challenger is shown: the map, its zones, objectives and obstacles, no unit or mine."""
    board, grid = stronghold.board, stronghold.board.grid
    px = max(2, min(size[0] // grid.width, size[1] // grid.height))
    picture = printed.picture(px, Rect(0, 0, grid.width, grid.height))

    def square(x: int, y: int) -> Rect:
        return Rect(x * px, y * px, px, px)

    for side in SIDES:
        wash = shapes.flat((px, px), clear(SIDE[side], 0.28))
        picture.fblits((wash, square(*cell)) for cell in grid.each(board.zones[side]))
    for objective in board.objectives:
        wash = shapes.flat((px, px), clear(GOLD, 0.55))
        picture.fblits((wash, square(*cell)) for cell in objective.cells)
        flag = art.drawing("obstacles/flag", px * 2)
        picture.blit(flag, flag.get_rect(center=square(*objective.cells[0]).center))
    cards = {card.id: card for card in reversed(stronghold.obstacle_cards)}
    for placed in stronghold.obstacles:
        card = cards[placed.card]
        for cell in () if card.hidden else card.cells(placed.corner, placed.quarter_turns):
            if drawing := obstacle_stamp(card):
                stamp = art.drawing(drawing, round(px * 1.6))
                picture.blit(stamp, stamp.get_rect(center=square(*cell).center))
            else:
                picture.fill(board.terrains[card.terrain].colour, square(*cell))
    return picture
