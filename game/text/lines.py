"""A line of the log, under either rule set."""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Literal, NamedTuple

from game.referee.sides import Side, UnitId
from game.text.catalogue import Catalogue, entries

Harm = Literal["none", "some", "grave"]


class Named(NamedTuple):
    """A name, to be shown in its side's colour."""

    text: str
    side: Side


class Words(NamedTuple):
    text: str
    names: tuple[tuple[int, int, Side], ...] = ()
    """Where each name in the text begins and ends, and whose it is."""

    def pieces(self, start: int, end: int) -> Iterator[tuple[str, Side | None]]:
        """Of a part of the text."""
        for first, last, side in (*self.names, (end, end, None)):
            first, last = (min(max(each, start), end) for each in (first, last))
            if start < first:
                yield self.text[start:first], None
            if first < last:
                yield self.text[first:last], side
            start = last


class AttackSummary(NamedTuple):
    outcome: str
    harm: Harm
    weapon: str
    sums: tuple[Words, ...]
    sacrificed: str = ""


class Line(NamedTuple):
    at: int
    """The index of its event."""
    on_count: int
    unit: UnitId | None
    """Whose name the words begin with."""
    words: Words
    also_tells: tuple[int, ...] = ()
    """The indices of other events: a move's steps, or the rest of an attack."""
    attack: AttackSummary | None = None

    @property
    def text(self) -> str:
        return self.words.text


def worded(say: Catalogue, key: str, values: Mapping[str, object]) -> Words:
    """As the catalogue words it, noting each value that is `Named` or a list of such."""
    text, names = "", []
    for literal, blank, _, _ in Formatter().parse(entries()[key][say.language]):
        text += literal
        value = values[blank] if blank else ""
        for index, each in enumerate(value if isinstance(value, list) else [value]):
            text += say("list.comma") if index else ""
            if isinstance(each, Named):
                names.append((len(text), len(text) + len(each.text), each.side))
            text += each.text if isinstance(each, Named) else say.word(each)
    return Words(text, tuple(names))
