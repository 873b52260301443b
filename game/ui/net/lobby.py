"""Before the table: connecting, handing out links, bringing a squad, and waiting for the other."""

import time
from functools import partial

from pygame import Surface

from game.ai.players import HUMAN
from game.net import protocol as p
from game.net.links import place_of
from game.net.network_game import NetworkGame
from game.net.remote_session import RemoteSession
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.board.printed_map import PrintedMap
from game.ui.find_map import printed_map_for
from game.ui.kit import headings, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import CONTROL, GAP, Button
from game.ui.net.bringing import Bringing
from game.ui.net.link_list import LinkList
from game.ui.net.map_pictures import kept_painter
from game.ui.scene import Scene
from game.ui.scenes import player_names
from game.ui.scenes.dialogs import ask

_PLACE, _RIGHT = headings.BODY.columns(640, REST, gap=GAP)
_SEATS, _OWN = _RIGHT.rows(140, REST, gap=GAP)
_ABOUT, _LIMITS, _SIDE = 150, 30, 200
CATCHING_UP = 0.2
"""Seconds between frames, which matter less here than on the table."""


class LobbyScene(Scene):
    def __init__(self, app: App, network: NetworkGame, squad: str | None = None) -> None:
        """`squad` is the text of one to bring without asking."""
        super().__init__(app)
        self.network, self._seat, self._squad = network, network.seat, squad
        self._links = LinkList(app, network) if network.server else None
        self._bringing: Bringing | None = None
        self._names = player_names.PlayerNames(app, "battle", dict.fromkeys(SIDES, HUMAN))
        self._printed: PrintedMap | None = None
        self._thumbnail: tuple[object, Surface] | None = None
        self._welcomed = self._awaits_map = self._handed_on = False

    @property
    def idle_seconds(self) -> float:
        return 0.005 if self._seat.has_more else 1

    def update_behind(self) -> None:
        seat, news = self._seat, self.network.poll()
        until = time.monotonic() + CATCHING_UP
        while seat.has_more and time.monotonic() < until:
            self.network.poll()
        if seat.welcome and (seat.company.present or seat.has_begun) and not self._welcomed:
            self._welcomed = True
            self._look_over(seat.welcome)
        if self._awaits_map and p.MAP_PICTURE not in seat.pictures_wanted:
            assert self._printed is not None
            board, self._awaits_map = self._printed.board, False
            self._printed = PrintedMap(board, kept_painter(board))
        while self.network.notices:
            self.app.notify(self.network.notices.popleft())
        if news:
            self.app.redraw()

    def update(self, seconds: float) -> None:
        self.update_behind()
        if self._seat.has_begun and not (self._awaits_map and self._seat.connected):
            self._handed_on = True
            session = RemoteSession(self.network, self.app.settings)
            self.app.go(routes.Table(session, self._printed), replace=True)

    def _look_over(self, welcome: p.Welcome) -> None:
        seat = self._seat
        if board := welcome.board:
            self._printed = printed_map_for(
                self.app.library, board, welcome.map_file, welcome.briefing
            )
            if not self._printed.has_picture:
                self._awaits_map = True
                seat.want_picture(p.MAP_PICTURE)
        if isinstance(seat.viewer, Side) and not seat.is_ready:
            if self.network.server or self._squad is not None:
                self._get_ready(self._squad)
            if not self.network.server:
                self._bringing = Bringing(self.app, seat.viewer, welcome)

    def _get_ready(self, squad: str | None) -> None:
        side = self._seat.viewer
        assert isinstance(side, Side)
        name = "".join(filter(p.is_plain, self.app.settings.orders(side).name))
        self._seat.refusals.clear()
        self._seat.request(p.Ready(name=name, squad=squad))

    def _call_off(self) -> None:
        try:
            self.network.call_off()
        except OSError as error:
            self.app.notify(Phrase("saves.not_deleted", detail=error.strerror))
        self.app.pop()

    def close(self) -> None:
        if not self._handed_on:
            self.network.close()

    def _speech(self) -> tuple[str, Phrase]:
        seat = self._seat
        if seat.failure:
            return "failed", seat.failure
        if not seat.connected:
            return "connecting", Phrase("net.lobby.connecting.words", place=place_of(seat.link))
        if seat.refusals and not seat.is_ready:
            return "refused", seat.refusals[-1]
        if self._bringing and not seat.is_ready:
            key = "bring" if self._bringing.may_bring else "given"
            return "bring", Phrase(f"net.lobby.{key}.words")
        if len(seat.company.ready) == len(SIDES):
            return "laying", Phrase("net.lobby.laying.words")
        return "waiting", Phrase("net.lobby.invite" if self._links else "net.lobby.waiting.words")

    def draw(self, c: Canvas) -> None:
        seat, (call, words) = self._seat, self._speech()
        widgets.header(c, c.say("net.title"), c.say("net.note"))
        ink = DAMAGE if call in ("failed", "refused") else INK
        headings.announcement(c, c.say(f"net.lobby.{call}"), c.say.word(words), ink, 28)
        go, more = None, []
        if self._welcomed and (welcome := seat.welcome):
            self._draw_place(c, welcome)
            for row, side in widgets.sheet(c, _SEATS).rows_for(SIDES, gap=6):
                self._draw_seat(c, row, side, welcome)
            go = self._draw_own(c)
        if not seat.has_begun and (self._links or self.network.is_return or seat.welcome):
            key = "net.call_off" if self._links else "net.give_up"
            title, words = Phrase(key), Phrase(f"{key}.words")
            more = [Button(c.say.word(title), partial(ask, self.app, title, words, self._call_off))]
        self.draw_footer(c, *more, go=go)

    def _draw_place(self, c: Canvas, welcome: p.Welcome) -> None:
        board, rules, briefing = welcome.board, welcome.house_rules, welcome.briefing
        if not (board and rules and self._printed):
            room = widgets.sheet(c, _PLACE, c.say("title.duel"))
            widgets.referee(c, room.trim(bottom=_ABOUT).center, 260)
            c.paragraph(c.say("title.duel.tip"), room.foot(_ABOUT), 17, SOFT, align="centre")
            return
        room = widgets.sheet(c, _PLACE, c.say.word((briefing or board).name))
        picture, about = room.rows(REST, _ABOUT if briefing else _LIMITS, gap=10)
        key = self._printed, c.size
        if not self._thumbnail or self._thumbnail[0] != key:
            self._thumbnail = key, self._printed.thumbnail(c.pixels(picture).size)
        c.picture(self._thumbnail[1], picture.center)
        limits, story = about.rows(_LIMITS, REST)
        numbers = {"n": rules.max_units, "cost": rules.cost_limit, "mean": rules.mean_judgement}
        c.text(c.say("net.limits", turns=board.last_turn(rules), **numbers), limits, 16)
        if briefing:
            c.paragraph(c.say.word(briefing.text), story, 15, SOFT)

    def _draw_seat(self, c: Canvas, row: Region, side: Side, welcome: p.Welcome) -> None:
        company, is_own = self._seat.company, side is welcome.viewer
        label, who, state = row.columns(_SIDE, player_names.WIDTH + 60, REST, gap=12)
        c.text(c.say(f"side.{side}"), widgets.side_badge(c, label, side, 30, gap=9), 21)
        if is_own and not self._seat.is_ready:
            self._names.draw_name(c, who.left_end(player_names.WIDTH).centred(height=CONTROL), side)
        elif welcome.players[side] != HUMAN:
            c.text(player_name(c.say, welcome.players[side]), who, 18)
        else:
            c.text(company.names.get(side) or c.say("net.you" if is_own else "net.other"), who, 18)
        ready, here = side in company.ready, side in company.present
        key = "ready" if ready else "choosing" if here else "absent"
        c.text(c.say(f"net.seat.{key}"), state, 17, GAIN if ready else SOFT, align="right")

    def _draw_own(self, c: Canvas) -> Button | None:
        if self._links:
            self._links.draw(c, widgets.sheet(c, _OWN, c.say("net.links")))
        elif (bringing := self._bringing) and not self._seat.is_ready:
            bringing.draw(c, _OWN)
            ready = None if bringing.fault else lambda: self._get_ready(bringing.squad_text())
            return Button(c.say("net.ready"), ready, "return", main=True)
        else:
            c.paragraph(
                c.say("net.lobby.may_leave"),
                widgets.sheet(c, _OWN),
                17,
                SOFT,
                align="centre",
                middle=True,
            )
        return None
