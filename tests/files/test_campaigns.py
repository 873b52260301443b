import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.files import checking
from game.files.campaigns.finding import SHIPPED, key_of
from game.files.campaigns.loading import campaign_paths, campaign_with_key, load_campaign
from game.files.library import shipped_library
from game.files.packs.installing import install
from game.files.packs.making import make_pack
from game.league.collection import CardRef
from game.league.journey import Journey, new_profile
from game.league.pairing import Entrant
from game.league.shop import Shop
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.sim.league import LeagueMatchup
from game.text.catalogue import Catalogue
from tests.scenarios.kit import write

LADDER = Path(__file__).parent / "stored" / "ladder-1.yaml"
CAMPAIGN = """starting_squad: basic.yaml
basic_squad: basic.yaml
starting_points: 500
rules: {cost_limit: 700, mean_judgement: 9}
recruits: hand
ranks:
  - {name: Old, experience: 1, gains: [{name: A, modifiers: {attack: 1}}, {name: B}]}
missions:
  first: {scenario: missions/trial, rival: pip, prize: 10, before: Hello, opens: gun}
  left: {scenario: missions/trial, rival: boz, prize: 20, fork: roads}
  right: {scenario: missions/trial, rival: io, prize: 30, fork: roads}
  last: {scenario: missions/trial, rival: {face: io, name: Queen}, prize: 40}
"""
library = cache(shipped_library)


def made(folder, was="", now="", scenario="challenger: {}"):
    """Its cards lie beside it, and its scenario a folder below."""
    write(folder / "missions", scenario)
    shutil.move(folder / "missions" / "cards", folder / "cards")
    (folder / "missions" / "raiders.yaml").unlink()
    shutil.move(folder / "missions" / "convoy.yaml", folder / "basic.yaml")
    assert was in CAMPAIGN
    (path := folder / "saga.campaign.yaml").write_text(CAMPAIGN.replace(was, now, 1))
    return path


def said(verdicts):
    found = (it for each in verdicts for it in each.problems if it.severity == "error")
    return [Catalogue("en").problem(each) for each in found]


def test_a_users_campaign_is_found_checked_and_played_to_its_end(home):
    path = made(home / "campaigns")
    assert campaign_paths() == [SHIPPED, path] and campaign_with_key("saga") == path
    assert said(checking.check_folder(path.parent)) == []
    loaded = load_campaign(path, library())
    assert [it.after for it in loaded.campaign.missions] == [
        (), ("first",), ("first",), ("left", "right"),
    ]  # fmt: skip
    assert "mule" in loaded.library.frames and "mule" not in library().frames
    run = LeagueMatchup(loaded, most_battles=3).play(1)
    assert len(run.fights) == 3 and not run.stranded and run.profile.battles == 3


def test_a_packs_campaign_is_remembered_by_its_pack_and_missed_when_that_has_gone(tmp_path):
    make_pack(made(tmp_path / "tale").parent, tmp_path / "tale.zip")
    pack = install(tmp_path / "tale.zip")[0]
    path = campaign_with_key(key := key_of(campaign_paths()[1]))
    loaded = load_campaign(path, library())
    assert key == "tale/saga" and loaded.battlefield(loaded.campaign.missions[0], "").opponent
    shutil.rmtree(pack.folder)
    with pytest.raises(BadInput) as bad:
        campaign_with_key(key)
    assert bad.value.problems[0].cause.key == "campaign.gone"


@pytest.mark.parametrize(
    ("was", "now", "says"),
    [
        ("opens: gun", "opens: gnu", ":9: missions.first.opens"),
        ("rival: boz", "rival: bozz", "“boz”"),
        ("prize: 40", "prise: 40", "“prize”"),
        ("missions/trial, rival: pip", "missions/trail, rival: pip", ":9: missions.first.scenario"),
        ("prize: 10", "prize: 10, after: last", "must stand above"),
        ("prize: 40", "prize: 40, after: left", ":11: missions.right.fork: Whoever takes"),
        ("prize: 30", "prize: 30, after: []", "the same “after” as “left”"),
        (", {name: B}", "", "at least two gains"),
        ("{name: B}", "{name: B, when: {melee: true}, modifiers: {sight: 1}}", "modifiers.sight"),
        ("cost_limit: 700", "cost_limit: 70", "basic.yaml"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, was, now, says):
    assert says in "\n".join(said(checking.check_files([made(tmp_path, was, now)])))


@pytest.mark.parametrize(
    ("scenario", "says"),
    [
        ("challenger: {squad: guards}", "one side only"),
        ("challenger: {start: {Mother: gate}}", "may have no unit of this name"),
        ("challenger: {}\nrules: {cost_limit: 5}", "The basic squad cannot fight"),
        ("challenger: {}\ndefender: {squad: guards, player: human}", "played by an AI"),
    ],
)
def test_a_scenario_that_a_profile_could_not_play_is_refused(tmp_path, scenario, says):
    assert says in "\n".join(said(checking.check_files([made(tmp_path, scenario=scenario)])))


def test_no_choice_in_a_campaign_that_passes_cuts_a_profile_off_from_its_end(tmp_path):
    path, random, passed = made(tmp_path), Random(1), 0
    for _ in range(24):
        lines = []
        for n in range(5):
            after = [f"m{it}" for it in range(n) if random.random() < 0.6]
            more = f", after: {after}" * (random.random() < 0.4)
            more += f", fork: {random.choice('ab')}" * (0 < n < 4 and random.random() < 0.8)
            lines.append(f"  m{n}: {{scenario: missions/trial, rival: pip, prize: 1{more}}}\n")
        path.write_text(CAMPAIGN.partition("  first")[0] + "".join(lines))
        try:
            campaign = load_campaign(path, library()).campaign
        except BadInput:
            continue
        passed, waiting = passed + 1, [new_profile(campaign, "A", "")]
        while waiting:
            if not (journey := Journey(campaign, who := waiting.pop())).finished:
                assert journey.ahead
                waiting += (replace(who, beaten=(*who.beaten, it.id)) for it in journey.ahead)
    assert 6 < passed < 24


def test_a_ladder_of_version_1_is_a_campaign_in_which_some_come_to_the_home_map(home):
    (home / "campaigns").mkdir()
    shutil.copy(LADDER, home / "campaigns" / "mine.yaml")
    loaded = load_campaign(campaign_with_key("mine"), library())
    campaign, (first, second) = loaded.campaign, loaded.campaign.missions[:2]
    who = new_profile(campaign, "A", "大砂海")
    assert (len(campaign.missions), who.points, Journey(campaign, who).ahead) == (10, 40, [first])
    assert Shop(loaded.library, campaign).price(CardRef("equipment", "rifle")) == 15
    found = loaded.battlefield(second, who.home)
    assert (found.game_map.path.stem, found.opponent.side) == ("大砂海", Side.CHALLENGER)
    pairing = found.pairing({Side.DEFENDER: Entrant(who, campaign, loaded.library)})
    assert not any(pairing.setup().faults()) and pairing.stake(Side.DEFENDER).purse.win == 120


def test_every_rung_of_version_1_is_a_shipped_mission_and_the_top_is_still_the_end():
    rungs, missions = (load_campaign(it, library()).campaign.missions for it in (LADDER, SHIPPED))
    campaign, ids = load_campaign(SHIPPED, library()).campaign, [each.id for each in rungs]
    assert {*ids} <= {each.id for each in missions} and ids[-1] == missions[-1].id
    for climbed in range(len(ids)):
        who = replace(new_profile(campaign, "A", ""), beaten=tuple(ids[:climbed]))
        while not (journey := Journey(campaign, who)).finished:
            who = replace(who, beaten=(*who.beaten, journey.ahead[-1].id))
