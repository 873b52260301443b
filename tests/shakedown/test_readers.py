from tests.shakedown.readers import shake


def test_a_slip_in_any_file_is_read_or_refused_in_words():
    assert all(outcomes["refused"] for _, outcomes, _ in shake(seed=1, cases=8))
