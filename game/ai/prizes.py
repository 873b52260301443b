"""What a place, a shot or a scan does for a scenario's goals at once, in points of score."""

from collections.abc import Iterator
from math import fsum

from game.ai.places import Places
from game.ai.subgoals import Subgoal, Subgoals
from game.ai.world import Combatant, World
from game.battle.contacts import jammed_sight
from game.battle.grid import Cells, Footprint
from game.battle.scenario import conditions as when
from game.battle.sight import field_of_fire
from game.battle.units import Unit

HELD = 0.4
"""The share of a subgoal that standing in its area at a turn's end is worth: it may not last."""
ANOTHER = 0.2
"""What is left of that for each friend who is there already."""
EARLY = 0.3
"""What is left of being in an area while others have yet to come."""
SCANNED = 0.4
"""The chance that a foe scans a blip in its range."""
SUSPICION = 0.02
"""The share of a subgoal that it is worth to learn whether a blip is the unit that it names."""
DEMOLITION_CARD = 0.25
"""The share of a subgoal that goes with a card which could demolish it."""


def firing_places(subgoals: Subgoals, unit: Unit, subgoal: Subgoal) -> Cells:
    """The cells from which it could demolish some of a subgoal's area."""
    board, found = subgoals.view.board, 0
    for mount, cells in subgoals.demolition_cards(unit, subgoal).items():
        weapon = unit.design.mounts[mount].card.fires
        assert weapon is not None
        for cell in board.grid.each(cells):
            found |= field_of_fire(board, Footprint(*cell), weapon)
    return found


def prized_places(
    world: World, subgoals: Subgoals, me: Combatant
) -> Iterator[tuple[Cells, float, Subgoal]]:
    """Where it pays to end this move, or costs, and how much."""
    grid, side = world.geometry.grid, me.unit.id.side
    for subgoal in subgoals.all:
        ours = subgoal.side is side
        there = [it for it in world.friends(me) if grid.under(it.place) & subgoal.cells]
        match subgoal.part:
            case when.InArea(_, units, count) if subgoals.is_among(me.unit, units):
                short = count - sum(subgoals.is_among(it.unit, units) for it in there)
                prize = subgoal.worth * (1 if short == 1 else EARLY / count if short > 0 else 0)
                cells, prize = subgoal.cells, prize if ours else -prize
            case when.InArea(_, units) if not ours and units.side is subgoal.side:
                cells, prize = subgoal.cells, 0
                if subgoal.cells.bit_count() <= len(world.combatants[side]):
                    prize = HELD * subgoal.worth / subgoal.cells.bit_count()
            case when.Held(_, holder) if holder is subgoal.side:
                cells, prize = subgoal.cells, HELD * subgoal.worth / subgoal.missing
                for friend in there:
                    prize *= ANOTHER if friend.valuation.awake and not friend.unit.to_move else 1
            case when.Held(_, holder) if holder is side:
                cells, prize = subgoal.cells, -subgoal.worth / subgoal.missing
            case when.Demolished() if ours:
                cells, prize = firing_places(subgoals, me.unit, subgoal), HELD * subgoal.worth
            case _:
                continue
        yield grid.touching(cells, me.place.size), prize, subgoal


def of_places(
    world: World, subgoals: Subgoals, me: Combatant, places: Places, walked: int
) -> list[float]:
    """The first `walked` of the places need no dash, and so leave it an action."""
    grid, found = world.geometry.grid, [0.0] * len(places.cells)
    for cells, prize, subgoal in prized_places(world, subgoals, me):
        acts = isinstance(subgoal.part, when.Demolished)
        for index, cell in enumerate(places.cells[:walked] if acts else places.cells):
            found[index] += prize * bool(grid.bit(cell) & cells)
    secrecy = of_staying_unseen(subgoals, me.unit)
    for foe in world.foes(me):
        if secrecy:
            for index, chance in enumerate(_identifying(foe, me, places, foe.steps)):
                found[index] -= secrecy * chance * foe.sure
        if sighting := _of_sighting(subgoals, foe.unit):
            for index, chance in enumerate(_identifying(me, foe, places, 0)):
                if index < walked or chance == 1:
                    found[index] += HELD * sighting * foe.sure * chance
    return found


def _identifying(watcher: Combatant, target: Combatant, places: Places, steps: int) -> list[float]:
    """The chance of it from each place of the one that is moving, the other taking `steps`."""
    other = target if places.start == watcher.place else watcher
    sight = jammed_sight(watcher.valuation.sight, target.valuation.jamming)
    sensed = watcher.valuation.sensor - target.valuation.stealth
    _, distances, clear = places.seen_from(other.place, sight + steps)

    def comes(gap: int) -> float:
        return min(max(1 - gap / (steps + 1), 0), 1)

    return [
        max(line * comes(distance - sight), SCANNED * comes(distance - sensed))
        for distance, line in zip(distances, clear, strict=True)
    ]


def _sightings(subgoals: Subgoals) -> Iterator[tuple[Subgoal, when.Units]]:
    for subgoal in subgoals.all:
        if isinstance(subgoal.part, when.Sighted) and not subgoal.is_trap:
            yield subgoal, subgoal.part.units


def reason_to_stay_unseen(subgoals: Subgoals, unit: Unit) -> Subgoal | None:
    reasons = (subgoal for subgoal, units in _sightings(subgoals) if subgoals.is_among(unit, units))
    return max(reasons, key=lambda subgoal: subgoal.share, default=None)


def of_staying_unseen(subgoals: Subgoals, unit: Unit) -> float:
    return subgoal.worth if (subgoal := reason_to_stay_unseen(subgoals, unit)) else 0


def _of_sighting(subgoals: Subgoals, foe: Unit) -> float:
    sightings = _sightings(subgoals)
    return fsum([it.worth for it, units in sightings if subgoals.may_be_among(foe, units)])


def scan_for(subgoals: Subgoals, blip: Unit) -> tuple[float, Subgoal | None]:
    """What it is worth to identify a blip that may be a unit which a goal names."""
    for subgoal, units in _sightings(subgoals):
        if subgoals.may_be_among(blip, units):
            return HELD * subgoal.worth, subgoal
    for subgoal in subgoals.all:
        match subgoal.part:
            case when.Destroyed(units) | when.InArea(_, units) if units.name:
                if subgoals.may_be_among(blip, units) and not subgoals.is_among(blip, units):
                    return SUSPICION * subgoal.worth, subgoal
    return 0, None


def is_spared(subgoals: Subgoals, foe: Unit) -> bool:
    """Whether its destruction would serve its own side."""
    return any(
        isinstance(subgoal.part, when.Destroyed)
        and subgoal.is_trap
        and subgoal.missing == 1
        and subgoals.is_among(foe, subgoal.part.units)
        for subgoal in subgoals.all
    )


def _demolitions(subgoals: Subgoals) -> list[Subgoal]:
    return [subgoal for subgoal in subgoals.all if isinstance(subgoal.part, when.Demolished)]


def of_demolition_card(subgoals: Subgoals, unit: Unit, mount: int) -> float:
    """What it costs to spend a card on anything else, while there is something to demolish."""
    wanted = (it for it in _demolitions(subgoals) if it.side is unit.id.side)
    served = (it for it in wanted if mount in subgoals.demolition_cards(unit, it))
    worth = max((it.worth for it in served), default=0)
    return DEMOLITION_CARD * worth


def to_demolish(subgoals: Subgoals, unit: Unit) -> Cells:
    found = 0
    for subgoal in _demolitions(subgoals):
        found |= subgoal.cells if subgoal.side is unit.id.side else 0
    return found


def of_demolishing(subgoals: Subgoals, unit: Unit, cells: Cells) -> tuple[float, Subgoal | None]:
    """With the subgoal that it serves."""
    gain, served = 0.0, None
    for subgoal in _demolitions(subgoals):
        if demolished := (cells & subgoal.cells).bit_count():
            part = subgoal.worth * (HELD + (1 - HELD) * demolished / subgoal.missing)
            ours = subgoal.side is unit.id.side
            gain, served = (gain + part, subgoal) if ours else (gain - part, served)
    return gain, served
