"""The areas of a map: its objects of any class, by their names."""

from collections import defaultdict
from pathlib import Path

from game.battle.board import Board
from game.battle.scenario.conditions import Area
from game.files.names import fold
from game.files.tiled.findings import Findings, shown
from game.files.tiled.model import LayerInfo, MapObject, ObjectLayer
from game.files.tiled.reader import read_tiled
from game.files.tiled.shapes import covered


class MapAreas:
    """An area's cells are worked out when it is first asked for: a map may name thousands."""

    def __init__(self, path: Path, board: Board) -> None:
        self._tiled, self._board = read_tiled(Findings(path)), board
        self._objects: dict[str, list[tuple[LayerInfo, MapObject]]] = defaultdict(list)
        for layer in self._tiled.layers if self._tiled else ():
            for thing in layer.objects if isinstance(layer, ObjectLayer) else ():
                if name := fold(thing.name):
                    self._objects[name].append((layer.info, thing))
        self.names = {
            name: shown(found[0][1].name.strip(), 200) for name, found in self._objects.items()
        }
        """From each folded name to its spelling on the map."""
        self.used: dict[str, Area] = {}

    def area(self, name: str) -> Area:
        """By one of `names`."""
        if name not in self.used:
            assert self._tiled is not None
            grid, cells = self._board.grid, 0
            for info, thing in self._objects[name]:
                for y, span in covered(self._tiled, info, thing):
                    cells |= ((1 << len(span)) - 1) * grid.bit((span.start, y))
            self.used[name] = Area(self.names[name], tuple(grid.each(cells & self._board.cells)))
        return self.used[name]
