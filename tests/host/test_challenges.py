"""What a stronghold's challenger may see afterwards, and what its builder is told."""

import json
import shutil
from dataclasses import replace

import pytest

from game.cli import main
from game.files import strongholds
from game.files.challenges import challenges
from game.files.records import read_record
from game.files.saves import finished_games
from game.files.settings import Settings
from game.host.saved_game import SavedGame
from game.host.strongholds import challenge
from game.referee.decisions import Concede
from game.referee.sides import Onlooker, Side
from game.referee.words import Name
from game.ui import routes
from tests.league.strongholds import packed
from tests.window import Window

SEEN = [Side.CHALLENGER, Onlooker.PUBLIC]


def fought(loser=Side.CHALLENGER, lent=0):
    settings = Settings()
    settings.challenger.name = "ミナ/.."
    session = challenge(packed(), packed().stronghold.squad, settings)
    for _ in range(lent):
        session.advance()
        session.lend()
        while not session.asked:
            session.advance()
    session._host.seats[loser].submit(Concede(loser))
    session.close()
    return session


def viewers(path):
    return list(SavedGame.read(path).replay().seats)


@pytest.fixture
def received(home, tmp_path):
    (sent := tmp_path / "sent.stronghold").write_bytes(packed().content)
    return strongholds.store_stronghold(packed(), found_at=sent)


def test_a_challenger_sees_only_what_they_saw_until_they_have_won(received, tmp_path):
    assert list(fought().replay().seats) == SEEN
    lost = [*challenges(packed().id), *finished_games()]
    lost.append(shutil.copy(lost[0], tmp_path / "copy.json"))
    assert [viewers(path) for path in lost] == [SEEN] * 3
    assert Onlooker.REFEREE in fought(Side.DEFENDER).replay().seats
    assert all(Onlooker.REFEREE in viewers(path) for path in lost)


def test_a_builder_who_challenges_at_home_is_a_challenger(home):
    strongholds.store_stronghold(packed())
    fought()
    assert viewers(*finished_games()) == SEEN


@pytest.mark.parametrize("built", [True, False])
def test_a_returned_record_is_named_filed_and_open_to_the_builder_alone(
    received, tmp_path, monkeypatch, capsys, built
):
    fought(lent=1)
    (sent,) = challenges(packed().id)
    assert sent.name.startswith("砂の0砦-ミナ-") and read_record(sent).name == "砂の{0}砦: ミナ/.."
    monkeypatch.setenv("GEARFRONT_HOME", str(tmp_path / "other"))
    strongholds.store_stronghold(packed(), None if built else received)
    for _ in range(2):
        assert main(["--lang", "en", "replay", str(sent), "--text"]) == 0
    assert "by ミナ/... The AI made 1 of their 2 choices (50%)" in capsys.readouterr().out
    (filed,) = challenges(packed().id)
    assert filed.name == sent.name
    assert (Onlooker.REFEREE in viewers(filed)) == built


def test_an_old_record_does_not_claim_that_the_ai_played_no_part(received):
    fought()
    (path,) = finished_games()
    fields = json.loads(path.read_bytes())
    path.write_text(json.dumps({k: v for k, v in fields.items() if k != "ai_choices"}))
    assert SavedGame.read(path).replay().ai_share is None


def test_two_garrisons_look_alike_in_the_result_and_the_replay_of_a_concession(home):
    squad, pictures = packed().stronghold.squad, []
    other = replace(squad, name=Name("別", "Other"), designs=squad.designs[::-1])
    for file in (packed(), packed(squad=other, deployment=((7, 1), (8, 2)))):
        with Window(size=(640, 360)) as window:
            session = challenge(file, squad, window.app.settings)
            session.concede(Side.CHALLENGER)
            session.close()
            window.go(routes.Result(session.replay()))
            pictures.append([window.pixels])
            window.go(routes.File(finished_games()[0]))
            for key in ("page down", "page down", "v", "v"):
                window.key(key)
                pictures[-1].append(window.pixels)
    assert [one == other for one, other in zip(*pictures, strict=True)] == [True] * 5
