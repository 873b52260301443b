"""The squad's units, down the left side."""

from collections.abc import Callable
from functools import partial

from game.battle.cards import Frame
from game.battle.inspection import remarks
from game.battle.squads import Design
from game.files.library import Library
from game.hangar.editing import Change, Editing
from game.referee.sides import Side
from game.ui.hangar.cards import draw_picture, frame_kind
from game.ui.hangar.layout import ROSTER
from game.ui.hangar.marks import ALLOWED, NAVY, dashes_above
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, GAIN, GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

_HEADING, _UNITS = ROSTER.trim(8, 14, 8, 8).rows(34, REST, gap=12)
_NAME, _COUNT = _HEADING.trim(left=2, right=4).columns(REST, 64)
_FIGURE, _NEW_FIGURE, _BADGE, _STAR, _COST = 96, 76, 18, 26, 52
_BASE = (
    '<ellipse cy="4" rx="46" ry="13" fill="#173a5e" stroke="#2b1f1c" stroke-width="3"/>'
    f'<ellipse rx="46" ry="13" fill="{BLUE}" stroke="#2b1f1c" stroke-width="3"/>'
    f'<ellipse rx="39" ry="9" fill="none" stroke="{CARD}" stroke-width="1.5"/>'
)


def places(editing: Editing) -> list[Region]:
    """One for each unit, then one for a new unit if there may be another."""
    units, most = len(editing.squad.designs), editing.editor.rules.max_units
    every = _UNITS.equal_rows(max(units, most, 7))
    return every[: units + (units < most)]


def draw_roster(
    c: Canvas, editing: Editing, change: Change | None, pick: Callable[[int], None], rename: Action
) -> None:
    widgets.sheet(c, ROSTER)
    designs, name = editing.squad.designs, c.say.word(editing.squad.name)
    if editing.saver and c.hotspot(_NAME, rename, tip=c.say("hangar.rename_squad"), label=name):
        c.box(_NAME, widgets.WELL)
    c.text(name, _NAME.inset(5, 0), 21)
    count = c.say("hangar.count", n=len(designs), most=editing.editor.rules.max_units)
    c.text(count, _COUNT.trim(top=4), 15, align="right")
    widgets.rule_below(c, _HEADING.inset(4, -5), heavy=True)
    for unit, rect in enumerate(places(editing)):
        key = str(unit + 1) if unit < 9 else ""
        if unit == len(designs):
            lit = c.hotspot(rect, partial(pick, unit), key, label=c.say("hangar.add_unit"))
            _draw_vacancy(c, rect.inset(5, 7), editing, change, lit)
            continue
        design = designs[unit]
        found = list(remarks(design, editing.editor.rules))
        notes = "\n".join(map(c.say.word, found))
        lit = c.hotspot(rect, partial(pick, unit), key, notes, c.say("hangar.unit", n=unit + 1))
        if unit == editing.unit:
            tab = rect.trim(-2, 1, -20, 4)  # It reaches towards the unit's sheet.
            c.box(tab, BoxStyle(GOLD, INK, 1.8, 7, depth=3, shadow=3, rough=True))
        elif lit:
            c.box(rect.inset(0, 3), widgets.WELL)
        else:
            dashes_above(c, rect.inset(8, 0).foot(1))
        # A little accuracy lost to tracking is too common to flag.
        flawed = any(each.key != "hangar.tracking" for each in found)
        figure, words = rect.columns(_FIGURE, REST)
        _draw_figure(c, figure, design.frame, flawed)
        _draw_words(c, words, unit + 1, design, editing.library)


def _draw_vacancy(
    c: Canvas, rect: Region, editing: Editing, change: Change | None, lit: bool
) -> None:
    units = len(editing.squad.designs)
    coming = change.card if change and len(change.after.designs) > units else None
    chosen = editing.target is not None and editing.target.unit == units
    fill = GOLD if chosen else ALLOWED if coming else CARD if lit else None
    c.box(rect, BoxStyle(fill, GAIN if coming else SOFT, 1.6, 7, dashed=True))
    if coming:
        figure, words = rect.inset(6, 0).columns(_NEW_FIGURE, REST, gap=2)
        draw_picture(c, coming, figure.center, rect.h)
        c.text(c.say.word(coming.name), words, 17, align="centre")
    else:
        c.text(c.say("hangar.add_unit"), rect.inset(6, 0), 17, align="centre")


def _draw_figure(c: Canvas, rect: Region, frame: Frame, flawed: bool) -> None:
    figure, size = rect.trim(bottom=10), min(rect.h - 10, 88)
    c.emblem(_BASE, figure.move(0, size * (art.FEET - 0.5)).center, size * 0.86)
    c.picture(art.standee_of(frame, Side.CHALLENGER, c.px(size)), figure.center)
    if flawed:
        mark = rect.trim(3, 8).head(_BADGE).left_end(_BADGE)
        c.emblem(emblems.shape("M0 -44L46 40H-46Z", GOLD), mark.center, 20)
        c.text("!", mark.move(0, 2), 12, align="centre")


def _draw_words(c: Canvas, rect: Region, number: int, design: Design, library: Library) -> None:
    heights = shares((7, 5, 6) if rect.h >= 76 else (1, 1))
    title, *middle, foot = rect.trim(6, 6, 8, 9).rows(*heights)
    badge, name = title.columns(_BADGE, REST, gap=6)
    widgets.badge(c, Side.CHALLENGER, number, badge.center, 19)
    used = c.text(c.say.word(design.name), name.trim(right=_STAR * design.leader), 17, NAVY, HEAVY)
    if design.leader:
        star = name.trim(left=used + 2).left_end(_STAR).center
        c.emblem(emblems.shape(emblems.disc(48), NAVY, None), star, 25)
        c.emblem(emblems.STAR, star, 21)
    for line in middle:
        c.text(c.say.word(frame_kind(design.frame, library)), line.trim(right=22), 14, SOFT)
    used = 4 + c.number(design.cost, foot.right_end(_COST), 18, align="right")
    used += 4 + c.text(c.say("card.cost"), foot.trim(top=2, right=used), 12, SOFT, align="right")
    crew = c.say("hangar.no_pilot")
    if design.pilots:
        others = len(design.pilots) - 1
        crew = c.say.word(design.pilots[0].name) + (f" +{others}" if others else "")
    c.text(crew, foot.trim(right=used), 15, INK if design.pilots else DAMAGE)
