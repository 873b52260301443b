"""The whole log, and the corner's log unfolded to one attack's sums."""

from collections.abc import Callable, Iterable
from functools import partial

from game.referee.words import Phrase
from game.text.lines import Line
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import BUTTON, Button
from game.ui.scenes.dialogs import GAP, PAGER_WIDTH, Dialog
from game.ui.table import log
from game.ui.table.places import LOG

Lines = Callable[[], Iterable[Line]]
"""Asked again at each drawing, since the language may have changed."""
_ROW, _SIZE, _SHOWN, _WHEEL = 26, 16, 24, 3
_WIDTH, _HEIGHT = 980, 160 + _ROW * _SHOWN
_SUMS_ROW, _SUMS_SIZE, _MOST_SUMS = 24, 15, 30


class SumsDialog(Dialog):
    def __init__(self, app: App, lines: Lines, at: int | None) -> None:
        super().__init__(app)
        self._lines, self._attacks = lines, [line.at for line in lines() if line.attack]
        self.at = self._attacks[-1] if at is None else at

    def _turning(self, by: int) -> Action | None:
        index = self._attacks.index(self.at) + by
        inside = 0 <= index < len(self._attacks)
        return partial(setattr, self, "at", self._attacks[index]) if inside else None

    def scroll(self, at: Point, by: int) -> None:
        if turn := self._turning(-by):
            turn()

    def click(self, at: Point) -> None:
        self.back()

    def draw(self, c: Canvas) -> None:
        line = next(it for it in self._lines() if it.attack and it.at == self.at)
        rows = log.rows_of(c, line, LOG.w - 20, _SUMS_SIZE, unfolded=True)[:_MOST_SUMS]
        sheet = LOG.foot(max(LOG.h, len(rows) * _SUMS_ROW + 80))
        paper, buttons = widgets.sheet(c, sheet).inset(-10, 0).rows(REST, 34, gap=8)
        for place, row in zip(paper.rows(*[_SUMS_ROW] * len(rows)), rows, strict=True):
            widgets.rule_below(c, place, heavy=row.is_first)
            log.draw_row(c, place if row.is_first else place.move(-log.COUNT, 1), row, _SUMS_SIZE)
        items = [
            Button(c.say("log.fold"), self.back, log.UNFOLD_KEY),
            Button(c.say("log.earlier"), self._turning(-1), "up"),
            Button(c.say("log.later"), self._turning(1), "down"),
        ]
        widgets.button_row(c, buttons, items)
        c.shortcut("return", self.back)


class LogDialog(Dialog):
    """Opens at its end. The arrows choose an attack, and Enter unfolds it."""

    def __init__(self, app: App, lines: Lines) -> None:
        super().__init__(app)
        self._lines, self._attacks = lines, [line.at for line in lines() if line.attack]
        self.unfolded: set[int] = set()
        self.rows: list[log.Row] = []
        self._laid_for: object = None
        self._chosen: int | None = None
        self._top: int | None = None
        """The first row that is shown. None keeps to the end."""
        self._must_show = False

    def _fold(self, at: int) -> None:
        self.unfolded ^= {at}
        self._chosen, self._must_show = at, True

    def _fold_all(self) -> None:
        self.unfolded = set() if self.unfolded else set(self._attacks)

    def _move(self, by: int) -> None:
        self._top = (self._top or 0) + by

    def scroll(self, at: Point, by: int) -> None:
        self._move(-by * _WHEEL)

    def _choose(self, by: int) -> None:
        shown = [row.line.at for row in self.rows[self._top :][:_SHOWN]]
        if self._chosen is not None and self._chosen in shown:
            start = self._chosen
        else:
            start = max(shown) + 1 if by < 0 else min(shown) - 1
        ahead = (at for at in self._attacks[::by] if (at - start) * by > 0)
        self._chosen, self._must_show = next(ahead, self._chosen), True

    def press(self, key: str) -> bool:
        if key in ("up", "down") and self._attacks:
            self._choose(-1 if key == "up" else 1)
        elif key in ("return", "space", log.UNFOLD_KEY) and self._chosen is not None:
            self._fold(self._chosen)
        elif key == "return":
            self.back()
        else:
            return False
        return True

    def _lay_out(self, c: Canvas, width: float) -> int:
        """Gives the first row to show. The line at the top stays there."""
        if self._laid_for != (key := (c.say, c.size, set(self.unfolded))):
            old, self._laid_for = self.rows, key
            self.rows = [
                row
                for line in self._lines()
                for row in log.rows_of(c, line, width, _SIZE, line.at in self.unfolded)
            ]
            if old and self._top is not None:
                was = old[min(max(self._top, 0), len(old) - 1)].line.at
                self._top = next(n for n, row in enumerate(self.rows) if row.line.at >= was)
        top = len(self.rows) if self._top is None else self._top
        chosen = [n for n, row in enumerate(self.rows) if row.line.at == self._chosen]
        if self._must_show and chosen:
            top = min(max(top, chosen[-1] + 1 - _SHOWN), chosen[0])
        self._top, self._must_show = max(0, min(top, len(self.rows) - _SHOWN)), False
        return self._top

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("log.title"), _WIDTH, _HEIGHT)
        top = self._lay_out(c, room.w)
        for place, row in zip(room.rows(*[_ROW] * _SHOWN), self.rows[top:], strict=False):
            self._draw_row(c, place, row)
        every = Button(c.say("log.fold_all" if self.unfolded else "log.unfold_all"), self._fold_all)
        buttons, note, pager = room.foot(BUTTON).columns(400, REST, PAGER_WIDTH, gap=GAP)
        more = [every._replace(key="a")] if self._attacks else []
        widgets.button_row(c, buttons, [self.back_button(), *more], 200)
        c.text(c.say("log.keys") if self._attacks else "", note, 14, align="centre")
        if (count := len(self.rows)) > _SHOWN:
            back = partial(self._move, -_SHOWN) if top else None
            on = partial(self._move, _SHOWN) if top + _SHOWN < count else None
            label = f"{-(-top // _SHOWN) + 1} / {-(-count // _SHOWN)}"
            widgets.stepper(c, pager.inset(0, 1), label, back, on, paging=True)

    def _draw_row(self, c: Canvas, place: Region, row: log.Row) -> None:
        at = row.line.at
        c.fill(place.foot(1), log.RULED)
        if row.line.attack and not row.is_first:
            c.fill(place.trim(left=log.COUNT + 12).left_end(2), log.RULED)
        elif row.line.attack:
            if c.hotspot(place, partial(self._fold, at)) or at == self._chosen:
                c.fill(place.trim(bottom=1), log.LIT)
            log.draw_fold(c, place, at in self.unfolded)
        log.draw_row(c, place, row, _SIZE)
