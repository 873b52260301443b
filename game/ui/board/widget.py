"""The board on its backing, with the camera and the cursor that every screen with a map shares."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import partial

from game.battle.board import Board
from game.battle.grid import Cell, Footprint
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.text.catalogue import Catalogue
from game.text.narration import cell_name
from game.text.terrain import terrain_facts
from game.ui.board import marks, pieces
from game.ui.board.camera import Camera
from game.ui.board.coordinates import draw_coordinates
from game.ui.board.crowd import flag_place
from game.ui.board.fog import Fog
from game.ui.board.framing import Framer, reach_of
from game.ui.board.printed_map import PrintedMap
from game.ui.board.standees import Figure
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, FADED, GOLD, INK, SAND, SENSED, SIDE, SOFT, UNSEEN
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import Button

_LETTERS, _NUMBERS, _MARGIN, _TOOLS = 23, 19, 21, 23
BACKING = Region(12, 80, 1052, 762)
PORT = BACKING.trim(_LETTERS, _NUMBERS, _MARGIN, _TOOLS)
STRIP = BACKING.foot(_TOOLS).trim(left=_LETTERS + 1, right=12).inset(0, 2)


def terrain_words(board: Board, cell: Cell, say: Catalogue, frame_type: str = "") -> str:
    """A cell's name and terrain, and what the terrain does."""
    if (terrain := board.terrain_at(cell)) is None:
        return cell_name(cell)
    facts = terrain_facts(terrain, say, frame_type)
    return say("board.cell", cell=cell_name(cell), terrain=terrain.name, facts=facts)


class BoardWidget:
    def __init__(self, printed: PrintedMap, whole: bool = False, port: Region = PORT) -> None:
        self.printed, grid = printed, printed.board.grid
        self.camera = Camera(port, grid.width, grid.height, whole)
        self.cursor: Cell | None = None
        """Under the pointer, or where the arrow keys have put it."""
        self.by_keys = False
        self.framer = Framer(self.camera)
        self.figures: Sequence[Figure] = ()
        """As last drawn, on the board and off it."""
        self._zoom_out, self._zoom_in = (partial(self.camera.zoom, by) for by in (-1, 1))

    def reset(self) -> None:
        self.camera.reset()
        self.framer.forget()
        self.cursor = None

    def frame(self, view: View, choice: object, chooser: View, active: Unit | None) -> None:
        """Before a drawing. While a `choice` is open, the view stays as that found it."""
        if self.framer.is_due(choice or view):
            was = self.camera.wanted
            self.framer.frame(choice or view, view, reach_of(chooser, active))
            if self.camera.wanted != was and not self.by_keys:
                self.cursor = None

    def framed(self, view: View, active: Unit | None) -> "BoardWidget":
        """A copy, with its camera where a view would take this one's."""
        other = copy(self)
        other.camera = copy(self.camera)
        other.framer = self.framer.on(other.camera)
        other.frame(view, None, view, active)
        return other

    def _release(self) -> None:
        self.camera.held = False
        self.framer.forget()

    def frame_tool(self, say: Catalogue) -> Button:
        action = self._release if (held := self.camera.held) else None
        return Button(say("tool.frame"), action, "f", say("tool.frame.tip"), held)

    def cell_at(self, at: Point) -> Cell | None:
        """Any part of a figure counts as the middle of its unit, even beyond its footprint."""
        cell = self.camera.cell_at(at)
        for place in (it.place for it in self.figures if it.covers(at)):
            if not (cell and place.covers(cell)):
                half = (place.size - 1) // 2
                return place.x + half, place.y + half
        return cell

    def point(self, at: Point) -> bool:
        """Says whether the cursor has moved."""
        was, self.cursor, self.by_keys = self.cursor, self.cell_at(at), False
        return self.cursor != was

    def press(self, key: str, start: Cell) -> bool:
        if key not in ARROWS:
            return False
        (x, y), (dx, dy) = self.cursor or start, ARROWS[key]
        self.cursor, self.by_keys = self.camera.nearest((x + dx, y + dy)), True
        self.camera.follow(Footprint(*self.cursor))
        return True

    def drag(self, start: Point, by: Point) -> bool:
        board = self.printed.board.grid
        larger = self.camera.cells.size != (board.width, board.height)
        if larger and self.camera.port.collidepoint(start):
            self.camera.pan(by)
            return True
        return False

    def scroll(self, at: Point, by: int) -> None:
        if self.camera.port.collidepoint(at):
            self.camera.zoom(by, at)

    def draw_card(self, c: Canvas) -> None:
        """The cardboard that the map is printed on."""
        c.box(BACKING, BoxStyle("#efdfb6", INK, 1.8, 5, depth=5, shadow=5, rough=True))

    def draw(self, c: Canvas, fog: Fog) -> None:
        self.camera.fix(c)
        c.reuse(self._draw_map, fog, shows=(self.camera.framing, fog))

    def _draw_map(self, c: Canvas, fog: Fog) -> None:
        shown = self.camera.shown
        border, line = c.pixels(shown.inset(-2)), c.px(4)
        for x in (border.x, border.right - line):
            c.blit(shapes.flat((line, border.h), INK), (x, border.y))
        for y in (border.y, border.bottom - line):
            c.blit(shapes.flat((border.w, line), INK), (border.x, y))
        with c.within(shown):
            self.printed.draw(c, self.camera, fog)
        draw_coordinates(c, self.camera, self.printed.board.grid)

    def draw_zones(self, c: Canvas) -> None:
        board = self.printed.board
        for side in SIDES:
            marks.area(c, self.camera, board.grid, board.zones[side], SIDE[side], 0.14)

    def draw_objectives(
        self, c: Canvas, holders: Sequence[Side | None] = (), standing: Collection[Footprint] = ()
    ) -> None:
        """A flag makes way for the pieces that are `standing`."""
        board, camera = self.printed.board, self.camera
        for index, objective in enumerate(board.objectives):
            if objective.cells:
                marks.area(c, camera, board.grid, board.grid.of(objective.cells), "#e0a018", 0.3)
                holder = holders[index] if holders else None
                place, free = flag_place(objective, standing)
                c.tip(camera.rect(place), c.say("tip.objective", n=objective.points))
                if free:
                    pieces.flag(c, camera, place, objective.points, holder)

    def draw_cursor(self, c: Canvas) -> None:
        if self.cursor:
            ink, line = (CARD, 3) if self.by_keys else ("#fffaecb0", 1.5)
            c.box(self.camera.rect(Footprint(*self.cursor)), BoxStyle(None, ink, line, 3))

    def draw_tools(self, c: Canvas, tools: Sequence[Button]) -> Region:
        """Along the foot of the backing. Gives the room left of them; a `main` tool is on."""
        zoom = c.say("tool.zoom")
        zooms = Button("−", self._zoom_out, "-", zoom), Button("＋", self._zoom_in, "+", zoom)
        return c.reuse(_draw_tools, [*tools, *zooms])

    def draw_terrain_words(self, c: Canvas, room: Region, board: Board, frame_type: str) -> None:
        if self.cursor:
            c.text(terrain_words(board, self.cursor, c.say, frame_type), room, 13, face=PLAIN)


def _draw_tools(c: Canvas, tools: Sequence[Button]) -> Region:
    labels = [f"{t.key.upper()} {t.label}" if t.key.isalnum() else t.label for t in tools]
    needs = [c.width(label, 12) + 18 for label in labels]
    rest, room = STRIP.columns(REST, sum(needs) + 4 * len(needs), gap=10)
    places = room.trim(top=1).columns(*shares(needs), gap=4)
    for place, tool, label in zip(places, tools, labels, strict=True):
        lit = c.hotspot(place, tool.action, tool.key, tool.tip, tool.label) and tool.action
        fill = GOLD if tool.main else CARD if lit else FADED
        c.box(place, BoxStyle(fill, INK if tool.action else None, 1, 4))
        c.text(label, place, 12, INK if tool.action else "#a8936c", align="centre")
    return rest


def draw_legend(c: Canvas, room: Region) -> None:
    room = room.move(0, 1)
    for name, colour in (("seen", SAND), ("sensed", SENSED), ("unseen", UNSEEN)):
        swatch, words = room.columns(15, 110, gap=5)
        c.box(swatch.centred(height=12), BoxStyle(colour, INK, 1, 2))
        room = room.trim(left=c.text(c.say(f"legend.{name}"), words, 12) + 32)
    if c.fits(words_on_plate := c.say("legend.plate"), room.w, 12):
        c.text(words_on_plate, room, 12, SOFT)
