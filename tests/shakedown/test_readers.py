import pytest

from tests.shakedown.readers import KINDS, shake

PLAYED = ("profile", "stronghold")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in PLAYED])
def test_a_slip_in_any_file_is_read_or_refused_in_words(kind):
    assert shake(kind, seed=1, cases=8)[0]["refused"]


@pytest.mark.parametrize("kind", PLAYED)
def test_a_mutated_file_is_refused_or_can_be_played(kind):
    outcomes, _ = shake(kind, seed=1, cases=150)
    assert outcomes["refused"] > 50 and outcomes["read"] > 5
