"""The images that a map refers to: where they are and how large. The client decodes them."""

import base64
import io
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.tiled import attributes, documents
from game.files.tiled.findings import Findings, Unreadable, shown
from game.files.tiled.image_size import image_size
from game.files.tiled.model import Image
from game.referee.words import Phrase


def read_image(findings: Findings, node: Element, beside: Path) -> Image:
    """Like Tiled, goes by the image itself, which may have grown since its size was noted."""
    path, embedded, cause = beside, None, Phrase("map.bad_image")
    if source := node.get("source"):
        path = documents.locate(findings, beside, source, "map.no_image")
        try:
            with path.open("rb") as file:
                size = image_size(file)
        except OSError as error:
            size, cause = None, Phrase("problem.unreadable", detail=error.strerror)
    else:
        try:
            embedded = base64.b64decode(node.findtext("data", ""))
        except ValueError:
            raise attributes.damaged("image", "…") from None
        size = image_size(io.BytesIO(embedded))
    if size is None:
        raise Unreadable("map.in_file", file=shown(source or beside.name), cause=cause)
    key = attributes.colour(node, "trans")
    return Image(path, size, key[:3] if key else None, embedded)


def image_node(parent: Element) -> Element | None:
    """An image layer with no image chosen has an empty one."""
    node = parent.find("image")
    return node if node is not None and (node.get("source") or len(node)) else None
