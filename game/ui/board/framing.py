"""Keeping the fighting in view. It goes by a view alone, so it tells nothing that is hidden."""

from collections.abc import Iterable

from pygame import Rect

from game.battle.decisions import MoveCall
from game.battle.events import Phase
from game.battle.grid import Footprint
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sides import Side
from game.ui.board.camera import Camera
from game.ui.board.crowd import flagged


def _around(places: Iterable[Footprint]) -> list[Rect]:
    return [Rect(x, y, size, size) for x, y, size in places]


def reach_of(view: View, active: Unit | None) -> list[Footprint]:
    """Of all that move on this count, so that turning to another of them moves nothing."""
    places = [active.place] if active and active.on_board else []
    if active and view.phase is Phase.MOVEMENT:
        for unit in MoveCall(active.id.side, view.count).units(view):
            reach = view.reach(unit)
            ends = (*view.board.grid.each(reach.manoeuvres), *reach.dashes)
            places += [unit.place, *map(unit.place.at, ends)]
    return places


class Framer:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.forget()

    def forget(self) -> None:
        self._framed: object = None
        self._phase: object = None

    def on(self, camera: Camera) -> "Framer":
        """One that goes on from here with another camera."""
        other = Framer(camera)
        other._phase = self._phase
        return other

    def is_due(self, occasion: object) -> bool:
        """An occasion is a choice, or a view while nobody chooses. Each is framed only once."""
        return not self._camera.held and occasion is not self._framed

    def frame(self, occasion: object, view: View, reach: list[Footprint]) -> None:
        """It widens whenever it must, but closes in at most once a phase."""
        camera, phase, self._framed = self._camera, (view.turn, view.phase), occasion
        # Closing in before a side's first move would be undone at once, by its reach.
        early = view.phase is Phase.MOVEMENT and isinstance(view.viewer, Side) and not reach
        if may_close_in := phase != self._phase and not early:
            self._phase = phase
        if not view.turn:
            camera.frame(Rect(0, 0, view.board.grid.width, view.board.grid.height), False)
            return
        called = _around(reach)
        pieces = _around(it.place for it in view.units.values() if it.on_board)
        pieces += _around(view.blip_sides)
        marked = [it.cells for it in flagged(view)]
        marked += [area.cells for goal in view.victory.goals for area in goal.areas]
        goals = _around(Footprint(*cell) for cells in marked for cell in cells)
        # On a large map the pieces would be too small with everything in view.
        for rects in (called + pieces + goals, called + pieces):
            if rects and camera.frame(rects[0].unionall(rects), may_close_in):
                return
        if called:
            camera.frame(called[0].unionall(called), False, closest=camera.widest)
            camera.show(reach[0])
