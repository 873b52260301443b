"""The settings. Each takes effect and is kept at once."""

from functools import partial
from typing import get_args

from game.files.settings import DefenceOrder, Speed
from game.referee.sides import SIDES
from game.text.catalogue import Language
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SIDE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.scene import Scene

LANGUAGE_NAMES: dict[Language, str] = {"ja": "日本語", "en": "English"}


class SettingsScene(Scene):
    def _set(self, holder: object, name: str, value: object) -> None:
        setattr(holder, name, value)
        self.app.save_settings()
        if name == "volume":
            self.app.sounds.play("dice")

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.settings"), c.say("settings.note"))
        left, right = columns(Region(14, 86, 1572, 746), 2, 20)
        self._draw_table(c, left)
        self._draw_orders(c, right)
        widgets.footer(c, [self.back_button()])

    def _labelled(self, c: Canvas, row: Region, name: str) -> Region:
        c.text(c.say(f"settings.{name}"), part(row, 0, 0, 170, 0), 18)
        return part(row, 180, 0, 0, 0)

    def _tick(self, c: Canvas, row: Region, holder: object, name: str) -> None:
        turn = partial(self._set, holder, name)
        widgets.tick_box(c, row, c.say(f"settings.{name}"), getattr(holder, name), turn)

    def _draw_table(self, c: Canvas, rect: Region) -> None:
        widgets.sheet(c, rect, c.say("settings.table"))
        app, settings = self.app, self.app.settings
        row = rows(part(rect, 30, 84, -30, 342), 6, 20)
        place = self._labelled(c, row[0], "language")
        widgets.chooser(c, place, LANGUAGE_NAMES, c.say.language, app.set_language)
        speeds = {each: c.say(f"settings.speed.{each}") for each in get_args(Speed)}
        place = self._labelled(c, row[1], "speed")
        widgets.chooser(c, place, speeds, settings.speed, partial(self._set, settings, "speed"))
        volume = settings.volume
        less = partial(self._set, settings, "volume", volume - 1) if volume else None
        more = partial(self._set, settings, "volume", volume + 1) if volume < 10 else None
        widgets.stepper(
            c, self._labelled(c, row[2], "volume"), "●" * volume + "○" * (10 - volume), less, more
        )
        self._tick(c, row[3], settings, "mute")
        widgets.tick_box(
            c, row[4], c.say("settings.full_screen"), settings.full_screen, app.set_full_screen
        )
        self._tick(c, row[5], settings, "auto_evade")
        c.paragraph(c.say("settings.keys"), part(rect, 30, 470, -30, -24), 16, SOFT)

    def _draw_orders(self, c: Canvas, rect: Region) -> None:
        widgets.sheet(c, rect, c.say("settings.orders"))
        for block, side in zip(rows(part(rect, 30, 84, -30, 362), 2, 30), SIDES, strict=True):
            orders, row = self.app.settings.orders(side), rows(block, 3, 20)
            c.emblem(emblems.BADGE[side], (row[0].x + 13, row[0].centery), 28)
            c.text(c.say(f"side.{side}"), part(row[0], 36, 0, 0, 0), 21, SIDE[side])
            options = {each: c.say(f"settings.defence.{each}") for each in get_args(DefenceOrder)}
            place = self._labelled(c, row[1], "defence")
            widgets.chooser(
                c, place, options, orders.defence, partial(self._set, orders, "defence")
            )
            self._tick(c, row[2], orders, "real_dice")
        c.paragraph(c.say("settings.orders_help"), part(rect, 30, 470, -30, -24), 16, SOFT)
