"""The repair bay: mending frames, replacing lost cards, and choosing who goes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.battle.cards import Equipment, Pilot
from game.league.collection import OwnedFrame, Profile
from game.league.lineup import design_of, unfit
from game.referee.sides import Side
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button, Pages
from game.ui.league import parts
from game.ui.league.profile_store import ProfileStore

_PAGE = Region(14, 86, 1572, 746)


def _fielded(profile: Profile, index: int, on: bool) -> Profile:
    return profile.with_frame(index, replace(profile.frames[index], in_squad=on))


class RepairsTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._shop, self.pages = store, store.shop, Pages(7)

    def _deal(self, deal: Callable[[Profile], Profile]) -> Action | None:
        return None if self._store.paused else partial(self._store.deal_as_shown, deal)

    def buttons(self) -> list[Button]:
        shop, profile, say = self._shop, self._store.profile, self._store.app.say
        items = []
        for key, name, deal in (
            ("r", "repair", shop.repair_squad),
            ("f", "refit", shop.refit_squad),
        ):
            after = deal(profile)
            label = say(f"bay.{name}_all", n=profile.points - after.points)
            action = self._deal(deal) if after != profile else None
            items.append(Button(label, action, key, say(f"bay.{name}_all.tip"), main=True))
        return items

    def draw(self, c: Canvas) -> None:
        widgets.sheet(c, _PAGE, c.say("bay.title"))
        note = c.say(
            "league.note.paused" if self._store.paused else "bay.note", n=self._shop.prices.repair
        )
        c.text(note, part(_PAGE, 250, 18, -230, 34), 15, DAMAGE if self._store.paused else SOFT)
        frames = list(enumerate(self._store.profile.frames))
        shown = self.pages.of(frames)
        self.pages.draw(c, part(_PAGE, -204, 16, -24, 32))
        places = rows(part(_PAGE, 22, 60, -22, -10), max(4, min(len(frames), self.pages.size)))
        for row, (index, own) in zip(places, shown, strict=False):
            if row is not places[0]:
                c.rule(row.x, row.y, row.w, RULE)
            self._draw_frame(c, around(row.center, row.w, 92), index, own, row.h)

    def _draw_frame(self, c: Canvas, row: Region, index: int, own: OwnedFrame, tall: float) -> None:
        library, shop = self._store.app.library, self._shop
        name, state, mend, cards = columns(part(row, 124, 0, 0, 0), (22, 19, 15, 82), 16)
        if (design := design_of(own, library)) is None:
            parts.draw_face_down(c, Side.CHALLENGER, (row.x + 58, row.centery), 76)
            c.text(own.id, name, 19, SOFT)
            c.text(c.say("league.unfit.missing"), state.union(cards), 16, DAMAGE)
            return
        left, why = own.durability(library), unfit(own, library)
        opacity, centre = 1 if own.in_squad and not why else 0.45, (row.x + 58, row.centery)
        parts.draw_standee(c, design.frame, Side.CHALLENGER, centre, min(tall, 120), opacity)
        if not left:
            c.emblem(emblems.CROSS, centre, 44)
        parts.draw_name(c, part(name, 0, 4, 0, 30), c.say.word(design.name), own.leader, 20)

        def field(on: bool) -> None:
            self._store.deal_as_shown(partial(_fielded, index=index, on=on))

        label, tip = c.say("bay.fielded"), c.say("bay.fielded.tip")
        widgets.tick_box(c, part(name, 0, 36, 0, 28), label, own.in_squad, field, tip)
        if why:
            c.text(c.say(f"{why.key}.short"), part(name, 0, 66, 0, 22), 14, DAMAGE)
        parts.draw_durability(c, state.inflate(0, -30), design.frame, left, Side.CHALLENGER)
        if damage := shop.damage(own):
            for place, (key, n) in zip(
                rows(mend.inflate(0, -16), 2, 9), (("one", 1), ("whole", damage)), strict=True
            ):
                label = c.say(f"bay.repair_{key}", n=n * shop.prices.repair)
                repair = self._deal(partial(shop.repair, index=index, most=n))
                widgets.button(c, place, Button(label, repair), 14)
        self._draw_cards(
            c, cards.inflate(0, -10), index, own, len(design.pilots) < design.frame.seats
        )

    def _draw_cards(self, c: Canvas, rect: Region, index: int, own: OwnedFrame, seat: bool) -> None:
        library, shop = self._store.app.library, self._shop
        slots = sorted(enumerate(own.slots), key=lambda each: each[1].card.kind != "pilot")
        recruit = shop.recruit_for(own) if seat else None
        places = iter(columns(rect, max(len(slots) + bool(recruit), 7), 6))
        for at, slot in slots:
            card, place = slot.card.definition(library), next(places)
            if not isinstance(card, Pilot | Equipment):
                c.box(place, BoxStyle(FADED, DAMAGE, 1.4, 6, dashed=True))
                c.text("?", place, 26, DAMAGE, align="centre")
                c.tip(place, c.say("league.undefined", id=slot.card.id))
            elif slot.lost:
                price = 0 if slot.card in self._store.profile.spares else shop.price(slot.card)
                deal = partial(shop.replace_card, index=index, slot=at)
                self._draw_offer(c, place, card, price, deal, "bay.replace")
            else:
                c.box(place, widgets.CHIT)
                _draw_card(c, place, card, 1)
                c.tip(place, c.say.word(card.name))
        if recruit:
            price = 0 if recruit in self._store.profile.spares else shop.price(recruit)
            hire = partial(shop.seat_recruit, index=index)
            self._draw_offer(
                c, next(places), library.pilots[recruit.id], price, hire, "bay.recruit"
            )

    def _draw_offer(
        self,
        c: Canvas,
        rect: Region,
        card: Pilot | Equipment,
        price: int,
        deal: Callable[[Profile], Profile],
        key: str,
    ) -> None:
        words = c.say(key if price else f"{key}.spare", name=card.name, n=price)
        lit = c.hotspot(rect, self._deal(deal), tip=words, label=words)
        c.box(rect, BoxStyle(CARD if lit else None, DAMAGE, 1.6, 6, dashed=True))
        _draw_card(c, rect, card, 0.9 if lit else 0.45)
        width = min(rect.w, 58)
        tag = Region(rect.right - width + 2, rect.y - 3, width, 22)
        c.box(tag, BoxStyle(GOLD if lit else CARD, INK, 1.2, 11, depth=1.5))
        parts.draw_points(c, tag, price, 14)


def _draw_card(c: Canvas, rect: Region, card: Pilot | Equipment, opacity: float) -> None:
    named = rect.w >= c.width(c.say.word(card.name), 12) + 6
    window = part(rect, 0, 3, 0, -20 if named else -3)
    c.picture(parts.card_picture(c, card, min(window.size)), window.center, opacity)
    if named:
        ink = INK if opacity == 1 else SOFT
        c.text(c.say.word(card.name), part(rect, 2, -21, -2, 19), 13, ink, align="centre")
