"""The campaign's map: each mission at a landmark, and the tracks between them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from game.league.campaign import LANDMARKS, Mission
from game.league.journey import Journey
from game.ui.kit import art, emblems, pictures, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import BLUE, CARD, FADED, GOLD, INK, SAND, SOFT, TIMBER, mixed
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle, star_path

LOCK = emblems.shape("M-18 -4V-20A18 18 0 0 1 18 -20V-4", None, SOFT, 10)
LOCK += emblems.shape("M-30 -4H30V40H-30Z", SOFT, None)
_COMPASS = emblems.shape(emblems.disc(30), None, TIMBER, 2)
_COMPASS += emblems.shape(star_path(4, 46, 9), CARD, TIMBER, 3)
_DRAWINGS = {
    "dunes": "dune-great-1", "rocks": "ridge-1", "mesa": "mesa-1", "oasis": "palm-2",
    "ruins": "colonnade", "town": "town/bazaar", "wreck": "salt/trawler", "bones": "bones",
    "gear": "great-gear", "fort": "hall",
}  # fmt: skip
_DUNES = ("dune-1", "dune-2", "dune-3", "dune-4", "dune-wide-1", "dune-wide-2")
_SCENERY = (*_DUNES * 3, "rock-2", "rock-4", "scrub", "tuft", "ripple", "ripple", "whirl")
_MARGINS = 84, 62, 84, 70
_STEP, _IN_A_ROW = 13, 5


def places(missions: Sequence[Mission]) -> dict[str, Point]:
    """Per cent across and down. Those that name no place wind back and forth from the foot."""
    depth: dict[str, int] = {}
    abreast = defaultdict[int, list[str]](list)
    for each in missions:
        depth[each.id] = max((depth[id] + 1 for id in each.after), default=0)
        abreast[depth[each.id]].append(each.id)
    across = min(len(abreast), max(_IN_A_ROW, math.ceil(math.sqrt(2 * len(abreast)))))
    down, found = -(-len(abreast) // across), {}
    for each in missions:
        (row, column), others = divmod(depth[each.id], across), abreast[depth[each.id]]
        x = (across - 1 - column if row % 2 else column) + 0.5
        y = row + (others.index(each.id) + 0.5) / len(others)
        found[each.id] = each.at or (100 * x / across, 100 - 100 * y / down)
    return found


def _track(start: Point, end: Point) -> Iterator[Point]:
    """Evenly spaced along a slight bend."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = int(math.dist(start, end) / _STEP)
    for along in (step / steps for step in range(1, steps)):
        bend = 0.07 * math.sin(along * math.tau)
        yield x + dx * along - dy * bend, y + dy * along + dx * bend


def _draw_sand(c: Canvas, rect: Region, clear_of: tuple[Point, ...]) -> None:
    c.box(rect, widgets.PANEL._replace(radius=3))
    c.box(sand := rect.inset(9), BoxStyle(SAND, INK, 1.5, 2))
    lot = Random(1)
    with c.within(sand.inset(1.5)):
        for cell in sand.grid(15, 8):
            at = lot.uniform(cell.left, cell.right), lot.uniform(cell.top, cell.bottom)
            name = lot.choice(_SCENERY)
            if all(math.dist(at, each) > 52 for each in clear_of):
                size = 96 if "wide" in name else 62
                c.picture(art.drawing(f"terrain/{name}", c.px(size)), at, 0.6)
    c.emblem(_COMPASS, sand.head(90).right_end(90).center, 70, 0.8)


class Desert:
    def __init__(self, rect: Region, missions: Sequence[Mission]) -> None:
        room = rect.trim(*_MARGINS)
        self._rect, self._missions = rect, missions
        self.places = {
            id: (room.x + room.w * x / 100, room.y + room.h * y / 100)
            for id, (x, y) in places(missions).items()
        }
        self._size = min(84, 340 / math.sqrt(len(missions)))
        self._tracks = {
            (id, each.id): [*_track(self.places[id], self.places[each.id])]
            for each in missions
            for id in each.after
        }

    def draw(
        self, c: Canvas, journey: Journey, picked: Mission, pick: Callable[[Mission], object]
    ) -> None:
        dots = (at for track in self._tracks.values() for at in track[::2])
        c.reuse(_draw_sand, self._rect, (*self.places.values(), *dots))
        self._draw_tracks(c, journey)
        for index, mission in enumerate(self._missions):
            landmark = mission.landmark or LANDMARKS[index % len(LANDMARKS)]
            self._draw_place(c, mission, landmark, journey, mission.id == picked.id)
        for mission in self._missions:
            self._draw_sign(c, mission, journey, mission.id == picked.id, partial(pick, mission))

    def _draw_tracks(self, c: Canvas, journey: Journey) -> None:
        """Blue where the profile has been, and gold where it can go."""
        beaten, ahead = journey.profile.beaten, {each.id for each in journey.ahead}
        for (start, end), track in self._tracks.items():
            fill = BLUE if end in beaten else GOLD if end in ahead else None
            if start in beaten and fill:
                dot, size = emblems.shape(emblems.disc(38), fill, INK, 16), 10
            else:
                dot, size = emblems.shape(emblems.disc(44), TIMBER, None), 5
            for at in track:
                c.emblem(dot, at, size, 0.35 if journey.closed & {start, end} else 1)

    def _draw_place(
        self, c: Canvas, mission: Mission, landmark: str, journey: Journey, picked: bool
    ) -> None:
        at, size = self.places[mission.id], self._size
        if picked:
            c.emblem(emblems.burst(GOLD, INK), at, size * 1.45)
        ground = "#7cc0c9" if landmark == "oasis" else mixed(SAND, CARD, 0.5)
        opacity = 0.45 if mission.id in journey.closed else 1
        c.emblem(emblems.shape(emblems.disc(46), ground, TIMBER, 3), at, size)
        c.picture(art.drawing(f"terrain/{_DRAWINGS[landmark]}", c.px(size * 1.1)), at, opacity)

    def _draw_sign(
        self,
        c: Canvas,
        mission: Mission,
        journey: Journey,
        picked: bool,
        pick: Callable[[], object],
    ) -> None:
        (x, y), size, name = self.places[mission.id], self._size, c.say.word(mission.name)
        lit = c.hotspot(Region.around((x, y + 8), size + 10, size + 26), pick, label=name)
        is_open, corner = journey.is_open(mission), (x + size * 0.44, y - size * 0.3)
        if journey.has_won(mission):
            c.emblem(emblems.shape(emblems.disc(44), CARD, INK, 6), corner, size * 0.4)
            c.emblem(emblems.TICK, corner, size * 0.3)
        elif is_open:
            pictures.portrait(c, Region.around(corner, size * 0.56), mission.rival.face)
        else:
            c.emblem(emblems.CROSS if mission.id in journey.closed else LOCK, corner, size * 0.3)
        sign = Region.around((x, y + size * 0.58), min(c.width(name, 14) + 16, size * 2), 23)
        fill = GOLD if picked or lit else CARD if is_open else FADED
        c.box(sign, BoxStyle(fill, INK if is_open else SOFT, 1.3, 5, depth=1.5))
        c.text(name, sign.inset(4, 0), 14, INK if is_open or picked else SOFT, align="centre")
