import errno
import io
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import paths
from game.cli import commands, console, main
from game.text.catalogue import entries

SIMULATE = ["simulate", "--rules", "duel", "--games", "1", "--jobs", "1"]


def run_into(output, *arguments):
    command = [sys.executable, "-m", "game", *arguments]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, cwd=paths.DATA.parent)
    return done.returncode, done.stderr.decode(errors="replace")


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert run_into(pipe, "check", "--json", "砂漠A") == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="It takes /dev/full.")
def test_a_full_output_is_one_line():
    with Path("/dev/full").open("wb") as full:
        code, said = run_into(full, "check", "砂漠A")
    assert (code, said.count("\n")) == (1, 1)
    assert os.strerror(errno.ENOSPC) in said


def wrapped(cause, kind=RuntimeError):
    error = kind(1)
    error.__context__ = cause
    return error


def fail_with(error, monkeypatch):
    def run(arguments):
        raise error

    monkeypatch.setattr(commands, "run", run)


@pytest.mark.parametrize(
    ("error", "code", "words"),
    [
        (KeyboardInterrupt(), 130, ""),
        (wrapped(KeyboardInterrupt()), 130, ""),
        (wrapped(BrokenPipeError(), SystemExit), 0, ""),  # As rich does.
        (MemoryError(), 1, "Out of memory."),
        (wrapped(MemoryError()), 1, "Out of memory."),
        (RuntimeError("can't start new thread"), 1, "Out of memory."),
        (ImportError("a.so: failed to map segment from shared object"), 1, "Out of memory."),
    ],
)
def test_what_is_the_systems_doing_has_no_traceback(error, code, words, monkeypatch, capsys):
    fail_with(error, monkeypatch)
    assert main([]) == code
    assert capsys.readouterr().err.rpartition("/")[2].strip() == words


def test_a_fault_of_ours_is_not_hidden(monkeypatch):
    fail_with(KeyError("ours"), monkeypatch)
    with pytest.raises(KeyError):
        main([])


def test_next_to_nothing_loads_before_ctrl_c_is_caught():
    code = "import sys, game.cli; print(*sorted(it for it in sys.modules if it[:4] == 'game'))"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=paths.DATA.parent, text=True)
    assert loaded.split() == ["game", "game.cli"]


def test_a_built_programs_worker_turns_off_before_the_arguments_are_read(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: sys.exit("a worker"))
    with pytest.raises(SystemExit, match="a worker"):
        main(["--multiprocessing-fork"])


def printed_in(encoding, command, monkeypatch):
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), encoding))
    assert command() == 0
    return output.buffer.getvalue().decode(encoding)


def test_a_report_loses_nothing_in_code_page_932(monkeypatch):
    report = printed_in("cp932", lambda: main(SIMULATE), monkeypatch)
    assert "-100.0%" in report
    assert "?" not in report


def test_no_sentence_loses_anything_in_code_page_932(monkeypatch):
    text = "".join(words for entry in entries().values() for words in entry.values())

    def show():
        print(text.replace("?", ""))
        return 0

    assert "?" not in printed_in("cp932", lambda: console.exit_code(show), monkeypatch)


def test_an_output_can_be_read_back_whatever_else_was_written_to_it(monkeypatch):
    printed_in("utf-8", lambda: console.exit_code(lambda: 0), monkeypatch)
    sys.stdout.buffer.write(b"\x8d")
    sys.stdout.seek(0)
    assert sys.stdout.read() == "\ufffd"


def test_wildcards_are_expanded_on_windows(tmp_path, monkeypatch):
    for name in ("[1] b.json", "[1] a.json", "c.txt"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["gearfront", "check", "[1]*.json", "*.tmx", "c.txt"])
    monkeypatch.setattr(sys, "platform", "win32")
    assert console.arguments() == ["check", "[1] a.json", "[1] b.json", "*.tmx", "c.txt"]


def test_a_file_in_place_of_a_command_opens(monkeypatch):
    shown = []
    monkeypatch.setattr("game.ui.app.App.run", lambda app: (shown.append(app.scene), app.quit()))
    assert main([str(next(paths.MAPS.glob("*.tmx"))), "--lang", "ja"]) == 0
    assert [(type(it).__name__, it.app.say.language) for it in shown] == [("MapPreviewScene", "ja")]


def test_the_users_folder_is_named_as_other_programs_see_it(tmp_path, monkeypatch):
    seen, real = tmp_path / "Local" / "gearfront", tmp_path / "Packages" / "gearfront"
    monkeypatch.delenv("GEARFRONT_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: seen)
    with monkeypatch.context() as store:
        store.setattr(Path, "resolve", lambda path: real if path.exists() else path)
        store.setattr(sys, "platform", "win32")
        assert paths.home() == real
