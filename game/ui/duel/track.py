"""The strip along the top: the round, its phase, and the order of goes."""

from game.duel.events import Phase
from game.duel.public_state import PublicState
from game.ui.duel import pieces
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, around, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.table.places import TRACK

_PAST, _COMING = BoxStyle(FADED, RULE, 1.2, 5), BoxStyle(CARD, INK, 1.4, 5)
_NOW = BoxStyle(GOLD, INK, 2.2, 7, depth=3, rough=True)
_PHASES, _ORDER = part(TRACK, 92, 13, 318, -13), part(TRACK, 424, 6, -8, -6)


def draw_track(c: Canvas, state: PublicState) -> None:
    last = state.setup.rules.rounds
    c.text(c.say("duel.track.round"), part(TRACK, 8, 4, 76, 18), 13, align="centre")
    c.text(str(state.round or "–"), part(TRACK, 6, 24, 44, 30), 27, face=HEAVY, align="right")
    c.text(f"/{last}", part(TRACK, 52, 30, 32, 22), 13, SOFT)
    c.tip(part(TRACK, 8, 4, 76, -4), c.say("duel.track.round.tip", n=last))
    names = {phase: c.say(f"duel.phase.{phase}") for phase in Phase}
    places = columns(_PHASES, [c.width(name, 15) + 30 for name in names.values()], 4)
    for place, (phase, name) in zip(places, names.items(), strict=True):
        now = phase is state.phase and state.round
        c.box(place, widgets.BANNER if now else _PAST)
        c.text(name, place.inflate(-8, 0), 15, GOLD if now else SOFT, align="centre")
        c.tip(place, c.say(f"duel.phase.{phase}.tip"))
    if not (order := state.in_order):
        c.text(c.say("duel.track.no_order"), _ORDER, 15, SOFT, align="centre")
        return
    attacking = state.phase is Phase.ATTACK and not state.outcome
    going = next((each for each in order if attacking and not each.done), None)
    for place, each in zip(columns(_ORDER, max(len(order), 5), 4), order, strict=False):
        now = each is going
        c.box(
            place.inflate(2, 12) if now else place, _NOW if now else _PAST if each.done else _COMING
        )
        _draw_place(c, place, each.done, each.position.level if each.position else 0, each.digit)
        pieces.figure(c, each, (place.centerx + 14, place.centery), 46, 0.5 if each.done else 1)
        widgets.badge(c, *each.id, (place.right - 11, place.bottom - 10), 16)


def _draw_place(c: Canvas, place: Region, done: bool, rank: int, digit: int) -> None:
    x = place.centerx - 21
    c.text(str(rank), around((x, place.y + 15), 30, 24), 19, SOFT if done else INK, HEAVY, "centre")
    if done:
        c.emblem(emblems.TICK, (x, place.bottom - 11), 16)
    else:
        c.text(f"({digit})", around((x, place.bottom - 11), 28, 16), 12, SOFT, align="centre")
    c.tip(place, c.say("duel.track.order.tip", rank=rank, digit=digit))
