"""Objects, with what they take from their templates and tiles."""

from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, documents, limits
from game.files.tiled.attributes import number
from game.files.tiled.findings import Unreadable, shown
from game.files.tiled.model import LayerInfo, MapObject, ObjectLayer, Point, Shape, Tile
from game.files.tiled.project import Project
from game.files.tiled.tilesets import Tiles, TilesetCache
from game.referee.words import Phrase

_SHAPES: tuple[Shape, ...] = get_args(Shape)


def _label(node: Element, info: LayerInfo) -> Phrase:
    id, name = shown(node.get("id", "?")), shown(node.get("name") or attributes.kind(node))
    return Phrase("map.named_object" if name else "map.object", layer=info.name, id=id, name=name)


def _points(node: Element) -> tuple[Point, ...]:
    pairs = node.get("points", "").split(maxsplit=limits.POLYGON_POINTS)
    if len(pairs) > limits.POLYGON_POINTS:
        return ()
    return tuple(
        (attributes.to_number("points", x), attributes.to_number("points", y))
        for x, _, y in (pair.partition(",") for pair in pairs)
    )


def _tile(node: Element, tiles: Tiles) -> Tile | None:
    text = node.get("gid", "0")
    if not (text.isascii() and text.isdigit() and len(text) <= 10):
        raise attributes.damaged("gid", text)
    if not (gid := int(text)):
        return None
    if not (tile := tiles.get(gid)):
        raise Unreadable("map.no_tile")
    return tile


def _object(
    node: Element, tiles: Tiles, project: Project, info: LayerInfo, base: MapObject
) -> MapObject:
    """Whatever the element leaves unsaid is as in `base`."""
    tile = _tile(node, tiles) or base.tile
    shape, points = base.shape, base.points
    for child in node:
        for each in _SHAPES:
            if child.tag == each:
                shape, points = each, _points(child)
    size = number(node, "width", base.size[0]), number(node, "height", base.size[1])
    return MapObject(
        _label(node, info),
        node.get("name") or base.name,
        attributes.kind(node) or base.kind,
        base.properties | project.own(node),
        "rectangle" if tile else shape,
        (number(node, "x"), number(node, "y")),
        (size[0] or tile.size[0], size[1] or tile.size[1]) if tile else size,
        number(node, "rotation", base.rotation),
        points,
        tile,
        attributes.flag(node, "visible", base.visible),
        attributes.opacity(node) if node.get("opacity") else base.opacity,
        project.defaults(node, "object", base.kind or (tile.kind if tile else "")),
    )


_BLANK = MapObject(Phrase("map.object", layer="", id=""), "", "", {}, "rectangle", (0, 0), (0, 0))


class ObjectReader:
    def __init__(self, tilesets: TilesetCache, tiles: Tiles, path: Path) -> None:
        self._tilesets, self._tiles, self._path = tilesets, tiles, path
        self._findings, self._project = tilesets.findings, tilesets.project
        self._templates: dict[str, MapObject | None] = {"": _BLANK}
        self.complete = True
        """Whether every object could be read."""

    def layer(self, node: Element, info: LayerInfo) -> ObjectLayer:
        objects, nodes = [], node.findall("object")
        for each in nodes:
            with self._findings.about(_label(each, info)):
                if base := self._template(each.get("template", "")):
                    objects.append(_object(each, self._tiles, self._project, info, base))
        self.complete &= len(objects) == len(nodes)
        if node.get("draworder") != "index":
            objects.sort(key=lambda each: each.position[1])
        return ObjectLayer(info, tuple(objects))

    def _template(self, reference: str) -> MapObject | None:
        """Raises for the first object that uses a broken template; None for the others."""
        if reference not in self._templates:
            self._templates[reference] = None
            path = documents.locate(self._findings, self._path, reference, "map.no_template")
            root = documents.load(self._findings, path, "template")
            if (node := root.find("object")) is None:
                raise Unreadable(
                    "map.in_file", file=shown(path.name), cause=Phrase("map.not_a_template")
                )
            # A template numbers its tiles in its own way.
            tiles = Tiles(self._tilesets, root, path)
            self._templates[reference] = _object(node, tiles, self._project, LayerInfo(), _BLANK)
            self.complete &= tiles.complete
        return self._templates[reference]
