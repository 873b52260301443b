"""Setting up a stronghold: the map, the squad, and the computer player that defends it."""

from functools import partial

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.files.maps import read_map
from game.files.stronghold_limits import LONGEST_NAME
from game.league.stronghold import Stronghold
from game.referee.sides import Side
from game.ui import routes
from game.ui.app import App
from game.ui.find_map import printed_map
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST
from game.ui.kit.widgets import GAP, PAGE, Button
from game.ui.scenes.map_gallery import MapChoiceScene
from game.ui.stronghold.squad_picker import SquadPicker

_MAPS, _RIGHT = PAGE.columns(860, REST, gap=GAP)
_SQUAD, _LEVEL, _STEPS = _RIGHT.rows(330, 136, REST, gap=GAP)
_CHOOSER, _REFEREE = 38, 124


class StrongholdSetupScene(MapChoiceScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.level = DEFAULT_PLAYER
        self._picker = SquadPicker(app, Side.DEFENDER, app.library.rules)

    def _build(self) -> None:
        library = self.app.library
        with self.app.showing_problems():
            game_map = read_map(self.map, library)
            board, cards = game_map.board, tuple(library.obstacles.values())
            name = self.app.say("stronghold.first_name", map=board.name)[:LONGEST_NAME]
            plan = Stronghold(
                name, self.level, library.rules, board, (*library.types,), cards, self._picker.squad
            )
            self.app.go(routes.StrongholdBuilder(plan, printed_map(game_map)), replace=True)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("stronghold.build"), c.say("stronghold.build.note"))
        self.draw_maps(c, _MAPS, description=116)
        self._picker.draw(c, _SQUAD, c.say("stronghold.garrison"))
        level = widgets.sheet(c, _LEVEL, c.say("stronghold.level")).centred(height=_CHOOSER)
        choose = partial(setattr, self, "level")
        widgets.keyed_chooser(c, level, "player", PLAYERS, self.level, choose)
        widgets.sheet(c, _STEPS)
        referee, words = _STEPS.inset(widgets.MARGIN, 16).columns(_REFEREE, REST, gap=22)
        widgets.referee(c, referee.center, 130)
        c.paragraph(c.say("stronghold.steps"), words, 17, SOFT, middle=True)
        go = None if self._picker.fault else self._build
        build = Button(c.say("stronghold.dig_in"), go, "return", main=True)
        self.draw_footer(c, go=build)
