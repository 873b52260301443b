"""The images that a map refers to: where they are and how large. The client decodes them."""

import base64
import struct
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, documents
from game.files.tiled.findings import Fault, Findings, shown
from game.files.tiled.model import Image, Size

_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_HEADER = len(_PNG) + 8


def _png_size(header: bytes) -> Size | None:
    if len(header) < _HEADER or not header.startswith(_PNG):
        return None
    width, height = struct.unpack_from(">II", header, len(_PNG))
    return width, height


def read_image(findings: Findings, node: Element, beside: Path) -> Image:
    embedded = None
    if source := node.get("source"):
        path = documents.locate(findings, beside, source, "map.no_image")
        try:
            with path.open("rb") as file:
                header = file.read(_HEADER)
        except OSError as error:
            cause = Fault("problem.unreadable", detail=error.strerror).cause
            raise Fault("map.in_file", file=shown(source), cause=cause) from None
    else:
        path = beside
        try:
            header = embedded = base64.b64decode(node.findtext("data", ""))
        except ValueError:
            raise attributes.damaged("image", "…") from None
    key = attributes.colour(node, "trans")
    noted = attributes.integer(node, "width"), attributes.integer(node, "height")
    # Tiled goes by the image itself, which may have been enlarged since its size was noted.
    size = _png_size(header) or noted
    return Image(path, size if all(size) else None, key[:3] if key else None, embedded)


def image_node(parent: Element) -> Element | None:
    """An image layer with no image chosen has an empty one."""
    node = parent.find("image")
    return node if node is not None and (node.get("source") or len(node)) else None
