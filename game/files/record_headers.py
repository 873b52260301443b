"""What a list of saves may show of a record. All of it is public."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from game.files.stored import bad_values, read_stored
from game.referee.sides import SIDES, Side
from game.referee.words import Name

FORMAT, VERSION, LIMIT = "gearfront-record", 1, 20_000_000
LONGEST_NAME, LONGEST_PLAYER_NAME = 40, 12
PlayerName = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
"""A league's profile may have a longer one than can be typed for a side."""
RulesId = Literal["battle", "duel"]


@dataclass(frozen=True)
class Headline:
    place: Name
    turn: int


class RecordHeader(BaseModel):
    rules: RulesId
    name: str = Field(max_length=LONGEST_NAME)
    saved: AwareDatetime = Field(gt=datetime(1971, 1, 1, tzinfo=UTC))
    headline: Headline
    finished: bool
    players: dict[Side, Annotated[str, Field(max_length=200)]] = Field(min_length=len(SIDES))
    names: dict[Side, PlayerName] = Field(default_factory=dict)
    stand_ins: list[Side]
    map_file: str


H = TypeVar("H", bound=RecordHeader)


def open_record(path: Path, kind: type[H]) -> tuple[H, dict[str, Any]]:
    """Its header, and all its fields as they are stored. Raises `BadInput`."""
    data = read_stored(path, FORMAT, VERSION, LIMIT)
    try:
        return kind.model_validate(data), data
    except ValidationError as error:
        raise bad_values(path, error) from None


def read_header(path: Path) -> RecordHeader:
    """Raises `BadInput`."""
    return open_record(path, RecordHeader)[0]
