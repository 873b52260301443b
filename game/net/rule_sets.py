"""What both ends need of each rule set, by the name that a host gives it."""

from collections.abc import Callable
from typing import Any

from game.battle import following
from game.duel import views
from game.files.record_headers import RulesId
from game.host.battles import USUAL
from game.host.duels import USUAL_DUEL
from game.host.session import Automation
from game.referee.decisions import Event

FOLLOW: dict[RulesId, Callable[[Any, Event], Any]] = {
    "battle": following.follow,
    "duel": views.follow,
}
AUTOMATION: dict[RulesId, Automation[Any]] = {"battle": USUAL, "duel": USUAL_DUEL}
