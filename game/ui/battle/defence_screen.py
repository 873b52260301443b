"""The sheet of a unit that is hit, and beside it each defence with its exact result."""

from functools import partial

from game.battle.defence import DefenceResult
from game.battle.units import Unit
from game.battle.views import View
from game.text.cards import equipment_facts
from game.text.defence import consequences, gravest, most_missed
from game.text.sums import spelt
from game.ui.battle import sheet
from game.ui.battle.cards import draw_card
from game.ui.battle.defence_choice import DefenceChoice
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import (
    CARD,
    DAMAGE,
    GAIN,
    GOLD,
    INK,
    KNOCKED_OUT,
    PAPER,
    PHOTO,
    SIDE,
    SOFT,
    mixed,
)
from game.ui.kit.layout import REST, SCREEN, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, PLAIN
from game.ui.kit.widgets import Button

_REFEREE, _SPEECH = SCREEN.inset(12, 10).head(72).right_end(510).columns(72, REST, gap=16)
_PAGE = SCREEN.trim(52, 104, 18, 68)
_HIT, _OPTIONS = _PAGE.columns(REST, 558, gap=38)
_ATTACK, _SHEET = _HIT.columns(390, REST, gap=24)
TRAY = _ATTACK.centred(height=566)

_SHEET_HEADING, _SHEET_NOTE, _FIGURE = 118, 50, 96
_GUARD, _SACRIFICES, _TAKE, _GAP = 172, 384, 144, 14
_TITLE, _LINE, _TWO_LINES, _DURABILITY, _CARD = 36, 24, 38, 34, 176
_KEY, _ICON, _LOSS, _SHIELD_BUTTON, _PAGER, _BEFORE_AND_AFTER = 34, 52, 78, 110, 130, 200
_STAMP, _LOCATION_NAME, _BURST = 32, 24, 72


def draw(c: Canvas, view: View, choice: DefenceChoice, call: str, words: str) -> None:
    _draw_sheet(c, choice)
    c.box(_REFEREE, BoxStyle(PHOTO, INK, 1.5, 6))
    widgets.referee(c, _REFEREE.center, 70)
    widgets.bubble(c, _SPEECH.inset(0, 7), call, words, _SPEECH.midleft, 18)
    room = _OPTIONS
    if choice.guards:
        guard, room = room.rows(_GUARD, REST, gap=_GAP)
        _draw_guard(c, guard, choice)
    if choice.sacrifices:
        sacrifices, room = room.rows(_SACRIFICES, REST, gap=_GAP)
        _draw_sacrifices(c, sacrifices, choice, view)
    _, body = _open_option(c, room.head(_TAKE), choice, choice.take, "x", c.say("do.take"))
    notes = consequences(choice.hit.target, choice.take, c.say, choice.victory)
    notes = notes or c.say("defence.no_more")
    _draw_notes(c, body.trim(right=_LOSS), choice, choice.take, notes)


def _draw_sheet(c: Canvas, choice: DefenceChoice) -> None:
    unit = choice.hit.target
    widgets.sheet(c, _SHEET)
    heading, body, note = _SHEET.inset(20, 8).rows(_SHEET_HEADING, REST, _SHEET_NOTE, gap=12)
    figure, about, corner = heading.columns(_FIGURE, REST, _BURST, gap=12)
    name, durability = about.trim(top=16).rows(_TITLE, _DURABILITY, gap=12)
    c.picture(art.figure_of(unit.design.frame, unit.id.side, c.px(122)), figure.center)
    sheet.draw_name(c, unit, name.trim(right=-4))
    _draw_durability(c, durability, unit, None)
    widgets.rule_below(c, heading.inset(-6, 2), heavy=True)
    _draw_body(c, body, choice, corner)
    key = "defence.either" if choice.hit.locations[1:] else "defence.neighbourhood"
    c.paragraph(c.say(key), note, 15, face=BOLD, middle=True)


def _draw_body(c: Canvas, rect: Region, choice: DefenceChoice, spare: Region) -> None:
    """The damage lies on the struck location, or on `spare` if it would hide a card there."""
    unit, struck = choice.hit.target, choice.chosen.choice.location
    body = unit.design.frame.sheet
    fills = dict.fromkeys(body.neighbourhoods[struck], GOLD) | {struck: DAMAGE}
    by_card = {it.choice.sacrifice: it for it in choice.sacrifices}
    clicks = {card: lambda n: choice.choose(by_card[n]) for card in by_card if card is not None}
    sheet.draw_body(c, unit, rect, fills, choice.chosen.choice.sacrifice, clicks)
    squares = sheet.squares(body, rect)
    neighbourhood = squares[struck].unionall([squares[id] for id in fills])
    c.box(neighbourhood.inset(-5), BoxStyle(None, DAMAGE, 2.5, 9))
    bare = all(mount.location != struck for mount in unit.design.mounts)
    room = squares[struck].trim(top=_LOCATION_NAME) if bare else spare
    centre, size = room.center, min(_BURST, *room.size)
    c.emblem(emblems.burst(GOLD, INK), centre, size)
    c.number(choice.hit.damage, Region.around(centre, size * 0.62, 30), 22)


def _draw_notes(
    c: Canvas, rect: Region, choice: DefenceChoice, result: DefenceResult, notes: str
) -> None:
    ink, face = (DAMAGE, BOLD) if gravest(choice.hit.target, result) else (SOFT, PLAIN)
    c.paragraph(notes, rect, 15, ink, face, middle=True)


def _draw_stamp(c: Canvas, panel: Region, grave: str) -> None:
    """Across the top edge of a defence that would end so."""
    fill, size = (KNOCKED_OUT, 20) if grave == "knock_out" else (DAMAGE, 23)
    words = c.say(f"grave.{grave}")
    stamp = panel.trim(right=_LOSS + 18).right_end(c.width(words, size) + 30).head(_STAMP)
    stamp = stamp.move(0, -_STAMP / 2 - 2)
    c.box(stamp, BoxStyle(fill, INK, 2, 6, shadow=2))
    c.text(words, stamp.inset(6, 0), size, CARD, align="centre")


def _draw_durability(c: Canvas, rect: Region, unit: Unit, result: DefenceResult | None) -> None:
    rest = rect.trim(left=c.text(c.say("number.durability"), rect.left_end(76), 14, SOFT) + 8)
    rest = rest.trim(left=c.number(unit.durability, rest.left_end(44), 20, align="left") + 6)
    left, full = result.durability if result else unit.durability, unit.design.frame.durability
    if result:
        rest = rest.trim(left=c.text("→", rest.left_end(20), 15, SOFT) + 6)
        c.number(left, rest.left_end(44), 20, DAMAGE if result.loss else GAIN, "left")
    boxes = rect.trim(left=_BEFORE_AND_AFTER) if result else rest.trim(left=6)
    widgets.pips(c, boxes, left, full, SIDE[unit.id.side], unit.durability - left)


def _open_result(
    c: Canvas, rect: Region, unit: Unit, result: DefenceResult, fill: str
) -> tuple[Region, Region]:
    """A panel with the loss and the durability left. Gives its heading and its body."""
    c.box(rect, widgets.PANEL._replace(fill=fill, shadow=0))
    heading, body, durability = rect.trim(18, 12, 18, 8).rows(_TITLE, REST, _DURABILITY, gap=2)
    label, loss = rect.inset(18, 10).right_end(_LOSS).rows(18, 46, gap=4)
    c.text(c.say("defence.loss"), label, 13, SOFT, align="right")
    c.number(result.loss, loss, 40, DAMAGE if result.loss else GAIN, "right")
    _draw_durability(c, durability, unit, result)
    return heading, body


def _open_option(
    c: Canvas, rect: Region, choice: DefenceChoice, result: DefenceResult, key: str, title: str
) -> tuple[Region, Region]:
    """A result that is chosen by its whole panel. Gives the room after its title, and its body."""
    lit = c.hotspot(rect, partial(choice.choose, result), key, label=title)
    if chosen := result is choice.chosen:
        c.box(rect.inset(-6), BoxStyle(GOLD, INK, 1.8, 10, depth=4))
    fill = CARD if chosen or lit else PAPER
    grave = gravest(choice.hit.target, result, choice.victory)
    fill = mixed(fill, DAMAGE, 0.14) if grave else fill
    heading, body = _open_result(c, rect, choice.hit.target, result, fill)
    if grave:
        _draw_stamp(c, rect, grave)
    keycap, name, spare = heading.trim(right=58).columns(_KEY, REST, _SHIELD_BUTTON + 4)
    widgets.keycap(c, key, *keycap.midleft)
    c.text(title, name, 23)
    return spare, body


def _draw_guard(c: Canvas, rect: Region, choice: DefenceChoice) -> None:
    unit, result = choice.hit.target, choice.guards[0]
    card = unit.design.mounts[result.choice.guard or 0].card
    spare, body = _open_option(c, rect, choice, result, "g", c.say("do.guard", card=card.name))
    icon, words = body.columns(_ICON, REST, gap=12)
    total, notes = words.trim(top=4).rows(_LINE, REST)
    c.picture(art.of(card, c.px(56)), icon.center)
    penetration = f"{spelt(result.penetration, c.say)} = {result.penetration.total}"
    c.text(penetration, total.trim(right=_LOSS), 16)
    kept = "" if gravest(unit, result) else c.say("defence.guard_note")
    _draw_notes(c, notes, choice, result, consequences(unit, result, c.say, choice.victory) + kept)
    if choice.guards[1:]:
        item = Button(c.say("do.shield"), choice.next_guard, "w", c.say("do.shield.tip"))
        widgets.button(c, spare.right_end(_SHIELD_BUTTON).inset(0, 4), item, 14)


def _draw_sacrifices(c: Canvas, rect: Region, choice: DefenceChoice, view: View) -> None:
    unit = choice.hit.target
    heading, body = _open_result(c, rect, unit, choice.sacrifices[0], PAPER)
    about, cards = body.rows(_TWO_LINES, REST, gap=4)
    note, pager = about.trim(right=_LOSS).columns(REST, _PAGER, gap=10)
    c.text(c.say("defence.sacrifice"), heading.trim(right=_LOSS), 23)
    stunned = consequences(unit, choice.sacrifices[0], c.say, choice.victory)
    words, ink = (stunned, DAMAGE) if stunned else (c.say("defence.sacrifice_note"), SOFT)
    c.paragraph(words, note, 14, ink, BOLD)
    columns = cards.columns_for(choice.pages.of(choice.sacrifices), choice.pages.size, gap=10)
    for number, (column, result) in enumerate(columns, 1):
        place, caption = column.rows(_CARD, REST, gap=9)
        location, missed = caption.rows(_LINE, REST, gap=2)
        mount = unit.design.mounts[result.cards_lost[0]]
        name, tip = c.say.word(mount.card.name), "\n".join(equipment_facts(mount.card, c.say))
        lit = c.hotspot(place, partial(choice.choose, result), str(number), tip, name)
        draw_card(c, place.move(0, -4 if lit else 0), mount.card, result is choice.chosen)
        if left := unit.uses_left(result.cards_lost[0]):
            widgets.tag(c, c.say("forecast.uses", n=left), (place.right - 32, place.y + 44))
        used = widgets.keycap(c, str(number), location.x + 6, location.centery)
        where = unit.design.frame.sheet.by_id[mount.location].name
        c.text(c.say.word(where), location.trim(left=used + 12), 14)
        words = most_missed(view, unit, result, c.say)
        c.paragraph(words, missed.inset(-4, 0), 13, DAMAGE, BOLD, "centre")
    choice.pages.draw(c, pager.head(_LINE).inset(0, -2))
    widgets.rule_below(c, body)
