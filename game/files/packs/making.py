"""Gathering a folder, a scenario or a map, with all that it needs, into a pack."""

import os
import posixpath
import unicodedata
from collections import defaultdict
from pathlib import Path, PurePosixPath

from game import paths
from game.files import art, checking, maps
from game.files.campaigns.finding import is_campaign
from game.files.content import MANIFEST, folders_in_pack, pack_of, plain
from game.files.document import Document
from game.files.library import inspect_library, shipped_card_files, yaml_files
from game.files.packs import archive, own_cards
from game.files.packs.inspecting import Pack, laid_out
from game.files.packs.manifest import name_from, read_name, write_manifest
from game.files.packs.references import named_in, with_names
from game.files.reading import YAML_SUFFIXES, files_under
from game.files.scenarios.finding import find_scenario, is_scenario, short_name
from game.files.tiled.findings import Findings
from game.files.tiled.project import SUFFIX as PROJECT_SUFFIX
from game.files.tiled.reader import read_tiled
from game.files.writing import write_atomically
from game.referee.problems import BadInput, refusal

_OWN_CARDS = PurePosixPath("cards", "0")
"""Sorts first, so that the folder's cards overrule the user's, as they did before packing."""


class _Gatherer:
    """What is in the root keeps its place. Each folder outside it gets one under `more`."""

    def __init__(self, root: Path) -> None:
        self._root, self._library = root, inspect_library()
        self._folders = {root: PurePosixPath()}
        self.files: dict[PurePosixPath, Path] = {}
        self._places: dict[Path, PurePosixPath] = {}
        self._named: dict[Path, dict[str, Path]] = defaultdict(dict)
        self._cards: list[Path] = []
        self._words: set[str] = set()

    def _place_for(self, path: Path) -> PurePosixPath:
        if not any(map(path.is_relative_to, self._folders)):
            self._folders[path.parent] = self._unused(PurePosixPath("more", "1"))
        folder = next(filter(path.is_relative_to, self._folders))
        inner = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
        return self._folders[folder] / inner

    def _unused(self, place: PurePosixPath) -> PurePosixPath:
        found, number = place, 1
        while found in (*self.files, *self._folders.values()) or (self._root / found).exists():
            found = place.with_stem(f"{place.stem}-{(number := number + 1)}")
        return found

    def _put(self, path: Path, place: PurePosixPath | None = None) -> bool:
        """Says whether it is new."""
        if new := path not in self._places:
            place = self._places[path] = place or self._place_for(path)
            self.files[place] = path
        return new

    def _put_under(self, folder: str, path: Path) -> None:
        place = self._place_for(path)
        self._put(path, place if place.parts[0] == folder else self._unused(folder / place))

    def add(self, path: Path, cards_from: list[Path] | None = None) -> None:
        """A map, a squad, a scenario or a campaign. `cards_from` are its scenario's folders."""
        if not self._put(path):
            return
        folders = folders_in_pack(path) or [path.parent]
        if is_scenario(path) or is_campaign(path):
            self._add_story(path, folders)
        elif path.suffix.lower() in YAML_SUFFIXES:
            self._add_cards(folders_in_pack(path), path)
            self._words.update(own_cards.words_in(Document(path).data))
        else:
            self._add_cards(folders_in_pack(path), path)
            self._add_map(path, cards_from or [self._root])

    def _add_cards(self, folders: list[Path], user: Path) -> None:
        """Those from above the file that uses them move down beside it."""
        for folder in folders:
            cards = yaml_files(folder / "cards")
            self._cards += cards
            for path in (*cards, *art.pictures_in(folder / "art").values()):
                if any(map(folder.is_relative_to, self._folders)):
                    self._put(path)
                else:
                    inner = path.relative_to(folder).as_posix()
                    self._put(path, self._unused(self._places[user].parent / inner))

    def _add_story(self, path: Path, folders: list[Path]) -> None:
        self._add_cards(folders, path)
        self._words.update(own_cards.words_in(Document(path).data))
        for typed, named in named_in(path, self._library.with_cards_of(folders)).items():
            shipped = any(map(named.is_relative_to, (paths.DATA, paths.MAPS)))
            if not shipped or "/" in typed.replace("\\", "/") or named.parent == path.parent:
                self._named[path][typed] = plain(named)
                self.add(plain(named), folders)

    def _add_map(self, path: Path, cards_from: list[Path]) -> None:
        read_tiled(findings := Findings(path))
        if findings.failed:
            raise BadInput(findings.problems)
        for source in (it for it in findings.sources if it.name.lower().endswith(PROJECT_SUFFIX)):
            # One from above the packed folder would not be above the map any more.
            if (place := self._place_for(source)).parent not in self._places[path].parents:
                place = self._places[path].with_name(place.name)
            self.files[place] = source
        for (file, typed), named in findings.references.items():
            self._named[plain(file)][typed] = plain(named)
            self._put(plain(named))
        library = self._library.with_cards_of(cards_from)
        if board := maps.inspect_map(path, library).board:
            self._words.update(cell for row in board.rows for cell in row if cell)

    def add_folder(self) -> None:
        root = self._root
        files = [it for it in files_under(root) if pack_of(it) == pack_of(root / MANIFEST)]
        if len(files) > archive.MOST_ENTRIES:
            raise refusal(root, "pack.too_many_files", limit=archive.MOST_FILES)
        for path in files:
            if is_scenario(path) or is_campaign(path):
                self.add(path)
        self.add_root_cards()
        typed = (it for it in files if it.suffix.lower() in YAML_SUFFIXES)
        for path in [it for it in typed if it not in self._places]:
            if (kind := checking.kind_of(path)) is checking.CARDS:
                self._put_under("cards", path)
                self._cards.append(path)
            elif kind is checking.SQUAD:
                self._put_under("squads", path)
                self._words.update(own_cards.words_in(Document(path).data))
            else:
                Document(path)  # One that cannot be read may be meant for the pack.
        for path in files:
            if path.suffix.lower() in maps.SUFFIXES:
                self.add(path)
            elif path.parent == root and path.suffix.lower() in archive.NOTES:
                self._put(path)

    def add_root_cards(self) -> None:
        self._add_cards([self._root], self._root)

    def add_own_cards(self) -> None:
        home = plain(paths.home())
        words = {*self._words, *(w for it in self._cards for w in own_cards.words_of(it))}
        cards, words = own_cards.needed(words, shipped_card_files(), yaml_files(home / "cards"))
        for path in cards:
            self._put(path, self._unused(_OWN_CARDS / path.relative_to(home / "cards").as_posix()))
        for name, path in art.pictures_in(home / "art").items():
            if name in words and name not in art.pictures_in(self._root / "art"):
                self._put(path, PurePosixPath("art", path.name))

    def write(self, folder: Path) -> None:
        for place, path in self.files.items():
            names = {
                typed: now
                for typed, named in self._named[path].items()
                if (now := posixpath.relpath(f"/{self._places[named]}", f"/{place.parent}"))
                not in (typed, *(typed + it for it in named.suffixes[-1:]))
            }
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).write_bytes(with_names(path, names))


def find_source(typed: str) -> Path:
    """A folder or a file, or else a scenario's or a map's name. Raises `BadInput`."""
    if os.path.exists(typed):  # noqa: PTH110 (`Path` raises for too long a name)
        return Path(typed)
    try:
        return find_scenario(typed)
    except BadInput:
        if is_scenario(Path(typed)):
            raise
    return maps.find_map(typed)


def _gathered(source: Path) -> _Gatherer:
    gatherer = _Gatherer(source if source.is_dir() else source.parent)
    if source.is_dir():
        gatherer.add_folder()
    elif is_scenario(source) or is_campaign(source) or source.suffix.lower() in maps.SUFFIXES:
        gatherer.add(source)
        gatherer.add_root_cards()
    else:
        raise refusal(source, "pack.not_packable")
    gatherer.add_own_cards()
    return gatherer


def _usual_name(source: Path) -> str:
    if (source / MANIFEST).exists():
        return read_name(source)
    plain_name = Path(source.stem).stem if is_campaign(source) else short_name(source)
    return name_from(source.name if source.is_dir() else plain_name)


def made_pack_file(source: Path) -> Path:
    """Where the window writes the pack of a scenario or a map."""
    return paths.home() / "to-send" / f"{_usual_name(source)}{archive.SUFFIX}"


def make_pack(source: Path, file: Path, name: str | None = None) -> Pack:
    """Only one that would install. Raises `BadInput`, and then has not touched `file`."""
    gatherer = _gathered(source := plain(source))
    if file.suffix.lower() in archive.DATA_SUFFIXES:
        raise refusal(file, "pack.not_a_zip_name")

    def fill(folder: Path) -> None:
        sizes = {place: path.stat().st_size for place, path in gatherer.files.items()}
        archive.hold_to_limits(source, sizes | {PurePosixPath(MANIFEST): 0})
        for place, path in gatherer.files.items():
            if place.suffix.lower() not in archive.DATA_SUFFIXES:
                raise refusal(path, "pack.not_data", kinds=archive.DATA_SUFFIXES)
        gatherer.write(folder)
        write_manifest(folder, name or _usual_name(source))

    def origin(place: Path) -> Path:
        return gatherer.files.get(PurePosixPath(place.as_posix()), source)

    with laid_out(file, fill, origin) as pack:
        write_atomically(file, archive.zipped(pack.folder))
        return pack
