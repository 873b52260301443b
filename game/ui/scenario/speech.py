"""What a scenario's speakers say, on cards over the map, each with a face."""

from collections.abc import Sequence

from game.battle.events import Said, TurnStarted
from game.battle.views import View
from game.ui.board.camera import Camera
from game.ui.kit import art, widgets
from game.ui.kit.canvas import LEADING, Action, Canvas
from game.ui.kit.colours import GOLD, INK, PHOTO, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle

_WIDTH, _FACE, _NAME, _SIZE, _TALLEST, _MOST_CARDS = 720, 76, 22, 18, 220, 2
_STYLE = widgets.PANEL._replace(ink=GOLD, line=3)


def _height(c: Canvas, said: Said) -> float:
    lines = c.lines(c.say.word(said.text), _WIDTH - _FACE - 42, _SIZE)
    return min(max(_NAME + len(lines) * _SIZE * LEADING, _FACE) + 20, _TALLEST)


def _draw_card(c: Canvas, card: Region, said: Said, note: str) -> None:
    c.box(card, _STYLE._replace(ink=SIDE[said.to]) if said.to else _STYLE)
    face, room = card.inset(14, 10).columns(_FACE, REST, gap=14)
    heading, words = room.rows(_NAME, REST)
    c.box(face := face.head(_FACE), BoxStyle(PHOTO, INK, 1.4, 6))
    c.picture(art.face(said.face or "referee", c.px(_FACE - 4)), face.center)
    speaker = said.pilot.name if said.pilot else "" if said.face else c.say("log.referee")
    c.text(c.say.word(speaker), heading, 16)
    c.text(note, heading, 12, SOFT, align="right")
    c.paragraph(c.say.word(said.text), words, _SIZE)


def draw_speeches(
    c: Canvas, port: Region, speeches: Sequence[Said], low: bool = False, done: Action | None = None
) -> None:
    """At the head of the port, or `low` at its foot."""
    heights = [_height(c, said) for said in speeches]
    longest = max(c.width(c.say.word(said.text), _SIZE) for said in speeches)
    width = min(max(longest + _FACE + 60, _WIDTH / 2), _WIDTH)
    column, total = port.inset(0, 10).centred(width), sum(heights) + 8 * (len(heights) - 1)
    stack = column.foot(total) if low else column.head(total)
    for card, said in zip(stack.rows(*heights, gap=8), speeches, strict=True):
        c.hotspot(card, done, label=c.say.word(said.text))
        _draw_card(c, card, said, c.say("speech.close") if done else "")


def _recent(view: View) -> list[tuple[int, Said]]:
    """Of this turn and the last, each with its turn."""
    found, turn = [], view.turn
    for event in reversed(view.events if view.briefing else ()):
        if isinstance(event, Said):
            found.append((turn, event))
        elif isinstance(event, TurnStarted) and (turn := event.turn - 1) < view.turn - 1:
            break
    return found[::-1]


class Speeches:
    """Those that a player has yet to play on from. Skipping an animation loses none."""

    def __init__(self) -> None:
        self._read: list[tuple[int, Said]] = []
        self._shown: list[tuple[int, Said]] = []

    def put_away(self) -> None:
        """Those that are on the screen."""
        self._read, self._shown = self._read + self._shown, []

    def draw(self, c: Canvas, camera: Camera, view: View, clear_of: Region | None) -> None:
        self._shown = [each for each in _recent(view) if each not in self._read][:_MOST_CARDS]
        if self._shown:
            low = clear_of is not None and clear_of.centery < camera.port.centery
            draw_speeches(c, camera.port, [said for _, said in self._shown], low, self.put_away)
