"""What obstacles and deployment share: one thing is picked in the panel, and put on the board."""

from game.ui.battle.prompt import BattlePrompt
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, FADED, GOLD
from game.ui.kit.layout import Region
from game.ui.kit.widgets import CHIT

HELP = 36
"""The height of the advice at the foot of the panel."""


class PlacingPrompt(BattlePrompt):
    def press(self, key: str) -> bool:
        if cell := key in ("return", "space") and self.board.cursor:
            self.click(cell)
        return bool(cell)


def draw_chit(c: Canvas, rect: Region, name: str, pick: Action | None, picked: bool) -> None:
    lit = c.hotspot(rect, pick, label=name)
    c.box(rect, CHIT._replace(fill=GOLD if picked else CARD if lit else FADED))
