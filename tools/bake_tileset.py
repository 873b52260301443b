"""Bake the desert tilesets into assets/tilesets: `python -m tools.bake_tileset`."""

import pygame

from tools.pixels import ASSETS
from tools.tileset_ground import ground_sheet
from tools.tileset_stamps import stamp_sheet
from tools.tileset_tsx import ground_tsx, stamps_tsx

SEED = 1


def main() -> None:
    folder = ASSETS / "tilesets"
    folder.mkdir(exist_ok=True)
    for name, sheet, describe in (
        ("desert-ground", ground_sheet(SEED), ground_tsx),
        ("desert-stamps", stamp_sheet(), stamps_tsx),
    ):
        pygame.image.save(sheet, folder / f"{name}.png")
        (folder / f"{name}.tsx").write_text(describe(name, sheet), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
