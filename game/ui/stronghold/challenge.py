"""A battle against a stronghold. Its record is kept beside the stronghold, to be sent back."""

import secrets
from pathlib import Path

from game.ai.players import HUMAN
from game.battle.squads import Squad
from game.files.records import Record
from game.files.strongholds import EXTRA, StrongholdFile, file_challenge
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import BattleSession
from game.ui.board.printed_map import PrintedMap


class Challenge(BattleScene):
    def __init__(
        self, app: App, record: Record, printed: PrintedMap, resumed_from: Path | None = None
    ) -> None:
        super().__init__(app, BattleSession(record, app.settings, resumed_from), printed)

    def close(self) -> None:
        super().close()
        try:
            if file_challenge(self.session.record):
                self.app.notify(Phrase("stronghold.filed"))
        except BadInput as bad:
            self.app.notify(bad.problems[0].cause)


def challenge(app: App, parcel: StrongholdFile, printed: PrintedMap, squad: Squad) -> Challenge:
    """Raises `BadInput` if the squad breaks the stronghold's limits, or does not fit its zone."""
    stronghold = parcel.stronghold
    setup = stronghold.setup(squad)
    battle = stronghold.manned(setup, secrets.randbits(48))
    players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: stronghold.level}
    return Challenge(app, Record(setup, battle, players, extras={EXTRA: parcel.id}), printed)
