"""What each place that a unit can move to is worth: the shot from it, the risk, and the ground."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from game.ai.arms import FAR
from game.ai.orders import Order
from game.ai.picture import AROUND_A_CORNER, Picture, Piece
from game.battle.grid import Cell
from game.battle.movement import Reach

CAUTION, LEADER_CAUTION = 0.72, 1.3
"""The weight of harm taken, against 1 for harm done."""
BOLDNESS = 0.12
"""How much caution each step of mood adds: who is behind must take risks."""
NEXT_SHOT = 0.3
LEADER_NEXT_RISK = 0.1
"""For each step of mood ahead. Whoever else looks so far for danger never joins the fight."""
SLIPPERY = 0.6
"""What is left of a shot at a unit that has yet to move."""
UNSPOTTED = 0.35
"""What is left of a shot at a unit that nobody sees, and that must first give itself away."""
UNSEEN = 0.55
"""What is left of the risk to a unit that no foe sees, while it holds its fire."""
EVADED = 0.4
"""The share of later shots that evading is thought to save."""
SPOTTING = 0.1
"""The share of what friends could do to a unit that goes to whoever spots it for them."""
HOLDING = 1.25
"""For each point of an objective: whoever is on it is also likely to keep it."""
PILE_ON, LEADER_PILE_ON = 4.0, 10.0
"""Hits that come together are worse than their sum: shields and spare cards run out."""


class Move(NamedTuple):
    score: float
    to: Cell
    dash: bool
    shot: float
    risk: float
    ground: float
    """Objectives held."""
    spotting: float
    outlook: float
    """All that pays only in later turns."""


class _Fire:
    """For each of some places, what a unit there would give and take."""

    def __init__(self, picture: Picture, piece: Piece, cells: Sequence[Cell], walked: int) -> None:
        """The first `walked` of the cells need no dash."""
        self.picture, self.piece, self.cells, self.walked = picture, piece, cells, walked
        self.friends = picture.friends(piece)
        covers = picture.survey.cover[piece.place.size]
        self.covers = [covers[cell] for cell in cells]
        self.shot, self.next_shot, self.spotting, self.risk, self.late_risk, self.next_risk = (
            [0.0] * len(cells) for _ in range(6)
        )
        self.seen = [False] * len(cells)
        own = piece.profile
        self.wary = LEADER_NEXT_RISK * max(picture.moods[piece.unit.id.side], 0) * bool(own.stake)
        for foe in picture.foes(piece):
            reach = max(piece.arms.range + own.mobility, foe.arms.range + foe.steps, own.sight)
            if piece.place.distance(foe.place) <= reach + max(own.speed, own.mobility):
                distances = self._distances(foe)
                lines = picture.survey.lines[foe.place, piece.place.size]
                # Lines are the dear part, and beyond this nothing depends on them.
                limit = max(piece.arms.range, own.sight, foe.arms.range + foe.steps)
                clear = [d <= limit and lines[c] for c, d in zip(cells, distances, strict=True)]
                self._give(foe, distances, clear)
                if min(distances) <= max(foe.arms.range, foe.profile.sight) + foe.steps:
                    self._take(foe, distances, clear)
                if self.wary:
                    self._dread(foe, distances)

    def _distances(self, foe: Piece) -> list[int]:
        """`Footprint.distance` from each place, without making a footprint of each."""
        (x, y, size), own = foe.place, self.piece.place.size
        left, top, right, bottom = x - own + 1, y - own + 1, x + size - 1, y + size - 1
        found = [
            (left - cx if cx < left else cx - right if cx > right else 0)
            + (top - cy if cy < top else cy - bottom if cy > bottom else 0)
            for cx, cy in self.cells
        ]
        return found if max(found) <= FAR else [min(each, FAR) for each in found]

    def _give(self, foe: Piece, distances: list[int], clear: list[bool]) -> None:
        picture, own = self.picture, self.piece.profile
        spotted = not picture.rules.fog or any(picture.sees(each, foe) for each in self.friends)
        now = foe.sure * (SLIPPERY if foe.steps else 1)
        unseen = now if spotted else now * UNSPOTTED
        support = 0 if spotted else fsum([picture.blow(friend, foe) for friend in self.friends])
        spotting = SPOTTING * foe.sure * support
        staying, moving = (foe.profile.row(arms, foe.cover) for arms in own.arms)
        later, sight = moving.within(own.mobility), own.sight
        shots, next_shots = self.shot, self.next_shot
        # To be near a foe promises nothing if a wall hides it from all around: it must go round.
        walled = not any(clear[: self.walked]) and min(distances[: self.walked]) <= moving.range
        later_hidden = moving.blind if walled else later
        row = staying
        for index, distance in enumerate(distances):
            next_shot = later[distance]
            if not clear[index]:
                shot, next_shot = row.blind[distance] * unseen, later_hidden[distance]
            elif distance <= sight:
                shot = row.seen[distance] * now
                self.spotting[index] += spotting
            else:
                shot = row.seen[distance] * unseen
            if shot > shots[index]:
                shots[index] = shot
            if (shot := next_shot * foe.sure) > next_shots[index]:
                next_shots[index] = shot
            row = moving

    def _take(self, foe: Piece, distances: list[int], clear: list[bool]) -> None:
        picture, piece, steps = self.picture, self.piece, foe.steps
        sight = foe.profile.sight + steps
        # It will fire at somebody anyway, so only what this target adds to that counts.
        others = picture.other_targets(foe, self.friends)
        rows = {cover: piece.profile.row(foe.arms, cover) for cover in set(self.covers)}
        tables = {cover: (row.within(steps), row.blind) for cover, row in rows.items()}
        anyway = sqrt(others)
        acts = foe.sure if foe.unit.to_act else 0
        late = max(foe.unit.acts_on) < max(piece.unit.acts_on)
        around = AROUND_A_CORNER if steps else 0
        risks, covers = self.risk, self.covers
        for index, distance in enumerate(distances):
            direct, blind = tables[covers[index]]
            if clear[index]:
                harm = direct[distance]
                if distance <= sight:
                    self.seen[index] = True
            else:
                harm = blind[distance] or direct[distance] * around
            if harm:
                harm = acts * (sqrt(harm * harm + others) - anyway)
                risks[index] += harm
                if late:
                    self.late_risk[index] += harm

    def _dread(self, foe: Piece, distances: list[int]) -> None:
        harms = self.piece.profile.row(foe.arms, 0).within(foe.steps + foe.profile.mobility)
        for index, distance in enumerate(distances):
            self.next_risk[index] += self.wary * foe.sure * harms[distance]


def reach_of(picture: Picture, piece: Piece) -> Reach:
    """Hidden units are only guesses, so they bar no way."""
    friends = [each.place for each in picture.friends(piece)]
    foes = [each.place for each in picture.foes(piece) if each.sure == 1]
    return Reach(picture.survey.board, picture.rules, piece.unit, friends, foes)


def rate_moves(picture: Picture, piece: Piece, order: Order, reach: Reach) -> list[Move]:
    """Staying comes first."""
    grid, own = picture.survey.grid, piece.profile
    cells = [piece.place.cell, *grid.each(reach.manoeuvres)]
    walked = len(cells)
    cells += [cell for cell in reach.dashes if not grid.bit(cell) & reach.manoeuvres]
    fire, grounds = _Fire(picture, piece, cells, walked), _ground(picture, piece)
    caution = LEADER_CAUTION if own.stake else CAUTION
    caution *= 1 + BOLDNESS * picture.moods[piece.unit.id.side]
    future = 1 if picture.left else 0
    pile_on, fog = (LEADER_PILE_ON if own.stake else PILE_ON) / own.worth, picture.rules.fog
    moves = []
    for index, cell in enumerate(cells):
        risk, shot, dash = fire.risk[index], fire.shot[index], index >= walked
        weight = caution * (1 + pile_on * risk)
        quiet = UNSEEN if fog and not fire.seen[index] else 1
        if dash:
            shot, risk = 0, weight * risk * quiet
        else:
            evading = weight * (risk - EVADED * fire.late_risk[index]) * quiet
            risk *= weight
            if shot < risk - evading:
                shot, risk = 0, evading
        outlook = future * (
            NEXT_SHOT * fire.next_shot[index]
            - fire.next_risk[index]
            - order.pull * max(order.walk[cell] - order.enough, 0)
            + 0.1 * fire.covers[index]
        )
        ground, spotting = grounds.get(cell, 0), fire.spotting[index]
        score = shot - risk + ground + spotting + outlook
        moves.append(Move(score, cell, dash, shot, risk, ground, spotting, outlook))
    return moves


def _ground(picture: Picture, piece: Piece) -> dict[Cell, float]:
    """To stand on an objective wins its points or denies them, unless a friend does already."""
    survey, found = picture.survey, dict[Cell, float]()
    manned = 0
    for friend in picture.friends(piece):
        if friend.profile.awake and not friend.unit.to_move:
            manned |= survey.grid.under(friend.place)
    for objective, cells in zip(survey.board.objectives, survey.posts, strict=True):
        if not cells & manned:
            for cell in survey.places[cells, piece.place.size]:
                found[cell] = found.get(cell, 0) + HOLDING * objective.points
    return found
