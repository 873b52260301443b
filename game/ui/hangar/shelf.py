"""Choosing a squad to put on the bench."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import paths
from game.battle.squads import Squad
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.hangar.roster import NAVY
from game.ui.hangar.squad_files import is_own, stored_squads
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, GOLD, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.widgets import Button, Pages
from game.ui.scenes.dialogs import Dialog

_ROWS = 7


class Shelf(Dialog):
    def __init__(self, app: App, choose: Callable[[Squad, Path], object]) -> None:
        super().__init__(app)
        self._choose, self.pages = choose, Pages(_ROWS)
        self._squads, self._problems = stored_squads(app.library)

    def scroll(self, at: Point, by: int) -> None:
        self.pages.turn(-by)

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("hangar.open"), 1180, 800)
        places = rows(part(room, 0, 0, 0, -82), _ROWS, 9)
        for rect, path in zip(places, self.pages.of(list(self._squads)), strict=False):
            self._draw_squad(c, rect, path, self._squads[path])
        folder = c.say("hangar.folder", folder=paths.home() / "squads")
        c.text(folder, part(room, 0, -74, 0, 26), 14, SOFT)
        items = [self.back_button()]
        if self._problems:
            words = c.say("laying.problems", n=len(self._problems))
            items.append(Button(words, partial(self.app.go, routes.Problems(self._problems)), "p"))
        widgets.button_row(c, part(room, 0, -40, 700, 0), items, 240)
        self.pages.draw(c, part(room, -200, -38, 0, 0))

    def _draw_squad(self, c: Canvas, rect: Region, path: Path, squad: Squad) -> None:
        name = c.say.word(squad.name)
        lit = c.hotspot(rect, self.then(partial(self._choose, squad, path)), label=name)
        c.box(rect, widgets.CHIT._replace(fill=GOLD if lit else CARD))
        used = c.text(name, part(rect, 16, 8, 380, 32), 21, NAVY)
        origin = c.say("hangar.own" if is_own(path) else "hangar.ready_made", n=squad.cost)
        c.text(origin, part(rect, 30 + used, 10, 200, 32), 14, SOFT)
        c.paragraph(c.say.word(squad.description), part(rect, 16, 42, 600, -2), 14, SOFT)
        places = columns(part(rect, 630, 0, -10, 0), max(len(squad.designs), 7))
        for place, design in zip(places, squad.designs, strict=False):
            frame, px = design.frame, c.px(min(place.w + 4, rect.h - 4))
            figure = art.standee_of(frame, Side.CHALLENGER, px)
            c.picture(figure, place.center)
