"""A map or a scenario as the referee reads it, reloaded whenever one of its files is saved."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.battle.board import Board
from game.files.maps import read_map
from game.files.packs.making import made_pack_file, make_pack
from game.files.reading import stamps
from game.files.scenarios.finding import is_scenario, short_name
from game.files.scenarios.outline import ScenarioOutline, scenario_in
from game.files.squads import DEFAULT_SQUADS, find_squad, read_squad
from game.referee.problems import Problem
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.sim.background import Simulation, start_trial
from game.sim.report import Report
from game.text.packs import summary
from game.ui import routes
from game.ui.app import App
from game.ui.board.fog import Fog
from game.ui.board.overlay import LAYERS, MapOverlay
from game.ui.board.widget import BACKING, BoardWidget
from game.ui.heat_map import draw_heat
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import BLUE, DAMAGE, FADED, GAIN, GOLD, INK, SIDE, SOFT, clear
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button
from game.ui.reloading import reload_cards
from game.ui.scenario.plan import Plan
from game.ui.scenario.players import default_players
from game.ui.scene import Scene
from game.ui.scenes.file_dialog import show_folder, show_folder_button
from game.ui.scenes.map_gallery import inspect_and_print

GAMES, _SIZES = 50, (1, 2, 3, 4)
_side = widgets.PAGE.union(widgets.FOOTER).move(2, 0).right_end(504)
_PROBLEMS, _KEY, _SIMULATION = _side.rows(280, 250, REST, gap=18)
_ENDINGS = _KEY.union(_SIMULATION)
"""A scenario's trial has more to tell."""
_BUTTONS = widgets.FOOTER.left_end(BACKING.w - 2)
_CONTROL, _TERRAINS, _SWATCH, _VERDICT, _TICK, _PACK = 30, 86, 20, 44, 36, 164
_MOST_PROBLEMS, _MOST_ENDINGS, _NEVER_FIRED, _HEAT = 3, 10, 48, 62
_PROGRESS, _COUNT, _WINS, _BADGE, _SIDE_NAME = 24, 78, 46, 24, 100


class MapPreviewScene(Scene):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path, self._words = path, "preview.scenario" if is_scenario(path) else "preview"
        self.board: BoardWidget | None = None
        self.simulation: Simulation | None = None
        self._running = False
        self.overlay = MapOverlay(app.library)
        self._load()

    def _load(self) -> None:
        self.close()
        self.findings, printed = inspect_and_print(self._path, self.app.library)
        self._read_at, self.simulation = stamps((self._path, *self.findings.sources)), None
        self.plan = Plan(self.findings) if isinstance(self.findings, ScenarioOutline) else None
        was, self.board = self.board, BoardWidget(printed, whole=True) if printed else None
        if was and self.board and was.printed.board.grid.all == self.board.printed.board.grid.all:
            self.board.camera = was.camera
        self.app.redraw()

    @property
    def idle_seconds(self) -> float:
        return 0.05 if self._running else 0.3

    def update(self, seconds: float) -> None:
        if reload_cards(self.app):
            self.overlay = MapOverlay(self.app.library)
            self._load()
        if stamps((self._path, *self.findings.sources)) != self._read_at:
            self._load()
            self.app.notify(Phrase(f"{self._words}.reloaded"))
        if self.simulation and self._running:
            played, self._running = self.simulation.progress, not self.simulation.poll()
            if self.simulation.progress != played or not self._running:
                self.app.redraw()

    def close(self) -> None:
        if self.simulation and self._running:
            self.simulation.cancel()
        self._running = False

    def _battle(self) -> routes.Battle:
        """With the usual squads, wherever a scenario names none."""
        library = self.app.library
        squads = {it: read_squad(find_squad(DEFAULT_SQUADS[it], library), library) for it in SIDES}
        if loaded := scenario_in(self.findings):
            loaded.pictures.keep()
            setup = replace(loaded.setup(squads), practice=True)
            return routes.Battle(setup, loaded.game_map, default_players(loaded.players))
        game_map, (challenger, defender) = read_map(self._path, library), squads.values()
        own = library.for_file(self._path)
        setup = own.setup(game_map.board, challenger, defender, practice=True)
        return routes.Battle(setup, game_map, default_players({}))

    def _test(self) -> None:
        self.close()
        with self.app.showing_problems():
            self.app.go(self._battle())

    def _simulate(self) -> None:
        with self.app.showing_problems():
            self.simulation, self._running = start_trial(self._battle().setup, GAMES), True

    def _pack(self) -> None:
        with self.app.showing_problems():
            pack = make_pack(self._path, file := made_pack_file(self._path))
            show_folder(self.app, file.parent)  # First: its failure must not cover the news.
            contents = summary(pack.contents)
            self.app.notify(Phrase("pack.made", name=pack.name, contents=contents, file=str(file)))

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
        name = self.findings.board.name if self.findings.board else short_name(self._path)
        widgets.header(c, c.say.word(name), str(self._path))
        if self.board:
            self._draw_board(c, self.board)
            if not self._shows_endings:
                self._draw_key(c, self.board.printed.board)
        else:
            c.box(BACKING, widgets.BOARD)
            words = c.say("preview.nothing")
            c.paragraph(words, BACKING.inset(100, 0), 22, align="centre", middle=True)
        self._draw_problems(c)
        self._draw_simulation(c)
        items = [self.back_button()]
        for key, layer in enumerate(LAYERS, 1):
            toggle, shown = partial(self.overlay.toggle, layer), layer in self.overlay.shown
            items.append(Button(c.say(f"preview.{layer}"), toggle, str(key), main=shown))
        test = self._test if self.findings.playable else None
        items.append(show_folder_button(self.app, self._path.parent))
        widgets.button_row(c, _BUTTONS, [*items, Button(c.say("preview.test"), test, "return")])

    def _draw_board(self, c: Canvas, board: BoardWidget) -> None:
        board.draw_card(c)
        board.draw(c, Fog())
        with c.within(board.camera.shown):
            loaded = scenario_in(self.findings)
            self.overlay.draw(c, board, not loaded or loaded.scenario.victory.by_score)
            if self.simulation:
                origin = c.at(*board.camera.origin)
                draw_heat(c, origin, board.camera.px, self.simulation.report)
            if self.plan and "zones" in self.overlay.shown:
                self.plan.draw(c, board.camera, board.printed.board.grid)
            board.draw_cursor(c)
        board.draw_terrain_words(c, board.draw_tools(c, ()), board.printed.board, self.overlay.type)

    def _draw_problems(self, c: Canvas) -> None:
        problems = self.findings.problems
        room = _draw_sheet(c, _PROBLEMS, c.say("preview.problems", n=len(problems)))
        pack = self._pack if self.findings.playable else None
        share = Button(c.say("packs.make"), pack, "k", c.say("packs.make.tip"))
        _draw_title_button(c, _PROBLEMS, _PACK, share)
        if not problems:
            verdict, note = room.rows(_VERDICT, REST, gap=12)
            tick, fine = verdict.columns(_TICK, REST, gap=8)
            c.emblem(emblems.TICK, tick.center, 32)
            c.text(c.say("preview.fine"), fine, 18, GAIN)
            c.paragraph(c.say(f"{self._words}.watching"), note, 15, SOFT)
            return
        every = Button(c.say("preview.all"), partial(self.app.go, routes.Problems(problems)), "p")
        _draw_title_button(c, _PROBLEMS.trim(right=_PACK + 8), 136, every)
        first = sorted(problems, key=lambda it: it.severity != "error")[:_MOST_PROBLEMS]
        for row, problem in room.rows_for(first, gap=6):
            _draw_problem(c, row, problem)

    def _draw_key(self, c: Canvas, board: Board) -> None:
        widgets.sheet(c, _KEY)
        overlay, types = self.overlay, self.app.library.types
        rows = _KEY.inset(22, 15).rows(_TERRAINS, _CONTROL, _CONTROL, REST, gap=10)
        terrains, type_row, size_row, note = rows
        places = [it for row in terrains.equal_rows(3) for it in row.equal_columns(4, 4)]
        for place, id in zip(places, board.painted, strict=False):
            swatch, name = place.columns(_SWATCH, REST, gap=6)
            c.box(swatch.centred(height=_SWATCH), BoxStyle(overlay.colour(board, id), INK, 1, 3))
            c.text(c.say.word(board.terrains[id].name), name, 14)
        names = {id: c.say.word(name) for id, name in types.items()}
        widgets.chooser(c, type_row, names, overlay.type, overlay.show_type)
        c.shortcut("t", overlay.next_type)
        sizes = {n: f"{n}×{n} {'○' if board.has_route(overlay.type, n) else '×'}" for n in _SIZES}
        widgets.chooser(c, size_row, sizes, overlay.size, overlay.show_size)
        c.shortcut("z", overlay.next_size)
        c.paragraph(c.say("preview.sizes_help"), note, 13, SOFT)

    @property
    def _shows_endings(self) -> bool:
        return bool(self.plan and self.simulation)

    def _draw_simulation(self, c: Canvas) -> None:
        sheet = _ENDINGS if self._shows_endings else _SIMULATION
        room = _draw_sheet(c, sheet, c.say("preview.trial")).inset(0, 2)
        start = self._simulate if self.findings.playable else None
        label = c.say("preview.stop" if self._running else "preview.simulate", n=GAMES)
        item = Button(label, self.close if self._running else start, "s")
        _draw_title_button(c, sheet, 210, item)
        if self.simulation is None:
            c.paragraph(c.say(f"{self._words}.trial_help", n=GAMES), room, 15, SOFT)
            return
        (played, games), report = self.simulation.progress, self.simulation.report
        progress, wins, note = room.rows(_PROGRESS, _WINS, REST, gap=9)
        bar, count = progress.columns(REST, _COUNT, gap=6)
        c.box(bar := bar.inset(0, 4), BoxStyle(FADED, INK, 1.2, 4))
        c.fill(bar.inset(2).left_end(max((bar.w - 4) * played / games, 1)), BLUE)
        c.text(f"{played} / {games}", count, 15, align="right")
        for place, side in wins.columns_for(SIDES, gap=20):
            name, won = widgets.side_badge(c, place, side, _BADGE, gap=6).columns(
                _SIDE_NAME, REST, gap=8
            )
            c.text(c.say(f"side.{side}"), name, 16)
            c.text(c.say("preview.wins", n=report.wins[side]), won, 24, SIDE[side], HEAVY)
        if self._shows_endings:
            endings, note = note.rows(REST, _HEAT, gap=4)
            _draw_endings(c, endings, report)
        heat = c.say("preview.heat", turns=f"{report.turns_mean:.1f}", n=report.unfinished)
        c.paragraph(heat, note, 14, SOFT)


def _draw_problem(c: Canvas, rect: Region, problem: Problem) -> None:
    """With its file's name alone: the header has the folder."""
    words = c.say.problem(replace(problem, file=Path(problem.file).name))
    c.paragraph(words, rect, 15, DAMAGE if problem.severity == "error" else INK)


def _draw_endings(c: Canvas, rect: Region, report: Report) -> None:
    """Of more than fit, the commonest."""
    rows, events = rect.rows(REST, _NEVER_FIRED, gap=4)
    endings = sorted(report.endings(), key=lambda each: -each[1])
    for row, (words, games) in rows.rows_for(endings[:_MOST_ENDINGS], at_least=6):
        label, count = row.columns(REST, _WINS, gap=6)
        if games:
            c.fill(row.inset(0, 1).left_end(row.w * games / report.finished), clear(GOLD, 0.45))
        ink = INK if games else DAMAGE
        c.text(c.say.word(words), label.trim(left=4), 15, ink)
        c.tip(label, c.say.word(words))
        c.number(games, count.trim(right=4), 17, ink, "right")
    if never := report.never_fired:
        c.paragraph(c.say("simulate.never_fired", numbers=never), events, 15, DAMAGE, middle=True)
    elif report.events_fired:
        c.paragraph(c.say("simulate.all_fired"), events, 15, GAIN, middle=True)


def _draw_sheet(c: Canvas, sheet: Region, title: str) -> Region:
    """Gives the room below the title, with narrow margins."""
    widgets.sheet(c, sheet, title)
    return sheet.trim(22, 66, 22, 10)


def _draw_title_button(c: Canvas, sheet: Region, width: float, item: Button) -> None:
    widgets.button(c, sheet.inset(20, 16).head(_CONTROL).right_end(width), item, 15)
