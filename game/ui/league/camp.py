"""A profile between battles: its ladder, its repair bay and the shop."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.battle.squads import Squad
from game.files.ladder import map_named
from game.league.lineup import lineup, rearranged, stock
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.hangar.scene import Hangar
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import SOFT
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import part
from game.ui.kit.widgets import Button
from game.ui.league import battle, parts
from game.ui.league.bay import Bay
from game.ui.league.books import Books
from game.ui.league.debriefing import Debriefing
from game.ui.league.market import Market
from game.ui.league.rungs import Rungs
from game.ui.scene import Scene
from game.ui.scenes.dialogs import Dialog, Reading, show_problems
from game.ui.scenes.map_shelf import MapShelf, ShelfScene


class Camp(Scene):
    def __init__(self, app: App, books: Books) -> None:
        super().__init__(app)
        self.books, self.tab = books, "ladder"
        self._battles = books.profile.battles
        self._rungs = Rungs(books)
        self._pages: dict[str, Rungs | Bay | Market] = {
            "ladder": self._rungs,
            "bay": Bay(books),
            "shop": Market(books),
        }

    def resume(self) -> None:
        try:
            self.books.reload()
        except BadInput as bad:
            self.app.pop()
            show_problems(self.app, bad.problems)
            return
        if self._battles != self.books.profile.battles:
            self._battles = self.books.profile.battles
            self._rungs.turn_to_next()
            self.tab = "bay" if self.books.shop.is_worn(self.books.profile) else "ladder"

    def scroll(self, at: Point, by: int) -> None:
        self._pages[self.tab].pages.turn(-by)

    def press(self, key: str) -> bool:
        """The arrows pick a rung or a card, until Tab has put the focus somewhere."""
        page = self._pages[self.tab]
        if key not in ARROWS or self.app.controls.focus or isinstance(page, Bay):
            return False
        page.step(*ARROWS[key])
        return True

    def _open_hangar(self) -> None:
        profile, library, rules = self.books.profile, self.app.library, self.books.ladder.rules

        def done(squad: Squad) -> None:
            self.books.deal(lambda it: rearranged(it, squad, library, rules.max_units))

        squad = lineup(profile, library, unmanned=True).squad
        self.app.push(
            Hangar(self.app, squad=squad, stock=stock(profile, library), rules=rules, done=done)
        )

    def _choose_home(self) -> None:
        def move(path: Path) -> None:
            self.books.deal(lambda profile: replace(profile, home=path.stem))

        self.app.push(HomeMap(self.app, map_named(self.books.profile.home), move))

    def _list_missing(self) -> None:
        profile, say = self.books.profile, self.app.say
        lines = [say("league.missing.words")]
        for card in profile.missing(self.app.library):
            kind, n = Phrase(f"league.kind.{card.kind}"), profile.collection[card]
            lines.append(say("league.missing.card", kind=kind, id=card.id, n=n))
        self.app.push(Reading(self.app, Phrase("league.missing.title"), lambda: lines))

    def draw(self, c: Canvas) -> None:
        books, profile, page = self.books, self.books.profile, self._pages[self.tab]
        widgets.header(c, profile.name)
        record = c.say("league.record", wins=profile.wins, losses=profile.losses)
        c.text(record, FRect(1240, 10, 160, 54), 15, SOFT, align="right")
        c.box(purse := FRect(1416, 18, 160, 37), widgets.CHIT)
        parts.draw_points(c, purse, profile.points, 22)
        c.tip(purse, c.say("league.points.tip"))
        for index, name in enumerate(self._pages):
            turn = partial(setattr, self, "tab", name)
            tab = Button(c.say(f"league.tab.{name}"), turn, str(index + 1), main=name == self.tab)
            widgets.button(c, FRect(770 + index * 156, 18, 148, 36), tab)
        page.draw(c)
        free = not books.paused
        items = [
            self.back_button(),
            Button(c.say("league.hangar"), self._open_hangar if free else None, "h"),
            Button(c.say("league.home"), self._choose_home if free else None, "m"),
        ]
        if profile.debrief:
            again = Debriefing(self.app, [books])
            items.append(Button(c.say("league.debrief"), partial(self.app.push, again), "d"))
        if missing := profile.missing(self.app.library):
            items.append(Button(c.say("league.missing", n=len(missing)), self._list_missing, "x"))
        widgets.button_row(c, part(widgets.FOOTER, 0, 0, 940, 0), items, 190)
        actions = page.buttons()
        if books.paused:
            go_on = partial(battle.take_up, self.app, books.paused)
            actions = [Button(c.say("league.resume"), go_on, "return", main=True)]
        width = 300 * len(actions)
        widgets.button_row(c, part(widgets.FOOTER, -width, 0, 0, 0), actions)


class HomeMap(ShelfScene, Dialog):
    def __init__(self, app: App, chosen: Path | None, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.shelf, self._chosen, self._choose = MapShelf(app, across=3, down=2), chosen, choose

    def draw(self, c: Canvas) -> None:
        room = self.lay(c, Phrase("league.home"), 1100, 760)
        c.text(c.say("league.home.words"), part(room, 0, 0, 0, 26), 16, SOFT)
        self.shelf.draw(
            c,
            part(room, 0, 38, 0, -60),
            self._chosen,
            lambda path: self.then(partial(self._choose, path))(),
        )
        widgets.button(c, part(room, 0, -40, 200, 0), self.back_button())
        self.shelf.pages.draw(c, part(room, -200, -38, 0, 0))
