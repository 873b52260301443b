"""The shipped campaign, as content."""

from dataclasses import replace

import pytest

from game.files.campaigns.finding import SHIPPED
from game.files.campaigns.loading import load_campaign
from game.files.library import shipped_library
from game.files.maps import FIRST_MAP
from game.league.collection import CardRef
from game.league.journey import Journey, new_profile
from game.league.lineup import lineup, rearranged
from game.league.shop import Shop
from game.sim.quartermaster import Quartermaster

RUNGS = (
    "scrappers", "well-thieves", "toll-keepers", "spring-guard", "night-riders",
    "ruin-wardens", "salt-company", "ironclads", "stingers", "caravan",
)  # fmt: skip


@pytest.fixture(scope="module")
def loaded():
    return load_campaign(SHIPPED, shipped_library())


def test_every_mission_checks_with_no_warning(loaded):
    assert [it for report in loaded.inspect_missions() for it in report.problems] == []


def test_every_rival_speaks_before_and_after_in_both_languages(loaded):
    for mission in loaded.campaign.missions:
        for speeches in (mission.before, mission.won, mission.lost):
            assert mission.rival in [each.speaker for each in speeches]
            assert all(max(it.text.ja) >= "ぁ" > max(it.text.en) for it in speeches)


@pytest.mark.parametrize("climbed", range(len(RUNGS) + 1))
def test_a_profile_from_the_ladder_keeps_its_rungs_and_has_a_way_on(loaded, climbed):
    profile = replace(new_profile(loaded.campaign, "Ann", FIRST_MAP), beaten=RUNGS[:climbed])
    journey = Journey(loaded.campaign, profile)
    assert tuple(it.id for it in loaded.campaign.missions if journey.has_won(it)) == profile.beaten
    assert journey.finished is (climbed == len(RUNGS))
    assert journey.finished or journey.ahead
    assert not journey.closed & {*RUNGS}


def test_the_second_way_of_each_fork_pays_more(loaded):
    forks = [each for each in loaded.campaign.missions if each.fork]
    assert forks
    for safe, risky in zip(forks[::2], forks[1::2], strict=True):
        assert safe.fork == risky.fork
        assert risky.prize > safe.prize
        assert risky.salvage > safe.salvage


def test_the_quartermaster_rebuilds_a_squad_whose_only_survivor_is_over_the_limit(loaded):
    campaign, cards = loaded.campaign, loaded.library
    profile = replace(new_profile(campaign, "Ann", FIRST_MAP), points=1000)
    profile = rearranged(profile, replace(campaign.starting_squad, designs=()), cards, 7)
    survivor = CardRef("pilot", "mina")
    assert cards.pilots[survivor.id].judgement > campaign.rules.mean_judgement
    spares = tuple(it for it in profile.spares if it.kind != "pilot" or it == survivor)
    quartermaster = Quartermaster(Shop(cards, campaign), campaign.rules)
    assert lineup(quartermaster.spend(replace(profile, spares=spares)), cards).squad.designs
