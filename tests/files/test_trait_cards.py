"""Traits as people write them in a card file."""

import pytest

from game.files.library import shipped_library

CARD = "equipment:\n  own: {name: Own, fits: hand, cost: 4, %s}"
OBSTACLE = "obstacles:\n  own: {name: Own, cost: 1, shape: x, %s}"


def read(tmp_path, text):
    (path := tmp_path / "own.yaml").write_text(text, encoding="utf-8")
    return shipped_library(path)


def test_case_and_width_make_no_difference(tmp_path):
    card = read(tmp_path, CARD % "Traits: {PIERCING: ３}, when: {Aimed: True}").equipment["own"]
    assert (card.traits, card.when.aimed) == ({"piercing": 3}, True)


@pytest.mark.parametrize(
    ("text", "field", "key"),
    [
        (CARD % "traits: {pierce: 3}", "traits.pierce", "unknown_name"),
        (CARD % "traits: {mine: 3}", "traits.mine", "unknown_name"),
        (CARD % "traits: {stun: 0}", "traits.stun", "out_of_range"),
        (CARD % "traits: [stun]", "traits", "not_mapping"),
        (CARD % "traits: {smoke: 1}", "traits.smoke", "needs_launcher"),
        (CARD % "launcher: {max_range: 3}", "launcher", "idle_launcher"),
        (CARD % "armour: 3, when: {moved: false}", "when", "idle_when"),
        (CARD % "traits: {jamming: 3}, when: {aimed: true}", "traits.jamming", "never_applies"),
        (CARD % "modifiers: {sight: 3}, when: {melee: true}", "modifiers.sight", "never_applies"),
        (OBSTACLE % "terrain: wire, traits: {mine: 3}", "terrain", "mine_terrain"),
        (OBSTACLE % "traits: {}", "terrain", "missing"),
        ("terrain:\n  own: {name: Own, strength: 1, leaves: rock}", "leaves", "leaves_impassable"),
    ],
)
def test_a_trait_that_could_not_work_is_named_with_its_place(tmp_path, text, field, key):
    (problem,) = read(tmp_path, text).problems
    assert (problem.line, problem.cause.key) == (2, f"problem.{key}")
    assert problem.field.endswith(f"own.{field}")
