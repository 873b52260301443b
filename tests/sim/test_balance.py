from dataclasses import replace
from random import Random

import pytest

from game.battle.hangar import inventory_key, used
from game.battle.loadout import best_address, mounted
from game.battle.squads import Design, crew_faults, squad_faults, squad_warnings
from game.files.library import shipped_library
from game.files.squad_writing import write_squad
from game.files.squads import read_squad
from game.sim.balance.arena import Arena, Result
from game.sim.balance.breeding import Breeder, squad_key
from game.sim.balance.search import search
from tests.benchmarks.balance import ready_field

LIBRARY = shipped_library()
CARDS = [*LIBRARY.frames.values(), *LIBRARY.pilots.values(), *LIBRARY.equipment.values()]
TIGHT = replace(LIBRARY.rules, cost_limit=90, mean_judgement=4, max_units=4, unique_pilots=True)


@pytest.fixture(scope="module")
def field():
    return ready_field()


def test_a_lap_meets_every_rival_on_every_map_from_both_sides(field):
    games = 2 * len(field.rivals) * len(field.setups)
    fixtures = [field.fixture(number, 7) for number in range(games)]
    assert len({each[:3] for each in fixtures}) == len({each.seed for each in fixtures}) == games


@pytest.mark.parametrize("rules", [LIBRARY.rules, TIGHT])
def test_bred_squads_are_legal_and_come_back_from_their_files(field, rules, tmp_path):
    breeder = Breeder(CARDS, rules, Random(1))
    squads = [breeder.cut_down(each) for each in field.rivals[:3]]
    squads += [breeder.round_card(card) for card in CARDS[::30]]
    for parent in squads * 2:
        squads.append(breeder.varied(parent, squads))
    for squad in squads:
        assert not list(squad_faults(squad, rules))
        assert not [fault for it in squad.designs for fault in crew_faults(it.frame, it.pilots)]
    for squad in squads[-3:]:
        file = write_squad(replace(squad, name=field.rivals[0].name), tmp_path / "squad.yaml")
        assert squad_key(read_squad(file, LIBRARY, rules)) == squad_key(squad)


def test_some_of_a_squad_s_young_drop_a_useless_card_and_some_copy_a_unit(field):
    cradle = LIBRARY.equipment["cradle"]
    rifleman = Design(LIBRARY.frames["scarab"], (LIBRARY.pilots["sefa"],))
    for card in (LIBRARY.equipment["rifle"], cradle):
        rifleman = mounted(rifleman, best_address(rifleman, card), card)
    mixed = replace(field.rivals[0], designs=(*field.rivals[0].designs[:2], *[rifleman] * 5))
    breeder = Breeder(CARDS, LIBRARY.rules, Random(1))
    young = [used(breeder.varied(mixed, [mixed]).designs) for _ in range(60)]
    copies = [(it[inventory_key(rifleman.frame)], it[inventory_key(cradle)]) for it in young]
    assert (5, 0) in copies
    assert any(scarabs == 7 for scarabs, _ in copies)


def test_a_card_that_is_carried_twice_is_dropped_a_copy_at_a_time(field):
    cradle = LIBRARY.equipment["cradle"]
    rifleman = Design(LIBRARY.frames["scarab"], (LIBRARY.pilots["sefa"],), leader=True)
    for card in (LIBRARY.equipment["rifle"], cradle, cradle):
        rifleman = mounted(rifleman, best_address(rifleman, card), card)
    parent = replace(field.rivals[0], designs=(rifleman,))
    kept = [rifleman.frame, *rifleman.pilots]
    breeder = Breeder(kept, replace(LIBRARY.rules, max_units=1), Random(1))
    young = [used(breeder.varied(parent, [parent]).designs) for _ in range(60)]
    assert {it[inventory_key(cradle)] for it in young} == {1, 2}


def test_most_young_of_copies_are_given_different_pilots_and_some_are_not(field):
    parent = field.rivals[0]
    parent = replace(parent, designs=(parent.designs[0], *[parent.designs[3]] * 6))
    breeder = Breeder(CARDS, LIBRARY.rules, Random(1))
    young = [breeder.varied(parent, [parent]) for _ in range(40)]
    assert 0 < sum(any(squad_warnings(it, LIBRARY.rules)) for it in young) < 20


def test_some_young_of_seven_different_frames_have_only_one(field):
    def frames(squad):
        return len({each.frame.id for each in squad.designs})

    parent, breeder = max(field.rivals, key=frames), Breeder(CARDS, LIBRARY.rules, Random(1))
    assert frames(parent) == 7
    assert any(frames(breeder.varied(parent, [parent])) == 1 for _ in range(60))


class Rigged(Arena):
    """Plays no game: a squad wins by luck, and more often for each copy of some cards."""

    def __init__(self, field, wanted):
        self.field, self.wanted, self.random = field, wanted, Random(2)
        self.played, self.interrupted = 0, False

    def carries_on(self):
        return True

    def trial(self, squads, games):
        self.played += games * len(squads)
        return [[self._result(squad) for _ in range(games)] for squad in squads]

    def _result(self, squad):
        copies = sum(min(used(squad.designs)[inventory_key(it)], 2) for it in self.wanted)
        won = self.random.random() < 0.1 + 0.2 * copies
        return Result(self.field.fixture(0, 0), won, won)


def test_the_search_puts_together_cards_that_only_games_show_to_be_strong(field):
    wanted = [LIBRARY.equipment["booster"], LIBRARY.pilots["cadet"]]
    cards = [*wanted, *map(LIBRARY.equipment.get, ("rifle", "shield", "cannon"))]
    cards += [LIBRARY.frames["jackal"], LIBRARY.pilots["rui"], LIBRARY.pilots["ume"]]
    rules = replace(LIBRARY.rules, max_units=2, cost_limit=60)
    rival = Breeder(cards, rules, Random(0)).round_card(LIBRARY.equipment["rifle"])
    small = replace(field, rivals=(rival,), setups=(replace(field.setups[0], rules=rules),))
    arena = Rigged(small, wanted)
    found = search(arena, cards, 600, 1, 3)
    assert arena.played <= 600
    assert all(inventory_key(card) in used(found.best[0].squad.designs) for card in wanted)
    assert LIBRARY.equipment["cannon"] in found.never
    assert len(found.best[0].results) >= 120
