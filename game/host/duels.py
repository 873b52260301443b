"""Hosting a duel."""

from dataclasses import replace

from game.ai.duel.players import DUELLISTS
from game.ai.duel.veteran import advise
from game.ai.players import HUMAN
from game.duel.match import Duel
from game.duel.setup import Setup
from game.duel.views import View, follow
from game.files.records import Record
from game.files.saves import Autosaver
from game.files.settings import Settings
from game.host.battles import new_seed
from game.host.host import Host
from game.host.session import Automation, Hint, Session
from game.referee.decisions import Decision
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


def _hint(decision: Decision[View], view: View, seed: int) -> Hint:
    return advise(decision, view, seed), Phrase("duel.call.hint")


def duel_session(host: Host[View], record: Record, settings: Settings) -> Session[View]:
    return Session(
        host, record, settings, follow, dict.fromkeys(SIDES, Automation(DUELLISTS, _hint))
    )


def new_duel(
    setup: Setup, players: dict[Side, str], settings: Settings, seed: int | None
) -> Session[View]:
    """Raises `BadInput`."""
    computers = [side for side in SIDES if players[side] != HUMAN]
    setup = replace(setup, computer=computers[0] if len(computers) == 1 else None)
    duel = Duel.begin(setup, new_seed() if seed is None else seed)
    record = Record(setup, duel, players)
    return duel_session(Host(duel, Autosaver(record)), record, settings)
