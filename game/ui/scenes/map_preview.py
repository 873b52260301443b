"""A map as the referee reads it, reloaded whenever one of its files is saved."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.ai.players import DEFAULT_PLAYER, HUMAN
from game.battle.board import Board
from game.battle.setup import Setup
from game.files.maps import GameMap, read_map
from game.files.squads import DEFAULT_SQUADS, find_squad, read_squad
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.sim.background import Simulation, start_trial
from game.ui import routes
from game.ui.app import App
from game.ui.battle.cards import type_name
from game.ui.board.fog import Fog
from game.ui.board.overlay import LAYERS, MapOverlay
from game.ui.board.widget import FRAME, BoardWidget
from game.ui.heat_map import draw_heat
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import BLUE, DAMAGE, FADED, GAIN, INK, SIDE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.map_gallery import look_over

GAMES = 50
_PROBLEMS, _KEY, _TRIAL = (
    Region(1084, 86, 504, 280),
    Region(1084, 384, 504, 250),
    Region(1084, 652, 504, 236),
)


def _stamps(files: tuple[Path, ...]) -> list[object]:
    found: list[object] = []
    for path in files:
        with suppress(OSError, ValueError):
            found.append((path, path.stat().st_mtime_ns, path.stat().st_size))
    return found


class MapPreviewScene(Scene):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path = path
        self.board: BoardWidget | None = None
        self.trial: Simulation | None = None
        self._running = False
        self.overlay = MapOverlay(app.library)
        self._load()

    def _load(self) -> None:
        self.close()
        self.findings, printed = look_over(self._path, self.app.library)
        self._read_at, self.trial = _stamps((self._path, *self.findings.sources)), None
        was, self.board = self.board, BoardWidget(printed, whole=True) if printed else None
        if was and self.board and was.printed.board.grid.all == self.board.printed.board.grid.all:
            self.board.camera = was.camera
        self.app.redraw()

    @property
    def idle_seconds(self) -> float:
        return 0.05 if self._running else 0.3

    def update(self, seconds: float) -> None:
        if _stamps((self._path, *self.findings.sources)) != self._read_at:
            self._load()
            self.app.notify(Phrase("preview.reloaded"))
        if self.trial and self._running:
            played, self._running = self.trial.progress, not self.trial.poll()
            if self.trial.progress != played or not self._running:
                self.app.redraw()

    def close(self) -> None:
        if self.trial and self._running:
            self.trial.cancel()
        self._running = False

    def _table(self) -> tuple[Setup, GameMap]:
        library = self.app.library
        game_map = read_map(self._path, library)
        challenger, defender = (
            read_squad(find_squad(DEFAULT_SQUADS[s], library), library) for s in SIDES
        )
        return library.setup(game_map.board, challenger, defender, practice=True), game_map

    def _test(self) -> None:
        players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: DEFAULT_PLAYER}
        self.close()
        try:
            self.app.go(routes.Battle(*self._table(), players))
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))

    def _simulate(self) -> None:
        try:
            self.trial, self._running = start_trial(self._table()[0], GAMES), True
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))

    def point(self, at: Point) -> None:
        if self.board and self.board.point(at):
            self.app.redraw()

    def press(self, key: str) -> bool:
        return bool(self.board and self.board.press(key, self.board.camera.cells.center))

    def drag(self, start: Point, by: Point) -> bool:
        self.app.redraw()
        return bool(self.board and self.board.drag(start, by))

    def scroll(self, at: Point, by: int) -> None:
        if self.board:
            self.board.scroll(at, by)

    def draw(self, c: Canvas) -> None:
        name = self.findings.board.name if self.findings.board else self._path.stem
        widgets.header(c, c.say.word(name), str(self._path))
        if self.board:
            self._draw_board(c, self.board)
            self._draw_key(c, self.board.printed.board)
        else:
            c.box(FRAME, widgets.BOARD)
            c.paragraph(
                c.say("preview.nothing"), FRAME.inflate(-200, 0), 22, align="centre", middle=True
            )
        self._draw_problems(c)
        self._draw_trial(c)
        layers = [
            Button(
                c.say(f"preview.{it}"),
                partial(self.overlay.toggle, it),
                str(n),
                "",
                it in self.overlay.shown,
            )
            for n, it in enumerate(LAYERS, 1)
        ]
        test = Button(
            c.say("preview.test"), self._test if self.findings.playable else None, "return"
        )
        widgets.button_row(c, Region(14, 854, 1050, 34), [self.back_button(), *layers, test])

    def _draw_board(self, c: Canvas, frame: BoardWidget) -> None:
        frame.draw_card(c)
        frame.draw(c, Fog())
        with c.within(frame.camera.shown):
            self.overlay.draw(c, frame)
            if self.trial:
                draw_heat(c.surface, c.at(*frame.camera.origin), frame.camera.px, self.trial.report)
            frame.draw_cursor(c)
        frame.draw_terrain_words(c, frame.draw_tools(c, ()), frame.printed.board, self.overlay.type)

    def _draw_problems(self, c: Canvas) -> None:
        problems = self.findings.problems
        widgets.sheet(c, _PROBLEMS, c.say("preview.problems", n=len(problems)))
        room = part(_PROBLEMS, 22, 66, -22, -10)
        if not problems:
            c.emblem(emblems.TICK, (room.x + 18, room.y + 22), 32)
            c.text(c.say("preview.fine"), part(room, 44, 6, 0, 32), 18, GAIN)
            c.paragraph(c.say("preview.watching"), part(room, 0, 56, 0, 0), 15, SOFT)
            return
        every = Button(c.say("preview.all"), partial(self.app.go, routes.Problems(problems)), "p")
        widgets.button(c, part(_PROBLEMS, -170, 16, -20, 30), every, 15)
        for row, problem in zip(rows(room, min(len(problems), 2), 6), problems, strict=False):
            words = ": ".join(filter(None, map(c.say.word, (problem.field, problem.cause))))
            c.paragraph(words, row, 15, DAMAGE if problem.severity == "error" else INK)

    def _draw_key(self, c: Canvas, board: Board) -> None:
        widgets.sheet(c, _KEY)
        room, overlay = _KEY.inflate(-44, -30), self.overlay
        places = [place for row in rows(part(room, 0, 0, 0, 84), 3) for place in columns(row, 4, 4)]
        for place, id in zip(places, board.painted, strict=False):
            c.box(part(place, 0, 4, 20, 20), BoxStyle(overlay.colour(board, id), INK, 1, 3))
            c.text(c.say.word(board.terrains[id].name), part(place, 26, 0, 0, 0), 14)
        types = {
            id: c.say.word(type_name(self.app.library.types, id)) for id in self.app.library.types
        }
        widgets.chooser(c, part(room, 0, 96, 0, 30), types, overlay.type, overlay.show_type)
        c.shortcut("t", overlay.next_type)
        sizes = {
            n: f"{n}×{n} {'○' if board.has_route(overlay.type, n) else '×'}" for n in range(1, 5)
        }
        widgets.chooser(c, part(room, 0, 136, 0, 30), sizes, overlay.size, overlay.show_size)
        c.shortcut("z", overlay.next_size)
        c.paragraph(c.say("preview.sizes_help"), part(room, 0, 176, 0, 0), 13, SOFT)

    def _draw_trial(self, c: Canvas) -> None:
        widgets.sheet(c, _TRIAL, c.say("preview.trial"))
        room = part(_TRIAL, 22, 68, -22, -14)
        start = self._simulate if self.findings.playable else None
        label = c.say("preview.stop" if self._running else "preview.simulate", n=GAMES)
        widgets.button(
            c,
            part(_TRIAL, -230, 16, -20, 30),
            Button(label, self.close if self._running else start, "s"),
            15,
        )
        if self.trial is None:
            c.paragraph(c.say("preview.trial_help", n=GAMES), room, 15, SOFT)
            return
        (played, games), report = self.trial.progress, self.trial.report
        c.box(bar := part(room, 0, 4, -84, 16), BoxStyle(FADED, INK, 1.2, 4))
        c.fill(part(bar, 2, 2, max((bar.w - 4) * played / games, 1), -2), BLUE)
        c.text(f"{played} / {games}", part(room, -78, 0, 0, 24), 15, align="right")
        for place, side in zip(columns(part(room, 0, 34, 0, 46), 2, 20), SIDES, strict=True):
            c.emblem(emblems.BADGE[side], (place.x + 12, place.centery), 24)
            c.text(c.say(f"side.{side}"), part(place, 30, 0, 100, 0), 16)
            c.text(
                c.say("preview.wins", n=report.wins[side]),
                part(place, 130, 0, 0, 0),
                24,
                SIDE[side],
                HEAVY,
            )
        words = c.say("preview.heat", turns=f"{report.turns_mean:.1f}", n=report.unfinished)
        c.paragraph(words, part(room, 0, 88, 0, 0), 14, SOFT)
