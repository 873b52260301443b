"""What each action of a pilot is worth, and the best way to meet a hit."""

from collections.abc import Iterator
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from game.ai.harm import Response
from game.ai.valuation import Valuation
from game.ai.world import Combatant, World
from game.battle import commands as c
from game.battle.decisions import ActionCall
from game.battle.defence import DefenceResult
from game.battle.events import Contact
from game.battle.shots import Shot
from game.battle.units import Unit
from game.battle.views import View
from game.referee.dice import TWO_D6

FOCUS = 0.3
"""How much dearer a target is that friends can still fire at too."""
DRAWING, EVADING = 0.55, 0.65
"""How much of what these two promise is believed: it depends on shots not yet chosen."""
EXPOSURE = 0.7
"""The share of its risk that a unit which no foe sees brings on itself by firing."""
CURIOSITY = 0.15
"""What it is worth to learn a sheet."""


class RatedAction(NamedTuple):
    score: float
    command: c.Attack | c.Scan | c.Evade | c.Pass
    draws: float = 0
    """What it gains for later shots by making the target use its shield."""
    card_loss: float = 0
    """What the card that it uses up would have been worth after the battle."""


def rate_actions(
    world: World, view: View, me: Combatant, seat: int, card_worth: float
) -> list[RatedAction]:
    unit, number = me.unit, me.unit.id.number
    cover = world.cover(me)
    risk = _risk(world, me, me.valuation, cover)
    hidden = world.rules.fog and not unit.exposed
    hidden = hidden and not any(world.sees(foe, me) for foe in world.foes(me))
    found = [RatedAction(-0.01, c.Pass(number, seat))]
    if not unit.evading:
        safer = _risk(world, me, me.valuation, cover + world.rules.evade_bonus)
        saved = EVADING * (risk - safer) * (1 - EXPOSURE * hidden)
        found.append(RatedAction(max(saved, 0), c.Evade(number, seat)))
    for attack in ActionCall.attacks(view, unit, seat):
        cost = me.valuation.condition.ammunition(attack.weapon) + EXPOSURE * hidden * risk
        last = unit.uses_left(attack.weapon) == 1
        card_loss = card_worth * unit.design.mounts[attack.weapon].card.cost * last
        for action in _attacks(world, me, attack, view.shot(attack), cost + card_loss):
            found.append(action._replace(card_loss=card_loss) if card_loss else action)
    scannable = view.scannable(unit)
    for foe in world.foes(me):
        if foe.contact is Contact.BLIP and foe.place in scannable:
            gain = _scan(world, me, foe) + CURIOSITY * (foe.unit.id not in view.roster)
            found.append(RatedAction(gain - 0.001, c.Scan(number, seat, foe.place.cell)))
    return found


def _risk(world: World, me: Combatant, valuation: Valuation, cover: int) -> float:
    """From the foes still to act, each of which may prefer another target."""
    risk = 0.0
    for foe in world.foes(me):
        if harm := world.harm_to(foe, me, valuation, cover):
            now, others = world.harm(foe, me), world.other_targets(foe, world.friends(me))
            likely = max(now * now, harm * harm)
            risk += foe.sure * harm * likely / (likely + others)
    return risk


def _attacks(
    world: World, me: Combatant, attack: c.Attack, shot: Shot, cost: float
) -> Iterator[RatedAction]:
    """The plain attack, and one aimed at each kind of location."""
    foe = world.combatant(shot.target)
    target, friends = foe.valuation, world.friends(me)
    followers = [each for each in friends if world.harm(each, foe)]
    support = fsum(world.harm(each, foe) for each in followers)
    weight = 1 + FOCUS * min(support / target.worth, 0.5)
    evasion, power = shot.evasion.total, shot.power.total
    edge = shot.value.total - evasion
    draws = 0.0
    if followers and any(each.guard for each in target.table.against):
        amount = shot.damage_on(8) or 0
        guards = [(target.table.meet(amount, n), n) for n in TWO_D6]
        if guarded := [(each, n) for each, n in guards if each.guard is not None]:
            bare = target.after(Response(guard=guarded[0][0].guard))
            gain = max(
                world.harm_to(each, foe, bare, world.cover(foe)) - world.harm(each, foe)
                for each in followers
            )
            draws = DRAWING * gain * sum(TWO_D6[n] for _, n in guarded) / 36
    yield RatedAction(weight * target.expected(edge, power) + draws - cost, attack, draws)
    edge = shot.value.halved("aimed").total - evasion
    for protection, location in {
        protection: at for at, protection in reversed(target.table.protections.items())
    }.items():
        if harm := target.expected(edge, power, protection):
            yield RatedAction(weight * harm - cost - 0.001, replace(attack, aimed_at=location))


def _scan(world: World, me: Combatant, blip: Combatant) -> float:
    """What those still to act would gain by having this target too."""
    known = [foe for foe in world.foes(me) if foe.contact is Contact.IDENTIFIED]
    crew = [me] if len(me.unit.to_act) > 1 else []
    gain = 0.0
    for friend in world.friends(me) + crew:
        if harm := world.harm(friend, blip):
            gain += max(harm - max((world.harm(friend, foe) for foe in known), default=0), 0)
    return 0.8 * gain


def rate_defences(world: World, view: View, card_worth: float) -> list[tuple[float, DefenceResult]]:
    """What each way leaves the unit worth, less the shots still to come at it this turn."""
    me = world.combatant(view.hit.target)
    found = []
    for result in view.hit.results:
        after = me.valuation.after(response_of(result))
        score = after.worth - min(_risk(world, me, after, world.cover(me)), after.worth)
        score -= card_worth * cards_lost(result, me.unit)
        # All else being equal, the shield is kept and the hull is spared.
        score -= 0.01 * (result.choice.guard is not None) + 0.001 * result.loss
        found.append((score, result))
    return found


def cards_lost(result: DefenceResult, unit: Unit) -> int:
    """The cost of those that a league would take away."""
    equipment = sum(unit.design.mounts[card].card.cost for card in result.cards_lost)
    return equipment + sum(unit.design.pilots[seat].cost for seat in result.deaths)


def response_of(result: DefenceResult) -> Response:
    return Response(result.choice.guard, result.choice.sacrifice, result.loss)
