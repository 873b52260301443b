"""Terrain sets: the names that the terrain brush has put on each tile."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from game.files.tiled import attributes


def _names(nodes: Iterable[Element], first: int) -> dict[int, str]:
    return {index: node.get("name", "") for index, node in enumerate(nodes, first)}


def _indices(name: str, text: str) -> list[int]:
    try:
        if "," in text:
            return [int(each or -1) for each in text.split(",")]
        # Before Tiled 1.5: one hexadecimal digit each, last to first.
        return [int(text, 0) >> shift & 15 for shift in range(0, 32, 4)]
    except ValueError:
        raise attributes.damaged(name, text) from None


def _marks(tileset: Element) -> Iterator[tuple[int, list[str]]]:
    for wangset in tileset.iterfind("wangsets/wangset"):
        colours = _names(wangset.iterfind("wangcolor"), 1)
        on_corners = colours or _names(wangset.iterfind("wangcornercolor"), 1)
        on_edges = colours or _names(wangset.iterfind("wangedgecolor"), 1)
        for tile in wangset.iterfind("wangtile"):
            # Clockwise from the top edge, so edges and corners take turns.
            around = _indices("wangid", tile.get("wangid", "0"))
            edges, corners = around[0:8:2], around[1:8:2]
            by_corner = any(corners) and wangset.get("type") != "edge"
            names, indices = (on_corners, corners) if by_corner else (on_edges, edges)
            yield attributes.integer(tile, "tileid"), [names.get(i, "") for i in indices]
    # Before Tiled 1.5 the brush had a list of its own.
    names = _names(tileset.iterfind("terraintypes/terrain"), 0)
    for tile in tileset.iterfind("tile[@terrain]"):
        corners = _indices("terrain", tile.get("terrain") or ",")[:4]
        yield attributes.integer(tile, "id"), [names.get(i, "") for i in corners]


def read_brushes(tileset: Element) -> dict[int, list[list[str]]]:
    found = defaultdict(list)
    for tile_id, names in _marks(tileset):
        found[tile_id].append(names)
    return dict(found)
