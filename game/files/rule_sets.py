"""What records and the codec need to know of each rule set."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType

from game.battle import commands, decisions, events, setup, views
from game.battle.match import Battle
from game.battle.state import State
from game.duel import commands as duel_commands
from game.duel import decisions as duel_decisions
from game.duel import events as duel_events
from game.duel import setup as duel_setup
from game.duel import views as duel_views
from game.duel.match import Duel
from game.files.record_headers import Headline, RulesId
from game.referee.decisions import Event
from game.referee.match import Choice
from game.referee.words import Name

AnySetup = setup.Setup | duel_setup.Setup
AnyMatch = Battle | Duel
AnyView = views.View | duel_views.View


@dataclass(frozen=True)
class RuleSet:
    id: RulesId
    setup: type
    view: type
    events: Sequence[type[Event]]
    """Those that a record may hold."""
    modules: Sequence[ModuleType]
    """Where its decisions, its commands and its viewers' events are defined."""


BATTLE = RuleSet("battle", setup.Setup, views.View, events.EVENTS, (decisions, commands, views))
DUEL = RuleSet(
    "duel",
    duel_setup.Setup,
    duel_views.View,
    duel_events.EVENTS,
    (duel_decisions, duel_commands, duel_events, duel_views),
)
RULE_SETS = {each.id: each for each in (BATTLE, DUEL)}


def rules_of(start: AnySetup) -> RuleSet:
    return BATTLE if isinstance(start, setup.Setup) else DUEL


def begin(start: AnySetup, seed: int) -> AnyMatch:
    """Raises `BadInput`."""
    return Battle.begin(start, seed) if isinstance(start, setup.Setup) else Duel.begin(start, seed)


def resume(
    start: AnySetup, seed: int, happened: Sequence[Event], choices: Sequence[Choice]
) -> AnyMatch:
    if isinstance(start, setup.Setup):
        return Battle(State.start(start), seed, happened, choices, start.practice)
    return Duel(start, seed, happened, choices)


def headline(match: AnyMatch) -> Headline:
    if isinstance(match, Battle):
        return Headline(match.state.board.name, match.state.turn)
    return Headline(duel_name(match.state.setup), match.state.round)


def duel_name(start: duel_setup.Setup) -> Name:
    one, other = start.challenger.name, start.defender.name
    return Name(f"{one.ja} × {other.ja}", f"{one.en} × {other.en}")
