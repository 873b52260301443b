"""How each side's dice fell, against the odds."""

from game.battle.tally import Luck, Tally
from game.referee.dice import TWO_D6
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import headings
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GOLD, INK, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import BUTTON, GAP
from game.ui.scenes.dialogs import BACK_WIDTH, Dialog

_LUCK_WORDS, _AXIS = 380, 16


class LuckDialog(Dialog):
    def __init__(self, app: App, tally: Tally) -> None:
        super().__init__(app)
        self._tally = tally

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("result.dice"), 900, 480)
        for rect, side in room.trim(bottom=BUTTON + GAP).rows_for(SIDES, gap=GAP):
            _draw_luck(c, rect, self._tally.luck[side], side)
        self.draw_buttons(c, room, each=BACK_WIDTH)
        c.shortcut("return", self.back)


def _draw_luck(c: Canvas, rect: Region, luck: Luck, side: Side) -> None:
    about, chart = rect.columns(_LUCK_WORDS, REST, gap=GAP)
    title, words = about.rows(40, REST, gap=10)
    headings.side_heading(c, title, side)
    count = luck.rolls.total()
    values = {"mean": f"{luck.mean:.1f}", "hits": luck.hits, "odds": f"{luck.expected_hits:.1f}"}
    c.paragraph(c.say("result.luck" if count else "result.no_rolls", n=count, **values), words, 15)
    _draw_rolls(c, chart.trim(top=2), luck, side)


def _draw_rolls(c: Canvas, rect: Region, luck: Luck, side: Side) -> None:
    """A bar for how often each roll came, and a mark for how often it should."""
    bars, count = rect.trim(bottom=_AXIS + 2), luck.rolls.total()
    scale = bars.h / max(*luck.rolls.values(), count / 6, 1)
    for column, roll in bars.columns_for(TWO_D6, gap=5):
        if height := luck.rolls[roll] * scale:
            c.box(column.foot(height), BoxStyle(SIDE[side], INK, 1, 2))
        expected = column.foot(scale * count * TWO_D6[roll] / 36).midtop
        c.box(Region.around(expected, column.w + 3, 4), BoxStyle(GOLD, INK, 0.8, 1))
        c.text(str(roll), column.foot(_AXIS).move(0, _AXIS + 3), 12, SOFT, PLAIN, "centre")
    c.tip(bars, c.say("result.chart.tip"))
