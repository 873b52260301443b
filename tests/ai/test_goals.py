"""Small scenarios that a player wins by reading the goals, and loses when they are kept from it."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.ace import Ace
from game.ai.hints import advise
from game.ai.subgoals import subgoals_of
from game.ai.veteran import Veteran
from game.ai.world import world_of
from game.battle import commands as c
from game.battle.board import Terrain
from game.battle.cards import Weapon
from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import PlacedAtStart
from game.battle.match import Battle
from game.battle.scenario import conditions as when
from game.battle.scenario.conditions import AllOf, AnyOf, Area, Not, Turn, Units
from game.battle.scenario.script import Arrival, Scenario, Trigger
from game.battle.scenario.victory import ORDINARY, Briefing, Goal, Victory
from game.battle.units import UnitId
from game.referee.sides import SIDES
from game.text.catalogue import LANGUAGES, Catalogue
from tests.ai import kit
from tests.ai.kit import CHALLENGER, DEFENDER, RIFLE, card, design, name

SURE = card("sure", weapon=Weapon(30, 40, 1, 5))
ONE_SHOT = card("one shot", weapon=Weapon(30, 40, 1, 5, uses=1))
CHARGE = card("charge", weapon=Weapon(30, 9, 1, 2, uses=1), traits={"demolition": 3})
HUT = Terrain("hut", name("hut"), None, strength=3, leaves="sand")


class Blind(Veteran):
    def choose(self, decision, view):
        return super().choose(decision, replace(view, victory=ORDINARY))


class Still(Veteran):
    def choose(self, decision, view):
        if isinstance(decision, MoveCall | ActionCall):
            return next(it for it in decision.options(view) if isinstance(it, c.Stay | c.Pass))
        return super().choose(decision, view)


def named(nickname, *cards, **frame):
    return replace(design(*cards, **frame), nickname=name(nickname))


def ours(nickname=None):
    return Units(CHALLENGER, nickname and name(nickname))


def theirs(nickname=None):
    return Units(DEFENDER, nickname and name(nickname))


class Case:
    """The challenger is to win. C and D are where each side's units start, in reading order.

    A and B are areas, and H is a hut. `goal` is the challenger's and `their_goal` the defender's.
    """

    def __init__(self, drawing, challenger, defender, goal=None, their_goal=None, **more):
        self.enemy, triggers = more.pop("enemy", Still), more.pop("triggers", ())
        at_the_end = more.pop("at_the_end", DEFENDER if goal else CHALLENGER)
        leader_ends_it = more.pop("leader_ends_it", False)
        squads = ([replace(first, leader=True), *rest] for first, *rest in (challenger, defender))
        setup = kit.setup(drawing, *squads, **more)
        marks = {(x, y): it for y, row in enumerate(drawing.split()) for x, it in enumerate(row)}
        areas = {it: Area(it, tuple(at for at in marks if marks[at] == it)) for it in "ABH"}
        rows = tuple(
            tuple("hut" if marks[x, y] == "H" else each for x, each in enumerate(row))
            for y, row in enumerate(setup.board.rows)
        )
        board = replace(setup.board, rows=rows, terrains=kit.TERRAINS | {"hut": HUT})
        goals = tuple(
            Goal(side.value, side, name(f"<{side.value}>"), made(*areas.values()))
            for side, made in zip(SIDES, (goal, their_goal), strict=True)
            if made
        )
        starts = tuple(
            PlacedAtStart(UnitId(side, number), cell)
            for side, cells in zip(SIDES, (board.challenger_zone, board.defender_zone), strict=True)
            for number, cell in enumerate(cells, 1)
        )
        victory = Victory(goals, at_the_end, leader_ends_it)
        scenario = Scenario(Briefing(name(""), name("")), victory, triggers, starts, SIDES)
        self.setup = replace(setup, board=board, scenario=scenario)

    def winner(self, player):
        return kit.play(self.setup, player, self.enemy, 1).state.outcome.winner


ROAD = "A.......C..........D B.......C..........."
WILDS = " ".join(["C.....D" + "." * 16, *["." * 23] * 12, "." * 22 + "D"])
UNARMED = [design()]
CASES = {
    "delivers the unit that is named": Case(
        ROAD,
        [design(RIFLE), named("Mother")],
        UNARMED,
        lambda a, b, h: when.InArea(a, ours("Mother")),
    ),
    "shares out the areas of an all": Case(
        "A......C......B .......C....... ############### ..............D",
        [design(), design()],
        UNARMED,
        lambda a, b, h: AllOf((when.InArea(a, ours()), when.InArea(b, ours()))),
    ),
    "takes the nearer area of an any": Case(
        "B......C......D...........A",
        [design()],
        UNARMED,
        lambda a, b, h: AnyOf((when.InArea(a, ours()), when.InArea(b, ours()))),
        turns=2,
    ),
    "brings as many as are asked for": Case(
        "A.......C.........D A.......C.......... A.......C..........",
        [design(), design(), design()],
        UNARMED,
        lambda a, b, h: when.InArea(a, ours(), 3),
    ),
    "holds for as long as is asked": Case(
        "A...C........D", [design(RIFLE)], UNARMED, lambda a, b, h: when.Held(a, CHALLENGER, 3)
    ),
    "contests an area that the enemy would hold": Case(
        "AA..C....D AA........",
        [design(judgement=9)],
        [design(judgement=1)],
        their_goal=lambda a, b, h: when.Held(a, DEFENDER, 2),
        enemy=Veteran,
    ),
    "blocks an area with its body": Case(
        "A..C.........D .............. ..............",
        [design()],
        UNARMED,
        their_goal=lambda a, b, h: when.InArea(a, theirs()),
        enemy=Veteran,
    ),
    "shoots the runner, not the leader": Case(
        "A........D A....C.... A.......D.",
        [design(ONE_SHOT, judgement=9)],
        [design(RIFLE, judgement=1), named("Runner", speed=4)],
        their_goal=lambda a, b, h: when.InArea(a, theirs("Runner")),
        enemy=Veteran,
        fog=False,
    ),
    "clears an area that must be empty of enemies": Case(
        "D....C....D",
        [design(SURE, mobility=1, speed=1)],
        [design(RIFLE), design()],
        lambda a, b, h: Not(when.InArea(Area("post", ((10, 0),)), theirs())),
        turns=1,
    ),
    "keeps out of an area that would lose": Case(
        "C..AAA......D ...AAA....... ...AAA....... .............",
        [design(SURE, speed=4)],
        UNARMED,
        lambda a, b, h: when.Destroyed(theirs()),
        lambda a, b, h: when.InArea(a, ours()),
    ),
    "hunts a unit that it has never seen": Case(
        WILDS,
        [design(SURE, sensor=6, sight=4)],
        [design(durability=900), named("Ghost")],
        lambda a, b, h: when.Destroyed(theirs("Ghost")),
        turns=14,
    ),
    "spares a unit that must live": Case(
        "D..C..D",
        [design(SURE)],
        [named("Hostage", RIFLE), named("Guard")],
        lambda a, b, h: AllOf(
            (when.Destroyed(theirs("Guard")), Not(when.Destroyed(theirs("Hostage"))))
        ),
    ),
    "runs from the hunter until the turn that wins": Case(
        "." * 20 + "C.........D",
        [named("Mother", RIFLE, stealth=1, sight=2, sensor=2)],
        [design(SURE, mobility=2, speed=2, durability=200)],
        lambda a, b, h: AllOf((Turn(4), Not(when.Destroyed(ours("Mother"))))),
        enemy=Veteran,
    ),
    "scans the blip that may be the one": Case(
        "D..C.#..D",
        [design(SURE, mobility=0, speed=0)],
        [design(), named("Spy")],
        lambda a, b, h: AllOf((when.Sighted(theirs("Spy")), Not(Turn(2)))),
    ),
    "goes to look for a unit to sight": Case(
        WILDS,
        [design(sensor=6, sight=4)],
        [design(), named("Spy")],
        lambda a, b, h: when.Sighted(theirs("Spy")),
        turns=12,
    ),
    "keeps out of sight and holds its fire": Case(
        "C.......D",
        [named("Spy", SURE, RIFLE, sight=9)],
        [design(sight=4, sensor=4)],
        their_goal=lambda a, b, h: when.Sighted(ours("Spy")),
    ),
    "keeps its charge for the hut": Case(
        "H.......C.D",
        [design(CHARGE)],
        [design(durability=40)],
        lambda a, b, h: when.Demolished(h, 1),
    ),
    "blasts a way through to the area": Case(
        "A..H...C..........D",
        [design(CHARGE)],
        UNARMED,
        lambda a, b, h: when.InArea(a, ours()),
    ),
    "shoots the one with the charge": Case(
        "H........D .....C.... ........D.",
        [design(ONE_SHOT, judgement=9)],
        [design(RIFLE, judgement=1), design(CHARGE, speed=4)],
        their_goal=lambda a, b, h: when.Demolished(h, 1),
        enemy=Veteran,
        fog=False,
    ),
    "leaves the objective when time is the enemy's": Case(
        "*C" + "." * 20 + "D",
        [design(RIFLE, SURE)],
        UNARMED,
        at_the_end=DEFENDER,
        leader_ends_it=True,
    ),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_it_wins_by_reading_the_goals(case):
    winners = {player: case.winner(player) for player in (Veteran, Ace, Blind)}
    assert winners == {Veteran: CHALLENGER, Ace: CHALLENGER, Blind: DEFENDER}


def first_view(case):
    battle = Battle.begin(case.setup, 1)
    while not isinstance(battle.pending, MoveCall):
        battle.step(dict.fromkeys(SIDES, Still(0)))
    return battle.view(CHALLENGER)


@pytest.mark.parametrize("ends_it", [True, False])
def test_a_leader_is_dearer_only_if_its_fall_ends_it(ends_it):
    case = Case("C.D ..D", UNARMED, [design(), design()], leader_ends_it=ends_it)
    leader, other = world_of(first_view(case)).combatants[DEFENDER]
    assert (leader.valuation.worth > other.valuation.worth) is ends_it


def test_a_goal_that_can_no_longer_be_met_is_dropped():
    def subgoals(turn):
        case = Case(
            "A..C..D",
            UNARMED,
            UNARMED,
            lambda a, b, h: AllOf((when.InArea(a, ours()), Not(Turn(turn)))),
        )
        return len(subgoals_of(first_view(case)).all)

    assert (subgoals(2), subgoals(1)) == (1, 0)


def test_a_goal_of_turns_alone_is_a_deadline():
    subgoals = subgoals_of(first_view(Case("C..D", UNARMED, UNARMED, lambda a, b, h: Turn(4))))
    assert (subgoals.favoured, subgoals.left) == (CHALLENGER, 2)


def test_an_arrival_that_is_only_a_blip_is_reckoned_with():
    arrival = Arrival(DEFENDER, (design(RIFLE),), Area("behind", ((0, 0),)))
    case = Case("..#.C.D", UNARMED, UNARMED, triggers=(Trigger(Turn(1), arrive=arrival),))
    foes = world_of(first_view(case)).combatants[DEFENDER]
    assert {foe.place.cell for foe in foes} == {(0, 0), (6, 0)}


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("delivers the unit that is named", "it makes for the area. Your goal: <challenger>"),
        ("blocks an area with its body", "it stands in the area. Their goal: <defender>"),
        ("shoots the runner, not the leader", "It matters to a goal. Their goal: <defender>"),
        ("spares a unit that must live", "to hurt). Your goal: <challenger>"),
        ("scans the blip that may be the one", "it may be the one. Your goal: <challenger>"),
        ("keeps its charge for the hut", "charge of walker 1. Your goal: <challenger>"),
        ("keeps out of sight and holds its fire", "would give it away. Their goal: <defender>"),
    ],
)
def test_a_hint_gives_the_goal_as_its_reason(case, reason):
    lines = []
    for decision, view, command in kit.decisions(CASES[case].setup, Veteran, CASES[case].enemy, 1):
        if decision.side is CHALLENGER:
            advised, why = advise(decision, view, 1)
            assert advised == command
            lines += [Catalogue(language).word(why) for language in LANGUAGES]
    assert any(line.endswith(reason) for line in lines)


def random_condition(random, areas, depth):
    side, area = random.choice(SIDES), random.choice(areas)
    units = Units(side, random.choice([None, name("Mother"), name("Late")]))
    if depth and random.random() < 0.6:
        parts = tuple(random_condition(random, areas, depth - 1) for _ in range(2))
        return random.choice([AllOf(parts), AllOf(parts), AnyOf(parts), Not(parts[0])])
    return random.choice(
        [
            Turn(random.randint(2, 5)),
            when.Flag("secret"),
            when.Destroyed(units, random.choice([None, 1, 2])),
            when.InArea(area, units, random.randint(1, 2)),
            when.Held(area, side, random.randint(1, 2)),
            when.Sighted(units),
            when.Demolished(area, 2),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_any_goals_at_all_get_legal_play_and_a_hint(seed):
    random = Random(seed)
    squad = [design(RIFLE), named("Mother"), design(CHARGE, RIFLE, mobility=random.randint(0, 4))]
    late = Arrival(random.choice(SIDES), (named("Late", RIFLE, size=2),), Area("", ((8, 1),)))
    case = Case(
        "C....#...H......D C.A..#..*H......D C.A.........###.D ............#B#..",
        squad,
        squad,
        *[lambda *areas: random_condition(random, areas, 2)] * 2,
        at_the_end=random.choice([None, *SIDES]),
        leader_ends_it=random.random() < 0.5,
        triggers=(Trigger(Turn(2), arrive=late),),
        fog=random.random() < 0.8,
        turns=4,
    )
    for decision, view, command in kit.decisions(case.setup, Veteran, Ace, seed):
        assert not decision.refusal(command, view)
        assert "advice." not in Catalogue("en").word(advise(decision, view, seed)[1])
