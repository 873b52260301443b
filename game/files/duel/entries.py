"""What each entry of a duel's card, team or house rule file may say."""

from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from game.duel.cards import STANDARD_SCALE, Trait
from game.duel.prices import MOST_WEAPONS, POINTS
from game.duel.setup import MOST_RELICS
from game.files.entries import Section
from game.files.schema import (
    Entry,
    Flag,
    Id,
    Listed,
    NameEntry,
    Version,
    among,
    between,
    mistake,
    naming,
)

MOST_SHEETS = 3


def _power_of_two(value: int) -> int:
    if value.bit_count() != 1:
        raise mistake("duel.problem.scale", value=value)
    return value


Base = Annotated[int, between(1, 20)]
Piloting = Annotated[int, between(0, 20)]
Points = Annotated[int, between(0, POINTS)]
TraitName = Annotated[Id, AfterValidator(partial(among, [each.value for each in Trait]))]


class CardFile(Entry):
    version: Version = 1
    weapons: Section = Field(default_factory=dict)
    relics: Section = Field(default_factory=dict)
    relic_pilots: Section = Field(default_factory=dict)


class WeaponEntry(Entry):
    name: NameEntry
    power: Base
    hit: Annotated[int, between(-3, 0)] = 0
    melee: Flag = False
    traits: Annotated[list[TraitName], Listed] = Field([], max_length=len(Trait))
    cost: Points | None = None
    art: Id | None = None


class SheetEntry(Entry):
    name: NameEntry | None = None
    position: Base
    hit: Base
    armour: Base
    capacity: Points
    weapons: Annotated[
        list[Annotated[Id, naming("weapons")]], Listed, Field(max_length=MOST_WEAPONS)
    ]
    art: Id | None = None


class RelicEntry(Entry):
    name: NameEntry
    description: NameEntry | None = None
    scale: Annotated[int, between(1, 1024), AfterValidator(_power_of_two)] = STANDARD_SCALE
    sheets: list[SheetEntry] = Field(min_length=1, max_length=MOST_SHEETS)


class PilotEntry(Entry):
    name: NameEntry
    position: Piloting
    hit: Piloting
    power: Piloting
    armour: Piloting
    relic_user: Flag = False
    art: Id | None = None


class MemberEntry(Entry):
    relic: Annotated[Id, naming("relics")]
    pilot: Annotated[Id, naming("relic_pilots")]


class TeamFile(Entry):
    version: Version = 1
    name: NameEntry | None = None
    description: NameEntry | None = None
    members: list[Any] = Field(min_length=1, max_length=MOST_RELICS)


class HouseRulesFile(Entry):
    version: Version = 1
    npc_digit: Flag | None = None
    rounds: Annotated[int, between(1, 99)] | None = None
