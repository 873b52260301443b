"""A maker's folder, and zips as other programs write them."""

import zipfile

import pygame

from game.files.packs.installing import install
from game.files.packs.making import make_pack
from game.files.reading import files_under
from tests.scenarios.kit import CARDS, write


def made(folder, text="", durability=10):
    """A scenario with its map, cards and a picture, and a squad that stands alone."""
    write(folder, text)
    cheap = CARDS.replace("cost: 200", "cost: 5").replace("judgement: 9", "judgement: 3")
    cards = cheap.replace("durability: 10", f"durability: {durability}")
    (folder / "cards" / "own.yaml").write_text(cards)
    (folder / "spare.yaml").write_text((folder / "convoy.yaml").read_text("utf-8"))
    (folder / "art").mkdir()
    pygame.image.save(pygame.Surface((durability, 8)), folder / "art" / "mule.png")
    return folder


def shared(source, **more):
    """Packed and installed."""
    file = source.parent / f"{source.name}.zip"
    make_pack(source, file, **more)
    return install(file)[0]


def contents(folder):
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in files_under(folder)}


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def zip_of(file, files, encoding=None):
    """With an `encoding`, names are in it and not marked as UTF-8."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits & ~0x800

    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(Unmarked(name) if encoding else name, content)
    return file
