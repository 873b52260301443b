"""The rulebook, as an open book."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from game.text.rulebook import Block, Chapter, books, chapters
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import LEADING, Canvas, Point
from game.ui.kit.colours import DAMAGE, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.typeset import BOLD, PLAIN
from game.ui.kit.widgets import CHIT, Button, Pages
from game.ui.scene import Scene

_CONTENTS, _BOOK = Region(14, 86, 290, 746), Region(322, 86, 1264, 746)
_LEAVES = [part(leaf, 30, 72, -30, -22) for leaf in columns(_BOOK, 2)]
SIZE = 18
_GAP = {"heading": 18, "paragraph": 9, "item": 4, "head": 12, "row": 0}

Placed = tuple[Block, list[Region]]


def _shares(c: Canvas, blocks: list[Block]) -> Iterator[list[float]]:
    """For each block, the widths of its cells. The rows of a table share theirs."""
    for in_table, run in groupby(blocks, lambda each: each.kind in ("head", "row")):
        alike = list(run)
        across = zip(*(each.cells for each in alike), strict=False)
        table = [min(max(c.width(it, SIZE) for it in cells), 330) + 24 for cells in across]
        for block in alike:
            yield table if in_table else [1, 19] if block.kind == "item" else [1]


def _leaves(c: Canvas, chapter: Chapter) -> list[list[Placed]]:
    leaves: list[list[Placed]] = [[]]
    y, (width, height) = 0.0, _LEAVES[0].size
    for block, shares in zip(chapter.blocks, _shares(c, chapter.blocks), strict=True):
        places = columns(Region(0, 0, width, 1), shares)
        face = BOLD if block.kind in ("heading", "head") else PLAIN
        lines = max(
            len(c.lines(it, p.w - 6, SIZE, face))
            for it, p in zip(block.cells, places, strict=False)
        )
        tall = lines * SIZE * LEADING + (0 if block.kind in ("paragraph", "item") else 6)
        y += _GAP[block.kind] if y else 0
        # A heading is never left alone at the foot of a page.
        if y + tall + (80 if block.kind in ("heading", "head") else 0) > height:
            leaves.append([])
            y = 0
        leaves[-1].append((block, [Region(place.x, y, place.w, tall) for place in places]))
        y += tall
    return leaves


class RulebookScene(Scene):
    def __init__(self, app: App, book: str = "battle") -> None:
        super().__init__(app)
        self._pages, self._spreads = Pages(2), 1
        self._open(book)

    def _open(self, book: str) -> None:
        self._book = book
        self._go_to(0)

    def _go_to(self, chapter: int, page: int = 0) -> None:
        self._chapter, self._pages.page = chapter, page

    def _turn(self, by: int) -> None:
        if 0 <= self._pages.page + by < self._spreads:
            self._pages.turn(by)
        elif 0 <= self._chapter + by < len(chapters(self._book, self.app.say.language)):
            self._go_to(self._chapter + by, 0 if by > 0 else 99)

    def scroll(self, at: Point, by: int) -> None:
        self._turn(-by)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.rulebook"))
        every = chapters(self._book, c.say.language)
        widgets.sheet(c, _CONTENTS)
        names = {book: c.say(f"rulebook.{book}") for book in books()}
        widgets.chooser(c, part(_CONTENTS, 16, 24, -16, 34), names, self._book, self._open)
        places = rows(part(_CONTENTS, 16, 74, -16, -16), max(len(every), 14), 6)
        for index, (place, chapter) in enumerate(zip(places, every, strict=False)):
            lit = c.hotspot(place, partial(self._go_to, index), label=chapter.title)
            if lit or index == self._chapter:
                c.box(place, CHIT._replace(fill=GOLD) if index == self._chapter else widgets.WELL)
            c.text(chapter.title, place.inflate(-20, 0), 17)
        chapter = every[min(self._chapter, len(every) - 1)]
        widgets.sheet(c, _BOOK, chapter.title)
        c.fill(Region(_BOOK.centerx, _BOOK.y + 72, 1, _BOOK.h - 96), RULE)
        leaves = _leaves(c, chapter)
        self._spreads = -(-len(leaves) // 2)
        for leaf, placed in zip(_LEAVES, self._pages.of(leaves), strict=False):
            for block, cells in placed:
                _draw_block(c, block, [cell.move(leaf.topleft) for cell in cells])
        c.text(
            f"{self._pages.page + 1} / {self._spreads}",
            part(_BOOK, -120, 16, -24, 34),
            15,
            SOFT,
            align="right",
        )
        items = [
            self.back_button(),
            Button(c.say("rulebook.back"), partial(self._turn, -1), "page up"),
            Button(c.say("rulebook.on"), partial(self._turn, 1), "page down", main=True),
        ]
        widgets.footer(c, items)


def _draw_block(c: Canvas, block: Block, cells: list[Region]) -> None:
    whole = cells[0].unionall(cells)
    if block.kind == "head":
        c.fill(whole, FADED)
    if block.kind in ("head", "row"):
        c.rule(whole.x, whole.bottom - 1, whole.w, RULE)
    face = BOLD if block.kind in ("heading", "head") else PLAIN
    for cell, text in zip(cells, block.cells, strict=False):
        ink = DAMAGE if block.kind == "heading" else INK
        c.paragraph(text, part(cell, 4, 0, -2, 0), SIZE, ink, face, middle=block.kind != "item")
