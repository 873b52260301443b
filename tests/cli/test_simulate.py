import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.files.records import SUFFIX, read_record

ROOT = Path(__file__).parents[2]
ROOKIES = ("--challenger", "rookie", "--defender", "rookie")
TIMES = ("seconds", "cpu_seconds", "think_ms", "think_cpu_ms")


def simulate(capsys, *arguments):
    code = main(["simulate", *map(str, arguments)])
    return code, *capsys.readouterr()


def launch(folder, *arguments, **how):
    """As an installed command runs: with `-P`, the current folder is not on the path."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "game", "simulate", "--json", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **how,
    )


def test_the_report_is_the_same_whatever_the_jobs(capsys):
    reports = []
    for jobs in (1, 2):
        arguments = ("--defender", "random", "--games", 2, "--swap", "--jobs", jobs, "--json")
        code, out, _ = simulate(capsys, "--challenger", "rookie", *arguments)
        assert code == 0
        reports.append(json.loads(out))
    one, two = ({key: report[key] for key in report if key not in TIMES} for report in reports)
    assert json.dumps(one) == json.dumps(two)
    assert (one["games"], one["unfinished"], one["draws"]) == (2, 0, 0)
    for counts in ("wins", "wins_by_player", "ended_by"):
        assert sum(one[counts].values()) == 2
    assert reports[0]["think_ms"]["rookie"].keys() == {"median", "p95", "max"}


def test_tables_records_and_a_heat_map(capsys, tmp_path):
    records, heat = tmp_path / "new" / "records", tmp_path / "heat.png"
    arguments = ("--games", 2, "--swap-squads", "--record", records, "--heat-map", heat)
    code, out, _ = simulate(capsys, *ROOKIES, *arguments, "--jobs", 1, "--lang", "ja")
    assert code == 0
    assert "95%信頼区間" in out
    assert "機関砲" in out
    first, second = (read_record(path) for path in sorted(records.glob(f"*{SUFFIX}")))
    assert first.setup.challenger == second.setup.defender != second.setup.challenger
    assert pygame.image.load(heat).width > 600


def test_a_crash_is_reported_with_the_arguments_that_repeat_it(capsys):
    illegal = "tests.sim.players:Illegal"
    code, out, err = simulate(capsys, "--defender", illegal, "--games", 1, "--seed", 41)
    assert code == 0
    assert f"--games 1 --seed 41 --challenger veteran --defender {illegal}" in out
    assert "Traceback" not in out + err


def test_the_documented_player_plays(tmp_path):
    page = (ROOT / "docs" / "own-player.md").read_text("utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "gunner.py").write_text(source + "\nprint('noise')\n", "utf-8")
    arguments = re.search(r"gearfront simulate (.*)", page)[1].replace("100", "1").split()
    out, err = launch(tmp_path, *arguments).communicate()
    report = json.loads(out)
    assert (report["games"], report["unfinished"]) == (1, 0)
    assert "gunner:Gunner" in report["think_ms"]
    assert "noise" in err


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_reports_the_games_so_far(tmp_path):
    arguments = (*ROOKIES, "--games", "100000", "--jobs", "1", "--record", ".")
    process = launch(tmp_path, *arguments, start_new_session=True)
    try:
        # The third game is handed out only once the first has been counted.
        while process.poll() is None and not any(tmp_path.glob("game-0003*")):
            time.sleep(0.02)
    finally:
        os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate()
    report = json.loads(out)
    assert (process.returncode, err) == (0, "")
    assert report["interrupted"]
    assert 1 <= report["games"] == sum(report["wins"].values())


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("--challenger", "human"), "no computer player “human”"),
        (("--heat-map", "heat.gif"), ".png"),
        (("--heat-map", "absent/heat.png"), "does not exist"),
        (("--record", "taken"), "cannot be written"),
    ],
)
def test_bad_input_is_refused_before_any_game(capsys, tmp_path, monkeypatch, arguments, says):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").touch()
    code, out, err = simulate(capsys, *arguments, "--json")
    assert (code, out) == (1, "")
    assert says in err


@pytest.mark.parametrize("arguments", [("--games", "0"), ("--jobs", "-1"), ("--seed", "x")])
def test_wrong_usage(capsys, arguments):
    with pytest.raises(SystemExit) as exit:
        simulate(capsys, *arguments)
    assert exit.value.code == 2


def test_a_report_of_duels_speaks_of_rounds_and_has_no_empty_column(capsys):
    code, out, _ = simulate(capsys, "--rules", "duel", *ROOKIES, "--games", 2, "--lang", "en")
    assert code == 0
    assert "rounds on average" in out
    assert "Fired" in out
    assert "Sacrificed" not in out
