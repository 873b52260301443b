"""Tilesets of every kind, and finding the tile that a number in a layer stands for."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, documents
from game.files.tiled.attributes import integer, number
from game.files.tiled.brushes import read_brushes
from game.files.tiled.findings import Findings, Unreadable, shown
from game.files.tiled.images import image_node, read_image
from game.files.tiled.layer_data import split_gid
from game.files.tiled.model import Image, Placing, Size, Sprite, Tile
from game.files.tiled.project import Project
from game.referee.words import Phrase

_BUILT_IN = (":/", "qrc:")
"""Automapping's tileset lives inside Tiled itself."""


def _placing(node: Element) -> Placing:
    alignment = node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
    shift = node.find("tileoffset")
    return Placing(
        (0, 0) if shift is None else (number(shift, "x"), number(shift, "y")),
        (
            0 if "left" in alignment else 1 if "right" in alignment else 0.5,
            0 if "top" in alignment else 1 if "bottom" in alignment else 0.5,
        ),
        fits_cell=node.get("tilerendersize") == "grid",
        keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
    )


class Tileset:
    """Tiles are looked at only when a map uses them: a borrowed tileset may have thousands."""

    def __init__(self, findings: Findings, project: Project, node: Element, path: Path) -> None:
        self._findings, self._project, self._node, self._path = findings, project, node, path
        self._name = shown(node.get("name") or path.stem)
        self.label = Phrase("map.tileset", name=self._name)
        self._size = integer(node, "tilewidth"), integer(node, "tileheight")
        self._placing = _placing(node)
        self._brushes = read_brushes(node)
        self._entries = {integer(each, "id"): each for each in node.iterfind("tile")}
        self._sheet_node = image_node(node)

    def tile(self, id: int) -> Tile | None:
        entry = self._entries.get(id)
        if entry is None:
            if self._sheet_node is None:
                return None
            entry = Element("tile")
        label = Phrase("map.tile", tileset=self._name, id=id)
        sprite, size = None, self._size
        with self._findings.about(self.label):
            frame = entry.find("animation/frame")
            if self._sheet_node is None:
                sprite, size = self._from_collection(id)
                if frame is not None:
                    sprite = self._from_collection(integer(frame, "tileid"))[0]
            elif sheet := self._sheet:
                sprite = self._from_sheet(sheet, id if frame is None else integer(frame, "tileid"))
                if sprite is None:
                    return None
        own, defaults = self._project.own(entry), self._project.defaults(entry, "tile")
        kind, brushes = attributes.kind(entry), self._brushes.get(id, ())
        return Tile(label, size, sprite, self._placing, kind, own, defaults, brushes)

    def warn_if_imageless(self) -> None:
        with self._findings.about(self.label, "warning"):
            if self._sheet_node is not None:
                read_image(self._findings, self._sheet_node, self._path)

    @cached_property
    def _sheet(self) -> Image | None:
        """None where it is missing, which is said once."""
        assert self._sheet_node is not None
        with self._findings.about(self.label):
            return read_image(self._findings, self._sheet_node, self._path)
        return None

    def _from_sheet(self, sheet: Image, id: int) -> Sprite | None:
        node = self._node
        width, height = integer(node, "tilewidth", least=1), integer(node, "tileheight", least=1)
        margin, spacing = integer(node, "margin"), integer(node, "spacing")
        columns = (sheet.size[0] - margin + spacing) // (width + spacing)
        rows = (sheet.size[1] - margin + spacing) // (height + spacing)
        if columns < 1 or id >= columns * rows:
            return None
        row, column = divmod(id, columns)
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        return Sprite(sheet, (left, top, width, height))

    def _from_collection(self, id: int) -> tuple[Sprite | None, Size]:
        entry = self._entries.get(id)
        if entry is None or (node := image_node(entry)) is None:
            return None, self._size
        image = read_image(self._findings, node, self._path)
        whole = image.size
        size = integer(entry, "width") or whole[0], integer(entry, "height") or whole[1]
        corner = integer(entry, "x"), integer(entry, "y")
        return Sprite(image, None if (corner, size) == ((0, 0), whole) else (*corner, *size)), size


class TilesetCache:
    """Opens each tileset file once, however many templates refer to it."""

    def __init__(self, findings: Findings, project: Project) -> None:
        self.findings, self.project = findings, project
        self._opened: dict[Path, Tileset | Unreadable] = {}

    def open(self, node: Element, beside: Path) -> Tileset | None:
        if not (source := node.get("source")):
            return Tileset(self.findings, self.project, node, beside)
        if source.startswith(_BUILT_IN):
            return None
        path = documents.locate(self.findings, beside, source, "map.no_tileset")
        if path not in self._opened:
            try:
                root = documents.load(self.findings, path, "tileset")
                self._opened[path] = Tileset(self.findings, self.project, root, path)
            except Unreadable as unreadable:
                self._opened[path] = unreadable
        if isinstance(found := self._opened[path], Unreadable):
            raise found
        return found


class Tiles:
    """The tiles that the numbers of one map or template stand for."""

    def __init__(self, tilesets: TilesetCache, root: Element, path: Path) -> None:
        self._tilesets, self._path = tilesets, path
        self._nodes = {integer(n, "firstgid", 1, least=1): n for n in root.iterfind("tileset")}
        self._starts = sorted(self._nodes)
        self._used: dict[int, Tileset | None] = {}
        self._found: dict[int, Tile | None] = {}
        self.complete = True
        """Whether each tileset that has been needed could be read."""

    def get(self, gid: int) -> Tile | None:
        """None for a number that no tileset has a tile for."""
        if gid not in self._found:
            plain, flips = split_gid(gid)
            tile = self._find(plain) if plain == gid else self.get(plain)
            self._found[gid] = tile and replace(tile, flips=flips)
        return self._found[gid]

    def _find(self, gid: int) -> Tile | None:
        if not (index := bisect_right(self._starts, gid)):
            return None
        start = self._starts[index - 1]
        if start not in self._used:
            with self._tilesets.findings.about(""):
                self._used[start] = self._tilesets.open(self._nodes[start], self._path)
            if start not in self._used:
                self._used[start], self.complete = None, False
        if tileset := self._used[start]:
            return tileset.tile(gid - start)
        return Tile(Phrase("map.tile", tileset="?", id=gid - start), (0, 0))

    def warn_of_unused(self) -> None:
        """A broken tileset that nothing is painted with does not stop the game."""
        for start, node in self._nodes.items():
            if start not in self._used:
                with self._tilesets.findings.about("", "warning"):
                    if tileset := self._tilesets.open(node, self._path):
                        tileset.warn_if_imageless()
