"""Cards and small boards of the tests' own, so that balancing the real ones breaks nothing."""

from dataclasses import replace
from itertools import product

from game.ai.players import PLAYERS
from game.battle import commands as c
from game.battle.board import Board, Objective, Terrain
from game.battle.cards import Equipment, Frame, Hardpoint, ObstacleCard, Pilot, Weapon
from game.battle.decisions import MoveCall
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.sheets import BodySheet, Location
from game.battle.squads import Design, Mount, Squad
from game.referee.decisions import Roll
from game.referee.sides import SIDES, Side
from game.referee.words import Name

CHALLENGER, DEFENDER = Side.CHALLENGER, Side.DEFENDER


def name(text):
    return Name(text, text)


# Cards go on the arm, which is next to everything but the foot.
SHEET = BodySheet(
    "pole",
    (
        Location("head", name("head"), 1, 1, (2, 3, 4)),
        Location("arm", name("arm"), 2, 1, (5, 6, 7)),
        Location("body", name("body"), 3, 1, (8, 9, 10, 11)),
        Location("foot", name("foot"), 4, 1, (12,)),
    ),
)
ARM = Hardpoint("hand", 30, "arm")
FRAME = Frame(
    "walker", name("walker"), "humanoid", 1, 14, 4, 6, 2, 12, 7, 12, 0, 99, SHEET, (), cost=8
)


def card(id, **more):
    return Equipment(id, name(id), ("hand",), cost=5, **more)


RIFLE = card("rifle", weapon=Weapon(10, 10, 1, 8))
CANNON = card("cannon", weapon=Weapon(10, 25, 1, 12))
MORTAR = card("mortar", weapon=Weapon(16, 16, 3, 12, indirect=True, uses=5))
SHIELD = card("shield", guard=10)
JUNK = card("junk")

TERRAINS = {
    "sand": Terrain("sand", name("sand")),
    "rock": Terrain("rock", name("rock"), None, blocks_sight=True),
    "ruins": Terrain("ruins", name("ruins"), cover=3),
}
OBSTACLES = (
    ObstacleCard("pit", name("pit"), ((0, 0), (1, 0)), "ruins", 3),
    ObstacleCard("wall", name("wall"), ((0, 0),), "rock", 2),
)
FIELD = """
    CC.......#......DD
    CC....r.....#...DD
    CC......**......DD
    CC...#..**.r....DD
    CC..............DD
    CC.......#......DD
"""


def design(*cards, judgement=5, leader=False, seats=1, **frame):
    pilot = Pilot("pilot", name("pilot"), 6, judgement, {"humanoid": 4}, cost=5)
    mounts = tuple(Mount(each, ARM) for each in cards)
    return Design(replace(FRAME, seats=seats, **frame), (pilot,) * seats, mounts, leader)


def board(drawing, turns=6):
    """C and D are the zones, * the objective, # rock and r ruins."""
    lines = drawing.split()
    cells = [(x, y) for y, x in product(range(len(lines)), range(len(lines[0])))]
    marked = {mark: tuple((x, y) for x, y in cells if lines[y][x] == mark) for mark in "CD*"}
    rows = tuple(tuple({"#": "rock", "r": "ruins"}.get(m, "sand") for m in line) for line in lines)
    objectives = (Objective(marked["*"]),) if marked["*"] else ()
    return Board(name("test"), TERRAINS, rows, marked["C"], marked["D"], objectives, turns=turns)


def setup(drawing, challenger, defender, obstacles=(), turns=6, **rules):
    squads = (
        Squad(name(side), tuple(each))
        for side, each in zip(SIDES, (challenger, defender), strict=True)
    )
    rules = HouseRules(mean_judgement=10, **rules)
    return Setup(board(drawing, turns), rules, *squads, obstacles)


def skirmish(drawing=FIELD, **rules):
    squad = [
        design(RIFLE, SHIELD, leader=True, judgement=6),
        design(RIFLE, JUNK, judgement=8, mobility=5, sight=9),
        design(CANNON, MORTAR, judgement=3, size=2, seats=2, evasion=10, durability=20),
    ]
    return setup(drawing, squad, squad, OBSTACLES, **rules)


def scene(drawing, challenger, defender, seed=1, defender_at=None, **more):
    """A battle at its first call, with each side's units on its zone's cells in reading order."""
    battle = Battle.begin(setup(drawing, challenger, defender, **more), seed)
    for cells, squad in (
        (defender_at or battle.state.board.defender_zone, defender),
        (battle.state.board.challenger_zone, challenger),
    ):
        for number, cell in enumerate(cells[: len(squad)], 1):
            battle.submit(c.Deploy(number, cell))
        battle.submit(c.Ready())
    return battle


def all_stay(battle):
    while isinstance(decision := battle.pending, MoveCall):
        battle.submit(c.Stay(decision.units(battle.view(decision.side))[0].id.number))
    return battle


def asked(battle):
    return battle.pending, battle.view(battle.pending.side)


def choice(battle, player="veteran", **keywords):
    return PLAYERS[player](0, **keywords).choose(*asked(battle))


def decisions(setup, challenger, defender, seed):
    """Plays a battle, giving each decision with its view and the command that answered it."""
    battle = Battle.begin(setup, seed)
    players = {CHALLENGER: challenger(seed), DEFENDER: defender(seed)}
    while battle.pending:
        decision, view = asked(battle)
        if isinstance(decision, Roll):
            battle.submit(battle.roll())
        else:
            command = players[decision.side].choose(decision, view)
            yield decision, view, command
            battle.submit(command)


def play(setup, challenger, defender, seed):
    battle = Battle.begin(setup, seed)
    players = {CHALLENGER: challenger(seed), DEFENDER: defender(seed)}
    while battle.pending:
        battle.step(players)
    return battle
