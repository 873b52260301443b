"""A ladder, the league's file before there were campaigns, as a campaign without scenarios."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game import paths
from game.ai.players import PLAYERS
from game.battle.cards import NO_WORDS
from game.battle.squads import Squad
from game.files.campaigns.battlefields import Rung
from game.files.campaigns.entries import MOST_MISSIONS, Points, Rate
from game.files.campaigns.finding import SHIPPED, short_name
from game.files.campaigns.reader import LoadedCampaign, read_campaign
from game.files.document import Document
from game.files.library import Library, yaml_files
from game.files.maps import maps_under
from game.files.names import fold
from game.files.schema import Amount, Entry, Id, Listed, NameEntry, Version, naming, validate
from game.files.squads import read_squad
from game.league.campaign import Mission, Prices, Speaker, Speech
from game.referee.problems import BadInput
from game.referee.words import Name, printable

HOME = "home"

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
    opponents: dict[Id, OpponentEntry] = Field(min_length=1, max_length=MOST_MISSIONS)


def _mission(id: str, entry: OpponentEntry, below: str | None, library: Library) -> Mission:
    pilot = entry.face if entry.face in library.pilots else ""
    rival, after = Speaker(entry.name.both, entry.face, pilot), (below,) if below else ()
    words = (Speech(entry.words.both, rival),)
    return Mission(id, entry.name.both, rival, entry.prize, after, before=words)


def read_ladder(path: Path, library: Library) -> LoadedCampaign:
    """What a ladder cannot say, such as ranks, is the shipped campaign's. Raises `BadInput`."""
    document, shipped = Document(path), read_campaign(SHIPPED, library)
    cards, usual = shipped.enemy_library, shipped.campaign
    files = [*yaml_files(paths.DATA / "squads"), *yaml_files(SHIPPED.parent / "squads")]
    squads = {fold(each.stem): each for each in files}
    maps = {fold(each.stem): each.stem for each in maps_under(paths.MAPS)}
    known = {"squads": squads, "levels": [*PLAYERS], "maps": [HOME, *maps]}
    entry = validate(LadderFile, document.data, document, (), {**known, "pilots": cards.pilots})
    if entry is None or document.problems:
        raise BadInput(document.report())

    def squad(id: str) -> Squad:
        return read_squad(squads[id], cards, cards.rules)

    rates, rungs, name = entry.prices, entry.opponents, printable(short_name(path))
    below = dict(zip(rungs, (None, *rungs), strict=False))
    shares = {"loser": entry.loser_share, "rematch": entry.rematch_share, "score": entry.salvage}
    campaign = replace(
        usual,
        name=Name(name, name),
        missions=tuple(_mission(id, each, below[id], cards) for id, each in rungs.items()),
        rules=cards.rules,
        prices=Prices(
            {"frame": rates.frame, "pilot": rates.pilot, "equipment": rates.equipment}, rates.repair
        ),
        shares=replace(usual.shares, basic_squad=100, **shares),
        starting_squad=squad(entry.starting_squad),
        starting_points=entry.starting_points,
        basic_squad=squad(entry.basic_squad),
        hot_seat_prize=entry.hot_seat_prize,
        recruits=tuple(entry.recruits),
        never_sold=(),
        about=NO_WORDS,
        opening=(),
        ending=(),
    )
    battles = {id: Rung(squad(it.squad), it.level, maps.get(it.map)) for id, it in rungs.items()}
    return LoadedCampaign(path, campaign, shipped.library, cards, shipped.pictures, battles)
