"""What a search found, as JSON and as text for the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from game.battle.hangar import Card, cards_of, kind_of
from game.battle.squads import Design
from game.referee.words import Name
from game.sim.balance.arena import Arena, wins
from game.sim.balance.search import Entrant, Findings
from game.sim.report_text import share_cells, table
from game.sim.statistics import Proportion
from game.text.catalogue import Catalogue

KINDS = ("frame", "pilot", "equipment")


@dataclass(frozen=True)
class BalanceReport:
    arena: Arena
    findings: Findings
    files: Sequence[Path]
    """One for each of the best squads."""
    seed: int

    def _by_rival(self, entrant: Entrant) -> list[tuple[Name, Proportion]]:
        return [
            (rival.name, wins(it for it in entrant.results if it.fixture.rival == index))
            for index, rival in enumerate(self.arena.field.rivals)
        ]

    def _by_map(self, entrant: Entrant) -> list[tuple[Name, Proportion]]:
        return [
            (setup.board.name, wins(it for it in entrant.results if it.fixture.map == index))
            for index, setup in enumerate(self.arena.field.setups)
        ]

    def as_json(self, say: Catalogue) -> dict[str, object]:
        def figures(share: Proportion) -> dict[str, object]:
            counts = {"games": share.tries, "wins": share.hits}
            return counts | {"share": share.rate, "interval": share.interval}

        def listed(shares: list[tuple[Name, Proportion]]) -> list[dict[str, object]]:
            return [{"name": say.word(name)} | figures(share) for name, share in shares]

        def ids(cards: list[Card]) -> dict[str, list[str]]:
            return {kind: [it.id for it in cards if kind_of(it) == kind] for kind in KINDS}

        found = self.findings
        squads = [
            {"name": say.word(each.squad.name), "file": str(file), "cost": each.squad.cost}
            | figures(wins(each.results))
            | {"rivals": listed(self._by_rival(each)), "maps": listed(self._by_map(each))}
            for each, file in zip(found.best, self.files, strict=True)
        ]
        return {
            "games": self.arena.played,
            "unfinished": len(self.arena.errors),
            "interrupted": self.arena.interrupted,
            "seed": self.seed,
            "tried": found.tried,
            "squads": squads,
            "leaders": found.leaders,
            "always": ids(found.always),
            "never": ids(found.never),
            "cards": [{"kind": kind_of(it), "id": it.id, "taken": n} for it, n in found.taken],
        }

    def as_text(self, say: Catalogue) -> Iterator[RenderableType]:
        found, arena = self.findings, self.arena
        if arena.interrupted:
            yield Text(say("balance.interrupted"))
        key = "balance.searched" if found.tried else "balance.played"
        yield Text(say(key, n=arena.played, squads=found.tried, seed=self.seed))
        for entrant, file in zip(found.best, self.files, strict=True):
            yield from self._squad(entrant, file, say)
        for key, cards in (("balance.always", found.always), ("balance.never", found.never)):
            if found.taken:
                yield Text(say(key, n=found.leaders))
                yield from _card_lines(cards, say)
        if arena.errors:
            yield Text(say("simulate.unfinished", n=len(arena.errors)))
            yield Text(say.word(arena.errors[0]))

    def _squad(self, entrant: Entrant, file: Path, say: Catalogue) -> Iterator[RenderableType]:
        squad = entrant.squad
        yield Text("\n" + say("balance.squad", name=squad.name, cost=squad.cost, file=file), "bold")
        units = [_unit(design, say) for design in squad.designs]
        for unit in dict.fromkeys(units):
            yield Text(f"  {units.count(unit)} × {unit}")
        rivals = [(say.word(name), share) for name, share in self._by_rival(entrant)]
        rows = [(say("balance.all_rivals"), wins(entrant.results)), *rivals]
        cells = [(name, it.tries, *share_cells(it)[1:]) for name, it in rows if it.tries]
        yield table(say, "rival games won interval", cells) if cells else Text("")


def _unit(design: Design, say: Catalogue) -> str:
    names = tuple(card.name for card in cards_of(design))
    return say("balance.leader" if design.leader else "balance.unit", cards=names)


def _card_lines(cards: list[Card], say: Catalogue) -> Iterator[Text]:
    for kind in KINDS:
        if names := tuple(card.name for card in cards if kind_of(card) == kind):
            yield Text("  " + say("balance.cards", kind=say(f"simulate.kind.{kind}"), cards=names))
    if not cards:
        yield Text("  " + say("balance.no_cards"))
