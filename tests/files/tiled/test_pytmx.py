"""The shipped maps are plain Tiled maps: pytmx alone finds in them the tiles that we do."""

from functools import cache
from pathlib import Path

import pytest
import pytmx

from game import paths
from game.files.maps import maps_under
from game.files.tiled.findings import Findings
from game.files.tiled.model import TileLayer
from game.files.tiled.reader import read_tiled

FOLDERS = paths.MAPS, paths.DATA / "scenarios", paths.ASSETS / "starter"
SHIPPED = [path for folder in FOLDERS for path in maps_under(folder)]
resolved = cache(lambda file: Path(file).resolve())


def our_tiles(layer):
    """Each tile's image, its area there and its flips, by cell or by position."""
    if isinstance(layer, TileLayer):
        cells = (((x, y), gid) for y, row in enumerate(layer.rows) for x, gid in enumerate(row))
        found = {cell: layer.tiles[gid] for cell, gid in cells if gid}
    else:
        found = {each.position: each.tile for each in layer.objects if each.tile}
    return {
        at: (resolved(tile.sprite.image.path), tile.sprite.area, tile.flips)
        for at, tile in found.items()
    }


def their_tiles(layer):
    if isinstance(layer, pytmx.TiledTileLayer):
        found = {(x, y): image for x, y, image in layer.tiles()}
    else:
        # pytmx places a tile object by its top, and Tiled by its bottom.
        found = {(each.x, each.y + each.height): each.image for each in layer if each.gid}
    return {at: (resolved(file), area, flips) for at, (file, area, flips) in found.items()}


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_loads_in_pytmx_with_the_same_tiles(path):
    ours, theirs = read_tiled(Findings(path)), pytmx.TiledMap(str(path))
    assert ours.size == (theirs.width, theirs.height)
    assert ours.tile_size == (theirs.tilewidth, theirs.tileheight)
    assert [each.info.name for each in ours.layers] == [each.name for each in theirs.layers]
    assert len(our_tiles(ours.layers[0])) == theirs.width * theirs.height
    for our_layer, their_layer in zip(ours.layers, theirs.layers, strict=True):
        assert our_tiles(our_layer) == their_tiles(their_layer), their_layer.name
