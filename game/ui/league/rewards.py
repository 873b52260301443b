"""The choices that a battle earns: a card from the salvage, and a gain at a new rank."""

from functools import partial

from game.league import salvage
from game.league.campaign import Gain
from game.league.collection import CardRef, of_kind
from game.league.journey import promoted
from game.referee.words import Phrase
from game.text.cards import ability_words
from game.ui.hangar import cards
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import BOLD
from game.ui.kit.widgets import BUTTON, GAP, Button
from game.ui.league.profile_store import ProfileStore
from game.ui.league.shop import draw_fits
from game.ui.scenes.dialogs import Dialog

_PLACE, _DETAILS, _PORTRAIT = 164, 150, 170


class _Choice(Dialog):
    """One that can be put off."""

    def back_button(self) -> Button:
        return super().back_button()._replace(label=self.app.say("league.later"))


class SalvageDialog(_Choice):
    """What is not taken waits, until the next win brings other salvage."""

    def __init__(self, store: ProfileStore) -> None:
        super().__init__(store.app)
        self._store = store
        self._at: int | None = None
        """None at first, so that an Enter meant for the debrief takes nothing."""

    @property
    def _offers(self) -> list[CardRef]:
        return salvage.on_offer(self._store.profile, self._store.library)

    def press(self, key: str) -> bool:
        if used := key in ("left", "right") and not self.app.controls.focus:
            by = 1 if key == "right" else -1
            self._at = 0 if self._at is None else (self._at + by) % len(self._offers)
        return used

    def _take(self, card: CardRef) -> None:
        self._store.change(partial(salvage.taken, card=card, cards=self._store.library))
        self._at = None
        if not self._offers:
            self.back()

    def draw(self, c: Canvas) -> None:
        store, offers, library = self._store, self._offers, self._store.library
        assert store.profile.salvage is not None
        width = max(900, len(offers) * _PLACE + 56)
        room = self.draw_sheet(c, Phrase("salvage.title"), width, 620)
        words, row, details = room.trim(bottom=BUTTON).rows(28, cards.HEIGHT + 66, _DETAILS, gap=16)
        c.text(c.say("salvage.words", n=store.profile.salvage.picks), words, 17)
        places = row.centred(len(offers) * _PLACE).equal_columns(len(offers), 8)
        for at, (place, card) in enumerate(zip(places, offers, strict=True)):
            found = of_kind(library, card.kind)[card.id]
            pick = Button(c.say.word(found.name), partial(setattr, self, "_at", at), str(at + 1))
            widgets.choice(c, place, pick, at == self._at)
            face, label = place.inset(12, 10).rows(cards.HEIGHT, REST, gap=4)
            cards.draw_card(c, face, found, library)
            self._draw_label(c, label, card)
        if self._at is None:
            c.text(c.say("salvage.pick"), details, 17, SOFT, align="centre")
            self.draw_buttons(c, room)
            return
        picked = offers[self._at]
        found, (facts, fits) = (
            of_kind(library, picked.kind)[picked.id],
            details.equal_columns(2, GAP),
        )
        c.paragraph("\n".join(cards.card_words(found, library, c.say)), facts, 16)
        draw_fits(c, fits, found, store)
        take = c.say("salvage.take", name=found.name)
        self.draw_buttons(c, room, Button(take, partial(self._take, picked), "return", main=True))

    def _draw_label(self, c: Canvas, rect: Region, card: CardRef) -> None:
        store = self._store
        worth, wreck = rect.equal_rows(2)
        if store.shop.why_not_sold(store.profile, card):
            c.text(c.say("salvage.rare"), worth, 14, GAIN, align="centre")
        else:
            price = store.shop.bare_price(card)
            c.text(c.say("salvage.worth", n=price), worth, 14, SOFT, align="centre")
        if card.kind == "frame":
            bill = store.library.frames[card.id].durability * store.repairs.rate
            c.text(c.say("salvage.wreck", n=bill), wreck, 14, DAMAGE, align="centre")


class PromotionDialog(_Choice):
    def __init__(self, store: ProfileStore, id: str) -> None:
        super().__init__(store.app)
        self._store, self._id = store, id

    def _choose(self, gain: Gain) -> None:
        store = self._store
        store.change(partial(promoted, campaign=store.campaign, id=self._id, gain=gain))

    def draw(self, c: Canvas) -> None:
        store, ranks = self._store, self._store.campaign.ranks
        career, pilot = store.profile.career(self._id), store.library.pilots[self._id]
        rank = career and career.next_rank(ranks)
        assert career and rank
        title = Phrase("promotion.title", name=pilot.name, rank=rank.name)
        room = self.draw_sheet(c, title, 860, 520)
        above, below = room.trim(bottom=BUTTON + GAP).rows(_PORTRAIT, REST, gap=GAP)
        portrait, about = above.columns(_PORTRAIT, REST, gap=24)
        pictures.portrait(c, portrait, pilot.art)
        record = c.say(
            "pilots.record", battles=career.battles, wins=career.wins, kills=career.kills
        )
        facts = cards.card_words(pilot, store.library, c.say)[1:]
        c.paragraph("\n".join([record, *facts]), about, 17)
        gains = career.choices(ranks)
        for key, place, gain in zip("12", below.equal_columns(2, GAP), gains, strict=True):
            self._draw_gain(c, place, gain, key, pilot.cost)
        self.draw_buttons(c, room, each=200)

    def _draw_gain(self, c: Canvas, rect: Region, gain: Gain, key: str, cost: int) -> None:
        name = c.say.word(gain.ability.name)
        choose = Button(name, self.then(partial(self._choose, gain)), key)
        widgets.chit(c, rect, choose, widgets.PANEL)
        title, words, price = rect.inset(18, 12).rows(36, REST, 24)
        used = widgets.keycap(c, key, title.x, title.centery)
        c.text(name, title.trim(left=used + 10), 23)
        effects = ability_words(gain.ability, c.say).removeprefix(name).lstrip(":： ")
        c.paragraph(effects, words, 19, GAIN, BOLD, middle=True)
        store, limit = self._store, self._store.campaign.rules.cost_limit
        total = store.lineup.squad.cost + gain.cost
        terms = c.say("promotion.cost", was=cost, now=cost + gain.cost, total=total, limit=limit)
        c.text(terms, price, 15, DAMAGE if total > limit else SOFT)
