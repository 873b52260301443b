"""Tile layers, laid out on one rectangle of cells whether the map is finite or not."""

from array import array
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from game.battle.grid import Cell
from game.files.tiled import layer_data, limits
from game.files.tiled.findings import Findings
from game.files.tiled.model import LayerInfo, Size, TileLayer
from game.files.tiled.tilesets import Tiles
from game.referee.words import Phrase

Run = tuple[int, int, Sequence[int]]
"""Some cells of one row: the x and y of the first, and their numbers."""


class TileLayerReader:
    """First `unpack` each layer, which settles `origin` and `size`; then `lay_out` each."""

    def __init__(self, findings: Findings, size: Size | None) -> None:
        self._findings, self._fixed_size = findings, size
        self._cells_left = limits.LAYER_CELLS
        self._painted: tuple[int, int, int, int] | None = None

    @property
    def origin(self) -> Cell:
        return self._painted[:2] if self._painted else (0, 0)

    @property
    def size(self) -> Size:
        left, top, right, bottom = self._painted or (0, 0, 1, 1)
        return self._fixed_size or (right - left, bottom - top)

    def unpack(self, node: Element) -> list[Run]:
        runs = []
        for chunk in layer_data.chunks(node, self._fixed_size):
            self._cells_left -= chunk.width * chunk.height
            if self._cells_left < 0:
                raise self._findings.refusal("map.too_many_cells", limit=limits.LAYER_CELLS)
            for y, row in enumerate(chunk.rows(), chunk.y):
                if any(row):
                    runs.append((chunk.x, y, row))
                    if self._fixed_size is None:
                        self._reach(chunk.x, y, row)
        return runs

    def _reach(self, x: int, y: int, row: Sequence[int]) -> None:
        first = x + next(i for i, gid in enumerate(row) if gid)
        end = x + len(row) - next(i for i, gid in enumerate(reversed(row)) if gid)
        left, top, right, bottom = self._painted or (first, y, end, y + 1)
        self._painted = min(left, first), min(top, y), max(right, end), max(bottom, y + 1)
        if max(self.size) > limits.SIDE:
            stray = Phrase("map.cell", x=first if first < left else end - 1, y=y)
            corner = Phrase("map.cell", x=left, y=top)
            raise self._findings.refusal("map.too_spread", side=limits.SIDE, a=corner, b=stray)

    def lay_out(self, info: LayerInfo, runs: list[Run], tiles: Tiles) -> TileLayer:
        (left, top), (width, height) = self.origin, self.size
        rows = [array("I", bytes(4 * width)) for _ in range(height)]
        for x, y, gids in runs:
            start, end = max(x - left, 0), min(x - left + len(gids), width)
            if start < end and 0 <= y - top < height:
                rows[y - top][start:end] = array("I", gids[start - x + left : end - x + left])
        layer = TileLayer(info, rows, {})
        for gid in sorted(set().union(*rows) - {0}):
            if tile := tiles.get(gid):
                layer.tiles[gid] = tile
            else:
                x, y = next(layer.cells_of(gid))
                cell = Phrase("map.cell", x=x + left, y=y + top)
                self._findings.error(Phrase("map.at", a=info.label, b=cell), "map.no_tile")
                if self._findings.full:
                    break
        return layer
