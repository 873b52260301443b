import multiprocessing
import shutil

import pygame
from pygame.event import Event

from game.battle.decisions import DefenceCall, MoveCall
from game.files.maps import read_map
from game.files.new_map import new_map
from game.files.records import read_record, write_record
from game.files.saves import previous_copy, saved_games
from game.referee.sides import SIDES, Onlooker, Side
from game.ui import routes
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.scene import BattleScene
from game.ui.launch import new_app
from game.ui.scenes.dialogs import TextDialog
from tests.games import played, record_of, table
from tests.ui.players import by_mouse, play, sit_down
from tests.ui.test_playing import asked
from tests.window import Window, match_in, record_in


def test_closing_the_window_at_a_defence_loses_nothing_and_leaves_no_process():
    with Window() as window:
        scene = sit_down(window, played(until=lambda battle: battle.state.turn == 2))
        play(window, by_mouse, until=lambda scene: isinstance(scene.prompt, DefencePrompt))
        assert multiprocessing.active_children()
        window.frame(Event(pygame.QUIT))
        assert (window.app.scenes, multiprocessing.active_children()) == ([], [])
    with Window() as window:
        window.button("title.continue")
        window.settle()
        assert isinstance(window.scene.prompt, DefencePrompt)
        assert match_in(window.scene).events == match_in(scene).events


def test_a_named_save_is_typed_with_an_input_method_and_opened_from_the_list():
    with Window("ja") as window:
        events = match_in(sit_down(window, played(until=asked(MoveCall)))).events
        window.key("escape", "s", *["backspace"] * 12)
        window.frame(Event(pygame.TEXTEDITING, text="さばく", start=0, length=3))
        window.key("return")
        assert saved_games() == []
        window.type("砂漠{0}")
        window.key("return", "escape", "q", "s")
        window.button("saves.open")
        record = record_in(window.scene)
        assert (record.name, record.match.events) == ("砂漠{0}", events)


def test_a_save_opens_after_its_map_has_been_deleted(home):
    path = new_map("消える谷")
    with Window() as window:
        game_map, base = read_map(path, window.app.library), table()
        setup = window.app.library.setup(game_map.board, base.challenger, base.defender)
        window.go(routes.Battle(setup, game_map, dict.fromkeys(SIDES, "human")))
        window.key("y", "d")
    shutil.rmtree(home / "maps")
    with Window() as window:
        window.button("title.continue")
        window.settle()
        assert window.scene.table.view.board.rows == game_map.board.rows
        assert window.scene.table.view.viewer is Onlooker.PUBLIC


def test_a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on(home):
    (home / "saves").write_text("a file in the folder's place")
    with Window() as window:
        scene = sit_down(window, played(until=asked(MoveCall)))
        play(window, by_mouse, until=lambda scene: scene.table.view.turn == 2)
        warned = window.pixels
        assert scene.session.saving.failure
        scene.session.saving.failure = None
        window.frame()
        assert window.pixels != warned


def test_a_damaged_save_offers_its_backup_at_continue_and_in_the_list(home):
    path = home / "saves" / "auto-1.json"
    write_record(
        record_of(played(until=asked(DefenceCall)), [Side.CHALLENGER]), previous_copy(path)
    )
    path.write_bytes(previous_copy(path).read_bytes()[:300])
    with Window() as window:
        window.button("title.continue")
        window.button("backup.open")
        assert isinstance(window.scene, BattleScene)
        window.app.pop()
        window.key("s")
        window.button("saves.previous")
        assert isinstance(window.scene, BattleScene)
        assert path.stat().st_size == 300


def test_a_replay_steps_both_ways_jumps_and_changes_viewer():
    record = record_of(played(setup=table(turns=3)))
    with Window(speed="fast") as window:
        playback = window.watch_replay(record).table.playback
        window.key("page down", "page down")
        start, picture = playback.at, window.pixels
        assert playback.view.turn == 2
        window.key("n")
        window.settle()
        assert (playback.at > start, window.pixels != picture) == (True, True)
        window.key("b")
        assert playback.at <= start
        window.key("space")
        window.until(lambda: playback.at > start + 5)
        window.key("space")
        window.settle()
        assert playback.timeline.is_behind
        viewers = []
        for _ in range(4):
            window.key("v")
            viewers.append(playback.view.viewer)
        assert viewers == [*SIDES, Onlooker.PUBLIC, Onlooker.REFEREE]


def test_an_unforeseen_error_keeps_the_game_and_writes_a_log(home, monkeypatch):
    with Window() as window:
        scene = sit_down(window)
        monkeypatch.setattr(scene, "update", lambda seconds: 1 / 0)
        monkeypatch.setattr(TextDialog, "update", lambda self, seconds: self.app.quit())
        window.app.run()
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert read_record(*saved_games()).match.events == match_in(scene).events


def test_the_language_switches_at_once_and_settings_persist():
    with Window("en") as window:
        window.key("o")
        window.button("settings.speed.slow")
        window.press("日本語")
        assert "ゆっくり" in window.labels
    app = new_app()
    assert (app.say.language, app.settings.speed) == ("ja", "slow")


def test_the_language_follows_the_system_at_first(monkeypatch):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ja"}])
    assert new_app().say.language == "ja"


def test_with_no_sound_device_the_game_runs_silently(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with Window() as window:
        window.app.settings.mute = False
        window.button("title.rulebook")
        assert (pygame.mixer.get_init(), len(window.app.scenes)) == (None, 2)
