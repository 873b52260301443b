"""Hosting the building of a stronghold, and a battle against one."""

from dataclasses import replace
from functools import partial

from game.ai.players import HUMAN
from game.battle.match import Battle
from game.battle.squads import Squad
from game.battle.views import View
from game.files.challenges import NAME_EXTRA, file_challenge, note_played
from game.files.records import Record
from game.files.saves import Autosaver
from game.files.settings import Settings
from game.files.strongholds import EXTRA, StrongholdFile
from game.host.battles import battle_session, new_seed
from game.host.controllers import OpenSeat
from game.host.host import Host
from game.host.session import Session
from game.league.stronghold import Stronghold
from game.referee.sides import Side
from game.referee.words import Phrase


def build(plan: Stronghold, settings: Settings) -> Session[View]:
    """The defender's set-up, with nobody in the challenger's seat. Raises `BadInput`."""
    # As practice, so that even the last "ready" can be taken back.
    setup = replace(plan.setup(), practice=True)
    host = Host(battle := Battle.begin(setup, 0))
    record = Record(setup, battle, {Side.CHALLENGER: plan.level, Side.DEFENDER: HUMAN})
    session = battle_session(host, record, settings)
    host.assign(Side.CHALLENGER, OpenSeat())
    return session


def _file(record: Record) -> Phrase | None:
    return Phrase("stronghold.filed") if file_challenge(record) else None


def challenge_session(host: Host[View], record: Record, settings: Settings) -> Session[View]:
    """Its finished record is kept beside the stronghold, to be sent back."""
    note_played(record)
    return battle_session(host, record, settings, at_close=partial(_file, record))


def challenge(file: StrongholdFile, squad: Squad, settings: Settings) -> Session[View]:
    """Raises `BadInput` if the squad breaks the stronghold's limits, or does not fit its zone."""
    setup = file.stronghold.setup(squad)
    battle = file.stronghold.manned(setup, new_seed())
    players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: file.stronghold.level}
    extras = {EXTRA: file.id, NAME_EXTRA: file.stronghold.name}
    record = Record(setup, battle, players, extras=extras).with_names(settings.names(players))
    return challenge_session(Host(battle, Autosaver(record)), record, settings)
