"""Finding every mistake in any file that the game reads or stores.

`KINDS` has one entry for each kind of file: how it is told from the others, and how it is read.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from game import paths
from game.battle.board import Board
from game.battle.squads import squad_warnings
from game.files import (
    art,
    head_to_head,
    maps,
    profiles,
    record_headers,
    settings,
    strongholds,
    tickets,
)
from game.files.campaigns.entries import CampaignFile
from game.files.campaigns.finding import is_campaign
from game.files.campaigns.ladders import LadderFile, read_ladder
from game.files.campaigns.loading import campaign_paths, load_campaign
from game.files.campaigns.reader import LoadedCampaign
from game.files.content import MANIFEST, pack_folders, pack_of, plain
from game.files.document import MAX_PROBLEMS, Document
from game.files.duel import entries as duel
from game.files.duel.library import DuelLibrary, inspect_duel_library, read_duel_rules
from game.files.duel.teams import read_team, team_paths
from game.files.entries import CardFile, HouseRulesFile, SquadFile
from game.files.library import Library, inspect_library, read_house_rules, yaml_files
from game.files.names import fold, nearest
from game.files.packs import archive, manifest
from game.files.packs.inspecting import inspect_pack
from game.files.reading import YAML_SUFFIXES, files_under, read_bytes
from game.files.records import read_record
from game.files.scenarios.entries import ScenarioFile
from game.files.scenarios.finding import is_scenario, scenario_paths
from game.files.scenarios.reader import ScenarioReport, inspect_scenario
from game.files.schema import Entry
from game.files.squads import DEFAULT_SQUADS, read_squad, squad_paths
from game.files.stored import read_model
from game.files.tiled.picture import Picture
from game.files.unreadable import read_each
from game.referee.problems import BadInput, Problem, errors_in
from game.referee.words import Phrase


@dataclass(frozen=True)
class Verdict:
    subject: str
    problems: tuple[Problem, ...] = ()
    board: Board | None = None
    pictures: tuple[Picture | Path, ...] = ()
    """A map's or a card's. Only the client can decode them, and so show that they are sound."""

    @property
    def ok(self) -> bool:
        return not errors_in(self.problems)


@dataclass(frozen=True)
class Kind:
    read: Callable[[Path, "Batch"], object]
    """Raises `BadInput`. It may give a `Verdict`, if there is more to say."""
    keys: type[Entry] | None = None
    """A YAML file is of the kind whose keys are most like its own."""
    format: str = ""
    """What one of the game's JSON files calls itself."""
    suffixes: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    """Where the user's folder keeps files of this kind that are not YAML."""
    loaded: Callable[[], Iterable[Path]] = tuple
    """Any others that the game would load."""


class Batch:
    """Files that are checked together. Each may use the cards and pictures of the others."""

    def __init__(self, kinds: dict[Path, Kind], folder: Path | None = None) -> None:
        self._kinds, self._folder = kinds, folder

    def files(self, kind: Kind) -> list[Path]:
        return [path for path, its in self._kinds.items() if its is kind]

    def _house_rules(self, kind: Kind, place: str) -> list[Path]:
        return [it for it in self.files(kind) if self._folder and it == self._folder / place]

    @cached_property
    def library(self) -> Library:
        return inspect_library(self.files(CARDS), self._house_rules(RULES, "rules.yaml"))

    @cached_property
    def duel_library(self) -> DuelLibrary:
        rules = self._house_rules(DUEL_RULES, "duel/rules.yaml")
        return inspect_duel_library(self.files(DUEL_CARDS), rules)

    @cached_property
    def pictures(self) -> list[str]:
        return [*art.own_pictures(), *(fold(path.stem) for path in self.files(ART))]

    @cached_property
    def scenarios(self) -> dict[Path, ScenarioReport]:
        return {path: inspect_scenario(path) for path in self.files(SCENARIO)}

    @cached_property
    def _campaigns(self) -> dict[Path, LoadedCampaign]:
        """Those whose own file is sound."""
        return read_each(partial(load_campaign, library=self.library), self.files(CAMPAIGN))[0]

    @cached_property
    def missions(self) -> dict[Path, list[ScenarioReport]]:
        return {path: each.inspect_missions() for path, each in self._campaigns.items()}

    @cached_property
    def _of_scenarios(self) -> set[Path]:
        """In a folder, these go by the cards and limits of their scenario or campaign."""
        told = [it for each in self.scenarios.values() for it in each.sources[1:]]
        told += (it for own in self.missions.values() for each in own for it in each.sources)
        told += (it for each in self._campaigns.values() for it in each.squad_files)
        return {path.resolve() for path in told}

    def verdicts(self) -> list[Verdict]:
        told = self._of_scenarios if self._folder else set()
        kinds = self._kinds.items()
        return [self._verdict(path, kind) for path, kind in kinds if path.resolve() not in told]

    def _verdict(self, path: Path, kind: Kind) -> Verdict:
        try:
            found = kind.read(path, self)
        except BadInput as bad:
            return Verdict(str(path), bad.problems)
        verdict = found if isinstance(found, Verdict) else Verdict(str(path))
        if kind.keys and verdict.ok:
            problems = dict.fromkeys([*verdict.problems, *Document(path).doubts])
            return replace(verdict, problems=tuple(problems))
        return verdict


def _cards(path: Path, batch: Batch, library: Library | DuelLibrary) -> Verdict:
    files = {each.file for each in library.problems}
    # A replaced card can break a shipped one that uses it.
    mine = {it for it in files if it == str(path) or Path(it).is_relative_to(paths.DATA)}
    if found := tuple(each for each in library.problems if each.file in mine):
        return Verdict(str(path), found)
    missing = art.missing_pictures(Document(path), batch.pictures)
    return Verdict(str(path), tuple(islice(missing, MAX_PROBLEMS)))


def _map(path: Path, batch: Batch) -> Verdict:
    found = maps.inspect_map(path, batch.library)
    problems = found.problems if found.playable else batch.library.explained(found.problems)
    return Verdict(str(path), problems, found.board, (found.picture,) if found.picture else ())


def _squad(path: Path, batch: Batch) -> Verdict:
    try:
        squad = read_squad(path, batch.library, batch.library.rules)
    except BadInput as bad:
        raise BadInput(batch.library.explained(bad.problems)) from None
    odd, document = squad_warnings(squad, batch.library.rules), Document(path)
    return Verdict(str(path), tuple(document.problem(("units",), it, "warning") for it in odd))


def _scenario(path: Path, batch: Batch) -> Verdict:
    found = batch.scenarios[path]
    pictures = (found.game_map.picture,) if found.game_map else ()
    own_art = found.loaded.pictures.files.values() if found.loaded else ()
    return Verdict(str(path), tuple(found.problems), pictures=(*pictures, *own_art))


def _campaign(path: Path, batch: Batch) -> Verdict:
    found = load_campaign(path, batch.library)
    reports = batch.missions[path]
    problems = dict.fromkeys(problem for each in reports for problem in each.problems)
    own_maps = (each.game_map for each in reports if each.game_map)
    pictures = (it.picture for it in own_maps if not it.path.is_relative_to(paths.MAPS))
    return Verdict(str(path), (*problems,), pictures=(*pictures, *found.pictures.files.values()))


def _stronghold(path: Path, batch: Batch) -> Verdict:
    return Verdict(str(path), pictures=(strongholds.read_stronghold(path).picture(path),))


def _pack(path: Path, batch: Batch) -> Verdict:
    return Verdict(str(path.parent if path.name == MANIFEST else path), inspect_pack(path).warnings)


def _picture(path: Path, batch: Batch) -> Verdict:
    if path.suffix.lower() in art.SUFFIXES:
        return Verdict(str(path), pictures=(path,))
    return Verdict(str(path), (Problem(Phrase("art.suffix"), str(path), severity="warning"),))


def _settings(path: Path, batch: Batch) -> None:
    read_model(settings.Settings, path, settings.FORMAT, settings.VERSION, settings.LIMIT)


CARDS = Kind(
    lambda path, batch: _cards(path, batch, batch.library),
    CardFile,
    loaded=lambda: yaml_files(paths.home() / "cards"),
)
DUEL_CARDS = Kind(
    lambda path, batch: _cards(path, batch, batch.duel_library),
    duel.CardFile,
    loaded=lambda: yaml_files(paths.home() / "duel" / "cards"),
)
SQUAD = Kind(_squad, SquadFile, loaded=squad_paths)
RULES = Kind(lambda path, batch: read_house_rules(path, batch.library.rules), HouseRulesFile)
DUEL_RULES = Kind(
    lambda path, batch: read_duel_rules(path, batch.duel_library.rules), duel.HouseRulesFile
)
MAP = Kind(_map, suffixes=maps.SUFFIXES, loaded=maps.map_paths)
ART = Kind(_picture, places=("art/*",))
SCENARIO = Kind(_scenario, ScenarioFile, loaded=scenario_paths)
CAMPAIGN = Kind(_campaign, CampaignFile, loaded=campaign_paths)
PACK = Kind(_pack, format=manifest.FORMAT, loaded=lambda: [it / MANIFEST for it in pack_folders()])
KINDS = (
    CARDS,
    SQUAD,
    RULES,
    DUEL_CARDS,
    Kind(lambda path, batch: read_team(path, batch.duel_library), duel.TeamFile, loaded=team_paths),
    DUEL_RULES,
    Kind(lambda path, batch: read_ladder(path, batch.library), LadderFile),
    SCENARIO,
    CAMPAIGN,
    MAP,
    ART,
    PACK,
    Kind(
        lambda path, _: read_record(path),
        format=record_headers.FORMAT,
        places=("saves/*.json", "replays/*.json", "strongholds/records/*.json", "hosted/*.json"),
    ),
    Kind(lambda path, _: tickets.read_ticket(path), format=tickets.FORMAT),
    Kind(
        lambda path, _: profiles.read_profile(path),
        format=profiles.FORMAT,
        places=("profiles/*.json",),
    ),
    Kind(
        _stronghold,
        format=strongholds.FORMAT,
        suffixes=(strongholds.SUFFIX,),
        places=(f"strongholds/*{strongholds.SUFFIX}",),
    ),
    Kind(_settings, format=settings.FORMAT, places=("settings.json",)),
    Kind(
        lambda path, _: head_to_head.read_tally(path),
        format=head_to_head.FORMAT,
        places=("head-to-head.json",),
    ),
)
_BROKEN_YAML = Kind(lambda path, _: Document(path))


def _by_keys(path: Path) -> Kind:
    """Misspelt keys count too, so that they are blamed in the right kind of file."""
    try:
        data = Document(path).data
    except BadInput:
        return _BROKEN_YAML
    keys = list(data)[:50] if isinstance(data, dict) else []

    def likeness(kind: Kind) -> tuple[int, int]:
        fields = kind.keys.model_fields if kind.keys else ()
        return sum(key in fields for key in keys), sum(bool(nearest(key, fields)) for key in keys)

    return max(KINDS, key=likeness)


def _by_format(path: Path) -> Kind | None:
    """Looked for and not parsed, so that a file that is cut short is still known."""
    with suppress(BadInput):
        content = read_bytes(path, strongholds.LIMIT)
        if named := re.search(rb'"format"\s*:\s*"(gearfront-[a-z-]+)"', content):
            return next((kind for kind in KINDS if kind.format.encode() == named[1]), None)
    return None


def _by_suffix(path: Path) -> Kind | None:
    if (suffix := path.suffix.lower()) in YAML_SUFFIXES:
        return SCENARIO if is_scenario(path) else CAMPAIGN if is_campaign(path) else _by_keys(path)
    return next((kind for kind in KINDS if suffix in kind.suffixes), None)


def kind_of(path: Path) -> Kind:
    """Of a file that is named by itself. One that nothing else claims may be a map."""
    if path.suffix.lower() in art.SUFFIXES:
        return ART
    if path.suffix.lower() == archive.SUFFIX:
        return PACK
    placed = (kind for kind in KINDS if any(map(path.absolute().match, kind.places)))
    return _by_suffix(path) or _by_format(path) or next(placed, MAP)


def _placed(folder: Path) -> Iterator[tuple[Path, Kind]]:
    """The files where a user's folder would have them. `folder` may be one of its own folders."""
    for kind in KINDS:
        for place in kind.places:
            with suppress(OSError):
                inner = place.removeprefix(f"{folder.absolute().name}/")
                for path in sorted({*folder.glob(place), *folder.glob(inner)}):
                    if path.is_file() and not path.name.startswith("."):
                        yield path, kind


def _with_packs_whole(kinds: dict[Path, Kind]) -> dict[Path, Kind]:
    """A pack's files are checked with it, so that its cards serve no others."""
    packs = {plain(path).parent for path, kind in kinds.items() if kind is PACK}
    return {it: kind for it, kind in kinds.items() if kind is PACK or pack_of(it) not in packs}


def check_files(files: Sequence[Path]) -> list[Verdict]:
    return Batch({path: kind_of(path) for path in files}).verdicts()


def check_folder(folder: Path) -> list[Verdict]:
    """Passes over what is not the game's, such as tilesets, and over copies that were set aside."""
    kinds = {}
    for path in files_under(folder):
        stored = path.suffix.lower() == ".json" and ".unreadable" not in path.name
        if kind := _by_format(path) if stored else _by_suffix(path):
            kinds[path] = kind
    return Batch(_with_packs_whole(dict(_placed(folder)) | kinds), folder).verdicts()


def _can_be_done_without(path: Path, kind: Kind) -> bool:
    """So that a release that ships more of these does not fail the user's cards or house rules."""
    shipped = kind in (SQUAD, SCENARIO, CAMPAIGN) and path.is_relative_to(paths.DATA)
    return shipped and path.stem not in DEFAULT_SQUADS.values()


def check_everything(typed_subject: str) -> list[Verdict]:
    """All that the game would load. The YAML files share the first verdict."""
    kinds = {path: kind for kind in KINDS for path in kind.loaded()} | dict(_placed(paths.home()))
    batch = Batch(kinds := _with_packs_whole(kinds))
    typed, others = [*batch.library.problems, *batch.duel_library.problems], []
    for (path, kind), verdict in zip(kinds.items(), batch.verdicts(), strict=True):
        if _can_be_done_without(path, kind):
            typed += [replace(it, severity="warning") for it in verdict.problems if it not in typed]
        elif kind.keys:
            typed += verdict.problems
        else:
            others.append(verdict)
    return [Verdict(typed_subject, tuple(dict.fromkeys(typed))), *others]
