"""The squads' files. The one being edited is written after every change."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import paths
from game.battle.cards import Equipment, Frame, Pilot
from game.battle.squads import Squad
from game.files.library import Library
from game.files.squad_writing import write_squad
from game.files.squads import read_squad, squad_paths
from game.files.unreadable import read_each
from game.referee.problems import Problem
from game.referee.words import Name, Phrase
from game.text.catalogue import Catalogue

LONGEST_NAME = 100
"""Well within what a file may hold, however often a squad is copied."""


def in_both(words: Phrase) -> Name:
    return Name(Catalogue("ja").word(words), Catalogue("en").word(words))


def is_own(path: Path) -> bool:
    return path.is_relative_to(paths.home() / "squads")


def stored_squads(library: Library) -> tuple[dict[Path, Squad], list[Problem]]:
    """The user's squads, the latest first, then the ready ones; and why any was left out."""

    def age(path: Path) -> float:
        with suppress(OSError):
            return -path.stat().st_mtime if is_own(path) else 0
        return 0

    read = partial(read_squad, library=library, unfinished=True)
    squads, problems = read_each(read, sorted(squad_paths(), key=age))
    return squads, [*library.problems, *problems]


def unused_name(key: str, library: Library, **values: object) -> Name:
    """The catalogue's words, numbered if another squad bears them."""
    taken = {squad.name for squad in stored_squads(library)[0].values()}
    whole = in_both(Phrase(key, **values))
    plain = Name(whole.ja[:LONGEST_NAME], whole.en[:LONGEST_NAME])
    numbered = (Name(f"{plain.ja} {n}", f"{plain.en} {n}") for n in range(2, len(taken) + 3))
    return next(name for name in (plain, *numbered) if name not in taken)


def _cards(squad: Squad) -> Iterator[Frame | Pilot | Equipment]:
    for design in squad.designs:
        yield design.frame
        yield from design.pilots
        yield from (mount.card for mount in design.mounts)


def _is_known(card: Frame | Pilot | Equipment, library: Library) -> bool:
    """Whatever its picture."""
    known = (cards.get(card.id) for cards in (library.frames, library.pilots, library.equipment))
    return any(it and replace(it, art=card.art) == card for it in known)


class SquadSaver:
    def __init__(self, library: Library, squad: Squad, path: Path | None) -> None:
        """With no path, or that of a ready squad, the first change makes a new file."""
        self._library, self._saved = library, squad
        self.path = path if path and is_own(path) else None
        self.source = path
        self.failure: str | Phrase = ""
        self._ready_name = squad.name if path and not self.path else None
        self._own_name: Name | None = None
        self._foreign = [card for card in _cards(squad) if not _is_known(card, library)]
        """A pack's: in the user's own file their ids would mean nothing, or other cards."""

    def renamed(self, squad: Squad) -> Squad:
        """A ready squad that has been changed must not pass for the original."""
        if squad.name != self._ready_name or (squad == self._saved and not self.path):
            return squad
        if self._own_name is None:
            self._own_name = unused_name("hangar.copy_name", self._library, name=squad.name)
        return replace(squad, name=self._own_name)

    def save(self, squad: Squad) -> None:
        """A squad of no units is not worth a file."""
        self.failure = ""
        if squad == self._saved or not squad.designs:
            return
        if card := next((it for it in _cards(squad) if it in self._foreign), None):
            self.failure = Phrase("hangar.card_of_pack", card=card.name)
        else:
            try:
                self.path = self.source = write_squad(squad, self.path, replacing=self._saved)
                self._saved = squad
            except OSError as error:
                self.failure = error.strerror or type(error).__name__
