"""Turning checked entries into cards, with the checks that need more than one entry."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Any

from game.battle import cards
from game.battle.board import Terrain
from game.battle.sheets import BodySheet, Location
from game.battle.squads import ExactFitting, mount_all
from game.files import entries
from game.files.document import Document, Field
from game.files.names import nearest, suggestion
from game.files.schema import E, NameEntry, salvage, validate
from game.referee.dice import TWO_D6
from game.referee.words import Name, Phrase


class Unusable(Exception):
    """An entry has a mistake, or names an entry that has. The mistake is noted already."""


@dataclass
class CardSource:
    """One entry of a document, and all that it may name."""

    document: Document
    field: Field
    data: object
    known: Mapping[str, Collection[str]]
    built: Mapping[str, Mapping[str, Any]]
    left_out: Collection[Field] = ()
    """The fields and list items that had mistakes, and were read past."""

    @property
    def id(self) -> str:
        return str(self.field[-1])

    def read(self, model: type[E]) -> E:
        """Goes on with what is sound, so that one run finds every mistake."""
        entry = validate(model, self.data, self.document, self.field, self.known)
        if entry is None:
            entry, self.left_out = salvage(model, self.data, self.known)
        if entry is None:
            raise Unusable
        return entry

    def whole(self, key: str) -> bool:
        """Whether this field was read as meant. A misspelt key may have been meant for it."""
        return not any(key == each[0] or nearest(str(each[0]), [key]) for each in self.left_out)

    def get(self, section: str, id: str) -> Any:
        if id not in self.built[section]:
            raise Unusable
        return self.built[section][id]

    def complain(self, cause: Phrase, *field: str | int) -> None:
        if field[1:] and isinstance(nth := field[1], int):
            # The file's own index counts the items that were left out.
            kept = (index for index in count() if (field[0], index) not in self.left_out)
            field = (field[0], next(islice(kept, nth, None)), *field[2:])
        self.document.complain((*self.field, *field), cause)

    def locates(self, sheet: BodySheet, location: str, *field: str | int) -> bool:
        if location not in sheet.by_id:
            hint = suggestion(location, sheet.by_id)
            self.complain(Phrase("problem.unknown_name", name=location, hint=hint), *field, "at")
        return location in sheet.by_id

    def fittings(
        self, frame: cards.Frame, wanted: Sequence[entries.FittingEntry], key: str
    ) -> tuple[cards.Fitting, ...]:
        """A frame's standard equipment, and after it those of the wanted cards that are sound."""
        found, indexes = list(frame.standard), [-1] * len(frame.standard)
        for index, each in enumerate(wanted):
            if self.locates(frame.sheet, each.at, key, index):
                card, *carried = (self.get("equipment", id) for id in (each.card, *each.carries))
                found.append(_fitting(each, card, tuple(carried)))
                indexes.append(index)
        for index, cause in mount_all(frame, found)[1]:
            if self.whole("hardpoints"):
                self.complain(cause, key, indexes[index])
        return tuple(found)


def _fitting(
    entry: entries.FittingEntry, card: cards.Equipment, carried: tuple[cards.Equipment, ...]
) -> cards.Fitting:
    if entry.slot is None and not entry.carried_slots:
        return cards.Fitting(card, entry.at, carried, entry.hardpoint)
    slot, slots = entry.slot and entry.slot - 1, tuple(each - 1 for each in entry.carried_slots)
    return ExactFitting(card, entry.at, carried, entry.hardpoint, slot, slots)


def _name(source: CardSource) -> Name:
    return source.read(NameEntry).both


def _terrain(source: CardSource) -> Terrain:
    entry = source.read(entries.TerrainEntry)
    leaves = source.get("terrain", entry.leaves) if entry.strength else None
    if leaves and not leaves.open_to_all:
        source.complain(Phrase("problem.leaves_impassable"), "leaves")
    fields = entry.model_dump(exclude={"name", "leaves"})
    return Terrain(source.id, entry.name.both, leaves=leaves.id if leaves else "", **fields)


def _sheet(source: CardSource) -> BodySheet:
    if not isinstance(source.data, dict):
        source.complain(Phrase("problem.not_mapping"))
        raise Unusable
    locations: dict[tuple[int, int], Location] = {}
    for id, data in source.data.items():
        entry = validate(entries.LocationEntry, data, source.document, (*source.field, id))
        if entry is None:
            continue
        place = (entry.row - 1, entry.column - 1)
        if place in locations:
            source.complain(Phrase("problem.same_square", other=locations[place].id), id)
        locations[place] = Location(id, entry.name.both, *place, tuple(sorted(set(entry.hit))))
    if len(locations) < len(source.data):
        raise Unusable
    sheet = BodySheet(source.id, tuple(locations[place] for place in sorted(locations)))
    if missing := tuple(number for number in TWO_D6 if not sheet.hit_by(number)):
        source.complain(Phrase("problem.hit_numbers", numbers=missing))
    return sheet


def never_applying(
    entry: entries.AbilityEntry | entries.EquipmentEntry,
) -> Iterator[tuple[Phrase, str, str]]:
    """A condition on an attack can govern only what counts in one. Gives the rest, with keys."""
    numbers = (*cards.ATTACK_NUMBERS, "defence", "evasion", "endurance")
    governed = (
        ("modifiers", entry.modifiers, numbers),
        ("traits", entry.traits, cards.ATTACK_TRAITS),
    )
    when = cards.Condition(**entry.when.model_dump())
    for key, names, in_attacks in governed if when.needs_attack else ():
        for name in names:
            if name not in in_attacks:
                yield Phrase("problem.never_applies", names=in_attacks), key, name


def _condition(
    source: CardSource, entry: entries.AbilityEntry | entries.EquipmentEntry
) -> cards.Condition:
    for mistake in never_applying(entry):
        source.complain(*mistake)
    return cards.Condition(**entry.when.model_dump())


def _ability(source: CardSource) -> cards.Ability:
    entry = source.read(entries.AbilityEntry)
    name, when = entry.name.both, _condition(source, entry)
    return cards.Ability(source.id, name, entry.modifiers, when, entry.waives_skill, entry.traits)


def _pilot(source: CardSource) -> cards.Pilot:
    entry = source.read(entries.PilotEntry)
    return cards.Pilot(
        id=source.id,
        name=entry.name.both,
        abilities=tuple(source.get("abilities", id) for id in entry.abilities),
        art=entry.art or source.id,
        **entry.model_dump(exclude={"name", "abilities", "art"}),
    )


def _launcher(source: CardSource, entry: entries.EquipmentEntry) -> cards.Weapon | None:
    """It lobs, so it needs no line of sight, and may drop on the unit's own cells."""
    for_cells = entry.traits.keys() & cards.CELL_TRAITS
    if not entry.launcher:
        if for_cells and not entry.weapon and source.whole("weapon") and source.whole("launcher"):
            source.complain(Phrase("problem.needs_launcher"), "traits", min(for_cells))
        return None
    if entry.weapon or (not for_cells and source.whole("traits")):
        source.complain(Phrase("problem.idle_launcher", names=cards.CELL_TRAITS), "launcher")
    return cards.Weapon(0, 0, min_range=0, indirect=True, **entry.launcher.model_dump())


def _equipment(source: CardSource) -> cards.Equipment:
    entry = source.read(entries.EquipmentEntry)
    governs = entry.modifiers or entry.traits or source.left_out
    if entry.when != entries.ConditionEntry() and not governs:
        source.complain(Phrase("problem.idle_when"), "when")
    return cards.Equipment(
        id=source.id,
        name=entry.name.both,
        fits=tuple(entry.fits),
        weapon=cards.Weapon(**entry.weapon.model_dump(exclude_none=True)) if entry.weapon else None,
        hardpoints=tuple(cards.Hardpoint(each.type, each.tracking) for each in entry.hardpoints),
        art=entry.art or source.id,
        when=_condition(source, entry),
        launcher=_launcher(source, entry),
        **entry.model_dump(include={"cost", "weight", "guard", "armour", "modifiers", "traits"}),
    )


def _frame(source: CardSource) -> cards.Frame:
    entry = source.read(entries.FrameEntry)
    if not source.whole("sheet"):
        raise Unusable
    if (entry.sheet or entry.type) not in source.known["sheets"]:
        source.complain(Phrase("problem.missing"), "sheet")
    sheet = source.get("sheets", entry.sheet or entry.type)
    frame = cards.Frame(
        id=source.id,
        name=entry.name.both,
        sheet=sheet,
        hardpoints=tuple(
            cards.Hardpoint(each.type, each.tracking, each.at)
            for index, each in enumerate(entry.hardpoints)
            if source.locates(sheet, each.at, "hardpoints", index)
        ),
        art=entry.art or source.id,
        **entry.model_dump(exclude={"name", "sheet", "hardpoints", "standard", "art"}),
    )
    return replace(frame, standard=source.fittings(frame, entry.standard, "standard"))


def _obstacle(source: CardSource) -> cards.ObstacleCard:
    entry = source.read(entries.ObstacleEntry)
    rows = enumerate(entry.shape)
    shape = tuple((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "x")
    if not shape and source.whole("shape"):
        source.complain(Phrase("problem.shape"), "shape")
    if (
        bool(entry.terrain) == bool(entry.traits)
        and source.whole("terrain")
        and source.whole("traits")
    ):
        source.complain(
            Phrase("problem.mine_terrain" if entry.terrain else "problem.missing"), "terrain"
        )
    terrain = source.get("terrain", entry.terrain).id if entry.terrain else ""
    return cards.ObstacleCard(source.id, entry.name.both, shape, terrain, entry.cost, entry.traits)


BUILDERS: dict[str, Callable[[CardSource], object]] = {
    "frame_types": _name,
    "hardpoint_types": _name,
    "terrain": _terrain,
    "sheets": _sheet,
    "abilities": _ability,
    "pilots": _pilot,
    "equipment": _equipment,
    "frames": _frame,
    "obstacles": _obstacle,
}
