"""On a set-up screen: the name of the person who plays a side, and how two people stand."""

from functools import partial

from game.ai.players import HUMAN
from game.files.head_to_head import HeadToHead, are_two, head_to_head
from game.files.record_headers import LONGEST_PLAYER_NAME, RulesId
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.players import head_to_head_words
from game.ui.app import App
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import NameDialog

WIDTH = 190
_STANDING = widgets.HEADER.trim(right=widgets.MARGIN).right_end(450)
_PENCIL = emblems.shape("M-38 38L-30 10L20 -40L40 -20L-10 30Z", GOLD, INK, 8)


class PlayerNames:
    """`players` is the screen's own, and may change."""

    def __init__(self, app: App, rules: RulesId, players: dict[Side, str]) -> None:
        self._app, self._rules, self._players = app, rules, players
        self._standing: dict[tuple[str, ...], HeadToHead | None] = {}

    def _rename(self, side: Side, name: str) -> None:
        settings = self._app.settings
        own, other = settings.orders(side), settings.orders(side.enemy)
        if name.casefold() == other.name.casefold():  # They have changed sides.
            other.name = own.name
        own.name = name
        self._app.save_settings()

    def _ask(self, side: Side) -> None:
        app, title = self._app, Phrase("names.ask", side=Phrase(f"side.{side}"))
        name, done = app.settings.orders(side).name, partial(self._rename, side)
        app.push(NameDialog(app, title, name, LONGEST_PLAYER_NAME, done))

    def draw_name(self, c: Canvas, rect: Region, side: Side) -> None:
        if self._players[side] != HUMAN:
            return
        name = self._app.settings.orders(side).name
        item = Button(name or c.say("names.none"), partial(self._ask, side), tip=c.say("names.tip"))
        widgets.chit(c, rect, item, widgets.CHIT._replace(fill=CARD))
        words, pencil = rect.inset(8, 0).columns(REST, 20, gap=4)
        c.text(item.label, words, 17 if name else 15, INK if name else SOFT, align="centre")
        c.emblem(_PENCIL, pencil.center, 20)

    def draw_standing(self, c: Canvas) -> None:
        """In the header."""
        names = self._app.settings.names(self._players)
        if set(self._players.values()) != {HUMAN}:
            return
        if (pair := tuple(names.values())) not in self._standing:
            self._standing[pair] = head_to_head(self._rules, names)
        if standing := self._standing[pair]:
            c.text(c.say.word(head_to_head_words(names, standing)), _STANDING, 19, align="right")
        else:
            key = "names.unreadable" if are_two(names) else "names.invitation"
            c.text(c.say(key), _STANDING, 15, SOFT, align="right")
