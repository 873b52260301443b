"""How a game came out: the referee's verdict, over a sheet for each side."""

from functools import partial
from typing import Any

from game.ai.players import HUMAN
from game.files.head_to_head import head_to_head
from game.host.replay import Replay
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.players import head_to_head_words, player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import headings, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import GAP, Button
from game.ui.scene import Scene

_PLAYER = 200
_REMARK = widgets.HEADER.trim(right=widgets.MARGIN).right_end(700)


def _remark(replay: Replay[Any]) -> Phrase | None:
    if replay.hides_garrison:
        return Phrase("stronghold.hidden")
    standing = head_to_head(replay.info.rules, replay.info.names)
    return head_to_head_words(replay.info.names, standing) if standing else replay.about_challenge


class ResultScene(Scene):
    sheets = headings.BODY
    """Where the sides' two lie."""

    def __init__(self, app: App, watch: routes.Watch) -> None:
        super().__init__(app)
        self._watch, self._remark = watch, _remark(watch.replay)

    def draw_verdict(self, c: Canvas) -> None:
        """And the header."""
        raise NotImplementedError

    def draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        """Below its heading."""
        raise NotImplementedError

    def more_buttons(self) -> list[Button]:
        return []

    def _rematch_buttons(self) -> list[Button]:
        replay, say = self._watch.replay, self.app.say
        kinds = [("rematch", "m", False)] if replay.rematch_setup else []
        if kinds and set(replay.info.players.values()) == {HUMAN}:
            kinds.append(("swap", "s", True))
        return [
            Button(
                say(f"result.{name}"),
                partial(self.app.go, routes.Rematch(replay, self._watch.printed, swap), True),
                key,
                say(f"result.{name}.tip"),
            )
            for name, key, swap in kinds
        ]

    def draw(self, c: Canvas) -> None:
        replay = self._watch.replay
        self.draw_verdict(c)
        c.text(c.say.word(self._remark or ""), _REMARK, 19, align="right")
        for sheet, side in self.sheets.columns_for(SIDES, gap=GAP):
            heading, body = widgets.sheet(c, sheet).rows(headings.SIDE_HEADING, REST, gap=8)
            line = headings.side_heading(c, heading, side, c.say.word(replay.squads[side]))
            place = line.right_end(min(_PLAYER, line.w))
            if name := replay.info.names.get(side):
                c.text(name, place, 20, INK, align="right")
            else:
                player = player_name(c.say, replay.info.players[side])
                c.text(player, place, 15, SOFT, align="right")
            self.draw_side(c, body, side)
        done = Button(c.say("ui.done"), self.back, "return", main=True)
        watch = Button(c.say("result.replay"), partial(self.app.go, self._watch), "r")
        widgets.footer(c, [done, *self._rematch_buttons(), watch, *self.more_buttons()])
