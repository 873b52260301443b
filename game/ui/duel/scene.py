"""A duel in play. Nothing on its table is hidden, so nobody changes seats."""

from game.duel import decisions as d
from game.duel.views import View
from game.host.session import Session
from game.referee.decisions import Decision
from game.referee.sides import Onlooker
from game.ui import routes
from game.ui.app import App
from game.ui.duel.declaring import AnswerPrompt, FormPrompt, OrderPrompt, StancePrompt
from game.ui.duel.picking import PickPrompt
from game.ui.duel.prompt import DuelPrompt, PromptContext
from game.ui.duel.rank_ladder import PORT
from game.ui.duel.rolling import RollPrompt
from game.ui.duel.shooting import AttackPrompt, OffsetPrompt
from game.ui.duel.table import DuelTable
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST
from game.ui.table.buttons import columns, draw_buttons
from game.ui.table.play_scene import PlayScene
from game.ui.table.whose_turn import BAR

PLACES = columns(menu=76, log=80, hint=88, play_for_me=150, other=134, decline=190, confirm=REST)


class DuelScene(PlayScene[View, DuelPrompt]):
    table: DuelTable

    def __init__(self, app: App, session: Session[View]) -> None:
        super().__init__(
            app, session, lambda: app.go(routes.Result(session.replay()), replace=True)
        )
        self.lay(DuelTable(app, session.seats[Onlooker.PUBLIC]))
        if session.has_begun:  # A new duel is shown from its first die.
            self.table.playback.skip()

    def prompt_for(self, decision: Decision[View]) -> DuelPrompt:
        seat = self.session.seats.get(decision.side, self.table.playback.seat)
        shared = self.session.plays(decision.side.enemy)
        context = PromptContext(self.app, seat.view, self.answer, shared)
        match decision:
            case d.TenSided():
                return RollPrompt(context, decision)
            case d.FormCall():
                return FormPrompt(context, decision)
            case d.PickCall():
                return PickPrompt(context, decision)
            case d.OrderCall():
                return OrderPrompt(context, decision)
            case d.StanceCall():
                return StancePrompt(context, decision)
            case d.AttackCall():
                return AttackPrompt(context, decision)
            case d.OffsetCall():
                return OffsetPrompt(context, decision)
        assert isinstance(decision, d.Call)
        return AnswerPrompt(context, decision)

    def close_prompt(self) -> None:
        super().close_prompt()
        self.table.looked_at = None
        # Left where it was, the focus would take the next decision's Enter.
        self.app.controls.focus = None

    def draw(self, c: Canvas) -> None:
        self.table.draw(c, self.prompt, self.speech())
        tools = [*self.help_buttons(), self.table.log_button()._replace(role="log")]
        draw_buttons(c, PLACES, [*self.buttons(), *tools, self.menu_button()])
        if self.prompt:
            self.turn.draw(c, BAR)
        if self.remote:
            self.remote.draw(c, BAR)
        self.draw_save_warning(c, (PORT.centerx, PORT.y + 18))
