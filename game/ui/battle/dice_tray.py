"""The dice tray: the two units of an attack, its dice and its result, as far as it has gone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.battle import events as e
from game.battle.attack_events import AttackEvents, attack_at
from game.battle.cards import Equipment
from game.battle.grid import Footprint
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.text.sums import spelt
from game.ui.board.camera import Camera
from game.ui.board.widget import PORT
from game.ui.kit import art, emblems, standees, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, FELT, GAIN, GOLD, INK, SIDE, mixed
from game.ui.kit.layout import REST, Region, Share
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.table.places import PANEL
from game.ui.table.tray import PALE, draw_damage, draw_miss, draw_tray, rule_row

ON_BOARD = PORT.centred(740, 284)
_PLATE = 50


def attack_under_way(view: View) -> AttackEvents | None:
    under_way = view.attack and not view.outcome
    return attack_at(view.events, len(view.events) - 1) if under_way else None


def place_on_board(camera: Camera, view: View, attack: AttackEvents) -> Region:
    """At the edge where it covers least of the two units, and then of the shot and of others."""
    pair = tuple(view.units[id].place for id in (attack.declared.unit, attack.declared.target))
    others = tuple(it.place for it in view.units.values() if it.on_board and it.place not in pair)
    return _place_on_board(camera, camera.framing, pair, others)


@lru_cache(maxsize=1)
def _place_on_board(
    camera: Camera, framing: object, two: tuple[Footprint, ...], rest: tuple[Footprint, ...]
) -> Region:
    port, (width, height) = PORT.trim(top=camera.port.y - PORT.y).inset(8), ON_BOARD.size
    pair = [camera.rect(place).inset(-camera.cell / 2) for place in two]
    groups = pair, [pair[0].union(pair[1])], list(map(camera.rect, rest))

    def covered(tray: Region) -> list[float]:
        return [round(sum(it.w * it.h for it in map(tray.clip, each))) for each in groups]

    rows = port.foot(height), port.head(height), port.centred(height=height)
    places = ((it.centred(width), it.left_end(width), it.right_end(width)) for it in rows)
    return min((each for row in places for each in row), key=covered)


class TrayPlaces(NamedTuple):
    units: dict[Side, Region]
    """The challenger is at the left, as its figure faces right."""
    weapon: Region
    white: Region
    red: Region
    outcome: Region

    def figure(self, side: Side) -> Region:
        room = self.units[side]
        above = room.trim(bottom=_PLATE if room.h > 2 * _PLATE else 0)
        return Region.around(above.center, min(above.w + 16, above.h))


def tray_places(tray: Region) -> TrayPlaces:
    """The units stand beside the dice if there is room, and otherwise above them."""
    room = tray.inset(24, 20)
    if tray.h > tray.w:
        top, weapon, white, red, outcome = room.rows(168, 46, REST, REST, 58, gap=5)
        left, right = top.equal_columns(2, gap=14)
    else:
        if tray.w > PANEL.w:
            left, middle, right = room.columns(150, REST, 150, gap=12)
            weapon, rolls, outcome = middle.rows(46, REST, 54, gap=4)
        else:
            top, rolls, outcome = room.rows(56, REST, 50, gap=3)
            left, weapon, right = top.columns(56, REST, 56, gap=10)
        white, red = rolls.columns(Share(1.15), REST, gap=10)
    return TrayPlaces(dict(zip(SIDES, (left, right), strict=True)), weapon, white, red, outcome)


def dice_places(roll: Region) -> tuple[list[Point], float]:
    """With the size of a die."""
    size = min(roll.h - 42, roll.w * 0.36)
    return [(roll.x + size * (0.45 + 0.86 * n), roll.centery) for n in (0, 1)], size


def draw_on_board(c: Canvas, camera: Camera, view: View, typed: Sequence[int] = ()) -> None:
    if attack := attack_under_way(view):
        draw_attack(c, view, attack, place_on_board(camera, view, attack), typed)


def draw_attack(
    c: Canvas, view: View, attack: AttackEvents, tray: Region = PANEL, typed: Sequence[int] = ()
) -> None:
    """`typed` are the faces of real dice, entered so far."""
    c.reuse(_draw_attack, view, attack, tray, typed, shows=(attack, tuple(tray), tuple(typed)))


def _draw_attack(
    c: Canvas, view: View, attack: AttackEvents, tray: Region, typed: Sequence[int]
) -> None:
    at, declared, opposed = tray_places(tray), attack.declared, view.rules.opposed_roll
    hit, dodge = attack.of(e.HitRolled), attack.of(e.EvasionRolled)
    so_far = declared, tuple(tray), attack.of(e.Damaged), attack.of(e.Destroyed)
    c.reuse(_draw_pair, view, attack, tray, shows=(attack.at, *so_far))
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


def _draw_pair(c: Canvas, view: View, attack: AttackEvents, tray: Region) -> None:
    at, declared = tray_places(tray), attack.declared
    draw_tray(c, tray)
    for id in (declared.unit, declared.target):
        unit, damaged = view.units[id], attack.of(e.Damaged)
        losing = damaged.before - unit.durability if damaged and damaged.unit == id else 0
        draw_unit(c, at, unit, losing, not unit.durability and bool(attack.of(e.Destroyed)))
    card = view.roster[declared.unit].mounts[declared.weapon].card
    numbers = c.say("felt.with", value=declared.value.total, power=declared.power.total)
    draw_weapon(c, at.weapon, card, declared.unit.side, numbers)


def draw_unit(c: Canvas, at: TrayPlaces, unit: Unit, losing: int = 0, fallen: bool = False) -> None:
    side, frame, left = unit.id.side, unit.design.frame, unit.durability
    room, figure = at.units[side], at.figure(side)
    c.emblem(emblems.burst(mixed(FELT, PALE, 0.16)), figure.center, figure.w)
    standees.standee(c, frame, side, figure.center, figure.w, 0.4 if fallen else 1)
    if fallen:
        c.emblem(emblems.CROSS, figure.center, figure.w * 0.45)
    if figure.h == room.h:
        return
    c.box(plate := room.foot(_PLATE), widgets.CHIT)
    title, gauge = plate.inset(6, 3).rows(24, REST)
    badge, name = title.columns(20, REST, gap=4)
    widgets.badge(c, *unit.id, badge.center, 19)
    c.text(c.say.word(unit.design.name), name, 16, SIDE[side])
    pips, number = gauge.columns(REST, 26, gap=3)
    widgets.pips(c, pips, left, frame.durability, SIDE[side], losing)
    c.number(left, number, 15, DAMAGE if losing else INK, "right")


def draw_weapon(c: Canvas, rect: Region, card: Equipment, side: Side, numbers: str = "") -> None:
    """Between two arrows, which point at the target."""
    before, middle, after = rect.centred(min(rect.w, 330), 42).columns(26, REST, 26, gap=6)
    arrow = emblems.shape("M-34 -42L38 0L-34 42L-14 0Z", GOLD, INK, 7)
    turned = f'<g transform="rotate({0 if side is Side.CHALLENGER else 180})">{arrow}</g>'
    for place in (before, after):
        c.emblem(turned, place.center, 28)
    c.box(middle, BoxStyle(mixed(FELT, INK, 0.45), None, radius=7))
    icon, words = middle.inset(4, 2).columns(38, REST, gap=8)
    c.box(icon, BoxStyle(CARD, None, radius=5))
    c.picture(art.of(card, c.px(36)), icon.center)
    name, below = words.rows(21, REST)
    c.text(c.say.word(card.name), name, 17, CARD)
    c.text(numbers, below, 13, PALE)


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
    if (lost := attack.of(e.Damaged)) and (not lost.after or attack.of(e.KnockedOut)):
        c.box(chit, BoxStyle(INK, GOLD, 2, 5, depth=2))
        key = "felt.knocked_out" if lost.after else "felt.destroyed"
        words = c.say(key, n=lost.before - lost.after)
        c.text(words, chit.inset(10, 0), 26, GOLD, HEAVY, "centre")
        return
    title, terms = draw_damage(c, chit, str(amount), 36, ink).inset(0, 4).equal_rows(2)
    c.text(c.say(key), title, 15, ink)
    c.text(words, terms, 15)
