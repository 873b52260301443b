"""Full-width marks and odd spaces in typed files, and files that would stall."""

import pytest

from game.files.document import MAX_PROBLEMS, Document, as_yaml
from game.files.names import nearest
from game.referee.problems import BadInput
from tests.files.checked import problems_in

SQUAD = """\
name:
  ja: 銛打ち
  en: Harpooners

units:
  - frame: caracal
    name: Old Red
    leader: true
    pilots: [boz]
    equipment:
      - {card: rifle, at: right_arm}
"""
LINES = SQUAD.splitlines()


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "it.yaml").write_bytes(text.encode())
        return tmp_path / "it.yaml"

    return write


def causes(path):
    return [(each.line, each.cause.key.partition(".")[2]) for each in problems_in(path)]


@pytest.mark.parametrize(
    "ending",
    [
        "　",
        "\t",
        "\xa0",
        "　# メモ",
        "　 # メモ",
        "\n　",
        "\n\t",
        "\n＃メモ",
        "\n　　＃ a: b",
        "\n\t# x",
    ],
)
def test_odd_blanks_and_comments_after_any_line_change_nothing(write, ending):
    expected = Document(write(SQUAD)).data
    for at in range(len(LINES)):
        document = Document(write("\n".join([*LINES[:at], LINES[at] + ending, *LINES[at + 1 :]])))
        assert (document.data, document.problems) == (expected, [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (":", "：", "wide_colon"), (": ", "：", "wide_colon"), (": ", ":", "no_space"),
        (" ", "　", "wide_space"), ("  ", "　", "wide_space"), (" ", "\xa0", "hard_space"),
        (" ", "\t", "tab"), ("\n", " ＃メモ\n", "wide_hash"), (", ", "、", "wide_comma"),
        ("{", "｛", "wide_bracket"), ("]", "］", "wide_bracket"), ("- ", "ー ", "wide_dash"),
    ],
)  # fmt: skip
def test_a_slip_anywhere_is_read_as_meant_or_named_at_its_line(write, old, new, cause):
    expected = Document(write(SQUAD)).data
    for at in range(len(SQUAD)):
        if SQUAD.startswith(old, at) and not SQUAD[:at].endswith("Old"):
            path = write(SQUAD[:at] + new + SQUAD[at + len(old) :])
            line = SQUAD.count("\n", 0, at) + 1
            try:
                document = Document(path)
                found = [(each.line, each.cause.key[8:]) for each in document.problems]
                if document.data == expected and not found:
                    continue
                found = found or causes(path)
            except BadInput as bad:
                found = [(each.line, each.cause.key[8:]) for each in bad.problems]
            assert (line, cause) in found or (line, "no_value") in found, path.read_text("utf-8")


def test_both_languages_with_wide_colons_are_not_taken_for_the_name(write):
    path = write(SQUAD.replace("ja: ", "ja：").replace("en: ", "en："))
    assert causes(path) == [(2, "wide_colon"), (3, "wide_colon")]


@pytest.mark.parametrize(
    "name", ["第一部：砂漠", "赤　青", "小隊 ＃2", "小隊　#2", "A＃B", "赤、青"]
)
def test_full_width_marks_may_be_part_of_a_name(write, name):
    document = Document(write(f"name: {name}\n"))
    assert (document.data, document.problems) == ({"name": name}, [])


@pytest.mark.parametrize(
    "text",
    [
        'name: "赤 ＃青　# ja：緑"',
        "name: |\n  赤 ＃青　# ja：緑\nturns: 9",
        as_yaml({"version": 1, "name": "赤 ＃青　#ja：緑", "units": [[1]]}),
    ],
)
def test_quoted_text_and_what_the_hangar_wrote_stay_text(write, text):
    document = Document(write(text))
    assert document.data["name"].endswith("ja：緑") and not document.problems


@pytest.mark.parametrize("name", ["赤 ＃青", "赤　#青", "小隊 ＃2 改", "Squad en：route"])
def test_a_name_that_may_hold_a_comment_opens_as_typed_with_a_warning(write, name):
    path = write(SQUAD.replace("Old Red", name))
    assert Document(path).data["units"][0]["name"] == name
    assert [(each.line, each.severity) for each in problems_in(path)] == [(7, "warning")]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ('"赤\n  ＃青　#緑"', "赤 ＃青　#緑"),
        ("'赤\n  # 青'", "赤 # 青"),
        (" &it |\n  ＃青\n  # 緑", "＃青\n# 緑"),
        ("か\u3099け cafe\u0301 \ufa19", "がけ caf\xe9 \ufa19"),
    ],
)
def test_text_keeps_every_line_and_has_its_marks_composed(write, typed, text):
    assert Document(write(f"name: {typed}\n＃メモ\nturns: 9")).data == {"name": text, "turns": "9"}


def test_a_block_of_text_keeps_its_full_width_indents_and_marks(write):
    assert Document(write("a: |\n  一\n  　二\n  ＃三\n＃メモ\n")).data == {"a": "一\n　二\n＃三"}


def test_a_long_text_cannot_be_multiplied_by_aliases(write):
    path = write(f"name: &a {'x' * 200_000}\nunits: [{'*a, ' * 20_000}]")
    assert causes(path) == [(1, "too_much_text")]


def test_a_line_of_dashes_is_refused(write):
    assert causes(write("-" * 400_000)) == [(1, "not_mapping")]


def test_checking_stops_after_many_mistakes(write):
    cards = (f"  a{n}: {{name: A, fits: hnd, cost: 4}}\n" for n in range(1000))
    found = causes(write("equipment:\n" + "".join(cards)))
    assert found[:2] == [(2, "unknown_name"), (3, "unknown_name")]
    assert (len(found), found[-1][1]) == (MAX_PROBLEMS + 1, "too_many")


def test_the_nearest_name_is_found_among_thousands():
    assert nearest("crad_1234", [f"card_{n}" for n in range(3000)]) == "card_1234"


def test_a_repeated_pilot_is_warned_of_at_a_line(tmp_path):
    unit = "  - {frame: caracal, pilots: haru%s}\n"
    path = tmp_path / "twice.yaml"
    path.write_text("version: 1\nunits:\n" + unit % ", leader: true" + unit % "", "utf-8")
    (warning,) = problems_in(path)
    assert (warning.cause.key, warning.field) == ("squad.repeated_pilot_penalty", "units")
    assert warning.line in (2, 3)
