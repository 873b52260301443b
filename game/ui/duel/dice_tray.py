"""The dice tray: everyone's position dice, or an attack as far as it has gone."""

from collections.abc import Sequence

from game.duel import damage
from game.duel.checks import Check
from game.duel.fighters import Fighter
from game.duel.public_state import Exchange, PublicState, Shot
from game.referee.sides import SIDES, UnitId
from game.text.duel import damage_sum
from game.ui.duel import dice, pieces
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, FELT_LINE, GAIN, GOLD, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.typeset import HEAVY
from game.ui.table.panel import draw_tray
from game.ui.table.places import PANEL

_ROOM = PANEL.inflate(-48, -42)
_ATTACK, _OFFSET, _ARMOUR = rows(part(_ROOM, 0, 0, 0, -46), 3)
_PALE, _ALARM = "#bfe0d4", "#ffb199"
DIE = 50


def _slot(state: PublicState, id: UnitId) -> Region:
    most = max(len(state.setup.team(side).members) for side in SIDES)
    half = columns(part(_ROOM, 0, 26, 0, 0), 2, 14)[SIDES.index(id.side)]
    return rows(half, max(most, 2))[id.number - 1]


def dice_place(state: PublicState, id: UnitId) -> Point:
    """The left end of where this relic's next dice will lie."""
    if (exchange := state.exchange) is None:
        slot = _slot(state, id)
        return slot.x + 52, slot.centery
    row = _ARMOUR if exchange.latest.hit else _OFFSET if exchange.offset else _ATTACK
    return row.x + 128, row.centery


def draw_positions(c: Canvas, state: PublicState) -> None:
    draw_tray(c)
    title = c.say("duel.roll.position" if state.round else "duel.roll.relic_die")
    c.text(title, part(_ROOM, 2, 0, 0, 24), 16, GOLD)
    for id, each in state.fighters.items():
        slot = _slot(state, id)
        c.rule(slot.x, slot.y, slot.w, FELT_LINE)
        pieces.figure(c, each, (slot.x + 25, slot.centery), 52, 0.3 if each.fate else 1)
        widgets.badge(c, *id, (slot.x + 8, slot.centery + 15), 16)
        left, words = (slot.x + 52, slot.centery), part(slot, 152, 0, 0, 0)
        if not state.round:
            if each.pilot.relic_user:
                dice.die(c, each.relic_die, dice.places(left, DIE)[0], DIE, "gold")
        elif check := each.position:
            dice.pair(c, divmod(check.value, 10), left, DIE)
            _draw_level(c, words, check)
        elif not each.fate:
            dice.pair(c, each.dice, left, DIE)
            if each.picked:
                widgets.tag(c, c.say("duel.tray.picked"), words.center, SOFT, CARD, 12)
            elif each.dice and each.relic_die is not None:
                dice.die(c, each.relic_die, dice.places(left, DIE)[2], DIE, "gold")


def _draw_level(c: Canvas, rect: Region, check: Check) -> None:
    kind = "fumble" if check.fumble else "dramatic" if check.dramatic else "level"
    ink = _ALARM if check.fumble else GOLD if check.dramatic else CARD
    above = Region(rect.x, rect.centery - 24, rect.w, 16)
    c.text(c.say(f"duel.{kind}"), above, 12, _PALE if ink == CARD else ink, align="centre")
    c.text(str(check.level), Region(above.bottomleft, (rect.w, 30)), 26, ink, HEAVY, "centre")


def draw_exchange(c: Canvas, state: PublicState, exchange: Exchange) -> None:
    draw_tray(c)
    _draw_shot(c, _ATTACK, state, exchange.attack, exchange)
    if exchange.offset:
        _draw_shot(c, _OFFSET, state, exchange.offset, exchange)
    elif exchange.declined or exchange.armour:
        c.text(c.say("duel.tray.no_offset"), _OFFSET, 15, _PALE, align="centre")
    c.rule(_OFFSET.x, _OFFSET.y, _OFFSET.w, FELT_LINE)
    c.rule(_ARMOUR.x, _ARMOUR.y, _ARMOUR.w, FELT_LINE)
    if exchange.attack.powered:
        victim = state.fighters[exchange.victim]
        rolling = victim.dice if exchange.latest.hit else ()
        _draw_check(c, _ARMOUR, victim, c.say("duel.rating.armour"), exchange.armour, rolling)
    chit = part(_ROOM, 0, -44, 0, -2)
    if dealt := exchange.damage:
        c.box(chit, widgets.CHIT)
        blown, ink = dealt.loss == damage.EXPLOSION, DAMAGE if dealt.loss else GAIN
        amount = c.say("duel.chit.exploded") if blown else str(dealt.loss)
        used = c.text(amount, part(chit, -130, 0, -12, 0), 24 if blown else 32, ink, HEAVY, "right")
        label = part(chit, -used - 112, 0, 90, 0)
        c.text("" if blown else c.say("felt.damage"), label, 15, ink, align="right")
        c.text(c.say.word(damage_sum(dealt)), part(chit, 12, 0, -used - 100, 0), 16)
    elif exchange.attack.hit and not exchange.attack.hit.hit:
        c.box(chit, widgets.CHIT)
        c.text(c.say("felt.missed"), chit, 21, SOFT, align="centre")


def _draw_check(
    c: Canvas, row: Region, who: Fighter, title: str, check: Check | None, rolled: Sequence[int]
) -> None:
    pieces.figure(c, who, (row.x + 27, row.centery), 60)
    widgets.badge(c, *who.id, (row.x + 8, row.centery + 18), 16)
    c.text(title, part(row, 58, 0, 68, 0), 15, GOLD)
    left = (row.x + 128, row.centery)
    dice.pair(c, divmod(check.value, 10) if check else rolled, left, DIE)
    if check:
        _draw_level(c, part(row, 228, 0, 76, 0), check)
    elif rolled and who.relic_die is not None:
        dice.die(c, who.relic_die, dice.places(left, DIE)[2], DIE, "gold")


def _draw_shot(c: Canvas, row: Region, state: PublicState, shot: Shot, exchange: Exchange) -> None:
    who, hit, offsets = state.fighters[shot.fired.relic], shot.hit, shot.fired.offsets
    title = c.say("duel.tray.offset" if offsets else "duel.tray.attack")
    _draw_check(c, row, who, title, hit.check if hit else None, who.dice)
    above, below = rows(part(row, 308, 6, 0, -6), 2)
    if hit is None:
        needs = c.say("duel.tray.needs", n=max(state.aim(shot).least_level, 0))
        c.text(needs, above.union(below), 14, _PALE, align="right")
        return
    key = (
        "duel.tray.hit" if hit.hit else "duel.tray.fumble" if hit.check.fumble else "duel.tray.miss"
    )
    words = c.say(key, total=hit.total.total, needed=hit.needed)
    c.text(
        words,
        above if hit.hit else above.union(below),
        15,
        CARD if hit.hit else _ALARM,
        align="right",
    )
    if powered := shot.powered:
        key = "duel.tray.pierce" if offsets and exchange.pierced else "duel.tray.power"
        used = c.text(str(shot.power), below, 24, GOLD, HEAVY, "right")
        words = c.say(key, value=f"{powered.check.value:02}")
        ink = GOLD if powered.check.dramatic else CARD
        c.text(words, part(below, 0, 0, -used - 5, 0), 14, ink, align="right")
