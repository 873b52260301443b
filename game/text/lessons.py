"""The numbers and names that a lesson's words may use, all taken from the player's view."""

from dataclasses import replace
from fractions import Fraction

from game.battle import commands as do
from game.battle.forecast import Effect, Forecast
from game.battle.grid import Footprint
from game.battle.prospects import shots
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command

Facts = dict[str, object]


def place_of(command: Command, view: View) -> Footprint | None:
    """The cell that a command sends a unit to."""
    if isinstance(command, do.Deploy | do.Manoeuvre | do.Dash):
        return view.squad[command.unit].place.at(command.to)
    return None


def facts(view: View, command: Command | None = None) -> Facts:
    found: Facts = {
        "score": view.score(view.side).total,
        "enemy_score": view.score(view.side.enemy).total,
        "last_turn": view.last_turn,
        "count": view.count,
        "points": view.board.objectives[0].points,
        "evade": view.rules.evade_bonus,
    }
    match command:
        case do.Defend():
            return found | _of_defence(view, command)
        case do.Attack():
            return found | _of_unit(view, view.squad[command.unit]) | _of_attack(view, command)
        case do.Deploy() | do.Manoeuvre() | do.Dash() | do.Stay() | do.Evade() | do.Scan():
            unit = view.squad[command.unit]
            return found | _of_unit(view, unit) | _of_change(view, unit, command)
    return found


def _percent(chance: Fraction) -> int:
    return round(100 * chance)


def _of_unit(view: View, unit: Unit) -> Facts:
    found: Facts = {"unit": unit.design.name, "pilot": unit.design.pilots[0].name}
    found["sensor"] = view.numbers(unit).sensor.total
    if enemy := next(iter(view.enemies), None):
        found["enemy"] = enemy.design.name
    if unit.weapons:
        found |= _of_weapon(unit, unit.weapons[-1])
    return found


def _of_weapon(unit: Unit, mount: int) -> Facts:
    card = unit.design.mounts[mount].card
    assert card.weapon is not None
    return {"weapon": card.name, "range": card.weapon.max_range}


def _threat(view: View, unit: Unit) -> int:
    """The best chance that a known enemy has to hurt it, from where that enemy stands."""
    every = (it for enemy in view.enemies for it in shots(view, enemy, enemy.to_act, [unit]))
    return max((_percent(it.hurt) for it in every), default=0)


def _of_change(view: View, unit: Unit, command: Command) -> Facts:
    after = unit._replace(evading=isinstance(command, do.Evade))
    if place := place_of(command, view):
        after = unit._replace(place=place)
    return {
        "cover": view.board.cover(after.place),
        "threat": _threat(view, unit),
        "threat_after": _threat(view, after),
    }


def _of_attack(view: View, attack: do.Attack) -> Facts:
    shot, unaimed = view.shot(attack), view.shot(replace(attack, aimed_at=None))
    forecast, design = Forecast(shot), shot.target.design
    found = _of_weapon(shot.attacker, attack.weapon) | {
        "enemy": design.name,
        "durability": shot.target.durability,
        "cost": design.cost,
        "distance": shot.distance,
        "value": shot.value.total,
        "unaimed_value": unaimed.value.total,
        "evasion": shot.evasion.total,
        "hurt": _percent(forecast.hurt),
        "through": _percent(forecast.of_effect(Effect.THROUGH)),
        "unaimed_through": _percent(Forecast(unaimed).of_effect(Effect.THROUGH)),
    }
    if attack.aimed_at:
        found["location"] = design.frame.sheet.by_id[attack.aimed_at].name
    return found


def _of_defence(view: View, defend: do.Defend) -> Facts:
    hit, unit = view.hit, view.hit.target
    taken = next(it for it in hit.results if it.choice == do.Defend(defend.location))
    found = _of_unit(view, unit) | {
        "damage": hit.damage,
        "loss": taken.loss,
        "endurance": view.numbers(unit).endurance[0].total,
        "location": unit.design.frame.sheet.by_id[defend.location].name,
    }
    if (mount := defend.guard if defend.sacrifice is None else defend.sacrifice) is not None:
        card = unit.design.mounts[mount].card
        found |= {"card": card.name, "guard": card.guard}
    return found
