"""Keeps random input from reaching anything that the run has not itself set up."""

import errno
import socket
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from game import paths
from game.net.links import LOOPBACK
from game.ui.scenes import file_dialog


@contextmanager
def confined():
    """No name is looked up, no file manager opens, and no folder is listed but the user's.

    Servers listen only on the loopback address, and only they can be connected to.
    """
    look_up, listen, connect = socket.getaddrinfo, socket.create_server, socket.create_connection
    list_folder, listeners = file_dialog._listing, {}

    def numbers_only(host, port, family=0, type=0, proto=0, flags=0):
        return look_up(host, port, family, type, proto, flags | socket.AI_NUMERICHOST)

    def on_loopback(place, **how):
        if place[0] != LOOPBACK:
            raise PermissionError(errno.EACCES, "confined")
        listener = listen(place, **how)
        listeners[listener.getsockname()] = listener
        return listener

    def to_own_server(address, *more, **how):
        if address not in listeners or listeners[address].fileno() < 0:
            raise ConnectionRefusedError(errno.ECONNREFUSED, "confined")
        return connect(address, *more, **how)

    def within_home(folder, suffixes):
        if not folder.is_relative_to(paths.home().absolute()):
            raise PermissionError(errno.EACCES, "confined")
        return list_folder(folder, suffixes)

    with ExitStack() as stack:
        for each in (
            patch("socket.getaddrinfo", numbers_only),
            patch("socket.gethostbyname_ex", side_effect=socket.gaierror),
            patch("socket.create_server", on_loopback),
            patch("socket.create_connection", to_own_server),
            patch("os.startfile", create=True),
            patch.object(file_dialog, "subprocess"),
            patch.object(file_dialog, "_listing", within_home),
            patch.object(file_dialog, "_places", lambda: {"game": paths.home().absolute()}),
        ):
            stack.enter_context(each)
        yield
