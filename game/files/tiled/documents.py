"""Finding and opening the files that make up a map."""

import ntpath
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.content import leaves_pack
from game.files.file_finder import is_file
from game.files.names import nearest
from game.files.reading import read_text
from game.files.tiled import from_json, from_xml, limits
from game.files.tiled.findings import Findings, Unreadable, shown
from game.referee.problems import BadInput
from game.referee.words import Phrase

JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")


def is_on_network(path: str, map_file: str) -> bool:
    """Whether Windows might ask another computer for it, other than the one that the map is on.

    Goes by the strings alone: merely looking for the file would sign in to a stranger's server.
    """
    path, map_file = ntpath.normpath(path), ntpath.normpath(map_file)
    if path.startswith("\\??\\"):  # The system's own names, which reach the network in many ways.
        return True
    share, own = (ntpath.splitdrive(each)[0].lower() for each in (path, map_file))
    return path.startswith("\\\\") and share != own


def locate(findings: Findings, beside: Path, reference: str, missing: str) -> Path:
    """The file that another refers to. `missing` is the key of what to say if there is none."""
    path = Path(os.path.normpath(beside.parent / reference.replace("\\", "/")))
    if is_on_network(str(path), str(beside.absolute())):
        raise Unreadable("map.network_path", file=shown(reference, 200))
    if leaves_pack(findings.path, path):
        raise findings.refusal("pack.outside", file=shown(reference, 200))
    if found := findings.finder.matches(path):
        findings.sources |= dict.fromkeys(found)
        if found[1:]:
            names = tuple(shown(f"{each.parent.name}/{each.name}") for each in found)
            raise Unreadable("map.several_files", file=shown(reference, 200), names=names)
        findings.references[beside, reference] = found[0]
        return found[0]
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


def text_of(path: Path, limit: int) -> str:
    try:
        return read_text(path, limit)
    except BadInput as refusal:
        problem = refusal.problems[0]
        raise Unreadable(problem.cause.key, problem.line, **problem.cause.values) from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Says which file a `Unreadable` in the block is about, where that is not the map's own."""
    try:
        yield
    except Unreadable as unreadable:
        file = f"{shown(path.name)}:{unreadable.line}" if unreadable.line else shown(path.name)
        raise Unreadable("map.in_file", file=file, cause=unreadable.cause) from None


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
    with nullcontext() if path is findings.path else naming(path):
        text = text_of(path, limits.FILE_BYTES)
        if path.suffix.lower() in JSON_SUFFIXES:
            return from_json.parse(text, check_root, tag)
        return from_xml.parse(text, check_root)
