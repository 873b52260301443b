"""The maps to choose from, each with a thumbnail. They are read one a frame, as they are shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.files.library import Library
from game.files.maps import SUFFIXES, MapReport, inspect_map, map_paths
from game.referee.problems import BadInput
from game.ui.app import App
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region, columns, part, rows
from game.ui.kit.picture_cache import cached
from game.ui.kit.widgets import CHIT, Pages
from game.ui.map_picture import MapPainter
from game.ui.scenes.paged_scene import PagedScene

THUMBNAIL = (560, 420)
HEADING, DESCRIPTION, GAP = 42, 106, 14
PAGER = (178, 32)


def look_over(path: Path, library: Library) -> tuple[MapReport, PrintedMap | None]:
    """As much of a map as can be shown. An image that cannot be used is among the problems."""
    report, painter = inspect_map(path, library), None
    try:
        painter = MapPainter(report.picture) if report.picture else None
    except BadInput as bad:
        report = replace(report, problems=bad.problems + report.problems)
    board = report.board
    return report, PrintedMap(board, painter) if board and board.rows and board.rows[0] else None


@cached
def _shrunk(picture: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(picture, picture.get_rect().fit((0, 0), size).size)


class MapGallery:
    def __init__(self, app: App, across: int, down: int) -> None:
        self._app, self._across, self._down = app, across, down
        self.paths, self.pages = map_paths(), Pages(across * down)
        self._read: dict[Path, tuple[MapReport, Surface | None]] = {}
        self._shown = False

    def add(self, path: Path) -> None:
        """Also reads it afresh, and turns to it."""
        self.paths += [] if path in self.paths else [path]
        self.pages.page = self.paths.index(path) // self.pages.size
        self._read.pop(path, None)

    @property
    def _unread(self) -> list[Path]:
        return [path for path in self.pages.of(self.paths) if path not in self._read]

    @property
    def idle_seconds(self) -> float:
        return 0 if self._unread else 1

    def update(self) -> None:
        for path in self._unread[:1] if self._shown else ():
            report, printed = look_over(path, self._app.library)
            picture = printed.thumbnail(THUMBNAIL) if printed else None
            self._read[path] = replace(report, picture=None), picture
            self._app.redraw()

    def draw(
        self, c: Canvas, rect: Region, chosen: Path | None, choose: Callable[[Path], object]
    ) -> None:
        self._shown = True
        places = [p for row in rows(rect, self._down, 14) for p in columns(row, self._across, 14)]
        for place, path in zip(places, self.pages.of(self.paths), strict=False):
            report, picture = self._read.get(path, (None, None))
            name = c.say.word(report.board.name) if report and report.board else path.stem
            lit = c.hotspot(place, partial(choose, path), label=name)
            fill = GOLD if path == chosen else CARD if lit else FADED
            c.box(place, CHIT._replace(fill=fill, line=2.4 if path == chosen else 1.5, depth=3))
            window = part(place, 9, 9, -9, -44)
            if picture:
                small = _shrunk(picture, c.pixels(window).size)
                c.fill(
                    Region(0, 0, small.width / c.scale + 3, small.height / c.scale + 3).move_to(
                        center=window.center
                    ),
                    INK,
                )
                c.picture(small, window.center)
            if report and not report.playable:
                c.emblem(emblems.CROSS, window.center, 60)
                widgets.tag(c, c.say("maps.broken"), (window.centerx, window.centery + 50), DAMAGE)
            c.text(name, part(place, 12, -40, -74, 34), 18)
            if report and report.board and picture:
                size = f"{report.board.grid.width}×{report.board.grid.height}"
                c.text(size, part(place, -72, -40, -10, 34), 13, SOFT, align="right")

    def describe(self, c: Canvas, rect: Region, path: Path) -> None:
        if path not in self._read:
            return
        report = self._read[path][0]
        if report.playable and (board := report.board):
            rules = self._app.library.rules
            budget = (
                rules.obstacle_budget if board.obstacle_budget is None else board.obstacle_budget
            )
            values = {
                "turns": board.turns or rules.turns,
                "n": len(board.objectives),
                "budget": budget,
            }
            c.text(c.say("maps.facts", name=board.name, **values), part(rect, 0, 0, 0, 28), 17)
            c.paragraph(c.say.word(report.description), part(rect, 0, 32, 0, 0), 16, SOFT)
        else:
            c.paragraph(c.say.problem(report.problems[0]), rect, 15, DAMAGE)


class MapChoiceScene(PagedScene):
    """A screen on which a map is picked, from the gallery or by dropping its file."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.gallery = MapGallery(app, across=3, down=2)
        self.pages, self.map = self.gallery.pages, self.gallery.paths[0]

    @property
    def idle_seconds(self) -> float:
        return self.gallery.idle_seconds

    def update(self, seconds: float) -> None:
        self.gallery.update()

    def drop(self, path: Path) -> bool:
        if taken := path.suffix.lower() in SUFFIXES:
            self.gallery.add(path)
            self.map = path
        return taken

    def draw_maps(self, c: Canvas, sheet: Region, description: float = DESCRIPTION) -> None:
        """On a sheet that has a title, with so much room below them for the chosen one's words."""
        heading, maps, about = sheet.trim(22, 16, 22, 14).rows(HEADING, REST, description, gap=GAP)
        self.gallery.draw(c, maps, self.map, partial(setattr, self, "map"))
        self.pages.draw(c, Region((0, 0), PAGER).move_to(topright=heading.topright))
        self.gallery.describe(c, about.inset(2, 0), self.map)
