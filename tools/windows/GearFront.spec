# PyInstaller's recipe, which build.py runs: two programs that share one folder.

import io
import struct
import sys
from fnmatch import fnmatch
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game import paths

sys.path.append(SPECPATH)
from licensing import write_licences

# Windows 10 has the first two. The rest are for music, MIDI and a font that the game does not use.
UNUSED = (
    "api-ms-win-*", "ucrtbase.dll", "libogg*", "libopus*", "libwavpack*", "libxmp*", "portmidi*",
    "freetype.dll", "freesansbold.ttf",
)
UNUSED_MODULES = ["pygame.freetype", "pygame._freetype", "setuptools", "pkg_resources", "tkinter"]


def used(files):
    return [it for it in files if not any(fnmatch(Path(it[0]).name, name) for name in UNUSED)]


def write_icon(path, sizes=(16, 24, 32, 48, 256)):
    """An icon file is a table of sizes, and then a PNG for each."""
    whole = pygame.image.load(paths.ASSETS / "baked" / "icon.png")
    table, pictures = struct.pack("<3H", 0, 1, len(sizes)), b""
    for size in sizes:
        pygame.image.save(pygame.transform.smoothscale(whole, (size, size)), png := io.BytesIO(), "png")
        start = 6 + 16 * len(sizes) + len(pictures)
        table += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png.getvalue()), start)
        pictures += png.getvalue()
    path.write_bytes(table + pictures)


write_icon(icon := Path(workpath, "icon.ico"))
found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=collect_submodules("game"),
    datas=collect_data_files("game"),
    excludes=UNUSED_MODULES,
    # As files, so that they can be replaced, which pygame-ce's licence asks for.
    module_collection_mode={"pygame": "py"},
)
modules = PYZ(found.pure)
# Windows would take gearfront.exe and GearFront.exe for one file.
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=str(icon))
    for name, console in (("GearFront", False), ("gearfront-cli", True))
]
folder = COLLECT(*programs, used(found.binaries), used(found.datas), name="GearFront")
inside = [it[0] for it in found.pure] + [Path(it[0]).parts[0] for it in found.binaries]
write_licences(Path(folder.name), inside)
