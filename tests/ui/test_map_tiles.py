import pytest

from game.files.maps import map_paths
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.league.home import HomeMapDialog
from game.ui.scenes.map_gallery import THUMBNAIL
from tests.window import Window

SCREENS = [routes.BattleSetup(), routes.Screen.MAPS, routes.Screen.STRONGHOLD_SETUP, None]


@pytest.mark.parametrize("route", SCREENS, ids=str)
def test_every_tile_has_its_name_and_a_picture_in_the_first_frame(route, monkeypatch):
    pictures, draw = [], Canvas.picture
    with Window("en") as window:
        monkeypatch.setattr(
            Canvas, "picture", lambda c, it, *at: (pictures.append(it), draw(c, it, *at))
        )
        scene = window.go(route) if route else window.open(HomeMapDialog(window.app, None, print))
        shown = scene.pages.of(map_paths())
        assert "Desert A" in window.labels
        assert not {path.stem for path in shown} & {*window.labels}
        assert len({id(it) for it in pictures if it.width > THUMBNAIL[0] / 4}) >= len(shown)
        plain = window.pixels
        window.frame()
        assert window.pixels != plain
