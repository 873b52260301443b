"""The menu of a game in play: saving, stand-ins, conceding and leaving."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any

from game.files.record_headers import LONGEST_NAME
from game.host.session import SaveStatus, Session
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.catalogue import Catalogue
from game.ui import routes
from game.ui.app import App
from game.ui.kit.canvas import Action
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import MenuDialog, NameDialog, ask
from game.ui.scenes.unsaved import leave_once_saved


def open_game_menu(
    app: App, session: Session[Any], more: Sequence[Button] = (), leave: Action | None = None
) -> None:
    """`leave` takes the place of the usual way out."""

    def items() -> list[Button]:
        usual = _leave_button(app, session.saving)
        return [*more, *_items(app, session), usual._replace(action=leave or usual.action)]

    app.push(MenuDialog(app, Phrase("do.menu"), items))


def stand_in_button(say: Catalogue, session: Session[Any], side: Side, key: str = "") -> Button:
    """Gives the side to the computer, or takes it back."""
    plays = session.plays(side)
    label = say("menu.to_ai" if plays else "menu.from_ai", side=Phrase(f"side.{side}"))
    return Button(label, partial(session.set_stand_in, side, plays), key)


def _items(app: App, session: Session[Any]) -> list[Button]:
    say, saving, items = app.say, session.saving, []
    if not session.over:
        save = partial(_ask_name, app, saving) if saving and saving.may_be_copied else None
        items.append(Button(say("menu.save"), save, "s"))
        for number, side in enumerate(session.people, 1):
            items.append(stand_in_button(say, session, side, str(number)))
    book = session.info.rules
    items.append(Button(say("title.rulebook"), partial(app.go, routes.Rulebook(book)), "r"))
    items.append(Button(say("title.settings"), partial(app.go, routes.Screen.SETTINGS), "o"))
    for side in () if session.over else session.people:
        label = say("menu.concede", side=Phrase(f"side.{side}"))
        items.append(Button(label, partial(_ask_to_concede, app, session, side)))
    return items


def _leave_button(app: App, saving: SaveStatus | None) -> Button:
    tip = app.say("menu.leave.saved") if saving and saving.saved else ""
    label = app.say("menu.leave.unsaved" if saving and saving.failure else "menu.leave")
    return Button(label, partial(leave_once_saved, app, saving, app.pop), "q", tip)


def _ask_name(app: App, saving: SaveStatus) -> None:
    def save(name: str) -> None:
        try:
            saving.save_as(name)
            app.notify(Phrase("save.done", name=name))
        except OSError as error:
            app.notify(Phrase("save.failed", detail=error.strerror))

    offered = f"{datetime.now():%m-%d %H:%M}"
    app.push(NameDialog(app, Phrase("save.name"), offered, LONGEST_NAME, save))


def _ask_to_concede(app: App, session: Session[Any], side: Side) -> None:
    title = Phrase("menu.concede", side=Phrase(f"side.{side}"))
    words = Phrase("menu.concede.words", winner=Phrase(f"side.{side.enemy}"))
    ask(app, title, words, partial(session.concede, side), Phrase("menu.concede.yes"))
