"""Building a stronghold: the map, the squad and its AI, and then digging in on the board."""

from dataclasses import replace
from functools import partial

from game.ai.players import DEFAULT_PLAYER, HUMAN, PLAYERS
from game.battle.match import Battle
from game.battle.views import View
from game.files.maps import read_map
from game.files.records import Record
from game.files.stronghold_limits import LONGEST_NAME
from game.files.strongholds import shelve
from game.league.stronghold import Stronghold
from game.referee.decisions import Decision
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import BattleSession
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import Region, part
from game.ui.kit.widgets import Button
from game.ui.map_picture import MapPainter
from game.ui.scenes.dialogs import NameDialog, QuestionDialog
from game.ui.scenes.map_gallery import MapChoiceScene
from game.ui.stronghold.pictures import pack
from game.ui.stronghold.scene import StrongholdScene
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
            self.app.replace(
                StrongholdBuilder(self.app, plan, PrintedMap(board, MapPainter(game_map.picture)))
            )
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


class _DiggingSession(BattleSession):
    """Stops where the challenger would deploy."""

    @property
    def dug_in(self) -> bool:
        decision = self.match.pending
        return decision is not None and decision.side is Side.CHALLENGER

    def _plan(self, decision: Decision[View]) -> None:
        if not self.dug_in:
            super()._plan(decision)

    def reopen(self) -> None:
        """Back to before the defender's "ready", which the referee would not take back."""
        assert isinstance(self.match, Battle)
        self.match.practice = True
        self.take_back(Side.DEFENDER)


class StrongholdBuilder(BattleScene):
    """The defender's set-up, on the real referee. Raises `BadInput`."""

    session: _DiggingSession

    def __init__(self, app: App, plan: Stronghold, printed: PrintedMap) -> None:
        self._plan, setup = plan, plan.setup()
        self._battle = Battle.begin(setup, 0)
        record = Record(setup, self._battle, {Side.CHALLENGER: plan.level, Side.DEFENDER: HUMAN})
        super().__init__(app, _DiggingSession(record, app.settings, kept=False), printed)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.dug_in:
            # The board stays open under the question, so that Esc loses nothing.
            self._plan = self._plan.as_set_up_in(self._battle)
            self.session.reopen()
            self.table.playback.skip()
            title = Phrase("stronghold.name")
            self.app.push(NameDialog(self.app, title, self._plan.name, LONGEST_NAME, self._keep))

    def _keep(self, name: str) -> None:
        self._plan = replace(self._plan, name=name)
        try:
            gate = StrongholdScene(self.app, shelve(pack(self._plan, self._printed)))
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))
            return
        self.app.replace(gate)
        gate.send()

    def open_menu(self) -> None:
        title, words = Phrase("stronghold.leave"), Phrase("stronghold.leave.words")
        self.app.push(QuestionDialog(self.app, title, words, title, self.app.pop))
