"""Describe the baked sheets to Tiled."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame

from game.files.library import LATER_TERRAINS
from tools import tileset_ground as ground
from tools import tileset_stamps as stamps
from tools.tileset_paint import TILE
from tools.tileset_themes import Theme


def child(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def tileset(theme: Theme, kind: str, sheet: pygame.Surface, size: int) -> Element:
    name, (width, height) = f"{theme.style.name}-{kind}", sheet.get_size()
    root = Element(
        "tileset",
        version="1.8",
        name=name,
        tilewidth=str(size),
        tileheight=str(size),
        tilecount=str((width // size) * (height // size)),
        columns=str(width // size),
        backgroundcolor=theme.style.colour("#f0d9a4"),
    )
    child(root, "image", source=f"{name}.png", width=width, height=height)
    return root


def wang_id(mask: int, by_edges: bool) -> str:
    """Tiled lists eight places clockwise from the top, edges and corners in turn."""
    pair = "{},0" if by_edges else "0,{}"
    return ",".join(pair.format(mask >> bit & 1) for bit in range(4))


def add_terrain_set(
    parent: Element, name: str, terrain: str, colour: str, masks: dict[int, int], by_edges: bool
) -> None:
    icon = max(masks)
    kind = "edge" if by_edges else "corner"
    terrain_set = child(parent, "wangset", name=name, type=kind, tile=icon)
    child(terrain_set, "wangcolor", name=terrain, color=colour, tile=icon, probability=1)
    for i, mask in masks.items():
        if mask:
            child(terrain_set, "wangtile", tileid=i, wangid=wang_id(mask, by_edges))


def ground_tsx(theme: Theme, sheet: pygame.Surface) -> str:
    root = tileset(theme, "ground", sheet, TILE)
    sand = dict.fromkeys(range(ground.SAND_ROWS * ground.COLUMNS), ground.FULL)
    for i in sand:
        child(root, "tile", id=i, type="sand")
    sets = Element("wangsets")
    add_terrain_set(sets, "sand", "sand", theme.style.colour("#f0d9a4"), sand, by_edges=False)
    for brush in ground.BRUSHES:
        masks, colour = dict(ground.brush_tiles(brush)), theme.style.colour(brush.colour)
        add_terrain_set(sets, brush.name, brush.terrain, colour, masks, brush.by_edges)
        if brush.by_edges:
            # A line has only two edges, too few to give its cell the terrain without a class.
            for i in masks:
                child(root, "tile", id=i, type=brush.terrain)
    root.append(sets)
    return document(root)


def stamps_tsx(theme: Theme, sheet: pygame.Surface) -> str:
    root = tileset(theme, "stamps", sheet, stamps.SIZE)
    root.insert(0, Element("tileoffset", x=str(-stamps.LEFT), y=str(stamps.BOTTOM)))
    terrains = {i: stamp.terrain for stamp in theme.stamps for i, _, _ in stamp.tiles()}
    for i, terrain in sorted(terrains.items()):
        if terrain:
            tile = child(root, "tile", id=i, type=terrain)
            if terrain in LATER_TERRAINS:
                child(child(tile, "properties"), "property", name="terrain", value=terrain)
    return document(root)


def document(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
