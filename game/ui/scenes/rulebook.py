"""The rulebook, as an open book."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from game.text.rulebook import Chapter, Passage, books, chapters
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import LEADING, Canvas, Point
from game.ui.kit.colours import DAMAGE, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.typeset import BOLD, PLAIN
from game.ui.kit.widgets import CHIT, Button
from game.ui.scene import Scene

_CONTENTS, _BOOK = widgets.PAGE.columns(290, REST, gap=18)
_BOOKS, _CHAPTERS = _CONTENTS.trim(16, 24, 16, 16).rows(widgets.CONTROL, REST, gap=16)
_PAGES = _BOOK.trim(30, 72, 30, 22).equal_columns(2, 60)
_SPINE = _BOOK.trim(top=72, bottom=24).equal_columns(2)[1].left_end(1)
SIZE = 18
_GAP = {"heading": 18, "paragraph": 9, "item": 4, "head": 12, "row": 0}

Placed = tuple[Passage, list[Region]]


def _face(block: Passage) -> str:
    return BOLD if block.kind in ("heading", "head") else PLAIN


def _widths(c: Canvas, blocks: list[Passage]) -> Iterator[list[float]]:
    """For each block, the widths of its cells. Tabular rows share theirs."""
    for tabular, run in groupby(blocks, lambda each: each.kind in ("head", "row")):
        alike = list(run)
        across = zip(*(each.cells for each in alike), strict=False)
        shared = [min(max(c.width(it, SIZE) for it in cells), 330) + 24 for cells in across]
        for block in alike:
            yield shared if tabular else [1, 19] if block.kind == "item" else [1]


def _paginated(c: Canvas, chapter: Chapter) -> list[list[Placed]]:
    pages: list[list[Placed]] = [[]]
    y, blank = 0.0, _PAGES[0].move_to(topleft=(0, 0))
    for block, widths in zip(chapter.blocks, _widths(c, chapter.blocks), strict=True):
        places = blank.columns(*shares(widths))
        cells = zip(block.cells, places, strict=False)
        lines = max(len(c.lines(text, place.w - 6, SIZE, _face(block))) for text, place in cells)
        tall = lines * SIZE * LEADING + (0 if block.kind in ("paragraph", "item") else 6)
        y += _GAP[block.kind] if y else 0
        # A heading is never left alone at the foot of a page.
        if y + tall + (80 if block.kind in ("heading", "head") else 0) > blank.h:
            pages.append([])
            y = 0
        pages[-1].append((block, [place.trim(top=y).head(tall) for place in places]))
        y += tall
    return pages


class RulebookScene(Scene):
    def __init__(self, app: App, book: str = "battle") -> None:
        super().__init__(app, per_page=2)
        self._open(book)

    def _open(self, book: str) -> None:
        self._book = book
        self._go_to(0)

    def _go_to(self, chapter: int, page: int = 0) -> None:
        self._chapter, self.pages.page = chapter, page

    def _turn(self, by: int) -> None:
        if 0 <= self.pages.page + by < self.pages.count:
            self.pages.turn(by)
        elif 0 <= self._chapter + by < len(chapters(self._book, self.app.say.language)):
            self._go_to(self._chapter + by, 0 if by > 0 else 99)

    def scroll(self, at: Point, by: int) -> None:
        self._turn(-by)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.rulebook"))
        every = chapters(self._book, c.say.language)
        widgets.sheet(c, _CONTENTS)
        widgets.keyed_chooser(c, _BOOKS, "rulebook", books(), self._book, self._open)
        for index, (place, chapter) in enumerate(_CHAPTERS.rows_for(every, at_least=14, gap=6)):
            lit = c.hotspot(place, partial(self._go_to, index), label=chapter.title)
            if lit or index == self._chapter:
                c.box(place, CHIT._replace(fill=GOLD) if index == self._chapter else widgets.WELL)
            c.text(chapter.title, place.inset(10, 0), 17)
        chapter = every[min(self._chapter, len(every) - 1)]
        widgets.sheet(c, _BOOK, chapter.title)
        c.fill(_SPINE, RULE)
        for page, placed in zip(_PAGES, self.pages.of(_paginated(c, chapter)), strict=False):
            for block, cells in placed:
                _draw_block(c, block, [cell.move(page.topleft) for cell in cells])
        number = f"{self.pages.page + 1} / {self.pages.count}"
        c.text(number, widgets.title_line(_BOOK), 15, SOFT, align="right")
        back = Button(c.say("rulebook.back"), partial(self._turn, -1), "page up")
        on = Button(c.say("rulebook.on"), partial(self._turn, 1), "page down", main=True)
        self.draw_footer(c, back, on)


def _draw_block(c: Canvas, block: Passage, cells: list[Region]) -> None:
    whole = cells[0].unionall(cells)
    if block.kind == "head":
        c.fill(whole, FADED)
    if block.kind in ("head", "row"):
        c.fill(whole.foot(1), RULE)
    ink, face = DAMAGE if block.kind == "heading" else INK, _face(block)
    for cell, text in zip(cells, block.cells, strict=False):
        c.paragraph(text, cell.trim(left=4, right=2), SIZE, ink, face, middle=block.kind != "item")
