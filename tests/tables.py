"""Cards, boards and battles for tests of the rules, which use none of the shipped content."""

from dataclasses import replace

import pytest

from game.battle import commands as c
from game.battle.board import Board, Objective, Terrain
from game.battle.cards import (
    Ability,
    Condition,
    Equipment,
    Frame,
    Hardpoint,
    ObstacleCard,
    Pilot,
    Weapon,
)
from game.battle.decisions import ActionCall, MoveCall
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.sheets import BodySheet, Location
from game.battle.squads import Design, Mount, Squad
from game.battle.units import Unit, UnitId
from game.referee.decisions import Faces, IllegalCommand
from game.referee.sides import Side
from game.referee.words import Name

CHALLENGER, DEFENDER = Side.CHALLENGER, Side.DEFENDER
C1, C2, C3 = (UnitId(CHALLENGER, n) for n in (1, 2, 3))
D1, D2, D3 = (UnitId(DEFENDER, n) for n in (1, 2, 3))


def named(id):
    return Name(id, id)


_ROWS = (
    {"back_a": (3,), "head": (2,), "back_b": (3,)},
    {"left_shoulder": (4,), "chest": (6,), "right_shoulder": (4,)},
    {"left_arm": (5,), "torso": (7,), "right_arm": (5,)},
    {"left_leg": (8,), "waist": (10,), "right_leg": (8, 9)},
    {"left_foot": (11,), "hip": (12,), "right_foot": (11,)},
)
HUMANOID = BodySheet(
    "humanoid",
    tuple(
        Location(id, named(id), row, column, numbers)
        for row, places in enumerate(_ROWS)
        for column, (id, numbers) in enumerate(places.items())
    ),
)
TERRAINS = {
    ".": Terrain(".", named("sand")),
    "~": Terrain("~", named("dune"), 2, {"tank": 1}, cover=1),
    "%": Terrain("%", named("ruins"), 2, {"tank": 3}, cover=2),
    "o": Terrain("o", named("oasis"), 3, {"tank": None}),
    "#": Terrain("#", named("rock"), None, blocks_sight=True, strength=1, leaves="."),
}


def card(id="card", fits=("hand",), **fields):
    return Equipment(id, named(id), fits, **fields)


def gun(id="gun", **fields):
    return card(id, weapon=Weapon(**{"accuracy": 10, "damage": 10, "max_range": 8} | fields))


RIFLE, SHIELD = gun("rifle"), card("shield", guard=10)
WALL = ObstacleCard("wall", named("wall"), ((0, 0), (1, 0)), "#", 2)
PIT = ObstacleCard("pit", named("pit"), ((0, 0),), "%", 1)
MINES = ObstacleCard("mines", named("mines"), ((0, 0), (0, 1)), "", 1, {"mine": 7})
SMOKE = card("smoke", launcher=Weapon(0, 0, 0, 3, indirect=True, uses=2), traits={"smoke": 1})


def ability(when=None, **modifiers):
    return Ability("ability", named("ability"), modifiers, Condition(**when or {}))


def pilot(judgement=5, endurance=6, **fields):
    fields = {"skills": {"humanoid": 4}} | fields
    return Pilot("pilot", named("pilot"), endurance, judgement, **fields)


def frame(**fields):
    plain = Frame(
        "frame", named("frame"), "humanoid", size=1, durability=20, mobility=4, speed=6, defence=2,
        evasion=12, sight=7, sensor=12, stealth=0, capacity=10, sheet=HUMANOID, hardpoints=(),
        seats=3, cost=11,
    )  # fmt: skip
    return replace(plain, **fields)


def design(*pilots, cards=None, tracking=10, leader=False, **frame_fields):
    """`cards` is by location. Without it, the unit has a rifle on its left arm."""
    cards = {"left_arm": RIFLE} if cards is None else cards
    mounts = tuple(Mount(each, Hardpoint("hand", tracking, at)) for at, each in cards.items())
    return Design(frame(**frame_fields), pilots or (pilot(),), mounts, leader)


def unit(of=None, at=(0, 0), id=C1, **fields):
    of = of or design()
    place = Footprint(*at, of.frame.size)
    return Unit.fresh(id, of)._replace(place=place, deployed=True, **fields)


def board(*rows, **fields):
    """Besides terrain, C and D draw the zones and * an objective, all on sand.

    Where no zone is drawn, both sides may deploy anywhere.
    """
    rows = rows or ("." * 30,) * 8
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    zones = (tuple(x for x in marks if marks[x] == zone) or tuple(marks) for zone in "CD")
    objectives = tuple(Objective((cell,)) for cell in marks if marks[cell] == "*")
    ground = tuple(tuple(mark if mark in TERRAINS else "." for mark in row) for row in rows)
    return Board(named("board"), TERRAINS, ground, *zones, objectives, **fields)


def squad(*designs):
    """The first leads, unless another is marked."""
    if not any(each.leader for each in designs):
        designs = (replace(designs[0], leader=True), *designs[1:])
    return Squad(named("squad"), designs)


def setup(on, challengers, defenders, obstacles=(), practice=False, **rules):
    rules = HouseRules(**{"mean_judgement": 10} | rules)
    squads = squad(*challengers), squad(*defenders)
    return Setup(on, rules, *squads, obstacles, ("humanoid", "tank"), practice)


def battle(challengers, defenders, on=None, **rules):
    """At its first call. Each side is given as its designs by the cell where they deploy."""
    match = Battle.begin(setup(on or board(), challengers.values(), defenders.values(), **rules), 1)
    for cells in (defenders, challengers):
        for number, cell in enumerate(cells, 1):
            match.submit(c.Deploy(number, cell))
        match.submit(c.Ready())
    return match


def idle(match):
    """Has one unit that is called stay or pass."""
    call = match.pending
    view = match.view(call.side)
    if isinstance(call, MoveCall):
        return match.submit(c.Stay(call.units(view)[0].id.number))
    called, seat = call.pilots(view)[0]
    return match.submit(c.Pass(called.id.number, seat))


def wait_for(match, kind, side, count=None):
    while not (
        isinstance(call := match.pending, kind)
        and call.side is side
        and count in (None, call.count)
    ):
        idle(match)
    return match


def acting(match, side=CHALLENGER, count=None):
    return wait_for(match, ActionCall, side, count)


def finish_turn(match):
    """Gives each call that was made on the way."""
    turn, calls = match.state.turn, []
    while match.pending and match.state.turn == turn:
        calls.append(match.pending)
        idle(match)
    return calls


def roll(match, *totals):
    for total in totals:
        match.submit(Faces((total // 2, total - total // 2)))


def last(match, kind):
    return next(event for event in reversed(match.events) if isinstance(event, kind))


def refusal(match, command):
    """The reason, without its `refusal.`. Nothing may have changed."""
    before = match.state.copy(), list(match.events), list(match.choices)
    with pytest.raises(IllegalCommand) as refused:
        match.submit(command)
    assert (match.state, match.events, match.choices) == before
    return refused.value.why.key.removeprefix("refusal.")
