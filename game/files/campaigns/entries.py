"""What a campaign file may say. The names in it are looked up afterwards."""

from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from game.files.entries import AbilityEntry, HouseRulesFile
from game.files.scenarios.entries import SpokenEntry, TextEntry, Typed
from game.files.schema import Entry, Id, Listed, NameEntry, Version, between, one_of
from game.league.campaign import LANDMARKS

MOST_MISSIONS, MOST_RANKS, MOST_SALVAGE = 60, 4, 5

Points = Annotated[int, between(0, 99_999)]
Rate = Annotated[int, between(1, 99)]
Share = Annotated[int, between(0, 100)]
Few = Annotated[int, between(0, 99)]
Ids = Annotated[list[Id], Listed, Field(max_length=500)]


class PricesEntry(Entry):
    """Points for each point of a card's cost, and for each point of durability repaired."""

    frame: Rate = 10
    pilot: Rate = 4
    equipment: Rate = 3
    repair: Rate = 2


class SharesEntry(Entry):
    """Each is per cent."""

    loser: Share = 40
    rematch: Share = 40
    basic_squad: Share = 100
    score: Share = 50
    selling: Share = 50


class ExperienceEntry(Entry):
    battle: Few = 1
    win: Few = 1
    kill: Few = 2


class GainEntry(AbilityEntry):
    cost: Few = 1


class RankEntry(Entry):
    name: NameEntry
    experience: Annotated[int, between(1, 999)]
    gains: list[GainEntry] = Field(max_length=12)


class DifficultyEntry(Entry):
    pay: Annotated[int, between(1, 999)] = 100
    enemy_attack: Annotated[int, between(-9, 9)] = 0


class DifficultiesEntry(Entry):
    easy: DifficultyEntry = Field(
        default_factory=lambda: DifficultyEntry.model_construct(pay=130, enemy_attack=-1)
    )
    normal: DifficultyEntry = Field(default_factory=DifficultyEntry)
    hard: DifficultyEntry = Field(
        default_factory=lambda: DifficultyEntry.model_construct(pay=85, enemy_attack=1)
    )


class SpeakerEntry(Entry):
    face: Id = Field(description="A pilot's id, or a picture in art.")
    name: NameEntry | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, value: object) -> object:
        return {"face": value} if isinstance(value, str) else value


class SpeechEntry(SpokenEntry):
    name: NameEntry | None = None


def _one_or_more(value: object) -> object:
    return value if isinstance(value, list) else [value]


Speeches = Annotated[list[SpeechEntry], BeforeValidator(_one_or_more), Field(max_length=20)]


class PlaceEntry(Entry):
    """Per cent across and down the map."""

    x: Share
    y: Share


class MissionEntry(Entry):
    scenario: Typed = Field(description="A path from this file, or a scenario's name.")
    rival: SpeakerEntry
    prize: Points
    after: Ids | None = Field(default=None, description="Left out: the mission above it.")
    fork: Id | None = None
    at: PlaceEntry | None = None
    landmark: Annotated[Id, one_of(*LANDMARKS)] | None = None
    salvage: Annotated[int, between(0, MOST_SALVAGE)] = 1
    opens: Ids = Field(default=[])
    before: Speeches = Field(default=[])
    won: Speeches = Field(default=[])
    lost: Speeches = Field(default=[])


class CampaignFile(Entry):
    version: Version = 1
    name: NameEntry | None = None
    about: TextEntry | None = None
    rules: HouseRulesFile = Field(default_factory=HouseRulesFile)
    starting_squad: Typed
    starting_points: Points = 0
    basic_squad: Typed | None = Field(default=None, description="Left out: the league's.")
    prices: PricesEntry = Field(default_factory=PricesEntry)
    shares: SharesEntry = Field(default_factory=SharesEntry)
    hot_seat_prize: Points = 100
    recruits: Annotated[Ids, Field(min_length=1)] = Field(default=["recruit", "cadet", "driver"])
    recruit_names: Annotated[list[NameEntry], Listed, Field(max_length=200)] = Field(default=[])
    never_sold: Ids = Field(default=[])
    experience: ExperienceEntry = Field(default_factory=ExperienceEntry)
    ranks: list[RankEntry] = Field(default=[], max_length=MOST_RANKS)
    difficulties: DifficultiesEntry = Field(default_factory=DifficultiesEntry)
    opening: Speeches = Field(default=[])
    missions: dict[Id, MissionEntry] = Field(min_length=1, max_length=MOST_MISSIONS)
    ending: Speeches = Field(default=[])
