"""All that stands on the board, from the ground up."""

from game.battle import events as e
from game.battle.grid import Footprint
from game.battle.units import Unit
from game.battle.views import StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import Side
from game.ui.board import pieces
from game.ui.board.camera import Camera
from game.ui.board.widget import BoardWidget
from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GOLD


def draw_pieces(
    c: Canvas, board: BoardWidget, view: View, playing: Event | None, active: Unit | None
) -> None:
    """Leaves out what the animation of an event draws."""
    camera = board.camera
    walking = playing.start if isinstance(playing, StepSeen) else None
    moving = playing.unit if isinstance(playing, StepSeen | e.Destroyed) else None
    units = [
        u for u in view.units.values() if u.deployed and u.id != moving and camera.sees(u.place)
    ]
    wrecks = [unit.place for unit in units if not unit.on_board]
    shows: object = camera.framing, view.obstacles, wrecks, view.holders
    c.reuse(_draw_ground, board, view, wrecks, shows=shows)
    if isinstance(view.viewer, Side):
        for place, turn in (each for each in view.markers if camera.sees(each[0])):
            pieces.marker(c, camera, view.viewer.enemy, place)
            c.tip(camera.rect(place), c.say("tip.marker", turn=turn))
        for place in (each for each in view.blips if each != walking and camera.sees(each)):
            pieces.blip(c, camera, view.viewer.enemy, place.size, camera.centre(place))
            c.tip(camera.rect(place), c.say("tip.blip"))
    standing = sorted((u for u in units if u.on_board), key=lambda u: u.place.y + u.place.size)
    shows = camera.framing, [(unit.id, unit.place, unit is active) for unit in standing]
    c.reuse(_draw_standees, camera, standing, active, shows=shows)
    shows = camera.framing, [pieces.status_shows(unit) for unit in standing]
    c.reuse(_draw_statuses, camera, standing, view.rules.evade_bonus, shows=shows)
    if active and active.on_board:
        rect = camera.rect(active.place)
        c.emblem(emblems.POINTER, (rect.centerx, rect.y - camera.cell * 0.7), 22)


def _draw_ground(c: Canvas, board: BoardWidget, view: View, wrecks: list[Footprint]) -> None:
    for obstacle in view.obstacles:
        for cell in obstacle.cells:
            if board.camera.sees(Footprint(*cell), 2):
                pieces.obstacle(c, board.camera, view.board, obstacle.card, cell)
    for place in wrecks:
        pieces.wreck(c, board.camera, place)
    board.draw_objectives(c, view.holders)


def _draw_standees(c: Canvas, camera: Camera, units: list[Unit], active: Unit | None) -> None:
    for unit in units:
        pieces.standee(c, camera, unit, ring=GOLD if unit is active else CARD)


def _draw_statuses(c: Canvas, camera: Camera, units: list[Unit], evade_bonus: int) -> None:
    for unit in units:
        shows = pieces.status_shows(unit), camera.framing
        c.reuse(pieces.status, camera, unit, evade_bonus, shows=shows, keep=2 * len(units))
