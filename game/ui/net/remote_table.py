"""What a table gains between machines: who is there, the call to play, chat, and ways to leave."""

import time
from functools import partial
from typing import Any

import pygame

from game.net.remote_session import RemoteSession
from game.referee.decisions import Decision, Unspoken
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, INK, SIDE
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button
from game.ui.net.dialogs import ChatDialog, RecapDialog
from game.ui.net.link_list import LinksDialog
from game.ui.scenes.dialogs import MenuDialog, ask
from game.ui.table.table import Table

CHAT_KEY = "k"
WAIT_FOR_A_CALL = 1.5
"""Seconds. A decision that comes sooner after the last needs no sound."""
_CHAT_BUTTON, _IN_A_NOTICE = 136, 70


class RemoteTable:
    def __init__(self, app: App, session: RemoteSession, table: Table[Any]) -> None:
        self._app, self._session, self._table = app, session, table
        self._network, self._seat = session.network, session.network.seat
        self._rewinds, self._pictures = self._seat.rewinds, self._seat.pictures_kept
        self._asked_at = float("-inf")
        self._heard = self._read = self._last_said()
        self._recap_from = self._network.seen if self._network.is_return else None
        self._failure: Phrase | None = None
        self._shown = self._status()

    def _last_said(self) -> int:
        """The index of the other side's last line."""
        others = (it.index for it in self._seat.chat if it.side is not self._seat.viewer)
        return max(others, default=-1)

    def _name(self, side: Side) -> str:
        return self._session.info.names.get(side) or self._app.say(f"side.{side}")

    def update(self, on_top: bool) -> None:
        app, seat, playback = self._app, self._seat, self._table.playback
        if on_top and self._recap_from is not None:
            self._open_recap(self._recap_from)
        if self._session.poll():
            app.redraw()
        if self._rewinds != seat.rewinds:
            self._rewinds = seat.rewinds
            playback.skip()
        if self._pictures != seat.pictures_kept:
            self._pictures = seat.pictures_kept
            app.forget_pictures()
        if on_top and app.scenes[-1:] and not app.scene.floats:
            self._network.seen = playback.at
        if self._failure != seat.failure and (failure := seat.failure):
            self._failure = failure
            self._network.notices.append(failure)
        while self._network.notices:
            app.notify(self._network.notices.popleft())
        if self._shown != (status := self._status()):
            self._shown = status
            app.redraw()
        self._hear_chat()
        self._call()

    def _open_recap(self, seen: int) -> None:
        self._recap_from, table = None, self._table
        events = self._seat.events_since(0)
        if seen or self._seat.number:
            spoken = sum(not isinstance(it, Unspoken) for it in events[:seen])
            watch = partial(table.playback.seek, min(seen, len(events)))
            self._read = -1
            self._app.push(RecapDialog(self._app, lambda: [*table.log()], spoken, watch))

    def _hear_chat(self) -> None:
        if (last := self._last_said()) > self._heard:
            self._heard, line = last, next(it for it in self._seat.chat if it.index == last)
            self._app.sounds.play("paper")
            if not isinstance(self._app.scene, ChatDialog):
                words = line.words[:_IN_A_NOTICE] + "…" * (len(line.words) > _IN_A_NOTICE)
                self._app.notify(Phrase("net.chat.line", name=self._name(line.side), words=words))
        if isinstance(self._app.scene, ChatDialog):
            self._read = last

    def _call(self) -> None:
        say, is_asked = self._app.say, isinstance(self._seat.pending, Decision)
        if is_asked:
            if time.monotonic() - self._asked_at > WAIT_FOR_A_CALL:
                self._app.sounds.play("ping")
            self._asked_at = time.monotonic()
        title = say("net.window.turn", name=say("title.name")) if is_asked else say("title.name")
        if pygame.display.get_caption()[0] != title:
            pygame.display.set_caption(title)

    def close(self) -> None:
        pygame.display.set_caption(self._app.say("title.name"))

    # The menu

    def open_chat(self) -> None:
        self._app.push(ChatDialog(self._app, self._seat, self._name))

    def menu_items(self) -> list[Button]:
        app = self._app
        show = partial(app.push, LinksDialog(app, self._network))
        return [Button(app.say("net.links"), show, "l")] if self._network.server else []

    def leave(self) -> None:
        app, session = self._app, self._session
        if self._network.server and not session.over:
            ask(app, Phrase("menu.leave"), Phrase("net.leave.host"), app.pop)
        elif session.over or not self._seat.connected or not any(map(session.plays, SIDES)):
            app.pop()
        else:
            app.push(MenuDialog(app, Phrase("net.leave.title"), self._ways_to_leave))

    def _ways_to_leave(self) -> list[Button]:
        say, session = self._app.say, self._session
        ways: dict[str, Action] = {
            "wait": lambda: None,
            "orders": session.leave_orders,
            "ai": partial(session.set_stand_in, session.people[0], True),
        }

        def leave(way: str) -> None:
            ways[way]()
            self._app.pop()

        return [
            Button(
                say(f"net.leave.{way}"), partial(leave, way), str(n), say(f"net.leave.{way}.tip")
            )
            for n, way in enumerate(ways, 1)
        ]

    # The bar under the log

    def _status(self) -> tuple[str, str]:
        """Its words, and its colour."""
        say, seat, company = self._app.say, self._seat, self._seat.company
        if seat.pending is None and self._table.playback.playing:
            return "", FADED  # The table has yet to show how it ends.
        if seat.pending is None:
            server = self._network.server
            owed = server and not server.delivered.is_set()
            return say("net.status.owed" if owed else "net.status.over"), FADED
        if not seat.connected:
            return say("net.status.failed" if seat.failure else "net.status.lost"), DAMAGE
        if not company.saved:
            return say("net.status.unsaved"), DAMAGE
        side = seat.pending.side
        if side in company.stand_ins:
            return say("net.status.stand_in", name=self._name(side)), FADED
        if side is seat.viewer:
            return say("net.status.yours"), SIDE[side]
        key = "net.status.waiting" if side in company.present else "net.status.away"
        return say(key, name=self._name(side)), FADED

    def draw(self, c: Canvas, bar: Region) -> None:
        if self._session.people:
            bar, chat = bar.columns(REST, _CHAT_BUTTON, gap=6)
            unread = self._last_said() > self._read
            widgets.button(
                c, chat, Button(c.say("net.chat"), self.open_chat, CHAT_KEY, main=unread), 14
            )
        words, fill = self._status()
        c.box(bar, BoxStyle(fill, INK, 1.4, 7))
        c.text(words, bar.inset(8, 0), 15, INK if fill == FADED else CARD, align="centre")
        if self._seat.failure:
            c.tip(bar, c.say.word(self._seat.failure))
