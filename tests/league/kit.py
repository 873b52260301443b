"""A small league with cards of its own, so that balancing breaks no test of its rules."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.ai.rookie import Rookie
from game.battle.cards import Ability, Fitting, Hardpoint
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.squads import Design, mount_all
from game.league.campaign import Campaign, Experience, Gain, Mission, Prices, Rank, Shares, Speaker
from game.league.journey import Journey, new_profile
from game.league.pairing import Entrant, Opponent, Pairing
from game.league.repairs import Repairs
from game.league.results import apply_result
from game.league.shop import Shop
from game.referee.problems import NotAllowed
from game.referee.sides import SIDES
from tests import tables as t

GUN = replace(t.gun("gun", damage=25), cost=5)
ROCKET = replace(t.gun("rocket", damage=40, uses=1), cost=4)
PLATE = t.card("plate", cost=4, guard=2)
RACK = t.card("rack", cost=3, hardpoints=(Hardpoint("hand", 10),))
ACE = replace(t.pilot(endurance=3), id="ace", cost=9)
RECRUIT = replace(t.pilot(endurance=3), id="recruit", cost=2)
RIVAL = replace(t.pilot(endurance=3), id="rival", name=t.named("Rival"), cost=2)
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
        frames=by_id(WALKER),
        pilots=by_id(ACE, RECRUIT, RIVAL),
        equipment=by_id(GUN, ROCKET, PLATE, RACK),
    )


def walker(pilot=RECRUIT):
    fittings = Fitting(GUN, "right_arm"), Fitting(RACK, "left_arm", (ROCKET,)), *WALKER.standard
    return Design(WALKER, (pilot,), mount_all(WALKER, fittings)[0])


def mission(id, *after, rival="", **fields):
    return Mission(id, t.named(id), Speaker(t.named(id), "pip", rival), 100, after, **fields)


def gain(name, cost, **modifiers):
    return Gain(Ability(name, t.named(name), modifiers), cost)


LOW = Opponent(mission("low", rival="rival"), SIDES[1], t.squad(walker(RIVAL), walker()), "rookie")
HIGH = Opponent(mission("high", "low"), SIDES[0], t.squad(walker(), walker()), "rookie")
AIM, GRIT = gain("aim", 2, attack=1), gain("grit", 1, endurance=3)
CAMPAIGN = Campaign(
    t.named("trial"),
    (LOW.mission, HIGH.mission),
    HouseRules(),
    Prices({"frame": 5, "pilot": 3, "equipment": 2}, repair=2),
    Shares(loser=50, rematch=60, basic_squad=100, score=50, selling=50),
    starting_squad=t.squad(walker(ACE), walker(), walker()),
    starting_points=50,
    basic_squad=t.squad(walker()),
    hot_seat_prize=80,
    recruits=("recruit",),
    experience=Experience(battle=1, win=10, kill=100),
    ranks=(Rank(t.named("first"), 5, (AIM, GRIT)), Rank(t.named("second"), 500, (AIM, GRIT))),
)
SHOP = Shop(cards(), CAMPAIGN)
REPAIRS = Repairs(SHOP)


def profile(name="Ume", **fields):
    return replace(new_profile(CAMPAIGN, name, "ours"), **fields)


def journey(who, campaign=CAMPAIGN):
    return Journey(campaign, who)


def damaged(who, *damage):
    for index, lost in enumerate(damage):
        who = who.with_frame(index, replace(who.frames[index], damage=lost))
    return who


def _table(squads):
    challenger, defender = (squads[side] for side in SIDES)
    return Setup(BOARD, HouseRules(), challenger, defender, (t.WALL,))


def pairing(who, enemy=LOW, on_loan=False, campaign=CAMPAIGN):
    """Against an opponent, or as the challenger of another profile."""
    if isinstance(enemy, Opponent):
        side, other = enemy.side, enemy
    else:
        side, other = SIDES[1], Entrant(enemy, campaign, cards())
    return Pairing({side.enemy: Entrant(who, campaign, cards(), on_loan), side: other}, _table)


def finish(battle):
    players = {side: Rookie(battle.seed) for side in SIDES}
    while battle.pending:
        battle.step(players)
    return battle


def fought(pairing, seed=1):
    setup = pairing.setup()
    return setup, finish(Battle.begin(setup, seed))


def after_battle(who, seed=1, **terms):
    match = pairing(who, **terms)
    (side,), (setup, battle) = match.entrants, fought(match, seed)
    return apply_result(who, match.stake(side), side, setup, battle), battle


def refusal(deal, *arguments):
    with pytest.raises(NotAllowed) as refused:
        deal(*arguments)
    return refused.value.why.key
