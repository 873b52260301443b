"""A unit's pilots and equipment, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.cards import Equipment, Pilot
from game.battle.units import Unit
from game.text.cards import ability_words, equipment_facts
from game.text.catalogue import Catalogue
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.layout import REST, Region

_ROW, _PICTURE, _NAME, _PAGER = 56, 46, 20, 30


class Entry(NamedTuple):
    card: Pilot | Equipment
    note: str
    words: str
    gone: bool


def entries(unit: Unit, say: Catalogue) -> Iterator[Entry]:
    """A pilot has one for each ability."""
    for seat, pilot in enumerate(unit.design.pilots):
        until = unit.out_until[seat]
        note = say("cards.out", until=until) if until else say("cards.pilot")
        for words in [ability_words(it, say) for it in pilot.abilities] or [
            say("cards.no_ability")
        ]:
            yield Entry(pilot, note, words, seat in unit.dead)
    for index, mount in enumerate(unit.design.mounts):
        facts, lost = equipment_facts(mount.card, say), index in unit.lost
        facts += [say("cards.tracking", n=mount.hardpoint.tracking)] if mount.card.weapon else []
        notes = [say.word(unit.design.frame.sheet.by_id[mount.location].name)]
        if lost:
            notes.append(say("cards.lost"))
        elif left := unit.uses_left(index):
            notes.append(say("tip.uses_left", n=left))
        gap = say("cards.gap")
        yield Entry(mount.card, gap.join(notes), gap.join(facts), lost)


def draw_card_list(c: Canvas, rect: Region, unit: Unit, pages: widgets.Pages) -> None:
    c.box(rect, widgets.PANEL)
    heading, room = rect.inset(14, 8).rows(_PAGER, REST, gap=4)
    c.text(c.say("cards.title"), heading, 18)
    pages.size = int(room.h // _ROW)
    for row, entry in room.rows_for(pages.of(list(entries(unit, c.say))), pages.size):
        picture, about = row.inset(0, 2).columns(_PICTURE, REST, gap=10)
        name, words = about.rows(_NAME, REST)
        widgets.rule_above(c, row)
        c.picture(art.of(entry.card, c.px(_PICTURE)), picture.center, 0.3 if entry.gone else 1)
        if entry.gone:
            c.emblem(emblems.CROSS, picture.center, 26)
        used = c.text(entry.note, name, 13, DAMAGE if entry.gone else SOFT, align="right")
        c.text(c.say.word(entry.card.name), name.trim(right=used + 8), 16)
        c.paragraph(entry.words, words.inset(0, -1), 14, SOFT if entry.gone else INK, middle=True)
    pages.draw(c, heading.right_end(150).inset(0, 1))
