"""The yardstick for other players. Its play is fixed, since their figures are measured by it."""

from game.ai import arranging
from game.ai.random_player import chance
from game.battle import commands as c
from game.battle.decisions import ActionCall, DeploymentCall, MoveCall, ObstacleCall
from game.battle.defence import DefenceResult, armour
from game.battle.grid import Cell, Cells, Footprint
from game.battle.numbers import numbers
from game.battle.shots import Shot
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command, Decision
from game.referee.dice import TWO_D6

# The least mean penetration for which it stops walking and shoots.
WORTH_STOPPING = 1.5


class Rookie:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, decision: Decision[View], view: View) -> Command:
        match decision:
            case MoveCall():
                return _move(decision.units(view)[0], view)
            case ActionCall():
                return _act(decision, view)
            case ObstacleCall():
                return arranging.place_obstacle(decision, view, chance(self.seed, view))
            case DeploymentCall():
                return arranging.deploy(decision, view, chance(self.seed, view))
        return min(view.hit.results, key=lambda each: _harm(each, view.hit.target)).choice


def mean_penetration(shot: Shot) -> float:
    """Past defence and armour, before any guard or sacrifice."""
    target = shot.target
    defence = numbers(target, shot.rules, shot.exchange).defence.total
    if shot.aimed_at:
        return shot.mean_damage(defence + armour(target, shot.aimed_at))
    if not any(mount.card.armour for _, mount in target.mounted):
        return shot.mean_damage(defence)
    sheet = target.design.frame.sheet
    plates = {n: max(armour(target, each) for each in sheet.hit_by(n)) for n in TWO_D6}
    return sum(ways * shot.mean_damage(defence + plates[n]) for n, ways in TWO_D6.items()) / 36


def _move(unit: Unit, view: View) -> Command:
    number, reach, grid = unit.id.number, view.reach(unit), view.board.grid
    near = [unit.place.cell, *grid.each(reach.manoeuvres)]
    contacts = [enemy.place for enemy in view.enemies] + list(view.blips)
    if view.enemies:
        target = min(view.enemies, key=lambda enemy: unit.place.distance(enemy.place))
        worth = {cell: _best_shot(unit, cell, target, view) for cell in near}
        best = max(near, key=worth.__getitem__)
        if worth[best] >= WORTH_STOPPING:
            return c.Stay(number) if best == unit.place.cell else c.Manoeuvre(number, best)
    if contacts and unit.weapons:
        goal = grid.spread(grid.under(min(contacts, key=unit.place.distance)))
    else:
        goal = _objective(unit, view)
    far = all(unit.place.distance(place) > reach.speed + 4 for place in contacts)
    dashes = grid.of(reach.dashes) if far else 0
    ring, here = grid.touching(goal, unit.place.size), grid.bit(unit.place.cell)
    passable = reach.ground.passable
    ring = _nearest_passable(view, ring, passable)
    while not ring & (here | reach.manoeuvres | dashes):
        if (wider := grid.spread(ring) & passable) == ring:
            break
        ring = wider
    if ring & here or not ring & (reach.manoeuvres | dashes):
        return c.Stay(number)
    if ring & reach.manoeuvres:
        return c.Manoeuvre(number, next(grid.each(ring & reach.manoeuvres)))
    return c.Dash(number, next(grid.each(ring & dashes)))


def _nearest_passable(view: View, cells: Cells, passable: Cells) -> Cells:
    while not cells & passable:
        cells = view.board.grid.spread(cells)
    return cells & passable


def _best_shot(unit: Unit, cell: Cell, target: Unit, view: View) -> float:
    there = unit._replace(place=unit.place.at(cell), moved=cell != unit.place.cell)
    seat = unit.conscious[0]
    shots = (Shot(view.board, view.rules, there, seat, each, target) for each in unit.weapons)
    return max((mean_penetration(shot) for shot in shots if not shot.impossible), default=0)


def _objective(unit: Unit, view: View) -> Cells:
    """The nearest that no friend holds, or else the enemy's zone."""
    others = [friend.place for friend in view.friends if friend is not unit]
    free = [
        each.cells
        for each in view.board.objectives
        if not any(place.covers(cell) for place in others for cell in each.cells)
    ]
    if not free:
        return view.board.zones[view.side.enemy]
    nearest = min(free, key=lambda cells: min(unit.place.distance(Footprint(*x)) for x in cells))
    return view.board.grid.of(nearest)


def _act(decision: ActionCall, view: View) -> Command:
    unit, seat = decision.pilots(view)[0]
    number = unit.id.number
    attacks = list(decision.attacks(view, unit, seat))
    for attack in list(attacks):
        # Aiming can raise the penetration only by getting round armour, so one bare spot will do.
        target = view.shot(attack).target
        bare = min(target.design.frame.sheet.by_id, key=lambda each: armour(target, each))
        attacks.append(c.Attack(number, seat, attack.weapon, attack.target, bare))
    worth = {attack: mean_penetration(view.shot(attack)) for attack in attacks}
    if any(worth.values()):
        return max(attacks, key=worth.__getitem__)
    if blips := view.scannable(unit):
        return c.Scan(number, seat, min(blips, key=unit.place.distance).cell)
    return c.Pass(number, seat) if unit.evading else c.Evade(number, seat)


def _harm(result: DefenceResult, unit: Unit) -> float:
    """In points of cost."""
    design = unit.design
    whole = design.cost * (10 if design.leader else 1)
    harm = sum(design.mounts[card].card.cost for card in result.cards_lost)
    harm += whole if result.durability == 0 else 0
    turns_out = sum(min(each.turns, 4) for each in result.knock_outs) / len(design.pilots)
    share = result.loss / design.frame.durability + turns_out / 8
    return harm + share * design.cost + (0.1 if result.choice.guard is not None else 0)
