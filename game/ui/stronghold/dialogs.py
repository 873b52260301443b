"""Telling where a stronghold's file is, and asking before it is deleted."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit.canvas import Action
from game.ui.scenes.dialogs import QuestionDialog, TextDialog


def show_where(app: App, path: Path, key: str) -> None:
    """There is no file dialog, so the path goes on the clipboard too."""
    lines = [app.say(f"{key}.words"), str(path)]
    with suppress(pygame.error, UnicodeError):
        pygame.scrap.put_text(str(path))
        lines.append(app.say("stronghold.copied"))
    app.push(TextDialog(app, Phrase(key), lambda: lines))


def ask_to_delete(app: App, path: Path, then: Action) -> None:
    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            app.notify(Phrase("saves.not_deleted", detail=error.strerror))
        then()

    title, words = Phrase("saves.delete"), Phrase("saves.delete.words", file=path.name)
    app.push(QuestionDialog(app, title, words, title, delete))
