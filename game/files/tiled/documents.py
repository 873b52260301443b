"""Finding and opening the files that make up a map."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.names import nearest
from game.files.reading import read_text
from game.files.tiled import from_json, from_xml, limits
from game.files.tiled.findings import Findings, Unreadable, shown
from game.referee.problems import BadInput
from game.referee.words import Phrase

JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, false for a name that the system cannot even look up."""
    return os.path.isfile(path)  # noqa: PTH113


def locate(findings: Findings, beside: Path, reference: str, missing: str) -> Path:
    """The file that another refers to. `missing` is the key of what to say if there is none."""
    path = Path(os.path.normpath(beside.parent / reference.replace("\\", "/")))
    if path.anchor.startswith(("//", "\\\\")) and path.anchor != beside.absolute().anchor:
        # On Windows, merely looking for it would sign in to a stranger's server.
        raise Unreadable("map.network_path", file=shown(reference, 200))
    # A Mac writes が as two characters in a file's name, and Tiled as one in the map.
    for spelling in (path, Path(unicodedata.normalize("NFD", str(path)))):
        if is_file(spelling):
            findings.sources[spelling] = None
            return spelling
    hint: Phrase | str = ""
    with suppress(OSError, ValueError):
        with suppress(FileNotFoundError):
            path.lstat()  # Raises something else for a name that could never be watched.
        findings.sources[path] = None
        if len(findings.sources) <= limits.PROBLEMS:
            alike = (
                f.name for f in path.parent.iterdir() if f.suffix.lower() == path.suffix.lower()
            )
            if close := nearest(path.name, alike):
                hint = Phrase("map.nearest_file", name=shown(close))
    raise Unreadable(missing, file=shown(reference, 200), hint=hint)


def load(
    findings: Findings, path: Path, tag: str, check: Callable[[Element], None] | None = None
) -> Element:
    """The root element of a map, tileset or template, whichever format it is in."""

    def check_root(root: Element) -> None:
        if root.tag != tag:
            raise Unreadable(f"map.not_a_{tag}")
        if check:
            check(root)

    if is_file(path):
        if (size := path.stat().st_size) > findings.bytes_left:
            megabytes = limits.FILE_BYTES // 1_000_000
            raise findings.refusal("map.too_many_bytes", mb=megabytes, side=limits.SIDE)
        findings.bytes_left -= size
    try:
        text = read_text(path, limits.FILE_BYTES)
    except BadInput as refusal:
        problem = refusal.problems[0]
        unreadable = Unreadable(problem.cause.key, problem.line, **problem.cause.values)
    else:
        try:
            if path.suffix.lower() in JSON_SUFFIXES:
                return from_json.parse(text, check_root, tag)
            return from_xml.parse(text, check_root)
        except Unreadable as error:
            unreadable = error
    if path is findings.path:
        raise unreadable
    file = f"{shown(path.name)}:{unreadable.line}" if unreadable.line else shown(path.name)
    raise Unreadable("map.in_file", file=file, cause=unreadable.cause)
