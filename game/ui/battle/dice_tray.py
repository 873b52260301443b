"""The dice tray: an attack as far as it has gone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeVar

from game.battle import events as e
from game.battle.views import View
from game.referee.decisions import Event
from game.text.narration import mark
from game.text.sums import spelt
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, FELT_LINE, GAIN, GOLD, INK, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.typeset import HEAVY
from game.ui.table.panel import draw_tray
from game.ui.table.places import PANEL

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class AttackEvents:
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


def zones(tray: Region) -> list[Region]:
    """For the white dice and the red: side by side in a wide tray, and stacked in a tall one."""
    room = part(tray, 26, 96 if tray.h > tray.w else 68, -26, -110 if tray.h > tray.w else -76)
    return rows(room, 2, 6) if tray.h > tray.w else columns(room, (1.15, 1), 14)


def dice_places(zone: Region) -> tuple[list[Point], float]:
    size = min(zone.h - 42, zone.w * 0.36)
    return [(zone.x + size * (0.45 + 0.86 * n), zone.centery) for n in (0, 1)], size


def draw_attack(
    c: Canvas, view: View, attack: AttackEvents, tray: Region = PANEL, typed: Sequence[int] = ()
) -> None:
    """`typed` are the faces of real dice, entered so far."""
    declared, tall = attack.declared, tray.h > tray.w
    draw_tray(c, tray)
    attacker, target = view.roster[declared.unit], view.roster[declared.target]
    frame, head = attacker.frame, part(tray, 24, 30 if tall else 20, -24, 46)
    figure = art.standee_of(frame, declared.unit.side, c.px(76 if tall else 56))
    c.picture(figure, (head.x + (34 if tall else 24), head.centery))
    head = part(head, 78 if tall else 58, 0, 0, 0)
    names = [
        f"{mark(id)} {c.say.word(view.roster[id].name)}" for id in (declared.unit, declared.target)
    ]
    c.text(" → ".join(names), part(head, 0, 0, 0, 26), 18, CARD)
    values = {"value": declared.value.total, "power": declared.power.total}
    words = c.say("felt.with", weapon=attacker.mounts[declared.weapon].card.name, **values)
    c.text(words, part(head, 0, 26, 0, 18), 14, "#bfe0d4")
    white, red = zones(tray)
    hit, location, dodge = (
        attack.of(e.HitRolled),
        attack.of(e.LocationRolled),
        attack.of(e.EvasionRolled),
    )
    dodging = view.rules.opposed_roll and not dodge
    if hit:
        key = "felt.margin" if hit.margin > 0 else "felt.miss"
        words = c.say(
            key, value=hit.value, roll=sum(hit.faces), evasion=hit.evasion, margin=hit.margin
        )
    else:
        words = c.say("felt.against", evasion=(dodge or declared).evasion.total)
    _draw_roll(c, white, "hit", "white", hit.faces if hit else () if dodging else typed, words)
    names_of = target.frame.sheet.by_id
    if view.rules.opposed_roll and not (hit and hit.margin > 0):
        words = f"{c.say('number.evasion')} {dodge.evasion.total}" if dodge else ""
        _draw_roll(c, red, "evasion", "red", dodge.faces if dodge else typed, words)
    elif declared.aimed_at:
        _draw_roll(c, red, "aimed", "red", (), c.say.word(names_of[declared.aimed_at].name))
    elif hit and hit.margin > 0:
        where = (c.say.word(names_of[id].name) for id in (location.locations if location else ()))
        faces = location.faces if location else typed
        _draw_roll(c, red, "location", "red", faces, c.say("told.or").join(where))
    if hit:
        _draw_outcome(
            c, attack, hit, part(tray, 26, -100 if tall else -72, -26, 68 if tall else 50)
        )


def _draw_roll(
    c: Canvas, zone: Region, purpose: str, colour: str, faces: Sequence[int], words: str
) -> None:
    c.rule(zone.x, zone.y, zone.w, FELT_LINE)
    c.text(c.say(f"felt.{purpose}"), part(zone, 0, 3, 0, 20), 14, GOLD)
    places, size = dice_places(zone)
    for place, face in zip(places, faces, strict=False):
        c.picture(art.die(colour, face, c.px(size * 1.1)), place)
    if len(faces) == len(places):
        total = part(zone, size * 1.8, 0, 0, 0)
        c.text(str(sum(faces)), total, size * 0.46, CARD, HEAVY, "centre")
    c.text(words, part(zone, 0, -24, 0, 22), 17, CARD, align="centre")


def _draw_outcome(c: Canvas, attack: AttackEvents, hit: e.HitRolled, rect: Region) -> None:
    c.box(rect, widgets.CHIT)
    if hit.margin < 1:
        c.text(c.say("felt.missed"), rect, 22, SOFT, align="centre")
        return
    if struck := attack.of(e.Struck):
        title, amount = c.say("felt.penetration"), struck.penetration.total
        words = spelt(struck.penetration, c.say)
        if attack.of(e.Sacrificed):
            title, amount = c.say("felt.sacrificed"), 0
    else:
        title, amount = c.say("felt.damage"), hit.damage
        words = c.say("felt.damage_sum", margin=hit.margin, power=hit.power)
    ink = DAMAGE if amount else GAIN
    used = c.text(str(amount), part(rect, -100, 0, -12, 0), 36, ink, HEAVY, "right")
    for row, text, colour in zip(
        rows(part(rect, 12, 4, -used - 20, -4), 2), (title, words), (ink, INK), strict=True
    ):
        c.text(text, row, 15, colour)
