"""Who is winning, and whose sheet is shown."""

from dataclasses import replace

import pytest

from game.battle.decisions import DefenceCall, MoveCall
from game.battle.last_known import last_known
from game.battle.match import Battle
from game.battle.units import UnitId
from game.referee.sides import SIDES, Onlooker
from game.referee.words import Phrase
from game.ui.battle import score
from game.ui.battle.card_list import entries
from game.ui.battle.rosters import RostersDialog
from game.ui.battle.sheet import PIN
from game.ui.table.places import SCORE
from tests.games import played, record_of, table
from tests.ui.players import sit_down
from tests.ui.test_playing import asked
from tests.window import Window

CHALLENGER, DEFENDER = SIDES
SMALL = (640, 360)


def strip(window):
    return next(it for it in reversed(window.app.canvas.hotspots) if it.key == score.KEY)


def test_the_defender_would_win_a_tie_and_the_turn_in_play_is_one_of_those_left():
    battle = played(setup=table(turns=3), until=asked(MoveCall))[1]
    view = battle.view(CHALLENGER)
    view.board = replace(view.board, head_start=0)
    assert score.verdict(view) == (DEFENDER, Phrase("score.level", side=Phrase("side.defender")))
    assert score.turns_left(view) == 3
    view.points = {CHALLENGER: 1, DEFENDER: 0}
    assert score.verdict(view)[0] is CHALLENGER


def test_a_head_start_is_a_part_of_the_score_from_the_set_up_on():
    setup = table()
    battle = Battle.begin(replace(setup, board=replace(setup.board, head_start=25)), 1)
    view = battle.view(DEFENDER)
    assert score.verdict(view)[0] is CHALLENGER
    parts = {"destroyed": 0, "crippled": 0, "objectives": 0}
    assert score.parts_of(view.score(CHALLENGER)) == parts | {"head_start": 25}
    assert score.parts_of(view.score(DEFENDER)) == parts


def test_a_unit_out_of_contact_is_known_as_it_truly_is_but_for_its_place_and_chits():
    changed = set()

    def compare(battle):
        if not isinstance(battle.pending, MoveCall):
            return False
        view = replace(battle.view(CHALLENGER), units={})  # As if every contact were lost.
        for id in filter(view.durabilities.get, view.roster):  # A wreck is never out of sight.
            known, true = last_known(view, id), battle.state.units[id]
            assert not known.on_board
            for name in ("durability", "lost", "spent", "out_until"):
                assert getattr(known, name) == getattr(true, name)
                if getattr(true, name) != getattr(true.fresh(id, true.design), name):
                    changed.add(name)
        return len(changed) == 4

    played(until=compare)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_defence_shows_the_whole_score_and_every_known_sheet_is_a_key_away(language):
    def scored(decision, view):
        return view.score(DEFENDER).total > view.points[DEFENDER]

    with Window(language, SMALL) as window:
        scene = sit_down(window, played(until=asked(DefenceCall, also=scored)))
        view, prompt = scene.table.view, scene.prompt
        assert str(view.score(DEFENDER).total) in strip(window).tip
        window.key("s")
        seen = set()
        for key in [*["down"] * 7, "right", *["down"] * 7]:
            window.key(key)
            seen.add(window.scene.chosen)
        assert seen == view.roster.keys()
        window.key("s")
        assert window.scene is scene and scene.prompt is prompt
        assert window.clipped == set()


def test_the_called_unit_keeps_the_sheet_from_a_resting_pointer_but_not_from_a_pin():
    with Window(size=SMALL) as window:
        scene = sit_down(window, played(until=asked(MoveCall)))
        sheet, first = scene.table.sheet, scene.prompt.unit
        scene.table.board.camera.held = True
        x, y = window.cell(first.place.cell)
        window.point((x, y))
        window.key("space")
        window.settle()
        window.point((x + 3, y))
        called = scene.prompt.unit
        assert sheet.shown == called.id != first.id
        window.point(SCORE.center)
        window.point((x, y))
        assert sheet.shown == first.id
        window.click((x, y))
        window.point(SCORE.center)
        window.key("space")
        window.settle()
        assert sheet.shown == first.id
        window.key("escape")
        assert sheet.shown == scene.prompt.unit.id


def test_pinning_skips_no_animation():
    with Window(size=SMALL) as window:
        scene = sit_down(window, played(until=asked(MoveCall)))
        window.app.settings.speed = "normal"
        window.key("z")
        while not scene.moving:
            window.frame(seconds=0) if not scene.prompt else window.key("z")
        scene.table.playback.skip = pytest.fail
        shown = scene.table.sheet.shown
        window.key("q")
        assert scene.table.sheet.pinned == shown is not None
        window.click(PIN.center)
        assert scene.table.sheet.pinned is None


def test_a_replay_pins_from_the_rosters_and_shows_a_viewer_only_what_it_knows():
    with Window(size=SMALL) as window:
        scene = window.watch_replay(record_of(played(setup=table(turns=1))))
        window.click(SCORE.center)
        window.key("right", "down")
        chosen = window.scene.chosen
        window.key("return")
        assert scene.table.sheet.shown == chosen == UnitId(DEFENDER, 2)
        while scene.table.view.viewer is not Onlooker.PUBLIC:
            window.key("v")
        assert scene.table.sheet.shown is None
        window.key("s", "down")
        assert isinstance(window.scene, RostersDialog) and window.scene.units == {}


def test_every_ability_and_card_is_listed_in_words():
    with Window(size=SMALL) as window:
        say, view = window.app.say, played(decisions=0)[1].view(Onlooker.REFEREE)
        named = 0
        for unit in view.units.values():
            listed = list(entries(unit, say))
            assert [it.card for it in listed if it.card not in unit.design.pilots] == [
                mount.card for mount in unit.design.mounts
            ]
            for ability in (it for pilot in unit.design.pilots for it in pilot.abilities):
                named += 1
                assert any(say.word(ability.name) in it.words for it in listed)
        assert named
