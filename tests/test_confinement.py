import socket
import subprocess
from unittest.mock import Mock

import pytest

from game.net.links import EVERY_ADDRESS, LOOPBACK
from game.ui.scenes import file_dialog
from tests.confinement import confined


def test_only_a_loopback_server_that_is_still_its_own_is_reached(monkeypatch):
    own = LOOPBACK, 1
    listener = Mock(getsockname=lambda: own, fileno=lambda: 3)
    monkeypatch.setattr(socket, "create_server", listen := Mock(return_value=listener))
    monkeypatch.setattr(socket, "create_connection", connect := Mock())
    with confined():
        with pytest.raises(PermissionError):
            socket.create_server((EVERY_ADDRESS, 0))
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(own)
        socket.create_server((LOOPBACK, 0))
        socket.create_connection(own)
        listener.fileno = lambda: -1
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(own)
    assert (listen.call_count, connect.call_count) == (1, 1)


def test_no_file_manager_opens_and_no_other_folder_is_listed(home, tmp_path, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", launch := Mock())
    with confined():
        file_dialog.show_folder(Mock(), home / "maps")
        assert file_dialog._listing(home, ()) == {home / "maps": True}
        with pytest.raises(PermissionError):
            file_dialog._listing(tmp_path, ())
    assert not launch.called
