"""Tiled's XML as elements, within the limits."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.files.tiled import limits
from game.files.tiled.findings import Unreadable


class _Builder:
    """Turns the layer format of one element a cell into CSV as it goes by, to save memory."""

    def __init__(self, check_root: Callable[[Element], None]) -> None:
        self.tree = TreeBuilder()
        self._check_root = check_root
        self._open: list[Element] = []
        self._elements = self._cells = 0
        self._gids: list[str] = []
        self._in_cell = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "tile" and self._open and self._open[-1].tag in ("data", "chunk"):
            self._in_cell = True
            self._gids.append(attributes.get("gid", "0"))
            self._cells += 1
            if len(self._gids) > limits.CHUNK_SIDE**2:
                raise Unreadable("map.layer_overflow", side=limits.SIDE)
            if self._cells > limits.LAYER_CELLS:
                raise Unreadable("map.too_many_cells", limit=limits.LAYER_CELLS)
            return
        self._open.append(self.tree.start(tag, attributes))
        self._elements += 1
        if self._elements == 1:
            self._check_root(self._open[0])
        if self._elements > limits.ELEMENTS:
            raise Unreadable("map.too_many_elements", limit=limits.ELEMENTS)
        if len(self._open) > limits.DEPTH or self._in_cell:
            raise Unreadable("map.too_deep", limit=limits.DEPTH)

    def end(self, tag: str) -> None:
        if self._in_cell:
            self._in_cell = False
            return
        if not self._open:
            raise Unreadable("map.too_deep", limit=limits.DEPTH)
        self._open.pop()
        element = self.tree.end(tag)
        if self._gids:
            element.text, self._gids = ",".join(self._gids), []


def _refuse_entity(*_: object) -> None:
    raise Unreadable("map.entities")


def parse(text: str, check_root: Callable[[Element], None]) -> Element:
    """`check_root` sees the first tag, and can refuse the file before the rest is parsed."""
    # A rough count, to refuse the worst before building any of it. Cells have their own limit.
    if text.count("<") - text.count("</") - text.count("<tile") > limits.ELEMENTS:
        raise Unreadable("map.too_many_elements", limit=limits.ELEMENTS)
    builder = _Builder(check_root)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.tree.data
    parser.EntityDeclHandler = _refuse_entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise Unreadable(
            "map.damaged", error.lineno, detail=expat.ErrorString(error.code)
        ) from None
    return builder.tree.close()
