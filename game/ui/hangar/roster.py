"""The squad's roll, down the left side."""

from collections.abc import Callable
from functools import partial

from game.battle.cards import Frame
from game.battle.inspection import remarks
from game.battle.squads import Design
from game.files.library import Library
from game.referee.sides import Side
from game.ui.hangar.cards import draw_picture, frame_kind
from game.ui.hangar.work import Trial, Work
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, GAIN, GOLD, INK, RULE, SOFT, mixed
from game.ui.kit.layout import Region, around, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

AREA = Region(14, 82, 294, 754)
NAVY, ALLOWED = mixed(BLUE, INK, 0.4), "#cfe6c8"
_BASE = (
    '<ellipse cy="4" rx="46" ry="13" fill="#173a5e" stroke="#2b1f1c" stroke-width="3"/>'
    f'<ellipse rx="46" ry="13" fill="{BLUE}" stroke="#2b1f1c" stroke-width="3"/>'
    f'<ellipse rx="39" ry="9" fill="none" stroke="{CARD}" stroke-width="1.5"/>'
)


def places(work: Work) -> list[Region]:
    """One for each unit, then one for a new unit if there may be another."""
    units, most = len(work.squad.designs), work.editor.rules.max_units
    every = rows(part(AREA, 8, 60, -8, -8), max(units, most, 7))
    return every[: units + (units < most)]


def dashes(c: Canvas, x: float, y: float, width: float) -> None:
    for step in range(int(width // 9) + 1):
        c.rule(x + 9 * step, y, 4, RULE)


def draw_roster(
    c: Canvas,
    work: Work,
    library: Library,
    trial: Trial | None,
    choose: Callable[[int], None],
    rename: Action | None,
) -> None:
    widgets.sheet(c, AREA)
    designs, title = work.squad.designs, part(AREA, 10, 14, -76, 34)
    name = c.say.word(work.squad.name)
    if rename and c.hotspot(title, rename, tip=c.say("hangar.rename_squad"), label=name):
        c.box(title, widgets.WELL)
    c.text(name, title.inflate(-10, 0), 21)
    count = c.say("hangar.count", n=len(designs), most=work.editor.rules.max_units)
    c.text(count, part(AREA, -76, 16, -12, 34), 15, align="right")
    c.rule(AREA.x + 12, AREA.y + 53, AREA.w - 24, INK, 2)
    for unit, rect in enumerate(places(work)):
        key = str(unit + 1) if unit < 9 else ""
        if unit == len(designs):
            lit = c.hotspot(rect, partial(choose, unit), key, label=c.say("hangar.add_unit"))
            _draw_vacancy(c, rect.inflate(-10, -14), work, trial, lit)
            continue
        design = designs[unit]
        found = list(remarks(design, work.editor.rules))
        notes = "\n".join(map(c.say.word, found))
        lit = c.hotspot(rect, partial(choose, unit), key, notes, c.say("hangar.unit", n=unit + 1))
        if unit == work.unit:
            card = Region(rect.x - 2, rect.y + 1, rect.w + 22, rect.h - 5)
            c.box(card, BoxStyle(GOLD, INK, 1.8, 7, depth=3, shadow=3, rough=True))
        elif lit:
            c.box(rect.inflate(0, -6), widgets.WELL)
        else:
            dashes(c, rect.x + 8, rect.bottom - 1, rect.w - 16)
        # A little accuracy lost to tracking is too common to flag.
        flawed = any(each.key != "hangar.tracking" for each in found)
        _draw_unit(c, rect, unit + 1, design, library, flawed)


def _draw_vacancy(c: Canvas, rect: Region, work: Work, trial: Trial | None, lit: bool) -> None:
    coming = trial.card if trial and len(trial.after.designs) > len(work.squad.designs) else None
    picked = work.wanted is not None and work.wanted.unit == len(work.squad.designs)
    fill = GOLD if picked else ALLOWED if coming else CARD if lit else None
    c.box(rect, BoxStyle(fill, GAIN if coming else SOFT, 1.6, 7, dashed=True))
    if isinstance(coming, Frame):
        draw_picture(c, coming, (rect.x + 44, rect.centery), rect.h)
    words = c.say.word(coming.name) if coming else c.say("hangar.add_unit")
    c.text(words, part(rect, 84 if coming else 6, 0, -6, 0), 17, INK, align="centre")


def _draw_unit(
    c: Canvas, rect: Region, number: int, design: Design, library: Library, flawed: bool
) -> None:
    frame, size = design.frame, min(rect.h - 10, 88)
    centre = (rect.x + 48, rect.centery - 5)
    c.emblem(_BASE, (centre[0], centre[1] + size * (art.FEET - 0.5)), size * 0.86)
    c.picture(art.standee_of(frame, Side.CHALLENGER, c.px(size)), centre)
    roomy = rect.h >= 76
    lines = rows(part(rect, 102, 6, -8, -9), (7, 5, 6) if roomy else 2)
    widgets.badge(c, Side.CHALLENGER, number, (lines[0].x + 9, lines[0].centery), 19)
    room = part(lines[0], 24, 0, -26 if design.leader else 0, 0)
    used = c.text(c.say.word(design.name), room, 17, NAVY, HEAVY)
    if design.leader:
        c.emblem(
            emblems.shape(emblems.disc(48), NAVY, None),
            star := (room.x + used + 15, room.centery),
            25,
        )
        c.emblem(emblems.STAR, star, 21)
    if roomy:
        c.text(c.say.word(frame_kind(frame, library)), part(lines[1], 0, 0, -22, 0), 14, SOFT)
    if flawed:
        mark = around((rect.x + 12, rect.y + 17), 18, 18)
        c.emblem(emblems.shape("M0 -44L46 40H-46Z", GOLD), mark.center, 20)
        c.text("!", mark.move(0, 2), 12, align="centre")
    used = c.text(str(design.cost), part(lines[-1], -52, 0, 0, 0), 18, face=HEAVY, align="right")
    used += 4 + c.text(
        c.say("card.cost"), part(lines[-1], 0, 2, -used - 4, 0), 12, SOFT, align="right"
    )
    crew = c.say("hangar.no_pilot")
    if design.pilots:
        others = len(design.pilots) - 1
        crew = c.say.word(design.pilots[0].name) + (f" +{others}" if others else "")
    c.text(crew, part(lines[-1], 0, 0, -used - 4, 0), 15, INK if design.pilots else DAMAGE)
