"""The strip along the top: the round, its phase, and the order of goes."""

from game.duel.events import Phase
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.ui.duel import pieces
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.table import track

_PHASES, _ORDER = track.ROOM.trim(left=4).columns(318, REST, gap=14)


def draw_track(c: Canvas, state: PublicState) -> None:
    last = state.setup.rules.rounds
    track.draw_counter(c, c.say("duel.track.round"), state.round, last)
    c.tip(track.COUNTER, c.say("duel.track.round.tip", n=last))
    names = {phase: c.say(f"duel.phase.{phase}") for phase in Phase}
    needs = shares(c.width(name, 15) + 30 for name in names.values())
    for place, phase in zip(_PHASES.inset(0, 7).columns(*needs, gap=4), Phase, strict=True):
        if not (now := phase is state.phase and state.round > 0):
            c.box(place, track.PAST)
        track.draw_phase(c, place, names[phase], c.say(f"duel.phase.{phase}.tip"), now, 15)
    if not (order := state.in_order):
        c.text(c.say("duel.track.no_order"), _ORDER, 15, SOFT, align="centre")
    attacking = state.phase is Phase.ATTACK and not state.outcome
    going = next((each for each in order if attacking and not each.done), None)
    for slot, each in _ORDER.columns_for(order, at_least=5, gap=4):
        _draw_go(c, slot, each, each is going)


def _draw_go(c: Canvas, slot: Region, fighter: Fighter, now: bool) -> None:
    numbers, figure = slot.centred(72).columns(30, REST)
    above, below = numbers.inset(0, 3).rows(24, REST)
    done, rank = fighter.done, fighter.position.level if fighter.position else 0
    track.draw_slot(c, slot, done, now)
    c.number(rank, above, 19, SOFT if done else INK)
    if done:
        c.emblem(emblems.TICK, below.center, 16)
    else:
        c.text(f"({fighter.digit})", below, 12, SOFT, align="centre")
    c.tip(slot, c.say("duel.track.order.tip", rank=rank, digit=fighter.digit))
    pieces.figure(c, fighter, figure.center, 46, 0.5 if done else 1)
    widgets.badge(c, *fighter.id, slot.right_end(22).foot(20).center, 16)
