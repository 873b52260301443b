"""The goals on the table: a band above the map with each one's progress, and their areas on it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from game.battle.grid import Grid
from game.battle.scenario.conditions import Area
from game.battle.scenario.victory import Goal, Victory
from game.referee.sides import SIDES, Side
from game.text.goals import WayToWin
from game.ui.board import marks
from game.ui.board.camera import Camera
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.colours import CARD, GOLD, INK, SIDE, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle

KEY = "f1"
ROW, MOST_ROWS, SHARED = 26, 3, "#6b4f96"
_COLUMN_NUMBERS, _MARK, _PROGRESS, _MOST_MARKS = 14, 24, 120, 8
_BANNER = "M-40 -44H40V46L0 28L-40 46Z"
_HOURGLASS = "M-30 -40H30L-30 40H30Z"


def band_rows(victory: Victory) -> int:
    winners = [victory.at_the_end, *(goal.winner for goal in victory.goals)]
    return min(max(map(winners.count, SIDES)), MOST_ROWS)


def divide(port: Region, victory: Victory) -> tuple[Region, Region]:
    """The band, and the room that it leaves the map."""
    height = ROW * band_rows(victory)
    return port.move(0, -_COLUMN_NUMBERS).head(height), port.trim(top=height and height + 6)


def draw_mark(c: Canvas, centre: Point, size: float, side: Side, number: int | None) -> None:
    """A goal's banner, or for time an hourglass."""
    c.emblem(emblems.shape(_BANNER if number else _HOURGLASS, SIDE[side], INK, 6), centre, size)
    if number:
        place = Region.around(centre, size * 0.8).move(0, -size * 0.08)
        c.text(str(number), place, max(size * 0.6, 12), CARD, align="centre")


def draw_way(c: Canvas, rect: Region, way: WayToWin, size: float = 14, lit: bool = False) -> None:
    """Its row fills as it is neared."""
    colour = SIDE[way.winner]
    c.box(rect, BoxStyle(GOLD if lit else CARD, colour, 1.4, 5))
    if way.share and not lit:
        inside = rect.inset(2)
        c.fill(inside.left_end(inside.w * way.share), mixed(CARD, colour, 0.2))
    nearness = c.say.word(way.progress or "")
    width = min(c.width(nearness, size) + 4, _PROGRESS)
    mark, words, progress = rect.inset(5, 0).columns(_MARK, REST, width, gap=4)
    draw_mark(c, mark.center, min(rect.h - 2, _MARK + 2), way.winner, way.number)
    if rect.h > 1.5 * ROW:
        c.paragraph(c.say.word(way.words), words, size, middle=True)
    else:
        c.text(" ".join(c.say.word(way.words).split()), words, size)
    c.text(nearness, progress, size, colour, align="right")


def tip_of(c: Canvas, way: WayToWin) -> str:
    goal = c.say("told.goal", side=c.say(f"side.{way.winner}"), goal=way.words)
    return "\n".join([goal, *map(c.say.word, way.parts)])


def draw_band(
    c: Canvas, rect: Region, ways: Sequence[WayToWin], show_briefing: Action | None
) -> None:
    """Of more than fit, a side's nearest."""
    count, help = round(rect.h / ROW), c.say("briefing.tip") if show_briefing else ""
    for column, side in rect.columns_for(SIDES, gap=10):
        own = [way for way in ways if way.winner is side]
        nearest = sorted(own, key=lambda way: -way.share)[:count]
        if more := len(own) - len(nearest):
            column, rest = column.columns(REST, 40, gap=3)
            c.hotspot(rest, show_briefing, tip=help)
            widgets.stamp(c, rest.inset(0, 1), f"+{more}", SIDE[side], 14)
        for row, way in column.rows_for([it for it in own if it in nearest], count):
            tip = f"{tip_of(c, way)}\n{help}".strip()
            c.hotspot(row, show_briefing, tip=tip, label=c.say.word(way.words))
            draw_way(c, row.inset(0, 1), way)


def draw_goal_areas(c: Canvas, camera: Camera, grid: Grid, goals: Sequence[Goal]) -> None:
    """In the winner's colour, with a gold line that tells them from its zone."""
    wanted: dict[Area, list[tuple[int, Goal]]] = defaultdict(list)
    for number, goal in enumerate(goals, 1):
        for area in goal.areas:
            wanted[area].append((number, goal))
    size = min(max(camera.cell * 0.7, 20), 32)
    for area, numbered in wanted.items():
        cells, (colour, *others) = grid.of(area.cells), {SIDE[it.winner] for _, it in numbered}
        marks.area(c, camera, grid, cells, SHARED if others else colour, 0.3)
        marks.area(c, camera, grid, cells, GOLD, 0)
        for patch in islice(grid.patches(cells), _MOST_MARKS):
            corner = Region(camera.point(*next(grid.each(patch))), (size, size))
            for index, (number, goal) in enumerate(numbered):
                place = corner.move(index * size * 0.9, 0)
                draw_mark(c, place.center, size, goal.winner, number)
                c.tip(place, c.say("told.goal", side=c.say(f"side.{goal.winner}"), goal=goal.text))
