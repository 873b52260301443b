"""The unit on the bench: its figure, its seats, and its hardpoints on the body sheet."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Spot, card_at
from game.battle.inspection import accuracy_lost, fresh_numbers
from game.battle.loadout import Address, Socket, sockets
from game.battle.squads import Design, Mount
from game.files.library import Library
from game.referee.sides import Side
from game.ui.battle.cards import draw_slip, type_name
from game.ui.hangar import cards
from game.ui.hangar.roster import ALLOWED, NAVY
from game.ui.hangar.work import Held, Trial, Work
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle, star_path
from game.ui.kit.typeset import HEAVY, PLAIN

AREA = Region(332, 82, 884, 512)
_LEFT, BODY = part(AREA, 14, 66, 366, -12), part(AREA, 392, 66, -14, -12)
_HEAD = 25
_AIMED = "#ffeeb0"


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
    lines = rows(rect, [(5, 7)[crowd] if crowd < 2 else 3 + 3.2 * crowd for crowd in crowds], 4)
    found: dict[str, Region] = {}
    slots: dict[Address, Region] = {}
    for each in locations:
        across = columns(lines[each.row - min(ys)], max(xs) - min(xs) + 1, 4)
        square = found[each.id] = across[each.column - min(xs)]
        if here[each.id]:
            room = part(square, 4, min(_HEAD, square.h * 0.4), -4, -5)
            slots |= dict(zip(here[each.id], rows(room, len(here[each.id]), 2), strict=True))
    return found, slots


def places(work: Work) -> dict[Spot, Region]:
    if (design := work.design) is None:
        return {Spot("frame", 0): AREA.inflate(-60, -60)}
    seats, unit = design.frame.seats, work.unit
    height = 88 if seats == 1 else 54 * seats
    found = {Spot("frame", unit): part(_LEFT, 0, 0, 0, -height - 10)}
    for seat, rect in enumerate(rows(part(_LEFT, 0, -height, 0, -2), seats, 6)):
        found[Spot("pilot", unit, (seat,))] = rect
    slots = squares(design, BODY)[1]
    return found | {Spot("equipment", unit, address): rect for address, rect in slots.items()}


class Blueprint:
    """One drawing of it. `shown` is the card in hand, or else the one being looked at."""

    def __init__(
        self, c: Canvas, work: Work, library: Library, shown: Held | None, trial: Trial | None
    ) -> None:
        self.c, self._work, self._library, self._shown = c, work, library, shown
        self._trial = trial if trial and trial.card else None

    def draw(self, touch: Callable[[Spot], None], rename: Action) -> None:
        c, design = self.c, self._work.design
        c.box(AREA.move(5, -5), widgets.SHEET._replace(fill="#e2d2ae"))
        widgets.sheet(c, AREA)
        if design:
            self._draw_title(design, rename)
            self._draw_body(design)
        for spot, rect in places(self._work).items():
            label = c.say.word(self._work.spot_name(spot))
            label = c.say("hangar.change_frame") if spot.kind == "frame" else label
            lit = c.hotspot(rect, partial(touch, spot), tip=self._tip(spot), label=label)
            if design is None:
                self._draw_empty(rect)
            elif spot.kind == "frame":
                self._draw_figure(rect, spot, design, lit)
            elif spot.kind == "pilot":
                self._draw_seat(rect, spot, design, lit)
            else:
                self._draw_socket(rect, spot, sockets(design)[spot.at], lit)

    def _tip(self, spot: Spot) -> str:
        say, work = self.c.say, self._work
        if work.held:
            return say.word(work.placing(work.held, spot).refusal or "")
        card = card_at(work.squad, spot)
        lines = cards.card_words(card, self._library, say) if card else []
        if work.design and spot.kind == "equipment":
            hardpoint = sockets(work.design)[spot.at].hardpoint
            kind = type_name(self._library.hardpoint_types, hardpoint.type)
            lines.append(say("hangar.hardpoint", type=kind, n=hardpoint.tracking))
        return "\n".join(lines)

    def _takes(self, spot: Spot) -> bool:
        trial = self._shown and self._work.placing(self._shown, spot)
        return bool(trial and trial.spot == spot and not trial.refusal)

    def _coming(self, spot: Spot) -> object:
        return self._trial.card if self._trial and self._trial.spot == spot else None

    def _picked(self, spot: Spot) -> bool:
        held = self._work.held
        return spot in (self._work.wanted, held and held.taken_from) or bool(self._coming(spot))

    def _draw_empty(self, rect: Region) -> None:
        c = self.c
        c.box(rect, BoxStyle(ALLOWED if self._trial else None, SOFT, 1.6, 10, dashed=True))
        centre = (rect.centerx, rect.centery - 40)
        if self._trial and self._trial.card:
            cards.draw_picture(c, self._trial.card, centre, 340)
        else:
            c.picture(art.watermark("caracal", 1, c.px(340)), centre)
        c.text(c.say("hangar.frame_first"), part(rect, 0, -84, 0, 50), 21, align="centre")

    def _draw_title(self, design: Design, rename: Action) -> None:
        c, title = self.c, part(AREA, 12, 12, 380, 40)
        if c.hotspot(title, rename, tip=c.say("hangar.rename_unit")):
            c.box(title, widgets.WELL)
        widgets.badge(c, Side.CHALLENGER, self._work.unit + 1, (title.x + 20, title.centery), 27)
        room = part(title, 42, 0, -100 if design.leader else -4, 0)
        x = room.x + c.text(c.say.word(design.name), room, 27, NAVY, HEAVY)
        if design.leader:
            c.emblem(emblems.STAR, (x + 18, title.centery), 25)
            c.text(c.say("sheet.leader"), Region(x + 34, title.y, 64, title.h), 15)
        kinds = dict.fromkeys(each.hardpoint.type for each in sockets(design).values())
        legend = columns(part(AREA, 400, 18, -14, 30), max(len(kinds), 4))
        for rect, id in zip(legend, kinds, strict=False):
            cards.type_mark(c, self._library.hardpoint_types, id, (rect.x + 11, rect.centery), 22)
            name = type_name(self._library.hardpoint_types, id)
            c.text(c.say.word(name), part(rect, 27, 0, 0, 0), 15)
        c.rule(AREA.x + 14, AREA.y + 56, AREA.w - 28, INK, 2)

    def _draw_figure(self, rect: Region, spot: Spot, design: Design, lit: bool) -> None:
        c, coming = self.c, self._coming(spot)
        frame = coming if isinstance(coming, Frame) else design.frame
        if self._picked(spot):
            c.box(rect.inflate(8, 8), BoxStyle(GOLD, INK, 1.4, 8))
        takes = self._takes(spot)
        c.box(rect, BoxStyle("#d5dccb", GAIN if takes else SOFT if lit else RULE, 1.4 + takes, 5))
        for x in range(22, int(rect.w) - 4, 22):
            c.fill(part(rect, x, 2, 1, -2), "#c3cdbb")
        for y in range(22, int(rect.h) - 4, 22):
            c.fill(part(rect, 2, y, -2, 1), "#c3cdbb")
        side = min(rect.size)
        c.emblem(emblems.shape(star_path(12, 47, 36), "#e6e8d6", None), rect.center, side)
        shadow = '<ellipse rx="46" ry="5" fill="#2b1f1c" fill-opacity="0.16"/>'
        c.emblem(shadow, (rect.centerx, rect.centery + side * 1.06 * (art.FEET - 0.5)), side * 0.8)
        cards.draw_picture(c, frame, rect.center, side * 1.06)
        kind = c.say.word(cards.frame_kind(frame, self._library))
        c.text(kind, part(rect, 10, 5, 100, 22), 15, NAVY)
        if design.nickname or coming:
            c.text(c.say.word(frame.name), part(rect, -170, 8, -12, 22), 15, NAVY, align="right")
        if takes or (lit and not self._shown):
            widgets.tag(c, c.say("hangar.change_frame"), (rect.centerx, rect.bottom - 18))

    def _draw_seat(self, rect: Region, spot: Spot, design: Design, lit: bool) -> None:
        c, seat = self.c, spot.at[0]
        if self._coming(spot) and self._trial:
            design = self._trial.after.designs[spot.unit]
            seat = min(seat, len(design.pilots) - 1)
        fill = _AIMED if self._picked(spot) else ALLOWED if self._takes(spot) else CARD
        if self._picked(spot):
            c.box(rect.inflate(7, 7), BoxStyle(GOLD, INK, 1.2, 8))
        if seat >= len(design.pilots):
            c.box(
                rect, BoxStyle(fill, SOFT if design.pilots else DAMAGE, 1.6 + lit, 6, dashed=True)
            )
            c.text(c.say("hangar.empty_seat"), rect, 16, SOFT, align="centre")
            return
        c.box(rect, widgets.CHIT._replace(fill=fill, line=1.5 + lit))
        self._draw_pilot(rect, design, design.pilots[seat], seat)

    def _draw_pilot(self, rect: Region, design: Design, pilot: Pilot, seat: int) -> None:
        c, tall = self.c, rect.h > 70
        photo = part(rect, 6, 5, rect.h - 10, -5)
        c.box(photo, BoxStyle(cards.PHOTO, INK, 1.2, 4))
        cards.draw_picture(c, pilot, photo.center, photo.w - 2)
        room = part(rect, rect.h + 6, 4, -8, -3)
        abilities = c.say.word(tuple(each.name for each in pilot.abilities))
        if tall:
            used = c.text(c.say.word(pilot.name), part(room, 0, 0, 130, 26), 18)
            c.text(abilities, part(room, used + 8, 0, 0, 26), 13, SOFT, align="right")
        else:
            c.text(c.say.word(pilot.name), part(room, 0, 0, 130, 22), 16)
            c.text(abilities, part(room, 0, 22, 130, 0), 12, SOFT)
        found = fresh_numbers(design, self._work.editor.rules)
        skill = pilot.skills.get(design.frame.type, 0)
        figures = {
            "judgement": (found.judgement[seat].total, pilot.judgement),
            "endurance": (found.endurance[seat].total, pilot.endurance),
            "skill": (skill, skill or max(pilot.skills.values(), default=0)),
        }
        row = part(room, 0, 28, 0, 0) if tall else part(room, 134, 0, 0, 0)
        for place, (name, (now, printed)) in zip(columns(row, 3), figures.items(), strict=True):
            head, figure = rows(place, (2, 3))
            label = c.say(f"number.{name}") if tall else c.say(f"short.{name}")
            c.text(label, head, 13 if tall else 12, SOFT, align="centre")
            tint = GAIN if now > printed else DAMAGE if now < printed else INK
            c.text(str(now), figure, 22 if tall else 18, tint, HEAVY, "centre")

    def _draw_body(self, design: Design) -> None:
        c, frame, found = self.c, design.frame, sockets(design)
        c.picture(art.watermark(frame.art or frame.id, frame.size, c.px(BODY.h)), BODY.center)
        for id, square in squares(design, BODY)[0].items():
            here = [at for at, each in found.items() if each.hardpoint.location == id]
            spots = [Spot("equipment", self._work.unit, at) for at in here]
            if any(map(self._picked, spots)):
                c.box(square.inflate(6, 6), BoxStyle(GOLD, INK, 1.4, 8))
            if any(map(self._takes, spots)):
                c.box(square, BoxStyle(ALLOWED, GAIN, 2, 5))
            else:
                c.box(square, BoxStyle("#f1e6c8d8" if here else "#e9dbb960", RULE, 1.2, 5))
            location, head = (
                frame.sheet.by_id[id],
                part(square, 5, 1, -6, min(_HEAD, square.h * 0.4)),
            )
            numbers = ",".join(map(str, location.numbers))
            used = c.text(numbers, part(head, head.w / 2, 0, 0, 0), 15, INK, HEAVY, "right")
            if here:
                kind, at = found[here[0]].hardpoint.type, (head.x + 9, head.centery)
                cards.type_mark(c, self._library.hardpoint_types, kind, at, 20)
            name = part(head, 23 if here else 2, 0, -used - 3, 0)
            c.text(c.say.word(location.name), name, 15, INK if here else SOFT)
            if not here and square.h > 44:
                words = c.say("hangar.no_hardpoint")
                c.text(words, part(square, 4, head.h, -4, -4), 13, "#a08c68", PLAIN, "centre")

    def _draw_socket(self, rect: Region, spot: Spot, socket: Socket, lit: bool) -> None:
        c, (hardpoint, card), coming = self.c, socket, self._coming(spot)
        types = self._library.hardpoint_types
        if spot.at[1:]:
            cards.type_mark(c, types, hardpoint.type, (rect.x + 9, rect.centery), min(18, rect.h))
            rect = part(rect, 20, 0, 0, 0)
        if card := coming if isinstance(coming, Equipment) else card:
            fill = _AIMED if self._picked(spot) or lit else CARD
            draw_slip(c, rect, card, fill, 15 if rect.h > 30 else 13)
            if lost := accuracy_lost(Mount(card, hardpoint)):
                words = c.say("hangar.lost", n=lost)
                chit = around((0, 0), c.width(words, 12) + 8, 16)
                chit.bottomright = (rect.right + 2, rect.bottom + 5)
                c.box(chit, BoxStyle(DAMAGE, None, radius=4))
                c.text(words, chit, 12, CARD, align="centre")
            return
        takes, shown = self._takes(spot), self._shown and self._shown.card
        c.box(rect, BoxStyle(CARD if lit else None, GAIN if takes else RULE, 1.3, 4, dashed=True))
        lines = [(c.say("hangar.tracks", n=hardpoint.tracking), SOFT)]
        if takes:
            lines.insert(0, (c.say("hangar.fits_here"), GAIN))
        elif isinstance(shown, Equipment) and not socket.takes(shown):
            lines = [(c.say("hangar.only", type=type_name(types, hardpoint.type)), SOFT)]
        lines = lines[: 2 if rect.h > 36 else 1]
        room = around(rect.center, rect.w - 6, 18 * len(lines))
        for place, (words, colour) in zip(rows(room, len(lines)), lines, strict=True):
            c.text(words, place, 15 if colour == GAIN else 13, colour, align="centre")
