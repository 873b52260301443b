"""A profile between battles: its journey, its repairs, the shop and its pilots."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.battle.squads import Squad
from game.files.campaigns.battlefields import map_named
from game.league.lineup import inventory, lineup, rearranged
from game.league.salvage import on_offer
from game.referee.problems import BadInput
from game.referee.words import Phrase, printable
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import REST
from game.ui.kit.widgets import BUTTON, GAP, Button
from game.ui.league.ending import show_ending
from game.ui.league.journey import JourneyTab
from game.ui.league.pilots import PilotsTab
from game.ui.league.points import draw_points
from game.ui.league.profile_store import ProfileStore
from game.ui.league.repairs import RepairsTab
from game.ui.league.rewards import PromotionDialog, SalvageDialog
from game.ui.league.shop import ShopTab
from game.ui.league.talk import talk
from game.ui.scene import Scene
from game.ui.scenes.dialogs import BACK_WIDTH, Dialog, TextDialog
from game.ui.scenes.map_gallery import GalleryScene

_TABS, _RECORD, _POINTS = widgets.HEADER.inset(12, 9).right_end(880).columns(580, REST, 140, gap=14)
_ACTIONS = {1: 300, 2: 600, 3: 720}
"""In the footer: the width of so many of a tab's own buttons."""


class LeagueHomeScene(Scene):
    def __init__(self, app: App, store: ProfileStore) -> None:
        super().__init__(app)
        self.store, self.tab = store, "journey"
        self._battles, self._journey = store.profile.battles, JourneyTab(store)
        self._tabs: dict[str, JourneyTab | RepairsTab | ShopTab | PilotsTab] = {
            "journey": self._journey,
            "bay": RepairsTab(store, lambda: self._journey.rules),
            "shop": ShopTab(store),
            "pilots": PilotsTab(store),
        }
        self._offered: set[object] = set()
        """What has been put to the player since the last battle. It may have been put off."""

    def resume(self) -> None:
        try:
            self.store.reload()
        except BadInput as bad:
            self.app.pop()
            self.app.go(routes.Problems(bad.problems))
            return
        if self._battles != self.store.profile.battles:
            self._battles, self._offered = self.store.profile.battles, set()
            self._journey.turn_to_next()
            self.tab = "bay" if self.store.repairs.is_worn(self.store.profile) else "journey"

    def update(self, seconds: float) -> None:
        if due := self._due:
            what, show = due
            self._offered.add(what)
            show()

    @property
    def _due(self) -> tuple[object, Action] | None:
        waiting = () if self.store.paused else self._waiting()
        return next((each for each in waiting if each[0] not in self._offered), None)

    def _waiting(self) -> Iterator[tuple[object, Action]]:
        store = self.store
        if not store.profile.opening_read:
            yield "opening", self._show_opening
        if on_offer(store.profile, store.library):
            yield "salvage", self._show_salvage
        for career in (
            each for each in store.journey.promotions if each.id in store.library.pilots
        ):
            rank = career.id, len(career.gains)
            yield rank, partial(self.app.push, PromotionDialog(store, career.id))

    def _show_opening(self) -> None:
        self.store.change(lambda profile: replace(profile, opening_read=True), "paper")
        talk(self.store, self.store.campaign.name, self.store.campaign.opening)

    def _show_salvage(self) -> None:
        self.app.push(SalvageDialog(self.store))

    def scroll(self, at: Point, by: int) -> None:
        self._tabs[self.tab].pages.turn(-by)

    def press(self, key: str) -> bool:
        """The arrows pick a mission or a card, until Tab has put the focus somewhere."""
        tab = self._tabs[self.tab]
        if key not in ARROWS or self.app.controls.focus or isinstance(tab, RepairsTab | PilotsTab):
            return False
        tab.step(*ARROWS[key])
        return True

    def _open_hangar(self) -> None:
        store, rules = self.store, self._journey.rules
        profile, cards = store.profile, store.printed

        def done(squad: Squad) -> None:
            store.change(lambda it: rearranged(it, squad, cards, rules.max_units))

        squad = lineup(profile, cards, unmanned=True).squad
        self.app.go(
            routes.Hangar(squad, inventory(profile, cards), rules, done, library=store.library)
        )

    def _choose_home(self) -> None:
        def move(path: Path) -> None:
            self.store.change(lambda profile: replace(profile, home=printable(path.stem)))

        self.app.push(HomeMapDialog(self.app, map_named(self.store.profile.home), move))

    def _list_missing(self) -> None:
        profile, say = self.store.profile, self.app.say
        lines = [say("league.missing.words")]
        for card in profile.missing(self.store.printed):
            kind, n = Phrase(f"league.kind.{card.kind}"), profile.collection[card]
            lines.append(say("league.missing.card", kind=kind, id=card.id, n=n))
        self.app.push(TextDialog(self.app, Phrase("league.missing.title"), lambda: lines))

    def draw(self, c: Canvas) -> None:
        profile = self.store.profile
        widgets.header(c, profile.name)
        record = c.say("league.record", wins=profile.wins, losses=profile.losses)
        c.text(record, _RECORD, 15, SOFT, align="right")
        c.box(_POINTS, widgets.CHIT)
        draw_points(c, _POINTS, profile.points, 22)
        c.tip(_POINTS, c.say("league.points.tip"))
        for key, place, name in zip("1234", _TABS.equal_columns(4, 8), self._tabs, strict=True):
            turn = partial(setattr, self, "tab", name)
            tab = Button(c.say(f"league.tab.{name}"), turn, key, main=name == self.tab)
            widgets.button(c, place, tab)
            if name == "pilots" and (waiting := len(self.store.journey.promotions)):
                widgets.tag(c, str(waiting), place.move(-4, 2).topright, DAMAGE)
        self._tabs[self.tab].draw(c)
        self._draw_footer(c)

    def _draw_footer(self, c: Canvas) -> None:
        store, profile = self.store, self.store.profile
        free = not store.paused
        items = [
            self.back_button(),
            Button(c.say("league.hangar"), self._open_hangar if free else None, "h"),
            Button(c.say("league.home"), self._choose_home if free else None, "m"),
        ]
        if profile.debrief:
            again = routes.Debrief([store.path])
            items.append(Button(c.say("league.debrief"), partial(self.app.go, again), "d"))
        if missing := profile.missing(self.store.printed):
            items.append(Button(c.say("league.missing", n=len(missing)), self._list_missing, "x"))
        if free and on_offer(profile, store.library):
            items.append(Button(c.say("league.salvage"), self._show_salvage, "g", main=True))
        if store.journey.finished:
            items.append(Button(c.say("ending.title"), partial(show_ending, store), "e"))
        actions = self._tabs[self.tab].buttons()
        if store.paused:
            go_on = partial(self.app.go, routes.File(store.paused))
            actions = [Button(c.say("league.resume"), go_on, "return", main=True)]
        elif self._due:  # Or a quick Enter would set out past it.
            actions = [each._replace(action=None) for each in actions]
        links, own = widgets.FOOTER.columns(REST, _ACTIONS.get(len(actions), 0), gap=GAP)
        widgets.button_row(c, links, items, 180)
        widgets.button_row(c, own, actions)


class HomeMapDialog(GalleryScene, Dialog):
    def __init__(self, app: App, chosen: Path | None, choose: Callable[[Path], object]) -> None:
        super().__init__(app, across=3)
        self._chosen, self._choose = chosen, choose

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("league.home"), 1100, 760)
        words, maps = room.trim(bottom=BUTTON + GAP).rows(26, REST, gap=12)
        c.text(c.say("league.home.words"), words, 16, SOFT)
        self.draw_gallery(c, maps, self._chosen, self._pick)
        self.draw_buttons(c, room, each=BACK_WIDTH)

    def _pick(self, path: Path) -> None:
        self.back()
        self._choose(path)
