"""Card, squad and house rule files, as people write and miswrite them."""

import re
from random import Random

import pytest

from game import paths
from game.files.checking import check_everything
from game.files.document import MAX_BYTES, MAX_DEPTH
from game.files.library import inspect_library, load_library
from game.files.squads import find_squad, read_squad
from game.referee.problems import BadInput
from game.text.catalogue import LANGUAGES, Catalogue
from tests.files.checked import problems_in
from tests.shakedown.mutations import slipped

CARDS = """\
frame_types: {walker: Walker}
hardpoint_types: {grip: Grip, rack: Rack}
terrain:
  bog:
    name: {ja: 沼, en: Bog}
    cost_by_type: {walker: impassable}
    colour: "#556644"
sheets:
  walker:
    top: {name: Top, row: 1, column: 1, hit: [2, 3, 4, 5, 6, 7]}
    legs: {name: Legs, row: 2, column: 1, hit: [8, 9, 10, 11, 12]}
abilities:
  calm: {name: Calm, when: {moved: false}, modifiers: {attack: 1}}
pilots:
  ada: {name: Ada, cost: 5, endurance: 6, judgement: 5, skills: {walker: 4}, abilities: calm}
equipment:
  pike:
    name: Pike
    fits: [grip, rack]
    cost: 4
    weapon: {accuracy: 10, damage: 12, melee: true, uses: 3}
  sling:
    name: Sling
    fits: grip
    cost: 10
frames:
  stork:
    name: Stork
    type: walker
    cost: 7
    durability: 14
    defence: 2
    evasion: 12
    mobility: 4
    speed: 6
    sight: 7
    sensor: 12
    capacity: 12
    hardpoints:
      - {at: top, type: grip, tracking: 9}
      - {at: legs, type: grip, tracking: 7}
    standard:
      - {card: pike, at: top}
obstacles:
  mire: {name: Mire, terrain: bog, shape: [xx, x.], cost: 2}
"""
SQUAD = """\
name: {ja: 鳥, en: Birds}
units:
  - frame: stork
    leader: true
    pilots: [ada]
    equipment:
      - {card: sling, at: legs}
"""
RULES = "turns: 9\nfog: false\n"
FILES = {"cards/own.yaml": CARDS, "squads/own.yaml": SQUAD, "rules.yaml": RULES}


@pytest.fixture(autouse=True)
def write(home, tmp_path, monkeypatch):
    """Writes a file in the user's folder. Only the text is shipped, so the cards are all ours."""
    Catalogue("en")("list.comma")
    monkeypatch.setattr(paths, "DATA", tmp_path)
    for name in ("terrain.yaml", "rules.yaml"):
        (tmp_path / name).write_text("version: 1\n")

    def write(name, text):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return home / name

    for name, text in FILES.items():
        write(name, text)
    return write


def found(path):
    return [(each.line, each.field, each.cause.key.partition(".")[2]) for each in problems_in(path)]


def everything():
    library = load_library()
    return library, read_squad(find_squad("own", library), library, library.rules)


def test_the_shipped_files_are_sound(monkeypatch, home):
    monkeypatch.setattr(paths, "DATA", paths.ASSETS.parent / "data")
    assert check_everything("")[0].problems == ()


def test_what_the_files_mean():
    library, squad = everything()
    assert (library.rules.turns, library.rules.fog, library.rules.max_units) == (9, False, 7)
    assert library.terrains["bog"].cost_for("walker") is None
    assert library.obstacles["mire"].shape == ((0, 0), (1, 0), (0, 1))
    assert library.pilots["ada"].name.ja == "Ada"
    mounts = [(each.card.id, each.hardpoint.tracking) for each in squad.designs[0].mounts]
    assert (mounts, squad.cost) == ([("pike", 9), ("sling", 7)], 26)
    assert find_squad("BIRDS", library) == find_squad("鳥", library) == find_squad("own", library)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(": 12", ": １２").replace(": 9", ": ９"),
        lambda text: re.sub(r": (\d+)", r': "\1"', text),
        lambda text: re.sub(r": (\d+)", r": 0\1", text),
        lambda text: text.replace("stork", "STORK").replace("cost", "Cost"),
        lambda text: text.replace("false", "No").replace("true", "ＴＲＵＥ"),
        lambda text: text.replace("    cost: 10", "    cost: 10\n    weapon: null\n    guard:"),
    ],
)
def test_files_as_people_type_them_mean_the_same(write, retype):
    expected = everything()
    for name, text in FILES.items():
        write(name, retype(text))
    assert everything() == expected


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("speed: 6", "speed: fast", (35, "frames.stork.speed", "not_whole")),
        ("speed: 6", "speed: true", (35, "frames.stork.speed", "not_whole")),
        ("    speed: 6\n", "", (27, "frames.stork.speed", "missing")),
        ("speed: 6", "speed: 6\n    speed: 7", (36, "speed", "repeated_key")),
        ("    speed", "\tspeed", (35, "", "tab")),
        ("speed: 6", "speed：6", (35, "", "wide_colon")),
        ("speed: 6", "speed:　6", (35, "", "wide_space")),
        ("speed: 6", "speed: \x016", (35, "", "control_character")),
        ("speed: 6", "speed:\xa06", (35, "", "hard_space")),
        ("uses: 3", "uses:3", (21, "equipment.pike.weapon", "no_value")),
        ("uses: 3", "uses：3", (21, "", "wide_colon")),
        ("en: Bog", "en: Bog, deep", (5, "terrain.bog.name", "no_value")),
        ('"#556644"', "#556644", (7, "terrain.bog.colour", "colour")),
        ("judgement: 5", "judgement: 11", (15, "pilots.ada.judgement", "out_of_range")),
        ("melee: true", "melee: false", (21, "equipment.pike.weapon", "no_range")),
        ("11, 12]", "11]", (9, "sheets.walker", "hit_numbers")),
        ("row: 2", "row: 1", (11, "sheets.walker.legs", "same_square")),
        ("at: legs", "at: leg", (41, "frames.stork.hardpoints[2].at", "unknown_name")),
        ("[xx, x.]", "[..]", (45, "obstacles.mire.shape", "shape")),
        ("frame_types", "version: 2\nframe_types", (1, "version", "newer_version")),
    ],
)
def test_a_mistake_in_a_card_gives_line_field_and_cause(write, old, new, problem):
    assert found(write("cards/own.yaml", CARDS.replace(old, new))) == [problem]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("stork", "storc", (3, "units[1].frame", "unknown_name")),
        ("true", "false", (2, "units", "leaders")),
        ("[ada]", "[ada, ada]", (5, "units[1].pilots", "seats")),
        ("at: legs", "at: top", (7, "units[1].equipment[1]", "hardpoint_taken")),
        ("[ada]", "ada\n    without: sling", (6, "units[1].without[1]", "not_standard")),
    ],
)
def test_a_mistake_in_a_squad_gives_line_field_and_cause(write, old, new, problem):
    assert found(write("squads/own.yaml", SQUAD.replace(old, new))) == [problem]


def test_all_mistakes_are_told_at_once_with_the_nearest_names(write):
    write("cards/own.yaml", CARDS.replace("fits: grip", "fits: grp").replace("sight", "sihgt"))
    path = write("rules.yaml", "trns: 9\nfogg: false\n")
    told = "\n".join(map(Catalogue("en").problem, inspect_library().problems))
    assert re.findall(r":(\d+): .*mean “(\w+)”", told) == [
        ("24", "grip"), ("36", "sight"), ("1", "turns"), ("2", "fog"),
    ]  # fmt: skip
    assert [each.cause.values["hint"].values["name"] for each in problems_in(path)] == [
        "turns",
        "fog",
    ]


def test_a_users_card_replaces_a_shipped_one_and_is_checked_with_those_that_use_it(write):
    (paths.DATA / "cards").mkdir()
    (paths.DATA / "cards" / "all.yaml").write_text(CARDS, encoding="utf-8")
    write("cards/own.yaml", "equipment: {pike: {name: Pike, fits: grip, cost: 9}}")
    assert load_library().frames["stork"].standard[0].card.cost == 9
    path = write("cards/own.yaml", "equipment: {pike: {name: Pike, fits: rack, cost: 9}}")
    assert found(path) == [(43, "frames.stork.standard[1]", "fits_nowhere")]


LAUGHS = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CARDS.encode("shift_jis"), "not_utf8"),
        (CARDS.encode("utf-16"), "not_utf8"),
        ("#" * (MAX_BYTES + 1), "too_large"),
        ("[" * 500 + "]" * 500, "too_deep"),
        ("a: " + "[" * MAX_DEPTH + "]" * MAX_DEPTH, "too_deep"),
        ("a: &a [*a]", "too_deep"),
        (LAUGHS, "too_many_values"),
        ("a: [b", "not_yaml"),
        ("- a", "not_mapping"),
        ("[a]: b", "bad_key"),
        ("```yaml\nturns: 9", "fence"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_read_says_why(write, content, cause):
    assert [each[2] for each in found(write("other.yaml", content))] == [cause]


def test_a_missing_file_or_squad_is_refused(home):
    assert found(home / "none.yaml") == [(None, "", "no_file")]
    with pytest.raises(BadInput):
        find_squad("x" * 5000, load_library())


@pytest.mark.parametrize("name", FILES)
def test_any_mutation_is_read_or_refused_in_words_with_its_place(write, name):
    random, refused = Random(name), 0
    for _ in range(200):
        path = write(name, slipped(FILES[name].encode(), random).decode())
        problems = problems_in(path)
        refused += bool(problems)
        for problem in problems:
            assert problem.file == str(path) and problem.line
            assert all(Catalogue(language).problem(problem) for language in LANGUAGES)
    assert refused > 100


def test_the_examples_of_the_guide_work(write, monkeypatch):
    root = paths.ASSETS.parent
    monkeypatch.setattr(paths, "DATA", root / "data")
    guide = (root / "docs" / "modding.md").read_text(encoding="utf-8")
    cards, traits, squad = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    write("cards/own.yaml", cards)
    write("cards/traits.yaml", traits)
    write("squads/own.yaml", squad)
    assert everything()[1].designs[0].mounts[0].card.weapon.uses == 2
