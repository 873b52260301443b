"""The names of frame and hardpoint types that only a pack, a scenario or a campaign defines."""

from functools import lru_cache
from pathlib import Path

from game.files.content import content_folders
from game.files.library import shipped_library, yaml_files
from game.files.reading import stamps
from game.referee.words import Name


@lru_cache(maxsize=1)
def _types_in(files: tuple[Path, ...], stamp: object) -> dict[str, Name]:
    library = shipped_library(*files)
    return library.hardpoint_types | library.types


def local_types() -> dict[str, Name]:
    """For showing only: a game's set-up holds a type's id, and not where it came from."""
    folders = dict.fromkeys([*content_folders("scenarios"), *content_folders("campaigns")])
    files = tuple(
        path
        for folder in folders
        for path in yaml_files(folder)
        if "cards" in path.relative_to(folder).parts
    )
    return _types_in(files, stamps(files))
