"""After an error that nobody foresaw: keep the game, write a log, and say where both are."""

import traceback
from contextlib import suppress
from datetime import datetime

from game import paths
from game.files.writing import write_atomically
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.scenes.dialogs import Reading


def recover(app: App, error: Exception) -> None:
    """Goes back to the first scene. Raises the error again if that scene is the one at fault."""
    log = paths.home() / "logs" / f"{datetime.now():%Y%m%d-%H%M%S}.txt"
    report = "".join(traceback.format_exception(error))
    with suppress(OSError):
        write_atomically(log, report.encode(errors="replace"))
    above = app.scenes[1:]
    if all(scene.floats for scene in above):
        raise error
    del app.scenes[1:]
    for scene in reversed(above):
        with suppress(Exception):  # One that fails must not keep the others from saving.
            scene.close()
    app.scene.resume()
    words = Phrase("mishap.words", saves=paths.home() / "saves", log=log)
    app.push(Reading(app, Phrase("mishap.title"), lambda: [app.say.word(words)]))
