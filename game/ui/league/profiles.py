"""Choosing a profile for the league, starting one, or setting two against each other."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.files import profiles
from game.files.campaigns.finding import SHIPPED
from game.files.campaigns.loading import load_campaign
from game.files.league_battles import settle
from game.files.unreadable import or_problem
from game.league.collection import Profile
from game.league.journey import Journey
from game.referee.problems import Problem
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.kit import emblems, headings, pictures, standees, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, RULE, clear
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import CONTROL, Button
from game.ui.league.new_profile import NewProfileDialog
from game.ui.league.profile_store import ProfileStore
from game.ui.scene import Scene
from game.ui.scenes.dialogs import NameDialog, ask

_ROW, _SHEET, _BETWEEN = headings.BODY.inset(10, 6), 370, 24
_PICTURE, _PROGRESS, _ENTER = 250, 48, 48
_PLUS, _TITLE, _WORDS, _SQUAD = 116, 40, 138, 130


class ProfilesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, per_page=4)
        self._shipped = load_campaign(SHIPPED, app.library).campaign
        self.resume()

    def resume(self) -> None:
        self._problems = settle()
        read = partial(ProfileStore, self.app)
        self._found = {path: or_problem(read, path) for path in profiles.profile_paths()}

    def _try(self, action: Callable[[], object]) -> None:
        with self.app.showing_problems():
            action()
        self.resume()

    def _enter(self, path: Path) -> None:
        store = ProfileStore(self.app, path)
        self.app.go(routes.LeagueHome(path))
        if store.profile.debrief and not (store.profile.debrief_read or store.paused):
            self.app.go(routes.Debrief([path]))

    def _ask_name(self, offered: str, done: Callable[[str], object]) -> None:
        def named(name: str) -> None:
            self._try(partial(done, name))

        title = Phrase("profiles.rename")
        self.app.push(NameDialog(self.app, title, offered, profiles.LONGEST_NAME, named))

    def new_profile_dialog(self, campaign: Path = SHIPPED) -> Scene:
        """Raises `BadInput`."""

        def done(profile: Profile) -> None:
            self._try(partial(self._create, profile))

        offered = self.app.say("profiles.first_name", n=len(self._found) + 1)
        return NewProfileDialog(self.app, offered, done, campaign)

    def _ask_to_create(self) -> None:
        self.app.push(self.new_profile_dialog())

    def _create(self, profile: Profile) -> None:
        path = profiles.new_profile_path()
        profiles.write_profile(profile, path)
        self._enter(path)

    def _rename(self, store: ProfileStore, name: str) -> None:
        store.change(lambda profile: replace(profile, name=name), "paper")

    def _ask_to_retire(self, path: Path, name: str) -> None:
        title, words = Phrase("profiles.retire"), Phrase("profiles.retire.words", name=name)
        retire = partial(self._try, partial(profiles.retire_profile, path))
        ask(self.app, title, words, retire)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.league"), c.say("profiles.note"))
        headings.announcement(c, c.say("profiles.call"), c.say("profiles.words"))
        create = self._ask_to_create
        shown = self.pages.of([*self._found, None])
        row = _ROW.centred(len(shown) * (_SHEET + _BETWEEN) - _BETWEEN)
        places = row.equal_columns(len(shown), _BETWEEN)
        for key, place, path in zip("1234", places, shown, strict=False):
            if path is None:
                self._draw_blank(c, place, create)
            elif isinstance(found := self._found[path], Problem):
                self._draw_unreadable(c, place, path, found)
            else:
                self._draw_profile(c, place, found, key)
        free = [it for it in self._found.values() if isinstance(it, ProfileStore) and not it.paused]
        meet = partial(self.app.go, routes.Stakes([it.path for it in free])) if free[1:] else None
        new = Button(c.say("profiles.new"), create, "n", main=not self._found)
        hot_seat = Button(c.say("profiles.hot_seat"), meet, "v", c.say("profiles.hot_seat.tip"))
        self.draw_footer(c, new, hot_seat, *self.problems_button(self._problems), widest=270)
        self.pages.draw_on_chit(c, widgets.FOOTER.right_end(200))

    def _draw_blank(self, c: Canvas, rect: Region, create: Callable[[], None]) -> None:
        style = BoxStyle(clear(CARD, 0.08), FADED, 2.5, 12, dashed=True)
        lit = widgets.chit(c, rect, Button(c.say("profiles.new"), create), style, clear(CARD, 0.2))
        room = rect.trim(26, 72, 26)
        plus, title, words, squad = room.rows(_PLUS, _TITLE, _WORDS, _SQUAD, gap=8)
        disc = emblems.shape(emblems.disc(45), GOLD if lit else CARD, INK, 3)
        c.emblem(disc + emblems.shape("M-22 0H22M0 -22V22", None, INK, 9), plus.center, 96)
        c.text(c.say("profiles.new"), title, 24, CARD, align="centre")
        start = c.say("profiles.new.words", n=self._shipped.starting_points)
        c.paragraph(start, words.inset(8, 0), 16, FADED, align="centre")
        designs = self._shipped.starting_squad.designs
        for place, design in squad.columns_for(designs):
            standees.standee(c, design.frame, Side.CHALLENGER, place.center, place.w + 22)

    def _draw_profile(self, c: Canvas, rect: Region, store: ProfileStore, key: str) -> None:
        profile = store.profile
        enter = partial(self._try, partial(self._enter, store.path))
        rename = partial(self._ask_name, profile.name, partial(self._rename, store))
        retire = partial(self._ask_to_retire, store.path, profile.name)
        others = [
            Button(c.say("profiles.rename"), None if store.paused else rename),
            Button(c.say("profiles.retire"), None if store.paused else retire),
        ]
        main = Button(c.say("profiles.enter"), enter, key)
        room = _draw_sheet(c, rect, profile.name, main, others)
        picture, progress, rest = room.rows(_PICTURE, _PROGRESS, REST, gap=17)
        self._draw_leader(c, picture, store)
        _draw_progress(c, progress, store.journey)
        numbers, warning = rest.rows(stats.HEIGHT, REST, gap=8)
        values = {
            "league.points": profile.points,
            "profiles.record": f"{profile.wins}-{profile.losses}",
            "profiles.cards": profile.collection.total(),
        }
        stats.row(c, numbers, values)
        if missing := profile.missing(store.printed):
            c.text(c.say("league.missing", n=len(missing)), warning, 15, DAMAGE, align="centre")

    def _draw_leader(self, c: Canvas, rect: Region, store: ProfileStore) -> None:
        champion = store.journey.finished
        pictures.backdrop(c, rect, 240, GOLD if champion else None)
        designs = store.lineup.squad.designs or store.campaign.basic_squad.designs
        leader = next(each for each in designs if each.leader)
        standees.standee(c, leader.frame, Side.CHALLENGER, rect.center, 230)
        if store.paused or champion:
            words = c.say("profiles.paused" if store.paused else "profiles.champion")
            widgets.tag(c, words, rect.midbottom, DAMAGE, size=16)

    def _draw_unreadable(self, c: Canvas, rect: Region, path: Path, problem: Problem) -> None:
        action = partial(self._try, partial(profiles.restore_profile, path))
        # With its campaign gone, the profile's own file is sound.
        can_restore = problem.file == str(path) and profiles.can_restore(path)
        restore = Button(c.say("profiles.restore"), action if can_restore else None)
        retire = Button(c.say("profiles.retire"), partial(self._ask_to_retire, path, path.name))
        room = _draw_sheet(c, rect, c.say("profiles.unreadable"), restore, [retire])
        cross, words = room.rows(140, REST, gap=10)
        c.emblem(emblems.CROSS, cross.center, 100)
        c.paragraph(c.say.problem(problem), words, 16, DAMAGE)


def start_campaign(app: App, campaign: Path) -> Scene:
    """A new profile in it, over the list of profiles. Raises `BadInput`."""
    scene = ProfilesScene(app)
    dialog = scene.new_profile_dialog(campaign)
    app.push(scene)
    return dialog


def _draw_sheet(c: Canvas, rect: Region, title: str, main: Button, others: list[Button]) -> Region:
    """Gives the room above its buttons."""
    room = widgets.sheet(c, rect, title).inset(-2, 0)
    room, first, second = room.rows(REST, _ENTER, CONTROL, gap=14)
    widgets.button(c, first, main._replace(main=True), 20)
    for place, item in second.columns_for(others, gap=10):
        widgets.button(c, place, item, 15)
    return room


def _draw_progress(c: Canvas, rect: Region, journey: Journey) -> None:
    count, bar = rect.rows(REST, 16, gap=4)
    missions = journey.campaign.missions
    won = f"{sum(map(journey.has_won, missions))} / {len(missions)}"
    stats.line(c, count, c.say.word(journey.campaign.name), won, (16, 20))
    done, to_do = BoxStyle(GOLD, INK, 1.2, 3), BoxStyle(FADED, RULE, 1, 3)
    for step, mission in bar.columns_for(missions, gap=2):
        c.box(step, done if journey.has_won(mission) else to_do)
