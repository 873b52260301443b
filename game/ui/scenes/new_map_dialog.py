"""Asks for the name and the tileset of a new map."""

from collections.abc import Callable
from functools import partial

from game.files.new_map import LONGEST_NAME, TILESETS
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST
from game.ui.scenes.dialogs import GAP, NAME_FIELD, NameDialog

SAMPLE, CHOICE = 130, 40
_SAMPLES = {"desert": "terrain/hall", "salt": "terrain/salt/bow", "town": "terrain/town/bath"}


class NewMapDialog(NameDialog):
    def __init__(
        self, app: App, title: Phrase, name: str, done: Callable[[str, str], object]
    ) -> None:
        super().__init__(app, title, name, LONGEST_NAME, lambda name: done(name, self.tileset))
        self.tileset = TILESETS[0]

    def _choose(self, tileset: str) -> None:
        self.tileset = tileset

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, self._title, 640, 420)
        field, samples, choices, _ = room.trim(top=4).rows(NAME_FIELD, SAMPLE, CHOICE, REST, gap=8)
        self.field.draw(c, field)
        columns = (row.equal_columns(len(TILESETS), GAP) for row in (samples, choices))
        for tileset, sample, choice in zip(TILESETS, *columns, strict=True):
            c.hotspot(sample, partial(self._choose, tileset))
            c.picture(art.drawing(_SAMPLES[tileset], c.px(SAMPLE)), sample.center)
            option = {tileset: c.say(f"tileset.{tileset}")}
            widgets.chooser(c, choice, option, self.tileset, self._choose)
        self.draw_ok(c, room)
