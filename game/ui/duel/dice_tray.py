"""The dice tray: everyone's position dice, or an attack as far as it has gone."""

from collections.abc import Sequence
from typing import NamedTuple

from game.duel import damage
from game.duel.checks import Check
from game.duel.fighters import Fighter
from game.duel.public_state import Exchange, PublicState, Shot
from game.referee.sides import SIDES, UnitId
from game.text.duel import damage_sum
from game.ui.duel import dice, pieces
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.table.places import PANEL
from game.ui.table.tray import PALE, draw_damage, draw_miss, draw_tray, rule_row

DIE, RELIC = 50, 52
_ALARM = "#ffb199"


class _CheckPlaces(NamedTuple):
    row: Region
    relic: Region
    title: Region
    dice: Region
    level: Region
    result: Region


_ROOM = PANEL.inset(24, 21)
_TITLE, _POSITIONS = _ROOM.rows(24, REST, gap=2)
_SIDES = dict(zip(SIDES, _POSITIONS.equal_columns(2, gap=14), strict=True))
_CHECKS, _OUTCOME = _ROOM.trim(bottom=2).rows(REST, 42, gap=2)
_ATTACK, _OFFSET, _ARMOUR = (
    _CheckPlaces(row, *row.columns(56, 68, 98, 78, REST, gap=2)) for row in _CHECKS.equal_rows(3)
)


def _position_row(state: PublicState, id: UnitId) -> Region:
    most = max(len(state.setup.team(side).members) for side in SIDES)
    return _SIDES[id.side].equal_rows(max(most, 2))[id.number - 1]


def dice_place(state: PublicState, id: UnitId) -> Point:
    """The left end of where this relic's next dice will lie."""
    if exchange := state.exchange:
        at = _ARMOUR if exchange.latest.hit else _OFFSET if exchange.offset else _ATTACK
        return at.dice.midleft
    return _position_row(state, id).trim(left=RELIC).midleft


def draw_positions(c: Canvas, state: PublicState) -> None:
    draw_tray(c)
    title = c.say("duel.roll.position" if state.round else "duel.roll.relic_die")
    c.text(title, _TITLE.trim(left=2), 16, GOLD)
    for id, each in state.fighters.items():
        rule_row(c, row := _position_row(state, id))
        relic, rolled, level = row.columns(RELIC, 2 * DIE, REST)
        _draw_relic(c, relic, each, RELIC, 0.3 if each.fate else 1)
        if not state.round:
            if each.pilot.relic_user:
                dice.die(c, each.relic_die, rolled.left_end(DIE).center, DIE, "gold")
        elif each.picked and not each.position and not each.fate:
            dice.pair(c, each.dice, rolled.midleft, DIE)
            widgets.tag(c, c.say("duel.tray.picked"), level.center, SOFT, CARD, 12)
        elif each.position or not each.fate:
            _draw_dice(c, rolled, level, each, each.position, each.dice)


def _draw_relic(c: Canvas, rect: Region, who: Fighter, size: float, opacity: float = 1) -> None:
    pieces.figure(c, who, rect.center, size, opacity)
    widgets.badge(c, *who.id, (rect.x + 8, rect.centery + size * 0.3), 16)


def _draw_dice(
    c: Canvas, rect: Region, level: Region, who: Fighter, check: Check | None, faces: Sequence[int]
) -> None:
    """As they were read, with their level; until then as they fell, with the relic die."""
    dice.pair(c, divmod(check.value, 10) if check else faces, rect.midleft, DIE)
    if check:
        kind = "fumble" if check.fumble else "dramatic" if check.dramatic else "level"
        ink = _ALARM if check.fumble else GOLD if check.dramatic else CARD
        label, number = level.centred(height=48).rows(16, 30)
        c.text(c.say(f"duel.{kind}"), label, 12, PALE if ink == CARD else ink, align="centre")
        c.number(check.level, number, 26, ink)
    elif faces and who.relic_die is not None:
        dice.die(c, who.relic_die, dice.places(rect.midleft, DIE)[2], DIE, "gold")


def draw_exchange(c: Canvas, state: PublicState, exchange: Exchange) -> None:
    draw_tray(c)
    _draw_shot(c, _ATTACK, state, exchange.attack, exchange)
    if exchange.offset:
        _draw_shot(c, _OFFSET, state, exchange.offset, exchange)
    elif exchange.declined or exchange.armour:
        c.text(c.say("duel.tray.no_offset"), _OFFSET.row, 15, PALE, align="centre")
    rule_row(c, _OFFSET.row)
    rule_row(c, _ARMOUR.row)
    if exchange.attack.powered:
        victim = state.fighters[exchange.victim]
        rolling = victim.dice if exchange.latest.hit else ()
        _draw_check(c, _ARMOUR, victim, "duel.rating.armour", exchange.armour, rolling)
    if dealt := exchange.damage:
        blown, ink = dealt.loss == damage.EXPLOSION, DAMAGE if dealt.loss else GAIN
        amount, size = (c.say("duel.chit.exploded"), 24) if blown else (str(dealt.loss), 32)
        terms, label = draw_damage(c, _OUTCOME, amount, size, ink).columns(REST, 80)
        c.text("" if blown else c.say("felt.damage"), label.trim(right=2), 15, ink, align="right")
        c.text(c.say.word(damage_sum(dealt)), terms, 16)
    elif exchange.attack.hit and not exchange.attack.hit.hit:
        draw_miss(c, _OUTCOME, 21)


def _draw_check(
    c: Canvas, at: _CheckPlaces, who: Fighter, key: str, check: Check | None, faces: Sequence[int]
) -> None:
    _draw_relic(c, at.relic, who, 60)
    c.text(c.say(key), at.title, 15, GOLD)
    _draw_dice(c, at.dice, at.level, who, check, faces)


def _draw_shot(
    c: Canvas, at: _CheckPlaces, state: PublicState, shot: Shot, exchange: Exchange
) -> None:
    who, hit, offsets = state.fighters[shot.fired.relic], shot.hit, shot.fired.offsets
    title = "duel.tray.offset" if offsets else "duel.tray.attack"
    _draw_check(c, at, who, title, hit.check if hit else None, who.dice)
    if hit is None:
        needs = c.say("duel.tray.needs", n=max(state.aim(shot).least_level, 0))
        c.text(needs, at.result, 14, PALE, align="right")
        return
    above, below = at.result.inset(0, 6).equal_rows(2)
    kind = "hit" if hit.hit else "fumble" if hit.check.fumble else "miss"
    words = c.say(f"duel.tray.{kind}", total=hit.total.total, needed=hit.needed)
    c.text(words, above if hit.hit else at.result, 15, CARD if hit.hit else _ALARM, align="right")
    if powered := shot.powered:
        key = "duel.tray.pierce" if offsets and exchange.pierced else "duel.tray.power"
        used = c.number(shot.power, below, 24, GOLD, "right")
        words = c.say(key, value=f"{powered.check.value:02}")
        ink = GOLD if powered.check.dramatic else CARD
        c.text(words, below.trim(right=used + 5), 14, ink, align="right")
