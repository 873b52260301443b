"""A unit's current numbers: the frame's, with equipment, abilities, weight and damage."""

from typing import NamedTuple

from game.battle.cards import Exchange
from game.battle.house_rules import HouseRules
from game.battle.traits import unit_traits
from game.battle.units import Unit
from game.referee.sums import Sum


class Numbers(NamedTuple):
    mobility: Sum
    speed: Sum
    defence: Sum
    evasion: Sum
    sight: Sum
    sensor: Sum
    stealth: Sum
    capacity: Sum
    weight: int
    judgement: tuple[Sum, ...]
    endurance: tuple[Sum, ...]
    """This and judgement are by seat."""
    jamming: int = 0


def numbers(unit: Unit, rules: HouseRules, exchange: Exchange | None = None) -> Numbers:
    """With an exchange, as they stand against that attack."""
    key = (unit.durability, unit.lost, unit.out_until, unit.moved, exchange, rules.overweight_step)
    found: Numbers | None = unit.design.memo.get(key)
    if found is None:
        found = unit.design.memo[key] = _shared(unit, rules, exchange)
    return found


def _shared(unit: Unit, rules: HouseRules, exchange: Exchange | None) -> Numbers:
    """Most states of a unit come to the same numbers, which are dear to work out."""
    design, now = unit.design, unit.situation(exchange)
    holding = tuple([when.holds(now) for when in design.conditions])
    key = (holding, unit.damage_penalty, unit.lost, rules.overweight_step, *unit.conscious)
    found: Numbers | None = design.memo.get(key)
    if found is None:
        found = design.memo[key] = _work_out(unit, rules, exchange)
    return found


def _work_out(unit: Unit, rules: HouseRules, exchange: Exchange | None) -> Numbers:
    frame, pilots, now = unit.design.frame, unit.design.pilots, unit.situation(exchange)
    cards = [mount.card for _, mount in unit.mounted]

    modifiers = [card.modifiers for card in cards if card.modifiers and card.when.holds(now)]

    def equipment(number: str) -> int:
        return sum(each.get(number, 0) for each in modifiers)

    def of_unit(number: str, least: int = 0, **penalties: int) -> Sum:
        abilities = sum(pilots[seat].modifier(number, now) for seat in unit.conscious)
        found = Sum(frame=getattr(frame, number), equipment=equipment(number), abilities=abilities)
        return found.plus(**penalties).at_least(least)

    def of_pilot(number: str, seat: int) -> Sum:
        abilities = 0 if unit.out_until[seat] else pilots[seat].modifier(number, now)
        printed = getattr(pilots[seat], number)
        return Sum(pilot=printed, equipment=equipment(number), abilities=abilities)

    capacity, weight = of_unit("capacity"), sum(card.weight for card in cards)
    started_steps = -(-max(0, weight - capacity.total) // rules.overweight_step)
    damage, seats = unit.damage_penalty, range(len(pilots))
    return Numbers(
        mobility=of_unit("mobility", 1, overweight=-started_steps, damaged=damage),
        speed=of_unit("speed", 1, overweight=-2 * started_steps, damaged=damage),
        defence=of_unit("defence", damaged=damage),
        evasion=of_unit("evasion", damaged=damage),
        sight=of_unit("sight"),
        sensor=of_unit("sensor"),
        stealth=of_unit("stealth"),
        capacity=capacity,
        weight=weight,
        judgement=tuple(of_pilot("judgement", seat).at_least(1).at_most(10) for seat in seats),
        endurance=tuple(of_pilot("endurance", seat).at_least(0) for seat in seats),
        jamming=unit_traits(unit).get("jamming", 0) if unit.design.has_traits else 0,
    )
