"""Building a stronghold: the map, the squad and its AI, and then digging in on the board."""

from functools import partial

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.files.maps import read_map
from game.files.stronghold_limits import LONGEST_NAME
from game.league.stronghold import Stronghold
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.ui import routes
from game.ui.app import App
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import Region, part
from game.ui.kit.widgets import Button
from game.ui.map_picture import MapPainter
from game.ui.scenes.map_gallery import MapChoiceScene
from game.ui.stronghold.squad_picker import SquadPicker

_MAPS, _SQUAD = Region(14, 86, 860, 746), Region(894, 86, 692, 330)
_LEVEL, _STEPS = Region(894, 436, 692, 136), Region(894, 592, 692, 240)


class StrongholdSetupScene(MapChoiceScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.level = DEFAULT_PLAYER
        self._picker = SquadPicker(app, Side.DEFENDER, app.library.rules)

    def _dig_in(self) -> None:
        library = self.app.library
        try:
            game_map = read_map(self.map, library)
            board, cards = game_map.board, tuple(library.obstacles.values())
            name = self.app.say("stronghold.first_name", map=board.name)[:LONGEST_NAME]
            plan = Stronghold(
                name, self.level, library.rules, board, (*library.types,), cards, self._picker.squad
            )
            printed = PrintedMap(board, MapPainter(game_map.picture))
            self.app.go(routes.StrongholdBuilder(plan, printed), replace=True)
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("stronghold.build"), c.say("stronghold.build.note"))
        widgets.sheet(c, _MAPS, c.say("laying.map"))
        self.draw_maps(c, _MAPS, description=116)
        widgets.sheet(c, _SQUAD, c.say("stronghold.garrison"))
        self._picker.draw(c, part(_SQUAD, 24, 72, -24, -10))
        widgets.sheet(c, _LEVEL, c.say("stronghold.level"))
        names = {name: c.say(f"player.{name}") for name in PLAYERS}
        choose = partial(setattr, self, "level")
        widgets.chooser(c, part(_LEVEL, 24, 76, -24, 38), names, self.level, choose)
        widgets.sheet(c, _STEPS)
        widgets.referee(c, (_STEPS.x + 86, _STEPS.centery), 130)
        c.paragraph(
            c.say("stronghold.steps"), part(_STEPS, 170, 16, -24, -16), 17, SOFT, middle=True
        )
        widgets.footer(c, [self.back_button()])
        go = None if self._picker.fault else self._dig_in
        item = Button(c.say("stronghold.dig_in"), go, "return", main=True)
        widgets.button(c, part(widgets.FOOTER, -340, 0, 0, 0), item)
