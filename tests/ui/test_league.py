import shutil
from dataclasses import replace
from functools import cache
from typing import get_args
from unittest.mock import patch

import pytest
from pygame import K_RETURN, KEYDOWN, KEYUP
from pygame.event import Event

from game.files import league_battles, profiles
from game.files.campaigns.finding import SHIPPED
from game.files.campaigns.loading import load_campaign
from game.files.library import shipped_library
from game.files.saves import finished_games, saved_games
from game.files.squads import find_squad, read_squad
from game.league.campaign import Gain
from game.league.careers import Career, Fallen
from game.league.collection import CardRef, OwnedFrame, Salvage, with_careers
from game.league.debrief import Cause, Debrief, Fate, Loss, Merit
from game.league.journey import new_profile
from game.league.lineup import owned
from game.referee.sides import SIDES, Side
from game.sim.league import thrifty_veteran
from game.ui.kit.canvas import Canvas
from game.ui.league.debrief import DebriefScene
from game.ui.scenes.dialogs import TextDialog
from tests.benchmarks.kills import ANSWERS
from tests.files.test_campaigns import made
from tests.league.kit import finish
from tests.window import Window, match_in

SMALL = (640, 360)


@cache
def shipped():
    return load_campaign(SHIPPED, shipped_library()).campaign


def enrol(name, **fields):
    path = profiles.folder() / f"{name}.json"
    profile = replace(new_profile(shipped(), name, "砂漠A"), opening_read=True)
    profiles.write_profile(with_careers(replace(profile, **fields)), path)
    return path


def showing(window):
    return type(window.scene).__name__


def see_to_all(window):
    window.frame()
    while keys := ANSWERS.get(showing(window)):
        window.key(*keys)


def go_to_battle(window):
    """From the journey, or back to one that is paused."""
    window.key("return")
    window.frame()
    while showing(window) in ("TalkDialog", "StakesScene", "BriefingScene"):
        window.key("return")
        window.frame()


def end_battle(window):
    finish(match_in(window.scene))
    window.scene.session._host.ask_again()
    window.scene.session.save()
    window.settle()
    window.button("do.result")


def test_a_battle_by_keyboard_from_a_new_profile_to_the_repairs():
    with Window(size=SMALL) as window:
        window.key("l", "n", *["backspace"] * 9)
        window.type("../{0}")
        window.button("league.difficulty.easy")
        window.key("return")
        see_to_all(window)
        go_to_battle(window)
        (path,), first = profiles.profile_paths(), match_in(window.scene)
        before = profiles.read_profile(path)
        window.key("escape")
        assert window.app.say("menu.save") not in window.labels
        window.key("q", "3", "b")
        assert (before.name, profiles.read_profile(path)) == ("../{0}", before)
        assert before.difficulty == "easy"
        go_to_battle(window)
        assert match_in(window.scene).seed == first.seed
        end_battle(window)
        assert any(isinstance(scene, DebriefScene) for scene in window.app.scenes)
        see_to_all(window)
        after = profiles.read_profile(path)
        assert (after.battles, after.debrief_read, saved_games()) == (1, True, [])
        assert after.points == before.points + after.debrief.points
        assert after.salvage is None and all(career.battles == 1 for career in after.careers)
        league_battles.change_profile(path, lambda profile: replace(profile, points=999))
        window.scene.resume()
        window.key("2", "r", "f")
        assert not window.scene.store.repairs.bill(profiles.read_profile(path))


def test_a_hot_seat_result_left_at_the_table_counts_for_both_and_is_shown_later():
    files = [enrol("A"), enrol("B")]
    with Window(size=SMALL) as window:
        window.button("title.league")
        window.button("profiles.hot_seat")
        window.button("stakes.begin")
        window.scene.session.concede(Side.CHALLENGER)
    assert [(it.wins, it.losses) for it in map(profiles.read_profile, files)] == [(0, 1), (1, 0)]
    with Window(size=SMALL) as window:
        window.button("title.league")
        window.button("profiles.enter", nth=1)
        window.button("debrief.done")
    assert [it.debrief_read for it in map(profiles.read_profile, files)] == [False, True]


def test_the_hot_seat_stakes_do_not_show_which_units_a_profile_fields():
    enrol("A")
    basic, pictures = tuple(map(owned, shipped().basic_squad.designs)), []
    with Window(size=SMALL) as window:
        for fields in ({}, {"frames": basic}):
            enrol("B", **fields)
            window.key("l", "v")
            window.point((0, 0))
            pictures.append(window.pixels)
            window.button("stakes.peek", nth=1)
            pictures.append(window.pixels)
            window.key("escape", "escape")
    assert pictures[0] == pictures[2] and pictures[1] != pictures[3]


def test_the_title_suggests_going_on_with_a_league_battle_that_was_left():
    enrol("A")
    with Window(size=SMALL) as window:
        assert window.scene.suggested == "league"
        window.key("l", "1")
        go_to_battle(window)
    with Window(size=SMALL) as window:
        assert window.scene.suggested == "continue"


def test_no_copy_of_a_league_battle_is_a_way_back(tmp_path):
    path = enrol("A")
    with Window(size=SMALL) as window:
        window.key("l", "1")
        go_to_battle(window)
        copy = shutil.copy(*saved_games(), tmp_path)
        match = match_in(window.scene)
        match.step(dict.fromkeys(SIDES, thrifty_veteran(1)))
        window.scene.session.save()
        window.key("escape", "q", "escape", "escape", "s")
        assert not {"Delete", "Backup"} & set(window.labels)
        window.drop(copy)
        window.frame()
        if showing(window) == "BriefingScene":
            window.key("return")
        assert not window.scene.session.saving.may_be_copied
        assert match_in(window.scene).events[: len(match.events)] == match.events
        window.scene.session.concede(Side.CHALLENGER)
        window.key("escape", "q")
        window.drop(copy)
        assert isinstance(window.scene, TextDialog)
        window.drop(*finished_games())
    assert (league_battles.settle(), profiles.read_profile(path).battles) == ([], 1)


@pytest.mark.parametrize("on_loan", [False, True])
def test_the_stand_in_spares_a_profiles_own_cards(on_loan):
    wrecks = (OwnedFrame("caracal", damage=999, in_squad=True),)
    enrol("A", **{"frames": wrecks, "points": 0} if on_loan else {})
    with Window(size=SMALL) as window:
        window.key("l", "1")
        go_to_battle(window)
        veterans = [window.scene.session._automation[side].players["veteran"] for side in SIDES]
    assert [player is thrifty_veteran for player in veterans] == [not on_loan, False]


def test_by_mouse_a_frame_is_bought_manned_and_fielded_and_the_hangar_keeps_the_collection():
    path = enrol("A", points=500)
    with Window(size=SMALL) as window:
        window.button("title.league")
        window.button("profiles.enter")
        window.button("league.tab.shop")
        window.button("league.kind.frame")
        window.press("Jackal")
        shop = window.scene.store.shop
        window.button("shop.buy", n=shop.price(CardRef("frame", "jackal")))
        window.button("league.tab.bay")
        window.press(next(label for label in window.labels if label.startswith("Hire and seat")))
        window.button("bay.fielded", nth=-1)
        bought = profiles.read_profile(path)
        assert bought.frames[-1].in_squad and len(bought.frames[-1].cards) == 1
        window.button("league.hangar")
        window.scene.editing.editor.keep(
            replace(window.scene.squad, designs=window.scene.squad.designs[:2])
        )
        window.key("escape")
        window.button("league.home")
        window.settle()
        window.press(window.labels[1])
    after = profiles.read_profile(path)
    assert (after.collection, after.points) == (bought.collection, bought.points)
    assert sum(own.in_squad for own in after.frames) == 2 and after.home != bought.home


def test_the_home_says_when_the_squad_breaks_a_limit_and_the_stakes_refuse_it():
    dear = Gain(shipped().ranks[0].gains[0].ability, cost=200)
    leader = new_profile(shipped(), "A", "").careers[0]
    enrol("A", careers=(replace(leader, gains=(dear,)),))
    with Window(size=SMALL) as window:
        window.key("l", "1")
        said, words = [], window.app.say("league.note.limit", fault="")
        with patch.object(Canvas, "paragraph", lambda c, text, *_, **__: said.append(text)):
            window.key("1")
        assert any(text.startswith(words) and "over the limit" in text for text in said)
        window.key("return")
        see_to_all(window)
        assert window.app.say("stakes.begin") not in window.labels
        window.button("stakes.basic")
        assert window.app.say("stakes.begin") in window.labels


def test_a_recruit_is_hired_named_promoted_and_shown_in_the_hangar_and_a_deal_undone():
    path = enrol("A", points=100)
    with Window(size=SMALL) as window:
        window.key("l", "1", "3", "b", "u")
        assert profiles.read_profile(path).points == 100
        window.button("league.kind.pilot")
        window.press("Recruit")
        window.key("b", "4")
        window.button("pilots.name", nth=-1)
        window.key(*["backspace"] * 20)
        window.type("Kumo")
        window.key("return")
        hired = replace(
            profiles.read_profile(path).careers[-1], experience=shipped().ranks[0].experience
        )
        window.scene.store.change(lambda profile: profile.with_career(hired))
        see_to_all(window)
        window.key("h")
        (grown,) = (it for it in window.scene.browser.cards if it.name.en == "Kumo")
        assert grown.cost > shipped_library().pilots["recruit"].cost


def test_a_burst_of_enter_after_a_battle_takes_no_salvage_and_sets_out_on_nothing():
    debrief = Debrief(shipped().name, True, 1, 1, ())
    offers = Salvage((CardRef("equipment", "rifle"),), 1)
    path = enrol("A", debrief=debrief, debrief_read=False, salvage=offers)
    enter = [Event(kind, key=K_RETURN, mod=0) for kind in (KEYDOWN, KEYUP)]
    with Window(size=SMALL) as window:
        window.key("l", "1")
        window.frame(*enter * 4)
        window.key("return")
        assert showing(window) == "SalvageDialog"
    assert (profiles.read_profile(path).salvage, saved_games()) == (offers, [])


def test_a_campaign_dropped_on_the_window_starts_a_profile_that_waits_if_it_goes(home, tmp_path):
    with Window(size=SMALL) as window:
        window.drop(made(tmp_path / "elsewhere"))
        assert isinstance(window.scene, TextDialog)
        window.key("escape")
        window.drop(campaign := made(home / "campaigns"))
        window.key("return")
        window.frame()
        go_to_battle(window)
        assert match_in(window.scene).state.units[SIDES[0], 1].design.frame.id == "mule"
        window.scene.session.concede(Side.CHALLENGER)
        window.key("escape", "q", "escape")
        campaign.unlink()
        window.key("escape", "l")
        assert not {"Play", "Restore its spare copy"} & {*window.labels}
    (path,) = profiles.profile_paths()
    assert (profiles.read_profile(path).campaign, profiles.read_profile(path).losses) == ("saga", 1)


def worn_profile():
    """With all that the screens can have to show at once."""
    library, missions, ranks = shipped_library(), shipped().missions, shipped().ranks
    frames, fates = [], []
    for index, design in enumerate(read_squad(find_squad("caravan", library), library).designs):
        own, full = owned(design), design.frame.durability
        slots = tuple(replace(it, lost=(index + at) % 3 == 0) for at, it in enumerate(own.slots))
        frames.append(replace(own, slots=slots, damage=full * index // 6))
        cards = [*design.pilots, *(mount.card for mount in design.mounts)]
        causes = ["dead"] * len(design.pilots) + [*get_args(Cause)[:2]] * len(cards)
        losses = tuple(Loss(why, it.name, it.id) for why, it in zip(causes, cards, strict=False))
        left = full - frames[-1].damage
        fates.append(
            Fate(design.name, design.frame.id, design.frame.size, full, full, left, losses)
        )
    pilot = library.pilots["recruit"]
    veteran = Career("recruit", None, 99, 88, 77, 999, tuple(it.gains[0] for it in ranks[:-1]))
    merits, last = (Merit(pilot.name, "recruit", 2, 6),) * 9, missions[-1]
    offers = *(CardRef("frame", it) for it in ("whale", "ibex")), CardRef("equipment", "heat-ray")
    return {
        "careers": (veteran, Career("mina", gains=tuple(it.gains[1] for it in ranks))),
        "memorial": (Fallen(veteran, pilot.name, "recruit", last.name, 9),) * 11
        + (Fallen(veteran, pilot.name, "recruit", last.name, 135),) * 3,
        "salvage": Salvage(offers, 2),
        "frames": (*frames, OwnedFrame("gone", in_squad=True)),
        "spares": (CardRef("pilot", "nobody"), CardRef("pilot", "recruit")),
        "beaten": tuple(each.id for each in missions),
        "points": 12_345,
        "wins": 108,
        "losses": 27,
        "debrief": Debrief(last.rival.name, True, 220, 64, (*fates,), False, True, last.id, merits),
        "debrief_read": False,
    }


def tour(window, look):
    enrol("1 砂漠のキャラバン第七機動小隊の隊長さん"[:20], **worn_profile())
    enrol("2")
    enrol("3").write_text("{")
    for keys in ("l", "n", "escape v", "escape 1"):
        window.key(*keys.split())
        look()
    while showing(window) != "LeagueHomeScene":
        if showing(window) == "SalvageDialog":
            window.key("return", "right")
            look()
        window.key("escape" if showing(window) == "PromotionDialog" else "return")
        window.frame()
        look()
    steps = (
        "return",
        "escape down down",
        "2",
        "page_down",
        "x",
        "escape 4",
        "3",
        "page_down right",
    )
    for keys in (*steps, "m"):
        window.key(*(key.replace("_", " ") for key in keys.split()))
        look()
    window.key("escape")
    for kind in ("frame", "pilot"):
        window.button(f"league.kind.{kind}")
        look()
    window.key("h")
    window.scene.browser.show("pilot")
    window.key("tab")
    look()


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_text_is_clipped_on_any_screen_of_the_league(language):
    with Window(language) as window:
        seen = set()
        tour(window, lambda: seen.add(type(window.scene).__name__))
        assert seen == {
            "ProfilesScene",
            "StakesScene",
            "DebriefScene",
            "LeagueHomeScene",
            "TextDialog",
            "HomeMapDialog",
            "HangarScene",
            "NewProfileDialog",
            "TalkDialog",
            "EndingScene",
            "SalvageDialog",
            "PromotionDialog",
        }
        assert window.clipped == set()
