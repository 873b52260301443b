"""Opening the window."""

import gc
from functools import cache
from pathlib import Path

from game.text.catalogue import Language
from game.ui.app import App
from game.ui.reloading import reload_cards
from game.ui.routes import Route
from game.ui.scene_base import SceneBase
from game.ui.scenes.title import TitleScene


@cache
def _freeze_once() -> None:
    """The collector would take a whole frame to look through the loaded code and cards."""
    gc.freeze()


def _router(app: App, route: Route) -> SceneBase:
    # Every other scene loads with the router, which would keep the title waiting for 0.3 s.
    from game.ui.router import scene_for

    if len(app.scenes) == 1:
        reload_cards(app)
    _freeze_once()
    return scene_for(app, route)


def new_app(language: Language | None = None, size: tuple[int, int] | None = None) -> App:
    """At the title screen."""
    app = App(_router, language, size)
    app.push(TitleScene(app))
    return app


def launch(language: Language | None, route: Route | None = None, file: Path | None = None) -> None:
    """Returns when the window closes. Raises `BadInput` if the route leads nowhere."""
    app = new_app(language)
    if route is not None:
        app.push(_router(app, route))
    if file is not None:
        app.open_file(file)
    app.run()
