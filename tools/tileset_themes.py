"""The three tilesets: a desert, a salt flat with wrecked ships, and a town at night.

All keep the desert's tiles in the desert's places, with the same terrain, and add their own below.
So a desert map can be given another theme's tilesets and still play the same.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tools.tileset_ground import Painter
from tools.tileset_paint import Style
from tools.tileset_painters import paint_cobbles, paint_salt_crust, paint_worn_paving
from tools.tileset_stamps import Shelf, Stamp, stamps


@dataclass(frozen=True)
class Theme:
    style: Style
    painters: Mapping[str, Painter] = field(default_factory=dict)
    """By the brush's name, for ground that differs by more than its colours."""
    shelves: Sequence[Shelf] = ()

    @property
    def stamps(self) -> list[Stamp]:
        return list(stamps(self.style, self.shelves))


SALT_COLOURS = {
    # sand
    "#f0d9a4": "#e9e5d8", "#e7c88a": "#cfd2cc", "#f8e7bb": "#fbf9f1", "#b99a62": "#a3a39c",
    "#fff6dc": "#ffffff", "#c9a970": "#b4b4ae",
    # road
    "#e9d09c": "#e0dacb", "#d8bd93": "#d9d0bd", "#977a56": "#968a78", "#d0b48c": "#d3c9b5",
    "#8d7354": "#8a8074",
    # dune
    "#ecce8e": "#dde0dc", "#e7c07a": "#cbd6da", "#cf9f58": "#9fb2be", "#b98850": "#94a0ac",
    "#f6e0aa": "#fffdf6", "#d19f58": "#a9bccb", "#96682f": "#6c7f92",
    # quicksand
    "#e9cc94": "#ddd3c6", "#dab377": "#c4b0a4", "#96693c": "#80686a", "#c99a5c": "#ac948e",
    "#a87646": "#8a7072", "#7c5238": "#66504f",
    # ruins
    "#d9c3a0": "#dcc6a8", "#ad9470": "#b08a68",
    # oasis
    "#9dbb6a": "#e6c2bc", "#62853f": "#b07c80", "#4f8043": "#b0606c", "#4f8f4c": "#c4707c",
    "#357444": "#a05468", "#8fbf6a": "#ecb0b0", "#31482c": "#54506e", "#f7f3dc": "#fffdf6",
    "#2f5f58": "#96606c", "#86cdbb": "#b4e0dc", "#5ab6ac": "#84c8d0",
    # rock
    "#e6cfa2": "#dad8d0", "#cdb496": "#bdbab8", "#ab9078": "#908c94", "#4a2c38": "#3e3a58",
    "#66504e": "#565468", "#7d6258": "#6f6c80", "#96786a": "#8a8798", "#ab8d78": "#a4a2ae",
    "#c9ab8a": "#e4e2de", "#c9ab8c": "#e4e2de", "#8f7262": "#9a98a4",
    # trench
    "#cfae7a": "#cfc8ba", "#a9865a": "#a09484",
}  # fmt: skip
SALT_SHELVES = (
    ("hulk", 0, 10, "freighter steamer trawler"),
    ("hulk", 0, 12, "bow keel tug"),
)

# Moonlight, and no darker: the fog has two more shades to lay over it.
TOWN_COLOURS = {
    # sand
    "#f0d9a4": "#97a0be", "#e7c88a": "#8089ac", "#f8e7bb": "#b0b8d0", "#b99a62": "#56628c",
    "#fff6dc": "#d4def0", "#c9a970": "#67739c", "#96824e": "#4a5c78", "#8d7354": "#525a80",
    "#cdb48e": "#a4aecb", "#a5865e": "#5f6a94",
    # dune
    "#ecce8e": "#a4aac6", "#e7c07a": "#b2b2cc", "#cf9f58": "#7a80a8", "#b98850": "#686c98",
    "#f6e0aa": "#d0d4e4", "#d19f58": "#7c80ac", "#96682f": "#484a78",
    # quicksand
    "#e9cc94": "#8490b4", "#dab377": "#7c7fa4", "#96693c": "#44446c", "#c99a5c": "#6c6a94",
    "#a87646": "#504e7a", "#7c5238": "#3c3a60",
    # ruins
    "#d9c3a0": "#aaa6be", "#ad9470": "#66688e", "#e4d2b2": "#b4b2c8", "#cdb590": "#8c8cac",
    "#d3a878": "#9088a8", "#f7ead0": "#d0d4e8", "#5a3c2c": "#2c2844", "#4f3a36": "#2c2844",
    "#e4d0ae": "#b8b8d0", "#b58c64": "#746c92", "#e6d2ac": "#b8b8d0", "#b08a62": "#746c92",
    "#c9a566": "#67739c",
    # oasis
    "#9dbb6a": "#5f8c8c", "#62853f": "#365c68", "#4f8043": "#2f5860", "#4f8f4c": "#3a7870",
    "#357444": "#28585c", "#8fbf6a": "#78b0a0", "#31482c": "#1c1c40", "#9a6a3c": "#6c5860",
    "#f7f3dc": "#c4d0e4", "#2f5f58": "#232c50", "#86cdbb": "#4f7cb0", "#5ab6ac": "#36589a",
    "#d9f2e4": "#fff0b8",
    # rock
    "#e6cfa2": "#8492b4", "#cdb496": "#727ca4", "#ab9078": "#525a84", "#4a2c38": "#1c1c40",
    "#66504e": "#34365a", "#7d6258": "#44476e", "#96786a": "#565c84", "#ab8d78": "#6a7298",
    "#c9ab8a": "#939cc0", "#c9ab8c": "#939cc0", "#8f7262": "#565c84",
    # trench
    "#cfae7a": "#8486a8", "#a9865a": "#6c6688", "#5f4434": "#38324e",
}  # fmt: skip
TOWN_SHELVES = (
    ("townhouse", 0, 10, "clock-hall bazaar inn bath tenement"),
    ("townhouse", 3, 12, "house-1 house-2 house-3 house-4 tower shop row"),
    ("townhouse", 0, 13, "wall"),
    ("barricade", 1, 13, "fuel-tank"),
    (None, 2, 13, "lamp lamplight lanterns"),
)

THEMES = {
    "desert": Theme(Style("desert", {})),
    "salt": Theme(Style("salt", SALT_COLOURS), {"sand": paint_salt_crust}, SALT_SHELVES),
    "town": Theme(
        Style("town", TOWN_COLOURS),
        {"sand": paint_worn_paving, "road": paint_cobbles},
        TOWN_SHELVES,
    ),
}
