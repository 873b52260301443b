"""The shop: frames, pilots and equipment, for points."""

from functools import partial

from game.league.collection import KINDS, CardRef, Kind, of_kind
from game.referee.problems import NotAllowed
from game.ui.hangar import cards
from game.ui.kit import pictures, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, TIMBER, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import GAP, PAGE, Button, Pages
from game.ui.league.points import draw_points
from game.ui.league.profile_store import ProfileStore

_DISPLAY, _DETAILS = PAGE.columns(REST, 422, gap=GAP)
_STRIP, _KINDS, _PAGER = 48, 440, 170
_PICTURE, _WORDS, _NUMBERS = 230, 250, 68
_ACROSS, _DOWN = 7, 3


class ShopTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._library = store, store.app.library
        self.pages = Pages(_ACROSS * _DOWN)
        self._show("equipment")

    def _show(self, kind: Kind) -> None:
        ids = of_kind(self._library, kind)
        self._kind, self.pages.page = kind, 0
        self._for_sale = sorted((CardRef(kind, id) for id in ids), key=self._store.shop.price)
        self._picked = self._for_sale[0]

    def _pick(self, card: CardRef) -> None:
        self._picked = card

    def step(self, across: int, down: int) -> None:
        at = self._for_sale.index(self._picked)
        if at // self.pages.size == self.pages.page:
            at = max(0, min(at + across + down * _ACROSS, len(self._for_sale) - 1))
        else:  # The page has been turned.
            at = self.pages.page * self.pages.size
        self._picked, self.pages.page = self._for_sale[at], at // self.pages.size

    def _why_not(self, c: Canvas, card: CardRef) -> str:
        try:
            self._store.shop.buy(self._store.profile, card)
        except NotAllowed as refused:
            return c.say.word(refused.why)
        return c.say("league.note.paused") if self._store.paused else ""

    def buttons(self) -> list[Button]:
        store, card = self._store, self._picked
        key = "shop.hire" if card.kind == "pilot" else "shop.buy"
        buy = partial(store.change, partial(store.shop.buy, card=card))
        return [Button(store.app.say(key, n=store.shop.price(card)), buy, "b", main=True)]

    def draw(self, c: Canvas) -> None:
        board = _DISPLAY.trim(top=-6, bottom=-4)
        c.box(board, BoxStyle(mixed(TIMBER, INK, 0.35), INK, 1.8, 7, 4, 5, rough=True))
        strip, shelves = board.trim(12, 10, 12, 8).rows(_STRIP, REST, gap=14)
        c.box(strip, widgets.BOARD._replace(shadow=0, depth=2))
        kinds, note, pager = strip.inset(10, 8).columns(_KINDS, REST, _PAGER, gap=GAP)
        widgets.keyed_chooser(c, kinds, "league.kind", KINDS, self._kind, self._show)
        c.text(c.say("shop.note"), note, 15)
        shown, owned = self.pages.of(self._for_sale), self._store.profile.collection
        self.pages.draw(c, pager)
        rows = shelves.equal_rows(_DOWN, 4)
        for row in rows:
            c.box(row.foot(36).head(16), BoxStyle(TIMBER, INK, 1.5, 3, depth=4, rough=True))
        places = [place for row in rows for place in row.equal_columns(_ACROSS)]
        for place, card in zip(places, shown, strict=False):
            self._draw_card(c, place, card, owned[card])
        self._draw_details(c, self._picked, owned[self._picked])

    def _draw_card(self, c: Canvas, place: Region, card: CardRef, owned: int) -> None:
        found, price = of_kind(self._library, card.kind)[card.id], self._store.shop.price(card)
        rect, below = place.inset(7, 6).rows(cards.HEIGHT, 26, gap=7)
        lit = c.hotspot(rect, partial(self._pick, card), label=c.say.word(found.name))
        if card == self._picked or lit:
            halo = GOLD if card == self._picked else FADED
            c.box(rect.inset(-5.5), BoxStyle(halo, INK, 1.6, 10, depth=2))
        cards.draw_card(c, rect, found, self._library)
        tag, dear = below.centred(84), price > self._store.profile.points
        c.box(tag, BoxStyle(FADED if dear else CARD, INK, 1.3, 13, depth=2))
        draw_points(c, tag, price, 16, DAMAGE if dear else INK)
        if owned:
            widgets.tag(c, f"×{owned}", rect.move(-14, 100).topright, GAIN, size=14)

    def _draw_details(self, c: Canvas, card: CardRef, owned: int) -> None:
        found, price = of_kind(self._library, card.kind)[card.id], self._store.shop.price(card)
        room = widgets.sheet(c, _DETAILS, c.say.word(found.name))
        picture, words, refusal, numbers = room.rows(_PICTURE, _WORDS, REST, _NUMBERS, gap=10)
        pictures.backdrop(c, picture, 226)
        cards.draw_picture(c, found, picture.center, 216 if card.kind == "frame" else 180)
        c.paragraph("\n".join(cards.card_words(found, self._library, c.say)[1:]), words, 17)
        c.paragraph(self._why_not(c, card), refusal, 16, DAMAGE, middle=True)
        values = {"league.cost": found.cost, "shop.owned": owned, "shop.price": price}
        stats.row(c, numbers, values, main="shop.price")
