"""What a design's cards can do about a hit, location by location."""

from collections.abc import Collection
from typing import NamedTuple

from game.battle.cards import Equipment
from game.battle.sheets import BodySheet
from game.battle.squads import Design
from game.referee.dice import TWO_D6


class Protection(NamedTuple):
    """Of one location. All 0 is none."""

    guard: int
    """Of the best shield that reaches it."""
    armour: int
    sacrifices: int


def protection(design: Design) -> dict[str, Protection]:
    found = {}
    for id, near in design.frame.sheet.neighbourhoods.items():
        guards = [mount.card.guard for mount in design.mounts if mount.location in near]
        armour = sum(mount.card.armour for mount in design.mounts if mount.location == id)
        found[id] = Protection(max(guards, default=0), armour, len(guards))
    return found


def share_of_hits(sheet: BodySheet, locations: Collection[str]) -> float:
    """That can be taken on these. Of several with one number, the target's player picks."""
    numbers = {number for id in locations for number in sheet.by_id[id].numbers}
    return sum(TWO_D6[number] for number in numbers) / 36


def shelter(sheet: BodySheet, card: Equipment, location: str) -> float:
    """What its guard and armour take off a hit, on average over the 2D6 locations."""
    guarded = card.guard and card.guard * share_of_hits(sheet, sheet.neighbourhoods[location])
    return guarded + (card.armour and card.armour * share_of_hits(sheet, [location]))
