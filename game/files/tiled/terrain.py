"""The terrain of each cell, by the four rules in `docs/map-format.md`."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import partial

from game.battle.board import Terrain
from game.files.names import suggestion
from game.files.tiled.findings import Findings, shown
from game.files.tiled.model import LayerInfo, MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from game.files.tiled.shapes import covered
from game.files.tiled.vocabulary import Vocabulary
from game.referee.words import Phrase

PLAIN = "sand"
"""What a cell with decoration only is."""
Rows = tuple[tuple[str | None, ...], ...]


class _TerrainGrid:
    def __init__(
        self,
        tiled: TiledMap,
        terrains: Mapping[str, Terrain],
        later: Collection[str],
        found: Findings,
    ) -> None:
        self._tiled, self._findings = tiled, found
        names = {id: (each.name.ja, each.name.en) for id, each in terrains.items()}
        self._words = Vocabulary(names)
        self._classes = Vocabulary({id: names[id] for id in names if id not in later})
        self._reported: set[object] = set()
        width, height = tiled.size
        self.rows: list[list[str | None]] = [[None] * width for _ in range(height)]

    def paint(self, layer: TileLayer) -> None:
        info = layer.info
        forced = self._of_layer(info)
        gives = {
            gid: forced or self._of_tile(tile, None, partial(self._first_use, layer, gid))
            for gid, tile in layer.tiles.items()
        }
        for row, gids in zip(self.rows, layer.rows, strict=True):
            for x, gid in enumerate(gids):
                if gid:
                    row[x] = gives.get(gid) or row[x] or PLAIN
        astray = zip(info.offset, self._tiled.tile_size, strict=True)
        if any(gives.values()) and any(abs(offset) > cell / 2 for offset, cell in astray):
            self._findings.warn(info.label, "map.layer_offset")

    def place(self, layer: ObjectLayer) -> None:
        forced = self._of_layer(layer.info)
        for thing in layer.objects:
            if thing.tile is None:
                named = "terrain" in thing.properties or "terrain" in thing.defaults
                if forced or named or self._classes.id_of(thing.kind):
                    self._findings.warn(thing.label, "map.shape_terrain")
                continue
            terrain = forced
            if not forced and thing.visible and layer.info.visible:
                terrain = self._of_tile(thing.tile, thing, partial(getattr, thing, "label"))
            if terrain:
                for y, columns in covered(self._tiled, layer.info, thing):
                    self.rows[y][columns.start : columns.stop] = [terrain] * len(columns)

    def _first_use(self, layer: TileLayer, gid: int) -> Phrase:
        cell = self._tiled.cell_label(next(layer.cells_of(gid)))
        return Phrase("map.at", a=layer.info.label, b=cell)

    def _of_layer(self, info: LayerInfo) -> str | None:
        if info.terrain and not self._words.id_of(info.terrain):
            self._unknown(Phrase("map.layer", name=info.terrain_from), info.terrain)
            return PLAIN
        return self._words.id_of(info.terrain)

    def _of_tile(
        self, tile: Tile, thing: MapObject | None, use: Callable[[], Phrase]
    ) -> str | None:
        """A tile object's own property and class stand in for its tile's, as in Tiled."""
        words, classes = self._words, self._classes
        if thing and (name := thing.properties.get("terrain")):
            return words.id_of(name) or self._unknown(thing.label, name)
        classed = (thing, tile) if thing else (tile,)
        for each in classed:
            if name := tile.properties.get("terrain") or each.defaults.get("terrain"):
                if not words.id_of(name) and self._is_new(tile):
                    where = Phrase("map.used_at", tile=tile.label, use=use())
                    self._unknown(where, name, Phrase("map.borrowed_terrain"))
                return words.id_of(name)
            if terrain := classes.id_of(each.kind):
                return terrain
        for names in tile.brushes:
            for terrain, count in Counter(map(classes.id_of, names)).items():
                if terrain and count >= 3:
                    return terrain
        kinds = (each.kind for each in classed)
        for name in (*kinds, *(name for names in tile.brushes for name in names)):
            later = None if classes.id_of(name) else words.id_of(name)
            if (meant := later or classes.meant_by(name)) and name not in self._reported:
                self._reported.add(name)
                where = Phrase("map.used_at", tile=tile.label, use=use())
                key = "map.property_only" if later else "map.near_terrain"
                self._findings.warn(where, key, name=shown(name), meant=meant)
        return None

    def _is_new(self, tile: Tile) -> bool:
        """A tile's mistake is told once, however often it is painted."""
        key = tuple(tile.label.values.values())
        new = key not in self._reported and not self._findings.full
        self._reported.add(key)
        return new

    def _unknown(self, where: Phrase, name: str, more: Phrase | str = "") -> str | None:
        hint = suggestion(name, self._words.names)
        self._findings.error(where, "map.unknown_terrain", name=shown(name), hint=hint, more=more)
        return None


def terrain_rows(
    tiled: TiledMap, terrains: Mapping[str, Terrain], later: Collection[str], findings: Findings
) -> Rows:
    """The `later` terrains are given only by a property."""
    grid = _TerrainGrid(tiled, terrains, later, findings)
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            grid.paint(layer)
        elif isinstance(layer, ObjectLayer):
            grid.place(layer)
    return tuple(map(tuple, grid.rows))
