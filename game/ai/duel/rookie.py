"""The player that fires everything, and always takes the lowest value."""

from game.duel import commands as c
from game.duel import decisions as d
from game.duel.views import View
from game.referee.decisions import Command, Decision


class Rookie:
    def __init__(self, seed: int) -> None:
        """It leaves nothing to chance."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        assert isinstance(decision, d.Call)
        me, options = view.state.fighters[decision.relic], decision.candidates(view)
        has_blade = any(weapon.melee for weapon in me.weapons)
        easiest = sorted(view.state.enemies(me.id), key=lambda each: (each.rank, each.durability))
        match decision:
            case d.FormCall():
                return c.TakeForm(me.form)
            case d.PickCall():
                return c.Pick(min(each.value for each in me.readings))
            case d.StanceCall() if has_blade and easiest:
                return c.Approach(easiest[0].id.number)
            case d.RefusalCall():
                return c.Pass() if has_blade else c.Refuse()
            case d.AttackCall():
                target = next(each for each in easiest if me.ready_for(each))
                return c.Attack(me.ready_for(target)[0], target.id.number)
        # It offsets, blocks and stays.
        return options[0]
