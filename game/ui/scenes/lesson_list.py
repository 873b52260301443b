"""The lessons, with those that are done, and the quick battle that follows them."""

from functools import partial

from game.battle.squads import Squad
from game.files.lesson_order import SCENARIO, lesson_folders, lessons_left
from game.files.library import shipped_library
from game.files.scenarios.reader import read_scenario
from game.files.squads import read_squad
from game.host import quick_battle
from game.referee.sides import SIDES, Side
from game.ui import routes
from game.ui.app import App
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GAIN, INK, SAND, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import GAP, PAGE, Button
from game.ui.scene import Scene

_ACROSS, _DOWN = 4, 2
_TITLE, _ABOUT, _KEY, _FIGURE, _DONE = 36, 78, 32, 150, 84
Squads = dict[Side, Squad]


class LessonListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        library = shipped_library()
        self._lessons = {
            id: read_scenario(folder / SCENARIO, library) for id, folder in lesson_folders().items()
        }
        self._quick = {it: read_squad(quick_battle.SQUADS / f"{it}.yaml", library) for it in SIDES}

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.lessons"), c.say("lessons.note"))
        places = widgets.sheet(c, PAGE).inset(4, 12).grid(_ACROSS, _DOWN, GAP)
        left = lessons_left(self.app.settings)
        quick = Button(c.say("title.quick"), partial(self.app.go, routes.Screen.QUICK_BATTLE), "k")
        go = quick
        for number, (place, id) in enumerate(zip(places, self._lessons, strict=False), 1):
            begin, is_next = partial(self.app.go, routes.Lesson(id)), [id] == left[:1]
            briefing, squads = self._lessons[id].scenario.briefing, self._lessons[id].squads
            item = Button(c.say.word(briefing.name), begin, str(number), main=is_next)
            _draw_tile(c, place, item, c.say.word(briefing.text), squads)
            if id not in left:
                _draw_done(c, place)
            if is_next:
                go = Button(c.say("lessons.begin", n=number), begin)
        about = c.say("lessons.quick.about")
        _draw_tile(c, places[-1], quick._replace(main=not left), about, self._quick)
        self.draw_footer(c, go=go._replace(key="return", main=True))


def _draw_tile(c: Canvas, rect: Region, item: Button, about: str, squads: Squads) -> None:
    widgets.choice(c, rect, item, item.main)
    picture, heading, words = rect.inset(14, 12).rows(REST, _TITLE, _ABOUT, gap=6)
    c.box(picture, BoxStyle(SAND, INK, 1.5, 6))
    for half, side in picture.inset(10, 0).columns_for(SIDES, gap=16):
        designs = squads[side].designs
        size = _FIGURE * 0.86 ** (len(designs) - 1)
        for place, design in half.inset(size / 8, 0).columns_for(designs):
            c.picture(art.standee_of(design.frame, side, c.px(size)), place.move(0, 6).center)
    key, title = heading.columns(_KEY, REST)
    widgets.keycap(c, item.key, *key.midleft)
    c.text(item.label, title, 22)
    c.paragraph(about, words, 16, INK if item.main else SOFT)


def _draw_done(c: Canvas, tile: Region) -> None:
    chit = tile.inset(6, 4).head(30).right_end(_DONE)
    c.box(chit, widgets.CHIT._replace(ink=GAIN, line=2.2))
    tick, word = chit.inset(6, 0).columns(24, REST)
    c.emblem(emblems.TICK, tick.center, 22)
    c.text(c.say("lessons.done"), word, 16, GAIN, align="centre")
