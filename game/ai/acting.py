"""What each action of a pilot is worth, and the best way to meet a hit."""

from collections.abc import Iterator
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from game.ai.picture import Picture, Piece
from game.ai.worth import Blow, Profile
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


class Action(NamedTuple):
    score: float
    command: c.Attack | c.Scan | c.Evade | c.Pass
    draws: float = 0
    """What it gains for later shots by making the target use its shield."""
    keepsake: float = 0
    """What the card that it uses up would have been worth after the battle."""


def rate_actions(
    picture: Picture, view: View, piece: Piece, seat: int, card_worth: float
) -> list[Action]:
    unit, number = piece.unit, piece.unit.id.number
    cover = picture.cover(piece)
    risk = _risk(picture, piece, piece.profile, cover)
    hidden = picture.rules.fog and not unit.exposed
    hidden = hidden and not any(picture.sees(foe, piece) for foe in picture.foes(piece))
    found = [Action(-0.01, c.Pass(number, seat))]
    if not unit.evading:
        safer = _risk(picture, piece, piece.profile, cover + picture.rules.evade_bonus)
        saved = EVADING * (risk - safer) * (1 - EXPOSURE * hidden)
        found.append(Action(max(saved, 0), c.Evade(number, seat)))
    for attack in ActionCall.attacks(view, unit, seat):
        cost = piece.profile.ammunition(attack.weapon) + EXPOSURE * hidden * risk
        last = unit.uses_left(attack.weapon) == 1
        keepsake = card_worth * unit.design.mounts[attack.weapon].card.cost * last
        for action in _attacks(picture, piece, attack, view.shot(attack), cost + keepsake):
            found.append(action._replace(keepsake=keepsake) if keepsake else action)
    scannable = view.scannable(unit)
    for foe in picture.foes(piece):
        if foe.contact is Contact.BLIP and foe.place in scannable:
            gain = _scan(picture, piece, foe) + CURIOSITY * (foe.unit.id not in view.roster)
            found.append(Action(gain - 0.001, c.Scan(number, seat, foe.place.cell)))
    return found


def _risk(picture: Picture, piece: Piece, profile: Profile, cover: int) -> float:
    """From the foes still to act, each of which may prefer another target."""
    risk = 0.0
    for foe in picture.foes(piece):
        if (now := picture.blow(foe, piece)) or profile is not piece.profile:
            others = picture.other_targets(foe, picture.friends(piece))
            harm = picture.blow_on(foe, piece, profile, cover)
            likely = max(now * now, harm * harm)
            risk += foe.sure * harm * likely / (likely + others)
    return risk


def _attacks(
    picture: Picture, piece: Piece, attack: c.Attack, shot: Shot, cost: float
) -> Iterator[Action]:
    """The plain attack, and one aimed at each kind of location."""
    foe = picture.piece(shot.target)
    target, friends = foe.profile, picture.friends(piece)
    followers = [each for each in friends if picture.blow(each, foe)]
    support = fsum(picture.blow(each, foe) for each in followers)
    weight = 1 + FOCUS * min(support / target.worth, 0.5)
    evasion, power = shot.evasion.total, shot.power.total
    edge = shot.value.total - evasion
    draws = 0.0
    if followers:
        amount = shot.damage_on(8) or 0
        guards = [(target.meet(amount, zones[0]), n) for n, zones in target.struck.items()]
        if guarded := [(blow, n) for blow, n in guards if blow.guard is not None]:
            bare = target.after(Blow(0, guard=guarded[0][0].guard))
            gain = max(
                picture.blow_on(each, foe, bare, picture.cover(foe)) - picture.blow(each, foe)
                for each in followers
            )
            draws = DRAWING * gain * sum(TWO_D6[n] for _, n in guarded) / 36
    yield Action(weight * target.expected(edge, power) + draws - cost, attack, draws)
    edge = shot.value.halved("aimed").total - evasion
    for zone, location in {zone: at for at, zone in reversed(target.zones.items())}.items():
        if harm := target.expected(edge, power, zone):
            yield Action(weight * harm - cost - 0.001, replace(attack, aimed_at=location))


def _scan(picture: Picture, piece: Piece, blip: Piece) -> float:
    """What those still to act would gain by having this target too."""
    known = [foe for foe in picture.foes(piece) if foe.contact is Contact.IDENTIFIED]
    crew = [piece] if len(piece.unit.to_act) > 1 else []
    gain = 0.0
    for friend in picture.friends(piece) + crew:
        if harm := picture.blow(friend, blip):
            gain += max(harm - max((picture.blow(friend, foe) for foe in known), default=0), 0)
    return 0.8 * gain


def rate_defences(
    picture: Picture, view: View, card_worth: float
) -> list[tuple[float, DefenceResult]]:
    """What each way leaves the unit worth, less the shots still to come at it this turn."""
    piece = picture.piece(view.hit.target)
    found = []
    for result in view.hit.results:
        after = piece.profile.after(blow_of(result))
        score = after.worth - min(_risk(picture, piece, after, picture.cover(piece)), after.worth)
        score -= card_worth * cards_lost(result, piece.unit)
        # All else being equal, the shield is kept and the hull is spared.
        score -= 0.01 * (result.choice.guard is not None) + 0.001 * result.loss
        found.append((score, result))
    return found


def cards_lost(result: DefenceResult, unit: Unit) -> int:
    """The cost of those that a league would take away."""
    equipment = sum(unit.design.mounts[card].card.cost for card in result.cards_lost)
    return equipment + sum(unit.design.pilots[seat].cost for seat in result.deaths)


def blow_of(result: DefenceResult) -> Blow:
    return Blow(0, result.choice.guard, result.choice.sacrifice, result.loss)
