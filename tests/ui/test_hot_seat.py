"""Two people at one screen: what the one who looks away can still see and hear, and their keys."""

from dataclasses import replace

import pygame
import pytest

from game.battle import commands as c
from game.battle import prospects
from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import Contact, Evaded, HitRolled, Moved
from game.battle.match import Battle
from game.battle.offers import offers
from game.battle.open_table import contact_on
from game.referee.sides import SIDES, Onlooker
from game.sim.hand_overs import hand_overs
from game.ui.battle.shared_screen import PEEK, PRIVATE
from game.ui.table.log_dialogs import LogDialog
from tests.games import played, rookies, table
from tests.hot_seat import wanted
from tests.ui.players import by_mouse, sit_down
from tests.ui.test_playing import asked, can_attack
from tests.window import Window

CHALLENGER, DEFENDER = SIDES
SMALL = 640, 360
TABLES = {"open contacts": {"open_contacts": True}, "full fog": {}, "no fog": {"fog": False}}


def stealthy(top, **rules):
    """At the first call of the defender, who has two units that nobody will detect."""
    setup = table(**rules)
    frames = ((it, replace(it.frame, stealth=30)) for it in setup.defender.designs[:2])
    designs = tuple(replace(design, frame=frame) for design, frame in frames)
    setup = replace(setup, defender=replace(setup.defender, designs=designs))
    battle = Battle.begin(setup, 1)
    for command in (c.Ready(), *(c.Deploy(n, (27, top + n)) for n in (1, 2)), c.Ready()):
        battle.submit(command)
    while not battle.state.turn:
        battle.step(rookies())
    while (call := battle.pending).side is CHALLENGER:
        battle.submit(c.Stay(call.units(battle.view(CHALLENGER))[0].id.number))
    return setup, battle


def overheard(game, moves, monkeypatch):
    """While the defender moves or stays: each sound, and each public picture with its pointer."""
    sounds, sights, pointer = [], [], []
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda at: pointer.append(at))
    with Window(speed="fast", size=SMALL) as window:
        scene = sit_down(window, game, SIDES)
        window.app.settings.mute = False
        window.app.sounds._loaded = Loudspeaker(sounds)

        def watch():
            if not scene.seating.seated:
                sight = hash(window.pixels), pointer[-1:], window.app.controls.pointer
                sights.extend([] if sights[-1:] == [sight] else [sight])

        window.key("y")
        window.settle()
        window.watch = watch
        while scene.seating.seated:
            prompt = scene.prompt
            number, place = prompt.unit.id.number, prompt.unit.place
            if moves:
                window.click(window.cell((20, 0)))  # Which is refused.
                by_mouse(window, c.Manoeuvre(number, (place.x - 2, place.y)))
            else:
                by_mouse(window, c.Stay(number))
            window.settle()
    return sounds, sights


class Loudspeaker:
    """In place of the loaded sounds, it notes each one that is played."""

    def __init__(self, heard):
        self._heard = heard

    def __contains__(self, name):
        return True

    def __getitem__(self, name):
        self._name = name
        return self

    def set_volume(self, volume):
        pass

    def play(self):
        self._heard.append(self._name)


@pytest.mark.parametrize("name", ["open contacts", "full fog"])
def test_no_sound_pixel_or_pointer_tells_of_a_hidden_move(name, monkeypatch):
    sounds, sights = overheard(stealthy(5, **TABLES[name]), True, monkeypatch)
    assert (sounds, sights) == overheard(stealthy(10, **TABLES[name]), False, monkeypatch)
    assert sounds and all(put_at for _, put_at, _ in sights)


def test_the_ai_can_give_a_move_ahead():
    with Window(size=SMALL) as window:
        scene = sit_down(window, game := stealthy(5, open_contacts=True), SIDES)
        window.key("y", "space")
        window.settle()
        made = len(game[1].choices)
        assert scene.question.ahead
        window.key("i")
        window.until(lambda: scene.seating.hidden_moves.given(DEFENDER))
        assert len(game[1].choices) == made


def test_a_face_down_unit_moves_under_fire_with_no_odds_and_no_hand_over():
    def under_fire(battle):
        if not isinstance(call := battle.pending, MoveCall):
            return False
        own, public = battle.view(call.side), battle.view(Onlooker.PUBLIC)
        unit, *others = call.units(own)
        face_down = not others and contact_on(public, unit) is Contact.BLIP
        return face_down and prospects.threats(own, unit) and own.reach(unit).manoeuvres

    game = played(until=under_fire, setup=table(open_contacts=True))
    with Window(size=SMALL) as window:
        scene, start = sit_down(window, game, SIDES), len(game[1].events)
        prompt = scene.prompt
        assert (prompt.outlook.targets, prompt.outlook.threats) == ([], [])
        to = next(prompt.view.board.grid.each(prompt.view.reach(prompt.unit).manoeuvres))
        window.key("t")
        window.point(window.cell(to))
        scene.answer(c.Manoeuvre(prompt.unit.id.number, to))
        assert any(isinstance(it, Moved) for it in game[1].events[start:])
        assert scene.seating.sitting.hand_overs == 0


def test_a_face_down_unit_attacks_in_private_and_its_dice_fall_in_public():
    def face_down_with_a_shot(battle):
        if not isinstance(call := battle.pending, ActionCall):
            return False
        own, public = battle.view(call.side), battle.view(Onlooker.PUBLIC)
        contacts = {contact_on(public, unit) for unit, _ in call.pilots(own)}
        return contacts == {Contact.BLIP} and offers(call, own)[0].best

    game = played(until=face_down_with_a_shot, setup=table(open_contacts=True))
    with Window(size=SMALL, speed="fast") as window:
        scene, watchers = sit_down(window, game, SIDES), set()
        side, playback = game[1].pending.side, scene.table.playback
        window.key(PRIVATE, "y")
        window.settle()
        assert scene.prompt.view.roster == game[1].view(side).roster

        def watch():
            if playback.beat and isinstance(playback.beat.event, HitRolled):
                watchers.add(scene.table.view.viewer)

        window.watch = watch
        window.key("return")
        window.until(lambda: watchers)
        assert watchers == {Onlooker.PUBLIC}


def attack_to_come(name):
    """The challenger's. Under open contacts, late enough for the units to be face up."""

    def ready(call, view):
        return (view.turn > 2 or not view.rules.open_contacts) and can_attack(call, view)

    return played(until=asked(ActionCall, also=ready), setup=table(**TABLES[name]))


@pytest.mark.parametrize(
    ("name", "how"), [("open contacts", "return"), ("full fog", "return"), ("no fog", "click")]
)
def test_a_repeated_key_or_click_never_answers_for_the_other_player(name, how):
    with Window(size=SMALL) as window:
        scene = sit_down(window, game := attack_to_come(name), SIDES)
        choices, start, viewers = game[1].choices, len(game[1].choices), set()
        window.key("y")
        window.settle()
        at = next(it.rect.center for it in window.app.canvas.hotspots if it.key == "p")
        for _ in range(12):
            window.click(at) if how == "click" else window.key(how)
            window.frame(seconds=1)
            viewers.add(scene.seating.seated)
            while scene.moving or scene.session.working:
                window.frame()
        assert scene.session.asked.side is DEFENDER or scene.seating.awaited
        assert choices[start][1] is CHALLENGER and DEFENDER not in viewers
        assert given_by(game[1], DEFENDER, start) == []


def given_by(battle, side, start):
    """But for the evading of idle units, which is done unasked."""
    events = (battle.events[at] for at, by in battle.choices[start:] if by is side)
    return [event for event in events if not isinstance(event, Evaded)]


def test_the_other_player_has_the_same_key_back_after_pressing_y():
    def last_to_move(battle):
        if not asked(MoveCall, also=lambda call, view: len(call.units(view)) == 1)(battle):
            return False
        count = battle.pending.count
        return any(unit.moves_on == count for unit in battle.view(DEFENDER).friends)

    with Window(size=SMALL) as window:
        scene = sit_down(window, game := played(until=last_to_move, setup=table(fog=False)), SIDES)
        made = len(game[1].choices)
        window.key("space", "space", "space")
        assert (len(game[1].choices), scene.speech()[1].key) == (made + 1, "turn.repeated")
        window.key("y", "space")
        assert [side for _, side in game[1].choices[made:]] == [CHALLENGER, DEFENDER]


def test_real_dice_are_typed_on_the_public_table():
    with Window(size=SMALL) as window:
        window.app.settings.challenger.real_dice = True
        scene = sit_down(window, game := attack_to_come("full fog"), SIDES)
        window.key("y")
        window.settle()
        assert scene.table.view.viewer is CHALLENGER
        window.key("return")
        window.settle()
        assert scene.prompt.view.viewer is Onlooker.PUBLIC
        window.key("1", "2", "return")
        assert [it for it in game[1].events if isinstance(it, HitRolled)][-1].faces == (1, 2)


def test_either_player_may_peek_and_one_key_hides_even_the_log():
    with Window(size=SMALL) as window:
        scene = sit_down(window, game := attack_to_come("open contacts"), SIDES)
        made = len(game[1].choices)
        window.key(PEEK, "2", "return", "p")
        assert (scene.table.view.viewer, scene.prompt) == (DEFENDER, None)
        window.key("l")
        assert isinstance(window.scene, LogDialog)
        window.key(PRIVATE)
        assert (window.scene, scene.table.view.viewer) == (scene, Onlooker.PUBLIC)
        window.settle()
        assert (len(game[1].choices), scene.question.decision.side) == (made, CHALLENGER)


def test_a_battle_takes_the_hand_overs_that_the_simulator_counts():
    setup = table(turns=3, open_contacts=True, mean_judgement=10)
    squads = {it.value: getattr(setup, it.value) for it in SIDES}
    setup = replace(setup, **{n: replace(it, designs=it.designs[:2]) for n, it in squads.items()})
    with Window("ja", size=SMALL) as window:
        scene = sit_down(window, game := played(decisions=0, setup=setup), SIDES)
        battle, opened = game[1], 0
        while battle.pending:
            if scene.screen.card_for or window.app.controls.barred:
                opened += bool(scene.screen.card_for)
                window.key("y")
            elif command := wanted(scene.question, battle.view(scene.question.decision.side)):
                scene.answer(command)
            else:
                window.key(PRIVATE)
            window.settle()
        assert opened == hand_overs(setup, battle) > 3
        assert window.clipped == set()
