"""A pack's zip, to and from a folder. `docs/packs.md` states each limit."""

import io
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from game.files.content import MANIFEST
from game.files.new_map import checked_name
from game.files.reading import YAML_SUFFIXES, files_under, read_bytes
from game.files.tiled.findings import shown
from game.referee.problems import BadInput, refusal

SUFFIX = ".zip"
MOST_BYTES, MOST_YAML_BYTES = 100_000_000, 2_000_000
MOST_FILES, MOST_ENTRIES = 1_000, 5_000
"""Entries count folders too, and what a Mac adds for each file."""
LONGEST_PATH = 150
NOTES = (".txt", ".md")
DATA_SUFFIXES = (
    *YAML_SUFFIXES, *NOTES, ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json",
    ".tiled-project", ".png", ".svg", ".jpg", ".jpeg", ".gif", ".bmp", ".webp",
)  # fmt: skip
"""No other file is ever unpacked."""
_OWN_FOLDERS = ("maps", "squads", "scenarios", "cards", "art")
_UTF8, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


def _name(entry: ZipInfo) -> str:
    """Where the zip does not say, a Mac has written UTF-8 and a Japanese Windows cp932."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8:
        written = name.encode("cp437")
        try:
            name = written.decode()
        except UnicodeDecodeError:
            name = written.decode("cp932", "replace")
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _data_files(file: Path, archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    found, taken = {}, set()
    for entry in archive.infolist():
        path = PurePosixPath(name := _name(entry))
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:", name):
            raise refusal(file, "pack.escapes", name=shown(name))
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise refusal(file, "pack.link", name=shown(name))
        hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
        if hidden or name.endswith("/") or path.suffix.lower() not in DATA_SUFFIXES:
            continue
        if entry.flag_bits & _ENCRYPTED:
            raise refusal(file, "pack.password")
        # Only these two can be unpacked a little at a time.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(file, "pack.compression")
        if str(path).casefold() in taken:
            raise refusal(file, "pack.twice", name=shown(name))
        found[path] = entry
        taken.add(str(path).casefold())
    return found


def _unwrapped(files: dict[PurePosixPath, ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    """Zipping a folder puts everything inside that folder."""
    tops = {path.parts[0] if path.parts[1:] else "" for path in files}
    if len(tops) != 1 or not (top := tops.pop()):
        return files
    if top in _OWN_FOLDERS and PurePosixPath(top, MANIFEST) not in files:
        return files
    return {path.relative_to(top): entry for path, entry in files.items()}


def hold_to_limits(file: Path, sizes: Mapping[PurePosixPath, int]) -> None:
    """Raises `BadInput`."""
    if len(sizes) > MOST_FILES:
        raise refusal(file, "pack.too_many_files", limit=MOST_FILES)
    if sum(sizes.values()) > MOST_BYTES:
        raise refusal(file, "pack.too_large", mb=MOST_BYTES // 1_000_000)
    if sum(n for it, n in sizes.items() if it.suffix.lower() in YAML_SUFFIXES) > MOST_YAML_BYTES:
        raise refusal(file, "pack.too_much_yaml", mb=MOST_YAML_BYTES // 1_000_000)
    for path in sizes:
        if len(str(path)) > LONGEST_PATH:
            raise refusal(file, "pack.long_path", name=shown(str(path)), limit=LONGEST_PATH)
        if path.name.casefold() == MANIFEST and str(path) != MANIFEST:
            raise refusal(file, "pack.nested", name=shown(str(path)))
        try:
            for part in path.parts:
                checked_name(part, LONGEST_PATH)
        except BadInput:
            raise refusal(file, "pack.bad_name", name=shown(str(path))) from None


def unzip(file: Path, folder: Path) -> None:
    """Nothing is unpacked until every name and size has passed. Raises `BadInput` or `OSError`."""
    content = read_bytes(file, MOST_BYTES)
    if content.count(b"PK\x01\x02") > MOST_ENTRIES:  # Listing a million would take many seconds.
        raise refusal(file, "pack.too_many_files", limit=MOST_FILES)
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            files = _unwrapped(_data_files(file, archive))
            hold_to_limits(file, {path: entry.file_size for path, entry in files.items()})
            for path, entry in files.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                # `zipfile` gives no more than the size that the entry claims.
                with archive.open(entry) as packed, (folder / path).open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except _DAMAGE:
        raise refusal(file, "pack.damaged") from None


def zipped(folder: Path) -> bytes:
    """The same files give the same bytes. The manifest is left legible, for `check` to know."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for path in files_under(folder):
            entry = ZipInfo(path.relative_to(folder).as_posix())
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            method = zipfile.ZIP_STORED if path.name == MANIFEST else zipfile.ZIP_DEFLATED
            archive.writestr(entry, path.read_bytes(), method)
    return content.getvalue()
