"""What a defence would cost, in words."""

from game.battle.cards import UNIT_NUMBERS
from game.battle.defence import DefenceResult
from game.battle.scenario.victory import ORDINARY, Victory
from game.battle.scoring import points_lost
from game.battle.units import Unit
from game.battle.views import View
from game.text.cards import equipment_facts
from game.text.catalogue import Catalogue


def consequences(
    unit: Unit, result: DefenceResult, say: Catalogue, victory: Victory = ORDINARY
) -> str:
    """Whatever follows besides the loss of durability."""
    pilots, points = unit.design.pilots, points_lost(unit, result.durability)
    scored = say("defence.scores", n=points) if points and victory.by_score else ""
    if result.durability == 0:
        lost = unit.design.leader and victory.leader_ends_it
        end = say("defence.lose") if lost else say("defence.destroyed") + scored
        dead = tuple(pilots[seat].name for seat in result.deaths)
        return end + (say("defence.deaths", pilots=dead) if dead else "")
    penalty = unit._replace(durability=result.durability).damage_penalty
    words = say("defence.penalty", n=penalty) if penalty != unit.damage_penalty else ""
    out = ""
    # Each pilot has an endurance and a count of their own, so a crew need not wake together.
    for until in sorted({each.until for each in result.knock_outs}):
        names = tuple(pilots[it.seat].name for it in result.knock_outs if it.until == until)
        if out:
            out += say("defence.out_too", pilots=names, turn=until)
        else:
            out = say("defence.out", pilots=names, until=until)
    return out + scored + words


def gravest(unit: Unit, result: DefenceResult, victory: Victory = ORDINARY) -> str | None:
    """The name of the worst that follows, if that is more than a loss of durability."""
    if result.durability == 0:
        lost = unit.design.leader and victory.leader_ends_it
        return "defeat" if lost else "death" if result.deaths else "destroyed"
    return "knock_out" if result.knock_outs else None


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
