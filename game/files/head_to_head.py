"""The results of games between two people with names, kept in `head-to-head.json`."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field

from game import paths
from game.files.record_headers import PlayerName, RulesId
from game.files.stored import read_model
from game.files.writing import write_atomically
from game.referee.problems import BadInput, refusal
from game.referee.sides import SIDES, Side

FORMAT, VERSION, LIMIT = "gearfront-head-to-head", 1, 10_000_000


class Result(BaseModel):
    rules: RulesId
    names: dict[Side, PlayerName] = Field(min_length=len(SIDES))
    winner: Side | None


class _File(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    games: dict[str, Result]
    """By the game's id, so that none counts twice."""


class HeadToHead(NamedTuple):
    wins: dict[Side, int]
    """Of whoever has that side now, on either side."""
    draws: int


def _path() -> Path:
    return paths.home() / "head-to-head.json"


def _read() -> _File:
    """Raises `BadInput`, or `OSError` if the folder cannot be looked into."""
    return read_tally(_path()) if _path().exists() else _File(games={})


def read_tally(path: Path) -> _File:
    """Raises `BadInput`."""
    return read_model(_File, path, FORMAT, VERSION, LIMIT)


def are_two(names: Mapping[Side, str]) -> bool:
    return len({name.casefold() for name in names.values()}) == len(SIDES)


def head_to_head(rules: RulesId, names: Mapping[Side, str]) -> HeadToHead | None:
    """None unless they are two people, and the file can be read."""
    if not are_two(names):
        return None
    try:
        games = _read().games.values()
    except (BadInput, OSError):
        return None
    pair = {name.casefold() for name in names.values()}
    winners = [
        game.winner and game.names[game.winner].casefold()
        for game in games
        if game.rules == rules and {name.casefold() for name in game.names.values()} == pair
    ]
    wins = {side: winners.count(names[side].casefold()) for side in SIDES}
    return HeadToHead(wins, winners.count(None))


def count(id: str, result: Result) -> Path | None:
    """Gives where a damaged file has been put aside, if one has. Raises `BadInput`."""
    aside = None
    try:
        try:
            file = _read()
        except BadInput as bad:
            if bad.problems[0].cause.key == "problem.newer_version":
                raise
            aside = _path().with_suffix(f".unreadable-{secrets.token_hex(3)}.json")
            _path().rename(aside)
            file = _File(games={})
        if id not in file.games:
            file.games[id] = result
            write_atomically(_path(), file.model_dump_json().encode())
    except OSError as error:
        raise refusal(_path(), "stored.not_written", detail=error.strerror) from None
    return aside
