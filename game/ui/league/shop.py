"""The shop: frames, pilots and equipment, for points."""

from functools import partial

from game.league.collection import KINDS, CardRef, Kind, of_kind
from game.referee.problems import NotAllowed
from game.ui.hangar import cards
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, RULE, TIMBER, mixed
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button, Pages
from game.ui.league import parts
from game.ui.league.profile_store import ProfileStore

_STALL, _COUNTER = Region(14, 80, 1130, 756), Region(1164, 86, 422, 746)
_ACROSS, _DOWN = 7, 3


class ShopTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._library = store, store.app.library
        self.pages = Pages(_ACROSS * _DOWN)
        self._show("equipment")

    def _show(self, kind: Kind) -> None:
        wares = of_kind(self._library, kind)
        self._kind, self.pages.page = kind, 0
        self._wares = sorted((CardRef(kind, id) for id in wares), key=self._store.shop.price)
        self._picked = self._wares[0]

    def _pick(self, card: CardRef) -> None:
        self._picked = card

    def step(self, across: int, down: int) -> None:
        at = self._wares.index(self._picked)
        if at // self.pages.size == self.pages.page:
            at = max(0, min(at + across + down * _ACROSS, len(self._wares) - 1))
        else:  # The page has been turned.
            at = self.pages.page * self.pages.size
        self._picked, self.pages.page = self._wares[at], at // self.pages.size

    def _why_not(self, c: Canvas, card: CardRef) -> str:
        try:
            self._store.shop.buy(self._store.profile, card)
        except NotAllowed as refused:
            return c.say.word(refused.why)
        return c.say("league.note.paused") if self._store.paused else ""

    def buttons(self) -> list[Button]:
        store, card = self._store, self._picked
        key = "shop.hire" if card.kind == "pilot" else "shop.buy"
        buy = partial(store.deal, partial(store.shop.buy, card=card))
        return [Button(store.app.say(key, n=store.shop.price(card)), buy, "b", main=True)]

    def draw(self, c: Canvas) -> None:
        c.box(_STALL, BoxStyle(mixed(TIMBER, INK, 0.35), INK, 1.8, 7, 4, 5, rough=True))
        c.box(strip := part(_STALL, 12, 10, -12, 48), widgets.BOARD._replace(shadow=0, depth=2))
        kinds = {kind: c.say(f"league.kind.{kind}") for kind in KINDS}
        widgets.chooser(c, part(strip, 10, 7, 440, 33), kinds, self._kind, self._show)
        c.text(c.say("shop.note"), part(strip, 470, 0, -200, 0), 15)
        shown, owned = self.pages.of(self._wares), self._store.profile.collection
        self.pages.draw(c, part(strip, -180, 8, -10, 32))
        shelves = rows(part(_STALL, 12, 72, -12, -8), _DOWN, 4)
        for shelf in shelves:
            c.box(part(shelf, 0, -36, 0, 16), BoxStyle(TIMBER, INK, 1.5, 3, depth=4, rough=True))
        places = [place for shelf in shelves for place in columns(shelf, _ACROSS)]
        for place, card in zip(places, shown, strict=False):
            self._draw_ware(c, place, card, owned[card])
        self._draw_counter(c, self._picked, owned[self._picked])

    def _draw_ware(self, c: Canvas, place: Region, card: CardRef, owned: int) -> None:
        found, price = of_kind(self._library, card.kind)[card.id], self._store.shop.price(card)
        rect = part(place, 7, 6, -7, cards.HEIGHT)
        lit = c.hotspot(rect, partial(self._pick, card), label=c.say.word(found.name))
        if card == self._picked or lit:
            halo = GOLD if card == self._picked else FADED
            c.box(rect.inflate(11, 11), BoxStyle(halo, INK, 1.6, 10, depth=2))
        cards.draw_card(c, rect, found, self._library)
        tag, dear = (
            around((rect.centerx, rect.bottom + 20), 84, 26),
            price > self._store.profile.points,
        )
        c.box(tag, BoxStyle(FADED if dear else CARD, INK, 1.3, 13, depth=2))
        parts.draw_points(c, tag, price, 16, DAMAGE if dear else INK)
        if owned:
            widgets.tag(c, f"×{owned}", (rect.right - 14, rect.y + 100), GAIN, size=14)

    def _draw_counter(self, c: Canvas, card: CardRef, owned: int) -> None:
        store, found = self._store, of_kind(self._library, card.kind)[card.id]
        widgets.sheet(c, _COUNTER, c.say.word(found.name))
        room = part(_COUNTER, 24, 72, -24, -22)
        c.box(window := part(room, 0, 0, 0, 230), BoxStyle("#dde4d6", RULE, 1.2, 6))
        c.emblem(emblems.burst(mixed("#dde4d6", CARD, 0.6)), window.center, 226)
        cards.draw_picture(c, found, window.center, 216 if card.kind == "frame" else 180)
        lines = cards.card_words(found, self._library, c.say)[1:]
        c.paragraph("\n".join(lines), part(room, 0, 242, 0, 250), 17)
        if why := self._why_not(c, card):
            c.paragraph(why, part(room, 0, -152, 0, 72), 16, DAMAGE, middle=True)
        figures = [
            (c.say("league.cost"), str(found.cost)),
            (c.say("shop.owned"), str(owned)),
            (c.say("shop.price"), str(store.shop.price(card))),
        ]
        parts.draw_figures(c, part(room, 0, -68, 0, 0), figures, gold=2)
