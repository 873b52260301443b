"""What each action of a pilot is worth, and the best way to meet a hit."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.ai.cell_fire import best_cell
from game.ai.harm import HarmTable, Response
from game.ai.lazy_dict import LazyDict
from game.ai.prizes import is_spared, of_demolition_card, of_staying_unseen, scan_for
from game.ai.valuation import Valuation
from game.ai.world import Combatant, World
from game.battle import commands as c
from game.battle.cell_shots import cell_shots
from game.battle.decisions import ActionCall
from game.battle.defence import DefenceResult
from game.battle.events import Contact
from game.battle.shots import damage
from game.battle.units import Unit
from game.battle.views import View

FOCUS = 0.3
"""How much dearer a target is that friends can still fire at too."""
DRAWING = 0.55
"""How much of what drawing a shield promises is believed: it depends on shots not yet chosen."""
EXPOSURE = 0.7
"""The share of its risk that a unit which no foe sees brings on itself by firing."""
WORTH_AIMING = 1.5
"""Other locations are weighed only if so many times the weak spot's harm beats a plain shot."""
MIDDLING_ROLL = 8
LAST_STAND = 0.9
"""The most of its worth that a unit expects the rest of the turn to take."""
CURIOSITY = 0.15
"""What it is worth to learn a sheet."""


class RatedAction(NamedTuple):
    score: float
    command: c.Attack | c.FireAtCell | c.Scan | c.Evade | c.Pass
    draws: float = 0
    """What it gains for later shots by making the target use its shield."""
    card_loss: float = 0
    """What the card that it uses up would have been worth after the battle."""
    force: int = 0
    """Of an attack: its damage on a middling roll."""
    goals: float = 0
    """What it does for a scenario's goals, besides any harm."""


def rate_actions(
    world: World, view: View, me: Combatant, seat: int, card_worth: float
) -> list[RatedAction]:
    unit, number = me.unit, me.unit.id.number
    cover, threats = world.cover(me), _threats(world, me)
    risk = _risk(world, me, threats, me.valuation, cover)
    hidden = risk > 0 and world.rules.fog and not unit.exposed
    hidden = hidden and not any(world.sees(foe, me) for foe in world.foes(me))
    secrecy = of_staying_unseen(subgoals, unit) if (subgoals := world.subgoals) else 0
    found = [RatedAction(-0.01, c.Pass(number, seat))]
    if not unit.evading:
        safer = risk and _risk(world, me, threats, me.valuation, cover + world.rules.evade_bonus)
        saved = world.styles[view.side].evading * (risk - safer) * (1 - EXPOSURE * hidden)
        found.append(RatedAction(max(saved, 0), c.Evade(number, seat)))

    def costs(card: int) -> tuple[float, float]:
        """Of firing it: in all, and after the battle."""
        later = card_worth * unit.design.mounts[card].card.cost * (unit.uses_left(card) == 1)
        return me.valuation.condition.ammunition(card) + EXPOSURE * hidden * risk + later, later

    foes = {each.unit.id.number: each for each in world.foes(me)}
    for attack in ActionCall.attacks(view, unit, seat):
        foe = foes[attack.target]
        rated = _attacks(world, me, foe, attack, *costs(attack.weapon))
        if not subgoals:
            found += rated
        elif not is_spared(subgoals, foe.unit):
            limited = unit.uses_left(attack.weapon) is not None
            loss = secrecy + limited * of_demolition_card(subgoals, unit, attack.weapon)
            found += (each._replace(score=each.score - loss, goals=-loss) for each in rated)
    for shot in cell_shots(view.board, unit):
        cost, card_loss = costs(shot.mount_index)
        cost += secrecy
        if best := best_cell(world, me, shot, cost):
            fire = c.FireAtCell(number, seat, shot.mount_index, best[1])
            found.append(RatedAction(best[0] - cost, fire, card_loss=card_loss))
    scannable = view.scannable(unit)
    for foe in world.foes(me):
        if foe.contact is Contact.BLIP and foe.place in scannable:
            gain = _scan(world, me, foe) + CURIOSITY * (foe.unit.id not in view.roster)
            scan, goals = c.Scan(number, seat, foe.place.cell), 0.0
            if subgoals:
                goals = scan_for(subgoals, foe.unit)[0]
            found.append(RatedAction(gain + goals - 0.001, scan, goals=goals))
    return found


def _threats(world: World, me: Combatant) -> list[tuple[Combatant, float]]:
    """The foes still to act that can reach it, each with how much other targets tempt it."""
    near = [foe for foe in world.foes(me) if foe.place.distance(me.place) <= foe.reach]
    armed = (foe for foe in near if foe.arms.indirect or world.geometry.lines[foe.place, me.place])
    return [(foe, world.other_targets(foe, world.friends(me))) for foe in armed]


def _risk(
    world: World,
    me: Combatant,
    threats: list[tuple[Combatant, float]],
    valuation: Valuation,
    cover: int,
) -> float:
    risk = 0.0
    for foe, others in threats:
        now, harm = world.harm(foe, me), world.harm_to(foe, me, valuation, cover)
        likely = max(now * now, harm * harm)
        risk += foe.sure * harm * likely / (likely + others)
    return risk


def _attacks(
    world: World, me: Combatant, foe: Combatant, attack: c.Attack, cost: float, card_loss: float
) -> Iterator[RatedAction]:
    """The plain attack, and where aiming comes near it, one aimed at each kind of location."""
    gun = me.valuation.valuer.weapons.gun(me.valuation.unit, attack.seat, attack.weapon)
    plain, aimed = gun.at[min(me.place.distance(foe.place), gun.range)]
    target, cover = foe.valuation, world.cover(foe)
    followers = {each: harm for each in world.friends(me) if (harm := world.harm(each, foe))}
    weight = 1 + FOCUS * min(fsum(followers.values()) / target.worth, 0.5)
    force = damage(target.edge(plain, cover) + MIDDLING_ROLL, plain.impact.power)
    draws = _draws(world, foe, target.table(plain), force, followers) if followers else 0
    gain = weight * target.expected(plain, cover) + world.splash(me, foe, plain) + draws
    yield RatedAction(gain - cost, attack, draws, card_loss, force)
    table = target.table(aimed)
    spots = table.against if target.expected(aimed, cover) * WORTH_AIMING > gain else ()
    for spot in spots:
        gain = weight * target.expected(aimed, cover, spot) + world.splash(me, foe, aimed)
        command = c.Attack(
            attack.unit, attack.seat, attack.weapon, attack.target, table.locations[spot]
        )
        force = damage(target.edge(aimed, cover) + MIDDLING_ROLL, aimed.impact.power)
        yield RatedAction(gain - cost - 0.001, command, 0, card_loss, force)


def _draws(
    world: World, foe: Combatant, table: HarmTable, amount: int, followers: dict[Combatant, float]
) -> float:
    """What those who fire next gain if this hit makes the target use a shield."""
    if not (guards := table.guards(amount)):
        return 0.0
    bare, cover = foe.valuation.after(Response(guard=guards[0][0])), world.cover(foe)
    gain = max(world.harm_to(each, foe, bare, cover) - harm for each, harm in followers.items())
    return DRAWING * gain * sum(ways for _, ways in guards) / 36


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
    own, threats, found = me.valuation, _threats(world, me), []

    def risk_without(shield: int | None) -> float:
        return _risk(world, me, threats, own.after(Response(shield)), world.cover(me))

    risks = LazyDict(risk_without)
    for result in view.hit.results:
        guard, sacrifice = result.choice.guard, result.choice.sacrifice
        # A sacrifice stops all of a hit, so no guard need go with it.
        if guard is None or sacrifice is None:
            lost = (
                own.cost_of(result.loss) if sacrifice is None else own.condition.spares[sacrifice]
            )
            if world.subgoals and sacrifice is not None:
                lost += of_demolition_card(world.subgoals, me.unit, sacrifice)
            is_shield = sacrifice is not None and me.unit.design.mounts[sacrifice].card.guard
            risk = risks[sacrifice if is_shield else guard] if threats else 0
            score = (
                own.worth
                - lost
                - min(risk, LAST_STAND * (own.worth - lost))
                - card_worth * cards_lost(result, me.unit)
            )
            # All else being equal, the shield is kept and the hull is spared.
            found.append((score - 0.01 * (guard is not None) - 0.001 * result.loss, result))
    return found


def cards_lost(result: DefenceResult, unit: Unit) -> int:
    """The cost of those that a league would take away."""
    equipment = sum(unit.design.mounts[card].card.cost for card in result.cards_lost)
    return equipment + sum(unit.design.pilots[seat].cost for seat in result.deaths)


def response_of(result: DefenceResult) -> Response:
    stunned = tuple([each.seat for each in result.knock_outs if each.stun])
    return Response(result.choice.guard, result.choice.sacrifice, result.loss, stunned)
