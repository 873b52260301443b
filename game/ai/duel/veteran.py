"""The player that weighs every choice by the exact odds of what follows."""

from game.ai.duel import picking, shooting
from game.ai.duel.forecast import RoundForecast, ranks
from game.duel import commands as c
from game.duel import decisions as d
from game.duel import positions
from game.duel.applying import applied
from game.duel.events import Stance
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.duel.views import View
from game.referee.decisions import Command, Decision

HOPELESS = 10
"""At this durability a relic does little but fumble, and may as well be saved."""


class Veteran:
    def __init__(self, seed: int) -> None:
        """It leaves nothing to chance."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        assert isinstance(decision, d.Call)
        state, forecast = view.state, RoundForecast(decision.side)
        me, options = state.fighters[decision.relic], decision.candidates(view)
        match decision:
            case d.FormCall():
                return c.TakeForm(_form(me, state, forecast))
            case d.PickCall(purpose=purpose):
                return c.Pick(picking.pick(me, purpose, state).value)
            case d.AttackCall():
                return shooting.attack(me, state)
            case d.OffsetCall(attacker=attacker) if state.exchange:
                power = state.exchange.attack.power
                return shooting.offset(me, state.fighters[attacker], power, state)
            case d.LeaveCall():
                return c.Leave() if _should_leave(me, state) else c.Pass()

        def worth(option: Command) -> float:
            after = _settled(applied(state, decision.outcome(option, state)), forecast)
            return round(forecast.balance(after.in_order), 6)

        return max(options, key=worth)


def _form(me: Fighter, state: PublicState, forecast: RoundForecast) -> int:
    def worth(form: int) -> float:
        changed = me._replace(form=form)
        return forecast.prospects(changed, ranks(changed), state.enemies(me.id))

    return max(range(len(me.relic.sheets)), key=worth)


def _should_leave(me: Fighter, state: PublicState) -> bool:
    """Never as the last of its side, nor when its durability is about to be counted."""
    others = state.durability(me.id.side) - me.durability
    return me.durability <= HOPELESS < others and state.round < state.setup.rules.rounds


def _settled(state: PublicState, forecast: RoundForecast) -> PublicState:
    """With all that is declared so far come off, unless the enemy can stop it and would gain."""
    unsettled = [each.id for each in reversed(state.in_order) if not each.settled]
    for stance in (Stance.APPROACH, Stance.WITHDRAW):
        for me in (state.fighters[id] for id in unsettled if state.fighters[id].stance is stance):
            if me.approaching:
                after = state.joined(me.id, me.approaching)
                contested = positions.may_refuse(state.fighters[me.approaching], me)
            else:
                after = state.having(me._replace(withdrawn=not me.melee))
                contested = positions.blocker(state, me) is not None
            if not contested or forecast.gain(me.id.side, state.in_order, after.in_order) <= 0:
                state = after
    return state


def advise(decision: Decision[View], view: View, seed: int) -> Command:
    """A hint for a person."""
    return Veteran(seed).choose(decision, view)
