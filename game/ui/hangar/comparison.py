"""The unit's numbers and the squad's limits, as they are and as a change would leave them."""

from game.battle.house_rules import HouseRules
from game.battle.inspection import displaced, fresh_numbers, remarks
from game.battle.squads import Design, Squad, squad_warnings
from game.hangar.editing import Change, Editing
from game.referee.sums import Sum
from game.referee.words import Phrase
from game.ui.battle.sheet import explain
from game.ui.hangar.layout import COMPARISON
from game.ui.hangar.marks import dashes_above
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import LEADING, Canvas, Point
from game.ui.kit.colours import BLUE, CARD, DAMAGE, FADED, GAIN, GOLD, INK, SOFT, tint
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, PLAIN

_BANNER, _room = COMPARISON.inset(6).rows(42, REST, gap=6)
_NUMBERS, _LIMITS, _NOTES = _room.trim(10, 0, 10, 2).rows(180, 157, REST, gap=10)
_BAR_ROWS, _SMALL_ROW = _NUMBERS.rows(150, 26, gap=2)
_WEIGHT, _SQUAD_COST, _lines = _LIMITS.rows(48, 48, REST, gap=6)
_UNIT_COST, _JUDGEMENT = _lines.equal_rows(2, 1)
_WAS, _NOW, _ARROW, _GAUGE, _BULLET = 44, 46, 14, 19, 14
_BARS = ("durability", "mobility", "speed", "defence", "evasion")
_SMALL = ("sight", "sensor", "stealth")
_BETTER, _WORSE = "#d9ebd2", "#f8dccb"


def _totals(design: Design, rules: HouseRules) -> dict[str, Sum]:
    found = fresh_numbers(design, rules)
    totals = {name: getattr(found, name) for name in (*_BARS[1:], *_SMALL, "capacity")}
    return totals | {
        "durability": Sum(frame=design.frame.durability),
        "weight": Sum(equipment=found.weight),
    }


def _mean_judgement(squad: Squad) -> float:
    judgements = [pilot.judgement for design in squad.designs for pilot in design.pilots]
    return sum(judgements) / max(len(judgements), 1)


def notes(editing: Editing, change: Change | None) -> list[tuple[Phrase, str]]:
    """What the referee has to say, each in its colour. What a change would bring comes first."""
    if change and change.refusal:
        return [(change.refusal, DAMAGE)]
    editor, (before, after) = editing.editor, editing.compared(change)

    def about(squad: Squad, design: Design | None) -> list[tuple[Phrase, str]]:
        found = [(fault, DAMAGE) for fault in editor.faults(squad)]
        found += [(each, INK) for each in squad_warnings(squad, editor.rules)]
        return found + [(each, INK) for each in (remarks(design, editor.rules) if design else ())]

    standing = about(editing.squad, before)
    if change is None:
        return standing or [(Phrase("hangar.ready"), GAIN)]
    found = sorted(about(change.after, after), key=lambda note: note in standing)
    if before and after and change.card and (off := displaced(editing.squad, change.after)):
        found.insert(0, (Phrase("hangar.comes_off", cards=off), SOFT))
    return found or [(Phrase("hangar.nothing_wrong"), GAIN)]


def draw_comparison(c: Canvas, editing: Editing, change: Change | None) -> None:
    c.box(COMPARISON, widgets.SHEET._replace(fill=CARD))
    c.box(_BANNER, widgets.BANNER)
    title = c.say.word(change.title) if change else c.say("hangar.as_it_is")
    c.paragraph(title, _BANNER.inset(7, 1), 17, GOLD, BOLD, "centre", middle=True)
    rules = editing.editor.rules
    _draw_unit(c, *editing.compared(change), rules)
    _draw_squad(c, editing.squad, change.after if change else editing.squad, rules)
    dashes_above(c, _NOTES.trim(top=-5, right=4))
    _draw_notes(c, notes(editing, change))


def _draw_unit(c: Canvas, before: Design | None, after: Design | None, rules: HouseRules) -> None:
    if not ((first := before or after) and (last := after or before)):
        return
    was, now = _totals(first, rules), _totals(last, rules)
    for rect, name in _BAR_ROWS.rows_for(_BARS, gap=2):
        _draw_bar(c, rect, name, was[name].total, now[name])
    for rect, name in zip(_SMALL_ROW.columns(*shares((7, 8, 7.5)), gap=5), _SMALL, strict=True):
        _draw_small(c, rect, name, was[name].total, now[name])
    dashes_above(c, _LIMITS.trim(top=-5, right=4))
    weights = (was["weight"].total, now["weight"].total, now["capacity"].total)
    _draw_gauge(c, _WEIGHT, "hangar.weight", *weights)
    costs = (before.cost if before else 0, after.cost if after else 0)
    _draw_line(c, _UNIT_COST, "hangar.unit_cost", *costs, limit=None)
    split = {"frame": last.frame.cost, "pilots": sum(each.cost for each in last.pilots)}
    split["equipment"] = last.cost - sum(split.values())
    c.tip(_UNIT_COST, c.say("hangar.cost_split", **split))


def _draw_squad(c: Canvas, before: Squad, after: Squad, rules: HouseRules) -> None:
    _draw_gauge(c, _SQUAD_COST, "hangar.squad_cost", before.cost, after.cost, rules.cost_limit)
    was, now = _mean_judgement(before), _mean_judgement(after)
    _draw_line(c, _JUDGEMENT, "hangar.mean_judgement", was, now, rules.mean_judgement)


def _draw_arrow(c: Canvas, centre: Point, was: int, now: int, size: float) -> None:
    arrow = "M0 -32L36 30H-36Z" if now > was else "M0 32L36 -30H-36Z"
    c.emblem(emblems.shape(arrow, tint(was, now), None), centre, size)


def _draw_bar(c: Canvas, rect: Region, name: str, was: int, total: Sum) -> None:
    now, label_width = total.total, 46 if c.say.language == "ja" else 84
    label, bar, before, after, arrow = rect.columns(label_width, REST, _WAS, _NOW, _ARROW)
    if now != was:
        c.box(rect.inset(-8, 0), BoxStyle(_BETTER if now > was else _WORSE, None, radius=5))
        c.text(f"{was} →", before.trim(left=-2), 14, SOFT, PLAIN, "right")
        _draw_arrow(c, arrow.center, was, now, 17)
    c.text(c.say(f"number.{name}"), label.trim(right=4), 16)
    c.number(now, after.trim(right=4), 21, tint(was, now), "right")
    bar, most = bar.inset(0, 7), max(was, now, 1)
    # One pip stands for several points where there is no room for them all.
    each = -(-most // int(bar.w / 3.5))
    step = min(8, bar.w / -(-most // each))
    for index, point in enumerate(range(0, most, each)):
        colour = "#5b8fbd" if point < min(was, now) else tint(was, now)
        c.fill(bar.move(index * step, 0).left_end(step * 0.72), colour)
    explain(c, rect, name, total)


def _draw_small(c: Canvas, rect: Region, name: str, was: int, total: Sum) -> None:
    now = total.total
    fill = _BETTER if now > was else _WORSE if now < was else "#f3ead0"
    c.box(rect, BoxStyle(fill, None, radius=5))
    room = rect.inset(5, 0)
    used = c.number(now, room, 16, tint(was, now), "right")
    if now != was:
        _draw_arrow(c, room.trim(right=used).right_end(12).center, was, now, 12)
        used += 10
    c.text(c.say(f"number.{name}"), room.trim(right=used + 2), 13, SOFT)
    explain(c, rect, name, total)


def _draw_line(
    c: Canvas, rect: Region, key: str, was: float, now: float, limit: int | None, size: float = 18
) -> None:
    """From the right: the limit, the number, and what it was."""
    before, after = (f"{n:.1f}" if isinstance(n, float) else str(n) for n in (was, now))
    colour = INK
    if limit is not None:
        rect = rect.trim(right=c.text(f" / {limit}", rect, 14, SOFT, PLAIN, "right"))
        colour = DAMAGE if now > limit else INK
    rect = rect.trim(right=4 + c.number(after, rect, size, colour, "right"))
    if before != after:
        rect = rect.trim(right=c.text(f"{before} →", rect, 14, SOFT, PLAIN, "right"))
    c.text(c.say(key), rect.trim(right=4), 15)


def _draw_gauge(c: Canvas, rect: Region, key: str, was: int, now: int, limit: int) -> None:
    line, bar = rect.rows(REST, _GAUGE, gap=2)
    _draw_line(c, line, key, was, now, limit, size=22)
    c.box(bar, BoxStyle(FADED, None, radius=3))
    most = max(was, now, limit, 1)
    lengths = ((now, DAMAGE), (min(now, limit), GOLD), (min(was, now, limit), BLUE))
    for amount, colour in lengths:
        if amount:
            c.fill(bar.inset(1).left_end((bar.w - 2) * amount / most), colour)
    for tenth in range(1, 10):
        c.fill(bar.move(bar.w * tenth / 10 * limit / most, -1).foot(6).left_end(1), CARD)
    c.box(bar, BoxStyle(None, INK, 1.5, 3))


def _draw_notes(c: Canvas, found: list[tuple[Phrase, str]]) -> None:
    """As many as there is room for. The tip has them all."""
    size, room = 13, _NOTES.trim(bottom=-2)
    texts = [c.say.word(note) for note, _ in found]
    for index, (text, (_, colour)) in enumerate(zip(texts, found, strict=True)):
        more, (bullet, words) = len(found) - index - 1, room.columns(_BULLET, REST)
        words = words.trim(bottom=size * LEADING if more else 0)
        if index and len(c.lines(text, words.w, size, BOLD)) * size * LEADING > words.h:
            c.text(c.say("hangar.more", n=more + 1), words.head(18), 12, SOFT)
            break
        dot = bullet.head(18).left_end(8).center
        c.emblem(emblems.shape(emblems.disc(30), colour, None), dot, 12)
        room = room.trim(top=c.paragraph(text, words, size, colour, BOLD))
    c.tip(_NOTES, "\n".join(texts))
