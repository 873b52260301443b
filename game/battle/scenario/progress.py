"""How near a goal is, as far as a viewer knows. It is all read from the view."""

from game.battle.events import Exposed
from game.battle.scenario.conditions import Facts
from game.battle.views import View
from game.referee.sides import SIDES, Onlooker


def known_facts(view: View) -> Facts:
    fog = view.rules.fog
    clear = SIDES if view.viewer is Onlooker.REFEREE or not fog else (view.viewer,)
    unseen = {
        side: view.squad_sizes[side] - sum(id.side is side for id in view.units)
        for side in SIDES
        if side not in clear
    }
    # Of its own units a viewer knows only that those in an attack were seen.
    exposed = {id for event in view.events if isinstance(event, Exposed) for id in event.units}
    sighted = {
        id: design
        for id, design in view.roster.items()
        if id.side not in clear or id in exposed or (view.turn and not fog)
    }
    is_blind = view.viewer is Onlooker.PUBLIC and not view.rules.open_contacts
    return Facts(
        view.turn,
        view.board,
        view.units,
        view.flags,
        view.streaks,
        sighted,
        unseen,
        out_of_sight={id: design for id, design in view.roster.items() if id not in view.units},
        unsure_if_sighted=[side for side in SIDES if fog and (is_blind or side in clear)],
    )
