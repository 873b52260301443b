"""Every sentence of the game, in both languages, from `data/text`."""

from functools import cache
from typing import Literal, get_args

import yaml

from game import paths
from game.referee.problems import Problem
from game.referee.words import Name, Phrase, printable

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def entries() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for path in sorted((paths.DATA / "text").glob("*.yaml")):
        found |= yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return found


class Catalogue:
    """Call it with a key and the values for its blanks."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        entry = entries()[key]
        if not values:
            return entry[self.language].format()
        # English has a singular, which an entry gives as `en1`, used where `n` is 1.
        singular = entry.get(f"{self.language}1") if values.get("n") == 1 else None
        blanks = {blank: self.word(value) for blank, value in values.items()}
        return (singular or entry[self.language]).format_map(blanks)

    def word(self, value: object) -> str:
        """Users' text reaches the terminal through here, so its control characters stop here."""
        match value:
            case Phrase():
                return self(value.key, **value.values)
            case Name():
                return printable(value.ja if self.language == "ja" else value.en, keep_lines=True)
            case tuple():
                return self("list.comma").join(map(self.word, value))
            case int() if value < 0:
                return f"−{-value}"
        return printable(str(value), keep_lines=isinstance(value, str))

    def problem(self, problem: Problem) -> str:
        """File, line, field and cause, as compilers write them."""
        where = problem.file + (f":{problem.line}" if problem.line else "")
        parts = (where, self.word(problem.field), self.word(problem.cause))
        return printable(": ".join(part for part in parts if part))
