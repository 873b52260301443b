"""The button that counts the problems in the user's files, and lists them."""

from collections.abc import Sequence
from functools import partial

from game.referee.problems import Problem
from game.ui import routes
from game.ui.app import App
from game.ui.kit.widgets import Button


def problems_button(app: App, problems: Sequence[Problem]) -> list[Button]:
    """To be added to a row of buttons: empty, if there are no problems."""
    show = partial(app.go, routes.Problems(problems))
    return [Button(app.say("laying.problems", n=len(problems)), show, "p")] if problems else []
