from contextlib import suppress
from dataclasses import replace
from random import Random

from game.league.collection import KINDS, CardRef, of_kind
from game.league.fitting import fits
from game.league.lineup import lineup, rearranged
from game.league.repairs import Repairs
from game.league.shop import Shop
from game.referee.problems import NotAllowed
from tests import tables as t
from tests.league import kit
from tests.league.kit import CAMPAIGN, SHOP, cards, damaged, mission, pairing, profile, refusal

FORKED = replace(
    CAMPAIGN,
    missions=(
        mission("start", rival="rival", opens=("rocket",)),
        mission("left", "start", fork="roads", opens=("rack",)),
        mission("right", "start", fork="roads"),
        mission("beyond", "left", rival="rival"),
        mission("end", "beyond", "right"),
    ),
    never_sold=("gun", "plate"),
)
GUN, RACK, ROCKET, PLATE = (CardRef("equipment", id) for id in ("gun", "rack", "rocket", "plate"))
RIVAL, WALKER = CardRef("pilot", "rival"), CardRef("frame", "walker")


def ahead(*beaten):
    return [each.id for each in kit.journey(profile(beaten=beaten), FORKED).ahead]


def test_a_win_at_a_fork_closes_the_other_road_until_the_ending():
    assert (ahead(), ahead("start")) == (["start"], ["left", "right"])
    assert (ahead("start", "left"), ahead("start", "right")) == (["beyond"], ["end"])
    assert kit.journey(profile(beaten=("start", "right")), FORKED).closed == {"left", "beyond"}
    assert ahead("start", "right", "end") == ["left"]


def test_stock_opens_along_the_way_and_a_rival_joins_once_beaten_for_the_last_time():
    def sold(*beaten):
        shop, who = Shop(cards(), FORKED), profile(beaten=beaten)
        every = GUN, RACK, ROCKET, PLATE, RIVAL
        return [card.id for card in every if not shop.why_not_sold(who, card)]

    assert sold() == ["plate"]  # It is standard on a frame that the profile owns.
    assert sold("start") == ["rocket", "plate"]
    assert sold("start", "left") == ["rack", "rocket", "plate"]
    assert sold("start", "left", "beyond") == ["rack", "rocket", "plate", "rival"]
    assert sold("start", "right") == ["rocket", "plate", "rival"]


def test_a_lost_card_that_is_not_sold_cannot_be_replaced():
    own = profile().frames[0]
    worn = profile().with_frame(0, own.with_slot(0, replace(own.slots[0], lost=True)))
    assert refusal(Repairs(Shop(cards(), FORKED)).replace_card, worn, 0, 0) == "shop.never"


def test_rematches_in_a_row_pay_less_and_less_until_a_new_win():
    who, pay = profile(beaten=("low",)), []
    for _ in range(4):
        pay.append(kit.journey(who).reward(kit.LOW.mission).win)
        who = replace(kit.after_battle(who)[0], frames=who.frames, careers=who.careers)
    assert pay == [60, 30, 15, 15]
    results = (kit.after_battle(replace(who, beaten=()), seed)[0] for seed in range(8))
    assert next(each for each in results if each.beaten).rematches == 0


def test_a_token_squad_gets_only_part_of_the_losers_share():
    campaign = replace(CAMPAIGN, basic_squad=CAMPAIGN.starting_squad)
    purses = (
        pairing(who, campaign=campaign).stake(t.CHALLENGER).purse
        for who in (profile(), damaged(profile(), 12, 12))
    )
    whole, token = purses
    assert (whole.loss, token.win) == (50, 100) and 0 < token.loss < 20


def test_only_what_is_not_in_use_is_sold_and_a_wreck_leaves_its_cards():
    assert {refusal(SHOP.sell, profile(), card) for card in (GUN, WALKER)} == {"shop.in_use"}
    assert SHOP.sell(profile(spares=(GUN,)), GUN).points == 50 + 5
    before = damaged(profile(), 0, 12)
    after = SHOP.sell(before, WALKER)
    assert before.collection - after.collection == {WALKER: 1}
    assert 0 < after.points - 50 < SHOP.bare_price(WALKER) // 2


def test_a_pilot_who_is_let_go_and_hired_again_is_the_same_person():
    veteran = rearranged(profile(), t.squad(kit.walker()), cards(), 7)
    veteran = veteran.with_career(replace(veteran.career("ace"), kills=9))
    ace = CardRef("pilot", "ace")
    back = SHOP.buy(SHOP.sell(veteran, ace), ace)
    assert (back.career("ace").kills, back.points) == (9, veteran.points)


def test_a_battle_ends_the_time_for_undoing():
    bought = SHOP.buy(profile(), GUN)
    after, _ = kit.after_battle(bought)
    assert refusal(SHOP.undo, after, bought.receipts[0]) == "league.changed_meanwhile"


def wealth(who):
    worth = sum(SHOP.bare_price(card) * n for card, n in who.collection.items())
    return who.points + worth - 2 * sum(own.damage for own in who.frames)


def deal_at_random(random, who, undoing):
    every = [CardRef(kind, id) for kind in KINDS for id in of_kind(cards(), kind)]
    squad = lineup(who, cards()).squad
    deals = [
        lambda: SHOP.buy(who, random.choice(every)),
        lambda: SHOP.sell(who, random.choice([WALKER, *who.spares])),
        lambda: kit.REPAIRS.refit_squad(who),
        lambda: rearranged(who, replace(squad, designs=squad.designs[:-1]), cards(), 7),
    ]
    if undoing and who.receipts:
        deals += [lambda: SHOP.undo(who, random.choice(who.receipts))] * 2
    with suppress(NotAllowed):
        who = random.choice(deals)()
    assert {it.id for it in who.careers} == {it.id for it in who.collection if it.kind == "pilot"}
    return who


def test_no_run_of_deals_makes_a_profit_and_undoing_them_all_leaves_all_as_it_was():
    for seed in range(60):
        random = Random(seed)
        worn = kit.after_battle(profile())[0] if seed < 4 else damaged(profile(), 0, 3)
        who = start = replace(worn, points=300, beaten=("low",))
        for _ in range(25):
            who = deal_at_random(random, who, undoing=seed % 2)
            assert seed < 4 or wealth(who) <= wealth(start)
        while who.receipts and not seed % 2:
            who = SHOP.undo(who, who.receipts[-1])
        if not seed % 2:
            assert (who.points, who.collection) == (start.points, start.collection)
            assert sorted(who.careers, key=repr) == sorted(start.careers, key=repr)


def test_the_shop_says_what_a_card_fits():
    def said(card, who):
        return [each.key for each in fits(card, who, cards())]

    bare = SHOP.buy(profile(points=99), WALKER)
    assert said(kit.GUN, profile()) == ["shop.fits.instead"]
    assert said(kit.GUN, bare) == ["shop.fits.free", "shop.fits.instead"]
    assert said(replace(kit.GUN, fits=("heavy",)), bare) == []
    assert said(kit.ACE, bare) == ["shop.fits.frames"]
    assert said(replace(kit.WALKER, type="ship"), bare) == []
