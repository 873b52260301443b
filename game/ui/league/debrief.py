"""After a league battle: what each unit lost for good, and the points that were earned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.league.debrief import CAUSES, Debrief, Fate, Loss
from game.referee.sides import Side
from game.ui import routes
from game.ui.app import App
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, FADED, GAIN, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button
from game.ui.league import parts
from game.ui.league.profile_store import ProfileStore
from game.ui.scene import Scene

_UNITS, _SUMS = Region(14, 190, 1130, 644), Region(1164, 190, 422, 644)
_STAMPS = {"dead": INK, "destroyed": DAMAGE, "consumed": SOFT}


class DebriefScene(Scene):
    """Of one profile after another. Each has borne the result already."""

    def __init__(
        self, app: App, store: Sequence[ProfileStore], result: routes.Route | None = None
    ) -> None:
        super().__init__(app)
        self._waiting, self._result = list(store), result

    def back(self) -> None:
        store = self._waiting[0]
        if self._waiting[1:]:
            del self._waiting[0]
        else:
            self.app.pop()
        if not (store.profile.debrief_read or store.paused):
            store.deal(lambda profile: replace(profile, debrief_read=True), "paper")

    def draw(self, c: Canvas) -> None:
        store = self._waiting[0]
        profile, debrief = store.profile, store.profile.debrief
        assert debrief is not None
        widgets.header(c, c.say("debrief.title"), profile.name)
        outcome = "won" if debrief.won else "lost"
        topped = debrief.climbed and not store.ladder.next_opponent(profile)
        key = "topped" if topped else "climbed" if debrief.climbed else outcome
        words = c.say(f"debrief.{key}.words", enemy=debrief.enemy, name=profile.name)
        parts.draw_speech(c, c.say(f"debrief.{outcome}"), GAIN if debrief.won else DAMAGE, words)
        widgets.sheet(c, _UNITS, c.say("debrief.on_loan" if debrief.on_loan else "debrief.units"))
        places = rows(part(_UNITS, 22, 60, -22, -12), max(len(debrief.fates), 4))
        for number, (row, fate) in enumerate(zip(places, debrief.fates, strict=False)):
            if number:
                c.rule(row.x, row.y, row.w, RULE)
            _draw_fate(c, row, fate)
        _draw_sums(c, debrief, profile.points)
        label = c.say("debrief.next" if self._waiting[1:] else "debrief.done")
        items = [Button(label, self.back, "return", main=True)]
        if result := self._result:
            items.append(Button(c.say("debrief.result"), partial(self.app.go, result), "r"))
        widgets.button_row(c, widgets.FOOTER, items, 280)


def _draw_fate(c: Canvas, row: Region, fate: Fate) -> None:
    size = min(row.h + 2, 124)
    centre = (row.x + 58, row.centery)
    figure = art.standee(fate.art, fate.size, Side.CHALLENGER, c.px(size))
    c.picture(figure, centre, 1 if fate.after else 0.4)
    if not fate.after:
        c.emblem(emblems.CROSS, centre, size * 0.45)
    about = around((row.x + 250, row.centery), 248, min(row.h - 6, 82))
    c.text(c.say.word(fate.name), part(about, 0, 0, 0, about.h * 0.36), 19)
    key = "wrecked" if not fate.after else "damaged" if fate.after < fate.before else "unharmed"
    words = c.say(f"debrief.{key}", before=fate.before, after=fate.after, full=fate.full)
    ink = DAMAGE if fate.after < fate.before else SOFT
    c.text(words, part(about, 0, about.h * 0.36, 0, about.h * 0.28), 15, ink)
    boxes = part(about, 0, about.h * 0.64, 0, 0)
    widgets.pips(c, boxes, fate.after, fate.full, BLUE, fate.before - fate.after)
    tray = around((row.right - 350, row.centery), 700, min(row.h - 12, 112))
    if not fate.losses:
        c.text(c.say("debrief.nothing_lost"), tray, 16, GAIN)
    for place, loss in zip(columns(tray, max(len(fate.losses), 6), 6), fate.losses, strict=False):
        _draw_loss(c, place, loss)


def _draw_loss(c: Canvas, rect: Region, loss: Loss) -> None:
    name, cause = c.say.word(loss.name), c.say(f"debrief.{loss.cause}")
    c.box(rect, BoxStyle(FADED, _STAMPS[loss.cause], 1.6, 6, depth=2))
    c.tip(rect, f"{name}\n{c.say(f'debrief.{loss.cause}.tip')}")
    picture = art.face if loss.cause == "dead" else art.icon
    if rect.w < 90 or rect.h < 60:
        c.picture(picture(loss.art, c.px(min(rect.size) - 4)), rect.center)
        return
    c.box(band := part(rect, 3, 3, -3, 18), BoxStyle(_STAMPS[loss.cause], None, radius=4))
    c.text(cause, band.inflate(-4, 0), 13, CARD, align="centre")
    window = part(rect, 0, 21, 0, -18)
    c.picture(picture(loss.art, c.px(window.h + 2)), window.center)
    c.text(name, part(rect, 3, -20, -3, 18), 13, align="centre")


def _draw_sums(c: Canvas, debrief: Debrief, points: int) -> None:
    widgets.sheet(c, _SUMS, c.say("debrief.points"))
    room = part(_SUMS, 24, 68, -24, -20)

    def line(y: float, label: str, value: int, colour: str = INK) -> None:
        c.text(label, part(room, 0, y, -110, 38), 17)
        c.text(str(value), part(room, -110, y, 0, 38), 23, colour, HEAVY, "right")
        c.rule(room.x, room.y + y + 39, room.w, RULE)

    line(0, c.say("debrief.prize" if debrief.won else "debrief.share"), debrief.prize)
    line(42, c.say("debrief.salvage"), debrief.salvage)
    total = part(room, 0, 98, 0, 76)
    c.box(total, widgets.CHIT._replace(fill=GOLD, depth=3))
    c.text(c.say("debrief.earned"), part(total, 16, 0, 170, 0), 19)
    c.text(f"+{debrief.points}", part(total, 180, 0, -16, 0), 40, face=HEAVY, align="right")
    c.text(c.say("debrief.purse"), part(room, 0, 186, -140, 34), 17, SOFT)
    parts.draw_points(c, part(room, -140, 186, 0, 34), points)
    c.text(c.say("debrief.losses"), part(room, 4, 250, 0, 34), 23)
    c.rule(room.x - 4, room.y + 290, room.w + 8, INK, 2)
    counts = {f"debrief.{cause}.sum": debrief.count(cause) for cause in CAUSES}
    for index, (key, count) in enumerate({**counts, "debrief.damage": debrief.damage}.items()):
        count = 0 if debrief.on_loan else count
        line(298 + 42 * index, c.say(key), count, DAMAGE if count else SOFT)
    note = c.say("debrief.on_loan.note" if debrief.on_loan else "debrief.note")
    c.paragraph(note, part(room, 0, 478, 0, 0), 15, SOFT)
