"""The strongholds that the user has built or been sent."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.files import strongholds
from game.files.challenges import challenges
from game.files.unreadable import or_problem
from game.league.stronghold import Stronghold
from game.referee.problems import Problem
from game.referee.sides import Side
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import art, emblems, pictures, shapes, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, CARDBOARD, DAMAGE, FADED, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import BUTTON, CONTROL, PAGE, Button
from game.ui.scenes.dialogs import ask_to_delete
from game.ui.scenes.file_dialog import RECORD_SUFFIX, file_buttons
from game.ui.scenes.folder_scene import GRID, FolderScene
from game.ui.stronghold.pictures import overview, unpacked

_CAPTION, _CROSS, _REFEREE, _STEP = 52, 80, 220, 172
_TOWER = emblems.shape(
    "M-34 42L-27 -14H-36V-42H-20V-30H-8V-42H8V-30H20V-42H36V-14H27L34 42Z", CARDBOARD, INK, 3
) + emblems.shape("M-10 42V20A10 10 0 0 1 10 20V42Z", DAMAGE, INK, 3)
_LETTER = emblems.shape("M-44 -28H44V30H-44ZM-44 -28L0 8L44 -28", CARD, INK, 3)
_LETTER += emblems.shape(emblems.diamond(13), DAMAGE, INK, 3)


class _Entry(NamedTuple):
    stronghold: Stronghold
    id: str
    picture: Surface


def _read_entry(path: Path, painted: bool) -> _Entry:
    file = strongholds.read_stronghold(path)
    printed = unpacked(file, path) if painted else PrintedMap(file.stronghold.board, None)
    picture = overview(file.stronghold, printed, (700, 500))
    return _Entry(file.stronghold, file.id, picture)


class StrongholdListScene(FolderScene[_Entry | Problem]):
    def __init__(self, app: App) -> None:
        super().__init__(app, across=4)
        self.resume()

    def resume(self) -> None:
        self._paths: list[Path | None] = [None, *strongholds.stored_strongholds()]
        self.entries = {at: it for at, it in self.entries.items() if isinstance(it, _Entry)}

    def read(self, path: Path, painted: bool) -> _Entry | Problem:
        return or_problem(partial(_read_entry, painted=painted), path)

    def _delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self.resume()

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.strongholds"), c.say("stronghold.note"))
        widgets.sheet(c, PAGE)
        set_up = partial(self.app.go, routes.Screen.STRONGHOLD_SETUP)
        build = Button(c.say("stronghold.build"), set_up)
        places = GRID.grid(self.across, self.down, 16)
        for place, path in zip(places, self.pages.of(self._paths), strict=False):
            if path:
                self._draw_entry(c, place, path)
            else:
                _draw_blank(c, place, build)
        if len(self._paths) <= self.across:
            _draw_steps(c, places[self.across :])
        if not self._paths[1:]:
            referee, speech = places[1].union(places[self.across - 1]).columns(_REFEREE, REST)
            widgets.referee(c, referee.center, 170)
            speech = speech.trim(0, 60, 60, 60)
            widgets.bubble(c, speech, "", c.say("stronghold.none"), speech.midleft, 22)
        self.draw_foot(c, c.say("stronghold.folder", folder=strongholds.folder()))
        files = file_buttons(self.app, strongholds.folder(), strongholds.SUFFIX, RECORD_SUFFIX)
        self.draw_footer(c, build._replace(key="n", main=True), *files, widest=280)

    def _draw_entry(self, c: Canvas, rect: Region, path: Path) -> None:
        entry = self.entry(path)
        name = entry.stronghold.name if isinstance(entry, _Entry) else path.stem
        item = Button(name, partial(self.app.go, routes.Stronghold(path)))
        widgets.chit(c, rect, item, widgets.CHIT._replace(fill=FADED, depth=3))
        window, caption = rect.trim(12, 12, 12, 10).rows(REST, _CAPTION, gap=8)
        if isinstance(entry, Problem):
            cross, words = window.rows(_CROSS, REST)
            c.emblem(emblems.CROSS, cross.center, 60)
            c.paragraph(c.say.problem(entry), words, 14, DAMAGE)
            delete = partial(ask_to_delete, self.app, path, partial(self._delete, path))
            widgets.button(c, caption.centred(height=36), Button(c.say("saves.delete"), delete), 15)
        else:
            pictures.map_print(c, window, entry.picture)
            _draw_caption(c, caption, entry)


def _draw_blank(c: Canvas, rect: Region, build: Button) -> None:
    widgets.chit(c, rect, build, BoxStyle(CARD, SOFT, 2, 8, dashed=True))
    tower, label = rect.trim(12, 14, 12, 34).rows(REST, BUTTON)
    c.emblem(_TOWER, tower.center, 170)
    c.text(build.label, label, 22, align="centre")


def _draw_caption(c: Canvas, rect: Region, entry: _Entry) -> None:
    name, facts = widgets.side_badge(c, rect, Side.DEFENDER, 32, gap=8).rows(30, REST)
    c.text(entry.stronghold.name, name, 20)
    level, n = player_name(c.say, entry.stronghold.level), len(entry.stronghold.squad.designs)
    fought = len(challenges(entry.id))
    c.text(c.say("stronghold.facts", level=level, n=n, fought=fought), facts, 14, SOFT)


def _draw_steps(c: Canvas, places: list[Region]) -> None:
    """How a stronghold is built, sent, challenged and watched."""
    widgets.rule_above(c, places[0].union(places[-1]).trim(top=4))
    steps = {
        "build": art.standee("tortoise", 2, Side.DEFENDER, c.px(170)),
        "send": shapes.emblem(_LETTER, c.px(150)),
        "storm": art.standee("caracal", 1, Side.CHALLENGER, c.px(170)),
        "watch": art.face("referee", c.px(140)),
    }
    for place, step in zip(places, steps, strict=True):
        picture, title, words = place.trim(top=28).rows(_STEP, CONTROL, REST, gap=4)
        c.picture(steps[step], picture.center)
        c.text(c.say(f"stronghold.how.{step}"), title, 22, align="centre")
        about = c.say(f"stronghold.how.{step}.words")
        c.paragraph(about, words.inset(40, 0), 16, SOFT, align="centre")
        if place is not places[-1]:
            c.emblem(emblems.RIGHT, picture.move(8, 6).midright, 40, 0.4)
