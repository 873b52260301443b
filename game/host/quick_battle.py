"""The quick battle: four a side on a small map, with nothing to set up."""

from game import paths
from game.ai.players import DEFAULT_PLAYER, HUMAN
from game.battle.setup import Setup
from game.files.library import shipped_library
from game.files.maps import GameMap, read_map
from game.files.squads import read_squad
from game.referee.sides import SIDES, Side

MAP = paths.MAPS / "quick" / "関所跡.tmx"
SQUADS = paths.DATA / "quick"
PLAYERS = {Side.CHALLENGER: HUMAN, Side.DEFENDER: DEFAULT_PLAYER}


def set_up() -> tuple[Setup, GameMap]:
    """The user's own cards and house rules are left out: it is balanced without them."""
    library = shipped_library()
    game_map = read_map(MAP, library)
    challenger, defender = (read_squad(SQUADS / f"{it}.yaml", library) for it in SIDES)
    return library.setup(game_map.board, challenger, defender), game_map
