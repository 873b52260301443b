"""A small league with cards of its own, so that balancing breaks no test of its rules."""

from dataclasses import replace
from types import SimpleNamespace

from game.ai.rookie import Rookie
from game.battle.cards import Fitting, Hardpoint
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.squads import Design, mount_all
from game.league.ladder import Ladder, Opponent
from game.league.pairing import Entrant, Pairing
from game.league.shop import Prices, Shop
from game.referee.sides import SIDES
from tests import tables as t

GUN = replace(t.gun("gun", damage=25), cost=5)
ROCKET = replace(t.gun("rocket", damage=40, uses=1), cost=4)
PLATE = t.card("plate", cost=4, guard=2)
RACK = t.card("rack", cost=3, hardpoints=(Hardpoint("hand", 10),))
ACE = replace(t.pilot(endurance=3), id="ace", cost=9)
RECRUIT = replace(t.pilot(endurance=3), id="recruit", cost=2)
WALKER = t.frame(
    id="walker",
    durability=12,
    evasion=8,
    seats=1,
    hardpoints=tuple(Hardpoint("hand", 10, at) for at in ("left_arm", "right_arm", "chest")),
    standard=(Fitting(PLATE, "chest"),),
)
BOARD = t.board("CC.....DD", "CC..*..DD", "CC.....DD", turns=5)


def cards(without=(), **changed):
    def by_id(*some):
        return {it.id: changed.get(it.id, it) for it in some if it.id not in without}

    return SimpleNamespace(
        frames=by_id(WALKER), pilots=by_id(ACE, RECRUIT), equipment=by_id(GUN, ROCKET, PLATE, RACK)
    )


def walker(pilot=RECRUIT):
    fittings = Fitting(GUN, "right_arm"), Fitting(RACK, "left_arm", (ROCKET,)), *WALKER.standard
    return Design(WALKER, (pilot,), mount_all(WALKER, fittings)[0])


def _opponent(id, map):
    squad = t.squad(walker(), walker())
    return Opponent(id, t.named(id), t.named("…"), "pip", squad, "rookie", map, prize=100)


LOW, HIGH = _opponent("low", "theirs"), _opponent("high", None)
PRICES = Prices({"frame": 5, "pilot": 3, "equipment": 2}, repair=2, recruits=("recruit",))
LADDER = Ladder(
    HouseRules(),
    PRICES,
    (LOW, HIGH),
    starting_squad=t.squad(walker(ACE), walker(), walker()),
    starting_points=50,
    basic_squad=t.squad(walker()),
    hot_seat_prize=80,
    loser_share=50,
    rematch_share=60,
    salvage=50,
)
SHOP = Shop(cards(), PRICES)


def profile(name="Ume", **fields):
    return replace(LADDER.new_profile(name, "ours"), **fields)


def damaged(who, *damage):
    for index, lost in enumerate(damage):
        who = who.with_frame(index, replace(who.frames[index], damage=lost))
    return who


def pairing(who, enemy=LOW, on_loan=False):
    """Against an opponent, or as the challenger of another profile."""
    other, side = (enemy, enemy.side) if isinstance(enemy, Opponent) else (Entrant(enemy), SIDES[1])
    return Pairing(LADDER, cards(), {side.enemy: Entrant(who, on_loan), side: other})


def setup_of(pairing):
    return pairing.setup(BOARD, (t.WALL,), ("humanoid",))


def finish(battle):
    players = {side: Rookie(battle.seed) for side in SIDES}
    while battle.pending:
        battle.step(players)
    return battle


def fought(pairing, seed=1):
    setup = setup_of(pairing)
    return setup, finish(Battle.begin(setup, seed))
