"""What each place that a unit can move to is worth: the shot from it, the risk, the objectives."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from game.ai.arms import FAR
from game.ai.destinations import Destination
from game.ai.lines import Lines
from game.ai.world import AROUND_A_CORNER, Combatant, World
from game.ai.worth import of_holding
from game.battle.grid import Cell
from game.battle.movement import Reach
from game.referee.caching import lazy

CAUTION, LEADER_CAUTION = 0.72, 1.3
"""The weight of harm taken, against 1 for harm done."""
BOLDNESS = 0.12
"""How much caution each step of advantage adds: who is behind must take risks."""
NEXT_SHOT = 0.3
LEADER_NEXT_RISK = 0.1
"""For each step of advantage. Whoever else looks so far for danger never joins the fight."""
YET_TO_MOVE = 0.6
"""What is left of a shot at a unit that has yet to move."""
UNSPOTTED = 0.35
"""What is left of a shot at a unit that nobody sees, and that must first give itself away."""
UNSEEN = 0.55
"""What is left of the risk to a unit that no foe sees, while it holds its fire."""
EVADED = 0.4
"""The share of later shots that evading is thought to save."""
SPOTTING = 0.1
"""The share of what friends could do to a unit that goes to whoever spots it for them."""
PILE_ON, LEADER_PILE_ON = 4.0, 10.0
"""Hits that come together are worse than their sum: shields and spare cards run out."""


class RatedMove(NamedTuple):
    score: float
    to: Cell
    dash: bool
    shot: float
    risk: float
    holding: float
    """Objectives held."""
    spotting: float
    later: float
    """All that pays only in later turns."""


class _Fire:
    """For each of some places, what a unit there would give and take."""

    def __init__(self, world: World, me: Combatant, cells: Sequence[Cell], walked: int) -> None:
        """The first `walked` of the cells need no dash."""
        self.world, self.me, self.cells, self.walked = world, me, cells, walked
        self.friends = world.friends(me)
        covers = world.geometry.cover[me.place.size]
        self.covers = [covers[cell] for cell in cells]
        self.shot, self.next_shot, self.spotting, self.risk, self.late_risk, self.next_risk = (
            [0.0] * len(cells) for _ in range(6)
        )
        self.seen = [False] * len(cells)
        own = me.valuation
        self.wary = LEADER_NEXT_RISK * max(world.advantages[me.unit.id.side], 0) * bool(own.leading)
        for foe in world.foes(me):
            reach = max(me.arms.range + own.mobility, foe.arms.range + foe.steps, own.sight)
            if me.place.distance(foe.place) <= reach + max(own.speed, own.mobility):
                distances = self._distances(foe)
                # Beyond this nothing depends on a line.
                limit = max(me.arms.range, own.sight, foe.arms.range + foe.steps)
                clear = self._lines.clear(foe.place, distances, min(limit, FAR - 1))
                self._give(foe, distances, clear)
                if min(distances) <= max(foe.arms.range, foe.valuation.sight) + foe.steps:
                    self._take(foe, distances, clear)
                if self.wary:
                    self._take_next_turn(foe, distances)

    @lazy
    def _lines(self) -> Lines:
        return Lines(self.world.geometry.blockers, self.cells, self.me.place.size)

    def _distances(self, foe: Combatant) -> list[int]:
        """`Footprint.distance` from each place, without making a footprint of each."""
        (x, y, size), own = foe.place, self.me.place.size
        left, top, right, bottom = x - own + 1, y - own + 1, x + size - 1, y + size - 1
        found = [
            (left - cx if cx < left else cx - right if cx > right else 0)
            + (top - cy if cy < top else cy - bottom if cy > bottom else 0)
            for cx, cy in self.cells
        ]
        return found if max(found) <= FAR else [min(each, FAR) for each in found]

    def _give(self, foe: Combatant, distances: list[int], clear: list[bool]) -> None:
        world, own = self.world, self.me.valuation
        spotted = not world.rules.fog or any(world.sees(each, foe) for each in self.friends)
        now = foe.sure * (YET_TO_MOVE if foe.steps else 1)
        unseen = now if spotted else now * UNSPOTTED
        support = 0 if spotted else fsum([world.harm(friend, foe) for friend in self.friends])
        spotting = SPOTTING * foe.sure * support
        staying, moving = (foe.valuation.by_distance(arms, foe.cover) for arms in own.arms)
        later, sight = moving.within(own.mobility), own.sight
        shots, next_shots = self.shot, self.next_shot
        # To be near a foe promises nothing if a wall hides it from all around: it must go round.
        walled = not any(clear[: self.walked]) and min(distances[: self.walked]) <= moving.range
        later_hidden = moving.blind if walled else later
        harms = staying
        for index, distance in enumerate(distances):
            next_shot = later[distance]
            if not clear[index]:
                shot, next_shot = harms.blind[distance] * unseen, later_hidden[distance]
            elif distance <= sight:
                shot = harms.seen[distance] * now
                self.spotting[index] += spotting
            else:
                shot = harms.seen[distance] * unseen
            if shot > shots[index]:
                shots[index] = shot
            if (shot := next_shot * foe.sure) > next_shots[index]:
                next_shots[index] = shot
            harms = moving

    def _take(self, foe: Combatant, distances: list[int], clear: list[bool]) -> None:
        world, me, steps = self.world, self.me, foe.steps
        sight = foe.valuation.sight + steps
        # It will fire at somebody anyway, so only what this target adds to that counts.
        others = world.other_targets(foe, self.friends)
        by_cover = {cover: me.valuation.by_distance(foe.arms, cover) for cover in set(self.covers)}
        harms = {cover: (each.within(steps), each.blind) for cover, each in by_cover.items()}
        anyway = sqrt(others)
        acts = foe.sure if foe.unit.to_act else 0
        late = max(foe.unit.acts_on) < max(me.unit.acts_on)
        around = AROUND_A_CORNER if steps else 0
        risks, covers = self.risk, self.covers
        for index, distance in enumerate(distances):
            direct, blind = harms[covers[index]]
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

    def _take_next_turn(self, foe: Combatant, distances: list[int]) -> None:
        steps = foe.steps + foe.valuation.mobility
        harms = self.me.valuation.by_distance(foe.arms, 0).within(steps)
        for index, distance in enumerate(distances):
            self.next_risk[index] += self.wary * foe.sure * harms[distance]


def reach_of(world: World, me: Combatant) -> Reach:
    """Hidden units are only guesses, so they bar no way."""
    friends = [each.place for each in world.friends(me)]
    foes = [each.place for each in world.foes(me) if each.sure == 1]
    return Reach(world.geometry.board, world.rules, me.unit, friends, foes)


def rate_moves(
    world: World, me: Combatant, destination: Destination, reach: Reach
) -> list[RatedMove]:
    """Staying comes first."""
    grid, own = world.geometry.grid, me.valuation
    cells = [me.place.cell, *grid.each(reach.manoeuvres)]
    walked = len(cells)
    cells += [cell for cell in reach.dash_ends if not grid.bit(cell) & reach.manoeuvres]
    fire, holdings = _Fire(world, me, cells, walked), _holdings(world, me)
    caution = LEADER_CAUTION if own.leading else CAUTION
    caution *= 1 + BOLDNESS * world.advantages[me.unit.id.side]
    future = 1 if world.left else 0
    pile_on, fog = (LEADER_PILE_ON if own.leading else PILE_ON) / own.worth, world.rules.fog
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
        later = future * (
            NEXT_SHOT * fire.next_shot[index]
            - fire.next_risk[index]
            - destination.pull * max(destination.walk[cell] - destination.enough, 0)
            + 0.1 * fire.covers[index]
        )
        holding, spotting = holdings.get(cell, 0), fire.spotting[index]
        score = shot - risk + holding + spotting + later
        moves.append(RatedMove(score, cell, dash, shot, risk, holding, spotting, later))
    return moves


def _holdings(world: World, me: Combatant) -> dict[Cell, float]:
    """To stand on an objective wins its points or denies them, unless a friend does already."""
    geometry, found = world.geometry, dict[Cell, float]()
    manned = 0
    for friend in world.friends(me):
        if friend.valuation.awake and not friend.unit.to_move:
            manned |= geometry.grid.under(friend.place)
    for objective, cells in zip(geometry.board.objectives, geometry.objective_cells, strict=True):
        if not cells & manned:
            for cell in geometry.places[cells, me.place.size]:
                found[cell] = found.get(cell, 0) + of_holding(objective)
    return found
