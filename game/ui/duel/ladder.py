"""The ladder of position ranks. Each relic stands on a stack with one block for each rank."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.duel.checks import targets
from game.duel.events import Stance
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.referee.sides import SIDES, UnitId
from game.ui.duel import pieces
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, SAND, SIDE, SOFT, TIMBER, mixed
from game.ui.kit.emblems import shape
from game.ui.kit.layout import Region, around, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

CARDBOARD = Region(12, 80, 1052, 760)
PORT = CARDBOARD.inflate(-20, -20)
GROUND = 704
RUNGS = Region(PORT.centerx - 29, PORT.y, 58, GROUND - PORT.y)
_SKY = ("#5fa9b8", "#a9d6cc", "#f7e6b8", "#f3c98a")
_HORIZON = GROUND - 44
_SCENERY = (
    ("mesa-1", 90, 210), ("butte-1", 290, 130), ("great-gear", 420, 110), ("colonnade", 660, 120),
    ("butte-2", 800, 120), ("mesa-3", 980, 200),
)  # fmt: skip
_CLOUDS = ((120, 170, 170), (400, 270, 110), (700, 150, 130), (960, 330, 150), (50, 410, 100))


class Lane(NamedTuple):
    x: float
    width: float


class Ladder:
    def __init__(self, state: PublicState) -> None:
        fighters = state.fighters.values()
        every_form = (f._replace(form=n) for f in fighters for n in range(len(f.relic.sheets)))
        self.top = max(len(targets(each.position_rating)) for each in every_form) + 1
        most = max(len(state.setup.team(side).members) for side in SIDES)
        self.size = (200, 190, 164, 142)[min(most, 4) - 1]
        """Of a standee."""
        self.step = min((GROUND - PORT.y - self.size * 0.6) / self.top, 70)
        self.lanes: dict[UnitId, Lane] = {}
        for side, half in zip(SIDES, columns(PORT.inflate(-8, 0), 2, 60), strict=True):
            ids = [id for id in state.fighters if id.side is side]
            for id, place in zip(ids, columns(half, len(ids)), strict=True):
                self.lanes[id] = Lane(place.centerx, min(place.w - 5, 232))

    def level(self, rank: float) -> float:
        return GROUND - rank * self.step

    def centre(self, fighter: Fighter, rank: float | None = None) -> Point:
        """Of its standee. One that is out lies on the ground."""
        feet = self.level((0 if fighter.fate else fighter.rank) if rank is None else rank)
        return self.lanes[fighter.id].x, feet - self.size * (art.FEET - 0.5)

    def body(self, fighter: Fighter) -> Region:
        width = min(self.size * 0.8, self.lanes[fighter.id].width)
        return around(self.centre(fighter), width, self.size * 0.78)

    def draw_backdrop(self, c: Canvas) -> None:
        c.box(CARDBOARD, widgets.BOARD)
        with c.within(PORT):
            self._draw_desert(c)
            for rank in range(1, self.top + 1):
                c.rule(PORT.x, self.level(rank), PORT.w, "#2b1f1c30", 1.4)
            for away in (-21, 21):
                rail = Region(PORT.centerx + away - 4, PORT.y - 9, 8, GROUND - PORT.y + 26)
                c.box(rail, BoxStyle(TIMBER, INK, 1.5, 3, rough=True))
            for rank in range(self.top + 1):
                rung = around((PORT.centerx, self.level(rank)), 58, 27)
                c.box(rung, BoxStyle(CARD, INK, 1.6, 6, depth=2.5, rough=True))
                c.text(str(rank), rung, 20, face=HEAVY, align="centre")
        c.box(PORT, BoxStyle(None, INK, 1.8, 2))

    def _draw_desert(self, c: Canvas) -> None:
        bands = 18
        height = (_HORIZON - PORT.y) / bands
        for band in range(bands):
            at, share = divmod(band / bands * (len(_SKY) - 1), 1)
            colour = mixed(_SKY[int(at)], _SKY[int(at) + 1], share)
            strip = Region(PORT.x - 9, PORT.y - 4 + band * height, PORT.w + 18, height + 12)
            c.box(strip, BoxStyle(colour, None, radius=0, rough=True))
        c.emblem(
            emblems.burst("#fffaec60") + shape(emblems.disc(27), "#fff3c8", None), (900, 190), 190
        )
        for x, y, size in _CLOUDS:
            c.emblem(shape(pieces.CLOUD, "#fffaecb0", None), (x, y), size)
        for name, x, size in _SCENERY:
            picture = art.drawing(f"terrain/{name}", c.px(size))
            c.picture(picture, (x, _HORIZON + 14 - size * 0.25), 0.5)
        sand = Region(PORT.x - 9, _HORIZON, PORT.w + 18, PORT.bottom - _HORIZON + 9)
        c.box(sand, BoxStyle(SAND, SOFT, 1.2, 0, rough=True))
        for n, name in enumerate(("dune-1", "tuft", "bones", "dune-2", "stones", "dune-3") * 2):
            picture = art.drawing(f"terrain/{name}", c.px(58 if "dune" in name else 30))
            c.picture(picture, (PORT.x + 44 + 86 * n, _HORIZON + 14 + n * 7 % 20))

    def draw(
        self, c: Canvas, state: PublicState, moving: Collection[UnitId], held: UnitId | None
    ) -> None:
        """`moving` are left for the animation to draw."""
        still = [each for each in state.fighters.values() if each.id not in moving]
        for each in still:
            self.draw_stack(c, each, each.rank, each.id == held)
        self._draw_links(c, state)
        for each in still:
            self.draw_standee(c, each)
        for each in still:
            self._draw_chits(c, each if each.melee in _melees(state) else each._replace(melee=0))
            if each.id == held:
                body = self.body(each)
                c.emblem(pieces.POINTER, (body.centerx, max(body.y - 16, PORT.y + 14)), 28)

    def draw_stack(self, c: Canvas, fighter: Fighter, rank: float, held: bool = False) -> None:
        if fighter.fate:
            return
        lane, colour = self.lanes[fighter.id], SIDE[fighter.id.side]
        width = min(lane.width - 34, 116)
        for n in range(1, max(fighter.position.level if fighter.position else 0, int(rank)) + 1):
            block = Region(lane.x - width / 2, self.level(n), width, self.step - 3)
            if n > rank or fighter.vanished:  # Spent on shots, or not there at all.
                c.box(block, BoxStyle("#fffaec38", colour, 1.4, 5, dashed=True))
                continue
            fill = GOLD if held and n == rank else mixed(colour, CARD, 0.2 if n == rank else 0.68)
            c.box(block, BoxStyle(fill, INK, 1.5, 5, depth=3, rough=True))
            if n == rank:
                ink = INK if held else CARD
                c.text(str(n), block, min(26, self.step * 0.62), ink, HEAVY, "centre")
            else:
                c.emblem(emblems.BADGE[fighter.id.side], block.center, 15, 0.3)

    def draw_standee(self, c: Canvas, fighter: Fighter, rank: float | None = None) -> None:
        centre = self.centre(fighter, rank)
        pieces.figure(c, fighter, centre, self.size, 1 if fighter.present else 0.3)
        if fighter.fate and fighter.fate != "left":
            c.emblem(emblems.CROSS, centre, self.size * 0.36)
        if fighter.withdrawn and not fighter.fate:
            for dx, dy, size in ((-0.24, 0.28, 0.46), (0.25, 0.3, 0.42), (0, 0.34, 0.4)):
                puff = (centre[0] + dx * self.size, centre[1] + dy * self.size)
                c.emblem(shape(pieces.CLOUD, "#e9eef0", INK, 2.6), puff, size * self.size)

    def _link_point(self, fighter: Fighter) -> Point:
        return self.lanes[fighter.id].x, self.centre(fighter)[1] + self.size * 0.1

    def _draw_links(self, c: Canvas, state: PublicState) -> None:
        """A cord over the heads of any in between, so that it is plain whom it joins."""
        present = [each for each in state.fighters.values() if each.present]
        for group in _melees(state):
            colour = pieces.melee_colour(group)
            for one, other in pairwise(each for each in present if each.melee == group):
                start, end = Vector2(self.centre(one)), Vector2(self.centre(other))
                heads = (self.centre(it)[1] for it in present if one.id <= it.id <= other.id)
                crest = max(min(heads) - self.size * 0.5 - 16 * group, PORT.y + 26)
                pull = Vector2((start.x + end.x) / 2, 2 * crest - (start.y + end.y) / 2)
                cord = [
                    start.lerp(pull, n / 24).lerp(pull.lerp(end, n / 24), n / 24) for n in range(25)
                ]
                for ink, width in ((INK, 10), (colour, 7)):
                    for a, b in pairwise(cord):
                        c.stroke((a.x, a.y), (b.x, b.y), ink, width)
                chit = shape(emblems.disc(45), colour, INK, 6) + pieces.SWORDS
                c.emblem(chit, (cord[10].x, cord[10].y), 40)
        for each in present:
            if each.approaching and not each.settled:
                self.draw_arrow(c, each, state.fighters[each.approaching])

    def draw_arrow(self, c: Canvas, one: Fighter, other: Fighter) -> None:
        start, end = Vector2(self._link_point(one)), Vector2(self._link_point(other))
        way = (end - start).normalize()
        tip = end - way * self.size * 0.36
        strokes = [(start, tip), *((tip - way.rotate(turn) * 24, tip) for turn in (-30, 30))]
        for colour, width in ((CARD, 10), (SIDE[one.id.side], 6)):
            for a, b in strokes:
                c.stroke((a.x, a.y), (b.x, b.y), colour, width)

    def _draw_chits(self, c: Canvas, fighter: Fighter) -> None:
        x, y = self.lanes[fighter.id].x, self.level(0 if fighter.fate else fighter.rank)
        chits = _chits(fighter)
        # Below the block with its rank, or above the ground where there is no room for that.
        low = fighter.fate or fighter.rank < 2 + (len(chits) > 1)
        top = y + 4 - 25 * (len(chits) - 1) if low else y + self.step + 10
        for row, (name, colour) in enumerate(chits):
            words, centre = c.say(f"duel.chit.{name}"), (x, top + 25 * row)
            widgets.tag(c, words, centre, colour, CARD, 14)
            c.tip(around(centre, c.width(words, 14) + 14, 23), c.say(f"duel.chit.{name}.tip"))


def _melees(state: PublicState) -> set[int]:
    """Those that still have someone on either side."""
    present = [each for each in state.fighters.values() if each.present]
    one, other = ({each.melee for each in present if each.id.side is side} for side in SIDES)
    return (one & other) - {0}


def _chits(fighter: Fighter) -> list[tuple[str, str]]:
    if fighter.fate:
        return [(fighter.fate, SOFT if fighter.fate == "left" else DAMAGE)]
    leaving = fighter.stance is Stance.WITHDRAW and not fighter.settled
    chits = (
        ("vanished", pieces.VIOLET, fighter.vanished),
        ("melee", pieces.melee_colour(fighter.melee), fighter.melee),
        ("withdrawing", SOFT, leaving),
        ("withdrawn", GAIN, fighter.withdrawn),
        ("fumbled", DAMAGE, fighter.fumbled),
    )
    return [(name, colour) for name, colour, lies in chits if lies]


def plate_of(lane: Lane) -> Region:
    return part(Region(lane.x - lane.width / 2, GROUND, lane.width, 0), 0, 22, 0, 96)
