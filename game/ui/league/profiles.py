"""The door to the league: choosing a profile, starting one, or setting two against each other."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.files import profiles
from game.files.ladder import shipped_ladder
from game.files.league_battles import settle
from game.files.maps import FIRST_MAP
from game.league.lineup import lineup
from game.referee.problems import BadInput, Problem
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, RULE, SOFT, clear, mixed
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button, Pages
from game.ui.league import parts
from game.ui.league.profile_store import ProfileStore
from game.ui.scene import Scene
from game.ui.scenes.dialogs import NameDialog, QuestionDialog

_ROW = Region(24, 196, 1552, 630)


class ProfilesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ladder, self._pages = shipped_ladder(), Pages(4)
        self.resume()

    def resume(self) -> None:
        self._problems = settle()
        self._found: dict[Path, ProfileStore | Problem] = {}
        for path in profiles.profile_paths():
            try:
                self._found[path] = ProfileStore(self.app, path)
            except BadInput as bad:
                self._found[path] = bad.problems[0]

    def scroll(self, at: Point, by: int) -> None:
        self._pages.turn(-by)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))
        self.resume()

    def _enter(self, path: Path) -> None:
        store = ProfileStore(self.app, path)
        self.app.go(routes.LeagueHome(path))
        if store.profile.debrief and not (store.profile.debrief_read or store.paused):
            self.app.go(routes.Debrief([path]))

    def _ask_name(self, offered: str, done: Callable[[str], object]) -> None:
        def named(name: str) -> None:
            self._try(partial(done, name))

        title = Phrase("profiles.name")
        self.app.push(NameDialog(self.app, title, offered, profiles.LONGEST_NAME, named))

    def _create(self, name: str) -> None:
        path = profiles.new_profile_path()
        profiles.write_profile(self._ladder.new_profile(name, FIRST_MAP), path)
        self._enter(path)

    def _rename(self, store: ProfileStore, name: str) -> None:
        store.deal(lambda profile: replace(profile, name=name), "paper")

    def _ask_to_retire(self, path: Path, name: str) -> None:
        title, words = Phrase("profiles.retire"), Phrase("profiles.retire.words", name=name)
        retire = partial(self._try, partial(profiles.retire_profile, path))
        self.app.push(QuestionDialog(self.app, title, words, title, retire))

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.league"), c.say("profiles.note"))
        parts.draw_speech(c, c.say("profiles.call"), INK, c.say("profiles.words"))
        offered = c.say("profiles.first_name", n=len(self._found) + 1)
        create = partial(self._ask_name, offered, self._create)
        shown = self._pages.of([*self._found, None])
        places = columns(_ROW, self._pages.size, 24)
        shift = (_ROW.right - places[len(shown) - 1].right) / 2
        for number, (place, path) in enumerate(zip(places, shown, strict=False), 1):
            place = place.move(shift, 0)
            if path is None:
                self._draw_blank(c, place, create)
            elif isinstance(found := self._found[path], Problem):
                self._draw_unreadable(c, place, path, found)
            else:
                self._draw_profile(c, place, found, str(number))
        free = [it for it in self._found.values() if isinstance(it, ProfileStore) and not it.paused]
        meet = partial(self.app.go, routes.Stakes([it.path for it in free])) if free[1:] else None
        items = [
            self.back_button(),
            Button(c.say("profiles.new"), create, "n", main=not self._found),
            Button(c.say("profiles.hot_seat"), meet, "v", c.say("profiles.hot_seat.tip")),
        ]
        if self._problems:
            words = c.say("laying.problems", n=len(self._problems))
            items.append(Button(words, partial(self.app.go, routes.Problems(self._problems)), "p"))
        widgets.button_row(c, widgets.FOOTER, items, 270)
        if len(self._found) >= self._pages.size:
            c.box(strip := part(widgets.FOOTER, -200, 0, 0, 0), widgets.CHIT)
            self._pages.draw(c, strip.inflate(-6, -6))

    def _draw_blank(self, c: Canvas, rect: Region, create: Callable[[], None]) -> None:
        lit = c.hotspot(rect, create, label=c.say("profiles.new"))
        c.box(rect, BoxStyle(clear(CARD, 0.2 if lit else 0.08), FADED, 2.5, 12, dashed=True))
        plus = emblems.shape(emblems.disc(45), GOLD if lit else CARD, INK, 3)
        plus += emblems.shape("M-22 0H22M0 -22V22", None, INK, 9)
        c.emblem(plus, (rect.centerx, rect.y + 130), 96)
        c.text(c.say("profiles.new"), part(rect, 16, 196, -16, 40), 24, CARD, align="centre")
        words = c.say("profiles.new.words", n=self._ladder.starting_points)
        c.paragraph(words, part(rect, 34, 244, -34, 100), 16, FADED, align="centre")
        designs = self._ladder.starting_squad.designs
        for place, design in zip(
            columns(part(rect, 26, 390, -26, 130), len(designs)), designs, strict=True
        ):
            parts.draw_standee(c, design.frame, Side.CHALLENGER, place.center, place.w + 22)

    def _draw_profile(self, c: Canvas, rect: Region, store: ProfileStore, key: str) -> None:
        profile, ladder = store.profile, self._ladder
        widgets.sheet(c, rect, profile.name)
        room = part(rect, 22, 72, -22, -22)
        window = part(room, 0, 0, 0, 250)
        c.box(window, BoxStyle("#dde4d6", RULE, 1.2, 6))
        champion = ladder.next_opponent(profile) is None
        c.emblem(
            emblems.burst(GOLD if champion else mixed("#dde4d6", CARD, 0.6)), window.center, 240
        )
        squad = lineup(profile, self.app.library).squad.designs or ladder.basic_squad.designs
        leader = next(each for each in squad if each.leader)
        parts.draw_standee(c, leader.frame, Side.CHALLENGER, window.center, 230)
        if store.paused or champion:
            words = c.say("profiles.paused" if store.paused else "profiles.champion")
            widgets.tag(c, words, (window.centerx, window.bottom), DAMAGE, size=16)
        climbed = ladder.rungs_climbed(profile)
        c.text(c.say("league.tab.ladder"), part(room, 0, 268, -110, 28), 16, SOFT)
        progress = f"{climbed} / {len(ladder.opponents)}"
        c.text(progress, part(room, -110, 268, 0, 28), 20, face=HEAVY, align="right")
        for index, step in enumerate(columns(part(room, 0, 300, 0, 16), len(ladder.opponents), 3)):
            c.box(
                step,
                BoxStyle(GOLD, INK, 1.2, 3) if index < climbed else BoxStyle(FADED, RULE, 1, 3),
            )
        figures = [
            (c.say("league.points"), str(profile.points)),
            (c.say("profiles.record"), f"{profile.wins}-{profile.losses}"),
            (c.say("profiles.cards"), str(profile.collection.total())),
        ]
        parts.draw_figures(c, part(room, 0, 332, 0, 66), figures)
        if missing := profile.missing(self.app.library):
            words = c.say("league.missing", n=len(missing))
            c.text(words, part(room, 0, 404, 0, 26), 15, DAMAGE, align="centre")
        enter = partial(self._try, partial(self._enter, store.path))
        item = Button(c.say("profiles.enter"), enter, key, main=True)
        widgets.button(c, part(room, 0, -96, 0, 48), item, 20)
        rename = partial(self._ask_name, profile.name, partial(self._rename, store))
        retire = partial(self._ask_to_retire, store.path, profile.name)
        actions = {"profiles.rename": rename, "profiles.retire": retire}
        for place, (label, action) in zip(
            columns(part(room, 0, -34, 0, 0), 2, 10), actions.items(), strict=True
        ):
            widgets.button(c, place, Button(c.say(label), None if store.paused else action), 15)

    def _draw_unreadable(self, c: Canvas, rect: Region, path: Path, problem: Problem) -> None:
        widgets.sheet(c, rect, c.say("profiles.unreadable"))
        room = part(rect, 22, 72, -22, -22)
        c.emblem(emblems.CROSS, (room.centerx, room.y + 70), 100)
        c.paragraph(c.say.problem(problem), part(room, 0, 150, 0, -110), 16, DAMAGE)
        restore = partial(self._try, partial(profiles.restore_profile, path))
        item = Button(c.say("profiles.restore"), restore if profiles.can_restore(path) else None)
        widgets.button(c, part(room, 0, -96, 0, 48), item._replace(main=True), 20)
        retire = Button(c.say("profiles.retire"), partial(self._ask_to_retire, path, path.name))
        widgets.button(c, part(room, 0, -34, 0, 0), retire, 15)
