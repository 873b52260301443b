"""What a stronghold may hold. It comes from a stranger, so it gets the limits of cards and maps."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.ai.players import PLAYERS
from game.battle.board import Board
from game.battle.cards import (
    ATTACK_NUMBERS,
    ATTACK_TRAITS,
    CELL_TRAITS,
    OBSTACLE_TRAITS,
    PILOT_NUMBERS,
    UNIT_NUMBERS,
    UNIT_TRAITS,
    ObstacleCard,
)
from game.battle.grid import MAX_SIZE
from game.battle.house_rules import HouseRules
from game.battle.squads import Design
from game.files.bounds import BAD_VALUE, BadField, Bounds
from game.files.names import suggestion
from game.files.tiled.limits import ROLE_OBJECTS, SIDE
from game.league.stronghold import Stronghold
from game.referee.decisions import IllegalCommand
from game.referee.problems import BadInput
from game.referee.words import Phrase

LONGEST_NAME = 30


def _each(owner: str, names: str, limits: tuple[int, int]) -> dict[str, tuple[int, int]]:
    return {f"{owner}.{name}": limits for name in names.split()}


_SMALL, _RANGE, _SIGNED, _CELLS = (0, 40), (1, 99), (-99, 99), (1, SIDE * SIDE)
_BOUNDS = Bounds(
    ranges={
        **_each("Frame", "mobility speed defence evasion sight sensor stealth", _SMALL),
        **_each("Weapon", "max_range uses", _RANGE),
        "Weapon.min_range": (0, 99),
        **_each("Condition", "min_range max_range", _RANGE),
        **_each("Terrain", "cost cost_by_type", _RANGE),
        **_each("HouseRules", "overweight_step turns smoke_turns", _RANGE),
        "Frame.size": (1, MAX_SIZE),
        "Frame.seats": (1, 4),
        "Frame.durability": (1, 999),
        "Location.row": (0, 5),
        "Location.column": (0, 3),
        "Location.numbers": (2, 12),
        "Hardpoint.tracking": _SMALL,
        "Weapon.accuracy": _SMALL,
        "Equipment.modifiers": _SIGNED,
        "Ability.modifiers": _SIGNED,
        **{f"{card}.traits": (1, 40) for card in ("Equipment", "Ability", "ObstacleCard")},
        "HouseRules.repeated_pilot_penalty": _SMALL,
        "HouseRules.splash_radius": (1, 9),
        "Terrain.strength": _SMALL,
        "Pilot.judgement": (1, 10),
        "Pilot.skills": _SMALL,
        "ObstacleCard.shape": (0, 7),
        "ObstacleCard.cost": (1, 999),
        "PlaceObstacle.quarter_turns": (0, 3),
        "Terrain.cover": _SMALL,
        "Board.turns": _RANGE,
        "HouseRules.max_units": (1, 12),
        "HouseRules.cost_limit": (1, 99_999),
        "HouseRules.mean_judgement": (1, 10),
        "HouseRules.evade_bonus": _SMALL,
    },
    lengths={
        **_each("Board", "challenger_zone defender_zone", _CELLS),
        "Stronghold.obstacles": (0, 999),
        "Stronghold.obstacle_cards": (0, 256),
        "Board.obstacle_area": (0, SIDE * SIDE),
        **_each("Board", "smoke demolished", (0, 0)),
        "Board.rows": (1, SIDE),
        "Board.terrains": (1, 256),
        "Board.objectives": (0, ROLE_OBJECTS),
        "Objective.cells": _CELLS,
        "ObstacleCard.shape": (1, 64),
        "Stronghold.frame_types": (1, 64),
        "Squad.designs": (1, 12),
        "BodySheet.locations": (1, 24),
        "Frame.hardpoints": (0, 16),
        "Equipment.hardpoints": (0, 3),
        "Equipment.fits": (1, 64),
        "Pilot.abilities": (0, 3),
    },
)


def faults(stronghold: Stronghold) -> Iterator[BadField]:
    """Each kind of check runs only on what has passed those before it."""
    for check in (_bounds, _shape, _set_up):
        if found := list(check(stronghold)):
            yield from ((f"stronghold.{at}".rstrip("."), cause) for at, cause in found)
            return


def part_faults(part: Board | HouseRules | ObstacleCard | Design) -> Iterator[BadField]:
    """Of what a stranger's host sends, which is held to the same limits."""
    if found := list(_BOUNDS.faults(part, "")):
        yield from found
    elif isinstance(part, Board):
        yield from ((f".{at}", BAD_VALUE) for at in _board(part))
    elif isinstance(part, Design):
        yield from ((f".{at}", BAD_VALUE) for at in _design(part))


def _bounds(stronghold: Stronghold) -> Iterator[BadField]:
    return ((at.lstrip("."), cause) for at, cause in _BOUNDS.faults(stronghold, ""))


def _shape(stronghold: Stronghold) -> Iterator[BadField]:
    if not stronghold.name.strip():
        yield "name", Phrase("problem.missing")
    if len(stronghold.name) > LONGEST_NAME:
        yield "name", Phrase("problem.too_long", limit=LONGEST_NAME)
    if (level := stronghold.level) not in PLAYERS:
        yield "level", Phrase("problem.unknown_name", name=level, hint=suggestion(level, PLAYERS))
    yield from ((f"board.{at}", BAD_VALUE) for at in _board(stronghold.board))
    for index, card in enumerate(stronghold.obstacle_cards):
        if card.traits.keys() - {*OBSTACLE_TRAITS}:
            yield f"obstacle_cards.{index}.traits", BAD_VALUE
        if card.terrain not in ([""] if card.hidden else stronghold.board.terrains):
            yield f"obstacle_cards.{index}.terrain", BAD_VALUE
    for index, design in enumerate(stronghold.squad.designs):
        yield from ((f"squad.designs.{index}.{at}", BAD_VALUE) for at in _design(design))


def _board(board: Board) -> Iterator[str]:
    for id, terrain in board.terrains.items():
        if terrain.id != id or not re.fullmatch(r"#[0-9a-f]{6}", terrain.colour):
            yield f"terrains.{id}"
        left = board.terrains.get(terrain.leaves)
        if terrain.strength and not (left and left.open_to_all):
            yield f"terrains.{id}.leaves"
    known = {None, *board.terrains}
    for y, row in enumerate(board.rows):
        if len(row) != len(board.rows[0]) or not known.issuperset(row):
            yield f"rows.{y}"
            return
    areas = {
        "challenger_zone": board.challenger_zone,
        "defender_zone": board.defender_zone,
        "obstacle_area": board.obstacle_area or (),
        **{f"objectives.{index}": each.cells for index, each in enumerate(board.objectives)},
    }
    yield from (name for name, cells in areas.items() if not all(map(board.terrain_at, cells)))
    if set(board.challenger_zone) & set(board.defender_zone):
        yield "defender_zone"


def _design(design: Design) -> Iterator[str]:
    frame, sheet = design.frame, design.frame.sheet
    if len(sheet.by_id) != len(sheet.locations) or not all(map(sheet.hit_by, range(2, 13))):
        yield "frame.sheet"
    if any(each.location not in sheet.by_id for each in frame.hardpoints):
        yield "frame.hardpoints"
    of_cards = {*UNIT_NUMBERS, *PILOT_NUMBERS}
    for seat, pilot in enumerate(design.pilots):
        if any(each.modifiers.keys() - of_cards - {*ATTACK_NUMBERS} for each in pilot.abilities):
            yield f"pilots.{seat}.abilities"
        if any(each.traits.keys() - {*ATTACK_TRAITS, *UNIT_TRAITS} for each in pilot.abilities):
            yield f"pilots.{seat}.abilities"
    free = Counter[object]((None, each) for each in frame.hardpoints)
    for index, mount in enumerate(design.mounts):
        if mount.carrier is None:
            free.update((index, replace(h, location=mount.location)) for h in mount.card.hardpoints)
    for index, mount in enumerate(design.mounts):
        card, place = mount.card, (mount.carrier, mount.hardpoint)
        free[place] -= 1
        if free[place] < 0 or mount.hardpoint.type not in card.fits:
            yield f"mounts.{index}.hardpoint"
        if card.modifiers.keys() - of_cards:
            yield f"mounts.{index}.card.modifiers"
        if card.traits.keys() - {*ATTACK_TRAITS, *UNIT_TRAITS, *CELL_TRAITS}:
            yield f"mounts.{index}.card.traits"
        if card.weapon and not 1 <= card.weapon.min_range <= card.weapon.max_range:
            yield f"mounts.{index}.card.weapon"


def _set_up(stronghold: Stronghold) -> Iterator[BadField]:
    try:
        stronghold.manned(stronghold.setup(), 0)
    except BadInput as bad:
        # The last is the defender's: the stand-in challenger only repeats its faults.
        yield "squad", bad.problems[-1].cause
    except IllegalCommand as illegal:
        yield "", Phrase("stronghold.illegal", why=illegal.why)
