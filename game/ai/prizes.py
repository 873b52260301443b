"""What a place, a shot or a scan does for a scenario's goals at once, in points of score."""

from collections.abc import Iterator
from math import fsum

from game.ai.aims import Aim, Aims
from game.ai.places import Places
from game.ai.world import Combatant, World
from game.battle.contacts import jammed_sight
from game.battle.grid import Cells, Footprint
from game.battle.scenario import conditions as when
from game.battle.sight import field_of_fire
from game.battle.units import Unit

HELD = 0.4
"""The share of an aim that standing in its area at a turn's end is worth: it may not last."""
ANOTHER = 0.2
"""What is left of that for each friend who is there already."""
EARLY = 0.3
"""What is left of being in an area while others have yet to come."""
SCANNED = 0.4
"""The chance that a foe scans a blip in its range."""
SUSPICION = 0.02
"""The share of an aim that it is worth to learn whether a blip is the unit that it names."""
LAST_CHARGES = 0.25
"""The share of an aim that goes with a card which could demolish it."""


def firing_places(aims: Aims, unit: Unit, aim: Aim) -> Cells:
    """The cells from which it could demolish some of an aim's area."""
    board, found = aims.view.board, 0
    for mount, cells in aims.charges(unit, aim).items():
        weapon = unit.design.mounts[mount].card.fires
        assert weapon is not None
        for cell in board.grid.each(cells):
            found |= field_of_fire(board, Footprint(*cell), weapon)
    return found


def prized_places(world: World, aims: Aims, me: Combatant) -> Iterator[tuple[Cells, float, Aim]]:
    """Where it pays to end this move, or costs, and how much."""
    grid, side = world.geometry.grid, me.unit.id.side
    for aim in aims.all:
        ours = aim.side is side
        there = [it for it in world.friends(me) if grid.under(it.place) & aim.cells]
        match aim.part:
            case when.InArea(_, units, count) if aims.is_among(me.unit, units):
                short = count - sum(aims.is_among(it.unit, units) for it in there)
                prize = aim.worth * (1 if short == 1 else EARLY / count if short > 0 else 0)
                cells, prize = aim.cells, prize if ours else -prize
            case when.InArea(_, units) if not ours and units.side is aim.side:
                cells, prize = aim.cells, 0
                if aim.cells.bit_count() <= len(world.combatants[side]):
                    prize = HELD * aim.worth / aim.cells.bit_count()
            case when.Held(_, holder) if holder is aim.side:
                cells, prize = aim.cells, HELD * aim.worth / aim.missing
                for friend in there:
                    prize *= ANOTHER if friend.valuation.awake and not friend.unit.to_move else 1
            case when.Held(_, holder) if holder is side:
                cells, prize = aim.cells, -aim.worth / aim.missing
            case when.Demolished() if ours:
                cells, prize = firing_places(aims, me.unit, aim), HELD * aim.worth
            case _:
                continue
        yield grid.touching(cells, me.place.size), prize, aim


def of_places(world: World, aims: Aims, me: Combatant, places: Places, walked: int) -> list[float]:
    """The first `walked` of the places need no dash, and so leave it an action."""
    grid, found = world.geometry.grid, [0.0] * len(places.cells)
    for cells, prize, aim in prized_places(world, aims, me):
        acts = isinstance(aim.part, when.Demolished)
        for index, cell in enumerate(places.cells[:walked] if acts else places.cells):
            found[index] += prize * bool(grid.bit(cell) & cells)
    secrecy = of_staying_unseen(aims, me.unit)
    for foe in world.foes(me):
        if secrecy:
            for index, chance in enumerate(_identifying(foe, me, places, foe.steps)):
                found[index] -= secrecy * chance * foe.sure
        if sighting := _of_sighting(aims, foe.unit):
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


def _sightings(aims: Aims) -> Iterator[tuple[Aim, when.Units]]:
    for aim in aims.all:
        if isinstance(aim.part, when.Sighted) and not aim.is_trap:
            yield aim, aim.part.units


def reason_to_stay_unseen(aims: Aims, unit: Unit) -> Aim | None:
    reasons = (aim for aim, units in _sightings(aims) if aims.is_among(unit, units))
    return max(reasons, key=lambda aim: aim.share, default=None)


def of_staying_unseen(aims: Aims, unit: Unit) -> float:
    return aim.worth if (aim := reason_to_stay_unseen(aims, unit)) else 0


def _of_sighting(aims: Aims, foe: Unit) -> float:
    return fsum([aim.worth for aim, units in _sightings(aims) if aims.may_be_among(foe, units)])


def scan_for(aims: Aims, blip: Unit) -> tuple[float, Aim | None]:
    """What it is worth to identify a blip that may be a unit which a goal names."""
    for aim, units in _sightings(aims):
        if aims.may_be_among(blip, units):
            return HELD * aim.worth, aim
    for aim in aims.all:
        match aim.part:
            case when.Destroyed(units) | when.InArea(_, units) if units.name:
                if aims.may_be_among(blip, units) and not aims.is_among(blip, units):
                    return SUSPICION * aim.worth, aim
    return 0, None


def is_spared(aims: Aims, foe: Unit) -> bool:
    """Whether its destruction would serve its own side."""
    return any(
        isinstance(aim.part, when.Destroyed)
        and aim.is_trap
        and aim.missing == 1
        and aims.is_among(foe, aim.part.units)
        for aim in aims.all
    )


def _demolitions(aims: Aims) -> list[Aim]:
    return [aim for aim in aims.all if isinstance(aim.part, when.Demolished)]


def of_charge(aims: Aims, unit: Unit, mount: int) -> float:
    """What it costs to spend a card on anything else, while there is something to demolish."""
    wanted = (it for it in _demolitions(aims) if it.side is unit.id.side)
    worth = max((it.worth for it in wanted if mount in aims.charges(unit, it)), default=0)
    return LAST_CHARGES * worth


def to_demolish(aims: Aims, unit: Unit) -> Cells:
    found = 0
    for aim in _demolitions(aims):
        found |= aim.cells if aim.side is unit.id.side else 0
    return found


def of_levelling(aims: Aims, unit: Unit, cells: Cells) -> tuple[float, Aim | None]:
    """With the aim that it serves."""
    gain, served = 0.0, None
    for aim in _demolitions(aims):
        if levelled := (cells & aim.cells).bit_count():
            part = aim.worth * (HELD + (1 - HELD) * levelled / aim.missing)
            gain, served = (gain + part, aim) if aim.side is unit.id.side else (gain - part, served)
    return gain, served
