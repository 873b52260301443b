"""The links that a host hands out, and the choice of who can reach them."""

from functools import partial

import pygame

from game.net.links import LOOPBACK, own_addresses
from game.net.network_game import NetworkGame
from game.referee.sides import Side, Viewer
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, INK, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import BUTTON, CONTROL, Button
from game.ui.scenes.dialogs import GAP, Dialog, NameDialog

HEIGHT = 400
_LABEL, _LINK, _COPY, _ADDRESS = 26, 40, 150, 300
_LONGEST_ADDRESS = 80


class LinkList:
    def __init__(self, app: App, network: NetworkGame) -> None:
        self._app, self._network = app, network
        self._address: str | None = None

    @property
    def address(self) -> str:
        if not self._network.is_open_to_network:
            return LOOPBACK
        self._address = self._address or own_addresses()[0]
        return self._address

    def _open(self, on: bool) -> None:
        with self._app.showing_problems():
            self._network.open_to_network(on)

    def _ask_address(self) -> None:
        done = partial(setattr, self, "_address")
        title = Phrase("net.address.ask")
        self._app.push(NameDialog(self._app, title, self.address, _LONGEST_ADDRESS, done))

    def _copy(self, link: str) -> None:
        try:
            pygame.scrap.put_text(link)
            self._app.notify(Phrase("net.copied"))
        except pygame.error:
            self._app.notify(Phrase("net.not_copied"))

    def draw(self, c: Canvas, room: Region) -> None:
        is_open = self._network.is_open_to_network
        choice, note, rest = room.rows(CONTROL, 66, REST, gap=8)
        tick, address = choice.columns(REST, _ADDRESS, gap=GAP)
        widgets.tick_box(c, tick, c.say("net.open"), is_open, self._open)
        if is_open:
            label, tip = c.say("net.address", address=self.address), c.say("net.address.tip")
            widgets.button(c, address, Button(label, self._ask_address, tip=tip), 15)
        c.paragraph(c.say("net.open.on" if is_open else "net.open.off"), note, 15, SOFT)
        links = self._network.links_for_others(self.address)
        for number, (row, viewer) in enumerate(rest.rows_for(links, at_least=3, gap=8), 1):
            self._draw_link(c, row, viewer, links[viewer], str(number))

    def _draw_link(self, c: Canvas, row: Region, viewer: Viewer, link: str, key: str) -> None:
        label, line, _ = row.rows(_LABEL, _LINK, REST, gap=2)
        ink = SIDE[viewer] if isinstance(viewer, Side) else INK
        used = c.text(c.say(f"net.link.{viewer}"), label, 17, ink)
        about = c.say("net.link.seat" if isinstance(viewer, Side) else "net.link.watch")
        c.text(about, label.trim(left=used + 14), 14, SOFT)
        field, copy = line.columns(REST, _COPY, gap=10)
        c.box(field, BoxStyle(CARD, INK, 1.4, 5))
        c.text(link, field.inset(10, 0), 17, face=PLAIN)
        item = Button(c.say("net.copy"), partial(self._copy, link), key, main=key == "1")
        widgets.button(c, copy, item)


class LinksDialog(Dialog):
    def __init__(self, app: App, network: NetworkGame) -> None:
        super().__init__(app)
        self._links = LinkList(app, network)

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("net.links"), 900, HEIGHT + 140)
        self._links.draw(c, room.trim(bottom=BUTTON + GAP))
        self.draw_buttons(c, room, each=200)
