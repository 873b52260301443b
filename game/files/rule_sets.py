"""What a record needs to know of each rule set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.battle.events import EVENTS
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.state import State
from game.duel import events as duel_events
from game.duel import setup as duel_setup
from game.duel.match import Duel
from game.referee.decisions import Event
from game.referee.match import Choice, Match
from game.referee.words import Name


@dataclass(frozen=True)
class Headline:
    """What a list of saves shows. All of it is public."""

    place: Name
    turn: int


@dataclass(frozen=True)
class RuleSet:
    setup: type
    events: Sequence[type[Event]]
    resume: Callable[[Any, int, Sequence[Event], Sequence[Choice]], Match[Any]]
    """From a set-up, a seed, the events and the choices."""
    headline: Callable[[Any, Any], Headline]
    """From a set-up and its match."""


def _resume_battle(
    setup: Setup, seed: int, events: Sequence[Event], choices: Sequence[Choice]
) -> Battle:
    return Battle(State.start(setup), seed, events, choices, setup.practice)


def _battle_headline(setup: Setup, battle: Battle) -> Headline:
    return Headline(setup.board.name, battle.state.turn)


def _duel_headline(setup: duel_setup.Setup, duel: Duel) -> Headline:
    one, other = setup.challenger.name, setup.defender.name
    return Headline(Name(f"{one.ja} × {other.ja}", f"{one.en} × {other.en}"), duel.state.round)


RULE_SETS = {
    "battle": RuleSet(Setup, EVENTS, _resume_battle, _battle_headline),
    "duel": RuleSet(duel_setup.Setup, duel_events.EVENTS, Duel, _duel_headline),
}


def rules_of(setup: object) -> str:
    return next(id for id, rules in RULE_SETS.items() if isinstance(setup, rules.setup))
