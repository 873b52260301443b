"""Taking up the user's edits to cards, pictures and house rules while the window is open."""

from game.files.library import inspect_library, own_files_stamp
from game.referee.words import Phrase
from game.ui.app import App


def reload_cards(app: App) -> bool:
    """Says whether any had changed. Not for use in a game or the league, which count on theirs."""
    if app.library.stamp == own_files_stamp():
        return False
    app.library = inspect_library()
    app.forget_pictures()
    app.notify(Phrase("cards.reloaded_badly" if app.library.problems else "cards.reloaded"))
    return True
