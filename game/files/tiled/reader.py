"""Reading a map file, and all that it refers to, into a `TiledMap`."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, documents, limits
from game.files.tiled.attributes import flag, integer, number
from game.files.tiled.findings import Findings, Unreadable, shown
from game.files.tiled.images import image_node, read_image
from game.files.tiled.model import ImageLayer, Layer, LayerInfo, Properties, Size, TiledMap
from game.files.tiled.objects import ObjectReader
from game.files.tiled.project import Project
from game.files.tiled.tile_layers import Run, TileLayerReader
from game.files.tiled.tilesets import Tiles, TilesetCache
from game.referee.problems import BadInput
from game.referee.words import Phrase

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


def _fixed_size(root: Element) -> Size | None:
    if flag(root, "infinite"):
        return None
    return integer(root, "width", least=1), integer(root, "height", least=1)


def _check_header(root: Element) -> None:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise Unreadable("map.not_orthogonal", orientation=shown(orientation))
    if (size := _fixed_size(root)) and max(size) > limits.SIDE:
        raise Unreadable("map.too_large", width=size[0], height=size[1], side=limits.SIDE)


def _layer_info(node: Element, group: LayerInfo, project: Project) -> LayerInfo:
    name = shown(node.get("name", ""))
    red, green, blue, alpha = attributes.colour(node, "tintcolor") or (255, 255, 255, 255)
    own = red / 255, green / 255, blue / 255, alpha / 255 * attributes.opacity(node)
    r, g, b, a = (mine * theirs for mine, theirs in zip(own, group.tint, strict=True))
    terrain = project.properties(node, "layer").get("terrain")
    return LayerInfo(
        name,
        group.visible and flag(node, "visible", True),
        (group.offset[0] + number(node, "offsetx"), group.offset[1] + number(node, "offsety")),
        (r, g, b, a),
        terrain or group.terrain,
        name if terrain else group.terrain_from,
    )


class _Reader:
    def __init__(self, findings: Findings, root: Element) -> None:
        self._findings, self._root, self._project = findings, root, Project(findings)
        tilesets = TilesetCache(findings, self._project)
        self._tiles = Tiles(tilesets, root, findings.path)
        self._objects = ObjectReader(tilesets, self._tiles, findings.path)
        self._grid = TileLayerReader(findings, _fixed_size(root))

    def read(self) -> TiledMap:
        root, findings = self._root, self._findings
        tile_size = integer(root, "tilewidth", least=1), integer(root, "tileheight", least=1)
        flattened = list(self._flattened(root, LayerInfo()))
        if len(flattened) > limits.LAYERS:
            raise Unreadable("map.too_many_layers", limit=limits.LAYERS)
        if sum(len(node.findall("object")) for node, _ in flattened) > limits.OBJECTS:
            raise Unreadable("map.too_many_objects", limit=limits.OBJECTS)
        runs: dict[Element, list[Run]] = {}
        for node, info in flattened:
            if node.tag == "layer" and info.counts:
                with findings.about(info.label):
                    runs[node] = self._grid.unpack(node)
        sound = not findings.failed
        layers: list[Layer] = []
        for node, info in flattened:
            with findings.about(info.label):
                if node in runs:
                    layers.append(self._grid.lay_out(info, runs.pop(node), self._tiles))
                elif node.tag == "objectgroup":
                    layers.append(self._objects.layer(node, info))
                elif node.tag == "imagelayer" and info.visible:
                    layers.extend(self._image_layer(node, info))
        self._tiles.warn_of_unused()
        return TiledMap(
            self._grid.size,
            tile_size,
            self._grid.origin,
            root.get("renderorder", "right-down"),
            self._project.properties(root, "map"),
            tuple(layers),
            tiles_complete=sound and self._tiles.complete,
            objects_complete=sound and self._objects.complete,
        )

    def _flattened(self, parent: Element, group: LayerInfo) -> Iterator[tuple[Element, LayerInfo]]:
        for node in parent:
            if node.tag not in _LAYER_TAGS:
                continue
            label = Phrase("map.layer", name=shown(node.get("name", "")))
            with self._findings.about(label):
                info = _layer_info(node, group, self._project)
                if info.visible and (mode := node.get("mode", "normal")) != "normal":
                    self._findings.warn(label, "map.blend_mode", mode=shown(mode))
                if node.tag == "group":
                    yield from self._flattened(node, info)
                else:
                    yield node, info

    def _image_layer(self, node: Element, info: LayerInfo) -> Iterator[ImageLayer]:
        if (image := image_node(node)) is None:
            return
        if "offsetx" not in node.attrib:  # Where Tiled kept an image's place before 0.15.
            x, y = info.offset
            info = replace(info, offset=(x + number(node, "x"), y + number(node, "y")))
        repeats = flag(node, "repeatx"), flag(node, "repeaty")
        yield ImageLayer(info, read_image(self._findings, image, self._findings.path), repeats)


def read_tiled(findings: Findings) -> TiledMap | None:
    """As much of the map as can be read, or None. What went wrong is added to `findings`."""
    try:
        with findings.about(""):
            root = documents.load(findings, findings.path, "map", _check_header)
            return _Reader(findings, root).read()
    except BadInput as refusal:
        for problem in refusal.problems:
            findings.add(problem)
    return None


def read_properties(findings: Findings) -> Properties:
    """The map's own properties, without opening its tilesets; none if it cannot be read."""
    try:
        root = documents.load(findings, findings.path, "map", _check_header)
        return Project(findings).properties(root, "map")
    except (Unreadable, BadInput):
        return {}
