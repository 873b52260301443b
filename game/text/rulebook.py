"""The rulebook, from the Markdown in `data/rulebook` that is also the docs' rules page."""

import re
from functools import cache
from typing import Literal, NamedTuple

from game import paths
from game.text.catalogue import Language


class Passage(NamedTuple):
    kind: Literal["heading", "paragraph", "item", "head", "row"]
    cells: tuple[str, ...]
    """An item's are its bullet and its words."""


class Chapter(NamedTuple):
    title: str
    blocks: list[Passage]


def books() -> list[str]:
    return sorted({path.name.split(".")[0] for path in (paths.DATA / "rulebook").glob("*.md")})


@cache
def chapters(book: str, language: Language) -> list[Chapter]:
    found: list[Chapter] = []
    text = (paths.DATA / "rulebook" / f"{book}.{language}.md").read_text(encoding="utf-8")
    for line in filter(None, text.replace("**", "").replace("`", "").splitlines()):
        start, _, rest = line.partition(" ")
        if start in ("#", "##"):
            found.append(Chapter(rest, []))
            continue
        blocks = found[-1].blocks
        if re.fullmatch(r"[-|: ]+", line):
            blocks[-1] = blocks[-1]._replace(kind="head")
        elif line.startswith("|"):
            blocks.append(Passage("row", tuple(each.strip() for each in line[1:-1].split("|"))))
        elif start == "###":
            blocks.append(Passage("heading", (rest,)))
        elif re.fullmatch(r"-|\d+\.", start):
            blocks.append(Passage("item", (start.replace("-", "・"), rest)))
        else:
            blocks.append(Passage("paragraph", (line,)))
    return found
