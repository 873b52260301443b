"""The zones, obstacle area and objectives that a map's objects mark out."""

from dataclasses import dataclass, field

from game.battle.board import Objective
from game.battle.grid import Cell
from game.files.tiled import attributes, limits
from game.files.tiled.findings import Findings, shown
from game.files.tiled.model import MapObject, ObjectLayer, TiledMap
from game.files.tiled.shapes import covered
from game.files.tiled.terrain import Rows
from game.files.tiled.vocabulary import Vocabulary
from game.referee.words import Phrase

ROLES = {
    "defender_zone": "防衛側陣地",
    "challenger_zone": "挑戦側陣地",
    "obstacle_area": "障害物エリア",
    "objective": "目標",
}
POINTS = 0, 999


@dataclass
class RoleCells:
    areas: dict[str, set[Cell]] = field(default_factory=dict)
    """By role, for each that some object has."""
    objectives: list[tuple[Phrase, Objective]] = field(default_factory=list)
    """Each with the label of its object."""
    too_many: bool = False

    def area(self, role: str) -> tuple[Cell, ...]:
        return _in_reading_order(self.areas.get(role, set()))


def _in_reading_order(cells: set[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells, key=lambda cell: (cell[1], cell[0])))


def _role(thing: MapObject, words: Vocabulary, findings: Findings) -> str | None:
    names = thing.kind or (thing.tile.kind if thing.tile else ""), thing.name
    if role := words.id_of(names[0]) or words.id_of(names[1]):
        return role
    for name in names:
        if meant := words.meant_by(name):
            findings.warn(thing.label, "map.near_role", name=shown(name), meant=meant)
            break
    return None


def _points(thing: MapObject, findings: Findings) -> int:
    properties = thing.defaults | (thing.tile.properties if thing.tile else {}) | thing.properties
    if "points" in properties:
        with findings.about(
            Phrase("map.at", a=thing.label, b=Phrase("map.property", name="points"))
        ):
            return attributes.whole(properties["points"], *POINTS)
    elif typed := next(filter(Vocabulary({"points": ()}).meant_by, properties), None):
        findings.warn(thing.label, "map.near_property", name=shown(typed), meant="points")
    return Objective(()).points


def _why_empty(thing: MapObject) -> Phrase:
    if thing.shape == "polyline":
        return Phrase("map.covers_line")
    if thing.shape == "polygon" and not thing.points:
        return Phrase("map.covers_polygon", limit=limits.POLYGON_POINTS)
    return Phrase("map.covers_nothing")


def read_roles(tiled: TiledMap, rows: Rows, findings: Findings) -> RoleCells:
    words = Vocabulary({role: (name,) for role, name in ROLES.items()})
    found = [
        (layer.info, thing, role)
        for layer in tiled.layers
        if isinstance(layer, ObjectLayer)
        for thing in layer.objects
        if (role := _role(thing, words, findings))
    ]
    roles = RoleCells({role: set() for _, _, role in found})
    if len(found) > limits.ROLE_OBJECTS:
        findings.error("", "map.too_many_roles", limit=limits.ROLE_OBJECTS)
        roles.too_many = True
        return roles
    for info, thing, role in found:
        cells = {(x, y) for y, span in covered(tiled, info, thing) for x in span if rows[y][x]}
        roles.areas[role] |= cells
        if role == "objective":
            objective = Objective(_in_reading_order(cells), _points(thing, findings))
            roles.objectives += [(thing.label, objective)] if cells else []
        if not cells and tiled.tiles_complete:
            why = _why_empty(thing)
            # One idle piece of a zone does no harm; an objective that nobody can hold does.
            tell = findings.error if role == "objective" else findings.warn
            tell(thing.label, why.key, **why.values)
    return roles
