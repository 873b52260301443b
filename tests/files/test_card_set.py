"""The shipped cards and squads, and squads written back as files."""

from dataclasses import asdict, replace
from itertools import permutations
from random import Random

import pytest

from game import paths
from game.battle.cards import PILOT_NUMBERS, UNIT_NUMBERS, Condition
from game.battle.hangar import Spot, SquadEditor, cleared, named, used
from game.battle.loadout import loadout, sockets
from game.battle.squads import Squad
from game.files.library import shipped_library, yaml_files
from game.files.squad_writing import write_squad
from game.files.squads import read_squad
from game.referee.problems import BadInput, NotAllowed
from game.referee.words import Name


@pytest.fixture(scope="module")
def library():
    return shipped_library()


@pytest.fixture(scope="module")
def ready(library):
    return [read_squad(path, library, library.rules) for path in yaml_files(paths.DATA / "squads")]


def test_the_set_is_complete(library, ready):
    assert len(library.frames) >= 12
    assert len({frame.type for frame in library.frames.values()}) >= 3
    assert len(library.equipment) >= 36
    assert sum(bool(pilot.abilities) for pilot in library.pilots.values()) >= 16
    assert len(library.obstacles) >= 5
    assert len(ready) >= 6


def test_every_card_has_its_own_art_and_a_name_in_both_languages(library):
    drawings = []
    for folder, cards in {
        "frames": library.frames,
        "faces": library.pilots,
        "equipment": library.equipment,
        "obstacles": library.obstacles,
    }.items():
        for id, card in cards.items():
            drawings.append((paths.ASSETS / "drawings" / folder / f"{id}.svg").read_bytes())
            assert card.name.en.isascii() and not card.name.ja.isascii()
    assert len(set(drawings)) == len(drawings)
    baked = {path.stem for path in (paths.ASSETS / "baked" / "figures").iterdir()}
    assert baked >= {f"{id}-{side}" for id in library.frames for side in ("challenger", "defender")}


def merits(card):
    """Numbers of which more is better."""
    found = {name: card.modifiers.get(name, 0) for name in (*UNIT_NUMBERS, *PILOT_NUMBERS)}
    found |= {
        "cost": -card.cost,
        "weight": -card.weight,
        "guard": card.guard,
        "armour": card.armour,
    }
    found |= {f"fits {each}": 1 for each in card.fits}
    found |= {f"offers {each.type}": each.tracking for each in card.hardpoints}
    found |= card.traits | {"always": card.when == Condition()}
    if weapon := card.weapon:
        found |= asdict(weapon) | {"min_range": 99 - weapon.min_range, "uses": weapon.uses or 99}
    return found


def pilot_merits(pilot):
    found = {"cost": -pilot.cost, "endurance": pilot.endurance, "judgement": pilot.judgement}
    return found | pilot.skills | {each.id: 1 for each in pilot.abilities}


def frame_merits(frame):
    found = {name: getattr(frame, name) for name in (*UNIT_NUMBERS, "durability", "seats")}
    return found | {"cost": -frame.cost, "size": -frame.size}


def test_no_card_is_beaten_by_another_in_every_way(library):
    kinds = (
        (library.equipment, merits),
        (library.pilots, pilot_merits),
        (library.frames, frame_merits),
    )
    beaten = [
        (one, other)
        for cards, rate in kinds
        for (one, less), (other, more) in permutations(((i, rate(c)) for i, c in cards.items()), 2)
        if all(more.get(key, 0) >= less.get(key, 0) for key in less | more)
    ]
    assert beaten == []


def meaning(squad):
    units = [(d.frame, d.pilots, d.leader, d.nickname, loadout(d)) for d in squad.designs]
    return squad.name, squad.description, units


def test_a_ready_squad_reads_back_as_it_was_written(library, ready):
    for squad in ready:
        assert meaning(read_squad(write_squad(squad), library)) == meaning(squad)


def test_any_squad_from_the_bench_reads_back_as_it_was_written(library, home):
    random, name = Random(1), Name("null", "a: {b} #c")
    editor = SquadEditor(Squad(name, ()), library.rules)
    cards = [*library.frames.values(), *library.pilots.values(), *library.equipment.values()]
    cards += [card for card in library.equipment.values() if card.hardpoints] * 5
    editor.keep(named(editor.placed(cards[0], Spot("frame", 0)), 0, "１２"))
    for step in range(1200):
        unit, card = random.randrange(len(editor.squad.designs)), random.choice(cards)
        spot = Spot("equipment", unit, random.choice(list(sockets(editor.squad.designs[unit]))))
        try:
            editor.keep(editor.placed(card, spot if step % 3 else editor.best_spot(card, unit)))
        except NotAllowed:
            if step % 5 == 0:
                editor.keep(cleared(editor.squad, spot))
        if step % 60 == 59:
            path = write_squad(editor.squad, home / "squad.yaml")
            assert meaning(read_squad(path, library, unfinished=True)) == meaning(editor.squad)
    assert used(editor.squad.designs).total() > 20


def test_a_squad_file_has_a_version_and_a_newer_one_is_refused(library, ready):
    path = write_squad(ready[0])
    text = path.read_text(encoding="utf-8")
    assert text.startswith("version: 1\n")
    path.write_text(text.replace("version: 1", "version: 2"), encoding="utf-8")
    with pytest.raises(BadInput) as bad:
        read_squad(path, library)
    assert [each.cause.key for each in bad.value.problems] == ["problem.newer_version"]


def test_a_write_that_fails_leaves_the_old_file_whole(ready, monkeypatch):
    path = write_squad(ready[0])
    before = path.read_bytes()

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError):
        write_squad(ready[1], path, replacing=ready[0])
    assert [(each, each.read_bytes()) for each in path.parent.iterdir()] == [(path, before)]


def test_a_file_edited_by_hand_is_kept_beside_the_new_one(ready):
    path = write_squad(ready[0])
    path.write_bytes(edited := b"# mine\n" + path.read_bytes())
    write_squad(ready[1], path, replacing=ready[0])
    write_squad(ready[2], path, replacing=ready[1])
    assert path.with_name(f"{path.name}.previous").read_bytes() == edited


def test_a_squads_name_is_never_a_path(ready, home):
    names = ("../up", "CON", "a/b")
    written = [write_squad(replace(ready[0], name=Name(each, each))) for each in names]
    assert written == [home / "squads" / f"squad-{n}.yaml" for n in (1, 2, 3)]
