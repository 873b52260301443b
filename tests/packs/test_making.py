import json
import shutil
import zipfile

import pytest

from game import paths
from game.files.library import inspect_library
from game.files.maps import find_map, read_map
from game.files.packs.installing import install
from game.files.packs.making import make_pack
from game.files.scenarios.finding import find_scenario
from game.files.scenarios.reader import read_scenario
from game.referee.problems import BadInput
from tests.packs.kit import contents, made, shared


@pytest.fixture
def send(tmp_path, monkeypatch):
    """Packs, deletes the maker's folders, and installs for a second user."""

    def send(source, *makers):
        make_pack(source, tmp_path / "sent.zip")
        for folder in makers:
            shutil.rmtree(folder)
        monkeypatch.setenv("GEARFRONT_HOME", str(tmp_path / "second"))
        return install(tmp_path / "sent.zip")[0]

    return send


def test_a_scenario_takes_what_it_needs_from_wherever_it_lies(tmp_path, home, send):
    folder = made(tmp_path / "work" / "trial")
    for name, place in {
        "cards": home / "cards", "art": home / "art", "guards.yaml": home / "squads/guards.yaml",
        "plain.tmx": tmp_path / "work/ground/plain.tmx", "tiles.png": tmp_path / "work/a&b.png",
    }.items():  # fmt: skip
        place.parent.mkdir(exist_ok=True)
        (folder / name).rename(place)
    (home / "cards" / "secret.yaml").write_text("terrain: {moat: {name: Moat}}")
    (home / "art" / "secret.png").write_bytes((home / "art" / "mule.png").read_bytes())
    tmx, file = tmp_path / "work/ground/plain.tmx", folder / "trial.scenario.yaml"
    tmx.write_text(tmx.read_text("utf-8").replace("tiles.png", f"{tmp_path}/work/a&amp;b.png"))
    text = file.read_text("utf-8").replace("plain.tmx", "../ground/plain.tmx")
    file.write_text(text.replace("guards.yaml", "guards"))
    before = read_scenario(file).setup({})

    pack = send(file, tmp_path / "work", home)

    after = read_scenario(find_scenario("trial")).setup({})
    assert after.board.rows == before.board.rows and after.scenario == before.scenario
    assert [it.frame.durability for it in after.defender.designs] == [10, 10]
    assert after.defender.designs[0].frame.art.startswith("scenario-")
    packed = contents(pack.folder)
    assert not any("secret" in name or "spare" in name for name in packed)
    assert not any(str(tmp_path).encode() in content for content in packed.values())


def test_a_map_takes_the_defaults_of_a_project_above_it(tmp_path, send):
    folder = made(tmp_path / "work" / "maps")
    members = [{"name": "turns", "type": "int", "value": 5}]
    kind = {"name": "short", "type": "class", "useAs": ["map"], "members": members}
    project = {"propertyTypes": [kind], "objectTypesFile": "types.xml"}
    (folder.parent / "a.tiled-project").write_text(json.dumps(project))
    (folder.parent / "types.xml").write_text("<objecttypes/>")
    tmx = folder / "plain.tmx"
    tmx.write_text(tmx.read_text("utf-8").replace("<map ", '<map class="short" '))

    send(tmx, tmp_path / "work")

    found = read_map(find_map("plain"), inspect_library())
    assert found.board.turns == 5 and found.board.rows[6][4] == "test-hut"
    assert "map.bad_project" not in [it.cause.key for it in found.warnings]


def test_a_shipped_map_packs_with_its_tilesets(send):
    library, source = inspect_library(), paths.MAPS / "砂漠A.tmx"
    [packed] = send(source).contents["maps"]
    assert read_map(packed, library).board == read_map(source, library).board


def test_a_folder_brings_its_campaigns_and_what_they_name(tmp_path, send):
    made(tmp_path / "work" / "elsewhere", "challenger: {}")
    (folder := tmp_path / "work" / "saga").mkdir()
    mission = "{scenario: ../elsewhere/trial.scenario.yaml, rival: pip, prize: 1}"
    text = f"starting_squad: militia\nmissions:\n  trial: {mission}\n"
    (folder / "long.campaign.yaml").write_text(text)

    pack = send(folder, tmp_path / "work")

    [campaign], [scenario] = pack.contents["campaigns"], pack.contents["scenarios"]
    assert scenario.relative_to(campaign.parent).as_posix() in campaign.read_text("utf-8")
    assert read_scenario(scenario).preview().board.rows[6][4] == "test-hut"


def test_a_folder_gives_only_its_content_and_the_same_bytes_each_time(tmp_path):
    folder = made(tmp_path / "well")
    (folder / "player.py").write_text("raise SystemExit")
    make_pack(folder, folder / "well.zip")
    first = (folder / "well.zip").read_bytes()
    make_pack(folder, folder / "well.zip")
    assert (folder / "well.zip").read_bytes() == first
    names = zipfile.ZipFile(folder / "well.zip").namelist()
    assert "squads/spare.yaml" in names and "player.py" not in names


def test_an_installed_pack_packs_again(tmp_path):
    pack = shared(made(tmp_path / "well"))
    make_pack(pack.folder, tmp_path / "again.zip")
    assert (tmp_path / "again.zip").read_bytes() == (tmp_path / "well.zip").read_bytes()


def test_a_mistake_is_named_in_the_makers_file_and_the_old_zip_stays(tmp_path):
    folder = made(tmp_path / "well", "at_the_end: nobody")
    (file := tmp_path / "well.zip").write_bytes(b"old")
    with pytest.raises(BadInput) as refusal:
        make_pack(folder, file)
    [problem] = refusal.value.problems
    assert (problem.file, problem.line) == (str(folder / "trial.scenario.yaml"), 1)
    assert file.read_bytes() == b"old"
