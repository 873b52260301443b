from pathlib import Path

import pytest

from game.files.writing import write_atomically


def hold_open(monkeypatch, tries):
    """As on Windows, where a file that is open cannot be replaced."""
    replace, left = Path.replace, iter(range(tries))

    def refusing(draft, path):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr("time.sleep", lambda seconds: None)


def test_a_file_that_is_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    hold_open(monkeypatch, 2)
    write_atomically(tmp_path / "new" / "a.json", b"new")
    assert [each.read_bytes() for each in (tmp_path / "new").iterdir()] == [b"new"]


def test_a_file_that_stays_open_is_left_whole(tmp_path, monkeypatch):
    write_atomically(path := tmp_path / "new" / "a.json", b"old")
    hold_open(monkeypatch, 99)
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]
