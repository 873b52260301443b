"""The names that a report counts the wins of two squads under."""

from game.files.names import fold
from game.referee.sides import SIDES, Side
from game.referee.words import Name
from game.sim.games import ScheduledGame


def squad_names(
    scheduled: ScheduledGame, first: Name, second: Name, same: bool
) -> dict[Side, Name]:
    """`first` is the challenger's as given. Two that share only a name are numbered."""
    shared = fold(first.ja) == fold(second.ja) or fold(first.en) == fold(second.en)
    names = [first, second]
    if shared and not (same and first == second):
        names = [Name(f"{it.ja} ({n})", f"{it.en} ({n})") for n, it in enumerate(names, 1)]
    return dict(zip(SIDES, names[::-1] if scheduled.squads_swapped else names, strict=True))
