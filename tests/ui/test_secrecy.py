from dataclasses import replace
from itertools import pairwise

import pytest

from game.battle import commands as c
from game.battle.decisions import DefenceCall, MoveCall
from game.battle.events import Struck
from game.battle.match import Battle
from game.referee.decisions import Concede
from game.referee.sides import SIDES, Onlooker
from game.referee.words import Phrase
from game.ui import routes
from game.ui.battle.defending import DefencePrompt
from game.ui.router import scene_for
from tests.games import played, record_of, rookies, table
from tests.ui.players import by_mouse, play, sit_down
from tests.ui.test_playing import asked
from tests.window import Window, match_in, replay_of

CHALLENGER, DEFENDER = SIDES


def hiding(top, swapped):
    """The first turn, with the defender's squad and its places as asked, and never in contact."""
    setup = table()
    designs = setup.defender.designs[:3]
    designs = tuple(replace(d, frame=replace(d.frame, stealth=30)) for d in designs)
    setup = replace(
        setup, defender=replace(setup.defender, designs=designs[:: -1 if swapped else 1])
    )
    battle = Battle.begin(setup, 1)
    for command in (c.Ready(), *(c.Deploy(n, (27, top + n)) for n in (1, 2, 3)), c.Ready()):
        battle.submit(command)
    while not battle.state.turn:
        battle.step(rookies())
    return setup, battle


def film(game, viewer):
    """Every frame, and every sound, from the start to the end of the first turn's moves."""
    setup, battle = game
    while isinstance(decision := battle.pending, MoveCall):
        unit = decision.units(view := battle.view(decision.side))[0]
        moves = [
            it
            for it in decision.options(view)
            if isinstance(it, c.Manoeuvre) and it.unit == unit.id.number
        ]
        battle.submit(moves[0] if decision.side is DEFENDER else c.Stay(unit.id.number))
    with Window(speed="fast", size=(640, 360)) as window:
        sounds, frames = [], []
        battle.submit(Concede(CHALLENGER))  # Only a finished game shows a side's view.
        scene = scene_for(window.app, routes.Watch(replay_of(record_of((setup, battle))), viewer))
        window.app.sounds.play, window.watch = (
            sounds.append,
            lambda: frames.append(hash(window.pixels)),
        )
        window.open(scene)
        window.settle()
    return frames, sounds


@pytest.mark.parametrize("viewer", [CHALLENGER, Onlooker.PUBLIC])
def test_no_pixel_or_sound_changes_when_hidden_facts_do(viewer):
    frames, sounds = film(hiding(5, False), viewer)
    assert (frames, sounds) == film(hiding(10, True), viewer)
    assert len(set(frames)) > 5
    assert sounds


def test_the_side_that_knows_those_facts_sees_them():
    assert film(hiding(5, False), DEFENDER)[0] != film(hiding(10, True), DEFENDER)[0]


@pytest.mark.parametrize("people", [[CHALLENGER], SIDES], ids=["solo", "public table"])
def test_pointing_and_the_instruments_show_nothing_hidden(people):
    def pictures(game):
        while game[1].pending.side is DEFENDER:
            game[1].step(rookies())
        with Window(size=(640, 360)) as window:
            sit_down(window, game, people)
            found = []
            for cell, key in (((27, 6), "t"), ((27, 11), "r"), ((5, 9), "+")):
                window.point(window.cell(cell))
                window.key(key)
                window.frame(seconds=1)
                found.append(window.pixels)
            return found

    assert pictures(hiding(5, False)) == pictures(hiding(10, True))


def test_in_hot_seat_a_private_view_is_drawn_only_after_its_seat_is_taken():
    with Window(speed="fast", size=(640, 360)) as window:
        scene = sit_down(window, played(until=lambda battle: battle.state.turn == 2), SIDES)
        drawn, take_seat, draw = [], scene.screen.take_seat, scene.draw
        assert scene.table.view.viewer is Onlooker.PUBLIC

        def noting_draw(canvas):
            drawn.append(scene.table.view.viewer)
            assert not scene.prompt or scene.prompt.view.viewer is drawn[-1]
            if isinstance(scene.prompt, DefencePrompt) and drawn[-1] is not Onlooker.PUBLIC:
                assert drawn[-1] is scene.session.asked.side
            draw(canvas)

        scene.draw = noting_draw
        scene.screen.take_seat = lambda side: (drawn.append("taken"), take_seat(side))
        window.app.redraw()
        window.frame()
        play(window, by_mouse, until=lambda scene: isinstance(scene.prompt, DefencePrompt))
    changes = [(a, b) for a, b in pairwise(drawn) if a != b]
    assert {a for a, b in changes if b in SIDES} == {"taken"}
    assert {a for a, b in changes if b == "taken"} == {Onlooker.PUBLIC}
    assert {*SIDES} <= set(drawn)


def test_a_defence_is_chosen_on_the_public_table_with_no_hand_over():
    with Window() as window:
        game = played(until=asked(DefenceCall))
        scene, start = sit_down(window, game, SIDES), len(game[1].events)
        assert scene.prompt.view.viewer is Onlooker.PUBLIC
        window.key("return")
        window.settle()
        assert isinstance(game[1].events[start], Struck)


def test_an_open_table_has_no_hand_overs():
    with Window() as window:
        scene = sit_down(window, played(until=asked(MoveCall), setup=table(fog=False)), SIDES)
        window.watch = lambda: handed.append(scene.seating.awaited)
        handed = []
        play(window, by_mouse, until=lambda scene: scene.session.asked.side is DEFENDER)
        assert (set(handed), len(scene.table.view.units)) == ({None}, 14)


def test_taking_the_seat_plays_a_recap_from_the_last_choice_of_that_side():
    late = asked(MoveCall, also=lambda decision, view: view.turn == 3 and view.count > 4)
    with Window(speed="slow") as window:
        scene = sit_down(window, game := played(until=late), SIDES)
        seen = game[1].seen(CHALLENGER)
        last = seen.lengths[max(at for at, side in game[1].choices if side is CHALLENGER)]
        window.key("y")
        assert last <= scene.table.playback.at < len(seen.events)
        assert scene.table.view.viewer is CHALLENGER
        window.settle()
        assert scene.screen.recap


@pytest.mark.parametrize("people", [[CHALLENGER], SIDES], ids=["solo", "hot-seat"])
def test_a_stand_in_plays_until_taken_back_and_shows_nothing_of_the_other_side(people):
    with Window() as window:
        scene, viewers = sit_down(window, played(until=asked(MoveCall)), people), set()
        window.watch = lambda: viewers.add(scene.table.view.viewer)
        for number in range(len(people)):
            window.key("escape", str(number + 1))
        window.until(lambda: match_in(scene).state.turn == 2)
        window.button("menu.from_ai", side=Phrase("side.challenger"))
        window.settle()
        assert scene.session.asked.side is CHALLENGER
        assert viewers == {Onlooker.PUBLIC if people == SIDES else CHALLENGER}


def test_a_side_that_began_as_the_ai_cannot_be_taken_over():
    with Window() as window:
        sit_down(window, played(until=asked(MoveCall)))
        window.key("escape")
        assert [label for label in window.labels if "AI" in label] == [
            "Hand the Challenger to the AI"
        ]


def test_an_unfinished_game_replays_only_in_public():
    with Window() as window:
        scene = window.watch_replay(record_of(played(decisions=60)), DEFENDER)
        window.key("v", "page down", "page down")
        assert scene.table.view.viewer is Onlooker.PUBLIC


def test_a_piece_that_overhangs_the_board_leaves_no_pixels_behind():
    with Window(size=(1600, 900)) as window:
        camera = sit_down(window, played(until=asked(MoveCall))).table.board.camera
        camera.zoom(4)
        for _ in range(8):
            camera.pan((0, -45))
            window.app.redraw()
            window.frame()
            panned = window.pixels
            window.key("f2", "f2")  # Which draws everything afresh.
            same = window.pixels == panned
            assert same
