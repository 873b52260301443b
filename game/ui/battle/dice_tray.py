"""The dice tray: an attack as far as it has gone."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

from game.battle import events as e
from game.battle.views import View
from game.referee.decisions import Event
from game.text.narration import mark
from game.text.sums import spelt
from game.ui.kit import art
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD
from game.ui.kit.layout import REST, Region, Share
from game.ui.table.places import PANEL
from game.ui.table.tray import PALE, draw_damage, draw_miss, draw_tray, rule_row

E = TypeVar("E", bound=Event)


class AttackEvents(NamedTuple):
    """An attack's events so far."""

    declared: e.AttackDeclared
    events: Sequence[Event]

    def of(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)


def last_attack(view: View) -> AttackEvents | None:
    """Under way, or the last of this turn if it was not long ago."""
    for back, event in enumerate(reversed(view.events[-30:]), 1):
        if isinstance(event, e.AttackDeclared):
            since = takewhile(lambda it: not isinstance(it, e.AttackEnded), view.events[-back:])
            return AttackEvents(event, tuple(since))
        if isinstance(event, e.TurnStarted):
            break
    return None


class TrayPlaces(NamedTuple):
    attacker: Region
    heading: Region
    white: Region
    red: Region
    outcome: Region


def tray_places(tray: Region) -> TrayPlaces:
    """The white dice and the red lie side by side in a wide tray, and stacked in a tall one."""
    if tray.h > tray.w:
        top, rolls, outcome = tray.trim(25, 30, 25, 32).rows(56, REST, 68, gap=10)
        attacker, dice = 66, rolls.equal_rows(2, gap=6)
    else:
        top, rolls, outcome = tray.trim(25, 20, 25, 22).rows(46, REST, 50, gap=3)
        attacker, dice = 46, rolls.columns(Share(1.15), REST, gap=14)
    return TrayPlaces._make([*top.head(46).columns(attacker, REST, gap=10), *dice, outcome])


def dice_places(roll: Region) -> tuple[list[Point], float]:
    """With the size of a die."""
    size = min(roll.h - 42, roll.w * 0.36)
    return [(roll.x + size * (0.45 + 0.86 * n), roll.centery) for n in (0, 1)], size


def draw_attack(
    c: Canvas, view: View, attack: AttackEvents, tray: Region = PANEL, typed: Sequence[int] = ()
) -> None:
    """`typed` are the faces of real dice, entered so far."""
    at, declared, opposed = tray_places(tray), attack.declared, view.rules.opposed_roll
    hit, dodge = attack.of(e.HitRolled), attack.of(e.EvasionRolled)
    draw_tray(c, tray)
    _draw_heading(c, at, view, declared)
    if hit:
        key = "felt.margin" if hit.margin > 0 else "felt.miss"
        terms = {"value": hit.value, "evasion": hit.evasion, "margin": hit.margin}
        _draw_roll(c, at.white, "hit", hit.faces, c.say(key, roll=sum(hit.faces), **terms))
    else:
        words = c.say("felt.against", evasion=(dodge or declared).evasion.total)
        _draw_roll(c, at.white, "hit", () if opposed and not dodge else typed, words)
    locations, landed = view.roster[declared.target].frame.sheet.by_id, hit and hit.margin > 0
    if opposed and not landed:
        words = f"{c.say('number.evasion')} {dodge.evasion.total}" if dodge else ""
        _draw_roll(c, at.red, "evasion", dodge.faces if dodge else typed, words)
    elif declared.aimed_at:
        _draw_roll(c, at.red, "aimed", (), c.say.word(locations[declared.aimed_at].name))
    elif rolled := attack.of(e.LocationRolled):
        words = c.say("told.or").join(c.say.word(locations[id].name) for id in rolled.locations)
        _draw_roll(c, at.red, "location", rolled.faces, words)
    elif landed:
        _draw_roll(c, at.red, "location", typed, "")
    if hit:
        _draw_outcome(c, at.outcome, attack, hit)


def _draw_heading(c: Canvas, at: TrayPlaces, view: View, declared: e.AttackDeclared) -> None:
    attacker = view.roster[declared.unit]
    standee = art.standee_of(attacker.frame, declared.unit.side, c.px(at.attacker.w + 10))
    c.picture(standee, at.attacker.center)
    who, how = at.heading.rows(26, 18)
    ids, weapon = (declared.unit, declared.target), attacker.mounts[declared.weapon].card.name
    names = (f"{mark(id)} {c.say.word(view.roster[id].name)}" for id in ids)
    c.text(" → ".join(names), who, 18, CARD)
    values = {"value": declared.value.total, "power": declared.power.total}
    c.text(c.say("felt.with", weapon=weapon, **values), how, 14, PALE)


def _draw_roll(c: Canvas, rect: Region, purpose: str, faces: Sequence[int], words: str) -> None:
    title, _, result = rect.trim(top=3, bottom=2).rows(20, REST, 22)
    rule_row(c, rect)
    c.text(c.say(f"felt.{purpose}"), title, 14, GOLD)
    places, size = dice_places(rect)
    for place, face in zip(places, faces, strict=False):
        c.picture(art.die("white" if purpose == "hit" else "red", face, c.px(size * 1.1)), place)
    if len(faces) == len(places):
        c.number(sum(faces), rect.trim(left=size * 1.8), size * 0.46, CARD)
    c.text(words, result, 17, CARD, align="centre")


def _draw_outcome(c: Canvas, chit: Region, attack: AttackEvents, hit: e.HitRolled) -> None:
    if hit.margin < 1:
        draw_miss(c, chit, 22)
        return
    if struck := attack.of(e.Struck):
        key, amount = "felt.penetration", struck.penetration.total
        words = spelt(struck.penetration, c.say)
        if attack.of(e.Sacrificed):
            key, amount = "felt.sacrificed", 0
    else:
        key, amount = "felt.damage", hit.damage
        words = c.say("felt.damage_sum", margin=hit.margin, power=hit.power)
    ink = DAMAGE if amount else GAIN
    title, terms = draw_damage(c, chit, str(amount), 36, ink).inset(0, 4).equal_rows(2)
    c.text(c.say(key), title, 15, ink)
    c.text(words, terms, 15)
