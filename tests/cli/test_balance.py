import json

import pytest

from game import paths
from game.cli import main
from game.files.library import load_library
from game.files.squads import read_squad

QUICK = ("--player", "rookie", "--map", "砂漠A", "--jobs", 1, "--lang", "en")
# Nothing on paper says that it is strong: the search can learn that only from games.
BROKEN = """
equipment:
  hush:
    name: Hush
    fits: [inner, outer]
    cost: 4
    traits: {stun: 40, piercing: 40, splash: 1}
"""


def balance(capsys, *arguments):
    code = main(["balance", *map(str, (*QUICK, *arguments))])
    return code, *capsys.readouterr()


@pytest.fixture
def small(tmp_path):
    (rules := tmp_path / "small.yaml").write_text("max_units: 2\ncost_limit: 60\n")
    return "--house-rules", rules


def test_it_finds_a_planted_card_and_writes_a_legal_squad(capsys, tmp_path, small):
    (paths.home() / "cards").mkdir(parents=True, exist_ok=True)
    (paths.home() / "cards" / "hush.yaml").write_text(BROKEN)
    (tmp_path / "found-1.yaml").write_text("mine")
    code, out, err = balance(capsys, *small, "--games", 50, "--top", 1, "--out", tmp_path, "--json")
    report = json.loads(out)
    assert code == 0
    assert "cut down" in err
    assert report["games"] <= 50
    assert report["unfinished"] == 0
    (best,) = report["squads"]
    assert best["games"] == sum(each["games"] for each in best["rivals"]) >= 10
    assert (tmp_path / "found-1.yaml").read_text("utf-8") == "mine"
    squad = read_squad(tmp_path / "found-2.yaml", load_library())
    assert squad.cost == best["cost"] <= 60
    assert "hush" in {mount.card.id for design in squad.designs for mount in design.mounts}


def test_a_named_squad_is_measured(capsys):
    code, out, _ = balance(capsys, "militia", "--against", "stingers", "--games", 2)
    assert code == 0
    assert "Played 2 games" in out
    assert "Oasis Militia" in out
    assert "Stinger Company" in out


def test_slips_are_refused_before_any_game(capsys, tmp_path):
    (file := tmp_path / "file").write_text("cost_limit: 1")
    for arguments, words in (
        (("--out", file), "cannot be written"),
        (("--against", "stinger"), "stingers"),
        (("--player", "nobody"), "no computer player"),
        (("--house-rules", file), "No ready squad"),
    ):
        code, out, err = balance(capsys, *arguments)
        assert (code, out) == (1, "")
        assert words in err
