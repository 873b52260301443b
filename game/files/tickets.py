"""A ticket lies among the saves in place of a game between machines, and leads back to its seat."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, Field

from game import paths
from game.files.record_headers import RecordHeader
from game.files.stored import read_model
from game.files.writing import write_atomically

FORMAT, VERSION, LIMIT = "gearfront-ticket", 1, 1_000_000
_PREFIX = "auto-ticket-"


class _Format(BaseModel):
    """As the last base it is written first, so that a file that is cut short is still known."""

    format: str = FORMAT
    version: int = VERSION


class Ticket(RecordHeader, _Format):
    link: str
    seen: int = Field(default=0, ge=0)
    """How many of the seat's events the player has been shown."""
    hosted: str = Field(default="", pattern=r"^([\w-]+\.json)?$")
    """The name of the game's save, if this window is its host."""


def ticket_path(link: str) -> Path:
    """The same for a seat, by whatever address it is reached."""
    digest = hashlib.sha256(link.rpartition("/")[2].encode()).hexdigest()[:12]
    return paths.home() / "saves" / f"{_PREFIX}{digest}.json"


def is_ticket(path: Path) -> bool:
    return path.name.startswith(_PREFIX)


def read_ticket(path: Path) -> Ticket:
    """Raises `BadInput`."""
    return read_model(Ticket, path, FORMAT, VERSION, LIMIT)


def write_ticket(ticket: Ticket) -> None:
    """Raises `OSError`."""
    write_atomically(ticket_path(ticket.link), ticket.model_dump_json(indent=2).encode())
