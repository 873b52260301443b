"""A profile between battles: its ladder, its repair bay and the shop."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.battle.squads import Squad
from game.files.ladder import map_named
from game.league.lineup import inventory, lineup, rearranged
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import SOFT
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import Region, part
from game.ui.kit.widgets import Button
from game.ui.league import parts
from game.ui.league.ladder import LadderTab
from game.ui.league.profile_store import ProfileStore
from game.ui.league.repairs import RepairsTab
from game.ui.league.shop import ShopTab
from game.ui.scene import Scene
from game.ui.scenes.dialogs import PagedDialog, TextDialog
from game.ui.scenes.map_gallery import MapGallery


class LeagueHomeScene(Scene):
    def __init__(self, app: App, store: ProfileStore) -> None:
        super().__init__(app)
        self.store, self.tab = store, "ladder"
        self._battles = store.profile.battles
        self._rungs = LadderTab(store)
        self._pages: dict[str, LadderTab | RepairsTab | ShopTab] = {
            "ladder": self._rungs,
            "bay": RepairsTab(store),
            "shop": ShopTab(store),
        }

    def resume(self) -> None:
        try:
            self.store.reload()
        except BadInput as bad:
            self.app.pop()
            self.app.go(routes.Problems(bad.problems))
            return
        if self._battles != self.store.profile.battles:
            self._battles = self.store.profile.battles
            self._rungs.turn_to_next()
            self.tab = "bay" if self.store.shop.is_worn(self.store.profile) else "ladder"

    def scroll(self, at: Point, by: int) -> None:
        self._pages[self.tab].pages.turn(-by)

    def press(self, key: str) -> bool:
        """The arrows pick a rung or a card, until Tab has put the focus somewhere."""
        page = self._pages[self.tab]
        if key not in ARROWS or self.app.controls.focus or isinstance(page, RepairsTab):
            return False
        page.step(*ARROWS[key])
        return True

    def _open_hangar(self) -> None:
        profile, library, rules = self.store.profile, self.app.library, self.store.ladder.rules

        def done(squad: Squad) -> None:
            self.store.deal(lambda it: rearranged(it, squad, library, rules.max_units))

        squad = lineup(profile, library, unmanned=True).squad
        self.app.go(
            routes.Hangar(
                squad=squad, inventory=inventory(profile, library), rules=rules, done=done
            )
        )

    def _choose_home(self) -> None:
        def move(path: Path) -> None:
            self.store.deal(lambda profile: replace(profile, home=path.stem))

        self.app.push(HomeMap(self.app, map_named(self.store.profile.home), move))

    def _list_missing(self) -> None:
        profile, say = self.store.profile, self.app.say
        lines = [say("league.missing.words")]
        for card in profile.missing(self.app.library):
            kind, n = Phrase(f"league.kind.{card.kind}"), profile.collection[card]
            lines.append(say("league.missing.card", kind=kind, id=card.id, n=n))
        self.app.push(TextDialog(self.app, Phrase("league.missing.title"), lambda: lines))

    def draw(self, c: Canvas) -> None:
        store, profile, page = self.store, self.store.profile, self._pages[self.tab]
        widgets.header(c, profile.name)
        record = c.say("league.record", wins=profile.wins, losses=profile.losses)
        c.text(record, Region(1240, 10, 160, 54), 15, SOFT, align="right")
        c.box(purse := Region(1416, 18, 160, 37), widgets.CHIT)
        parts.draw_points(c, purse, profile.points, 22)
        c.tip(purse, c.say("league.points.tip"))
        for index, name in enumerate(self._pages):
            turn = partial(setattr, self, "tab", name)
            tab = Button(c.say(f"league.tab.{name}"), turn, str(index + 1), main=name == self.tab)
            widgets.button(c, Region(770 + index * 156, 18, 148, 36), tab)
        page.draw(c)
        free = not store.paused
        items = [
            self.back_button(),
            Button(c.say("league.hangar"), self._open_hangar if free else None, "h"),
            Button(c.say("league.home"), self._choose_home if free else None, "m"),
        ]
        if profile.debrief:
            again = routes.Debrief([store.path])
            items.append(Button(c.say("league.debrief"), partial(self.app.go, again), "d"))
        if missing := profile.missing(self.app.library):
            items.append(Button(c.say("league.missing", n=len(missing)), self._list_missing, "x"))
        widgets.button_row(c, part(widgets.FOOTER, 0, 0, 940, 0), items, 190)
        actions = page.buttons()
        if store.paused:
            go_on = partial(self.app.go, routes.File(store.paused))
            actions = [Button(c.say("league.resume"), go_on, "return", main=True)]
        width = 300 * len(actions)
        widgets.button_row(c, part(widgets.FOOTER, -width, 0, 0, 0), actions)


class HomeMap(PagedDialog):
    def __init__(self, app: App, chosen: Path | None, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.gallery, self._chosen, self._choose = MapGallery(app, across=3, down=2), chosen, choose
        self.pages = self.gallery.pages

    @property
    def idle_seconds(self) -> float:
        return self.gallery.idle_seconds

    def update(self, seconds: float) -> None:
        self.gallery.update()

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("league.home"), 1100, 760)
        c.text(c.say("league.home.words"), part(room, 0, 0, 0, 26), 16, SOFT)
        self.gallery.draw(
            c,
            part(room, 0, 38, 0, -60),
            self._chosen,
            lambda path: self.then(partial(self._choose, path))(),
        )
        self.draw_buttons(c, room)
