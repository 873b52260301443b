"""Hosting a battle."""

import secrets
from collections.abc import Callable, Mapping

from game.ai.hints import advise
from game.ai.players import PLAYERS
from game.battle.commands import Evade, Pass
from game.battle.decisions import ActionCall, DefenceCall
from game.battle.following import follow
from game.battle.match import Battle
from game.battle.setup import Setup
from game.battle.views import View
from game.files.records import Record
from game.files.saves import Autosaver
from game.files.settings import Settings
from game.host.controllers import Order
from game.host.host import Host
from game.host.local_session import LocalSession
from game.host.session import Automation, Session
from game.referee.decisions import Decision
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


def _standing_order(settings: Settings, decision: Decision[View], view: View) -> Order:
    if isinstance(decision, ActionCall) and settings.auto_evade and decision.idle(view):
        unit, seat = decision.pilots(view)[0]
        return (Pass if unit.evading else Evade)(unit.id.number, seat)
    if isinstance(decision, DefenceCall):
        order = settings.orders(decision.side).defence
        if order == "guard":
            free = (each.choice for each in view.hit.results if not (each.loss or each.cards_lost))
            return min(free, key=lambda each: each.guard is not None, default=None)
        return "ai" if order == "ai" else None
    return None


USUAL = Automation(PLAYERS, advise, _standing_order)


def new_seed() -> int:
    return secrets.randbits(48)


def battle_session(
    host: Host[View],
    record: Record,
    settings: Settings,
    automation: Mapping[Side, Automation[View]] | None = None,
    at_close: Callable[[], Phrase | None] | None = None,
) -> Session[View]:
    return LocalSession(
        host, record, settings, follow, automation or dict.fromkeys(SIDES, USUAL), at_close
    )


def new_battle(
    setup: Setup,
    players: dict[Side, str],
    map_file: str,
    settings: Settings,
    seed: int | None,
    names: Mapping[Side, str] | None = None,
) -> Session[View]:
    """Without names, the people have those in the settings. Raises `BadInput`."""
    battle = Battle.begin(setup, new_seed() if seed is None else seed)
    record = Record(setup, battle, players, map_file)
    record = record.with_names(settings.names(players) if names is None else names)
    return battle_session(Host(battle, Autosaver(record)), record, settings)
