"""Where each of a battle's buttons lies, whatever is being asked."""

from game.ui.board.widget import PORT
from game.ui.kit.layout import REST
from game.ui.table.buttons import columns

PLACES = columns(
    menu=66, take_back=110, aim=98, weapon=94, target=104, next=122, all=130, decline=106,
    confirm=REST,
)  # fmt: skip
# No button that it lies over answers a decision.
PLACES["other"] = PLACES["aim"].union(PLACES["next"])
_FACES = PORT.inset(10).foot(40).right_end(340)
PLACES |= {f"face_{n}": place for place, n in _FACES.columns_for(range(1, 7), gap=6)}

_NAMES = {
    "confirm": (
        "obstacles_done", "deployed", "manoeuvre", "dash", "attack", "scan", "faces",
    ),
    "decline": ("stay", "pass", "clear"),
    "all": ("all_stay", "evade", "arrange"),
    "next": ("next_unit", "next_pilot", "next_card"),
    "target": ("target", "later"),
    "weapon": ("weapon", "rotate"),
    "aim": ("aim", "unaim"),
}  # fmt: skip
ROLES = {name: role for role, names in _NAMES.items() for name in names}
"""By the name that a prompt gives its button."""
