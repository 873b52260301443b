"""All that stands on the board, from the ground up."""

from collections.abc import Collection
from itertools import zip_longest
from operator import attrgetter

from game.battle import events as e
from game.battle.grid import Footprint
from game.battle.units import Unit, UnitId
from game.battle.views import StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import Side
from game.ui.board import crowd, pieces, standees
from game.ui.board.camera import Camera
from game.ui.board.crowd import Occupied, Overhang
from game.ui.board.standees import Figure
from game.ui.board.widget import BoardWidget
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Region
from game.ui.scenario.goals import draw_goal_areas

_ON_BOARD = attrgetter("viewer", "board", "obstacles", "holders", "blip_sides", "markers")


def draw_pieces(
    c: Canvas, board: BoardWidget, view: View, playing: Event | None, active: Unit | None
) -> list[Figure]:
    """Leaves out what the animation of an event draws. An `active` unit may be face down."""
    walking = playing.start if isinstance(playing, StepSeen) else None
    moving = playing.unit if isinstance(playing, StepSeen | e.Destroyed) else None
    units = [(standees.status_shows(unit), unit.deployed) for unit in view.units.values()]
    shows = board.camera.framing, walking, moving, active, units, _ON_BOARD(view)
    return c.reuse(_draw_pieces, board, view, walking, moving, active, shows=shows)


def _draw_pieces(
    c: Canvas,
    board: BoardWidget,
    view: View,
    walking: Footprint | None,
    moving: UnitId | None,
    active: Unit | None,
) -> list[Figure]:
    camera, standing = board.camera, crowd.standing(view)
    overhangs = crowd.overhangs(crowd.occupied(view))
    known = [
        u for u in view.units.values() if u.deployed and u.id != moving and camera.sees(u.place)
    ]
    wrecks = [unit.place for unit in known if not unit.on_board]
    flags = [crowd.flag_place(it, standing) for it in crowd.flagged(view) if it.cells]
    shows: object = camera.framing, view.obstacles, wrecks, view.holders, flags
    shows = shows, view.board.smoke, view.board.demolished, view.board.rows
    c.reuse(_draw_ground, board, view, wrecks, standing, shows=shows)
    if active and active.on_board:
        _draw_call(c, camera, active.place, overhangs)
    if isinstance(view.viewer, Side):
        for place, turn in (each for each in view.markers if camera.sees(each[0])):
            pieces.marker(c, camera, view.viewer.enemy, place)
            c.tip(camera.rect(place), c.say("tip.marker", turn=turn))
    for place, side in sorted(view.blip_sides.items()):
        if place != walking and camera.sees(place):
            pieces.blip(c, camera, side, place.size, camera.centre(place))
            tip = "tip.blip" if isinstance(view.viewer, Side) else "tip.face_down_piece"
            c.tip(camera.rect(place), c.say(tip))
    pennants = _pennants(view, standing)
    units = [(u, overhangs[u.place], u.place in pennants) for u in known if u.on_board]
    figures, kept, bonus = [], 2 * len(units), view.rules.evade_bonus
    for unit, overhang, flagged in units:
        shows = unit.id, unit.place, overhang, flagged, camera.framing
        figures.append(
            c.reuse(_draw_standee, camera, unit, overhang, flagged, shows=shows, keep=kept)
        )
    for place, holder in pennants.items():
        pieces.pennant(c, camera, place, holder)
    for unit, overhang, _ in units:
        shows = standees.status_shows(unit), overhang, camera.framing
        c.reuse(standees.status, camera, unit, overhang, bonus, shows=shows, keep=kept)
    return figures


def _pennants(view: View, standing: Collection[Footprint]) -> dict[Footprint, Side | None]:
    """The pieces that leave an objective no cell for its flag, each with its holder."""
    found: dict[Footprint, Side | None] = {}
    for objective, holder in zip_longest(crowd.flagged(view), view.holders):
        if objective and objective.cells:
            flag, free = crowd.flag_place(objective, standing)
            found |= {it: holder for it in standing if not free and it.covers(flag.cell)}
    return found


def _draw_ground(
    c: Canvas, board: BoardWidget, view: View, wrecks: list[Footprint], standing: Occupied
) -> None:
    camera = board.camera
    for cell in view.board.demolished:
        pieces.rubble(c, camera, cell)
    for obstacle in view.obstacles:
        for cell in obstacle.cells:
            if camera.sees(Footprint(*cell), 2) and cell not in view.board.demolished:
                pieces.obstacle(c, camera, view.board, obstacle.card, cell)
                if damage := obstacle.card.traits.get("mine"):
                    words = c.say("board.own_mine", card=obstacle.card.name, n=damage)
                    c.tip(camera.rect(Footprint(*cell)), words)
    for change in (each for each in view.events if isinstance(each, e.TerrainChanged)):
        terrain = view.board.terrains[change.terrain]
        for cell in change.cells:
            if camera.sees(Footprint(*cell), 2) and view.board.terrain_at(cell) == terrain:
                pieces.changed_ground(c, camera, terrain, cell)
    for place in wrecks:
        pieces.wreck(c, camera, place)
    until = {cell: each.until for each in view.board.smoke for cell in each.cells}
    for cell in (each for each in until if camera.sees(Footprint(*each), 2)):
        pieces.smoke(c, camera, cell)
        c.tip(camera.rect(Footprint(*cell)), c.say("board.smoke_until", turn=until[cell]))
    with c.within(camera.shown):
        draw_goal_areas(c, camera, view.board.grid, view.victory.goals)
    if view.victory.by_score:
        board.draw_objectives(c, view.holders, standing)


def _draw_call(c: Canvas, camera: Camera, place: Footprint, others: Collection[Footprint]) -> None:
    standees.called(c, camera, place)
    rect = camera.rect(place)
    pointer = Region.around((rect.centerx, rect.y - camera.cell * 0.75), camera.cell * 0.6)
    if (
        pointer.collidelist([it for at, it in crowd.rooms(camera, others).items() if at != place])
        < 0
    ):
        c.emblem(standees.POINTER, pointer.center, pointer.w)


def _draw_standee(
    c: Canvas, camera: Camera, unit: Unit, overhang: Overhang, flagged: bool
) -> Figure:
    return standees.standee(c, camera, unit, overhang=overhang, flagged=flagged)
