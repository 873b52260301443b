import pytest

from game.files import checking
from tests.confinement import confined
from tests.shakedown import messages
from tests.shakedown.readers import KINDS, shake

PLAYED = ("profile", "stronghold")
LONG_RUN_ONLY = ("SVG", "Tiled project", "object types")
"""The first is seldom refused, and the others are slow."""


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in PLAYED + LONG_RUN_ONLY])
def test_a_slip_in_any_file_is_read_or_refused_in_words(kind):
    assert shake(kind, seed=1, cases=8)[0]["refused"]


@pytest.mark.parametrize("kind", PLAYED)
def test_a_mutated_file_is_refused_or_can_be_played(kind):
    outcomes, _ = shake(kind, seed=1, cases=150)
    assert outcomes["refused"] > 50 and outcomes["read"] > 5


def test_every_kind_of_file_that_can_be_checked_is_shaken():
    assert {checking.kind_of(make().path) for make in KINDS.values()} >= {*checking.KINDS}


@pytest.mark.parametrize("kind", ["duel, to the host", "duel, to a guest"])
def test_a_damaged_message_is_taken_or_refused(kind):
    with confined():
        assert messages.shake(kind, seed=1, cases=20)["refused"]
