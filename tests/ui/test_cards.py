"""Every shipped card and sheet, printed at the smallest size of window."""

from unittest.mock import patch

import pytest

from game.battle.decisions import DefenceCall
from game.duel.fighters import Fighter
from game.files.duel.library import load_duel_library
from game.files.library import shipped_library
from game.files.squads import read_squad, squad_paths
from game.referee.sides import Side
from game.text.catalogue import LANGUAGES
from game.ui.battle import cards as battle_cards
from game.ui.battle import sheet
from game.ui.duel import sheet as duel_sheet
from game.ui.hangar import cards
from game.ui.kit.layout import Region
from tests.duels import A1
from tests.games import played, table
from tests.ui.players import sit_down
from tests.window import Window


@pytest.fixture(params=LANGUAGES)
def canvas(request):
    with Window(request.param, (1280, 720)) as window:
        yield window.app.canvas


def test_every_card_holds_its_text(canvas):
    library = shipped_library()
    for kind in (library.frames, library.pilots, library.equipment):
        for card in kind.values():
            cards.draw_card(canvas, Region(0, 0, cards.WIDTH, cards.HEIGHT), card, library)
    assert canvas.clipped == []


def can_sacrifice(battle):
    if isinstance(call := battle.pending, DefenceCall) and call.side is Side.CHALLENGER:
        return any(it.cards_lost for it in battle.view(call.side).hit.results)
    return False


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_holds_its_text_as_a_sacrifice(language):
    with Window(language) as window:
        sit_down(window, played(until=can_sacrifice))
        canvas = window.app.canvas
        place = next(it.rect for it in canvas.hotspots if it.key == "1")
        for card in shipped_library().equipment.values():
            battle_cards.draw_card(canvas, Region(place), card)
        assert canvas.clipped == []


def test_every_ready_unit_fits_its_record_sheet(canvas):
    library = shipped_library()
    for path in squad_paths():
        squad = read_squad(path, library)
        setup = library.setup(table().board, squad, squad)
        view = played(decisions=0, setup=setup)[1].view(Side.CHALLENGER)
        for unit in view.squad.values():
            sheet.draw_sheet(canvas, view, unit, library.types)
            sheet.draw_body(canvas, unit, sheet.BODY)
    assert canvas.clipped == []


def test_every_form_of_every_relic_fits_its_sheet(canvas):
    library = load_duel_library()
    for relic in library.relics.values():
        for form in range(len(relic.sheets)):
            for pilot in library.pilots.values():
                duel_sheet.draw_sheet(canvas, Fighter(A1, relic, pilot, form))
    assert canvas.clipped == []


def test_a_card_s_cost_stands_by_its_own_label(canvas):
    card = next(iter(shipped_library().equipment.values()))
    with patch.object(type(canvas), "text", autospec=True, return_value=0) as text:
        battle_cards.draw_card(canvas, Region(0, 0, 124, 180), card)
    (label,) = (it for it in text.call_args_list if it.args[1] == canvas.say("card.cost"))
    assert label.kwargs.get("align") == "right"
