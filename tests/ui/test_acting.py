"""An action in the window: what Enter would do, and what the panel says of it."""

from game.battle import commands as c
from game.battle.decisions import ActionCall
from game.battle.offers import offers
from game.ui.kit.canvas import Canvas
from tests.games import played
from tests.ui.players import sit_down
from tests.window import Window, match_in


def not_the_first_pilot(battle):
    if isinstance(call := battle.pending, ActionCall):
        view = battle.view(call.side)
        offer = offers(call, view)[0]
        return offer.best and offer.shots[1:] and (offer.unit, offer.seat) != call.pilots(view)[0]
    return False


def test_enter_fires_the_offered_shot_and_a_hint_to_evade_does_not_deny_the_targets():
    game = played(until=not_the_first_pilot)
    call = game[1].pending
    offer = offers(call, game[1].view(call.side))[0]
    shot, number = offer.best.shot, offer.unit.id.number
    with Window() as window:
        scene = sit_down(window, game, (call.side,))
        scene.prompt.suggest(c.Evade(number, offer.seat))
        words = scene.prompt._idle_words(Canvas((16, 9), window.app.say))
        assert window.app.say("forecast.choose_target") in words
        scene.close_prompt()
        window.settle()
        made = len(match_in(scene).events)
        window.key("return")
        declared = next(it for it in match_in(scene).events[made:] if hasattr(it, "weapon"))
        assert (declared.unit, declared.seat) == (offer.unit.id, offer.seat)
        assert (declared.weapon, declared.target) == (shot.mount_index, shot.target.id)
