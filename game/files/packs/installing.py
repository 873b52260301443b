"""Adding and removing packs, so that a kill at any moment leaves each whole or gone."""

import secrets
import shutil
from dataclasses import replace
from pathlib import Path

from game.files.content import PREVIOUS, folders_in_pack, pack_folders, packs_folder
from game.files.local_art import Pictures
from game.files.names import fold
from game.files.packs.inspecting import Pack, list_pack, unpacked
from game.files.reading import files_under
from game.files.writing import rename, write_atomically


def installed_as(name: str) -> Path | None:
    """The folder of the pack that one of this name would replace."""
    named = (it for it in pack_folders() if fold(it.name.removesuffix(PREVIOUS)) == fold(name))
    return next(named, None)


def _hidden_folder() -> Path:
    return packs_folder() / f".{secrets.token_hex(6)}.part"


def _delete(folder: Path) -> None:
    """It is first hidden, so that no half of it is ever listed."""
    if folder.exists():
        rename(folder, hidden := _hidden_folder())
        shutil.rmtree(hidden, ignore_errors=True)


def _with_previous(folder: Path) -> tuple[Path, Path]:
    name = folder.name.removesuffix(PREVIOUS)
    return folder.with_name(name), folder.with_name(name + PREVIOUS)


def _swap_in(draft: Path, folder: Path, previous: Path) -> None:
    if folder.exists():
        _delete(previous)
        rename(folder, previous)
    try:
        rename(draft, folder)
    except OSError:
        if previous.exists():
            rename(previous, folder)
        raise
    shutil.rmtree(previous, ignore_errors=True)


def install(file: Path) -> tuple[Pack, bool]:
    """Also says whether it replaced one. Raises `BadInput`, and then has changed no pack."""
    with unpacked(file) as pack:
        old, draft = installed_as(pack.name), _hidden_folder()
        folder, previous = _with_previous(old or packs_folder() / pack.name)
        try:
            for path in files_under(pack.folder):
                write_atomically(draft / path.relative_to(pack.folder), path.read_bytes())
            _swap_in(draft, folder, previous)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    installed = list_pack(folder)
    for folders in {tuple(folders_in_pack(path)) for path in installed.files}:
        Pictures(folders).keep()
    return replace(installed, warnings=pack.warnings), old is not None


def remove(folder: Path) -> None:
    """Its cards' pictures stay, for the saves that show them. Raises `OSError`."""
    for each in reversed(_with_previous(folder)):
        _delete(each)
