"""What the first release stored, printed and offered. It wrote or checked all of `home-1`."""

import json
import pkgutil
import shlex
import shutil
from pathlib import Path

import pytest

from game import paths
from game.ai.duel.players import DUELLISTS
from game.ai.players import PLAYERS, player_seed
from game.battle.setup import Setup
from game.cli import main
from game.files import challenges, checking, strongholds
from game.files.library import load_library
from game.files.records import read_record
from game.files.rule_sets import begin
from game.files.squads import find_squad, read_squad
from game.referee.words import Name
from game.ui import launch

STORED = Path(__file__).parents[1] / "files" / "stored"
PRINTED = json.loads((STORED / "printed-1.json").read_bytes())
BATTLE, DUEL = "replays/game-0002-seed-1.json", "replays/duel-0004-seed-4.json"
ONE_GAME = "simulate --games 1 --jobs 1 --json --defender rookie"
NAMES = {
    "game.battle.commands": "PlaceObstacle Ready Deploy Manoeuvre Dash Stay Attack Evade Scan Pass"
    " Defend",
    "game.battle.decisions": "ObstacleCall.options DeploymentCall.refusal MoveCall.units"
    " ActionCall.pilots DefenceCall",
    "game.battle.imagining": "imagine",
    "game.ai.random_player": "chance",
    "game.ai.rookie": "Rookie",
    "game.ai.tricks": "Camper LeaderHider LeaderRusher Evader",
}
OF_A_VIEW = (
    "friends enemies blips markers roster events board rules turn last_turn points numbers reach"
    " shot hit"
)


@pytest.fixture(autouse=True)
def old_home(home, monkeypatch):
    shutil.copytree(STORED / "home-1", home, dirs_exist_ok=True)
    monkeypatch.chdir(home)


@pytest.fixture
def run(capsys):
    def run(line, code=0):
        assert main(shlex.split(line)) == code, capsys.readouterr()
        return capsys.readouterr().out

    return run


def holds(new, old):
    """Keys may have been added."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def squad(name):
    library = load_library()
    return read_squad(find_squad(name, library), library, library.rules)


def test_check_fails_for_a_shipped_squad_only_if_it_is_a_default(run, home, monkeypatch):
    slow = (checking.MAP, checking.SCENARIO, checking.CAMPAIGN)
    monkeypatch.setattr(checking, "KINDS", [it for it in checking.KINDS if it not in slow])

    def failing(code):
        problems = json.loads(run("check --json", code))["problems"]
        shipped = (it for it in problems if Path(it["file"]).is_relative_to(paths.DATA))
        return {Path(it["file"]).stem: it["severity"] for it in shipped}

    assert failing(0) == {}
    (home / "rules.yaml").write_text("cost_limit: 100")
    found = failing(1)
    assert (found["caravan"], found["needles"]) == ("error", "warning")


def test_check_gives_its_exit_codes_and_reads_a_map_as_it_did(run, home):
    assert holds(json.loads(run("check --json oldmap")), PRINTED["check"])
    run("check cards squads/mirage.yaml duel rules.yaml")
    (home / "rules.yaml").write_text("turns: many")
    (problem,) = json.loads(run("check --json rules.yaml", 1))["problems"]
    assert problem.keys() >= {"severity", "message", "code", "file", "line"}
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--no-such-flag"])


def test_squads_keep_their_names_and_cards():
    assert (squad("mirage").name.ja, squad("mirage").description.ja) == (
        "蜃気楼 ＃改",
        "夜襲用 #試作",
    )
    assert squad("squad-1").name == Name("赤 ＃青 # 緑", "Red, en：blue")
    (saved,), (typed,) = squad("squad-1").designs, squad("Harpooners").designs
    assert (saved.name.en, saved.pilots) == ("Old Red", typed.pilots)
    assert {it.location: it.card for it in saved.mounts} == {
        it.location: it.card for it in typed.mounts
    }


def test_a_users_card_with_a_later_cards_id_stays_and_breaks_no_shipped_squad():
    assert load_library().equipment["jammer"].name.en == "Old jammer"
    cards = {mount.card.id: mount.card for it in squad("needles").designs for mount in it.mounts}
    assert cards["needle-gun"].name.en == "Needle gun"


def test_a_stronghold_keeps_its_id_and_its_challenges():
    (path,) = strongholds.stored_strongholds()
    id = strongholds.read_stronghold(path).id
    (record,) = challenges.challenges(id)
    assert path.stem.endswith(id)
    assert challenges.file_challenge(read_record(record)) == record


@pytest.mark.parametrize("file", [BATTLE, DUEL])
def test_a_records_set_up_and_seed_still_give_the_same_game(file):
    record = read_record(Path(file))
    match = begin(record.setup, record.match.seed)
    known = PLAYERS if isinstance(record.setup, Setup) else DUELLISTS
    players = {
        side: known[it](player_seed(match.seed, side)) for side, it in record.players.items()
    }
    while match.pending:
        match.step(players)
    assert match.events == record.match.events


@pytest.mark.parametrize("file", [BATTLE, DUEL])
def test_replay_prints_the_events_that_it_did(run, file):
    events = [*map(json.loads, run(f"replay {file} --json").splitlines())]
    first = {it["event"]: it for it in reversed(events)}
    assert holds(first, PRINTED["first_events"][Path(file).name])
    assert run(f"replay {file} --text --as challenger --lang ja")


def test_simulate_takes_its_flags_and_gives_its_keys(run, home):
    flags = "--map oldmap --challenger-squad Harpooners --defender-squad mirage --seed 3 --swap"
    flags += " --swap-squads --house-rules rules.yaml --record games --heat-map heat.png"
    report, old = json.loads(run(f"{ONE_GAME} --challenger random {flags}")), PRINTED["simulate"]
    assert report.keys() >= {*old["report"]} and not report["unfinished"]
    assert report["cards"][0].keys() >= {*old["card"]}
    assert report["intervals"].keys() >= {*old["intervals"]}
    assert report["think_ms"]["random"].keys() >= {*old["think_ms"]}
    teams = '--challenger-squad golem --defender-squad "Lone Warrior"'
    assert json.loads(run(f"{ONE_GAME} --rules duel {teams}"))["moments"].keys() >= {
        *old["moments"]
    }


@pytest.mark.parametrize(("player", "unfinished"), [("ByTheTable", 0), ("AsksForMore", 1)])
def test_a_player_is_offered_a_later_command_only_if_it_asks(run, home, player, unfinished):
    (home / "squads" / "smoker.yaml").write_text(
        "units:\n- {frame: caracal, leader: true, pilots: boz,\n"
        "   equipment: [{card: smoke, at: right_shoulder}]}"
    )
    flags = f"--challenger tests.sim.players:{player} --challenger-squad smoker"
    flags += " --defender-squad mirage"
    assert json.loads(run(f"{ONE_GAME} {flags}"))["unfinished"] == unfinished


def test_the_other_commands_take_their_flags(run, home, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "launch", lambda language, route: opened.append(route))
    run("play --map 大砂海 --challenger ace --defender human --seed 7 --house-rules rules.yaml")
    run(f"replay {BATTLE}")
    run(f"challenge '{strongholds.stored_strongholds()[0]}'")
    assert [type(it).__name__ for it in opened] == ["Battle", "Watch", "Stronghold"]
    assert (opened[0].seed, opened[0].setup.rules.evade_bonus) == (7, 3)
    run("new-map fresh")
    run("render oldmap -o map.bmp --plain --cell 8")
    assert (home / "map.bmp").exists()


def test_the_python_names_are_there():
    for module, names in NAMES.items():
        assert all(callable(pkgutil.resolve_name(f"{module}:{it}")) for it in names.split())
    match = read_record(STORED / "record-1.json").match
    view = match.view(match.pending.side)
    assert all(hasattr(view, name) for name in OF_A_VIEW.split()) and view.hit.results
    for name in ("veteran:Veteran", "ace:Ace"):
        assert pkgutil.resolve_name(f"game.ai.{name}")(1, card_worth=1).choose
