"""A duel from its relic dice to its end: what is due next follows from the state alone."""

from collections.abc import Mapping

from game.duel import attacks, positions
from game.duel import events as e
from game.duel.checks import Reading
from game.duel.decisions import FormCall, Step, TenSided
from game.duel.events import Outcome, Phase, Purpose
from game.duel.public_state import PublicState
from game.referee.sides import SIDES, Side, UnitId


def due(state: PublicState, picks: Mapping[UnitId, Reading]) -> Step | None:
    """`picks` are the position picks that lie face down. None once the duel is over."""
    if state.outcome:
        return None
    if state.exchange:
        return attacks.due(state, state.exchange)
    if not state.round:
        users = (f for f in state.remaining if f.pilot.relic_user and f.relic_die is None)
        return next((TenSided.of(each, Purpose.RELIC_DIE) for each in users), e.RoundBegan(1))
    if state.phase is Phase.TRANSFORMATION:
        able = (each for each in state.remaining if each.relic.transforms and not each.formed)
        return next((FormCall(*each.id) for each in able), e.PhaseBegan(Phase.POSITION))
    if state.phase is Phase.POSITION:
        # Relics leave together, so the end is looked for only once all have chosen.
        return positions.due(state, picks) or _cleared(state) or e.PhaseBegan(Phase.ATTACK)
    return _cleared(state) or attacks.go(state) or _next_round(state)


def conceded(state: PublicState, side: Side) -> e.DuelEnded:
    return e.DuelEnded(Outcome(side.enemy, "concession", *_standing(state)))


def _standing(state: PublicState) -> tuple[dict[Side, int], tuple[UnitId, ...]]:
    got_away = tuple(each.id for each in state.fighters.values() if each.fate == "left")
    return {side: state.durability(side) for side in SIDES}, got_away


def _cleared(state: PublicState) -> Step | None:
    sides = {each.id.side for each in state.remaining}
    if len(sides) == len(SIDES):
        return None
    return e.DuelEnded(Outcome(next(iter(sides), None), "cleared", *_standing(state)))


def _next_round(state: PublicState) -> Step:
    if state.round < state.setup.rules.rounds:
        return e.RoundBegan(state.round + 1)
    ahead = (side for side in SIDES if state.durability(side) > state.durability(side.enemy))
    return e.DuelEnded(Outcome(next(ahead, None), "durability", *_standing(state)))
