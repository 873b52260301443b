"""The user's settings, kept in `settings.json`."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from game import paths
from game.files.record_headers import LONGEST_NAME
from game.files.stored import read_model
from game.files.writing import write_atomically
from game.referee.problems import BadInput
from game.referee.sides import Side

FORMAT, VERSION, LIMIT = "gearfront-settings", 1, 1_000_000

Speed = Literal["slow", "normal", "fast", "instant"]
DefenceOrder = Literal["ask", "guard", "ai"]
DuelOrder = Literal["ask", "obvious", "ai"]


class Orders(BaseModel):
    """One side's standing orders, and the name of the person who last played it."""

    name: str = Field(default="", max_length=LONGEST_NAME)
    defence: DefenceOrder = "ask"
    duel: DuelOrder = "obvious"
    real_dice: bool = False


class Settings(BaseModel):
    language: Literal["ja", "en"] | None = None
    """None follows the system."""
    speed: Speed = "normal"
    volume: int = Field(default=7, ge=0, le=10)
    mute: bool = False
    full_screen: bool = False
    auto_evade: bool = True
    challenger: Orders = Field(default_factory=Orders)
    defender: Orders = Field(default_factory=Orders)
    lessons_done: list[str] = Field(default_factory=list)
    tried_quick_battle: bool = False

    def orders(self, side: Side) -> Orders:
        return self.challenger if side is Side.CHALLENGER else self.defender

    def names(self, players: Mapping[Side, str]) -> dict[Side, str]:
        """Of the people among these players who have one."""
        people = (side for side in Side if players[side] == "human")
        return {side: name for side in people if (name := self.orders(side).name)}


class _File(Settings):
    format: str = FORMAT
    version: int = VERSION


def _path() -> Path:
    return paths.home() / "settings.json"


def read_settings() -> Settings:
    """The defaults where there is no file. Raises `BadInput`."""
    with suppress(OSError):
        if _path().exists():
            return read_model(Settings, _path(), FORMAT, VERSION, LIMIT)
    return Settings()


def write_settings(settings: Settings) -> None:
    """A file that could not be read is first copied aside. Raises `OSError`."""
    try:
        read_settings()
    except BadInput:
        shutil.copyfile(_path(), _path().with_name("settings.unreadable.json"))
    write_atomically(_path(), _File(**dict(settings)).model_dump_json(indent=2).encode())
