"""The duel, as the simulator plays it."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.ai.duel.players import DUELLISTS
from game.duel.fighters import Fighter
from game.duel.match import Duel
from game.duel.setup import Setup
from game.duel.tally import Tally
from game.duel.views import View
from game.referee.decisions import Player
from game.referee.problems import BadInput, Problem
from game.sim.games import NamedCard, Schedule, ScheduledGame, Summary
from game.sim.own_players import find_player
from game.sim.squad_names import squad_names


@dataclass(frozen=True)
class DuelMatchup:
    setup: Setup

    def check(self, schedule: Schedule) -> None:
        """Raises `BadInput` with all that would keep these duels from starting."""
        problems = [Problem(fault) for fault in self.setup.faults()]
        for name in (schedule.challenger, schedule.defender):
            try:
                find_player(name, DUELLISTS)
            except BadInput as bad:
                problems += bad.problems
        if problems:
            raise BadInput(problems)

    def begin(self, scheduled: ScheduledGame) -> Duel:
        own = self.setup
        swapped = replace(own, challenger=own.defender, defender=own.challenger)
        return Duel.begin(swapped if scheduled.squads_swapped else own, scheduled.seed)

    def player(self, name: str, seed: int) -> Player[View]:
        return find_player(name, DUELLISTS)(seed)

    def summarise(self, scheduled: ScheduledGame, match: Duel) -> Summary:
        state = match.state
        assert state.outcome is not None
        one, other = self.setup.challenger, self.setup.defender
        teams = squad_names(scheduled, one.name, other.name, one.members == other.members)
        summary = Summary(state.outcome.winner, state.outcome.ended_by, state.round, teams, {})
        for id, fighter in state.fighters.items():
            cards = summary.fielded.setdefault(id.side, set())
            for form, sheet in enumerate(fighter.relic.sheets):
                cards.update(*(_cards(fighter, form, n) for n in range(len(sheet.weapons))))
        tally = Tally(state.setup, match.events)
        for (id, form, weapon), times in tally.fired.items():
            summary.fired.update(dict.fromkeys(_cards(state.fighters[id], form, weapon), times))
        for moments in tally.moments.values():
            summary.moments.update(moments)
        summary.shots = summary.moments["attacks"]
        return summary

    def record(self, scheduled: ScheduledGame, match: Duel, folder: Path) -> None:
        from game.files.records import SUFFIX, Record, write_record

        record = Record(match.state.setup, match, players=scheduled.players)
        write_record(record, folder / f"duel-{scheduled.number:04}-seed-{scheduled.seed}{SUFFIX}")


def _cards(fighter: Fighter, form: int, weapon: int) -> list[NamedCard]:
    """Those that have a part in a shot."""
    relic, pilot, card = fighter.relic, fighter.pilot, fighter.relic.sheets[form].weapons[weapon]
    return [
        NamedCard("relic", relic.id, relic.name),
        NamedCard("pilot", pilot.id, pilot.name),
        NamedCard("weapon", card.id, card.name),
    ]
