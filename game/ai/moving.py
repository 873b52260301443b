"""What each place that a unit can move to is worth: the shot from it, the risk, the objectives."""

from itertools import compress, count
from math import fsum, sqrt
from typing import NamedTuple

from game.ai.arms import FAR
from game.ai.destinations import Destination
from game.ai.places import Places
from game.ai.prizes import of_places, of_staying_unseen
from game.ai.world import AROUND_A_CORNER, Combatant, World
from game.ai.worth import of_holding
from game.battle.blasts import splash
from game.battle.contacts import jammed_sight
from game.battle.events import Contact
from game.battle.grid import Cell
from game.battle.movement import Reach

CAUTION = 0.72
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
SCANNED = 0.65
"""The same, if a friend who acts sooner could scan it."""
SPLASHED = 0.4
"""The chance that a foe with splash fires at a given friend in its range, and hits."""
UNSEEN = 0.55
"""What is left of the risk to a unit that no foe sees, while it holds its fire."""
EVADED = 0.4
"""The share of later shots that evading is thought to save."""
SPOTTING = 0.1
"""The share of what friends could do to a unit that goes to whoever spots it for them."""
PILE_ON, LEADER_PILE_ON = 4.0, 10.0
"""Hits that come together are worse than their sum: shields and spare cards run out."""

KnownPlaces = dict[object, Places]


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
    goals: float
    """What it does at once for a scenario's goals."""


class _Fire:
    """For each of some places, what a unit there would give and take."""

    def __init__(self, world: World, me: Combatant, places: Places, walked: int) -> None:
        """The first `walked` of the places need no dash."""
        self.world, self.me, self.places, self.walked = world, me, places, walked
        self.friends = world.friends(me)
        self.covers, cells = places.covers, places.cells
        self.shot, self.next_shot, self.spotting, self.risk, self.late_risk, self.next_risk = (
            [0.0] * len(cells) for _ in range(6)
        )
        self.seen = [False] * len(cells)
        own = me.valuation
        self.wary = LEADER_NEXT_RISK * max(world.advantages[me.unit.id.side], 0) * own.decisive
        self.staying, self.moving = own.if_moved(False), own.if_moved(True)
        self.fires = fires = max(me.arms.range, self.staying.arms.range)
        sight = own.sight
        for foe in world.foes(me):
            gives, takes = max(fires + own.mobility, sight), foe.arms.range + foe.steps
            if me.place.distance(foe.place) > max(gives, takes) + places.furthest:
                continue
            # Beyond this nothing depends on a line.
            limit = min(max(fires, sight, takes), FAR - 1)
            nearest, distances, clear = places.seen_from(foe.place, limit)
            if nearest <= gives:
                self._give(foe, distances, clear, nearest, gives)
            if nearest <= min(limit, foe.valuation.sight + foe.steps):
                self._seen_by(foe, distances, clear)
            if nearest <= foe.reach:
                self._take(foe, distances, clear)
            if foe.arms.splash:
                self._take_splash(foe)
            if self.wary:
                self._take_next_turn(foe, distances)

    def _give(
        self, foe: Combatant, distances: list[int], clear: list[bool], nearest: int, limit: int
    ) -> None:
        world, own, sure = self.world, self.me.valuation, foe.sure
        now = unseen = sure * (YET_TO_MOVE if foe.steps else 1)
        spotting = 0.0
        sight = jammed_sight(own.sight, foe.valuation.jamming)
        matters = nearest <= sight or nearest <= self.fires
        if matters and world.rules.fog and not any(world.sees(it, foe) for it in self.friends):
            unseen *= SCANNED if self._could_be_scanned(foe) else UNSPOTTED
            if nearest <= sight and any(clear):
                spotting = SPOTTING * sure * fsum([world.harm(it, foe) for it in self.friends])
        harms = foe.valuation.by_distance(self.staying.arms, foe.cover)
        moving = foe.valuation.by_distance(self.moving.arms, foe.cover)
        later, shots, next_shots = moving.within(own.mobility), self.shot, self.next_shot
        # To be near a foe promises nothing if a wall hides it from all around: it must go round.
        walled = not any(clear[: self.walked]) and min(distances[: self.walked]) <= moving.range
        later_hidden = moving.blind if walled else later
        for index, distance in enumerate(distances):
            if distance <= limit:
                if not clear[index]:
                    shot, next_shot = harms.blind[distance] * unseen, later_hidden[distance] * sure
                elif distance <= sight:
                    shot, next_shot = harms.seen[distance] * now, later[distance] * sure
                    self.spotting[index] += spotting
                else:
                    shot, next_shot = harms.seen[distance] * unseen, later[distance] * sure
                if shot > shots[index]:
                    shots[index] = shot
                if next_shot > next_shots[index]:
                    next_shots[index] = next_shot
            harms = moving

    def _could_be_scanned(self, foe: Combatant) -> bool:
        if foe.contact is Contact.HIDDEN:
            return False
        last = min(self.me.unit.acts_on)
        return len(self.me.unit.to_act) > 1 or any(
            it.unit.to_act
            and max(it.unit.acts_on) >= last
            and it.place.distance(foe.place) <= it.valuation.sensor
            for it in self.friends
        )

    def _seen_by(self, foe: Combatant, distances: list[int], clear: list[bool]) -> None:
        stays = jammed_sight(foe.valuation.sight, self.staying.jamming) + foe.steps
        moves = jammed_sight(foe.valuation.sight, self.moving.jamming) + foe.steps
        for index in compress(count(), clear):
            if distances[index] <= (moves if index else stays):
                self.seen[index] = True

    def _take(self, foe: Combatant, distances: list[int], clear: list[bool]) -> None:
        me, steps, reach, sure = self.me, foe.steps, foe.reach, foe.sure
        around = AROUND_A_CORNER if steps else 0
        if not (around or foe.arms.indirect or any(clear)):
            return
        # It will fire at somebody anyway, so only what this target adds to that counts.
        others = self.world.other_targets(foe, self.friends)
        anyway, late = sqrt(others), max(foe.unit.acts_on) < max(me.unit.acts_on)
        risks, late_risks, covers = self.risk, self.late_risk, self.covers
        own, cover = self.staying, None
        for index, distance in enumerate(distances):
            if distance <= reach:
                if index and own is not self.moving:
                    own, cover = self.moving, None
                if covers[index] != cover:
                    harms = own.by_distance(foe.arms, cover := covers[index])
                    direct, blind = harms.within(steps), harms.blind
                if clear[index]:
                    harm = direct[distance]
                else:
                    harm = blind[distance] or direct[distance] * around
                if harm:
                    harm = sure * (sqrt(harm * harm + others) - anyway)
                    risks[index] += harm
                    if late:
                        late_risks[index] += harm

    def _take_splash(self, foe: Combatant) -> None:
        """From its shots at friends who have made their moves."""
        world, me = self.world, self.me
        for friend in self.friends:
            if not friend.unit.to_move and world.harm(foe, friend):
                beside = me.unit.at(friend.place.cell)
                board, rules = world.geometry.board, world.rules
                for blast in splash(board, rules, foe.arms.splash, friend.unit, [beside]):
                    harm = SPLASHED * foe.sure * me.valuation.cost_of(blast.penetration.total)
                    for index, distance in enumerate(self.places.distances(friend.place)):
                        if distance <= rules.splash_radius:
                            self.risk[index] += harm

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
    world: World,
    me: Combatant,
    destination: Destination,
    reach: Reach,
    known: KnownPlaces | None = None,
) -> list[RatedMove]:
    """Staying comes first. Whoever rates many like worlds keeps `known` from one to the next."""
    grid, own = world.geometry.grid, me.valuation
    if destination.searching:
        # A guess is always just beyond the sensors, so to fear it is never to go and look.
        world = world.without_hidden()
    cells = [me.place.cell, *grid.each(reach.manoeuvres)]
    walked, holdings = len(cells), _holdings(world, me) if world.score_counts else {}
    cells += _useful_dashes(world, me, reach, set(cells), destination, holdings)
    known, key = {} if known is None else known, (me.place, *cells)
    if key not in known:
        known[key] = Places(world.geometry, me.place, cells)
    fire = _Fire(world, me, known[key], walked)
    caution = world.styles[me.unit.id.side].leader_caution if own.decisive else CAUTION
    caution *= 1 + BOLDNESS * world.advantages[me.unit.id.side]
    future = 1 if world.left else 0
    pile_on, fog = (LEADER_PILE_ON if own.decisive else PILE_ON) / own.worth, world.rules.fog
    moves, (_, walk, pull, enough, *_) = [], destination
    parts = fire.shot, fire.risk, fire.spotting, fire.next_shot, fire.next_risk, fire.covers
    for index, (cell, shot, risk, spotting, next_shot, next_risk, cover) in enumerate(
        zip(cells, *parts, strict=True)
    ):
        if dash := index >= walked:
            shot = 0
        if risk:
            weight = caution * (1 + pile_on * risk)
            quiet = UNSEEN if fog and not fire.seen[index] else 1
            evading = weight * (risk - (0 if dash else EVADED * fire.late_risk[index])) * quiet
            risk *= weight
            if dash or shot < risk - evading:
                shot, risk = 0, evading
        to_go = walk[cell] - enough
        later = NEXT_SHOT * next_shot - next_risk + 0.1 * cover - (pull * to_go if to_go > 0 else 0)
        later *= future
        holding = holdings.get(cell, 0)
        score = shot - risk + holding + spotting + later
        # Every place comes here, and this takes half as long as the constructor.
        rated = score, cell, dash, shot, risk, holding, spotting, later, 0.0
        moves.append(tuple.__new__(RatedMove, rated))
    if world.subgoals:
        prizes = of_places(world, world.subgoals, me, known[key], walked)
        if of_staying_unseen(world.subgoals, me.unit):
            moves = [move._replace(score=move.score - move.shot, shot=0) for move in moves]
        pairs = zip(moves, prizes, strict=True)
        return [move._replace(score=move.score + prize, goals=prize) for move, prize in pairs]
    return moves


def _useful_dashes(
    world: World,
    me: Combatant,
    reach: Reach,
    on_foot: set[Cell],
    to: Destination,
    holdings: dict[Cell, float],
) -> list[Cell]:
    """A dash gives up the action, so it must get further than a manoeuvre. Some may also flee.

    In a scenario any may serve a goal.
    """
    dashes = [cell for cell in reach.dash_ends if cell not in on_foot]
    if world.subgoals or me.valuation.decisive or me.unit.damage_penalty:
        return dashes
    nearest = min(map(to.walk.__getitem__, on_foot))
    return [cell for cell in dashes if to.walk[cell] < nearest or cell in holdings]


def _holdings(world: World, me: Combatant) -> dict[Cell, float]:
    """To stand on an objective wins its points or denies them, unless a friend does already."""
    geometry, found = world.geometry, dict[Cell, float]()
    weight = world.styles[me.unit.id.side].holding
    manned = 0
    for each in world.friends(me):
        if each.valuation.awake and not each.unit.to_move:
            manned |= each.cells
    for objective, cells in zip(geometry.board.objectives, geometry.objective_cells, strict=True):
        if not cells & manned:
            worth = weight * of_holding(objective)
            for cell in geometry.places[cells, me.place.size]:
                found[cell] = found.get(cell, 0) + worth
    return found
