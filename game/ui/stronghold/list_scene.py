"""The strongholds that the user has built or been sent. They are read one a frame."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.files import strongholds
from game.league.stronghold import Stronghold
from game.referee.problems import BadInput, Problem
from game.referee.sides import Side
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import art, emblems, shapes, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button, Pages
from game.ui.league import parts
from game.ui.scene import Scene
from game.ui.stronghold.pictures import approach, unpacked
from game.ui.stronghold.scene import ask_to_delete

_PAGE = Region(14, 86, 1572, 746)
_ACROSS, _DOWN = 4, 2
_TOWER = emblems.shape(
    "M-34 42L-27 -14H-36V-42H-20V-30H-8V-42H8V-30H20V-42H36V-14H27L34 42Z", "#d9bc8a", INK, 3
) + emblems.shape("M-10 42V20A10 10 0 0 1 10 20V42Z", DAMAGE, INK, 3)
_LETTER = emblems.shape("M-44 -28H44V30H-44ZM-44 -28L0 8L44 -28", CARD, INK, 3) + emblems.shape(
    emblems.diamond(13), DAMAGE, INK, 3
)


class _Entry(NamedTuple):
    stronghold: Stronghold
    id: str
    picture: Surface


class StrongholdListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages(_ACROSS * _DOWN)
        self._read: dict[Path, _Entry | Problem] = {}
        self.resume()

    def resume(self) -> None:
        self._paths: list[Path | None] = [None, *strongholds.shelved()]
        self._read = {at: it for at, it in self._read.items() if isinstance(it, _Entry)}

    def scroll(self, at: Point, by: int) -> None:
        self._pages.turn(-by)

    @property
    def _unread(self) -> list[Path]:
        return [path for path in self._pages.of(self._paths) if path and path not in self._read]

    @property
    def idle_seconds(self) -> float:
        return 0 if self._unread else 1

    def update(self, seconds: float) -> None:
        for path in self._unread[:1]:
            try:
                parcel = strongholds.read_stronghold(path)
                picture = approach(parcel.stronghold, unpacked(parcel, path), (700, 500))
                self._read[path] = _Entry(parcel.stronghold, parcel.id, picture)
            except BadInput as bad:
                self._read[path] = bad.problems[0]
            self.app.redraw()

    def _open(self, path: Path) -> None:
        self.app.go(routes.Stronghold(path))

    def _build(self) -> None:
        self.app.go(routes.Screen.STRONGHOLD_SETUP)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.strongholds"), c.say("stronghold.note"))
        widgets.sheet(c, _PAGE)
        grid = rows(part(_PAGE, 24, 26, -24, -70), _DOWN, 16)
        places = [place for row in grid for place in columns(row, _ACROSS, 16)]
        for place, path in zip(places, self._pages.of(self._paths), strict=False):
            if path:
                self._draw_entry(c, place, path)
            else:
                self._draw_blank(c, place)
        if len(self._paths) <= _ACROSS:
            _draw_how(c, places[_ACROSS:])
        if not self._paths[1:]:
            room = places[1].union(places[_ACROSS - 1])
            widgets.referee(c, (room.x + 110, room.centery), 170)
            speech = part(room, 220, 60, -60, -60)
            widgets.bubble(c, speech, "", c.say("stronghold.none"), (speech.x, speech.centery), 22)
        words = c.say("stronghold.folder", folder=strongholds.folder())
        c.paragraph(words, part(_PAGE, 26, -58, -230, -12), 15, SOFT, middle=True)
        self._pages.draw(c, part(_PAGE, -204, -52, -24, 34))
        items = [self.back_button(), Button(c.say("stronghold.build"), self._build, "n", main=True)]
        widgets.button_row(c, widgets.FOOTER, items, 280)

    def _draw_blank(self, c: Canvas, rect: Region) -> None:
        lit = c.hotspot(rect, self._build, label=c.say("stronghold.build"))
        c.box(rect, BoxStyle(GOLD if lit else CARD, SOFT, 2, 8, dashed=True))
        c.emblem(_TOWER, (rect.centerx, rect.centery - 30), 170)
        c.text(c.say("stronghold.build"), part(rect, 12, -74, -12, 40), 22, align="centre")

    def _draw_entry(self, c: Canvas, rect: Region, path: Path) -> None:
        entry = self._read.get(path)
        name = entry.stronghold.name if isinstance(entry, _Entry) else path.stem
        lit = c.hotspot(rect, partial(self._open, path), label=name)
        c.box(rect, widgets.CHIT._replace(fill=GOLD if lit else FADED, depth=3))
        window = part(rect, 12, 12, -12, -70)
        if isinstance(entry, Problem):
            c.emblem(emblems.CROSS, (window.centerx, window.y + 40), 60)
            c.paragraph(c.say.problem(entry), part(window, 0, 80, 0, 0), 14, DAMAGE)
            delete = partial(ask_to_delete, self.app, path, self.resume)
            widgets.button(
                c, part(rect, 12, -52, -12, 36), Button(c.say("saves.delete"), delete), 15
            )
        elif entry:
            stronghold = entry.stronghold
            parts.draw_print(c, window, entry.picture)
            c.emblem(emblems.BADGE[Side.DEFENDER], (rect.x + 28, rect.bottom - 34), 32)
            c.text(name, part(rect, 52, -62, -12, 30), 20)
            level, n = player_name(c.say, stronghold.level), len(stronghold.squad.designs)
            fought = len(strongholds.challenges(entry.id))
            facts = c.say("stronghold.facts", level=level, n=n, fought=fought)
            c.text(facts, part(rect, 52, -32, -12, 22), 14, SOFT)


def _draw_how(c: Canvas, places: list[Region]) -> None:
    """While the shelf has room, how a stronghold goes round."""
    c.rule(places[0].x, places[0].y + 4, places[-1].right - places[0].x, RULE)
    pictures = {
        "build": art.standee("tortoise", 2, Side.DEFENDER, c.px(170)),
        "send": shapes.emblem(_LETTER, c.px(150)),
        "storm": art.standee("caracal", 1, Side.CHALLENGER, c.px(170)),
        "watch": art.face("referee", c.px(140)),
    }
    for place, (step, picture) in zip(places, pictures.items(), strict=True):
        c.picture(picture, (place.centerx, place.y + 114))
        c.text(c.say(f"stronghold.how.{step}"), part(place, 0, 204, 0, 34), 22, align="centre")
        words = c.say(f"stronghold.how.{step}.words")
        c.paragraph(words, part(place, 40, 242, -40, 0), 16, SOFT, align="centre")
        if place is not places[-1]:
            c.emblem(emblems.RIGHT, (place.right + 8, place.y + 120), 40, 0.4)
