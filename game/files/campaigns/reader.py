"""Reading a campaign. A mission's scenario is opened only when it is wanted, as maps are slow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from game import paths
from game.ai.players import HUMAN
from game.battle.cards import NO_WORDS
from game.battle.house_rules import HouseRules
from game.battle.squads import Squad
from game.files.campaigns.battlefields import Battlefield, Rung, of_scenario, on_map
from game.files.campaigns.building import Builder
from game.files.campaigns.entries import CampaignFile
from game.files.campaigns.finding import SHIPPED, short_name
from game.files.content import folders_in_pack, plain
from game.files.document import Document, Field
from game.files.library import Library, shipped_library
from game.files.local_art import Pictures
from game.files.reading import YAML_SUFFIXES
from game.files.scenarios import finding
from game.files.scenarios.reader import LoadedScenario, ScenarioReport, inspect_scenario
from game.files.schema import validate
from game.files.squads import find_squad, read_squad
from game.league.campaign import (
    DIFFICULTIES,
    Campaign,
    Difficulty,
    Experience,
    Mission,
    Prices,
    Shares,
)
from game.league.pairing import Opponent
from game.referee.problems import BadInput, Problem, errors_in
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase, printable

_BASIC_SQUAD = SHIPPED.parent / "squads" / "basic.yaml"
_shipped_library = cache(shipped_library)


def _folders(*files: Path) -> list[Path]:
    """Those whose `cards` and `art` count for these files."""
    return [*dict.fromkeys(it for path in files for it in folders_in_pack(path) or [path.parent])]


def _with_own(library: Library, pictures: Pictures, *files: Path) -> Library:
    library = library.with_cards_of(_folders(*files))
    return replace(
        library,
        frames={id: pictures.on_card(card) for id, card in library.frames.items()},
        pilots={id: pictures.on_card(card) for id, card in library.pilots.items()},
        equipment={id: pictures.on_card(card) for id, card in library.equipment.items()},
    )


@dataclass(frozen=True)
class LoadedCampaign:
    path: Path
    campaign: Campaign
    library: Library
    """What a profile may own: the user's cards, with the campaign's own on top."""
    enemy_library: Library
    """For the shipped campaign, nothing of the user's, so that no card of theirs stops it."""
    pictures: Pictures
    scenarios: Mapping[str, Path | Rung]
    """By mission."""
    squad_files: Sequence[Path] = ()
    _opened: dict[str, Battlefield] = field(default_factory=dict, compare=False)

    def battlefield(self, mission: Mission, home: str) -> Battlefield:
        """Raises `BadInput`."""
        if isinstance(source := self.scenarios[mission.id], Rung):
            side = Side.DEFENDER if source.map else Side.CHALLENGER
            opponent = Opponent(mission, side, source.squad, source.level)
            return on_map(source.map or home, self.library, self.campaign.rules, opponent)
        if mission.id not in self._opened:
            if (report := self._inspect(source)).loaded is None:
                raise BadInput(errors_in(report.problems))
            self._opened[mission.id] = of_scenario(report.loaded, mission)
        return self._opened[mission.id]

    def _inspect(self, path: Path) -> ScenarioReport:
        """A mission's scenario, with whatever keeps it from being played in this campaign."""
        library = _with_own(self.enemy_library, self.pictures, self.path, path)
        report = inspect_scenario(path, replace(library, rules=self.campaign.rules))
        if report.loaded and (unfit := [*self._unfit(report.loaded)]):
            return replace(report, loaded=None, problems=unfit)
        return report

    def _unfit(self, scenario: LoadedScenario) -> Iterator[Problem]:
        if len(scenario.squads) != 1:
            yield Problem(Phrase("campaign.one_squad"), str(scenario.path))
        elif scenario.players.get(next(iter(scenario.squads))) == HUMAN:
            yield Problem(Phrase("campaign.human"), str(scenario.path))
        elif scenario.needed:
            cause = Phrase("campaign.names_a_unit")
            yield from (replace(each.if_missing, cause=cause) for each in scenario.needed)
        else:
            try:
                scenario.setup(dict.fromkeys(SIDES, self.campaign.basic_squad))
            except BadInput as bad:
                for each in bad.problems:
                    yield replace(each, cause=Phrase("campaign.basic_squad", fault=each.cause))

    def inspect_missions(self) -> list[ScenarioReport]:
        files = dict.fromkeys(it for it in self.scenarios.values() if isinstance(it, Path))
        return [*map(self._inspect, files)]


class _Reader:
    def __init__(self, path: Path, library: Library) -> None:
        self._path, self._document, self._elsewhere = path, Document(path), list[Problem]()
        self._pictures, self._squad_files = Pictures(_folders(path)), list[Path]()
        self._own = _with_own(library, self._pictures, path)
        self._enemy = _shipped_library() if plain(path).is_relative_to(paths.DATA) else library
        self._library = _with_own(self._enemy, self._pictures, path)

    def _squad(self, typed: str, key: str, rules: HouseRules) -> Squad | None:
        by_name = partial(find_squad, library=self._library, asker=self._path)
        try:
            path = finding.beside(self._path, typed, YAML_SUFFIXES, by_name)
        except BadInput as bad:
            self._document.complain((key,), bad.problems[0].cause)
            return None
        try:
            self._squad_files.append(path)
            return read_squad(path, self._library, rules)
        except BadInput as bad:
            self._elsewhere += bad.problems
            return None

    def _scenario(self, typed: str, at: Field) -> Path:
        by_name = partial(finding.find_scenario, asker=self._path)
        try:
            return finding.beside(self._path, typed, (finding.SUFFIX,), by_name)
        except BadInput as bad:
            self._document.complain(at, bad.problems[0].cause)
            return self._path

    def _refusal(self) -> BadInput:
        found: Iterable[Problem] = (*self._document.report(), *self._elsewhere)
        return BadInput(self._library.explained(dict.fromkeys(found)))

    def read(self) -> LoadedCampaign:
        document, library, path = self._document, self._library, self._path
        self._elsewhere += self._pictures.problems
        self._elsewhere += (it for it in library.problems if Path(it.file) in library.local_files)
        if (entry := validate(CampaignFile, document.data, document)) is None:
            raise self._refusal()
        changes = entry.rules.model_dump(exclude={"version"}, exclude_none=True)
        rules = replace(_shipped_library().rules, **changes)
        starting = self._squad(entry.starting_squad, "starting_squad", rules)
        if entry.basic_squad:
            basic = self._squad(entry.basic_squad, "basic_squad", rules)
        else:
            basic = read_squad(_BASIC_SQUAD, _shipped_library())
        scenarios = {
            id: self._scenario(each.scenario, ("missions", id, "scenario"))
            for id, each in entry.missions.items()
        }
        build, rates = Builder(document, library, self._pictures), entry.prices.model_dump()
        stem, nobody = printable(short_name(path)), Squad(NO_WORDS, ())
        typed = {id: finding.name_in(file) for id, file in scenarios.items()}
        names = {id: Name(printable(it.ja), printable(it.en)) for id, it in typed.items()}
        levels = entry.difficulties.model_dump()
        campaign = Campaign(
            name=entry.name.both if entry.name else Name(stem, stem),
            missions=build.missions(entry.missions, names),
            rules=rules,
            prices=Prices(repair=rates.pop("repair"), per_cost=rates),  # type: ignore[arg-type]
            shares=Shares(**entry.shares.model_dump()),
            starting_squad=starting or nobody,
            starting_points=entry.starting_points,
            basic_squad=basic or nobody,
            hot_seat_prize=entry.hot_seat_prize,
            recruits=build.recruits(entry.recruits),
            recruit_names=tuple(each.both for each in entry.recruit_names),
            never_sold=build.cards(entry.never_sold, ("never_sold",)),
            experience=Experience(**entry.experience.model_dump()),
            ranks=tuple(build.ranks(entry.ranks)),
            difficulties={id: Difficulty(**levels[id]) for id in DIFFICULTIES},
            about=entry.about.both if entry.about else NO_WORDS,
            opening=build.speeches(entry.opening, ("opening",)),
            ending=build.speeches(entry.ending, ("ending",)),
        )
        if document.problems or self._elsewhere:
            raise self._refusal()
        return LoadedCampaign(
            path, campaign, self._own, self._enemy, self._pictures, scenarios, self._squad_files
        )


def read_campaign(path: Path, library: Library) -> LoadedCampaign:
    """Raises `BadInput` for a mistake in its own file, its cards or its two squads."""
    return _Reader(path, library).read()
