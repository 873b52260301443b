"""Every relic, weapon and pilot that the duel knows: the shipped ones, then the user's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game import paths
from game.duel.cards import NO_WORDS, Pilot, Relic, Sheet, Trait, Weapon
from game.duel.prices import price, sheet_faults
from game.duel.setup import HouseRules
from game.files.card_building import CardSource
from game.files.duel import entries
from game.files.library import changes_in, read_cards, yaml_files
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase

SHIPPED = paths.DATA / "duel"


@dataclass(frozen=True)
class DuelLibrary:
    weapons: dict[str, Weapon]
    relics: dict[str, Relic]
    pilots: dict[str, Pilot]
    rules: HouseRules
    problems: tuple[Problem, ...] = ()
    """An entry with a mistake is left out, and so is any entry that needs it."""


def own_folder() -> Path:
    return paths.home() / "duel"


def load_duel_library() -> DuelLibrary:
    """Raises `BadInput` with every mistake in any of its files."""
    library = inspect_duel_library()
    if library.problems:
        raise BadInput(library.problems)
    return library


def inspect_duel_library(
    extra: Iterable[Path] = (), house_rules: Iterable[Path] = ()
) -> DuelLibrary:
    """As much as can be used, with the mistakes beside it."""
    files = [*yaml_files(SHIPPED / "cards"), *yaml_files(own_folder() / "cards"), *extra]
    builders = {"weapons": _weapon, "relics": _relic, "relic_pilots": _pilot}
    once = {path.resolve(): path for path in files}.values()
    built, problems = read_cards(once, entries.CardFile, builders)
    rules = HouseRules()
    for path in filter(
        Path.exists, (SHIPPED / "rules.yaml", own_folder() / "rules.yaml", *house_rules)
    ):
        try:
            rules = read_duel_rules(path, rules)
        except BadInput as bad:
            problems += bad.problems
    cards = built["weapons"], built["relics"], built["relic_pilots"]
    return DuelLibrary(*cards, rules, tuple(problems))


def read_duel_rules(path: Path, base: HouseRules) -> HouseRules:
    """`base`, with what the file changes."""
    return replace(base, **changes_in(path, entries.HouseRulesFile))


def _weapon(source: CardSource) -> Weapon:
    entry = source.read(entries.WeaponEntry)
    traits = tuple(each for each in Trait if each in entry.traits)
    least = price(entry.power, entry.hit, entry.melee, traits).total
    cost = least if entry.cost is None else entry.cost
    if cost < least and not source.left_out:
        source.complain(Phrase("duel.problem.cheap", price=least), "cost")
    numbers = entry.power, entry.hit, cost
    return Weapon(source.id, entry.name.both, *numbers, entry.melee, traits, entry.art or source.id)


def _relic(source: CardSource) -> Relic:
    entry, sheets = source.read(entries.RelicEntry), []
    for index, each in enumerate(entry.sheets):
        name = (each.name or entry.name).both
        numbers = each.position, each.hit, each.armour, each.capacity
        weapons = tuple(source.get("weapons", id) for id in each.weapons)
        sheets.append(Sheet(name, *numbers, weapons, each.art or source.id))
        for fault in sheet_faults(sheets[-1]):
            source.complain(fault, "sheets", index)
    description = entry.description.both if entry.description else NO_WORDS
    return Relic(source.id, entry.name.both, tuple(sheets), entry.scale, description)


def _pilot(source: CardSource) -> Pilot:
    entry = source.read(entries.PilotEntry)
    numbers = entry.position, entry.hit, entry.power, entry.armour
    return Pilot(source.id, entry.name.both, *numbers, entry.relic_user, entry.art or source.id)
