"""Traits in the window."""

from dataclasses import replace

import pytest

from game import paths
from game.battle import events as e
from game.battle.cell_shots import cell_shots
from game.battle.commands import Attack
from game.battle.decisions import ActionCall
from game.battle.offers import offers
from game.files.library import shipped_library
from game.files.squads import read_squad
from tests.games import played, table
from tests.ui.players import sit_down
from tests.window import Window, match_in


def offered_smoke(battle):
    if isinstance(call := battle.pending, ActionCall):
        view = battle.view(call.side)
        shots = cell_shots(view.board, offers(call, view)[0].unit)
        return next((it for it in shots if "smoke" in it.traits), None)
    return None


def test_a_person_lays_smoke_by_the_button_and_two_clicks_and_escape_goes_back():
    mirage = read_squad(paths.DATA / "squads" / "mirage.yaml", shipped_library())
    game = played(until=offered_smoke, setup=replace(table(), challenger=mirage))
    shot, side = offered_smoke(game[1]), game[1].pending.side
    name, cell = shot.unit.design.mounts[shot.mount_index].card.name, shot.unit.place.cell
    with Window() as window:
        scene = sit_down(window, game, (side,))
        made = len(match_in(scene).events)
        window.key("c", "escape")
        window.button("do.use", card=name)
        window.click(window.cell(cell))
        assert len(match_in(scene).events) == made
        window.click(window.cell(cell))
        window.settle()
        fired = next(it for it in match_in(scene).events[made:] if isinstance(it, e.FiredAtCell))
        assert (fired.unit, fired.cell) == (shot.unit.id, cell)
        assert fired.smoke in scene.table.view.board.smoke


def precise_shot(battle):
    if isinstance(call := battle.pending, ActionCall):
        view = battle.view(call.side)
        aimed = (it for it in call.options(view) if isinstance(it, Attack) and it.aimed_at)
        return next((it for it in aimed if "precision" in view.shot(it).value.terms), None)
    return None


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_forecast_of_an_aimed_shot_explains_its_precision(language):
    needles = read_squad(paths.DATA / "squads" / "needles.yaml", shipped_library())
    game = played(until=precise_shot, setup=replace(table(), challenger=needles))
    with Window(language) as window:
        sit_down(window, game).prompt.suggest(precise_shot(game[1]))
        window.app.redraw()
        window.frame()
        assert window.app.say("tip.term.precision") in [it.tip for it in window.app.canvas.hotspots]
        assert window.clipped == set()
