"""Building a squad from cards: each change, why it cannot be made, and taking it back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.house_rules import HouseRules
from game.battle.loadout import Address, best_address, fitted, loadout, mounted, sockets
from game.battle.squads import Design, Squad, crew_faults, mount_all, squad_faults
from game.referee.problems import NotAllowed
from game.referee.words import Name, Phrase

Card = Frame | Pilot | Equipment
Kind = Literal["frame", "pilot", "equipment"]
Inventory = Counter[tuple[str, str]]
"""How many there are of each card, by kind and id."""


class Spot(NamedTuple):
    """Where a card can lie. The frame of the unit after the last is a new unit."""

    kind: Kind
    unit: int
    at: Address = ()
    """A hardpoint's address, or a seat alone."""


def kind_of(card: Card) -> Kind:
    if isinstance(card, Frame):
        return "frame"
    return "pilot" if isinstance(card, Pilot) else "equipment"


def inventory_key(card: Card) -> tuple[str, str]:
    return kind_of(card), card.id


def cards_of(design: Design) -> list[Card]:
    return [design.frame, *design.pilots, *(mount.card for mount in design.mounts)]


def used(designs: Iterable[Design]) -> Inventory:
    return Counter(inventory_key(card) for design in designs for card in cards_of(design))


def with_design(squad: Squad, unit: int, design: Design) -> Squad:
    return replace(squad, designs=(*squad.designs[:unit], design, *squad.designs[unit + 1 :]))


def led_by(squad: Squad, unit: int) -> Squad:
    designs = (replace(each, leader=index == unit) for index, each in enumerate(squad.designs))
    return replace(squad, designs=tuple(designs))


def named(squad: Squad, unit: int, name: str) -> Squad:
    """A unit that is given its frame's name has no name of its own."""
    design = squad.designs[unit]
    own = None if name in ("", design.frame.name.ja, design.frame.name.en) else Name(name, name)
    return with_design(squad, unit, replace(design, nickname=own))


def card_at(squad: Squad, spot: Spot) -> Card | None:
    if spot.unit >= len(squad.designs):
        return None
    design = squad.designs[spot.unit]
    if spot.kind == "pilot":
        return design.pilots[spot.at[0]] if spot.at[0] < len(design.pilots) else None
    return design.frame if spot.kind == "frame" else loadout(design).get(spot.at)


def cleared(squad: Squad, spot: Spot) -> Squad:
    """Without the card there. With a frame goes the whole unit, and the first takes the lead."""
    design = squad.designs[spot.unit]
    if spot.kind == "frame":
        rest = replace(squad, designs=squad.designs[: spot.unit] + squad.designs[spot.unit + 1 :])
        return led_by(rest, 0) if design.leader else rest
    if spot.kind == "pilot":
        crew = design.pilots[: spot.at[0]] + design.pilots[spot.at[0] + 1 :]
        return with_design(squad, spot.unit, replace(design, pilots=crew))
    return with_design(squad, spot.unit, mounted(design, spot.at, None))


def as_delivered(frame: Frame, spare: Inventory | None = None) -> Design:
    """With as much of its standard equipment as is to spare."""
    design = Design(frame, (), mount_all(frame, frame.standard)[0])
    taken: Inventory = Counter()
    cards = {}
    for address, card in loadout(design).items():
        taken[key := inventory_key(card)] += 1
        if spare is None or taken[key] <= spare[key]:
            cards[address] = card
    return fitted(design, cards)


def _reframed(old: Design, frame: Frame, spare: Inventory | None) -> Design:
    """The crew and the cards move over as far as there is room, but for the old standard ones."""
    standard = used([as_delivered(old.frame)])
    cards, own = loadout(old), []
    for address, card in cards.items():
        if standard[inventory_key(card)]:
            standard[inventory_key(card)] -= 1
            spare = None if spare is None else spare + Counter([inventory_key(card)])
        else:
            own.append((address, card))
    design = as_delivered(frame, spare)
    for _, card in sorted(own, key=lambda each: (not each[1].hardpoints, len(each[1].fits))):
        if (to := best_address(design, card)) is not None and to not in loadout(design):
            design = mounted(design, to, card)
    return replace(old, frame=frame, pilots=old.pilots[: frame.seats], mounts=design.mounts)


class SquadEditor:
    """The squad being built, with the limits that it is built to and the way back.

    A squad may go over the limits on cost and judgement on the way; `faults` says so.
    """

    def __init__(
        self,
        squad: Squad,
        rules: HouseRules,
        inventory: Inventory | None = None,
        hardpoint_types: Mapping[str, Name] | None = None,
    ) -> None:
        self.squad, self.rules, self.inventory = squad, rules, inventory
        self._type_names = hardpoint_types or {}
        self.past: list[Squad] = []
        self.future: list[Squad] = []

    def keep(self, squad: Squad) -> None:
        if squad != self.squad:
            self.past.append(self.squad)
            self.squad, self.future = squad, []

    def undo(self) -> None:
        self.future.append(self.squad)
        self.squad = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.squad)
        self.squad = self.future.pop()

    def spare(self, squad: Squad) -> Inventory | None:
        return None if self.inventory is None else self.inventory - used(squad.designs)

    def best_spot(self, card: Card, unit: int) -> Spot:
        """Where the card goes if no spot is named. Raises `NotAllowed`."""
        designs = self.squad.designs
        if isinstance(card, Frame):
            return Spot("frame", len(designs) if len(designs) < self.rules.max_units else unit)
        if unit >= len(designs):
            raise NotAllowed(Phrase("hangar.frame_first"))
        design = designs[unit]
        if isinstance(card, Pilot):
            return Spot("pilot", unit, (min(len(design.pilots), design.frame.seats - 1),))
        if (address := best_address(design, card)) is None:
            raise NotAllowed(Phrase("squad.fits_nowhere", card=card.name, frame=design.frame.name))
        return Spot("equipment", unit, address)

    def placed(self, card: Card, spot: Spot, taken_from: Spot | None = None) -> Squad:
        """The squad as it would be, with the card in place of any there. Raises `NotAllowed`."""
        if kind_of(card) != spot.kind:
            raise NotAllowed(Phrase(f"hangar.only_{spot.kind}"))
        squad = self.squad
        if taken_from == spot:
            return squad
        if taken_from:
            return self._moved(card, taken_from, spot)
        after = with_design(squad, spot.unit, self._changed(squad, card, spot))
        key = inventory_key(card)
        limit = (
            None
            if self.inventory is None
            else max(self.inventory[key], used(self.squad.designs)[key])
        )
        if limit is not None and used(after.designs)[key] > limit:
            raise NotAllowed(Phrase("hangar.none_left", card=card.name))
        return after

    def _moved(self, card: Card, start: Spot, end: Spot) -> Squad:
        """The card that was there changes places with it if it can. Carried cards go along."""
        before, other = self.squad, card_at(self.squad, end)

        def put(squad: Squad, card: Card, source: Spot, spot: Spot) -> Squad:
            design = self._changed(squad, card, spot)
            if spot.kind == "equipment" and not spot.at[1:]:
                for address, carried in loadout(before.designs[source.unit]).items():
                    moving = Spot("equipment", source.unit, address) == start
                    if address[:-1] == source.at and not moving:
                        design = mounted(design, (*spot.at, address[-1]), carried)
            return with_design(squad, spot.unit, design)

        if other is None:
            return put(cleared(before, start), card, start, end)
        # Emptying a seat would move up the pilots behind it.
        emptied = before if end.kind == "pilot" else cleared(cleared(before, start), end)
        after = put(emptied, card, start, end)
        try:
            return put(after, other, end, start)
        except NotAllowed:
            return after

    def _changed(self, squad: Squad, card: Card, spot: Spot) -> Design:
        if spot.unit == len(squad.designs) and isinstance(card, Frame):
            if spot.unit >= self.rules.max_units:
                raise NotAllowed(Phrase("hangar.full", n=self.rules.max_units))
            leaderless = not any(each.leader for each in squad.designs)
            return replace(as_delivered(card, self.spare(squad)), leader=leaderless)
        design = squad.designs[spot.unit]
        if isinstance(card, Frame):
            return design if card == design.frame else _reframed(design, card, self.spare(squad))
        if isinstance(card, Pilot):
            if not card.can_take_a_seat:
                raise NotAllowed(Phrase("squad.no_skill", pilot=card.name))
            seat = spot.at[0]
            return replace(design, pilots=(*design.pilots[:seat], card, *design.pilots[seat + 1 :]))
        socket = sockets(design).get(spot.at)
        if socket is None:
            raise NotAllowed(Phrase("hangar.own_hardpoint"))
        if not socket.takes(card):
            has, *needs = (
                self._type_names.get(each, each) for each in (socket.hardpoint.type, *card.fits)
            )
            raise NotAllowed(
                Phrase("hangar.wrong_type", card=card.name, has=has, needs=tuple(needs))
            )
        return mounted(design, spot.at, card)

    def faults(self, squad: Squad) -> Iterator[Phrase]:
        """Why it cannot be fielded."""
        if not squad.designs:
            yield Phrase("hangar.frame_first")
            return
        for number, design in enumerate(squad.designs, 1):
            for fault in crew_faults(design.frame, design.pilots):
                yield Phrase("hangar.unit_fault", n=number, fault=fault)
        for fault in squad_faults(squad, self.rules):
            yield Phrase("hangar.no_leader") if fault.key == "squad.leaders" else fault
        if self.inventory is not None:
            names = {inventory_key(card): card.name for d in squad.designs for card in cards_of(d)}
            for key, short in (used(squad.designs) - self.inventory).items():
                yield Phrase("hangar.short", card=names[key], n=short)
