"""What holds for every computer player: legal, fair, repeatable, and as strong as its name."""

import pickle
from dataclasses import replace

import pytest

from game.ai import tricks
from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.battle import commands as c
from game.battle.events import AttackDeclared
from game.referee.sides import SIDES
from tests.ai import kit
from tests.ai.kit import CANNON, CHALLENGER, DEFENDER, JUNK, RIFLE, SHIELD, design
from tests.chance import assert_beats

VETERAN, ACE = PLAYERS["veteran"], PLAYERS["ace"]
TRICKS = (tricks.Camper, tricks.LeaderHider, tricks.LeaderRusher, tricks.Evader)


def winner_of(challenger, defender, seed):
    return kit.play(kit.skirmish(), challenger, defender, seed).state.outcome.winner


def test_the_default_opponent_is_the_veteran():
    assert PLAYERS[DEFAULT_PLAYER] is VETERAN


@pytest.mark.parametrize("player", PLAYERS)
def test_a_hidden_fact_changes_no_choice(player):
    """Behind the wall stand other cards in other places, and the dice have another seed."""
    ours = [design(RIFLE, leader=True), design(CANNON, judgement=4)]
    drawing = """
        C.....D......#.............DD
        C.....*......#.............DD
    """
    histories = []
    for where, hidden, seed in (((27, 0), design(RIFLE), 1), ((28, 1), design(CANNON, SHIELD), 2)):
        theirs = [design(RIFLE, leader=True, judgement=2), hidden]
        battle = kit.scene(drawing, ours, theirs, seed, defender_at=[(6, 0), where])
        commands = []
        while battle.state.turn == 1 and not battle.state.attack:
            decision, view = kit.asked(battle)
            if decision.side is CHALLENGER:
                commands.append(kit.choice(battle, player))
                battle.submit(commands[-1])
            else:
                options = decision.options(view)
                battle.submit(next(o for o in options if isinstance(o, c.Stay | c.Pass)))
        assert len(battle.view(CHALLENGER).roster) < 4
        histories.append(commands)
    assert len(histories[0]) >= 2
    assert histories[0] == histories[1]


@pytest.mark.parametrize("player", PLAYERS)
def test_a_new_player_with_a_copy_of_the_view_chooses_the_same(player):
    """As after a load: asked in reverse order, with no card or event the same object as before."""
    make = PLAYERS[player]
    game = list(kit.decisions(kit.skirmish(turns=4), make, make, 3))
    assert len(game) > 20
    for decision, view, command in game[::-4]:
        assert make(3).choose(decision, pickle.loads(pickle.dumps(view))) == command


@pytest.mark.parametrize("player", [VETERAN, ACE])
def test_games_differ_with_the_player_s_seed(player):
    openings = set()
    for seed in range(4):
        game = kit.decisions(kit.skirmish(), player, player, seed)
        openings.add(tuple(next(game)[2] for _ in range(12)))
    assert len(openings) > 1


@pytest.mark.parametrize("player", [VETERAN, ACE])
@pytest.mark.parametrize(
    "setup",
    [
        kit.skirmish(fog=False, turns=3),
        kit.skirmish(opposed_roll=True, evade_bonus=0, turns=3),
        kit.skirmish(kit.FIELD.replace("*", "."), turns=4),
        kit.setup("C..D", [design(leader=True)], [design(RIFLE, leader=True, sight=0, sensor=0)]),
        kit.setup(
            "CCCC......DD CCCC......DD CCCC......DD CCCC..*...DD",
            [design(CANNON, RIFLE, leader=True, size=4, seats=3, speed=60)],
            [design(RIFLE, leader=True), design(JUNK, stealth=30), design(CANNON, durability=1)],
        ),
    ],
    ids=["no fog", "opposed roll", "no objective", "blind and unarmed", "odd frames"],
)
def test_unusual_set_ups_are_fought_to_the_end(player, setup):
    battle = kit.play(setup, player, player, 1)
    assert battle.state.outcome.winner in SIDES
    assert any(isinstance(event, AttackDeclared) for event in battle.events)


@pytest.mark.parametrize("player", [VETERAN, ACE])
def test_sides_that_cannot_meet_still_finish(player):
    squad = [design(RIFLE, leader=True)]
    battle = kit.play(kit.setup("C.#.*D", squad, squad), player, player, 1)
    assert (battle.state.outcome.winner, battle.state.outcome.ended_by) == (DEFENDER, "score")


@pytest.mark.parametrize(
    ("better", "worse"), [("rookie", "random"), ("veteran", "rookie"), ("ace", "rookie")]
)
def test_a_player_beats_a_weaker_one(better, worse):
    """`ace` leads `veteran` here by too little to show in a test: the benchmark measures that."""
    assert_beats(winner_of, PLAYERS[better], PLAYERS[worse], games=20)


@pytest.mark.parametrize("trick", TRICKS)
def test_veteran_seldom_loses_to_a_trick(trick):
    assert_beats(winner_of, VETERAN, trick, games=40, rate=0.75)


def test_veteran_finds_a_camper_where_there_is_no_objective_to_wait_on():
    wide = " ".join(line[:4] + "." * 20 + line[4:] for line in kit.FIELD.replace("*", ".").split())
    battle = kit.play(kit.skirmish(wide, turns=14), VETERAN, tricks.Camper, 1)
    assert any(isinstance(event, AttackDeclared) for event in battle.events)


def test_the_tricks_do_what_they_say():
    setup = replace(kit.skirmish(), obstacle_cards=())
    evaded = kit.play(setup, tricks.Evader, tricks.Evader, 1)
    assert not any(isinstance(event, AttackDeclared) for event in evaded.events)
    camped = kit.play(setup, tricks.Camper, tricks.Camper, 1).state
    assert all(unit.place.x >= 15 for unit in camped.standing(DEFENDER))
    hidden = kit.play(setup, tricks.Camper, tricks.LeaderHider, 1).state
    assert all(unit.place.x >= 12 for unit in hidden.standing(DEFENDER) if unit.design.leader)
    ours = [design(RIFLE, leader=True, judgement=9)]
    battle = kit.all_stay(kit.scene("CD.D", ours, [design(), design(leader=True)]))
    assert tricks.LeaderRusher(0).choose(*kit.asked(battle)).target == 2
    assert kit.choice(battle, "rookie").target == 1
