"""The licences of all that the Windows build holds.

Packages bring their own. The C libraries inside pygame-ce and Python come with none, so theirs are
kept in `licences`.
"""

import shutil
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

KEPT = Path(__file__).with_name("licences")
LIBRARIES = {
    "sdl2.dll": ["SDL2", "SDL_gfx"],
    "sdl2_image.dll": ["SDL2_image"],
    "sdl2_mixer.dll": ["SDL2_mixer"],
    "sdl2_ttf.dll": ["SDL2_ttf", "FreeType", "HarfBuzz"],
    "libjpeg*": ["libjpeg"],
    "libpng*": ["libpng", "zlib"],
    "libtiff*": ["libtiff"],
    "libwebp*": ["libwebp"],
    "python3*": ["bzip2", "Expat", "liblzma", "mpdecimal", "zlib"],
    "*bz2.dll": ["bzip2"],
    "*expat.dll": ["Expat"],
    "*lzma.dll": ["liblzma"],
    "zlib*": ["zlib"],
    "*ffi-*": ["libffi"],
    "libcrypto*": ["OpenSSL"],
    "libssl*": ["OpenSSL"],
    "vcruntime*": [],
}
"""For each DLL, the licences in `KEPT` of what is in it."""
NOTICE = """\
Gear Front holds the software and fonts whose licences are in this folder.

pygame-ce is under the LGPL, and is unchanged. Its source is at
https://github.com/pygame-community/pygame-ce, and its files in _internal/pygame can be replaced.
This software is based in part on the work of the Independent JPEG Group, and of the FreeType Team.
The vcruntime files are Microsoft's Visual C++ runtime, which Microsoft lets programs pass on.
"""


def of_library(dll: str) -> list[Path]:
    for pattern, names in LIBRARIES.items():
        if fnmatch(dll.lower(), pattern):
            return [KEPT / f"{name}.txt" for name in names]
    raise LookupError(f"No licence is known for {dll}.")


def of_package(name: str) -> list[Path]:
    found = [
        Path(file.locate())
        for file in metadata.files(name) or ()
        if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "LGPL", "OFL"))
        and file.suffix not in (".py", ".pyc", ".html")
    ]
    if not found:
        raise LookupError(f"{name} comes with no licence.")
    return found


def write_licences(program: Path, modules: Iterable[str]) -> None:
    """Raises `LookupError` rather than leave one out."""
    owners = metadata.packages_distributions()
    packages = {name for module in modules for name in owners.get(module.split(".")[0], ())}
    by_folder = {
        f"{name}-{metadata.version(name)}": of_package(name) for name in {*packages, "pyinstaller"}
    }
    by_folder["Python"] = [next(Path(sys.base_prefix).glob("LICENSE*.txt"))]
    by_folder["libraries"] = [it for dll in program.rglob("*.dll") for it in of_library(dll.name)]
    for name, files in by_folder.items():
        (folder := program / "licences" / name).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, folder / file.name)
    (program / "licences" / "README.txt").write_text(NOTICE, "utf-8")
