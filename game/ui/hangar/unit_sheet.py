"""The selected unit: its figure, its seats, and its hardpoints on the body sheet."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Spot, card_at
from game.battle.inspection import accuracy_lost, fresh_numbers
from game.battle.loadout import Address, Socket, sockets
from game.battle.squads import Design, Mount, fielded
from game.hangar.editing import Change, Editing, PickedCard
from game.referee.sides import Side
from game.ui.battle.cards import draw_slip, type_name
from game.ui.hangar import cards
from game.ui.hangar.layout import UNIT_SHEET
from game.ui.hangar.marks import ALLOWED, NAVY, corner_tag, draw_name
from game.ui.hangar.protection import ProtectionMarks
from game.ui.kit import art, emblems, pictures, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, GAIN, GOLD, INK, RULE, SOFT, tint
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle, star_path
from game.ui.kit.typeset import HEAVY, PLAIN

_HEADING, _content = UNIT_SHEET.inset(14, 12).rows(44, REST, gap=10)
_TITLE, _LEGEND = _HEADING.trim(left=-2, bottom=4).columns(380, REST, gap=8)
_FIGURE_AND_CREW, _right = _content.columns(366, REST, gap=12)
_BODY, _PROTECTION = _right.trim(top=-4, bottom=-4).rows(REST, 22, gap=5)
_BADGE, _LEADER, _MARK = 40, 96, 18
_ONLY_SEAT, _SEAT, _PILOT_NAME = 86, 54, 130
_LOCATION_NAME, _LINE, _GRID = 25, 18, 22
_INVITATION, _FRAME_KIND, _FRAME_NAME = 80, 100, 158
_CHOSEN = "#ffeeb0"


def heading_of(square: Region) -> Region:
    """Where a location has its name and its numbers."""
    return square.trim(top=1).head(min(_LOCATION_NAME, square.h * 0.4))


def squares(design: Design, rect: Region) -> tuple[dict[str, Region], dict[Address, Region]]:
    """Where each location and each hardpoint lies. A crowded row takes room from the others."""
    here: dict[str, list[Address]] = defaultdict(list)
    for address, socket in sockets(design).items():
        here[socket.hardpoint.location].append(address)
    locations = design.frame.sheet.locations
    ys, xs = zip(*((each.row, each.column) for each in locations), strict=True)
    crowds = [
        max((len(here[each.id]) for each in locations if each.row == y), default=0)
        for y in range(min(ys), max(ys) + 1)
    ]
    lines = rect.rows(*shares((5, 7)[n] if n < 2 else 3 + 3.2 * n for n in crowds), gap=4)
    found: dict[str, Region] = {}
    slots: dict[Address, Region] = {}
    for each in locations:
        across = lines[each.row - min(ys)].equal_columns(max(xs) - min(xs) + 1, 4)
        square = found[each.id] = across[each.column - min(xs)]
        room = square.trim(4, heading_of(square).h, 4, 5)
        slots |= dict(zip(here[each.id], room.equal_rows(len(here[each.id]), 2), strict=True))
    return found, slots


def places(editing: Editing) -> dict[Spot, Region]:
    if (design := editing.design) is None:
        return {Spot("frame", 0): UNIT_SHEET.inset(30)}
    seats, unit = design.frame.seats, editing.unit
    height = _ONLY_SEAT if seats == 1 else _SEAT * seats - 2
    figure, crew = _FIGURE_AND_CREW.trim(bottom=2).rows(REST, height, gap=10)
    found = {Spot("frame", unit): figure}
    found |= {Spot("pilot", unit, (n,)): rect for n, rect in enumerate(crew.equal_rows(seats, 6))}
    slots = squares(design, _BODY)[1]
    return found | {Spot("equipment", unit, address): rect for address, rect in slots.items()}


class UnitSheet:
    """One drawing of it. `shown` is the picked card, or else the one being looked at."""

    def __init__(
        self, c: Canvas, editing: Editing, shown: PickedCard | None, change: Change | None
    ) -> None:
        self.c, self._editing, self._library, self._shown = c, editing, editing.library, shown
        self._types = editing.library.hardpoint_types
        self._change = change if change and change.card else None

    def draw(self, pick: Callable[[Spot], None], rename: Action) -> None:
        c, design = self.c, self._editing.design
        c.box(UNIT_SHEET.move(5, -5), widgets.SHEET._replace(fill="#e2d2ae"))
        widgets.sheet(c, UNIT_SHEET)
        if design:
            self._draw_heading(design, rename)
            self._draw_body(design, marks := self._protection(design))
        for spot, rect in places(self._editing).items():
            label = c.say.word(self._editing.spot_name(spot))
            label = c.say("hangar.change_frame") if spot.kind == "frame" else label
            lit = c.hotspot(rect, partial(pick, spot), tip=self._tip(spot), label=label)
            if design is None:
                self._draw_empty(rect)
            elif spot.kind == "frame":
                self._draw_figure(rect, spot, design, lit)
            elif spot.kind == "pilot":
                self._draw_seat(rect, spot, lit)
            else:
                self._draw_socket(rect, spot, sockets(design)[spot.at], lit, marks)

    def _tip(self, spot: Spot) -> str:
        say, editing = self.c.say, self._editing
        if editing.picked:
            return say.word(editing.placing(editing.picked, spot).refusal or "")
        card = card_at(editing.squad, spot)
        lines = cards.card_words(card, self._library, say) if card else []
        if editing.design and spot.kind == "equipment":
            hardpoint = sockets(editing.design)[spot.at].hardpoint
            kind = type_name(self._types, hardpoint.type)
            lines.append(say("hangar.hardpoint", type=kind, n=hardpoint.tracking))
        return "\n".join(lines)

    def _takes(self, spot: Spot) -> bool:
        change = self._shown and self._editing.placing(self._shown, spot)
        return bool(change and change.spot == spot and not change.refusal)

    def _coming(self, spot: Spot) -> object:
        return self._change.card if self._change and self._change.spot == spot else None

    def _is_chosen(self, spot: Spot) -> bool:
        picked = self._editing.picked
        chosen = (self._editing.target, picked and picked.taken_from)
        return spot in chosen or bool(self._coming(spot))

    def _highlight(self, rect: Region, *spots: Spot) -> None:
        if any(map(self._is_chosen, spots)):
            self.c.box(rect.inset(-3.5), BoxStyle(GOLD, INK, 1.4, 8))

    def _draw_empty(self, rect: Region) -> None:
        c, (figure, words) = self.c, rect.rows(REST, _INVITATION)
        c.box(rect, BoxStyle(ALLOWED if self._change else None, SOFT, 1.6, 10, dashed=True))
        if self._change and self._change.card:
            cards.draw_picture(c, self._change.card, figure.center, 340)
        else:
            c.picture(art.watermark("caracal", 1, c.px(340)), figure.center)
        c.text(c.say("hangar.frame_first"), words.head(42), 21, align="centre")

    def _draw_heading(self, design: Design, rename: Action) -> None:
        c, (badge, name) = self.c, _TITLE.trim(right=4).columns(_BADGE, REST, gap=2)
        if c.hotspot(_TITLE, rename, tip=c.say("hangar.rename_unit")):
            c.box(_TITLE, widgets.WELL)
        widgets.badge(c, Side.CHALLENGER, self._editing.unit + 1, badge.center, 27)
        draw_name(c, name.trim(right=_LEADER if design.leader else 0), design, 27, NAVY)
        kinds = dict.fromkeys(each.hardpoint.type for each in sockets(design).values())
        for rect, id in _LEGEND.columns_for(kinds, at_least=4):
            mark, name = rect.trim(top=2).columns(22, REST, gap=5)
            cards.type_mark(c, self._types, id, mark.center, mark.w)
            c.text(c.say.word(type_name(self._types, id)), name, 15)
        widgets.rule_below(c, _HEADING, heavy=True)

    def _draw_figure(self, rect: Region, spot: Spot, design: Design, lit: bool) -> None:
        c, coming, takes = self.c, self._coming(spot), self._takes(spot)
        frame = coming if isinstance(coming, Frame) else design.frame
        self._highlight(rect, spot)
        c.box(rect, BoxStyle("#d5dccb", GAIN if takes else SOFT if lit else RULE, 1.4 + takes, 5))
        for x in range(_GRID, int(rect.w) - 4, _GRID):
            c.fill(rect.trim(x, 2, 0, 2).left_end(1), "#c3cdbb")
        for y in range(_GRID, int(rect.h) - 4, _GRID):
            c.fill(rect.trim(2, y, 2).head(1), "#c3cdbb")
        side = min(rect.size)
        c.emblem(emblems.shape(star_path(12, 47, 36), "#e6e8d6", None), rect.center, side)
        shadow = '<ellipse rx="46" ry="5" fill="#2b1f1c" fill-opacity="0.16"/>'
        c.emblem(shadow, rect.move(0, side * 1.06 * (art.FEET - 0.5)).center, side * 0.8)
        cards.draw_picture(c, frame, rect.center, side * 1.06)
        kind, _, name = rect.trim(10, 6.5, 12).head(22).columns(_FRAME_KIND, REST, _FRAME_NAME)
        c.text(c.say.word(cards.frame_kind(frame, self._library)), kind, 15, NAVY)
        if design.nickname or coming:
            c.text(c.say.word(frame.name), name, 15, NAVY, align="right")
        if takes or (lit and not self._shown):
            widgets.tag(c, c.say("hangar.change_frame"), rect.foot(36).center)

    def _draw_seat(self, rect: Region, spot: Spot, lit: bool) -> None:
        c, squad, seat = self.c, self._editing.squad, spot.at[0]
        if self._coming(spot) and self._change:
            squad = self._change.after
            seat = min(seat, len(squad.designs[spot.unit].pilots) - 1)
        design = squad.designs[spot.unit]
        fill = _CHOSEN if self._is_chosen(spot) else ALLOWED if self._takes(spot) else CARD
        self._highlight(rect, spot)
        if seat < len(design.pilots):
            c.box(rect, widgets.CHIT._replace(fill=fill, line=1.5 + lit))
            fighting = fielded(squad, self._editing.editor.rules)[spot.unit]
            self._draw_pilot(rect, fighting, design.pilots[seat], seat)
        else:
            ink = SOFT if design.pilots else DAMAGE
            c.box(rect, BoxStyle(fill, ink, 1.6 + lit, 6, dashed=True))
            c.text(c.say("hangar.empty_seat"), rect, 16, SOFT, align="centre")

    def _draw_pilot(self, rect: Region, design: Design, pilot: Pilot, seat: int) -> None:
        """The numbers are the design's, in colour where they differ from the pilot's card."""
        c, tall = self.c, rect.h > 70
        photo, room = rect.trim(6, 4, 8, 3).columns(rect.h - 10, REST, gap=10)
        pictures.photo(c, photo.centred(height=photo.w), pilot.art or pilot.id)
        if tall:
            title, row = room.rows(26, REST, gap=2)
            used = c.text(c.say.word(pilot.name), title.left_end(_PILOT_NAME), 18)
            rest = title.trim(left=used + 8)
            c.text(cards.ability_names(c, pilot, rest.w), rest, 13, SOFT, align="right")
        else:
            words, row = room.columns(_PILOT_NAME, REST, gap=4)
            title, below = words.rows(22, REST)
            c.text(c.say.word(pilot.name), title, 16)
            c.text(cards.ability_names(c, pilot, below.w), below, 12, SOFT)
        found = fresh_numbers(design, self._editing.editor.rules)
        skill, on_card = (
            it.skills.get(design.frame.type, 0) for it in (design.pilots[seat], pilot)
        )
        figures = {
            "judgement": (found.judgement[seat].total, pilot.judgement),
            "endurance": (found.endurance[seat].total, pilot.endurance),
            "skill": (skill, on_card or max(pilot.skills.values(), default=0)),
        }
        for place, (name, (now, printed)) in row.columns_for(figures.items()):
            label, figure = place.rows(*shares((2, 3)))
            key = f"number.{name}" if tall else f"short.{name}"
            c.text(c.say(key), label, 13 if tall else 12, SOFT, align="centre")
            c.number(now, figure, 22 if tall else 18, tint(printed, now))

    def _protection(self, design: Design) -> ProtectionMarks:
        """As it would be with the card that is about to be placed."""
        editing, change = self._editing, self._change
        spot = next((it for it, rect in places(editing).items() if rect == self.c.lit), None)
        if change and change.spot and change.spot[:2] == ("equipment", editing.unit):
            design, spot = change.after.designs[editing.unit], change.spot
        elif editing.picked:
            spot = editing.picked.taken_from
        here = spot and spot[:2] == ("equipment", editing.unit) and sockets(design).get(spot.at)
        shown = Mount(here.card, here.hardpoint) if here and here.card else None
        return ProtectionMarks(self.c, design, shown)

    def _draw_body(self, design: Design, marks: ProtectionMarks) -> None:
        c, frame, found = self.c, design.frame, sockets(design)
        c.picture(art.watermark(frame.art or frame.id, frame.size, c.px(_BODY.h)), _BODY.center)
        marks.draw_key(_PROTECTION)
        for id, square in squares(design, _BODY)[0].items():
            here = [at for at, each in found.items() if each.hardpoint.location == id]
            spots = [Spot("equipment", self._editing.unit, at) for at in here]
            self._highlight(square, *spots)
            plain = BoxStyle("#f1e6c8d8" if here else "#e9dbb960", RULE, 1.2, 5)
            if any(map(self._takes, spots)) and id not in marks.reached:
                c.box(square, BoxStyle(ALLOWED, GAIN, 2, 5))
            else:
                c.box(square, marks.style(id) or plain)
            c.tip(heading_of(square) if here else square, marks.tip(id))
            location, heading = frame.sheet.by_id[id], heading_of(square).trim(left=5, right=6)
            numbers = ",".join(map(str, location.numbers))
            used = c.text(numbers, heading.right_end(heading.w / 2), 15, INK, HEAVY, "right")
            used += 3 + marks.draw_marks(heading.trim(right=used + 3), id)
            mark, name = heading.trim(right=used + 3).columns(_MARK, REST, gap=5)
            if here:
                cards.type_mark(c, self._types, found[here[0]].hardpoint.type, mark.center, 20)
                c.text(c.say.word(location.name), name, 15)
                continue
            c.text(c.say.word(location.name), heading.trim(left=2, right=used + 3), 15, SOFT)
            if square.h > 44:
                below = square.trim(4, heading.h, 4, 4)
                c.text(c.say("hangar.no_hardpoint"), below, 13, "#a08c68", PLAIN, "centre")

    def _draw_socket(
        self, rect: Region, spot: Spot, socket: Socket, lit: bool, marks: ProtectionMarks
    ) -> None:
        c, (hardpoint, card), coming = self.c, socket, self._coming(spot)
        if spot.at[1:]:
            mark, rect = rect.columns(_MARK, REST, gap=2)
            cards.type_mark(c, self._types, hardpoint.type, mark.center, min(mark.size))
        if card := coming if isinstance(coming, Equipment) else card:
            fill = _CHOSEN if self._is_chosen(spot) or lit else CARD
            draw_slip(c, rect, card, fill, 15 if rect.h > 30 else 13)
            if lost := accuracy_lost(Mount(card, hardpoint)):
                words, style = c.say("hangar.lost", n=lost), BoxStyle(DAMAGE, None, radius=4)
                corner_tag(c, words, style, CARD, bottomright=rect.move(2, 5).bottomright)
            elif card.guard:
                words = c.say("protection.percent", n=marks.percent_near(hardpoint.location))
                style = BoxStyle(BLUE, None, radius=4)
                corner_tag(c, words, style, CARD, bottomright=rect.move(2, 5).bottomright)
            return
        takes, shown = self._takes(spot), self._shown and self._shown.card
        paper = CARD if lit else ALLOWED if takes else None
        c.box(rect, BoxStyle(paper, GAIN if takes else RULE, 1.3, 4, dashed=True))
        lines = [(c.say("hangar.tracks", n=hardpoint.tracking), SOFT)]
        if takes:
            lines.insert(0, (c.say("hangar.fits_here"), GAIN))
        elif isinstance(shown, Equipment) and not socket.takes(shown):
            lines = [(c.say("hangar.only", type=type_name(self._types, hardpoint.type)), SOFT)]
        lines = lines[: 2 if rect.h > 36 else 1]
        room = rect.inset(3, 0).centred(height=_LINE * len(lines))
        for place, (words, colour) in room.rows_for(lines):
            c.text(words, place, 15 if colour == GAIN else 13, colour, align="centre")
