"""A lesson's numbers come from the view. What its words claim besides is held here."""

import re

import pytest

from game.battle.match import Battle
from game.files.lesson_order import lesson_folders
from game.files.lessons import read_lesson
from game.files.library import shipped_library
from game.host import quick_battle
from game.host.lessons import STUDENT
from game.text.catalogue import LANGUAGES, Catalogue, entries
from game.text.lessons import facts

*SCRIPTED, FREE = lesson_folders()


def safer(f, view):
    return f["threat_after"] < f["threat"]


def only_a_blip(f, view):
    return len(view.blips) == 1 and not view.enemies


CLAIMS = {
    "attack.dash": only_a_blip,
    "attack.closer": lambda f, view: f["threat_after"] > f["threat"],
    "attack.leader": lambda f, view: f["durability"] < view.enemies[0].design.frame.durability,
    "defend.guard": lambda f, view: 0 < f["loss"] <= f["guard"],
    "defend.take": lambda f, view: f["loss"] <= 2 and view.hit.target.guarded,
    "defend.sacrifice": lambda f, view: (
        f["loss"] > f["endurance"] and all(it.choice.guard is None for it in view.hit.results)
    ),
    "defend.spent": lambda f, view: len(view.friends[0].lost) == 1,
    "score.keep": lambda f, view: f["score"] == f["enemy_score"] > 0,
    "score.cripple": lambda f, view: f["cost"] // 2 >= 2 * f["points"],
    "score.end": lambda f, view: all(it.durability for it in view.units.values()),
    "cover.hide": lambda f, view: f["threat"] > f["threat_after"] == 0,
    "cover.cover": safer,
    "cover.evade": safer,
    "cover.evade_again": safer,
    "cover.step_out": lambda f, view: view.board.cover(view.enemies[0].place) == 0,
    "cover.end": lambda f, view: all(
        it.durability == it.design.frame.durability for it in view.squad.values()
    ),
    "aim.wait": safer,
    "aim.unaimed": lambda f, view: f["through"] < 25 < f["hurt"],
    "aim.sheet": lambda f, view: len(view.enemies[0].lost) == 1,
    "aim.aim": lambda f, view: f["through"] > 2 * f["unaimed_through"],
    "scan.blip": only_a_blip,
    "scan.scan": only_a_blip,
    "scan.indirect": lambda f, view: (
        view.scanned
        and f["hurt"] > 50
        and all(it.card.weapon.max_range < f["distance"] for _, it in view.enemies[0].mounted)
    ),
    "scan.lost": only_a_blip,
    "scan.finish": lambda f, view: not view.enemies[0].conscious,
}


@pytest.mark.parametrize("id", SCRIPTED)
def test_a_script_is_legal_with_the_shipped_cards_and_its_words_are_true(id):
    lesson, taught = read_lesson(id, shipped_library()), {}
    battle = Battle.begin(lesson.loaded.setup({}), 0)
    for step in lesson.script:
        if step.teach:
            assert battle.pending.side is STUDENT
            view = battle.view(STUDENT)
            taught[f"{id}.{step.teach}"] = facts(view, step.command), view
        battle.submit(step.command)
    view = battle.view(STUDENT)
    assert view.outcome.winner is STUDENT
    taught[f"{id}.end"] = facts(view), view
    for key, (values, _) in taught.items():
        assert all(Catalogue(it)(f"lesson.{key}", **values) for it in LANGUAGES)
    claims = (key for key in CLAIMS if key.startswith(f"{id}."))
    assert [key for key in claims if not CLAIMS[key](*taught[key])] == []


def test_no_lesson_spells_out_a_number_that_a_card_could_change():
    """Those of the rules are the counts from 1 to 10, 2D6, and a diagonal's 2."""
    words = (it["en"] for key, it in entries().items() if key.startswith("lesson."))
    assert {n for it in words for n in re.findall(r"\d+", it.replace("2D6", ""))} <= {
        "1",
        "2",
        "10",
    }


def test_the_quick_battle_is_legal_and_its_map_has_no_warning():
    setup, game_map = quick_battle.set_up()
    assert Battle.begin(setup, 0).pending
    assert game_map.warnings == ()
