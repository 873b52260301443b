"""The pictures in the `art` folder of a scenario or a pack.

Cards call each by a name made from its content, so it replaces nothing elsewhere.
"""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.squads import Design, Squad
from game.files import art
from game.files.reading import stamps
from game.files.writing import write_atomically
from game.referee.problems import BadInput, Problem

C = TypeVar("C", Frame, Pilot, Equipment)


@lru_cache(maxsize=4096)
def _name_by_content(path: Path, stamp: object) -> str:
    return f"scenario-{hashlib.sha256(art.read_picture(path)).hexdigest()[:32]}"


class Pictures:
    def __init__(self, folders: Iterable[Path]) -> None:
        """From the `art` in each. Of two with one name, the later counts."""
        found = (art.pictures_in(folder / "art") for folder in folders)
        self.files = {name: path for each in found for name, path in each.items()}
        self.problems: list[Problem] = []
        self.names: dict[str, str] = {}
        """From the name of each sound one to what the cards call it."""
        for name, path in self.files.items():
            try:
                self.names[name] = _name_by_content(path, stamps([path]))
            except BadInput as bad:
                self.problems += bad.problems

    def on_card(self, card: C) -> C:
        own = self.names.get(card.art or card.id)
        return replace(card, art=own) if own else card

    def on_design(self, design: Design) -> Design:
        return replace(
            design,
            frame=self.on_card(design.frame),
            pilots=tuple(self.on_card(each) for each in design.pilots),
            mounts=tuple(replace(each, card=self.on_card(each.card)) for each in design.mounts),
        )

    def on_squad(self, squad: Squad) -> Squad:
        return replace(squad, designs=tuple(map(self.on_design, squad.designs)))

    def keep(self) -> None:
        """Where the window finds them, for saves too. One that fails gets a stand-in there."""
        for name, kept in self.names.items():
            path = self.files[name]
            with suppress(BadInput, OSError):
                if not (copy := art.kept_folder() / f"{kept}{path.suffix.lower()}").exists():
                    write_atomically(copy, art.read_picture(path))
