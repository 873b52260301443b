"""Buttons keep their places from prompt to prompt."""

from collections import defaultdict
from itertools import combinations

import pygame
import pytest
from pygame.event import Event

from game.battle import decisions as b
from game.duel import decisions as d
from game.referee.decisions import Roll
from game.referee.sides import SIDES
from game.ui.battle.buttons import PLACES
from game.ui.table.places import BUTTONS
from tests import duels
from tests.games import played, table
from tests.ui.players import sit_down
from tests.ui.test_duelling import sit
from tests.ui.test_playing import asked
from tests.window import Window, match_in

BATTLE_CALLS = b.ObstacleCall, b.DeploymentCall, b.MoveCall, b.ActionCall, Roll, b.DefenceCall


class Rows:
    """Every row of buttons that a window has shown."""

    def __init__(self, window):
        self._window, self.by_label, self.by_role = window, defaultdict(set), defaultdict(set)

    def note(self):
        row = [it for it in self._window.app.canvas.hotspots if BUTTONS.colliderect(it.rect)]
        assert not any(one.rect.colliderect(other.rect) for one, other in combinations(row, 2))
        keys = [it.key for it in self._window.app.canvas.hotspots if it.key and it.action]
        assert len(keys) == len(set(keys)), sorted(keys)
        roles = {it.label: it.role for it in self._window.scene.buttons()}
        for it in row:
            self.by_label[it.label].add(tuple(it.rect))
            if roles.get(it.label):
                self.by_role[roles[it.label]].add(tuple(it.rect))

    def check(self):
        assert [label for label, places in self.by_label.items() if len(places) > 1] == []
        assert all(len(places) == 1 for places in self.by_role.values())
        assert len(set.union(*self.by_role.values())) == len(self.by_role)
        assert self._window.clipped == set()


@pytest.mark.parametrize("language", ["ja", "en"])
def test_in_every_prompt_of_a_battle(language):
    with Window(language) as window:
        rows, settings = Rows(window), window.app.settings
        settings.auto_evade, settings.defender.real_dice = False, True
        settings.defender.defence = "ask"
        for kind in BATTLE_CALLS:
            game = played(setup=table(practice=True), until=asked(kind, SIDES[1]))
            scene = sit_down(window, game, SIDES[1:])
            assert isinstance(scene.session.asked, kind)
            rows.note()
            window.key("tab")
            rows.note()
            window.app.pop()
        rows.check()
        assert rows.by_role.keys() >= {"confirm", "decline", "all", "next", "target", "take_back"}


def test_in_every_prompt_of_a_duel():
    with Window() as window:
        rows, seen = Rows(window), set()

        def show(match):
            if type(match.pending) not in seen:
                seen.add(type(match.pending))
                sit(window, match)
                rows.note()
                window.app.pop()

        window.app.settings.challenger.real_dice = window.app.settings.defender.real_dice = True
        for seed in range(30):
            duels.play(duels.mixed(seed), "random", "random", show)
        assert seen == {d.TenSided, *d.Call.__subclasses__()}
        rows.check()


def test_a_double_click_on_stay_does_not_pass_the_action_that_comes_next():
    with Window(size=(640, 360)) as window:
        window.app.settings.auto_evade = False
        scene = sit_down(window, played(until=asked(b.MoveCall)))
        pos = window.app.canvas.at(*PLACES["decline"].center)

        def click(clicks):
            kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
            window.frame(*(Event(kind, pos=pos, button=1, clicks=clicks) for kind in kinds))
            window.settle()
            return len(match_in(scene).choices)

        while isinstance(scene.session.asked, b.MoveCall):
            made = click(1)
        assert click(2) == made
        assert click(1) > made


def test_a_button_shows_no_tip_to_a_pointer_that_rests_since_a_click_or_a_key():
    with Window(size=(640, 360)) as window:
        sit_down(window, played(until=asked(b.MoveCall)))
        app, (x, y) = window.app, PLACES["decline"].center
        window.click((x, y))
        window.settle()
        assert not app.controls.under(app.canvas).tip
        window.point((x + 9, y))
        assert app.controls.under(app.canvas).tip
        window.key("t")
        assert not app.controls.under(app.canvas).tip
