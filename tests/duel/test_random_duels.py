from itertools import pairwise
from random import Random

import pytest

from game.duel import events as e
from game.duel.applying import applied
from game.duel.cards import Trait
from game.duel.match import Duel
from game.duel.public_state import PublicState
from game.duel.tally import Tally
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.duel import DuelNarrator
from tests.duels import duel, member, mixed, play, sheet, weapon


def any_duel(seed):
    random = Random(seed)

    def any_weapon():
        traits = random.sample(list(Trait), random.randint(0, 2))
        return weapon(random.randint(1, 20), -random.randint(0, 3), random.random() < 0.3, traits)

    def any_member():
        return member(
            *(any_weapon() for _ in range(random.randint(1, 4))),
            user=random.random() < 0.5,
            piloting=random.randint(0, 8),
            scale=random.choice((2, 128, 128, 128, 256)),
            other=random.choice((None, sheet(any_weapon()))),
            **{name: random.randint(1, 20) for name in ("position", "hit", "armour")},
        )

    teams = ([any_member() for _ in range(random.randint(1, 4))] for _ in "ab")
    return play(duel(*teams, seed, rounds=random.choice((3, 20))), "random", "random")


@pytest.fixture(scope="module")
def duels():
    return [any_duel(seed) for seed in range(40)]


def steps(match):
    states = [PublicState.start(match.state.setup)]
    for event in match.events:
        states.append(applied(states[-1], event))
    return zip(match.events, pairwise(states), strict=True)


def test_random_duels_end_and_between_them_have_every_event(duels):
    assert all(each.state.outcome and each.state.round <= 20 for each in duels)
    assert {type(event) for each in duels for event in each.events} == set(e.EVENTS)


def test_random_duels_keep_the_invariants(duels):
    for event, (before, after) in (step for each in duels for step in steps(each)):
        for id, now in after.fighters.items():
            was = before.fighters[id]
            assert 0 <= now.durability <= was.durability
            assert now.rank >= 0
            assert now.durability == was.durability or was.present
            assert not was.fate or now.fate == was.fate
            assert not (now.withdrawn and now.melee)
            assert now.relic_die in (
                range(10) if now.pilot.relic_user and after.round else (None, *range(10))
            )
        if isinstance(event, e.Fired):
            shooter, target = before.fighters[event.relic], before.fighters[event.target]
            assert shooter.present and target.present and not shooter.fumbled
            assert event.weapon not in shooter.used
            assert event.rank == shooter.rank - 1
            assert not shooter.weapons[event.weapon].melee or shooter.melee == target.melee != 0
        if isinstance(event, e.AttackEnded):
            assert all(each.durability for each in after.remaining)


def test_all_that_is_lost_was_dealt_by_someone(duels):
    for match in duels:
        tally = Tally(match.state.setup, match.events)
        lost = sum(100 - each.durability for each in match.state.fighters.values())
        assert tally.dealt.total() == tally.taken.total() == lost


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_referee_has_words_for_all_but_bookkeeping(duels, language):
    told = set()
    for match in duels:
        lines = DuelNarrator(match.state.setup, Catalogue(language)).lines(match.events)
        told |= {type(match.events[line.at]) for line in lines}
    assert set(e.EVENTS) - told == {e.AttackEnded}


def test_a_duel_taken_up_at_any_choice_goes_on_the_same():
    whole = play(mixed(), "random", "rookie")
    for at, _ in whole.choices[::12]:
        resumed = Duel(whole.state.setup, whole.seed, whole.events[:at])
        assert play(resumed, "random", "rookie").events == whole.events
