"""Hosting a league battle, which has one autosave and whose result goes into its profiles."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.ai.hints import advise
from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.battle.match import Battle
from game.battle.views import View
from game.files import league_battles
from game.files.profiles import read_profile
from game.files.records import Record
from game.files.settings import Settings
from game.files.unreadable import read_each
from game.host.battles import USUAL, battle_session, new_seed
from game.host.host import Host
from game.host.replay import Replay
from game.host.session import Session
from game.league.pairing import Pairing
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Side
from game.sim.league import CARD_WORTH, thrifty_veteran

_THRIFTY = replace(
    USUAL,
    players=PLAYERS | {DEFAULT_PLAYER: thrifty_veteran},
    advise=partial(advise, card_worth=CARD_WORTH),
)
"""For a side whose lost cards are gone for good."""


def settle() -> None:
    """Raises `BadInput` with whatever kept a result from its profile."""
    if problems := league_battles.settle():
        raise BadInput(problems)


class LeagueBattle:
    """Each way to make one raises `BadInput`."""

    def __init__(self, record: Record, autosave: Path) -> None:
        self._record, self._autosave = record, autosave
        self._parties = league_battles.parties_of(record, autosave)
        assert isinstance(record.match, Battle)
        self._battle = record.match

    @staticmethod
    def begin(pairing: Pairing, map_file: str, profiles: Mapping[Side, Path]) -> LeagueBattle:
        """Raises `NotAllowed` too."""
        return LeagueBattle(*league_battles.begin_battle(pairing, map_file, profiles, new_seed()))

    @staticmethod
    def read(autosave: Path) -> LeagueBattle:
        return LeagueBattle(league_battles.read_battle(autosave), autosave)

    def replay(self) -> Replay[View]:
        return Replay(self._record, self._battle)

    def session(self, settings: Settings) -> Session[View]:
        at_stake = [side for side, party in self._parties.items() if party.stake.frames]
        automation = {side: _THRIFTY if side in at_stake else USUAL for side in SIDES}
        host = Host(self._battle, league_battles.LeagueAutosaver(self._record, self._autosave))
        return battle_session(host, self._record, settings, automation, settle)

    def profiles(self) -> list[Path]:
        """Those that can be read."""
        found = filter(None, map(league_battles.profile_of, self._parties.values()))
        return list(read_each(read_profile, found)[0])

    def settled_profiles(self) -> list[Path]:
        """Those whose last result is this battle's."""
        found = []
        for party in self._parties.values():
            with suppress(BadInput):  # Settling has reported it.
                path = league_battles.profile_of(party)
                profile = read_profile(path) if path else None
                if (
                    path
                    and profile
                    and profile.debrief
                    and profile.battles == party.stake.battles + 1
                ):
                    found.append(path)
        return found
