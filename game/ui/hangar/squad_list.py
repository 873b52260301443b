"""Choosing a squad to edit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import paths
from game.battle.squads import Squad
from game.files.content import packs_folder
from game.files.reading import YAML_SUFFIXES
from game.hangar.squad_files import is_own, stored_squads
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.hangar.marks import NAVY
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.file_dialog import file_buttons

_SQUADS, _FOLDER = 7, 26
_WORDS, _TITLE, _NAME, _ORIGIN = 600, 32, 380, 200


class SquadListDialog(Dialog):
    def __init__(self, app: App, choose: Callable[[Squad, Path], object]) -> None:
        super().__init__(app, per_page=_SQUADS)
        self._choose = choose
        self._squads, self._problems = stored_squads(app.library)

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("hangar.open"), 1180, 800)
        squads, folder, _ = room.rows(REST, _FOLDER, widgets.BUTTON, gap=8)
        shown = self.pages.of(list(self._squads))
        for row, path in squads.rows_for(shown, at_least=_SQUADS, gap=9):
            self._draw_squad(c, row, path, self._squads[path])
        c.text(c.say("hangar.folder", folder=paths.home() / "squads"), folder, 14, SOFT)
        open_file, show = file_buttons(self.app, paths.home() / "squads", *YAML_SUFFIXES)
        open_file = open_file._replace(action=open_file.action and self.then(open_file.action))
        problems = self.problems_button(self._problems)
        self.draw_buttons(c, room, open_file, show, *problems, each=225)

    def _draw_squad(self, c: Canvas, rect: Region, path: Path, squad: Squad) -> None:
        name = c.say.word(squad.name)
        widgets.chit(c, rect, Button(name, self.then(partial(self._choose, squad, path))))
        words, units = rect.trim(left=16, right=10).columns(_WORDS, REST, gap=14)
        title, description = words.trim(top=8, bottom=2).rows(_TITLE, REST, gap=2)
        used = c.text(name, title.left_end(_NAME), 21, NAVY)
        ready = "hangar.from_pack" if path.is_relative_to(packs_folder()) else "hangar.ready_made"
        origin = c.say("hangar.own" if is_own(path) else ready, n=squad.cost)
        c.text(origin, title.move(used + 14, 2).left_end(_ORIGIN), 14, SOFT)
        c.paragraph(c.say.word(squad.description), description, 14, SOFT)
        for place, design in units.columns_for(squad.designs, at_least=7):
            px = c.px(min(place.w + 4, place.h - 4))
            c.picture(art.standee_of(design.frame, Side.CHALLENGER, px), place.center)
