"""A design's equipment, seen hardpoint by hardpoint."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.battle.cards import Equipment, Hardpoint
from game.battle.protection import shelter
from game.battle.squads import Design, Mount

Address = tuple[int, ...]
"""An index among the frame's hardpoints; then, if it has one, among those of the card there."""


class Socket(NamedTuple):
    hardpoint: Hardpoint
    card: Equipment | None

    def takes(self, card: Equipment) -> bool:
        return self.hardpoint.type in card.fits


def sockets(design: Design) -> dict[Address, Socket]:
    """Every hardpoint, each followed by those that its card offers."""
    unplaced = dict(enumerate(design.mounts))
    found: dict[Address, Socket] = {}

    def visit(address: Address, hardpoint: Hardpoint, carrier: int | None) -> int | None:
        here = (i for i, m in unplaced.items() if (m.hardpoint, m.carrier) == (hardpoint, carrier))
        mount = next(here, None)
        found[address] = Socket(hardpoint, None if mount is None else unplaced.pop(mount).card)
        return mount

    for index, hardpoint in enumerate(design.frame.hardpoints):
        if (mount := visit((index,), hardpoint, None)) is not None:
            for nth, offered in enumerate(design.mounts[mount].card.hardpoints):
                visit((index, nth), replace(offered, location=hardpoint.location), mount)
    return found


def loadout(design: Design) -> dict[Address, Equipment]:
    return {address: each.card for address, each in sockets(design).items() if each.card}


def fitted(design: Design, cards: Mapping[Address, Equipment]) -> Design:
    """With just these cards, less any that have no hardpoint to fit."""
    mounts: list[Mount] = []
    for index, hardpoint in enumerate(design.frame.hardpoints):
        card, carrier = cards.get((index,)), len(mounts)
        if card is None or hardpoint.type not in card.fits:
            continue
        mounts.append(Mount(card, hardpoint))
        for nth, offered in enumerate(card.hardpoints):
            if (carried := cards.get((index, nth))) and offered.type in carried.fits:
                place = replace(offered, location=hardpoint.location)
                mounts.append(Mount(carried, place, carrier))
    return replace(design, mounts=tuple(mounts))


def mounted(design: Design, address: Address, card: Equipment | None) -> Design:
    """None takes off the card there, and all that it carries."""
    cards = {at: each for at, each in loadout(design).items() if at != address}
    return fitted(design, cards | {address: card} if card else cards)


def best_address(design: Design, card: Equipment) -> Address | None:
    """Where the card does most good, a free hardpoint before a taken one."""

    def merit(entry: tuple[Address, Socket]) -> tuple[float, ...]:
        address, (hardpoint, taken) = entry
        accuracy = min(card.weapon.accuracy, hardpoint.tracking) if card.weapon else 0
        offers = bool(card.hardpoints) and len(address) == 1
        covered = shelter(design.frame.sheet, card, hardpoint.location)
        return (taken is None, offers, accuracy, covered, -hardpoint.tracking)

    fitting = [entry for entry in sockets(design).items() if entry[1].takes(card)]
    return max(fitting, key=merit)[0] if fitting else None
