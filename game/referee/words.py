"""Things to be said, before any language is chosen."""

import re
import unicodedata
from dataclasses import dataclass

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, keep_lines: bool = False) -> str:
    r"""With a `?` for each control character, and each byte of a file's name that does not decode.

    >>> printable("\x1b[2Jred\udc8d")
    '?[2Jred?'
    """
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda it: "\n" if keep_lines and it[0] == "\n" else "?", text)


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
    return printable(unicodedata.normalize("NFKC", name).translate(_INVISIBLE).strip()).casefold()
