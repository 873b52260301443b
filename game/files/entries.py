"""What each entry of a card, terrain, house rule or squad file may say."""

import re
from functools import partial
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.battle.cards import (
    ATTACK_NUMBERS,
    ATTACK_TRAITS,
    CELL_TRAITS,
    OBSTACLE_TRAITS,
    PILOT_NUMBERS,
    UNIT_NUMBERS,
    UNIT_TRAITS,
)
from game.battle.grid import MAX_SIZE
from game.files.names import fold
from game.files.schema import (
    Amount,
    Entry,
    Flag,
    Id,
    Listed,
    NameEntry,
    Positive,
    Signed,
    Version,
    among,
    between,
    mistake,
    naming,
    whole,
)


def _step_cost(value: object) -> int | None:
    impassable = isinstance(value, str) and fold(value) in ("impassable", "通行不可")
    return None if impassable else whole(1, 99, value)


def _colour(value: str) -> str:
    if not re.fullmatch(r"#[0-9a-f]{6}", value):
        raise mistake("problem.colour")
    return value


def _shape_row(value: str) -> str:
    if not re.fullmatch(r"[x.]{1,8}", value):
        raise mistake("problem.shape")
    return value


Small = Annotated[int, between(0, 40)]
Range = Annotated[int, between(1, 99)]
StepCost = Annotated[int | None, BeforeValidator(_step_cost)]
FrameType = Annotated[Id, naming("frame_types")]
HardpointType = Annotated[Id, naming("hardpoint_types")]
EquipmentId = Annotated[Id, naming("equipment")]
_OF_CARDS = (*UNIT_NUMBERS, *PILOT_NUMBERS)
CardNumber = Annotated[Id, AfterValidator(partial(among, _OF_CARDS))]
AbilityNumber = Annotated[Id, AfterValidator(partial(among, (*_OF_CARDS, *ATTACK_NUMBERS)))]
_OF_PILOTS = (*ATTACK_TRAITS, *UNIT_TRAITS)
AbilityTrait = Annotated[Id, AfterValidator(partial(among, _OF_PILOTS))]
CardTrait = Annotated[Id, AfterValidator(partial(among, (*_OF_PILOTS, *CELL_TRAITS)))]
ObstacleTrait = Annotated[Id, AfterValidator(partial(among, OBSTACLE_TRAITS))]
Strength = Annotated[int, between(1, 40)]
Section = dict[Id, Any]


class CardFile(Entry):
    """Each section may name entries of those above it."""

    version: Version = 1
    frame_types: Section = Field(default_factory=dict)
    hardpoint_types: Section = Field(default_factory=dict)
    terrain: Section = Field(default_factory=dict)
    sheets: Section = Field(default_factory=dict)
    abilities: Section = Field(default_factory=dict)
    pilots: Section = Field(default_factory=dict)
    equipment: Section = Field(default_factory=dict)
    frames: Section = Field(default_factory=dict)
    obstacles: Section = Field(default_factory=dict)


class TerrainEntry(Entry):
    name: NameEntry
    cost: StepCost = 1
    cost_by_type: dict[FrameType, StepCost] = Field(default_factory=dict)
    blocks_sight: Flag = False
    cover: Small = 0
    colour: Annotated[Id, AfterValidator(_colour)] = "#c9ad86"
    strength: Small = 0
    leaves: Annotated[Id, naming("terrain")] = "sand"


class LocationEntry(Entry):
    name: NameEntry
    row: Annotated[int, between(1, 6)]
    column: Annotated[int, between(1, 4)]
    hit: Annotated[list[Annotated[int, between(2, 12)]], Listed, Field(max_length=11)]


class ConditionEntry(Entry):
    melee: Flag | None = None
    min_range: Range | None = None
    max_range: Range | None = None
    leader: Flag | None = None
    damaged: Flag | None = None
    moved: Flag | None = None
    aimed: Flag | None = None


class AbilityEntry(Entry):
    name: NameEntry
    modifiers: dict[AbilityNumber, Signed] = Field(default_factory=dict)
    when: ConditionEntry = Field(default_factory=ConditionEntry)
    waives_skill: Flag = False
    traits: dict[AbilityTrait, Strength] = Field(default_factory=dict)


class PilotEntry(Entry):
    name: NameEntry
    cost: Amount
    endurance: Amount
    judgement: Annotated[int, between(1, 10)]
    skills: dict[FrameType, Small] = Field(default_factory=dict)
    abilities: Annotated[list[Annotated[Id, naming("abilities")]], Listed] = Field([], max_length=3)
    generic: Flag = False
    art: Id | None = None


class LauncherEntry(Entry):
    max_range: Range
    uses: Range | None = None


class WeaponEntry(Entry):
    accuracy: Small
    damage: Amount
    min_range: Range = 1
    max_range: Range | None = None
    melee: Flag = False
    indirect: Flag = False
    uses: Range | None = None

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.max_range is None and not self.melee:
            raise mistake("problem.no_range")
        if self.min_range > (self.max_range or 1):
            raise mistake("problem.range", low=self.min_range, high=self.max_range or 1)
        return self


class OfferEntry(Entry):
    type: HardpointType
    tracking: Small


class HardpointEntry(OfferEntry):
    at: Id


class EquipmentEntry(Entry):
    name: NameEntry
    fits: Annotated[list[HardpointType], Listed, Field(min_length=1)]
    cost: Amount
    weight: Amount = 0
    weapon: WeaponEntry | None = None
    launcher: LauncherEntry | None = None
    guard: Amount = 0
    armour: Amount = 0
    modifiers: dict[CardNumber, Signed] = Field(default_factory=dict)
    traits: dict[CardTrait, Strength] = Field(default_factory=dict)
    when: ConditionEntry = Field(default_factory=ConditionEntry)
    hardpoints: list[OfferEntry] = Field([], max_length=3)
    art: Id | None = None


class FittingEntry(Entry):
    card: EquipmentId
    at: Id
    hardpoint: HardpointType | None = None
    slot: Annotated[int, between(1, 16)] | None = None
    carries: Annotated[list[EquipmentId], Listed] = Field([], max_length=3)
    carried_slots: Annotated[list[Annotated[int, between(1, 3)]], Listed] = Field([], max_length=3)


class FrameEntry(Entry):
    name: NameEntry
    type: FrameType
    sheet: Annotated[Id, naming("sheets")] | None = None
    size: Annotated[int, between(1, MAX_SIZE)] = 1
    seats: Annotated[int, between(1, 4)] = 1
    cost: Amount
    durability: Positive
    defence: Small
    evasion: Small
    mobility: Small
    speed: Small
    sight: Small
    sensor: Small
    stealth: Small = 0
    capacity: Amount
    hardpoints: list[HardpointEntry] = Field([], max_length=16)
    standard: list[FittingEntry] = Field([], max_length=16)
    art: Id | None = None


class ObstacleEntry(Entry):
    name: NameEntry
    terrain: Annotated[Id, naming("terrain")] | None = None
    traits: dict[ObstacleTrait, Strength] = Field(default_factory=dict)
    shape: Annotated[list[Annotated[Id, AfterValidator(_shape_row)]], Listed, Field(max_length=8)]
    cost: Positive


class HouseRulesFile(Entry):
    version: Version = 1
    max_units: Annotated[int, between(1, 12)] | None = None
    cost_limit: Annotated[int, between(1, 99_999)] | None = None
    mean_judgement: Annotated[int, between(1, 10)] | None = None
    overweight_step: Range | None = None
    evade_bonus: Small | None = None
    obstacle_budget: Amount | None = None
    turns: Range | None = None
    fog: Flag | None = None
    opposed_roll: Flag | None = None
    open_contacts: Flag | None = None
    unique_pilots: Flag | None = None
    repeated_pilot_penalty: Small | None = None
    splash_radius: Annotated[int, between(1, 9)] | None = None
    smoke_turns: Range | None = None


class UnitEntry(Entry):
    frame: Annotated[Id, naming("frames")]
    name: NameEntry | None = None
    leader: Flag = False
    pilots: Annotated[list[Annotated[Id, naming("pilots")]], Listed]
    equipment: list[FittingEntry] = Field([], max_length=32)
    without: Annotated[list[EquipmentId], Listed] = Field([], max_length=16)


class SquadFile(Entry):
    version: Version = 1
    name: NameEntry | None = None
    description: NameEntry | None = None
    units: list[Any] = Field(min_length=1, max_length=12)
