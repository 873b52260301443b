"""The duel's computer players, by name."""

from collections.abc import Callable

from game.ai.duel.rookie import Rookie
from game.ai.duel.veteran import Veteran
from game.ai.random_player import RandomPlayer
from game.duel.views import View
from game.referee.decisions import Player

DUELLISTS: dict[str, Callable[[int], Player[View]]] = {
    "random": RandomPlayer,
    "rookie": Rookie,
    "veteran": Veteran,
    "ace": Veteran,
}
