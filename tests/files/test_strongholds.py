from dataclasses import replace
from pathlib import Path

import pytest

from game.battle.commands import PlaceObstacle
from game.battle.decisions import DeploymentCall
from game.battle.house_rules import HouseRules
from game.files import strongholds
from game.files.challenges import challenges, file_challenge
from game.files.records import Record, read_record
from game.files.strongholds import read_stronghold, store_stronghold
from game.referee.problems import BadInput
from game.referee.sides import SIDES
from game.text.catalogue import Catalogue
from tests.league.kit import finish
from tests.league.strongholds import FACE, packed, png
from tests.tables import CHALLENGER

STORED = Path(__file__).parent / "stored" / "stronghold-1.stronghold"


def manned(stronghold):
    return stronghold.manned(stronghold.setup(stronghold.squad), 1)


def test_the_stored_stronghold_of_version_1_opens_and_keeps_its_id():
    found = read_stronghold(STORED)
    assert (found.stronghold.name, found.art, found.id) == (
        "砂の{0}砦",
        (FACE,),
        "af0fe1d55cee1666",
    )
    battle = manned(found.stronghold)
    assert battle.pending == DeploymentCall(CHALLENGER)
    assert battle.state.obstacles[0].cells == ((6, 0), (6, 1))
    defender = battle.view(battle.pending.side.enemy)
    assert replace(found.stronghold, deployment=()).as_set_up_in(defender) == found.stronghold


def test_the_challenger_is_not_shown_the_deployment_even_by_a_file_that_lifts_the_fog():
    rules = HouseRules(fog=False)
    one, other = (
        manned(packed(deployment=cells, rules=rules).stronghold).view(CHALLENGER)
        for cells in (((8, 0), (7, 2)), ((7, 1), (8, 2)))
    )
    assert list(one.events) == list(other.events)
    assert {id.side for id in one.units} == {CHALLENGER}


@pytest.mark.parametrize("name", ["../../x", "/etc/x", "C:\\x", "..", "con", "砦" * 30])
def test_shelving_writes_only_inside_the_strongholds_folder(tmp_path, monkeypatch, name):
    monkeypatch.setenv("GEARFRONT_HOME", str(home := tmp_path / "a" / "b"))
    (sent := tmp_path / "sent.stronghold").write_bytes(packed(name=name).content)
    path = store_stronghold(read_stronghold(sent), found_at=sent)
    assert store_stronghold(read_stronghold(sent), found_at=sent) == path
    written = {each.parent for each in tmp_path.rglob("*") if each.is_file() and each != sent}
    assert written == {home / "strongholds" / each for each in ("", "art", "notes")}
    assert (strongholds.stored_strongholds(), read_stronghold(path)) == ([path], packed(name=name))


def test_one_put_into_the_folder_by_hand_is_not_doubled():
    strongholds.folder().mkdir()
    (path := strongholds.folder() / "from Niko.stronghold").write_bytes(packed().content)
    assert [
        store_stronghold(read_stronghold(path), found_at=path)
    ] == strongholds.stored_strongholds()


def test_a_file_that_goes_while_the_folder_is_listed_hides_no_other(monkeypatch):
    kept, gone = store_stronghold(packed()), strongholds.folder() / "gone.stronghold"
    monkeypatch.setattr(Path, "glob", lambda *_: iter([gone, kept]))
    assert strongholds.stored_strongholds() == [kept]


def edited(was, now):
    content = packed().content.decode()
    assert was in content
    return content.replace(was, now, 1).encode()


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (lambda: edited('"version":1', '"version":9'), "newer Gear Front"),
        (lambda: edited('"size":1', '"size":900'), "designs.0.frame.size: 900 is out of range"),
        (lambda: edited('"#f0d9a4"', '"\\"/><x"'), "stronghold.board.terrains"),
        (lambda: edited('"level":"rookie"', '"level":"os:system"'), "stronghold.level"),
        (lambda: edited('"carrier":1', '"carrier":2'), "designs.0.mounts.2.hardpoint"),
        (lambda: edited('"map_picture":"', '"map_picture":"!'), "map_picture"),
        (lambda: packed(deployment=((4, 0), (7, 2))).content, "break the rules"),
        (lambda: packed(deployment=((8, 0),)).content, "break the rules"),
        (lambda: packed(obstacles=(PlaceObstacle("pit", (0, 0)),)).content, "break the rules"),
        (lambda: packed(rules=HouseRules(cost_limit=40)).content, "over the limit of 40"),
        (lambda: replace(packed(), map_picture=png(9, 4)).content, "matches its cells"),
        (lambda: replace(packed(), art=(png(513, 1),)).content, "art.0"),
        (lambda: replace(packed(), art=(b'<svg width="8" height="8"/>',)).content, "art.0"),
        (lambda: packed().content[:900], "cut short"),
    ],
)
def test_a_bad_stronghold_is_refused_with_file_place_and_cause(tmp_path, content, says):
    (path := tmp_path / "x.stronghold").write_bytes(content())
    with pytest.raises(BadInput) as bad:
        read_stronghold(path)
    words = Catalogue("en").problem(bad.value.problems[0])
    assert words.startswith(str(path)) and says in words


def test_a_finished_challenge_is_filed_once_and_only_under_a_stronghold_on_the_shelf():
    it = packed()
    battle, setup = manned(it.stronghold), it.stronghold.setup(it.stronghold.squad)
    record = Record(setup, battle, dict.fromkeys(SIDES, "rookie"), extras={"stronghold": it.id})
    store_stronghold(it)
    assert file_challenge(record) is None
    finish(battle)
    for id in ("", "../x", it.id[1:], 7, "0" * 16):
        assert file_challenge(replace(record, extras={"stronghold": id})) is None
    path = file_challenge(record)
    assert [file_challenge(read_record(path))] == challenges(it.id)
