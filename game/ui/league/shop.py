"""The shop: frames, pilots and equipment, for points."""

from collections import Counter
from functools import partial

from game.battle.hangar import kind_of
from game.league.collection import KINDS, CardRef, Definition, Kind, Receipt, of_kind
from game.league.fitting import fits
from game.league.shop import printed
from game.referee.problems import NotAllowed
from game.ui.hangar import cards
from game.ui.kit import emblems, pictures, stats, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, TIMBER, clear, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD
from game.ui.kit.widgets import GAP, PAGE, Button, Pages
from game.ui.league.desert import LOCK
from game.ui.league.points import draw_points
from game.ui.league.profile_store import ProfileStore

_DISPLAY, _DETAILS = PAGE.columns(REST, 422, gap=GAP)
_STRIP, _KINDS, _PAGER = 48, 440, 170
_PICTURE, _WORDS, _FITS, _NUMBERS = 180, 200, 104, 68
_ACROSS, _DOWN = 7, 3


def draw_fits(c: Canvas, rect: Region, card: Definition, store: ProfileStore) -> None:
    """What it would go with, among the profile's own."""
    found = fits(card, store.profile, store.printed)
    words = "\n".join(map(c.say.word, found)) or c.say(f"shop.fits.no_{kind_of(card)}")
    c.box(rect, widgets.WELL)
    c.paragraph(words, rect.inset(10, 4), 16, GAIN if found else DAMAGE, BOLD, middle=True)


class ShopTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._library = store, store.printed
        self.pages = Pages(_ACROSS * _DOWN)
        self._show("equipment")

    def _show(self, kind: Kind) -> None:
        self._kind, self.pages.page = kind, 0
        self._picked = self._for_sale[0]

    @property
    def _for_sale(self) -> list[CardRef]:
        """And after them those that are still to come."""
        store = self._store
        withheld = {*store.journey.withheld, *store.campaign.never_sold}
        every = (CardRef(self._kind, id) for id in of_kind(self._library, self._kind))
        return sorted(every, key=lambda card: (card.id in withheld, store.shop.price(card)))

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
        store, card, say = self._store, self._picked, self._store.app.say
        key = "shop.hire" if card.kind == "pilot" else "shop.buy"
        is_sold = not store.shop.why_not_sold(store.profile, card)
        buy = partial(store.change, partial(store.shop.buy, card=card)) if is_sold else None
        last = store.profile.receipts[-1] if store.profile.receipts else None
        undo = Button(say("shop.undo"), None, "u", say("shop.undo.tip"))
        if last and (found := printed(last.card).definition(self._library)):
            label = say("shop.undo.sale" if last.sold else "shop.undo.purchase", name=found.name)
            undo = undo._replace(label=label, action=self._undoing(last))
        return [
            undo,
            self._sell(card),
            Button(say(key, n=store.shop.price(card)), buy, "b", main=True),
        ]

    def _undoing(self, receipt: Receipt) -> Action:
        return partial(self._store.change, partial(self._store.shop.undo, receipt=receipt))

    def _sell(self, card: CardRef) -> Button:
        """One that was bought since the last battle goes back for all that it cost."""
        store, say = self._store, self._store.app.say
        for receipt in reversed(store.profile.receipts):
            if printed(receipt.card) == card and not receipt.sold:
                return Button(say("shop.return", n=receipt.points), self._undoing(receipt), "s")
        spares = (each for each in store.profile.spares if printed(each) == card)
        sell = partial(store.shop.sell, card=next(spares, card))
        try:
            label = say("shop.sell", n=sell(store.profile).receipts[-1].points)
        except NotAllowed:
            return Button(say("shop.sell.none"), None, "s", say("shop.sell.tip"))
        return Button(label, partial(store.change, sell), "s")

    def draw(self, c: Canvas) -> None:
        board = _DISPLAY.trim(top=-6, bottom=-4)
        c.box(board, BoxStyle(mixed(TIMBER, INK, 0.35), INK, 1.8, 7, 4, 5, rough=True))
        strip, shelves = board.trim(12, 10, 12, 8).rows(_STRIP, REST, gap=14)
        c.box(strip, widgets.BOARD._replace(shadow=0, depth=2))
        kinds, note, pager = strip.inset(10, 8).columns(_KINDS, REST, _PAGER, gap=GAP)
        widgets.keyed_chooser(c, kinds, "league.kind", KINDS, self._kind, self._show)
        c.text(c.say("shop.note"), note, 15)
        shown = self.pages.of(self._for_sale)
        owned = Counter(map(printed, self._store.profile.collection.elements()))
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
        if owned:
            widgets.tag(c, f"×{owned}", rect.move(-14, 100).topright, GAIN, size=14)
        if self._store.shop.why_not_sold(self._store.profile, card):
            c.box(rect, BoxStyle(clear(INK, 0.5), None, radius=7))
            c.box(below.centred(44), BoxStyle(FADED, INK, 1.3, 13, depth=2))
            c.emblem(emblems.TICK if owned and card.kind == "pilot" else LOCK, below.center, 19)
            return
        if card.id in self._store.journey.newly_sold:
            widgets.tag(c, c.say("shop.new"), rect.move(0, -2).midtop, GOLD, INK, 12)
        tag, dear = below.centred(84), price > self._store.profile.points
        c.box(tag, BoxStyle(FADED if dear else CARD, INK, 1.3, 13, depth=2))
        draw_points(c, tag, price, 16, DAMAGE if dear else INK)

    def _draw_details(self, c: Canvas, card: CardRef, owned: int) -> None:
        found, price = of_kind(self._library, card.kind)[card.id], self._store.shop.price(card)
        room = widgets.sheet(c, _DETAILS, c.say.word(found.name))
        picture, words, fitting, refusal, numbers = room.rows(
            _PICTURE, _WORDS, _FITS, REST, _NUMBERS, gap=10
        )
        draw_fits(c, fitting, found, self._store)
        pictures.backdrop(c, picture, 176)
        cards.draw_picture(c, found, picture.center, 170 if card.kind == "frame" else 150)
        c.paragraph("\n".join(cards.card_words(found, self._library, c.say)[1:]), words, 17)
        c.paragraph(self._why_not(c, card), refusal, 16, DAMAGE, middle=True)
        values = {"league.cost": found.cost, "shop.owned": owned, "shop.price": price}
        stats.row(c, numbers, values, main="shop.price")
