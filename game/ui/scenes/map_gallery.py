"""The maps to choose from, each with a thumbnail."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Surface

from game.files.content import pack_folders
from game.files.file_finder import is_file
from game.files.library import Library
from game.files.maps import SUFFIXES, MapReport, map_paths
from game.files.reading import stamps
from game.files.scenarios.finding import short_name
from game.files.scenarios.outline import inspect_map_or_scenario
from game.referee.problems import BadInput
from game.ui.app import App
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.pictures import shrunk
from game.ui.kit.widgets import Button
from game.ui.map_picture import MapPainter
from game.ui.scenes.file_dialog import open_button
from game.ui.scenes.folder_scene import FolderScene

THUMBNAIL = (560, 420)
HEADING, DESCRIPTION, GAP = 42, 106, 14
CAPTION, MAP_SIZE, FACTS = 34, 62, 28


def inspect_and_print(
    path: Path, library: Library, painted: bool = True
) -> tuple[MapReport, PrintedMap | None]:
    """As much of a map or a scenario as can be shown. An unusable image is among the problems."""
    report, painter = inspect_map_or_scenario(path, library), None
    try:
        painter = MapPainter(report.picture) if painted and report.picture else None
    except BadInput as bad:
        report = replace(report, problems=bad.problems + report.problems)
    board = report.board
    return report, PrintedMap(board, painter) if board and board.rows and board.rows[0] else None


_OPEN = 220


class GalleryScene(FolderScene[tuple[MapReport, Surface | None]]):
    def __init__(self, app: App, across: int) -> None:
        super().__init__(app, across)
        self.paths, self._packs = self.list_paths(), stamps(pack_folders())

    def update(self, seconds: float) -> None:
        """A pack may have been dropped on the window."""
        if (packs := stamps(pack_folders())) != self._packs:
            self.paths = list(dict.fromkeys([*filter(is_file, self.paths), *self.list_paths()]))
            self._packs = packs
            self.entries.clear()
            self.app.redraw()
        super().update(seconds)

    def list_paths(self) -> list[Path]:
        return map_paths()

    def add(self, path: Path) -> None:
        """Also reads it afresh, and turns to it."""
        self.paths += [] if path in self.paths else [path]
        self.pages.page = self.paths.index(path) // self.pages.size
        self.entries.pop(path, None)

    def read(self, path: Path, painted: bool) -> tuple[MapReport, Surface | None]:
        report, printed = inspect_and_print(path, self.app.library, painted)
        return replace(report, picture=None), printed.thumbnail(THUMBNAIL) if printed else None

    def draw_gallery(
        self, c: Canvas, rect: Region, chosen: Path | None, choose: Callable[[Path], object]
    ) -> None:
        places = rect.grid(self.across, self.down, GAP)
        for place, path in zip(places, self.pages.of(self.paths), strict=False):
            report, picture = self.entry(path)
            name = c.say.word(report.board.name) if report.board else short_name(path)
            widgets.choice(c, place, Button(name, partial(choose, path)), path == chosen)
            thumbnail, caption = place.trim(9, 9, 9, 6).rows(REST, CAPTION, gap=4)
            title, size = caption.trim(left=3, right=1).columns(REST, MAP_SIZE, gap=2)
            c.text(name, title, 18)
            if report.board and picture:
                small, grid = shrunk(picture, c.pixels(thumbnail).size), report.board.grid
                c.fill(thumbnail.centred(*(px / c.scale + 3 for px in small.size)), INK)
                c.picture(small, thumbnail.center)
                c.text(f"{grid.width}×{grid.height}", size, 13, SOFT, align="right")
            if not report.playable:
                c.emblem(emblems.CROSS, thumbnail.center, 60)
                widgets.tag(c, c.say("maps.broken"), thumbnail.move(0, 50).center, DAMAGE)


class MapChoiceScene(GalleryScene):
    """One on which a map is picked, from the gallery or by dropping its file."""

    heading, suffixes = "laying.map", tuple[str, ...](SUFFIXES)

    def __init__(self, app: App) -> None:
        super().__init__(app, across=3)
        self.map = self.paths[0]

    def choose(self, path: Path) -> None:
        self.map = path

    def drop(self, path: Path) -> bool:
        if taken := path.name.lower().endswith(self.suffixes):
            self.add(path)
            self.choose(path)
        return taken

    def draw_maps(self, c: Canvas, sheet: Region, description: float = DESCRIPTION) -> None:
        """On a sheet, with so much room below them for the chosen one's words."""
        widgets.sheet(c, sheet, c.say(self.heading))
        heading, maps, about = sheet.trim(22, 16, 22, 14).rows(HEADING, REST, description, gap=GAP)
        self.draw_gallery(c, maps, self.map, self.choose)
        self.pages.draw(c, heading.right_end(widgets.PAGER_WIDTH).head(widgets.CONTROL))
        choose = heading.trim(right=widgets.PAGER_WIDTH + GAP).right_end(_OPEN)
        widgets.button(c, choose.head(widgets.CONTROL), open_button(self.app, *self.suffixes), 15)
        self.describe(c, about.inset(2, 0), self.entry(self.map)[0])

    def describe(self, c: Canvas, rect: Region, report: MapReport) -> None:
        if report.playable and (board := report.board):
            own, rules = board.obstacle_budget, self.app.library.rules
            budget = rules.obstacle_budget if own is None else own
            values = {"turns": board.last_turn(rules), "n": len(board.objectives)}
            facts, description = rect.rows(FACTS, REST, gap=4)
            words = c.say("maps.facts", name=board.name, budget=budget, **values)
            words += c.say("maps.head_start", points=board.head_start) if board.head_start else ""
            c.text(words, facts, 17)
            c.paragraph(c.say.word(report.description), description, 16, SOFT)
        else:
            c.paragraph(c.say.problem(report.problems[0]), rect, 15, DAMAGE)
