"""Bake the tilesets into assets/tilesets: `python -m tools.bake_tileset [THEME…]`."""

import sys

import pygame

from tools.pixels import ASSETS
from tools.tileset_ground import ground_sheet
from tools.tileset_stamps import stamp_sheet
from tools.tileset_themes import THEMES, Theme
from tools.tileset_tsx import ground_tsx, stamps_tsx

SEED = 1


def bake(theme: Theme) -> None:
    for kind, sheet, describe in (
        ("ground", ground_sheet(theme.style, theme.painters, SEED), ground_tsx),
        ("stamps", stamp_sheet(theme.stamps), stamps_tsx),
    ):
        picture = ASSETS / "tilesets" / f"{theme.style.name}-{kind}.png"
        pygame.image.save(sheet, picture)
        picture.with_suffix(".tsx").write_text(describe(theme, sheet), "utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or THEMES:
        bake(THEMES[name])
