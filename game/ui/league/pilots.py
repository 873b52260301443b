"""A profile's pilots with their records and ranks, and the memorial."""

from collections.abc import Sequence
from functools import partial

from game.battle.cards import Pilot
from game.files.profiles import LONGEST_NAME
from game.league.campaign import Rank
from game.league.careers import Career, Fallen
from game.league.collection import CardRef
from game.league.journey import renamed
from game.referee.words import Phrase
from game.text.cards import pilot_words
from game.ui.kit import emblems, pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import GAP, PAGE, PAGER_WIDTH, Button, Pages
from game.ui.league.profile_store import ProfileStore
from game.ui.league.rewards import PromotionDialog
from game.ui.scenes.dialogs import NameDialog

_LIVING, _MEMORIAL = PAGE.columns(REST, 400, gap=GAP)
_STONE = BoxStyle("#4a4550", INK, 1.8, 26, depth=5, shadow=5, rough=True)
_ROW, _NAMES = 76, 8


def _record(c: Canvas, career: Career) -> str:
    return c.say("pilots.record", battles=career.battles, wins=career.wins, kills=career.kills)


def _draw_fallen(c: Canvas, rect: Region, fallen: Fallen) -> None:
    """In pale ink, for a dark ground."""
    face, words = rect.centred(height=66).columns(66, REST, gap=12)
    pictures.photo(c, face, fallen.art, 0.7)
    name, where, record = words.rows(26, 20, 20)
    used = c.text(c.say.word(fallen.name), name.trim(right=80), 18, CARD)
    _draw_stars(c, name.trim(left=used + 6), len(fallen.career.gains))
    c.text(c.say("memorial.where", where=fallen.where, n=fallen.battle), where, 14, FADED)
    c.text(_record(c, fallen.career), record, 13, RULE)


def draw_experience(c: Canvas, bar: Region, career: Career, ranks: Sequence[Rank]) -> None:
    """Towards the next rank, and gold once that is reached."""
    coming = career.next_rank(ranks)
    c.box(bar, BoxStyle(FADED, SOFT, 1, 3))
    if share := min(1, career.experience / coming.experience) if coming else 1:
        c.fill(bar.inset(2).left_end((bar.w - 4) * share), GOLD if share == 1 else BLUE)


def _draw_stars(c: Canvas, rect: Region, count: int) -> None:
    for place in rect.columns(*[18] * count):
        c.emblem(emblems.STAR, place.center, 18)


class Memorial:
    def __init__(self) -> None:
        self._pages = Pages(_NAMES)

    def draw(self, c: Canvas, rect: Region, fallen: tuple[Fallen, ...]) -> None:
        """The latest first."""
        c.box(rect, _STONE)
        title, names, pager = rect.inset(26, 18).rows(44, REST, 34, gap=8)
        c.text(c.say("memorial.title"), title, 24, CARD, align="centre")
        c.fill(title.foot(1.5), RULE)
        if not fallen:
            c.paragraph(c.say("memorial.empty"), names, 17, RULE, align="centre", middle=True)
        for row, each in names.rows_for(self._pages.of(fallen[::-1]), _NAMES):
            _draw_fallen(c, row, each)
        if self._pages.count > 1:
            c.box(pager := pager.centred(PAGER_WIDTH), widgets.CHIT)
            label = f"{self._pages.page + 1} / {self._pages.count}"
            widgets.cycler(c, pager.inset(3), label, self._pages.turn)


class PilotsTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._memorial, self.pages = store, Memorial(), Pages(8)

    def buttons(self) -> list[Button]:
        return []

    def _ask_name(self, pilot: Pilot) -> None:
        def done(name: str) -> None:
            self._store.change(partial(renamed, id=pilot.id, name=name), "paper")

        app = self._store.app
        name = app.say.word(pilot.name)[:LONGEST_NAME]
        app.push(NameDialog(app, Phrase("pilots.name.title"), name, LONGEST_NAME, done))

    def draw(self, c: Canvas) -> None:
        store, rates = self._store, self._store.campaign.experience
        widgets.sheet(c, _LIVING, c.say("league.tab.pilots"))
        _, note, pager = widgets.title_line(_LIVING).columns(150, REST, PAGER_WIDTH, gap=20)
        words = c.say("pilots.note", battle=rates.battle, win=rates.win, kill=rates.kill)
        c.text(words, note, 15, SOFT)
        pilots = store.library.pilots
        careers = [each for each in store.profile.careers if each.id in pilots]
        shown = self.pages.of(sorted(careers, key=lambda each: -each.experience))
        self.pages.draw(c, pager)
        for row, career in widgets.list_rows(_LIVING, shown, self.pages.size):
            if career is not shown[0]:
                widgets.rule_above(c, row)
            self._draw_pilot(c, row.centred(height=_ROW), career, pilots[career.id])
        self._memorial.draw(c, _MEMORIAL, store.profile.memorial)

    def _draw_pilot(self, c: Canvas, row: Region, career: Career, pilot: Pilot) -> None:
        store = self._store
        face, rest = row.columns(_ROW, REST, gap=12)
        about, growth, abilities, actions = rest.columns(*shares((27, 24, 24, 25)), gap=16)
        pictures.portrait(c, face, pilot.art)
        c.tip(face.union(abilities), pilot_words(pilot, c.say))
        name, seat, record = about.rows(30, 22, 22)
        used = c.text(c.say.word(pilot.name), name.trim(right=74), 20)
        _draw_stars(c, name.trim(left=used + 6), len(career.gains))
        card = CardRef("pilot", career.id)
        frames = (
            store.library.frames.get(it.id) for it in store.profile.frames if card in it.cards
        )
        frame = next(frames, None)
        where = frame.name if frame else Phrase("pilots.reserve")
        c.text(c.say("pilots.seat", where=where, n=pilot.cost), seat, 14, SOFT)
        c.text(_record(c, career), record, 14, SOFT)
        self._draw_growth(c, growth.centred(height=46), career)
        names = tuple(each.name for each in pilot.abilities)
        c.paragraph(c.say.word(names), abilities, 15, middle=True)
        items = self._actions(c, career, pilot)
        for place, item in actions.centred(height=36).columns_for(items, 2, gap=8):
            widgets.button(c, place, item._replace(action=None) if store.paused else item, 15)

    def _draw_growth(self, c: Canvas, rect: Region, career: Career) -> None:
        ranks = self._store.campaign.ranks
        held, coming = career.rank(ranks), career.next_rank(ranks)
        line, bar = rect.rows(REST, 14, gap=4)
        amount = f"{career.experience} / {coming.experience}" if coming else str(career.experience)
        used = c.text(amount, line, 15, align="right")
        rank = held.name if held else Phrase("pilots.no_rank")
        c.text(c.say.word(rank), line.trim(right=used + 6), 16)
        draw_experience(c, bar, career, ranks)

    def _actions(self, c: Canvas, career: Career, pilot: Pilot) -> list[Button]:
        store, card, items = self._store, CardRef("pilot", career.id), []
        if career.choices(store.campaign.ranks):
            promote = partial(store.app.push, PromotionDialog(store, career.id))
            items.append(Button(c.say("pilots.promote"), promote, main=True))
        if career.card in store.campaign.recruits:
            items.append(Button(c.say("pilots.name"), partial(self._ask_name, pilot)))
        if card in store.profile.spares:
            let_go = partial(store.change, partial(store.shop.sell, card=card))
            items.append(Button(c.say("pilots.let_go"), let_go, tip=c.say("pilots.let_go.tip")))
        return items
