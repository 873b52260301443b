"""Hosting a duel."""

from collections.abc import Mapping
from dataclasses import replace

from game.ai.duel.players import DUELLISTS
from game.ai.duel.veteran import advise
from game.ai.players import HUMAN
from game.duel.decisions import Call, PickCall
from game.duel.dominance import only_sensible
from game.duel.match import Duel
from game.duel.setup import Setup
from game.duel.views import View, follow
from game.files.records import Record
from game.files.saves import Autosaver
from game.files.settings import Settings
from game.host.battles import new_seed
from game.host.controllers import Order
from game.host.host import Host
from game.host.local_session import LocalSession
from game.host.session import Automation, Hint, Session
from game.referee.decisions import Decision
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


def _hint(decision: Decision[View], view: View, seed: int) -> Hint:
    return advise(decision, view, seed), Phrase("duel.call.hint")


def standing_order(settings: Settings, decision: Decision[View], view: View) -> Order:
    order = settings.orders(decision.side).duel
    if order == "ask" or not isinstance(decision, Call):
        return None
    # A position pick stays the player's, or an enemy could work out what lies face down.
    lent = order == "ai" and isinstance(decision, PickCall) and view.state.exchange
    return only_sensible(decision, view.state) or ("ai" if lent else None)


USUAL_DUEL = Automation(DUELLISTS, _hint, standing_order)


def duel_session(host: Host[View], record: Record, settings: Settings) -> Session[View]:
    return LocalSession(host, record, settings, follow, dict.fromkeys(SIDES, USUAL_DUEL))


def with_computer(setup: Setup, players: Mapping[Side, str]) -> Setup:
    """Notes the computer's side, if it plays against a person."""
    computers = [side for side in SIDES if players[side] != HUMAN]
    return replace(setup, computer=computers[0] if len(computers) == 1 else None)


def new_duel(
    setup: Setup,
    players: dict[Side, str],
    settings: Settings,
    seed: int | None,
    names: Mapping[Side, str] | None = None,
) -> Session[View]:
    """Without names, the people have those in the settings. Raises `BadInput`."""
    setup = with_computer(setup, players)
    duel = Duel.begin(setup, new_seed() if seed is None else seed)
    record = Record(setup, duel, players)
    record = record.with_names(settings.names(players) if names is None else names)
    return duel_session(Host(duel, Autosaver(record)), record, settings)
