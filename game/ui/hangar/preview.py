"""The unit's numbers and the squad's limits, as they are and as a change would leave them."""

from game.battle.house_rules import HouseRules
from game.battle.inspection import displaced, fresh_numbers, remarks
from game.battle.squads import Design, Squad
from game.referee.sums import Sum
from game.referee.words import Phrase
from game.text.sums import with_terms
from game.ui.hangar.roster import dashes
from game.ui.hangar.work import Trial, Work
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import LEADING, Canvas, Point
from game.ui.kit.colours import BLUE, CARD, DAMAGE, FADED, GAIN, GOLD, INK, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY, PLAIN

AREA = Region(1234, 82, 352, 512)
_BARS, _SMALL = (
    ("durability", "mobility", "speed", "defence", "evasion"),
    ("sight", "sensor", "stealth"),
)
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


def notes(work: Work, trial: Trial | None) -> list[tuple[Phrase, str]]:
    """What the referee has to say, each in its colour. What a change would bring comes first."""
    if trial and trial.refusal:
        return [(trial.refusal, DAMAGE)]
    editor, (before, after) = work.editor, work.compared(trial)

    def about(squad: Squad, design: Design | None) -> list[tuple[Phrase, str]]:
        found = [(fault, DAMAGE) for fault in editor.faults(squad)]
        return found + [(each, INK) for each in (remarks(design, editor.rules) if design else ())]

    standing = about(work.squad, before)
    if trial is None:
        return standing or [(Phrase("hangar.ready"), GAIN)]
    found = sorted(about(trial.after, after), key=lambda note: note in standing)
    if before and after and trial.card and (off := displaced(work.squad, trial.after)):
        found.insert(0, (Phrase("hangar.comes_off", cards=off), SOFT))
    return found or [(Phrase("hangar.nothing_wrong"), GAIN)]


def draw_preview(c: Canvas, work: Work, trial: Trial | None) -> None:
    c.box(AREA, widgets.SHEET._replace(fill=CARD))
    c.box(banner := part(AREA, 6, 6, -6, 42), widgets.BANNER)
    title = c.say.word(trial.title) if trial else c.say("hangar.as_it_is")
    c.paragraph(title, banner.inflate(-14, -2), 17, GOLD, BOLD, "centre", middle=True)
    rules, (before, after) = work.editor.rules, work.compared(trial)
    room, squads = part(AREA, 16, 54, -16, -8), (work.squad, trial.after if trial else work.squad)
    if (first := before or after) and (last := after or before):
        was, now = _totals(first, rules), _totals(last, rules)
        for rect, name in zip(rows(part(room, 0, 0, 0, 150), len(_BARS), 2), _BARS, strict=True):
            _draw_bar(c, rect, name, was[name].total, now[name])
        for rect, name in zip(
            columns(part(room, 0, 152, 0, 26), (7, 8, 7.5), 5), _SMALL, strict=True
        ):
            _draw_small(c, rect, name, was[name].total, now[name])
        weights = (was["weight"].total, now["weight"].total, now["capacity"].total)
        _draw_gauge(c, part(room, 0, 190, 0, 48), c.say("hangar.weight"), *weights)
        own = (str(before.cost if before else 0), str(after.cost if after else 0))
        _draw_change(c, part(room, 0, 298, 0, 24), c.say("hangar.unit_cost"), *own)
        shares = {"frame": last.frame.cost, "pilots": sum(each.cost for each in last.pilots)}
        split = c.say("hangar.cost_split", **shares, equipment=last.cost - sum(shares.values()))
        c.tip(part(room, 0, 298, 0, 24), split)
        dashes(c, room.x, room.y + 185, room.w - 4)
    costs = (squads[0].cost, squads[1].cost)
    _draw_gauge(c, part(room, 0, 244, 0, 48), c.say("hangar.squad_cost"), *costs, rules.cost_limit)
    means = [_mean_judgement(each) for each in squads]
    _draw_change(
        c,
        part(room, 0, 323, 0, 24),
        c.say("hangar.mean_judgement"),
        f"{means[0]:.1f}",
        f"{means[1]:.1f}",
        rules.mean_judgement,
        means[1] > rules.mean_judgement,
    )
    dashes(c, room.x, room.y + 352, room.w - 4)
    _draw_notes(c, part(room, 0, 357, 0, 0), notes(work, trial))


def _tint(was: int, now: int) -> str:
    return GAIN if now > was else DAMAGE if now < was else INK


def _draw_arrow(c: Canvas, centre: Point, was: int, now: int, size: float) -> None:
    arrow = "M0 -32L36 30H-36Z" if now > was else "M0 32L36 -30H-36Z"
    c.emblem(emblems.shape(arrow, _tint(was, now), None), centre, size)


def _explain(c: Canvas, rect: Region, name: str, total: Sum) -> None:
    meaning = c.say(f"tip.{name}", half=total.total // 2, quarter=total.total // 4)
    c.tip(rect, f"{c.say(f'number.{name}')} {with_terms(total, c.say)}\n{meaning}")


def _draw_bar(c: Canvas, rect: Region, name: str, was: int, total: Sum) -> None:
    now, tint = total.total, _tint(was, total.total)
    label = 46 if c.say.language == "ja" else 84
    if now != was:
        c.box(rect.inflate(16, 0), BoxStyle(_BETTER if now > was else _WORSE, None, radius=5))
        c.text(f"{was} →", part(rect, -106, 0, 46, 0), 14, SOFT, PLAIN, "right")
        _draw_arrow(c, (rect.right - 7, rect.centery), was, now, 17)
    c.text(c.say(f"number.{name}"), part(rect, 0, 0, label - 4, 0), 16)
    c.text(str(now), part(rect, -60, 0, 42, 0), 21, tint, HEAVY, "right")
    bar, most = part(rect, label, 7, -104, -7), max(was, now, 1)
    # One pip stands for several points where there is no room for them all.
    each = -(-most // int(bar.w / 3.5))
    step = min(8, bar.w / -(-most // each))
    for index, point in enumerate(range(0, most, each)):
        colour = "#5b8fbd" if point < min(was, now) else tint
        c.fill(Region(bar.x + index * step, bar.y, step * 0.72, bar.h), colour)
    _explain(c, rect, name, total)


def _draw_small(c: Canvas, rect: Region, name: str, was: int, total: Sum) -> None:
    now = total.total
    fill = _BETTER if now > was else _WORSE if now < was else "#f3ead0"
    c.box(rect, BoxStyle(fill, None, radius=5))
    room = rect.inflate(-10, 0)
    used = c.text(str(now), room, 16, _tint(was, now), HEAVY, "right")
    if now != was:
        _draw_arrow(c, (room.right - used - 6, room.centery), was, now, 12)
        used += 10
    c.text(c.say(f"number.{name}"), part(room, 0, 0, -used - 2, 0), 13, SOFT)
    _explain(c, rect, name, total)


def _draw_change(
    c: Canvas,
    rect: Region,
    label: str,
    was: str,
    now: str,
    limit: int | None = None,
    over: bool = False,
    size: float = 18,
) -> None:
    used = 0 if limit is None else c.text(f" / {limit}", rect, 14, SOFT, PLAIN, "right")
    room = Region(rect.x, rect.y, rect.w - used, rect.h)
    used += 4 + c.text(now, room, size, DAMAGE if over else INK, HEAVY, "right")
    if was != now:
        used += c.text(f"{was} →", part(rect, 0, 0, -used, 0), 14, SOFT, PLAIN, "right")
    c.text(label, part(rect, 0, 0, -used - 4, 0), 15)


def _draw_gauge(c: Canvas, rect: Region, label: str, was: int, now: int, limit: int) -> None:
    _draw_change(c, part(rect, 0, 0, 0, 27), label, str(was), str(now), limit, now > limit, 22)
    c.box(bar := part(rect, 0, 29, 0, 0), BoxStyle(FADED, None, radius=3))
    most = max(was, now, limit, 1)
    lengths = ((now, DAMAGE), (min(now, limit), GOLD), (min(was, now, limit), BLUE))
    for amount, colour in lengths:
        if amount:
            c.fill(Region(bar.x + 1, bar.y + 1, (bar.w - 2) * amount / most, bar.h - 2), colour)
    for tenth in range(1, 10):
        c.fill(Region(bar.x + bar.w * tenth / 10 * limit / most, bar.bottom - 7, 1, 6), CARD)
    c.box(bar, BoxStyle(None, INK, 1.5, 3))


def _draw_notes(c: Canvas, rect: Region, found: list[tuple[Phrase, str]]) -> None:
    """As many as there is room for. The tip has them all."""
    size, y = 13, rect.y
    texts = [c.say.word(note) for note, _ in found]
    for index, (text, (_, colour)) in enumerate(zip(texts, found, strict=True)):
        left, more = rect.bottom - y, len(found) - index - 1
        height = len(c.lines(text, rect.w - 14, size, BOLD)) * size * LEADING
        if index and height + (size * LEADING if more else 0) > left + 2:
            c.text(
                c.say("hangar.more", n=more + 1), Region(rect.x + 14, y, rect.w - 14, 18), 12, SOFT
            )
            break
        c.emblem(emblems.shape(emblems.disc(30), colour, None), (rect.x + 4, y + 9), 12)
        room = Region(rect.x + 14, y, rect.w - 14, left - (size * LEADING if more else 0) + 2)
        y += c.paragraph(text, room, size, colour, BOLD)
    c.tip(rect, "\n".join(texts))
