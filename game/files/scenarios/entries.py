"""What a scenario file may say. The names in it are looked up afterwards."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from game.ai.players import HUMAN, PLAYERS
from game.files.entries import HouseRulesFile, Range
from game.files.schema import Entry, Flag, Id, NameEntry, Version, between, mistake, one_of
from game.referee.sides import SIDES

MOST_GOALS, MOST_EVENTS, MOST_PARTS, MOST_UNITS = 20, 200, 50, 36

SideId = Annotated[Id, one_of(*SIDES)]
Typed = Annotated[str, StringConstraints(min_length=1, max_length=200)]
"""A name or a path, as it was typed."""
Count = Annotated[int, between(1, MOST_UNITS)]
_Paragraphs = Annotated[str, StringConstraints(max_length=2000)]


class TextEntry(NameEntry):
    """Words in one language or both. A bare string serves for both."""

    ja: _Paragraphs = ""
    en: _Paragraphs = ""


class UnitsEntry(Entry):
    side: SideId
    unit: Typed | None = Field(
        default=None, description="A unit's name. Left out: all of the side's."
    )


class DestroyedEntry(UnitsEntry):
    count: Count | None = Field(
        default=None, description="Left out: all that have been on the board."
    )


class InAreaEntry(UnitsEntry):
    area: Typed
    count: Count = 1


class HeldEntry(Entry):
    area: Typed
    side: SideId
    turns: Range = 1


Parts = Annotated[list["WhenEntry"], Field(min_length=1, max_length=MOST_PARTS)]


class WhenEntry(Entry):
    """A condition. With several keys, all must be true."""

    turn: Range | None = Field(default=None, description="This turn has begun.")
    destroyed: DestroyedEntry | None = None
    in_area: InAreaEntry | None = None
    held: HeldEntry | None = Field(default=None, description="At so many turn ends in a row.")
    sighted: UnitsEntry | None = Field(
        default=None, description="The enemy has identified one of them."
    )
    demolished: Typed | None = Field(
        default=None, description="An area with nothing left to demolish."
    )
    flag: Id | None = Field(default=None, description="An event has set it.")
    all: Parts | None = None
    any: Parts | None = None
    not_: "WhenEntry | None" = Field(default=None, alias="not")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set:
            raise mistake("scenario.no_condition")
        return self


class SpokenEntry(Entry):
    """Its text alone may stand for it."""

    text: TextEntry
    face: Id | None = Field(default=None, description="A pilot's id, a picture in art, or referee.")

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, value: object) -> object:
        is_text = isinstance(value, dict) and value.keys() & TextEntry.model_fields.keys()
        return {"text": value} if is_text or isinstance(value, str) else value


class SayEntry(SpokenEntry):
    to: Annotated[Id, one_of(*SIDES, "both")] = "both"


class TerrainChangeEntry(Entry):
    area: Typed
    to: Id


class LeaveEntry(UnitsEntry):
    area: Typed | None = Field(default=None, description="Left out: wherever they are.")


class ArriveEntry(Entry):
    side: SideId
    squad: Typed
    area: Typed


class PointsEntry(Entry):
    side: SideId
    add: Annotated[int, between(-999, 999)]


class EventEntry(Entry):
    """It fires once, and does these in this order."""

    when: WhenEntry
    say: SayEntry | None = None
    terrain: TerrainChangeEntry | None = None
    leave: LeaveEntry | None = None
    arrive: ArriveEntry | None = None
    points: PointsEntry | None = None
    set: Id | None = Field(default=None, description="The name of a flag.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.model_fields_set == {"when"}:
            raise mistake("scenario.no_effect", effects=tuple(type(self).model_fields)[1:])
        return self


class GoalEntry(Entry):
    winner: SideId
    text: TextEntry | None = None
    when: WhenEntry


class SideEntry(Entry):
    squad: Typed | None = Field(
        default=None, description="A path or a name. Left out: the player's."
    )
    start: dict[Typed, Typed] = Field(
        default={}, description="A unit's name, and the area where it begins."
    )
    player: Annotated[Id, one_of(HUMAN, *PLAYERS)] | None = None


class ScenarioFile(Entry):
    version: Version = 1
    name: NameEntry | None = None
    map: Typed = Field(description="A path from this file, or a map's name.")
    briefing: TextEntry | None = None
    rules: HouseRulesFile = Field(default_factory=HouseRulesFile)
    challenger: SideEntry = Field(default_factory=SideEntry)
    defender: SideEntry = Field(default_factory=SideEntry)
    goals: dict[Id, GoalEntry] = Field(default={}, max_length=MOST_GOALS)
    at_the_end: Annotated[Id, one_of("score", *SIDES)] = "score"
    leader_ends_it: Flag = True
    events: list[EventEntry] = Field(default=[], max_length=MOST_EVENTS)
