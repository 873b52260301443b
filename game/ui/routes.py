"""Where a scene can go, and what each screen needs. `router` makes the scenes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.referee.sides import Onlooker, Side, Viewer

if TYPE_CHECKING:  # The title screen would otherwise wait for all of these to load.
    from game.battle.hangar import Inventory
    from game.battle.house_rules import HouseRules
    from game.battle.setup import Setup
    from game.battle.squads import Squad
    from game.duel import setup as duel
    from game.files.campaigns.battlefields import Battlefield
    from game.files.library import Library
    from game.files.maps import GameMap
    from game.files.strongholds import StrongholdFile
    from game.host.replay import Replay
    from game.host.session import SaveStatus, Session
    from game.league import stronghold
    from game.league.campaign import Mission
    from game.league.pairing import Pairing
    from game.referee.problems import Problem
    from game.ui.board.printed_map import PrintedMap
from enum import Enum, auto


class Screen(Enum):
    """Those that need nothing."""

    LESSONS = auto()
    QUICK_BATTLE = auto()
    PROFILES = auto()
    STRONGHOLDS = auto()
    STRONGHOLD_SETUP = auto()
    HOST = auto()
    JOIN = auto()
    SAVES = auto()
    MAPS = auto()
    PACKS = auto()
    SETTINGS = auto()


class Lesson(NamedTuple):
    id: str


class BattleSetup(NamedTuple):
    squad: Path | None = None
    """To be fielded by the side that a person plays."""
    hosting: bool = False


class Scenarios(NamedTuple):
    chosen: Path | None = None
    hosting: bool = False


class DuelSetup(NamedTuple):
    hosting: bool = False


class Battle(NamedTuple):
    setup: Setup
    game_map: GameMap
    players: dict[Side, str]
    seed: int | None = None
    scenario: Path | None = None
    """Its file, in which a host looks up a guest's cards."""


class Duel(NamedTuple):
    setup: duel.Setup
    players: dict[Side, str]
    seed: int | None = None


class Join(NamedTuple):
    link: str
    squad: str | None = None
    """The text of one to bring without being asked."""


class Table(NamedTuple):
    session: Session[Any]
    printed: PrintedMap | None
    """None for a duel."""


class Watch(NamedTuple):
    replay: Replay[Any]
    viewer: Viewer = Onlooker.REFEREE
    printed: PrintedMap | None = None
    """Without it, a battle's map is looked for."""
    part: range | None = None
    """Of the events of the viewer's view: the replay opens by playing these."""


class Rematch(NamedTuple):
    replay: Replay[Any]
    printed: PrintedMap | None = None
    swap: bool = False
    """Whether the players change sides, each with their squad."""


class Result(NamedTuple):
    replay: Replay[Any]
    printed: PrintedMap | None = None


class File(NamedTuple):
    """A map, pack, stronghold or game. An unfinished game goes on, unless it is to be watched."""

    path: Path
    watch: bool = False


class Hangar(NamedTuple):
    squad: Squad | None = None
    inventory: Inventory | None = None
    """Counts the squad's own cards too."""
    rules: HouseRules | None = None
    done: Callable[[Squad], object] | None = None
    """Is given the squad if it has changed. With this, the hangar writes no file."""
    left: Callable[[Squad], object] | None = None
    """Is given the squad that the hangar was left with."""
    field: Callable[[Path], object] | None = None
    """Takes a squad to battle. Without it, a new battle is set up."""
    library: Library | None = None
    """In place of the user's cards."""


class LeagueHome(NamedTuple):
    profile: Path


class Stakes(NamedTuple):
    """One profile on a mission or, with no mission, any two of these."""

    profiles: Sequence[Path]
    mission: Mission | None = None


class LeagueBattle(NamedTuple):
    """Raises `NotAllowed` if a profile has changed meanwhile."""

    battlefield: Battlefield
    pairing: Pairing
    profiles: Mapping[Side, Path]


class Debrief(NamedTuple):
    profiles: Sequence[Path]
    result: Route | None = None


class StrongholdBuilder(NamedTuple):
    plan: stronghold.Stronghold
    printed: PrintedMap


class Stronghold(NamedTuple):
    path: Path
    just_built: bool = False


class Challenge(NamedTuple):
    stronghold: StrongholdFile
    printed: PrintedMap
    squad: Squad


class MapPreview(NamedTuple):
    """Of a map or a scenario."""

    path: Path


class Rulebook(NamedTuple):
    book: str = "battle"


class Problems(NamedTuple):
    problems: Sequence[Problem]


class Error(NamedTuple):
    log: Path
    saving: SaveStatus | None = None
    """Of the game that the error ended."""


class Unsaved(NamedTuple):
    saving: SaveStatus
    leave: Callable[[], object]


Route = (
    Screen | BattleSetup | Battle | Duel | Watch | Result | File | Hangar | LeagueHome | Stakes
    | LeagueBattle | Debrief | StrongholdBuilder | Stronghold | Challenge | MapPreview | Rulebook
    | Lesson | Problems | Error | Unsaved | Rematch
    | Scenarios | DuelSetup | Join | Table
)  # fmt: skip
