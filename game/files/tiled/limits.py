"""How much a map may ask for. `docs/map-format.md` states each of these."""

SIDE = 128
"""Cells across and down."""
FILE_BYTES = 10_000_000
"""Of a map, its tilesets and its templates together."""
PROJECT_BYTES = 2_000_000
PROJECTS = 8
"""In one folder."""
CLASS_MEMBERS = 1_000
ELEMENTS = 200_000
DEPTH = 40
LAYERS = 128
LAYER_CELLS = 2**20
"""Stored in all tile layers together: 64 layers of the largest map."""
CHUNK_SIDE = 256
"""Of the pieces that an infinite map is stored in; Tiled's default is 16."""
OBJECTS = 20_000
ROLE_OBJECTS = 256
POLYGON_POINTS = 1_000
IMAGE_BYTES = 64_000_000
IMAGE_PIXELS = 2**27
"""Of all the images that are drawn, together: two of 8192×8192."""
COORDINATE = 10**9
PROBLEMS = 100
