"""Tiled's JSON as the elements that its XML would have had, so that one reader serves both."""

import json
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, limits
from game.files.tiled.findings import Unreadable

Json = dict[str, Any]

# The key of a list, and the tag of each thing in it.
_LISTS = {
    "tilesets": "tileset",
    "layers": "layer",
    "objects": "object",
    "tiles": "tile",
    "frames": "frame",
    "colors": "wangcolor",
    "cornercolors": "wangcornercolor",
    "edgecolors": "wangedgecolor",
    "wangtiles": "wangtile",
}
# The same, for lists that the XML wraps in an element of their own.
_WRAPPED = {
    "properties": ("properties", "property"),
    "wangsets": ("wangsets", "wangset"),
    "terrains": ("terraintypes", "terrain"),
    "animation": ("animation", "frame"),
}
_NESTED = ("tileoffset", "tileset", "object", "text")
_IMAGE = {
    "image": "source",
    "imagewidth": "width",
    "imageheight": "height",
    "transparentcolor": "trans",
}


def _text(value: object) -> str:
    if isinstance(value, list):
        if len(value) > limits.CHUNK_SIDE**2:
            raise Unreadable("map.layer_overflow", side=limits.SIDE)
        return ",".join(map(str, value))
    # JSON can spell half of a surrogate pair, which no terminal or font takes.
    return str(value).encode(errors="replace").decode()


def _with_listed_tiles(tileset: Json) -> Json:
    """Before Tiled 1.2, tiles were keyed by id, and their properties were kept apart."""
    if not isinstance(tiles := tileset.get("tiles", {}), dict):
        return tileset
    properties = tileset.get("tileproperties", {})
    listed = [
        {**tiles.get(id, {}), "id": id, "properties": properties.get(id, {})}
        for id in tiles | properties
    ]
    return tileset | {"tiles": listed}


class _Converter:
    def __init__(self) -> None:
        self._elements = 0

    def element(self, tag: str, source: Json, depth: int = 1) -> Element:
        self._elements += 1
        if self._elements > limits.ELEMENTS:
            raise Unreadable("map.too_many_elements", limit=limits.ELEMENTS)
        if depth > limits.DEPTH:
            raise Unreadable("map.too_deep", limit=limits.DEPTH)
        if tag == "layer" and source.get("type", "tilelayer") != "tilelayer":
            tag = _text(source["type"])
            if tag not in ("objectgroup", "imagelayer", "group"):
                raise attributes.damaged("type", tag)
        node = Element(tag)
        if tag == "property":
            if not isinstance(value := source.get("value", ""), dict | list):
                node.attrib = {"name": _text(source["name"]), "value": _text(value)}
                node.attrib |= {key: _text(source.get(key, "")) for key in ("type", "propertytype")}
            return node
        if tag == "tileset":
            source = _with_listed_tiles(source)
        for key, value in source.items():
            self._add(node, key, value, depth + 1)
        if source.get("image"):
            found = {name: _text(source[key]) for key, name in _IMAGE.items() if key in source}
            node.append(Element("image", found))
        if tag == "layer":
            node.append(self._data(source, depth + 1))
        return node

    def _add(self, node: Element, key: str, value: Any, depth: int) -> None:
        if key == "properties" and isinstance(value, dict):  # As before Tiled 1.2.
            value = [{"name": name, "value": each} for name, each in value.items()]
        if key in _LISTS:
            node.extend([self.element(_LISTS[key], each, depth) for each in value])
        elif key in _WRAPPED:
            wrapper = Element(_WRAPPED[key][0])
            wrapper.extend([self.element(_WRAPPED[key][1], each, depth) for each in value])
            node.append(wrapper)
        elif key in _NESTED and isinstance(value, dict):
            node.append(self.element(key, value, depth))
        elif key in ("ellipse", "capsule", "point"):
            node.extend([Element(key)] if value else [])
        elif key in ("polygon", "polyline"):
            node.append(Element(key, points=" ".join(f"{p['x']},{p['y']}" for p in value)))
        elif key not in ("data", "chunks") and not isinstance(value, dict | None):
            node.set(key, str(int(value)) if isinstance(value, bool) else _text(value))

    def _data(self, layer: Json, depth: int) -> Element:
        data = Element("data", {k: _text(layer.get(k, "")) for k in ("encoding", "compression")})
        data.text = _text(layer.get("data", ""))
        for source in layer.get("chunks", ()):
            chunk = self.element("chunk", source, depth)
            chunk.text = _text(source["data"])
            data.append(chunk)
        return data


def parse(text: str, check_root: Callable[[Element], None], expected: str) -> Element:
    # Counted first, because `json` cannot be stopped half way.
    if text.count("{") + text.count("[") > limits.ELEMENTS:
        raise Unreadable("map.too_many_elements", limit=limits.ELEMENTS)
    try:
        source = json.loads(text)
        # Files from before Tiled 1.0 do not say what they are.
        tag = str(source.get("type", expected if "tilewidth" in source else ""))
        plain = {key: value for key, value in source.items() if not isinstance(value, list)}
        check_root(_Converter().element(tag, plain))
        return _Converter().element(tag, source)
    except json.JSONDecodeError as error:
        raise Unreadable("map.damaged", error.lineno, detail=error.msg) from None
    except RecursionError:
        raise Unreadable("map.too_deep", limit=limits.DEPTH) from None
    except (AttributeError, KeyError, TypeError, ValueError):
        # Sound JSON, with something in it of another shape than Tiled gives it.
        raise Unreadable(f"map.not_a_{expected}") from None
