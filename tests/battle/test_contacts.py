"""Distance, sight, and what each viewer is told."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.events import Contact
from game.battle.grid import Footprint
from game.battle.sight import clear_line, line_of_sight
from game.battle.views import ContactReport
from game.referee.sides import Onlooker
from tests import tables as t
from tests.tables import C1, CHALLENGER, D1, DEFENDER, design, pilot


def slowly_clear(rocks, start, end):
    """Clips the line to each rock's square, in exact fractions."""
    corners = []
    for rock in rocks - {start, end}:
        enters, leaves = Fraction(0), Fraction(1)
        for a, b, centre in zip(start, end, rock, strict=True):
            if a != b:
                low, high = sorted(Fraction(2 * (centre - a) + s, 2 * (b - a)) for s in (-1, 1))
                enters, leaves = max(enters, low), min(leaves, high)
            elif a != centre:
                leaves = Fraction(-1)
        if enters < leaves:
            return False
        corners += [enters] if enters == leaves else []
    return len(corners) == len(set(corners))


@pytest.mark.parametrize("seed", range(4))
def test_sight_is_mutual_and_equals_a_slow_exact_check(seed):
    random, cells = Random(seed), list(product(range(9), range(7)))
    rocks = set(random.sample(cells, 12))
    board = t.board(*("".join(".#"[(x, y) in rocks] for x in range(9)) for y in range(7)))
    for start, end in random.sample(list(product(cells, cells)), 400):
        expected = slowly_clear(rocks, start, end)
        assert clear_line(board, start, end) == clear_line(board, end, start) == expected
    for _ in range(20):
        a, b = (Footprint(random.randrange(7), random.randrange(5), n) for n in (2, 1 + seed % 3))
        pairs = list(product(a.cells, b.cells))
        expected = any(slowly_clear(rocks, *pair) for pair in pairs)
        assert line_of_sight(board, a, b) == line_of_sight(board, b, a) == expected
        assert a.distance(b) == min(abs(p[0] - q[0]) + abs(p[1] - q[1]) for p, q in pairs)


def test_a_corner_blocks_only_between_two_rocks():
    assert clear_line(t.board(".#", ".."), (0, 0), (1, 1))
    assert not clear_line(t.board(".#", "#."), (0, 0), (1, 1))


@pytest.mark.parametrize(
    ("x", "watcher", "stealth", "contact"),
    [
        (7, {}, 9, Contact.IDENTIFIED),
        (8, {}, 0, Contact.BLIP),
        (10, {}, 2, Contact.BLIP),
        (11, {}, 2, Contact.HIDDEN),
        (1, {"sight": 0, "sensor": 0}, 0, Contact.IDENTIFIED),
        (14, {"cards": {"head": t.card(modifiers={"sensor": 2})}}, 0, Contact.BLIP),
    ],
)
def test_the_three_states(x, watcher, stealth, contact):
    match = t.battle({(0, 0): design(**watcher)}, {(x, 0): design(stealth=stealth)})
    assert match.state.contacts[D1] is contact


def test_rock_hides_from_sight_but_not_from_sensors_and_the_report_says_so():
    view = t.battle({(0, 0): design()}, {(2, 0): design()}, t.board(".#.", "...")).view(CHALLENGER)
    assert ContactReport((), (Footprint(2, 0),)) in view.events
    assert D1 not in view.units | view.roster


def test_a_lost_contact_leaves_a_marker_until_the_next_turn_ends():
    match = t.battle({(0, 0): design()}, {(11, 0): design(pilot(1))})
    match.submit(c.Manoeuvre(1, (15, 0)))
    for _ in range(2):
        assert match.view(CHALLENGER).markers == ((Footprint(12, 0), 1),)
        t.finish_turn(match)
    assert match.view(CHALLENGER).markers == ()


def test_a_marker_goes_when_its_place_is_seen_and_none_is_left_in_sight():
    match = t.battle({(0, 0): design()}, {(11, 0): design(pilot(1))})
    match.submit(c.Dash(1, (17, 0)))
    match.submit(c.Dash(1, (5, 0)))
    assert match.view(CHALLENGER).markers == ()
    match = t.battle({(0, 0): design(sensor=0)}, {(7, 0): design(pilot(1))})
    match.submit(c.Manoeuvre(1, (8, 0)))
    assert (match.state.contacts[D1], match.view(CHALLENGER).markers) == (Contact.HIDDEN, ())


def test_an_attack_exposes_both_units_until_the_turn_ends():
    match = t.acting(t.battle({(0, 0): design()}, {(5, 0): design(sight=1, sensor=0)}))
    assert not match.view(Onlooker.PUBLIC).units
    match.submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 2)
    assert set(match.view(Onlooker.PUBLIC).units) == set(match.view(DEFENDER).units) == {C1, D1}
    t.finish_turn(match)
    assert set(match.view(DEFENDER).units) == {D1}


def test_a_scan_needs_the_units_own_sensor_ignores_stealth_and_lasts_the_turn():
    long = {"left_arm": t.gun(max_range=12)}
    challengers = {
        (0, 0): design(sensor=10),
        (0, 1): design(cards=long, sensor=10),
        (1, 0): design(),
    }
    match = t.acting(t.battle(challengers, {(10, 0): design(stealth=3)}))
    assert t.refusal(match, c.Attack(2, 0, 0, 1)) == "not_identified"
    assert t.refusal(match, c.Scan(2, 0, (10, 0))) == "scan"
    told = match.view(DEFENDER).events
    match.submit(c.Scan(1, 0, (10, 0)))
    assert match.view(DEFENDER).events == told
    assert c.Attack(2, 0, 0, 1) in match.pending.options(match.view(CHALLENGER))
    t.finish_turn(match)
    assert match.state.contacts[D1] is Contact.BLIP


def test_an_enemy_in_sight_is_not_seen_to_pass():
    match = t.battle({(0, 0): design()}, {(2, 0): design()})
    t.finish_turn(match)
    passes = [each.unit for each in match.view(DEFENDER).events if isinstance(each, e.Passed)]
    assert passes == [D1]


def test_without_fog_everything_is_public():
    match = t.battle({(0, 0): design()}, {(29, 7): design()}, fog=False)
    assert match.view(Onlooker.PUBLIC).units == match.view(CHALLENGER).units == match.state.units
