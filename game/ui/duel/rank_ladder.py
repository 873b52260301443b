"""The rank ladder. Each relic stands on a stack with one block for each rank."""

from collections.abc import Collection, Sequence
from itertools import pairwise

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
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.table.places import BOARD

PLATE_HEIGHT, WIDEST_PLATE = 96, 232
PORT = BOARD.inset(10)
_RANKS, _PLATES = PORT.trim(bottom=10).rows(REST, PLATE_HEIGHT, gap=22)
RUNGS = _RANKS.centred(58)
_SKY, _SAND = PORT.inset(-9, 0).rows(_RANKS.h - 44, REST)
_SKY_COLOURS = ("#5fa9b8", "#a9d6cc", "#f7e6b8", "#f3c98a")
_SCENERY = (
    ("mesa-1", 90, 210), ("butte-1", 290, 130), ("great-gear", 420, 110), ("colonnade", 660, 120),
    ("butte-2", 800, 120), ("mesa-3", 980, 200),
)  # fmt: skip
_ARC_STEPS = [n / 24 for n in range(25)]
_CLOUDS = ((120, 170, 170), (400, 270, 110), (700, 150, 130), (960, 330, 150), (50, 410, 100))


class RankLadder:
    def __init__(self, state: PublicState) -> None:
        fighters = state.fighters.values()
        every_form = (f._replace(form=n) for f in fighters for n in range(len(f.relic.sheets)))
        self.top = max(len(targets(each.position_rating)) for each in every_form) + 1
        most = max(len(state.setup.team(side).members) for side in SIDES)
        self.size = (200, 190, 164, 142)[min(most, 4) - 1]
        """Of a standee."""
        self.step = min((_RANKS.h - self.size * 0.6) / self.top, 70)
        self.plates: dict[UnitId, Region] = {}
        """Where each relic's name plate lies. Its stack stands above that."""
        for side, half in zip(SIDES, _PLATES.inset(4, 0).equal_columns(2, gap=60), strict=True):
            ids = [id for id in state.fighters if id.side is side]
            for id, place in zip(ids, half.equal_columns(len(ids)), strict=True):
                self.plates[id] = place.centred(min(place.w - 5, WIDEST_PLATE))

    def level(self, rank: float) -> float:
        return _RANKS.bottom - rank * self.step

    def centre(self, fighter: Fighter, rank: float | None = None) -> Point:
        """Of its standee. One that is out lies on the ground."""
        feet = self.level((0 if fighter.fate else fighter.rank) if rank is None else rank)
        return self.plates[fighter.id].centerx, feet - self.size * (art.FEET - 0.5)

    def body(self, fighter: Fighter) -> Region:
        width = min(self.size * 0.8, self.plates[fighter.id].w)
        return Region.around(self.centre(fighter), width, self.size * 0.78)

    def draw_backdrop(self, c: Canvas) -> None:
        c.box(BOARD, widgets.BOARD)
        with c.within(PORT):
            _draw_desert(c)
            for rank in range(1, self.top + 1):
                c.rule(PORT.x, self.level(rank), PORT.w, "#2b1f1c30", 1.4)
            for rail in RUNGS.trim(4, -9, 4, -17).equal_columns(2, gap=34):
                c.box(rail, BoxStyle(TIMBER, INK, 1.5, 3, rough=True))
            for rank in range(self.top + 1):
                rung = Region.around((RUNGS.centerx, self.level(rank)), RUNGS.w, 27)
                c.box(rung, BoxStyle(CARD, INK, 1.6, 6, depth=2.5, rough=True))
                c.number(rank, rung, 20)
        c.box(PORT, BoxStyle(None, INK, 1.8, 2))

    def draw(
        self, c: Canvas, state: PublicState, moving: Collection[UnitId], active: UnitId | None
    ) -> None:
        """`moving` are left for the animation to draw."""
        still = [each for each in state.fighters.values() if each.id not in moving]
        melees = _melees(state)
        for each in still:
            self.draw_stack(c, each, each.rank, each.id == active)
        self._draw_links(c, state, melees)
        for each in still:
            self.draw_standee(c, each)
        for each in still:
            self._draw_chits(c, each if each.melee in melees else each._replace(melee=0))
            if each.id == active:
                body = self.body(each)
                c.emblem(emblems.POINTER, (body.centerx, max(body.y - 16, PORT.y + 14)), 28)

    def draw_stack(self, c: Canvas, fighter: Fighter, rank: float, active: bool = False) -> None:
        if fighter.fate:
            return
        plate, colour = self.plates[fighter.id], SIDE[fighter.id.side]
        width = min(plate.w - 34, 116)
        for n in range(1, max(fighter.position.level if fighter.position else 0, int(rank)) + 1):
            block = Region(plate.centerx - width / 2, self.level(n), width, self.step - 3)
            if n > rank or fighter.vanished:  # Spent on shots, or not there at all.
                c.box(block, BoxStyle("#fffaec38", colour, 1.4, 5, dashed=True))
                continue
            fill = GOLD if active and n == rank else mixed(colour, CARD, 0.2 if n == rank else 0.68)
            c.box(block, BoxStyle(fill, INK, 1.5, 5, depth=3, rough=True))
            if n == rank:
                ink = INK if active else CARD
                c.number(n, block, min(26, self.step * 0.62), ink)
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

    def _draw_links(self, c: Canvas, state: PublicState, melees: set[int]) -> None:
        """An arc over the heads of any in between, so that it is plain whom it joins."""
        present = [each for each in state.fighters.values() if each.present]
        for group in melees:
            colour = pieces.melee_colour(group)
            for one, other in pairwise(each for each in present if each.melee == group):
                start, end = Vector2(self.centre(one)), Vector2(self.centre(other))
                heads = (self.centre(it)[1] for it in present if one.id <= it.id <= other.id)
                crest = max(min(heads) - self.size * 0.5 - 16 * group, PORT.y + 26)
                pull = Vector2((start.x + end.x) / 2, 2 * crest - (start.y + end.y) / 2)
                arc = [start.lerp(pull, t).lerp(pull.lerp(end, t), t) for t in _ARC_STEPS]
                _draw_outlined(c, list(pairwise(arc)), INK, colour, 7)
                chit = shape(emblems.disc(45), colour, INK, 6) + pieces.SWORDS
                c.emblem(chit, (arc[10].x, arc[10].y), 40)
        for each in present:
            if each.approaching and not each.settled:
                self.draw_arrow(c, each, state.fighters[each.approaching])

    def draw_arrow(self, c: Canvas, one: Fighter, other: Fighter) -> None:
        start, end = (self.centre(each) + Vector2(0, self.size * 0.1) for each in (one, other))
        way = (end - start).normalize()
        tip = end - way * self.size * 0.36
        strokes = [(start, tip), *((tip - way.rotate(turn) * 24, tip) for turn in (-30, 30))]
        _draw_outlined(c, strokes, CARD, SIDE[one.id.side], 6)

    def _draw_chits(self, c: Canvas, fighter: Fighter) -> None:
        x, y = self.plates[fighter.id].centerx, self.level(0 if fighter.fate else fighter.rank)
        chits = _chits(fighter)
        # Below the block with its rank, or above the ground where there is no room for that.
        low = fighter.fate or fighter.rank < 2 + (len(chits) > 1)
        top = y + 4 - 25 * (len(chits) - 1) if low else y + self.step + 10
        for row, (name, colour) in enumerate(chits):
            tag = widgets.tag(c, c.say(f"duel.chit.{name}"), (x, top + 25 * row), colour, CARD, 14)
            c.tip(tag, c.say(f"duel.chit.{name}.tip"))


def _draw_desert(c: Canvas) -> None:
    bands = _SKY.move(0, -4).equal_rows(18)
    for index, band in enumerate(bands):
        at, share = divmod(index / len(bands) * (len(_SKY_COLOURS) - 1), 1)
        colour = mixed(_SKY_COLOURS[int(at)], _SKY_COLOURS[int(at) + 1], share)
        c.box(band.trim(bottom=-12), BoxStyle(colour, None, radius=0, rough=True))
    c.emblem(emblems.burst("#fffaec60") + shape(emblems.disc(27), "#fff3c8", None), (900, 190), 190)
    for x, y, size in _CLOUDS:
        c.emblem(shape(pieces.CLOUD, "#fffaecb0", None), (x, y), size)
    for name, x, size in _SCENERY:
        c.picture(art.drawing(f"terrain/{name}", c.px(size)), (x, _SAND.y + 14 - size * 0.25), 0.5)
    c.box(_SAND.trim(bottom=-7), BoxStyle(SAND, SOFT, 1.2, 0, rough=True))
    for n, name in enumerate(("dune-1", "tuft", "bones", "dune-2", "stones", "dune-3") * 2):
        picture = art.drawing(f"terrain/{name}", c.px(58 if "dune" in name else 30))
        c.picture(picture, (PORT.x + 44 + 86 * n, _SAND.y + 14 + n * 7 % 20))


def _draw_outlined(
    c: Canvas, lines: Sequence[tuple[Vector2, Vector2]], outline: str, colour: str, width: float
) -> None:
    for ink, thickness in ((outline, 10), (colour, width)):
        for start, end in lines:
            c.stroke((start.x, start.y), (end.x, end.y), ink, thickness)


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
