"""Where each unit of a side is headed: an objective of its own, or the fight."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from game.ai.picture import Picture, Piece
from game.battle.grid import Cell, Cells, Footprint
from game.battle.units import UnitId
from game.referee.sides import Side

POST_PULL = 0.65
FIGHT_PULL = 0.5
FIRE_MISSED = 0.4
"""The share of a unit's fire that is lost to the fight while it goes for an objective."""
LEADER_ON_POST = 6.0
CLOSE_ENOUGH = 3
GUARDED_RANGE = 8
"""A side that is ahead does not chase what is further than this from every objective."""


class Order(NamedTuple):
    walk: Mapping[Cell, int]
    """How far each place is from the goal."""
    pull: float
    """What a step towards it is worth."""
    enough: int
    """The distance at which the pull ends."""
    why: str


def orders(picture: Picture, side: Side) -> dict[UnitId, Order]:
    found = _posts(picture, side)
    goal, why = _front(picture, side)
    pull = FIGHT_PULL * (1 - 0.2 * picture.moods[side])
    for piece in picture.pieces[side]:
        if piece.unit.id not in found:
            found[piece.unit.id] = Order(
                picture.survey.approach(piece.unit, goal), pull, CLOSE_ENOUGH, why
            )
    return found


def _posts(picture: Picture, side: Side) -> dict[UnitId, Order]:
    """One unit for each objective that pays more than the unit would do elsewhere."""
    survey, offers = picture.survey, []
    turns = min(picture.left + 1, 6)
    for index, objective in enumerate(survey.board.objectives):
        spot = Footprint(*objective.cells[len(objective.cells) // 2])
        foes, friends = (
            fsum(p.sure for p in picture.pieces[whose] if p.place.distance(spot) <= 7)
            for whose in (side.enemy, side)
        )
        odds = 1 / (1 + max(foes - max(friends, 1), 0) / 2)
        for number, piece in enumerate(picture.pieces[side]):
            profile = piece.profile
            if not profile.awake:
                continue
            walk, pace = survey.walk(piece.unit, survey.posts[index]), _pace(piece)
            late = max(walk[piece.place.cell] / pace - piece.unit.to_move, 0)
            gain = objective.points * (turns - late) * odds
            gain -= FIRE_MISSED * profile.fire * min(late + 1, turns)
            gain -= LEADER_ON_POST * bool(profile.stake)
            order = Order(walk, POST_PULL * objective.points / pace, 0, "objective")
            offers.append((-gain, index, number, order))
    found: dict[UnitId, Order] = {}
    manned = set()
    for loss, index, number, order in sorted(offers, key=lambda offer: offer[:3]):
        id = picture.pieces[side][number].unit.id
        if loss < 0 and index not in manned and id not in found:
            found[id] = order
            manned.add(index)
    return found


def _pace(piece: Piece) -> float:
    """Dashes are quicker, but go only in straight lines."""
    return (piece.profile.mobility + max(piece.profile.speed, piece.profile.mobility)) / 2


def _front(picture: Picture, side: Side) -> tuple[Cells, str]:
    """One goal for all who fight, so that they arrive together."""
    survey, own, foes = picture.survey, picture.pieces[side], picture.pieces[side.enemy]
    if not foes:
        return survey.board.zones[side.enemy], "search"
    spots = [Footprint(*each.cells[0]) for each in survey.board.objectives]
    mood = picture.moods[side]

    def from_us(place: Footprint) -> float:
        return sum(each.place.distance(place) for each in own) / len(own)

    def from_posts(place: Footprint) -> int:
        return min((place.distance(spot) for spot in spots), default=0)

    def remoteness(foe: Piece) -> float:
        # When far behind, only the leader's fall can still win.
        prize = (8 if mood == -2 else 2) if foe.profile.stake else 0
        return from_us(foe.place) + from_posts(foe.place) / 2 - prize - 4 * foe.sure

    foe = min(foes, key=remoteness)
    if mood >= 0 and from_posts(foe.place) > GUARDED_RANGE:
        nearest = min(spots, key=lambda spot: from_us(spot) + sum(map(spot.distance, spots)) / 2)
        return survey.grid.under(nearest), "rally"
    return survey.grid.under(foe.place), "close_in" if foe.sure == 1 else "search"
