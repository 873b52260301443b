import unicodedata

import pytest

from game.files.maps import find_map
from game.files.tiled.documents import is_on_network
from game.referee.problems import BadInput
from tests.files.tiled import kit
from tests.files.tiled.kit import FIELD, assert_told, drawn, inspected, tileset

SPLIT = unicodedata.normalize("NFD", "がけ")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a").touch()
    if (tmp_path / "A").exists():
        pytest.skip("this disk cannot hold two names that differ only in case")
    return tmp_path


@pytest.mark.parametrize(
    ("on_disk", "in_map"),
    [
        ("Art/Cliff.PNG", "art\\cliff.png"),
        ("がけ/がけ.png", f"{SPLIT}/{SPLIT}.png"),
        (f"{SPLIT}/がけ.png", f"がけ/{SPLIT}.PNG"),
        ("art/ガケ1.png", "art/../ART/ｶﾞｹ１.png"),
    ],
)
def test_a_file_is_found_in_another_case_or_form(tmp_path, on_disk, in_map):
    (tmp_path / on_disk).parent.mkdir()
    kit.save_sheet(tmp_path / on_disk)
    found = inspected(tmp_path, tiles=tileset(image=in_map))
    assert (found.problems, drawn(found)) == ((), FIELD)
    assert found.sources[-1].samefile(tmp_path / on_disk)


def test_of_two_files_that_match_only_the_exact_name_picks_one(folder):
    kit.save_sheet(folder / "Sheet.png")
    assert inspected(folder).sources[-1].name == "sheet.png"
    found = inspected(folder, tiles=tileset(image="SHEET.png"))
    assert_told(found, "map.several_files", "SHEET.png", "Sheet.png", "sheet.png")


def test_a_typed_path_is_found_in_another_case_or_form(tmp_path, monkeypatch):
    path = kit.write_map(tmp_path / SPLIT, file="Valley.tmx")
    monkeypatch.chdir(tmp_path)
    for typed in ("がけ/valley.TMX", f"../{tmp_path.name}/がけ/VALLEY.tmx"):
        assert find_map(typed).samefile(path)


def test_a_typed_name_that_could_be_either_of_two_maps_is_refused(folder, monkeypatch):
    monkeypatch.setenv("GEARFRONT_HOME", str(folder))
    upper, lower = (kit.write_map(folder / "maps", file=f"{it}.tmx") for it in ("Dale", "dale"))
    assert (find_map("Dale"), find_map("dale.tmx")) == (upper, lower)
    for typed in ("DALE", str(folder / "maps" / "DALE.tmx")):
        with pytest.raises(BadInput) as refusal:
            find_map(typed)
        assert refusal.value.problems[0].cause.key == "map.several_files"


@pytest.mark.parametrize(
    ("path", "map_file", "refused"),
    [
        (r"\\host\share\a.png", r"C:\maps\m.tmx", True),
        ("//host/share/a.png", "/maps/m.tmx", True),
        (r"\??\UNC\host\share\a.png", "m.tmx", True),
        ("/??/unc/host/share/a.png", r"C:\maps\m.tmx", True),
        (r"\x\..\??\GLOBALROOT\Device\Mup\host\share\a.png", "m.tmx", True),
        (r"\\?\UNC\host\share\a.png", r"\\?\C:\maps\m.tmx", True),
        (r"\\.\UNC\host\share\a.png", r"C:\maps\m.tmx", True),
        (r"\\other\share\a.png", r"\\host\share\m.tmx", True),
        (r"\\HOST\share\art\a.png", r"\\host\share\m.tmx", False),
        (r"D:\art\a.png", r"C:\maps\m.tmx", False),
        (r"..\art\a.png", "m.tmx", False),
    ],
)
def test_a_path_to_another_computer_is_known_by_its_string(path, map_file, refused):
    assert is_on_network(path, map_file) is refused
