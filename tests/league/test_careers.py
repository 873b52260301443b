from dataclasses import replace
from functools import cache

from game.battle import events as e
from game.battle.match import Battle
from game.battle.numbers import numbers
from game.battle.scenario.conditions import Turn
from game.battle.scenario.script import Scenario, Trigger
from game.battle.scenario.victory import ORDINARY, Briefing
from game.league import salvage
from game.league.campaign import Difficulty, Rank, Speaker, Speech
from game.league.careers import Career, Fallen
from game.league.collection import CardRef, Salvage, with_careers
from game.league.journey import new_profile, promoted, renamed
from game.league.lineup import lineup, owned
from game.league.results import apply_result
from game.referee.decisions import Concede
from tests.league import kit
from tests.league.kit import AIM, CAMPAIGN, GRIT, SHOP, cards, journey, pairing, profile, refusal
from tests.tables import C1, CHALLENGER, DEFENDER, named


@cache
def battles():
    return [kit.after_battle(profile(), seed) for seed in range(8)]


def fallen(id):
    return Fallen(Career(id), named(id), id, named("somewhere"), 1)


def test_each_pilot_is_credited_with_their_own_kills_and_the_dead_go_on_the_memorial():
    ids, dead, killers = [each.id for each in profile().careers], 0, set()
    for after, battle in battles():
        careers = {it.id: it for it in (*after.careers, *(it.career for it in after.memorial))}
        won = battle.state.outcome.winner is CHALLENGER
        blows = [it.by for it in battle.events if isinstance(it, e.Damaged) and not it.after]
        for number, id in enumerate(ids, 1):
            kills = blows.count((CHALLENGER, number))
            assert careers[id] == Career(id, None, 1, won, kills, 1 + 10 * won + 100 * kills)
            is_dead = bool(battle.state.units[CHALLENGER, number].dead)
            assert (after.career(id) is None) == is_dead != (("pilot", id) in after.collection)
            dead += is_dead
            killers |= {id} if kills else set()
    assert dead and len(killers) > 1


def test_a_battle_begun_before_careers_is_credited_to_each_of_two_like_recruits():
    old = profile(frames=tuple(map(owned, CAMPAIGN.starting_squad.designs)), careers=())
    match = pairing(old)
    setup, battle = kit.fought(match, 0)
    assert [it.pilots[0].id for it in setup.challenger.designs[1:]] == ["recruit"] * 2
    after = apply_result(with_careers(old), match.stake(CHALLENGER), CHALLENGER, setup, battle)
    today = battles()[0][0]
    assert (after.careers, after.frames) == (today.careers, today.frames)


def test_conceding_teaches_nothing_and_a_rematch_little():
    match = pairing(before := profile())
    battle = Battle.begin(setup := match.setup(), 1)
    battle.submit(Concede(CHALLENGER))
    after = apply_result(before, match.stake(CHALLENGER), CHALLENGER, setup, battle)
    assert {each.experience for each in after.careers} == {0}
    again, _ = kit.after_battle(profile(beaten=("low",)))
    assert {each.experience for each in again.careers} == {1} and again.salvage is None


def test_a_gain_is_chosen_once_and_reaches_the_battle_at_a_higher_cost():
    who = profile().with_career(Career("ace", experience=5))
    assert [each.id for each in journey(who).promotions] == ["ace"]
    grown = promoted(who, CAMPAIGN, "ace", GRIT)
    assert refusal(promoted, grown, CAMPAIGN, "ace", AIM) == "league.changed_meanwhile"
    before, after = (pairing(each).setup() for each in (who, grown))
    assert after.challenger.cost == before.challenger.cost + GRIT.cost
    unit = Battle.begin(after, 1).state.units[C1]
    assert numbers(unit, after.rules).endurance[0].total == kit.ACE.endurance + 3
    assert grown.cards(grown.cards(cards())).pilots["ace"] == unit.design.pilots[0]


def test_of_many_gains_each_pilot_is_offered_two():
    ranks = (Rank(named("first"), 1, tuple(kit.gain(f"g{n}", 1, attack=1) for n in range(5))),)
    offers = [Career(f"pilot{n}", experience=1).choices(ranks) for n in range(10)]
    assert {len(each) for each in offers} == {2} and len({repr(each) for each in offers}) > 1


def test_recruits_get_names_that_nobody_has_had_and_can_be_given_others():
    campaign = replace(CAMPAIGN, recruit_names=tuple(map(named, "ABCD")))
    who = replace(new_profile(campaign, "Ume", "ours"), memorial=(fallen("C"),))
    who = replace(SHOP, campaign=campaign).buy(who, CardRef("pilot", "recruit"))
    assert [each.name for each in who.careers] == [None, *map(named, "ABD")]
    crews = lineup(renamed(who, "recruit No.2", "{0}"), cards()).squad.designs
    assert [each.pilots[0].name for each in crews[1:]] == [named("A"), named("{0}")]


def test_a_named_pilot_who_has_died_is_not_sold_and_says_nothing():
    who = profile(points=99, memorial=(fallen("rival"), fallen("recruit")), beaten=("low",))
    assert refusal(SHOP.buy, who, CardRef("pilot", "rival")) == "shop.dead"
    assert SHOP.buy(who, CardRef("pilot", "recruit")).spares
    said = [Speech(named("…"), Speaker(named(id), id, id)) for id in ("rival", "recruit")]
    assert journey(who).heard(said) == said[1:]


def test_nobody_meets_their_own_pilot_in_the_enemys_ranks():
    taunt = Trigger(Turn(1), say=e.Said(named("Ha!"), kit.RIVAL))
    scenario = Scenario(Briefing(named("a"), named("b")), ORDINARY, (taunt,))

    def enemy(who):
        match = pairing(who)
        table = match.lay_table({side: match.lineup(side).squad for side in match.sides})
        setup = replace(match, lay_table=lambda _: replace(table, scenario=scenario)).setup()
        pilot = setup.defender.designs[0].pilots[0]
        return pilot.id, pilot.cost, setup.scenario.triggers[0].say is not None

    beaten = profile(beaten=("low",))
    assert enemy(beaten) == ("rival", 2, True)
    assert enemy(SHOP.buy(beaten, CardRef("pilot", "rival"))) == ("recruit", 2, False)
    assert enemy(profile(memorial=(fallen("rival"),))) == ("recruit", 2, False)


def test_difficulty_changes_the_pay_and_only_the_enemys_skill():
    campaign = replace(CAMPAIGN, difficulties={"hard": Difficulty(pay=80, enemy_attack=2)})
    normal, hard = (pairing(profile(difficulty=it), campaign=campaign) for it in ("normal", "hard"))
    assert [each.stake(CHALLENGER).purse.win for each in (normal, hard)] == [100, 80]
    assert normal.setup().challenger == hard.setup().challenger
    usual, more = (it.setup().defender.designs[1].pilots[0].skills for it in (normal, hard))
    assert more == {type: skill + 2 for type, skill in usual.items()}


def test_only_a_first_win_leaves_salvage_and_it_is_what_the_enemy_had_left():
    for after, battle in battles():
        units = [unit for id, unit in battle.state.units.items() if id.side is DEFENDER]
        left = {("equipment", mount.card.id) for unit in units for _, mount in unit.mounted}
        left |= {("frame", unit.design.frame.id) for unit in units if not unit.durability}
        assert bool(after.salvage) == (after.debrief.won and bool(left))
        assert {*(after.salvage.cards if after.salvage else ())} <= left
    assert {bool(after.salvage) for after, _ in battles()} == {True, False}


def test_salvage_is_picked_as_often_as_allowed_and_a_frame_comes_as_a_wreck():
    frame, gun, rack = (
        CardRef("frame", "walker"),
        *(CardRef("equipment", it) for it in ("gun", "rack")),
    )
    who = salvage.taken(profile(salvage=Salvage((frame, gun, rack), 2)), frame, cards())
    assert (len(who.frames), who.frames[-1].durability(cards())) == (4, 0)
    assert refusal(salvage.taken, who, frame, cards()) == "league.changed_meanwhile"
    who = salvage.taken(who, gun, cards())
    assert (who.spares, who.salvage, who.points) == ((gun,), None, 50)
