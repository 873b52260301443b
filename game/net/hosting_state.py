"""What a host keeps of a game besides its record, and the files that hold the two."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from game import paths
from game.files import saves
from game.files.reading import read_bytes
from game.files.record_headers import LIMIT as RECORD_LIMIT
from game.files.records import HOSTING, Record, RecordWriter, read_record
from game.files.saves import new_name
from game.files.stored import bad_values, read_model
from game.files.writing import write_atomically
from game.net.links import LOOPBACK
from game.net.protocol import Chat, Count, StandingOrders
from game.referee.problems import refusal
from game.referee.sides import Side

FORMAT, VERSION, LIMIT = "gearfront-hosting", 1, 1_000_000
Token = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


def _new_token() -> str:
    return secrets.token_hex(16)


class SeatState(BaseModel):
    token: Token = Field(default_factory=_new_token)
    ready: bool = False
    number: Count = 0
    """Of its next decision. Counting the enemy's too would tell of hidden ones."""
    orders: dict[str, object] = {}
    has_record: bool = False

    @property
    def standing_orders(self) -> StandingOrders:
        return StandingOrders.model_validate(self.orders)


class HostingState(BaseModel):
    format: str = FORMAT
    version: Literal[1] = 1
    seats: dict[Side, SeatState]
    """Of the sides that no computer of the host's plays."""
    public_token: Token = Field(default_factory=_new_token)
    address: str = LOOPBACK
    port: int = Field(default=0, ge=0, le=65535)
    map_path: str = ""
    scenario_path: str = ""
    chat: list[tuple[Count, Side, str]] = []

    def chat_messages(self) -> list[Chat]:
        return [Chat(index=index, side=side, words=words) for index, side, words in self.chat]


def folder() -> Path:
    """Apart from the saves, which a window would open with both sides face up."""
    return paths.home() / "hosted"


def new_path() -> Path:
    return folder().absolute() / new_name()


def _beside(path: Path) -> Path:
    """Holds the tokens of a finished game, whose record must not, until all have that record."""
    return path.with_name(f"{path.name}.seats")


def read_hosted(path: Path) -> tuple[Record, HostingState]:
    """Raises `BadInput`."""
    record = read_record(path)
    try:
        if HOSTING in record.extras:
            state = HostingState.model_validate(record.extras.pop(HOSTING))
        elif record.match.pending:
            raise refusal(path, "net.not_hosted")
        elif _beside(path).exists():
            state = read_model(HostingState, _beside(path), FORMAT, VERSION, LIMIT)
        else:
            state = HostingState(seats={})
        state.chat_messages()
        for seat in state.seats.values():
            _ = seat.standing_orders
    except ValidationError as error:
        raise bad_values(path, error) from None
    return record, state


class HostedSave:
    """One file in play, so that a kill never parts the events from the decisions' numbers."""

    def __init__(self, path: Path, record: Record, state: HostingState) -> None:
        self.path, self._record, self._state = path, record, state
        self._writer = RecordWriter(record)
        self.final_record = None if record.match.pending else read_bytes(path, RECORD_LIMIT)

    def write(self) -> None:
        """Raises `OSError`."""
        record, state = self._record, self._state
        if record.match.pending:
            record.extras = {HOSTING: state.model_dump(mode="json")}
            write_atomically(self.path, self._writer.text())
            return
        record.extras = {}
        self.final_record = self.final_record or self._writer.text()
        owed = not all(seat.has_record for seat in state.seats.values())
        if owed:
            write_atomically(_beside(self.path), state.model_dump_json().encode())
        write_atomically(self.path, self.final_record)
        if not owed:
            _beside(self.path).unlink(missing_ok=True)


def discard(path: Path) -> None:
    with suppress(OSError):
        _beside(path).unlink(missing_ok=True)
        saves.discard(path)
