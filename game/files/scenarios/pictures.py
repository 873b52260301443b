"""The pictures in a scenario's `art` folder.

Cards call each by a name made from its content, so it replaces nothing outside the scenario.
"""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.squads import Design, Squad
from game.files import art
from game.files.writing import write_atomically
from game.referee.problems import BadInput, Problem

C = TypeVar("C", Frame, Pilot, Equipment)


class Pictures:
    def __init__(self, folder: Path) -> None:
        self.files = art.pictures_in(folder)
        self.problems: list[Problem] = []
        self.names: dict[str, str] = {}
        """From the name of each sound one to what the scenario's cards call it."""
        for name, path in self.files.items():
            try:
                digest = hashlib.sha256(art.read_picture(path)).hexdigest()
                self.names[name] = f"scenario-{digest[:32]}"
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
