import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import paths
from game.cli import main
from game.files.records import read_record
from game.net import computer_guest
from game.net.links import LOOPBACK, link_in, link_to
from game.referee.problems import BadInput
from tests.network import PATIENCE, played_locally, until


def start_host(net, *arguments):
    command = [sys.executable, "-m", "game", "host", "--json", *arguments]
    host = net.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    net.callback(host.kill)
    return host, json.loads(host.stdout.readline())


def test_a_host_that_is_killed_and_resumed_ends_as_the_same_game_does_locally(net, capsys):
    (rules := paths.home() / "short.yaml").write_text("rounds: 2")
    arguments = "--rules", "duel", "--house-rules", rules, "--seed", "4", "--port", "0"
    host, line = start_host(net, *arguments)
    net.links, save = line["links"], line["save"]
    onlooker, defender = net.seat("public"), net.seat("defender", computer=True)
    with ThreadPoolExecutor() as threads:
        joining = ["join", net.links["challenger"], "--player", "rookie", "--json"]
        joined = threads.submit(main, [*joining, "--squad", "dusk-pair"])
        played = threads.submit(net.play_out, [defender])
        until(lambda: len(onlooker.events_since(0)) > 10, onlooker)
        host.kill()
        host.wait()
        host, again = start_host(net, "--resume", save, "--linger", "1")
        assert again == line
        assert joined.result(PATIENCE) == host.wait(PATIENCE) == 0
        (end,) = played.result()
    record = read_record(paths.home() / save)
    assert record.setup.challenger == record.setup.defender
    assert record.match.events == played_locally(record.setup, 4).events
    printed = json.loads(capsys.readouterr().out)
    assert (printed["winner"], printed["ended_by"]) == (end.winner, end.ended_by)


def test_what_cannot_be_hosted_or_joined_is_refused_in_words(net, capsys, monkeypatch):
    monkeypatch.setattr(computer_guest, "PATIENCE", 0.1)
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        nobody = link_to(LOOPBACK, closed.getsockname()[1], "SECRET")
        assert main(["join", nobody, "--player", "rookie"]) == 1
    words = capsys.readouterr().err
    assert "No host answers" in words and "SECRET" not in words
    monkeypatch.setattr(computer_guest, "PATIENCE", PATIENCE)
    server = net.host()
    for arguments, words in (
        (["host", "--rules", "duel", "--port", str(server.port)], "Cannot listen"),
        (["host", "--resume", str(server.path), "--seed", "1"], "--seed is settled"),
        (["join", "desk:47470", "--player", "rookie"], "not a link"),
        (["join", net.links["public"], "--player", "rookie"], "only watch"),
        (["join", net.links["defender"], "--player", "nobody"], "nobody"),
    ):
        assert main(arguments) == 1
        assert words in capsys.readouterr().err


@pytest.mark.parametrize("link", ["ws://[::1]:1/a0", "wss://games.example/front/a0", "WS://a:9/a0"])
def test_a_link_is_found_in_what_is_pasted(link):
    assert link_in(f' "<{link}>".\n') == link_in(f"リンク：{link}　です") == link


@pytest.mark.parametrize("text", ["", "ws://a:47470/", "ws://a:99999/a", "ws://a..b/c", "a/b"])
def test_what_is_no_link_is_refused(text):
    with pytest.raises(BadInput):
        link_in(text)
