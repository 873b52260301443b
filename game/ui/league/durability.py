"""The damage that a frame carries from one battle to the next."""

from game.battle.cards import Frame
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.sides import Side
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SIDE
from game.ui.kit.layout import REST, Region

_LINE, _NUMBER = 22, 84


def draw_durability(c: Canvas, rect: Region, frame: Frame, left: int, side: Side) -> None:
    """The number and any penalty, over the boxes."""
    line, boxes = rect.rows(_LINE, REST)
    ink = DAMAGE if left < frame.durability else INK
    used = c.text(f"{left} / {frame.durability}", line.left_end(_NUMBER), 15, ink)
    unit = Unit.fresh(UnitId(side, 1), Design(frame, ()))._replace(durability=left)
    if penalty := unit.damage_penalty:
        words = c.say("league.penalty", n=penalty) if left else c.say("league.wreck")
        room = line.trim(left=used + 8).inset(0, 1)
        tag = room.left_end(min(c.width(words, 13) + 14, room.w))
        widgets.stamp(c, tag, words, DAMAGE, 13)
        c.tip(tag, c.say("league.penalty.tip" if left else "league.unfit.wreck", n=penalty))
    widgets.pips(c, boxes, left, frame.durability, SIDE[side])
