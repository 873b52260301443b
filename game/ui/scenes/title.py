"""The title screen: its picture, the step that it suggests, and the main menu."""

from functools import partial
from pathlib import Path

from game.files.lesson_order import lesson_folders, lessons_left, next_step
from game.files.profiles import profile_paths
from game.files.reading import YAML_SUFFIXES
from game.files.saves import saved_games, was_broken_off
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import RULE, SOFT
from game.ui.kit.layout import REST, SCREEN, Region
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.file_dialog import RECORD_SUFFIX, FileDialog
from game.ui.scenes.settings import LANGUAGE_NAMES
from game.ui.scenes.title_picture import draw_title_picture

_PICTURE, _MENU = SCREEN.inset(28, 44).columns(REST, 376, gap=32)
_ADVICE, _GROUPS, _LANGUAGES = _MENU.trim(22, 24, 22, 20).rows(84, REST, 36, gap=12)
_HEADING, _BUTTON, _GAP, _REFEREE = 22, 38, 9, 70
ENTRIES: dict[str, tuple[str, routes.Route]] = {
    "lessons": ("g", routes.Screen.LESSONS),
    "quick": ("k", routes.Screen.QUICK_BATTLE),
    "league": ("l", routes.Screen.PROFILES),
    "battle": ("b", routes.BattleSetup()),
    "scenarios": ("e", routes.Scenarios()),
    "strongholds": ("t", routes.Screen.STRONGHOLDS),
    "duel": ("d", routes.DuelSetup()),
    "host": ("n", routes.Screen.HOST),
    "join": ("j", routes.Screen.JOIN),
    "hangar": ("h", routes.Hangar()),
    "maps": ("m", routes.Screen.MAPS),
    "packs": ("p", routes.Screen.PACKS),
    "saves": ("s", routes.Screen.SAVES),
    "rulebook": ("r", routes.Rulebook()),
    "settings": ("o", routes.Screen.SETTINGS),
}
GROUPS = {
    "path": [["lessons"], ["quick"], ["league"]],
    "free": [["battle", "scenarios"], ["strongholds", "duel"], ["host", "join"]],
    "make": [["hangar", "maps"]],
    "saved": [["continue", "open"], ["saves"]],
    "other": [["rulebook", "packs"], ["settings", "quit"]],
}
"""Each group's rows of buttons."""


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        self._latest = next(iter(saved_games()), None)
        step = next_step(self.app.settings, in_league=bool(profile_paths()))
        self.suggested = "continue" if self._latest and was_broken_off(self._latest) else step
        self._lessons_left = len(lessons_left(self.app.settings))
        self._begun = self._lessons_left < len(lesson_folders())

    def back(self) -> None:
        """There is nowhere further back."""

    def _open(self) -> None:
        # These would keep the title waiting.
        from game.files import maps, strongholds
        from game.files.packs import archive

        suffixes = (*maps.SUFFIXES, strongholds.SUFFIX, RECORD_SUFFIX, *YAML_SUFFIXES)
        self.app.push(FileDialog(self.app, (*suffixes, archive.SUFFIX)))

    def drop(self, path: Path) -> bool:
        """A squad opens in the hangar."""
        from game.files.campaigns.finding import is_campaign
        from game.files.scenarios.finding import is_scenario

        is_story = is_scenario(path) or is_campaign(path)
        if taken := path.suffix.lower() in YAML_SUFFIXES and not is_story:
            self.app.go(routes.Hangar())
            self.app.scene.drop(path)
        return taken

    def _continue(self) -> None:
        self.resume()
        if self._latest:
            self.app.go(routes.File(self._latest))

    def _button(self, name: str) -> Button:
        say = self.app.say
        if name == "continue":
            go_on = self._continue if self._latest else None
            return Button(say("title.continue"), go_on, "c", main=name == self.suggested)
        if name == "open":
            return Button(say("title.open"), self._open, "f", say("title.open.tip"))
        if name == "quit":
            return Button(say("title.quit"), self.app.quit, "q")
        key, route = ENTRIES[name]
        go, tip = partial(self.app.go, route), say(f"title.{name}.tip")
        return Button(say(f"title.{name}"), go, key, tip, name == self.suggested)

    def draw(self, c: Canvas) -> None:
        c.wood()
        draw_title_picture(c, _PICTURE.move(0, -4))  # Its thick edge shows below it.
        widgets.sheet(c, _MENU)
        c.shortcut("ctrl+o", self._open)
        self._draw_advice(c)
        heights = (_HEADING + len(rows) * (_BUTTON + _GAP) for rows in GROUPS.values())
        for place, name in zip(_GROUPS.rows(*heights), GROUPS, strict=True):
            self._draw_group(c, place, name)
        widgets.chooser(c, _LANGUAGES, LANGUAGE_NAMES, c.say.language, self.app.set_language)

    def _draw_advice(self, c: Canvas) -> None:
        referee, speech = _ADVICE.columns(_REFEREE, REST, gap=10)
        name = "more" if self.suggested == "lessons" and self._begun else self.suggested
        widgets.referee(c, referee.center, 76)
        words = c.say(f"title.next.{name}", n=self._lessons_left)
        widgets.bubble(c, speech, "", words, speech.midleft, 18)

    def _draw_group(self, c: Canvas, rect: Region, name: str) -> None:
        heading, body = rect.rows(_HEADING, REST)
        heading = heading.trim(bottom=4)
        used = c.text(c.say(f"title.group.{name}"), heading, 14, SOFT)
        c.fill(heading.trim(left=used + 8).centred(height=1.5), RULE)
        for row, names in body.rows_for(GROUPS[name]):
            items = [*map(self._button, names)]
            for place, item in row.head(_BUTTON).columns_for(items, gap=_GAP):
                widgets.button(c, place, item, 18 if items[1:] else 20)
