"""Things to be said, before any language is chosen."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Name:
    """A name or description in both languages."""

    ja: str
    en: str


@dataclass(frozen=True, slots=True, init=False)
class Phrase:
    """A key of the catalogue, with the values for its blanks.

    A value may itself be a `Phrase`, a `Name`, or a tuple to be listed.
    """

    key: str
    values: dict[str, object]

    def __init__(self, key: str, /, **values: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", values)

    def __hash__(self) -> int:
        return hash((self.key, *self.values))


def fold(name: str) -> str:
    """A name with letter case, full-width letters and the spaces around it taken out.

    >>> fold("　Ｒｏｃｋ ")
    'rock'
    """
    return unicodedata.normalize("NFKC", name).strip().casefold()
