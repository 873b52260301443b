"""For its maker, all that a scenario puts on its map: areas, goals, starts and arrivals."""

from collections import defaultdict
from collections.abc import Iterator

from game.battle.deployment import places_near
from game.battle.grid import Footprint, Grid
from game.battle.scenario.conditions import Area
from game.battle.setup import Setup
from game.battle.squads import Design
from game.files.scenarios.outline import ScenarioOutline
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.board import marks
from game.ui.board.camera import Camera
from game.ui.kit import art, standees, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GAIN, INK, SOFT
from game.ui.scenario import goals

_ARRIVING, _LINE, _MOST_NOTES, _TALL = 0.7, 23, 3, 3
Piece = tuple[Side, Design, Footprint, float]
"""With its opacity."""


def _pieces(setup: Setup) -> Iterator[Piece]:
    assert setup.scenario is not None
    for start in setup.starts:
        design = setup.squad(start.unit.side).designs[start.unit.number - 1]
        yield start.unit.side, design, Footprint(*start.to, design.frame.size), 1
    for arrival in (each.arrive for each in setup.scenario.triggers if each.arrive):
        wanted = [(design.frame, arrival.area.cells) for design in arrival.designs]
        for design, place in zip(arrival.designs, places_near(setup.board, wanted), strict=True):
            if place:
                yield arrival.side, design, place, _ARRIVING


def _notes(outline: ScenarioOutline) -> Iterator[tuple[Area, Phrase]]:
    """What happens in each area. Events are numbered as a trial numbers them."""
    if loaded := outline.loaded:
        for units, area in loaded.starts:
            yield area, Phrase("plan.start", unit=units.name)
        for number, trigger in enumerate(loaded.scenario.triggers, 1):
            for key in ("arrive", "leave", "terrain"):
                if (effect := getattr(trigger, key)) and effect.area:
                    yield effect.area, Phrase(f"plan.{key}", n=number)


class Plan:
    def __init__(self, outline: ScenarioOutline) -> None:
        loaded, self._spare = outline.loaded, outline.spare_areas
        self._areas = [it for it in (*self._spare, *(loaded.areas if loaded else ())) if it.cells]
        self._goals = loaded.scenario.victory.goals if loaded else ()
        self._pieces = [*_pieces(loaded.preview())] if loaded else []
        self._notes: dict[Area, list[Phrase]] = defaultdict(list)
        for area, note in _notes(outline):
            self._notes[area].append(note)

    def draw(self, c: Canvas, camera: Camera, grid: Grid) -> None:
        for area in self._areas:
            if not any(area in goal.areas for goal in self._goals):
                colour = SOFT if area in self._spare else GAIN
                marks.area(c, camera, grid, grid.of(area.cells), colour, 0.16)
        goals.draw_goal_areas(c, camera, grid, self._goals)
        for side, design, place, opacity in self._pieces:
            rect = camera.rect(place)
            c.picture(art.standee_of(design.frame, side, c.px(rect.w * 1.2)), rect.center, opacity)
            standees.tip(c, rect, design)
        for area in self._areas:
            self._draw_label(c, camera, area)

    def _draw_label(self, c: Canvas, camera: Camera, area: Area) -> None:
        """At the foot of a tall area, and below a small one."""
        lines = [c.say.word(it) for it in (area.name, *self._notes[area][:_MOST_NOTES])]
        last_row = [cell for cell in area.cells if cell[1] == area.cells[-1][1]]
        left, right = (camera.rect(Footprint(*last_row[end])) for end in (0, -1))
        foot, height = left.union(right), _LINE * len(lines)
        is_tall = last_row[0][1] - area.cells[0][1] >= _TALL
        label = foot.move(0, -4).foot(height) if is_tall else foot.move(0, foot.h + 1).head(height)
        label = label.centred(min(max(c.width(line, 13) for line in lines) + 16, 460))
        if label.colliderect(camera.shown.inset(-label.h)):
            for index, (row, line) in enumerate(label.clamp(camera.shown).rows_for(lines)):
                fill = CARD if index else SOFT if area in self._spare else INK
                widgets.tag(c, line, row.center, fill, INK if index else CARD)
