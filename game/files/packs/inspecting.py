"""What a pack holds, and whether it plays with nothing but the shipped game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.campaigns.finding import is_campaign
from game.files.campaigns.reader import read_campaign
from game.files.content import MANIFEST, folders_in_pack, plain
from game.files.library import Library, shipped_library, yaml_files
from game.files.local_art import Pictures
from game.files.maps import inspect_map, maps_under
from game.files.packs.archive import unzip
from game.files.packs.manifest import name_from, read_name, write_manifest
from game.files.scenarios.finding import is_scenario
from game.files.scenarios.reader import inspect_scenario
from game.files.squads import read_squad
from game.referee.problems import BadInput, Problem, errors_in, refusal

MOST_OF_A_KIND = 100


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    contents: dict[str, list[Path]]
    """The files of `scenarios`, `campaigns`, `maps` and `squads`, where it has any."""
    warnings: tuple[Problem, ...] = ()

    @property
    def files(self) -> list[Path]:
        return [path for each in self.contents.values() for path in each]


def list_pack(folder: Path) -> Pack:
    """Opens only its manifest. Raises `BadInput`."""
    typed = yaml_files(folder)
    contents = {
        "scenarios": [*filter(is_scenario, typed)],
        "campaigns": [*filter(is_campaign, typed)],
        "maps": maps_under(folder),
        "squads": yaml_files(folder / "squads"),
    }
    return Pack(read_name(folder), folder, {kind: its for kind, its in contents.items() if its})


def _problems(pack: Pack, shipped: Library) -> Iterator[tuple[Problem, ...]]:
    """Those of one file after another."""
    for folders in dict.fromkeys(tuple(folders_in_pack(path)) for path in pack.files):
        yield (*shipped.with_cards_of(folders).problems, *Pictures(folders).problems)
    told: set[Path] = set()
    for path in pack.contents.get("scenarios", ()):
        report = inspect_scenario(path, shipped.for_file(path))
        told.update(map(plain, report.sources))
        yield tuple(report.problems)
    for path in pack.contents.get("campaigns", ()):
        yield from (tuple(it.problems) for it in read_campaign(path, shipped).inspect_missions())
    for path in pack.contents.get("maps", ()):
        if path not in told:
            yield inspect_map(path, shipped).problems
    for path in pack.contents.get("squads", ()):
        read_squad(path, shipped)


def read_pack(folder: Path) -> Pack:
    """Raises `BadInput` at the first file with a mistake."""
    pack, warnings = list_pack(plain(folder)), list[Problem]()
    if not pack.contents:
        raise refusal(folder, "pack.empty")
    if any(len(each) > MOST_OF_A_KIND for each in pack.contents.values()):
        raise refusal(folder, "pack.too_many_of_a_kind", limit=MOST_OF_A_KIND)
    for problems in _problems(pack, shipped_library()):
        if errors := errors_in(problems):
            raise BadInput(errors)
        warnings += problems
    return replace(pack, warnings=tuple(dict.fromkeys(warnings)))


@contextmanager
def laid_out(
    subject: Path, fill: Callable[[Path], object], origin: Callable[[Path], Path]
) -> Iterator[Pack]:
    """A sound pack in a temporary folder, which `fill` writes. Raises `BadInput`.

    From a file's place in the pack, `origin` gives the name that its problems should bear.
    """

    def renamed(problem: Problem) -> Problem:
        if not (file := Path(problem.file)).is_relative_to(folder):
            return problem
        return replace(problem, file=str(origin(file.relative_to(folder))))

    try:
        with TemporaryDirectory(prefix="gearfront-", ignore_cleanup_errors=True) as temporary:
            try:
                fill(folder := plain(Path(temporary)))
                pack = read_pack(folder)
            except BadInput as bad:
                raise BadInput(map(renamed, bad.problems)) from None
            yield replace(pack, warnings=tuple(map(renamed, pack.warnings)))
    except OSError as error:
        raise refusal(subject, "pack.cannot_write", detail=error.strerror) from None


@contextmanager
def unpacked(file: Path) -> Iterator[Pack]:
    """A zip with no manifest is of version 1, and named after its file. Raises `BadInput`."""

    def fill(folder: Path) -> None:
        unzip(file, folder)
        if not (folder / MANIFEST).exists():
            write_manifest(folder, name_from(file.stem))

    with laid_out(file, fill, file.joinpath) as pack:
        yield pack


def inspect_pack(path: Path) -> Pack:
    """By its zip or its manifest. Raises `BadInput`."""
    if path.name == MANIFEST:
        return read_pack(path.parent)
    with unpacked(path) as pack:
        return pack
