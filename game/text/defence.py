"""What a defence would cost, in words."""

from game.battle.cards import UNIT_NUMBERS
from game.battle.defence import DefenceResult
from game.battle.units import Unit
from game.battle.views import View
from game.text.cards import equipment_facts
from game.text.catalogue import Catalogue


def consequences(unit: Unit, result: DefenceResult, say: Catalogue) -> str:
    """Whatever follows besides the loss of durability."""
    pilots = unit.design.pilots
    if result.durability == 0:
        end = say("defence.lose" if unit.design.leader else "defence.destroyed")
        dead = tuple(pilots[seat].name for seat in result.deaths)
        return end + (say("defence.deaths", pilots=dead) if dead else "")
    penalty = unit._replace(durability=result.durability).damage_penalty
    words = say("defence.penalty", n=penalty) if penalty != unit.damage_penalty else ""
    if result.knock_outs:
        out = tuple(pilots[each.seat].name for each in result.knock_outs)
        words += say("defence.out", pilots=out, until=max(it.until for it in result.knock_outs))
    return words


def most_missed(view: View, unit: Unit, sacrifice: DefenceResult, say: Catalogue) -> str:
    given_up, *carried = sacrifice.cards_lost
    card = unit.design.mounts[given_up].card
    after = unit._replace(lost=unit.lost.union(sacrifice.cards_lost))
    if carried:
        return say("defence.carried", n=len(carried))
    if card.weapon:
        left = len(after.weapons)
        return say("defence.weapons_left" if left else "defence.unarmed", n=left)
    if card.guard or card.armour:
        return say("defence.no_guard" if card.guard else "defence.no_armour")
    for name in UNIT_NUMBERS:
        was, now = (getattr(view.numbers(each), name).total for each in (unit, after))
        if now < was:
            return f"{say(f'number.{name}')} {was} → {now}"
    return say.word(tuple(equipment_facts(card, say)[:1]))
