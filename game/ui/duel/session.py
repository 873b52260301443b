"""The duel's part in a session. Nothing on its table is hidden, so nobody changes seats."""

from game.ai.duel.players import DUELLISTS
from game.ai.players import DEFAULT_PLAYER
from game.duel.public_state import View
from game.ui.session import Session


class DuelSession(Session[View]):
    players = DUELLISTS
    stand_in = DEFAULT_PLAYER
