"""One window at a time, against a seat or a host that the test holds itself."""

import io

import pygame
import pytest

from game import paths
from game.ai.rookie import Rookie
from game.files import art, saves
from game.files.records import read_record
from game.files.scenarios.reader import read_scenario
from game.files.scenarios.starting import new_scenario
from game.net import links
from game.net import protocol as p
from game.net.hosted_game import HostedGame
from game.referee.decisions import Concede, Decision
from game.referee.sides import SIDES, Onlooker
from game.ui import routes
from game.ui.battle.result import BattleResultScene
from game.ui.battle.scene import BattleScene
from game.ui.duel.scene import DuelScene
from game.ui.net.dialogs import RecapDialog
from game.ui.net.map_pictures import paint_map
from game.ui.scenes.title import TitleScene
from tests.games import shipped
from tests.network import Network, skirmish
from tests.window import Window

CHALLENGER, DEFENDER = SIDES


@pytest.fixture
def net():
    with Network() as network:
        yield network


def wait(window, done, *seats):
    def polled():
        for seat in seats:
            seat.poll()
        return done()

    window.until(polled)


def join(window, link):
    window.button("title.join")
    window.type(f" {link}。")
    window.key("return")


def test_a_window_hosts_a_duel_closes_and_goes_on_with_the_same_links(net):
    with Window("ja") as window:
        window.button("title.host")
        window.button("net.host.duel")
        window.key("return")
        wait(window, lambda: window.app.say("net.copy") in window.labels)
        window.button("net.copy")
        network = window.scene.network
        net.links = network.links_for_others(links.LOOPBACK)
        assert [*net.links] == [DEFENDER, Onlooker.PUBLIC]
        assert pygame.scrap.get_text() == net.links[DEFENDER]
        window.button("net.open")  # It cannot, and so stays where it was.
        assert network.server.address == links.LOOPBACK
        window.key("escape")
        guest = net.seat(DEFENDER)
        guest.request(p.Ready(name="あおい"))
        wait(window, lambda: isinstance(window.scene, DuelScene) and guest.has_begun, guest)
        window.key("k")
        window.type("{0} よろしく")
        window.key("return", "escape")
        wait(window, lambda: guest.chat, guest)
        assert guest.chat[0].words == "{0} よろしく" and not window.clipped
    guest.submit(Concede(DEFENDER))  # While the host is away.
    with Window() as window:
        window.app.go(routes.File(saves.saved_games()[0]))
        network = window.scene.network
        wait(window, lambda: guest.end, guest)
        wait(window, network.server.delivered.is_set)
        assert guest.end.winner is CHALLENGER
    assert saves.saved_games() == [*(paths.home() / "hosted").iterdir()] == []
    assert read_record(saves.finished_games()[0]).names == {DEFENDER: "あおい"}


def test_a_guest_without_the_map_or_its_art_is_sent_both_and_comes_back_to_a_recap(net):
    setup = skirmish()
    frame = setup.challenger.designs[0].frame
    pygame.image.save(pygame.Surface((9, 9)), file := io.BytesIO(), "png")
    (own_art := paths.home() / "art").mkdir()
    (own_art / f"{frame.art or frame.id}.png").write_bytes(file.getvalue())
    game = HostedGame.begin(setup, dict.fromkeys(SIDES, "human"), 1, shipped()[1].path)
    game._record.map_file = "only-the-host-has-it"
    (kept,) = art.kept_folder().iterdir()
    net.serve(game, paint_map=paint_map)
    other = net.seat(DEFENDER)
    other.request(p.Ready())
    bare = net.bare(CHALLENGER)
    bare.send("picture_wanted", name=kept.stem)
    assert bare.next("picture")["base64"] is None  # It has seen no such card yet.
    with Window() as window:
        join(window, net.links[CHALLENGER])
        wait(window, lambda: window.app.say("net.ready") in window.labels, other)
        window.button("net.bring.offered")
        window.key("return")
        wait(window, lambda: isinstance(window.scene, BattleScene), other)
        scene, seat = window.scene, window.scene.session.network.seat
        assert scene.printed.has_picture and pygame.display.get_caption()[0] == "Gear Front"
        wait(window, lambda: isinstance(other.pending, Decision), other)
        seat.want_picture(kept.stem)  # Both ends have one folder here, so it would not ask.
        wait(window, lambda: seat.pictures_kept == 2)
        window.key("escape")
        window.button("menu.leave")
        window.button("net.leave.orders")
        assert isinstance(window.scene, TitleScene) and not window.clipped
        wait(window, lambda: game.state.seats[CHALLENGER].orders["defence"] == "ai")
        other.submit(Rookie(1).choose(other.pending, other.view))
        wait(window, lambda: isinstance(other.pending, Decision), other)
        window.button("title.continue")
        wait(window, lambda: isinstance(window.scene, RecapDialog), other)
        assert window.app.say("net.recap.watch") in window.labels
        wait(window, lambda: game.state.seats[CHALLENGER].orders["defence"] == "ask")

        def other_plays():
            if isinstance(other.pending, Decision):
                other.submit(Rookie(1).choose(other.pending, other.view))
            return "Your turn" in pygame.display.get_caption()[0]

        wait(window, other_plays, other)  # Called, though a dialog lies on the table.
        window.key("return")
        wait(window, lambda: window.scene.prompt)
        other.submit(Concede(DEFENDER))
        wait(window, lambda: window.app.say("do.result") in window.labels, other)
        window.key("return")
        assert isinstance(window.scene, BattleResultScene) and not window.clipped
    assert saves.saved_games() == [] and len(saves.finished_games()) == 1


def test_nobody_is_told_of_bringing_a_squad_where_the_scenario_gives_one(net):
    path = new_scenario("well")
    net.host(read_scenario(path).setup({}), scenario_path=path)
    with Window() as window:
        say = window.app.say
        window.button("title.host")
        window.key("e")
        window.drop(path)
        assert say("laying.defender.no_score") in window.paragraphs()
        window.go(routes.Join(net.links[DEFENDER]))
        wait(window, lambda: say("net.ready") in window.labels)
        assert say("net.lobby.given.words") in window.paragraphs()


def test_a_link_that_leads_to_no_seat_is_told_so_and_leaves_nothing(net):
    net.host()
    with Window("ja") as window:
        join(window, "desk")
        assert window.scene.floats
        window.key("escape")
        join(window, net.links[DEFENDER][:-1])
        wait(window, lambda: window.scene.network.seat.failure)
        window.frame()
        assert not window.clipped
    assert saves.saved_games() == []


def test_an_onlooker_watches_the_public_table_to_its_end_and_keeps_nothing(net):
    net.host()
    seats = net.seated_pair()
    with Window() as window:
        window.go(routes.Join(net.links[Onlooker.PUBLIC]))
        wait(window, lambda: isinstance(window.scene, BattleScene))
        assert window.scene.table.view.units == {}
        assert window.app.say("net.chat") not in window.labels
        seats[0].submit(Concede(CHALLENGER))
        wait(window, lambda: window.app.say("menu.leave") in window.labels)
        window.key("return")
        assert isinstance(window.scene, TitleScene) and not window.clipped
    assert saves.saved_games() == saves.finished_games() == []
