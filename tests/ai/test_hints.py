import re
from pathlib import Path

from game.ai import hints
from game.ai.hints import advise
from game.ai.veteran import Veteran
from game.text.catalogue import LANGUAGES, Catalogue, entries
from tests.ai import kit
from tests.ai.kit import CANNON, JUNK, SHIELD, design


def test_advice_is_the_veteran_s_command_with_a_line_in_each_language():
    keys = set()
    for seed in range(2):
        for decision, view, command in kit.decisions(kit.skirmish(), Veteran, Veteran, seed):
            advised, why = advise(decision, view, seed)
            assert advised == command
            keys.add(why.key)
            for language in LANGUAGES:
                line = Catalogue(language).word(why)
                assert 0 < len(line) < 130
                assert "\n" not in line
    assert {"advice.deploy", "advice.manoeuvre", "advice.attack", "advice.guard"} <= keys


def test_the_reason_is_the_real_one():
    ours = [design(CANNON, leader=True, judgement=9)]
    battle = kit.scene("C.D", ours, [design(JUNK, SHIELD, leader=True, evasion=3)])
    _, why = advise(*kit.asked(kit.all_stay(battle)), 0)
    assert Catalogue("en").word(why) == (
        "walker 1: aim the cannon at their walker 1, foot (100% to hurt). "
        "It has nothing to sacrifice there."
    )


def test_every_key_that_is_spelt_out_is_in_the_catalogue():
    named = set(re.findall(r'"(advice\.[\w.]+)"', Path(hints.__file__).read_text("utf-8")))
    assert named
    assert named <= entries().keys()
