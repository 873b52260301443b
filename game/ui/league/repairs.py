"""Repairing frames, replacing lost cards, and choosing which units are fielded."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.battle.cards import Equipment, Pilot
from game.battle.house_rules import HouseRules
from game.league.collection import CardRef, OwnedFrame, Profile
from game.league.lineup import design_of, unfit
from game.referee.sides import Side
from game.ui.kit import art, emblems, standees, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import PAGE, PAGER_WIDTH, Button, Pages
from game.ui.league.desert import LOCK
from game.ui.league.durability import draw_durability
from game.ui.league.points import draw_points
from game.ui.league.profile_store import ProfileStore

Change = Callable[[Profile], Profile]

_TITLE, _ROW, _FIGURE, _CARD_NAME = 200, 92, 116, 17


class RepairsTab:
    def __init__(self, store: ProfileStore, rules: Callable[[], HouseRules]) -> None:
        """`rules` gives those of the next battle."""
        self._store, self._rules, self.pages = store, rules, Pages(7)
        self._shop, self._repairs = store.shop, store.repairs

    def _action(self, change: Change) -> Action | None:
        return None if self._store.paused else partial(self._store.change_as_shown, change)

    def _field(self, index: int, on: bool) -> None:
        self._store.change_as_shown(
            lambda profile: profile.with_frame(index, replace(profile.frames[index], in_squad=on))
        )

    def buttons(self) -> list[Button]:
        repairs, profile, say = self._repairs, self._store.profile, self._store.app.say
        items = []
        changes = {"repair": repairs.repair_squad, "refit": repairs.refit_squad}
        for key, (name, change) in zip("rf", changes.items(), strict=True):
            after = change(profile)
            label = say(f"bay.{name}_all", n=profile.points - after.points)
            action = self._action(change) if after != profile else None
            items.append(Button(label, action, key, say(f"bay.{name}_all.tip"), main=True))
        return items

    def draw(self, c: Canvas) -> None:
        widgets.sheet(c, PAGE, c.say("bay.title"))
        _, note, pager = widgets.title_line(PAGE).columns(_TITLE, REST, PAGER_WIDTH, gap=26)
        if self._store.paused:
            c.text(c.say("league.note.paused"), note, 15, DAMAGE)
        elif fault := self._store.fault(self._rules()):
            c.text(c.say("league.note.limit", fault=fault), note, 15, DAMAGE)
        else:
            c.text(c.say("bay.note", n=self._repairs.rate), note, 15, SOFT)
        frames = list(enumerate(self._store.profile.frames))
        shown = self.pages.of(frames)
        self.pages.draw(c, pager)
        at_least = max(4, min(len(frames), self.pages.size))
        for row, (index, own) in widgets.list_rows(PAGE, shown, at_least):
            if index % self.pages.size:
                widgets.rule_above(c, row)
            self._draw_frame(c, row, index, own)

    def _draw_frame(self, c: Canvas, row: Region, index: int, own: OwnedFrame) -> None:
        library, side = self._store.library, Side.CHALLENGER
        figure, rest = row.centred(height=_ROW).columns(_FIGURE, REST, gap=8)
        about, state, repairs, cards = rest.columns(*shares((22, 19, 15, 82)), gap=16)
        if (design := design_of(own, library)) is None:
            standees.face_down(c, side, figure.center, 76)
            c.text(own.id, about, 19, SOFT)
            c.text(c.say("league.unfit.missing"), state.union(cards), 16, DAMAGE)
            return
        left, why = own.durability(library), unfit(own, library)
        opacity = 1 if own.in_squad and not why else 0.45
        standees.standee(c, design.frame, side, figure.center, min(row.h, 120), opacity)
        if not left:
            c.emblem(emblems.CROSS, figure.center, 44)
        name, fielded, warning = about.trim(top=4).rows(30, 28, 22, gap=2)
        standees.name(c, name, design, 20)
        widgets.option(c, fielded, "bay.fielded", own.in_squad, partial(self._field, index))
        if why:
            c.text(c.say(f"{why.key}.short"), warning, 14, DAMAGE)
        draw_durability(c, state.inset(0, 15), design.frame, left, side)
        if damage := self._shop.damage(own):
            self._draw_repairs(c, repairs.inset(0, 8), index, damage)
        self._draw_cards(c, cards.inset(0, 5), index, own, len(design.pilots) < design.frame.seats)

    def _draw_repairs(self, c: Canvas, rect: Region, index: int, damage: int) -> None:
        for place, key, n in zip(rect.equal_rows(2, 9), ("one", "whole"), (1, damage), strict=True):
            label = c.say(f"bay.repair_{key}", n=n * self._repairs.rate)
            repair = self._action(partial(self._repairs.repair, index=index, most=n))
            widgets.button(c, place, Button(label, repair), 14)

    def _draw_cards(self, c: Canvas, rect: Region, index: int, own: OwnedFrame, seat: bool) -> None:
        library, repairs = self._store.library, self._repairs
        slots = [it for it in enumerate(own.slots) if it[1].hardpoint or not it[1].lost]
        slots.sort(key=lambda each: each[1].card.kind != "pilot")
        recruit = repairs.recruit_for(self._store.profile, own) if seat else None
        places = iter(rect.equal_columns(max(len(slots) + bool(recruit), 7), 6))
        for at, slot in slots:
            card, place = slot.card.definition(library), next(places)
            if not isinstance(card, Pilot | Equipment):
                c.box(place, BoxStyle(FADED, DAMAGE, 1.4, 6, dashed=True))
                c.text("?", place, 26, DAMAGE, align="centre")
                c.tip(place, c.say("league.undefined", id=slot.card.id))
            elif slot.lost:
                buy = partial(repairs.replace_card, index=index, slot=at)
                self._draw_offer(c, place, slot.card, buy, "bay.replace")
            else:
                c.box(place, widgets.CHIT)
                _draw_card(c, place, card, 1)
                c.tip(place, c.say.word(card.name))
        if recruit:
            hire = partial(repairs.seat_recruit, index=index)
            self._draw_offer(c, next(places), recruit, hire, "bay.recruit")

    def _draw_offer(self, c: Canvas, rect: Region, ref: CardRef, take: Change, key: str) -> None:
        profile = self._store.profile
        is_spare = ref in profile.spares
        card = ref.definition(self._store.library if is_spare else self._store.printed)
        assert isinstance(card, Pilot | Equipment)
        if not is_spare and (why := self._shop.why_not_sold(profile, ref)):
            c.box(rect, BoxStyle(None, SOFT, 1.6, 6, dashed=True))
            _draw_card(c, rect, card, 0.3)
            c.emblem(LOCK, rect.head(24).right_end(24).center, 20)
            c.tip(rect, c.say.word(why))
            return
        price = 0 if is_spare else self._shop.price(ref)
        words = c.say(key if price else f"{key}.spare", name=card.name, n=price)
        style = BoxStyle(None, DAMAGE, 1.6, 6, dashed=True)
        lit = widgets.chit(c, rect, Button(words, self._action(take), tip=words), style, CARD)
        _draw_card(c, rect, card, 0.9 if lit else 0.45)
        tag = rect.head(22).right_end(min(rect.w, 58)).move(2, -3)
        c.box(tag, BoxStyle(GOLD if lit else CARD, INK, 1.2, 11, depth=1.5))
        draw_points(c, tag, price, 14)


def _draw_card(c: Canvas, rect: Region, card: Pilot | Equipment, opacity: float) -> None:
    name = c.say.word(card.name)
    named = rect.w >= c.width(name, 12) + 6
    window, label = rect.inset(0, 3).rows(REST, _CARD_NAME if named else 0)
    c.picture(art.of(card, c.px(min(window.size))), window.center, opacity)
    if named:
        c.text(name, label.inset(2, 0), 13, INK if opacity == 1 else SOFT, align="centre")
