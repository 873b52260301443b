"""Which of the user's own card files and pictures some content needs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.files.document import Document
from game.files.names import fold
from game.referee.problems import BadInput


def words_in(data: object) -> Iterator[str]:
    """Every key and text, any of which may be a card's id."""
    if isinstance(data, dict):
        yield from data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from words_in(each)
    elif isinstance(data, str):
        yield fold(data)


def _cards_in(path: Path) -> Iterator[tuple[str, object]]:
    with suppress(BadInput):  # If it is needed, what needs it says so.
        data = Document(path).data
        for section in data.values() if isinstance(data, dict) else ():
            yield from section.items() if isinstance(section, dict) else ()


def words_of(card_file: Path) -> Iterator[str]:
    return words_in(dict(_cards_in(card_file)))


def needed(
    words: Iterable[str], given: Iterable[Path], own: Iterable[Path]
) -> tuple[list[Path], set[str]]:
    """The `own` files with a card that the words lead to, and all the words on the way.

    A file is taken whole, so all that its other cards name is needed too.
    """
    leads_to: dict[str, set[str]] = defaultdict(set)
    for path in given:
        for id, card in _cards_in(path):
            leads_to[id].update(words_in(card))
    files = {path: dict(_cards_in(path)) for path in own}
    for cards in files.values():
        in_file = set(words_in(cards))
        for id in cards:
            leads_to[id] |= in_file
    reached, new = set[str](), set(words)
    while new:
        reached |= new
        new = {word for each in new for word in leads_to.get(each, ())} - reached
    return [path for path, cards in files.items() if reached & cards.keys()], reached
