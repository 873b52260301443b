"""Choosing a scenario, who plays each side, and any squad that it leaves to the player."""

from dataclasses import replace
from pathlib import Path

from game.ai.players import HUMAN, REMOTE
from game.battle.house_rules import HouseRules
from game.battle.squads import Squad
from game.files.maps import MapReport
from game.files.scenarios.finding import SUFFIX, scenario_paths
from game.files.scenarios.outline import scenario_in
from game.files.scenarios.reader import LoadedScenario, read_scenario
from game.files.scenarios.starting import new_scenario
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.goals import stated_ways
from game.ui import routes
from game.ui.app import App
from game.ui.battle.setup_scene import BattleSetupScene
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.scenario import goals
from game.ui.scenario.players import default_players
from game.ui.scenes.new_map_dialog import NewMapDialog


class ScenarioSetupScene(BattleSetupScene):
    heading, suffixes, description = "title.scenarios", (SUFFIX, ".scenario.yml"), 182

    def __init__(self, app: App, path: Path | None = None, hosting: bool = False) -> None:
        super().__init__(app, hosting=hosting)
        self._seated_for: Path | None = None
        self.drop(path or self.map)

    def list_paths(self) -> list[Path]:
        return scenario_paths()

    @property
    def _loaded(self) -> LoadedScenario | None:
        return scenario_in(self.entry(self.map)[0])

    def choose(self, path: Path) -> None:
        """Picked a second time, a scenario keeps the players that it has been given."""
        if path == self._seated_for:
            return
        self.map = self._seated_for = path
        loaded = scenario_in(self.entry(path)[0])
        against_ai = not set(self.players.values()) <= {HUMAN, REMOTE}
        usual = default_players(loaded.players if loaded else {})
        for side, player in (usual if against_ai else self.players).items():
            self._set_player(side, player)

    def _set_player(self, side: Side, player: str) -> None:
        """A squad that the scenario names lies face down, but to the one person who plays it."""
        super()._set_player(side, player)
        for each in SIDES:
            is_secret = self.players[each.enemy] == HUMAN and self.given_squad(each)
            self._face_down[each] = bool(is_secret)

    def _swap_sides(self) -> None:
        for side, player in dict(self.players).items():
            self._set_player(side.enemy, player)

    def given_squad(self, side: Side) -> Squad | None:
        return self._loaded.squads.get(side) if self._loaded else None

    def role(self, side: Side) -> str:
        """Where the score decides nothing, there is no tie for the defender to win."""
        if side is Side.DEFENDER and self._loaded and not self._loaded.scenario.victory.by_score:
            return "laying.defender.no_score"
        return super().role(side)

    def overruled(self, rules: HouseRules) -> HouseRules:
        return self._loaded.rules(rules) if self._loaded else rules

    def battle(self) -> routes.Battle:
        loaded = read_scenario(self.map)
        brought = {side: self._squad(side) for side in SIDES if side not in loaded.squads}
        setup = replace(loaded.setup(brought, self.changes.rules), practice=self.practice)
        loaded.pictures.keep()
        return routes.Battle(setup, loaded.game_map, self.players, scenario=self.map)

    def _preview(self) -> None:
        self.entries.pop(self.map, None)  # It may be edited meanwhile.
        self.app.go(routes.MapPreview(self.map))

    def _ask_name(self) -> None:
        offered = self.app.say("scenarios.first_name", n=len(self.paths) + 1)
        self.app.push(NewMapDialog(self.app, Phrase("scenarios.name"), offered, self._create))

    def _create(self, name: str, tileset: str) -> None:
        with self.app.showing_problems():
            self.drop(new_scenario(name, tileset))
            self._preview()

    def draw_header(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.scenarios"), c.say("scenarios.note"))

    def own_buttons(self) -> list[Button]:
        say = self.app.say
        return [
            Button(say("scenarios.swap"), self._swap_sides, "s"),
            Button(say("scenarios.new"), self._ask_name, "n", say("scenarios.new.tip")),
            Button(say("scenarios.preview"), self._preview, "e", say("scenarios.preview.tip")),
        ]

    def describe(self, c: Canvas, rect: Region, report: MapReport) -> None:
        if (loaded := scenario_in(report)) is None:
            super().describe(c, rect, report)
            return
        story, ways = rect.rows(REST, goals.ROW * goals.MOST_ROWS, gap=4)
        c.paragraph(c.say.word(report.description), story, 16, SOFT)
        stated = stated_ways(loaded.scenario.victory, loaded.board.last_turn(loaded.rules()))
        goals.draw_band(c, ways, stated, None)
