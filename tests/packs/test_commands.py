import json
from dataclasses import replace
from pathlib import Path

from game.cli import main
from game.files.content import pack_folders
from game.files.library import inspect_library
from game.files.packs.installing import install, remove
from game.files.scenarios.finding import find_scenario
from game.files.scenarios.reader import read_scenario
from game.files.squads import find_squad, read_squad
from game.hangar.squad_files import SquadSaver
from game.referee.words import Name
from tests.packs.kit import made, shared


def test_from_one_user_to_another_and_a_record_outlives_the_pack(tmp_path, monkeypatch, capsys):
    file, games = str(tmp_path / "sent.zip"), tmp_path / "games"
    assert main(["pack", str(made(tmp_path / "well")), "-o", file]) == 0
    monkeypatch.setenv("GEARFRONT_HOME", str(tmp_path / "second"))
    assert main(["install", file]) == 0
    assert "Added the pack “well” (1 scenario, 1 map, 2 squads)." in capsys.readouterr().out
    players = ["--challenger", "rookie", "--defender", "rookie", "--games", "1"]
    assert main(["simulate", "--scenario", "trial", *players, "--record", str(games)]) == 0
    remove(*pack_folders())
    capsys.readouterr()
    assert main(["replay", str(*games.iterdir()), "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["event"] == "BattleEnded"


def test_the_hangar_saves_no_squad_that_would_not_open_again(tmp_path, home):
    shared(made(tmp_path / "well"))
    library = inspect_library()
    squad = read_squad(path := find_squad("spare", library), library)
    saver = SquadSaver(library, squad, path)
    saver.save(replace(squad, name=Name("a", "a")))
    assert saver.failure.key == "hangar.card_of_pack" and not (home / "squads").exists()
    saver.save(read_squad(find_squad("caravan", library), library))
    assert not saver.failure and saver.path.exists()


def test_a_pack_of_version_1_installs():
    pack, _ = install(Path(__file__).parents[1] / "files" / "stored" / "pack-1.zip")
    assert pack.name == "井戸"
    assert read_scenario(find_scenario("trial")).setup({}).defender.designs[0].frame.id == "mule"
