"""The league's own file: its opponents, prices and prizes."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game import paths
from game.ai.players import PLAYERS
from game.battle.squads import Squad
from game.files.document import Document
from game.files.library import shipped_library, yaml_files
from game.files.maps import map_paths, maps_under
from game.files.names import fold
from game.files.schema import (
    Amount,
    Entry,
    Id,
    Listed,
    NameEntry,
    Version,
    between,
    naming,
    validate,
)
from game.files.squads import read_squad
from game.league.ladder import Ladder, Opponent
from game.league.shop import Prices
from game.referee.problems import BadInput

LADDER = paths.DATA / "league" / "ladder.yaml"
HOME = "home"

Points = Annotated[int, between(0, 99_999)]
Rate = Annotated[int, between(1, 99)]
SquadId = Annotated[Id, naming("squads")]


class PricesEntry(Entry):
    frame: Rate
    pilot: Rate
    equipment: Rate
    repair: Rate


class OpponentEntry(Entry):
    name: NameEntry
    words: NameEntry
    face: Id
    squad: SquadId
    level: Annotated[Id, naming("levels")]
    map: Annotated[Id, naming("maps")]
    prize: Points


class LadderFile(Entry):
    version: Version = 1
    starting_squad: SquadId
    starting_points: Points
    basic_squad: SquadId
    prices: PricesEntry
    recruits: Annotated[list[Annotated[Id, naming("pilots")]], Listed]
    hot_seat_prize: Points
    loser_share: Amount
    rematch_share: Amount
    salvage: Amount
    opponents: dict[Id, OpponentEntry] = Field(min_length=1, max_length=60)


def read_ladder(path: Path) -> Ladder:
    """With the shipped cards and house rules, so that no card of the user's can stop a rung."""
    library, document = shipped_library(), Document(path)
    files = [*yaml_files(paths.DATA / "squads"), *yaml_files(LADDER.parent / "squads")]
    squads = {fold(each.stem): each for each in files}
    maps = {fold(each.stem): each.stem for each in maps_under(paths.MAPS)}
    known = {"squads": squads, "levels": [*PLAYERS], "maps": [HOME, *maps]}
    entry = validate(LadderFile, document.data, document, (), {**known, "pilots": library.pilots})
    if entry is None or document.problems:
        raise BadInput(document.report())

    def squad(id: str) -> Squad:
        return read_squad(squads[id], library, library.rules)

    rates = entry.prices
    return Ladder(
        rules=library.rules,
        prices=Prices(
            {"frame": rates.frame, "pilot": rates.pilot, "equipment": rates.equipment},
            rates.repair,
            tuple(entry.recruits),
        ),
        opponents=tuple(
            Opponent(
                id=id,
                name=each.name.both,
                words=each.words.both,
                squad=squad(each.squad),
                map=maps.get(each.map),
                **each.model_dump(include={"face", "level", "prize"}),
            )
            for id, each in entry.opponents.items()
        ),
        starting_squad=squad(entry.starting_squad),
        basic_squad=squad(entry.basic_squad),
        starting_points=entry.starting_points,
        hot_seat_prize=entry.hot_seat_prize,
        loser_share=entry.loser_share,
        rematch_share=entry.rematch_share,
        salvage=entry.salvage,
    )


@cache
def shipped_ladder() -> Ladder:
    return read_ladder(LADDER)


def map_named(stem: str) -> Path | None:
    """Among the maps that the game knows, the shipped ones first."""
    return next((path for path in map_paths() if fold(path.stem) == fold(stem)), None)
