import pytest

from game.files.content import pack_folders
from game.files.packs.making import make_pack
from game.files.saves import saved_games
from game.referee.sides import Side
from game.referee.words import Name
from game.ui import routes
from game.ui.battle.cards import type_name
from game.ui.battle.scene import BattleScene
from game.ui.scenes.dialogs import QuestionDialog, TextDialog
from tests.packs.kit import made, shared
from tests.window import Window


@pytest.fixture
def file(tmp_path):
    make_pack(made(tmp_path / "well"), tmp_path / "well.zip")
    return tmp_path / "well.zip"


def test_a_dropped_pack_is_played_and_its_save_outlives_it(file):
    with Window() as window:
        window.go(routes.BattleSetup())
        window.drop(file)
        window.drop(file)
        assert isinstance(window.scene, QuestionDialog)  # Whether to replace it.
        window.key("escape")
        file.write_bytes(b"PK")
        window.drop(file)
        assert isinstance(window.scene, TextDialog)
        window.key("escape", "escape")
        [folder], setup = pack_folders(), window.scene
        assert setup.paths[-1] == folder / "plain.tmx"
        setup.map, setup.players[Side.DEFENDER] = setup.paths[-1], "human"
        for side in Side:
            setup._picked[side] = folder / "squads" / "spare.yaml"
        window.key("return")
        assert isinstance(window.scene, BattleScene)
        window.key("escape", "s", "return")
    with Window() as window:
        window.key("p")
        window.button("packs.remove")
        window.key("return", "escape")
        assert pack_folders() == []
        window.go(routes.File(*saved_games()))
        assert isinstance(window.scene, BattleScene)


def test_a_packs_own_frame_type_is_shown_by_its_name(tmp_path):
    assert type_name({}, "crab").en == "crab"
    with (made(tmp_path / "shore") / "cards" / "own.yaml").open("a", encoding="utf-8") as cards:
        cards.write("frame_types:\n  crab: {ja: 蟹型, en: Crab walker}\n")
    shared(tmp_path / "shore")
    assert type_name({}, "crab") == Name("蟹型", "Crab walker")
