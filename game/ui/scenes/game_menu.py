"""The menu of a game in play: saving, stand-ins, conceding and leaving."""

from datetime import datetime
from functools import partial
from typing import Any

from game.files.records import LONGEST_NAME
from game.files.rule_sets import rules_of
from game.referee.decisions import Concede
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import Menu, Naming, Question
from game.ui.scenes.rulebook import Rulebook
from game.ui.scenes.settings import SettingsScene
from game.ui.session import Session


def open_game_menu(app: App, session: Session[Any]) -> None:
    app.push(Menu(app, Phrase("do.menu"), partial(_items, app, session)))


def _items(app: App, session: Session[Any]) -> list[Button]:
    say, items = app.say, []
    if session.match.pending:
        save = partial(_ask_name, app, session) if session.may_be_copied else None
        items.append(Button(say("menu.save"), save, "s"))
        for number, side in enumerate(session.people, 1):
            in_hand = session.in_hand(side)
            label = say("menu.to_ai" if in_hand else "menu.from_ai", side=Phrase(f"side.{side}"))
            items.append(Button(label, partial(session.hand_over, side, in_hand), str(number)))
    book = rules_of(session.record.setup)
    items.append(Button(say("title.rulebook"), lambda: app.push(Rulebook(app, book)), "r"))
    items.append(Button(say("title.settings"), lambda: app.push(SettingsScene(app)), "o"))
    for side in session.people if session.match.pending else ():
        label = say("menu.concede", side=Phrase(f"side.{side}"))
        items.append(Button(label, partial(_ask_to_concede, app, session, side)))
    return [*items, Button(say("menu.leave"), app.pop, "q")]


def _ask_name(app: App, session: Session[Any]) -> None:
    def save(name: str) -> None:
        assert session.keeper is not None
        try:
            session.keeper.save_as(name)
            app.notify(Phrase("save.done", name=name))
        except OSError as error:
            app.notify(Phrase("save.failed", detail=error.strerror))

    offered = f"{datetime.now():%m-%d %H:%M}"
    app.push(Naming(app, Phrase("save.name"), offered, LONGEST_NAME, save))


def _ask_to_concede(app: App, session: Session[Any], side: Side) -> None:
    title = Phrase("menu.concede", side=Phrase(f"side.{side}"))
    words = Phrase("menu.concede.words", winner=Phrase(f"side.{side.enemy}"))
    app.push(
        Question(
            app, title, words, Phrase("menu.concede.yes"), partial(session.answer, Concede(side))
        )
    )
