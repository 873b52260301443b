"""The map game, as the simulator plays it."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.ai.players import PLAYERS
from game.battle import events as e
from game.battle.grid import Footprint
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.squads import Design
from game.battle.units import UnitId
from game.battle.views import View
from game.referee.decisions import Player
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.sim.games import NamedCard, Schedule, ScheduledGame, Summary
from game.sim.hand_overs import hand_overs
from game.sim.own_players import find_player
from game.sim.squad_names import squad_names


@dataclass(frozen=True)
class BattleMatchup:
    setup: Setup
    map_file: str = ""

    def check(self, schedule: Schedule) -> None:
        """Raises `BadInput` with all that would keep these games from starting."""
        problems: list[Problem] = []
        for name in (schedule.challenger, schedule.defender):
            try:
                find_player(name, PLAYERS)
            except BadInput as bad:
                problems += bad.problems
        if self.setup.scenario and schedule.swap_squads:
            raise BadInput([Problem(Phrase("scenario.has_own", option="--swap-squads"))])
        for swapped in {False, schedule.swap_squads}:
            problems += map(Problem, self._setup(swapped).faults())
        if problems:
            raise BadInput(problems)

    def _setup(self, swapped: bool) -> Setup:
        own = self.setup
        return replace(own, challenger=own.defender, defender=own.challenger) if swapped else own

    def begin(self, scheduled: ScheduledGame) -> Battle:
        return Battle.begin(self._setup(scheduled.squads_swapped), scheduled.seed)

    def player(self, name: str, seed: int) -> Player[View]:
        return find_player(name, PLAYERS)(seed)

    def summarise(self, scheduled: ScheduledGame, match: Battle) -> Summary:
        setup, state = self._setup(scheduled.squads_swapped), match.state
        assert state.outcome is not None
        one, other = self.setup.challenger, self.setup.defender
        summary = Summary(
            state.outcome.winner,
            state.outcome.ended_by,
            state.turn,
            scores={side: score.total for side, score in state.outcome.scores.items()},
            hand_overs=hand_overs(setup, match),
            squads=squad_names(scheduled, one.name, other.name, one.designs == other.designs),
            fielded={
                side: {card for design in setup.squad(side).designs for card in _cards(design)}
                for side in SIDES
            },
        )
        obstacles = (
            NamedCard("obstacle", each.card.id, each.card.name) for each in state.obstacles
        )
        summary.fielded[Side.DEFENDER].update(obstacles)
        summary.goals = {it.id: (it.winner, it.text) for it in state.victory.goals}
        summary.triggers = [index in state.fired for index in range(len(state.triggers))]
        _count_fighting(match, summary)
        return summary

    def record(self, scheduled: ScheduledGame, match: Battle, folder: Path) -> None:
        from game.files.records import SUFFIX, Record, write_record

        setup = self._setup(scheduled.squads_swapped)
        record = Record(setup, match, players=scheduled.players, map_file=self.map_file)
        write_record(record, folder / f"game-{scheduled.number:04}-seed-{scheduled.seed}{SUFFIX}")


def _frame(design: Design) -> NamedCard:
    return NamedCard("frame", design.frame.id, design.frame.name)


def _pilot(design: Design, seat: int) -> NamedCard:
    return NamedCard("pilot", design.pilots[seat].id, design.pilots[seat].name)


def _equipment(design: Design, mount: int) -> NamedCard:
    return NamedCard("equipment", design.mounts[mount].card.id, design.mounts[mount].card.name)


def _cards(design: Design) -> list[NamedCard]:
    pilots = (_pilot(design, seat) for seat in range(len(design.pilots)))
    return [_frame(design), *pilots, *(_equipment(design, i) for i in range(len(design.mounts)))]


def _count_fighting(battle: Battle, summary: Summary) -> None:
    units = battle.state.units
    places: dict[UnitId, Footprint] = {}
    for event in battle.events:
        match event:
            case e.Deployed(id, to) | e.Arrived(id, _, to) | e.Moved(id, to):
                places[id] = units[id].place.at(to)
            case e.AttackDeclared(id, seat, weapon, target):
                design = units[id].design
                summary.shots += 1
                summary.fired.update(
                    (_frame(design), _pilot(design, seat), _equipment(design, weapon))
                )
                summary.fights.update((*places[id].cells, *places[target].cells))
            case e.Sacrificed(id, cards):
                summary.sacrificed[_equipment(units[id].design, cards[0])] += 1
            case e.Destroyed(id):
                summary.falls.update(places[id].cells)
