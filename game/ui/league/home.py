"""A profile between battles: its ladder, its repairs and the shop."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.battle.squads import Squad
from game.files.ladder import map_named
from game.league.lineup import inventory, lineup, rearranged
from game.referee.problems import BadInput
from game.referee.words import Phrase, printable
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import SOFT
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import REST
from game.ui.kit.widgets import BUTTON, GAP, Button
from game.ui.league.ladder import LadderTab
from game.ui.league.points import draw_points
from game.ui.league.profile_store import ProfileStore
from game.ui.league.repairs import RepairsTab
from game.ui.league.shop import ShopTab
from game.ui.scene import Scene
from game.ui.scenes.dialogs import BACK_WIDTH, Dialog, TextDialog
from game.ui.scenes.map_gallery import GalleryScene

_TABS, _RECORD, _POINTS = widgets.HEADER.inset(12, 9).right_end(806).columns(460, REST, 160, gap=16)
_LINKS, _ACTION = 940, 300
"""In the footer: the width of the ways to other screens, and of each of a tab's own buttons."""


class LeagueHomeScene(Scene):
    def __init__(self, app: App, store: ProfileStore) -> None:
        super().__init__(app)
        self.store, self.tab = store, "ladder"
        self._battles = store.profile.battles
        self._ladder = LadderTab(store)
        self._tabs: dict[str, LadderTab | RepairsTab | ShopTab] = {
            "ladder": self._ladder,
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
            self._ladder.turn_to_next()
            self.tab = "bay" if self.store.shop.is_worn(self.store.profile) else "ladder"

    def scroll(self, at: Point, by: int) -> None:
        self._tabs[self.tab].pages.turn(-by)

    def press(self, key: str) -> bool:
        """The arrows pick a rung or a card, until Tab has put the focus somewhere."""
        tab = self._tabs[self.tab]
        if key not in ARROWS or self.app.controls.focus or isinstance(tab, RepairsTab):
            return False
        tab.step(*ARROWS[key])
        return True

    def _open_hangar(self) -> None:
        profile, library, rules = self.store.profile, self.app.library, self.store.ladder.rules

        def done(squad: Squad) -> None:
            self.store.change(lambda it: rearranged(it, squad, library, rules.max_units))

        squad = lineup(profile, library, unmanned=True).squad
        self.app.go(routes.Hangar(squad, inventory(profile, library), rules, done))

    def _choose_home(self) -> None:
        def move(path: Path) -> None:
            self.store.change(lambda profile: replace(profile, home=printable(path.stem)))

        self.app.push(HomeMapDialog(self.app, map_named(self.store.profile.home), move))

    def _list_missing(self) -> None:
        profile, say = self.store.profile, self.app.say
        lines = [say("league.missing.words")]
        for card in profile.missing(self.app.library):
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
        for key, place, name in zip("123", _TABS.equal_columns(3, 8), self._tabs, strict=True):
            turn = partial(setattr, self, "tab", name)
            tab = Button(c.say(f"league.tab.{name}"), turn, key, main=name == self.tab)
            widgets.button(c, place, tab)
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
        if missing := profile.missing(self.app.library):
            items.append(Button(c.say("league.missing", n=len(missing)), self._list_missing, "x"))
        widgets.button_row(c, widgets.FOOTER.left_end(_LINKS), items, 190)
        actions = self._tabs[self.tab].buttons()
        if store.paused:
            go_on = partial(self.app.go, routes.File(store.paused))
            actions = [Button(c.say("league.resume"), go_on, "return", main=True)]
        widgets.button_row(c, widgets.FOOTER.right_end(_ACTION * len(actions)), actions)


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
