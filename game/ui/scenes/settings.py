"""The settings. Each takes effect and is saved at once."""

from functools import partial
from typing import get_args

from game.files.settings import DefenceOrder, DuelOrder, Speed
from game.referee.sides import SIDES, Side
from game.text.catalogue import Language
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.scene import Scene

LANGUAGE_NAMES: dict[Language, str] = {"ja": "日本語", "en": "English"}
_CONTROLS, _LABEL, _BADGE = 420, 170, 28


class SettingsScene(Scene):
    def _set(self, holder: object, name: str, value: object) -> None:
        setattr(holder, name, value)
        self.app.save_settings()
        if name == "volume":
            self.app.sounds.play("dice")

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.settings"), c.say("settings.note"))
        left, right = widgets.PAGE.equal_columns(2, widgets.GAP)
        self._draw_general(c, _draw_sheet(c, left, "settings.table", "settings.keys"))
        orders = _draw_sheet(c, right, "settings.orders", "settings.orders_help")
        for rect, side in orders.rows_for(SIDES, gap=30):
            self._draw_orders(c, rect, side)
        self.draw_footer(c)

    def _tick(self, c: Canvas, row: Region, holder: object, name: str) -> None:
        turn = partial(self._set, holder, name)
        widgets.tick_box(c, row, c.say(f"settings.{name}"), getattr(holder, name), turn)

    def _choice(self, c: Canvas, row: Region, holder: object, name: str, kind: object) -> None:
        """Among the values of a `Literal` type."""
        options = {each: c.say(f"settings.{name}.{each}") for each in get_args(kind)}
        choose = partial(self._set, holder, name)
        widgets.chooser(c, _labelled(c, row, name), options, getattr(holder, name), choose)

    def _draw_general(self, c: Canvas, rect: Region) -> None:
        app, settings, level = self.app, self.app.settings, self.app.settings.volume
        language, speed, volume, mute, screen, evade = rect.trim(bottom=20).equal_rows(6, 30)
        place = _labelled(c, language, "language")
        widgets.chooser(c, place, LANGUAGE_NAMES, c.say.language, app.set_language)
        self._choice(c, speed, settings, "speed", Speed)
        less = partial(self._set, settings, "volume", level - 1) if level else None
        more = partial(self._set, settings, "volume", level + 1) if level < 10 else None
        dots = "●" * level + "○" * (10 - level)
        widgets.stepper(c, _labelled(c, volume, "volume"), dots, less, more)
        self._tick(c, mute, settings, "mute")
        label = c.say("settings.full_screen")
        widgets.tick_box(c, screen, label, settings.full_screen, app.set_full_screen)
        self._tick(c, evade, settings, "auto_evade")

    def _draw_orders(self, c: Canvas, rect: Region, side: Side) -> None:
        orders = self.app.settings.orders(side)
        heading, defence, duel, dice = rect.equal_rows(4, 12)
        name = widgets.side_badge(c, heading, side, _BADGE, gap=8)
        c.text(c.say(f"side.{side}"), name, 21, SIDE[side])
        self._choice(c, defence, orders, "defence", DefenceOrder)
        self._choice(c, duel, orders, "duel", DuelOrder)
        self._tick(c, dice, orders, "real_dice")


def _draw_sheet(c: Canvas, sheet: Region, title: str, help: str) -> Region:
    """Gives the room between the title and the help."""
    widgets.sheet(c, sheet, c.say(title))
    controls, below = sheet.trim(30, 84, 30, 24).rows(_CONTROLS, REST, gap=24)
    c.paragraph(c.say(help), below, 16, SOFT)
    return controls


def _labelled(c: Canvas, row: Region, name: str) -> Region:
    label, control = row.columns(_LABEL, REST, gap=10)
    c.text(c.say(f"settings.{name}"), label, 18)
    return control
