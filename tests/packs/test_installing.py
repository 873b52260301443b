import json
import stat
import unicodedata
import zipfile
from pathlib import Path

import pytest

from game import paths
from game.files import art, checking
from game.files.content import MANIFEST, pack_folders
from game.files.library import inspect_library
from game.files.maps import find_map, read_map
from game.files.packs import archive, installing
from game.files.packs.installing import install, remove
from game.files.scenarios.finding import find_scenario
from game.files.scenarios.reader import read_scenario
from game.files.squads import find_squad, read_squad
from game.referee.problems import BadInput
from tests.packs.kit import contents, everything, made, shared, zip_of

SCENARIO = "trial.scenario.yaml"


def test_two_packs_with_the_same_ids_keep_their_own_cards_and_pictures(tmp_path):
    library = inspect_library()
    packs = [shared(made(tmp_path / f"pack{n}", durability=n)) for n in (11, 12)]
    squads = [read_squad(it.contents["squads"][0], library) for it in packs]
    squads += [read_scenario(it.folder / SCENARIO).setup({}).defender for it in packs]
    frames = [squad.designs[0].frame for squad in squads]
    assert [frame.durability for frame in frames] == [11, 12, 11, 12]
    pictures = [art.own_pictures()[frame.art].read_bytes() for frame in frames[:2]]
    assert pictures == [(it.folder / "art" / "mule.png").read_bytes() for it in packs]
    assert inspect_library() == library and "mule" not in art.own_pictures()
    assert all(verdict.ok for verdict in checking.check_folder(paths.home()))


def test_a_pack_takes_no_name_and_changes_no_card_of_the_game(tmp_path):
    library, folder = inspect_library(), made(tmp_path / "well")
    (folder / "spare.yaml").rename(folder / "caravan.yaml")
    (folder / "Desert A.tmx").write_bytes((folder / "plain.tmx").read_bytes())
    (folder / "cards" / "sand.yaml").write_text("terrain: {sand: {name: Bog, cost: 3}}")
    shared(folder)
    assert find_squad("caravan", library).is_relative_to(paths.DATA)
    assert read_map(find_map("Desert A"), library).board.terrains["sand"].cost == 1
    assert read_map(find_map("plain"), library).board.terrains["sand"].cost == 3


@pytest.mark.parametrize("system", ["windows", "macos"])
def test_a_folder_zipped_by_hand_opens_with_its_japanese_names(tmp_path, system):
    files = contents(made(tmp_path / "well"))
    files["ソ連の表ガ.tmx"] = files.pop("plain.tmx")
    files[SCENARIO] = files[SCENARIO].replace(b"plain.tmx", "ソ連の表ガ.tmx".encode())
    files = {f"砂漠/{name}": content for name, content in files.items()}
    if system == "windows":
        files = {name.replace("/", "\\"): it for name, it in files.items()} | {"Thumbs.db": ""}
    else:
        files |= {f"__MACOSX/{name}": "junk" for name in files} | {"砂漠/": "", ".DS_Store": ""}
        files = {unicodedata.normalize("NFD", name): it for name, it in files.items()}
    encoding = "cp932" if system == "windows" else "utf-8"
    pack, _ = install(zip_of(tmp_path / "砂漠 (2).zip", files, encoding))
    assert pack.name == "砂漠" and [it.name for it in pack.contents["maps"]] == ["ソ連の表ガ.tmx"]
    assert read_scenario(find_scenario("trial")).game_map.path == pack.folder / "ソ連の表ガ.tmx"


def _link():
    entry = zipfile.ZipInfo("link.png")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def _manifest(**keys):
    return {MANIFEST: json.dumps({"format": "gearfront-pack", "version": 1, "name": "a"} | keys)}


REFUSED = [
    ("pack.escapes", {"../out.yaml": ""}),
    ("pack.escapes", {"a\\..\\..\\out.exe": ""}),
    ("pack.escapes", {"/out.yaml": ""}),
    ("pack.escapes", {"C:out.yaml": ""}),
    ("pack.link", {_link(): "tiles.png"}),
    ("pack.twice", {"TILES.png": ""}),
    ("pack.bad_name", {"aux.yaml": ""}),
    ("pack.long_path", {"a/" * 80 + "b.yaml": ""}),
    ("pack.nested", {f"inner/{MANIFEST}": ""}),
    ("pack.too_many_files", {f"{n}.txt": "" for n in range(archive.MOST_FILES)}),
    ("pack.too_much_yaml", {"a.yaml": " " * archive.MOST_YAML_BYTES}),
    ("pack.too_many_of_a_kind", {f"{n}.tmx": "" for n in range(100)}),
    ("problem.newer_version", _manifest(version=2)),
    ("stored.bad_value", _manifest(name="../saves")),
]


@pytest.mark.parametrize(("key", "more"), REFUSED)
def test_a_refused_pack_writes_nothing(tmp_path, home, key, more):
    file = zip_of(tmp_path / "well.zip", contents(made(tmp_path / "well")) | more)
    with pytest.raises(BadInput) as refusal:
        install(file)
    [problem] = refusal.value.problems
    assert problem.cause.key == key and problem.file.startswith(str(file))
    assert everything(home) == {}


def test_one_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 10_000)
    with pytest.raises(BadInput, match=r"pack\.too_large"):
        install(zip_of(tmp_path / "a.zip", {"a.png": bytes(10_001)}))


@pytest.mark.parametrize(
    ("name", "old", "new", "key"),
    [
        (SCENARIO, "plain.tmx", "{outside}/plain.tmx", "pack.outside"),
        (SCENARIO, "guards.yaml", "../guards.yaml", "pack.outside"),
        ("plain.tmx", "tiles.png", "{outside}/tiles.png", "pack.outside"),
        ("plain.tmx", "<layer", '<tileset firstgid="9" source="../a.tsx"/><layer', "pack.outside"),
        (SCENARIO, "guards.yaml", "mine", "problem.no_squad"),
        (SCENARIO, "guards.yaml", "guards.yaml\n  player: bots:Mine", "defender.player"),
    ],
)
def test_it_names_nothing_outside_itself(tmp_path, home, name, old, new, key):
    files = contents(outside := made(tmp_path / "well"))
    (home / "squads").mkdir()
    (home / "squads" / "mine.yaml").write_bytes(files["guards.yaml"])
    files[name] = files[name].decode().replace(old, new.format(outside=outside))
    with pytest.raises(BadInput, match=key):
        install(zip_of(tmp_path / "well.zip", files))
    assert pack_folders() == []


def test_a_damaged_zip_is_refused_wherever_the_damage_is(tmp_path):
    whole = zip_of(
        file := tmp_path / "a.zip", {"a.txt": "words " * 20, "部隊.txt": "a"}
    ).read_bytes()
    for at in range(len(whole)):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 0xC1]) + whole[at + 1 :])
        with pytest.raises(BadInput):
            install(file)


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt])
def test_a_failed_install_leaves_the_old_pack_whole(tmp_path, monkeypatch, failure):
    old = contents(shared(made(tmp_path / "old"), name="well").folder)
    steps = iter(range(9))

    def rename(source, target):
        if next(steps) == 1:  # Between the old one's going and the new one's coming.
            raise failure
        Path(source).replace(target)

    with monkeypatch.context() as patched, pytest.raises((BadInput, KeyboardInterrupt)):
        patched.setattr(installing, "rename", rename)
        shared(made(tmp_path / "new", durability=12), name="well")
    assert [contents(it) for it in pack_folders()] == [old]

    pack, replaced = install(tmp_path / "new.zip")
    assert replaced and [*pack.folder.parent.iterdir()] == [pack.folder]
    assert contents(pack.folder) != old
    remove(pack.folder)
    assert [*pack.folder.parent.iterdir()] == []


def test_check_takes_a_pack_by_any_name_and_writes_nothing(tmp_path, home):
    remove(shared(made(tmp_path / "well")).folder)
    before, other = everything(home), (tmp_path / "well.zip").rename(tmp_path / "well.pack")
    broken = zip_of(tmp_path / "b.zip", contents(made(tmp_path / "b", "at_the_end: nobody")))
    sound, failed = checking.check_files([other, broken])
    assert sound.ok and everything(home) == before
    assert [(it.file, it.line) for it in failed.problems] == [(str(broken / SCENARIO), 1)]
