"""Reading a map file, and all that it refers to, into a `TiledMap`."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, documents, limits
from game.files.tiled.attributes import flag, integer, number
from game.files.tiled.findings import Fault, Findings, shown
from game.files.tiled.images import image_node, read_image
from game.files.tiled.model import ImageLayer, Layer, Properties, Setting, Size, TiledMap
from game.files.tiled.objects import ObjectReader
from game.files.tiled.tile_layers import Run, TileLayerReader
from game.files.tiled.tilesets import Shelf, Tiles
from game.referee.problems import BadInput
from game.referee.words import Phrase

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


def _fixed_size(root: Element) -> Size | None:
    if flag(root, "infinite"):
        return None
    return integer(root, "width", least=1), integer(root, "height", least=1)


def _check_header(root: Element) -> None:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise Fault("map.not_orthogonal", orientation=shown(orientation))
    if (size := _fixed_size(root)) and max(size) > limits.SIDE:
        raise Fault("map.too_large", width=size[0], height=size[1], side=limits.SIDE)


def _setting(node: Element, group: Setting) -> Setting:
    name = shown(node.get("name", ""))
    red, green, blue, alpha = attributes.colour(node, "tintcolor") or (255, 255, 255, 255)
    own = red / 255, green / 255, blue / 255, alpha / 255 * attributes.opacity(node)
    r, g, b, a = (mine * theirs for mine, theirs in zip(own, group.tint, strict=True))
    terrain = attributes.properties(node).get("terrain")
    return Setting(
        name,
        group.visible and flag(node, "visible", True),
        (group.offset[0] + number(node, "offsetx"), group.offset[1] + number(node, "offsety")),
        (r, g, b, a),
        terrain or group.terrain,
        name if terrain else group.terrain_from,
    )


class _Reader:
    def __init__(self, findings: Findings, root: Element) -> None:
        self._findings, self._root = findings, root
        shelf = Shelf(findings)
        self._tiles = Tiles(shelf, root, findings.path)
        self._objects = ObjectReader(shelf, self._tiles, findings.path)
        self._grid = TileLayerReader(findings, _fixed_size(root))

    def read(self) -> TiledMap:
        root, findings = self._root, self._findings
        tile_size = integer(root, "tilewidth", least=1), integer(root, "tileheight", least=1)
        leaves = list(self._leaves(root, Setting()))
        if len(leaves) > limits.LAYERS:
            raise Fault("map.too_many_layers", limit=limits.LAYERS)
        if sum(len(node.findall("object")) for node, _ in leaves) > limits.OBJECTS:
            raise Fault("map.too_many_objects", limit=limits.OBJECTS)
        runs: dict[Element, list[Run]] = {}
        for node, setting in leaves:
            if node.tag == "layer" and setting.counts:
                with findings.about(setting.label):
                    runs[node] = self._grid.unpack(node)
        sound = not findings.failed
        layers: list[Layer] = []
        for node, setting in leaves:
            with findings.about(setting.label):
                if node in runs:
                    layers.append(self._grid.lay_out(setting, runs.pop(node), self._tiles))
                elif node.tag == "objectgroup":
                    layers.append(self._objects.layer(node, setting))
                elif node.tag == "imagelayer" and setting.visible:
                    layers.extend(self._image_layer(node, setting))
        self._tiles.warn_of_unused()
        return TiledMap(
            self._grid.size,
            tile_size,
            self._grid.origin,
            root.get("renderorder", "right-down"),
            attributes.properties(root),
            tuple(layers),
            tiles_complete=sound and self._tiles.complete,
            objects_complete=sound and self._objects.complete,
        )

    def _leaves(self, parent: Element, group: Setting) -> Iterator[tuple[Element, Setting]]:
        for node in parent:
            if node.tag not in _LAYER_TAGS:
                continue
            label = Phrase("map.layer", name=shown(node.get("name", "")))
            with self._findings.about(label):
                setting = _setting(node, group)
                if setting.visible and (mode := node.get("mode", "normal")) != "normal":
                    self._findings.warn(label, "map.blend_mode", mode=shown(mode))
                if node.tag == "group":
                    yield from self._leaves(node, setting)
                else:
                    yield node, setting

    def _image_layer(self, node: Element, setting: Setting) -> Iterator[ImageLayer]:
        if (image := image_node(node)) is None:
            return
        if "offsetx" not in node.attrib:  # Where Tiled kept an image's place before 0.15.
            x, y = setting.offset
            setting = replace(setting, offset=(x + number(node, "x"), y + number(node, "y")))
        repeats = flag(node, "repeatx"), flag(node, "repeaty")
        yield ImageLayer(setting, read_image(self._findings, image, self._findings.path), repeats)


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
    """The map's own properties, without opening anything else; none if it cannot be read."""
    try:
        return attributes.properties(documents.load(findings, findings.path, "map", _check_header))
    except (Fault, BadInput):
        return {}
