"""What moves while a beat plays, over the still table."""

import math

import pygame

from game.duel import damage
from game.duel import events as e
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.referee.sides import Side, UnitId
from game.text.duel import verdict
from game.ui.duel import dice, dice_tray, pieces
from game.ui.duel.beats import Beat
from game.ui.duel.rank_ladder import PORT, RankLadder
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, SOFT
from game.ui.kit.layout import Region
from game.ui.table import tray
from game.ui.table.motion import FLASH, banner, eased, loss, ripple, shot

_SOUNDS = {
    e.RoundBegan: "turn", e.PositionsShown: "place", e.Vanished: "ping", e.Approached: "strike",
    e.Refused: "refuse", e.Blocked: "refuse", e.Withdrew: "paper", e.Left: "paper",
    e.Pierced: "cannon", e.Destroyed: "topple", e.DuelEnded: "fanfare", e.Declared: "step",
}  # fmt: skip
_HAZE = emblems.shape(pieces.CLOUD, "#d8cbea", INK, 2)


def sound_of(beat: Beat) -> str | None:
    match beat.event:
        case e.DiceRolled() | e.RelicDieRolled() if beat.leads:
            return "dice"
        case _ if beat.leads:
            return None
        case e.Fired(id, weapon):
            return "strike" if beat.view.state.fighters[id].weapons[weapon].melee else "shot"
        case e.Damaged(loss=amount):
            return "hit" if amount > 1 else "guard"
        case e.FormTaken(changed=True):
            return "guard"
    return _SOUNDS.get(type(beat.event))


def moving(beat: Beat | None) -> list[UnitId]:
    """The standees that `animate` draws."""
    match beat and beat.event:
        case e.PositionsShown(positions) if beat and beat.leads:
            return [each.relic for each in positions]
        case e.Fired(id) if beat and beat.leads:
            return [id]
        case e.Destroyed(id) | e.Left(id) | e.FormTaken(id, changed=True):
            return [id]
    return []


def animate(c: Canvas, ladder: RankLadder, beat: Beat, after: PublicState) -> None:
    state, share = beat.view.state, beat.progress
    match beat.event:
        case e.DiceRolled(id, _, faces):
            _tumble(c, dice_tray.dice_place(state, id), faces, dice.PAIR, share)
        case e.RelicDieRolled(id, face) if beat.leads:
            _tumble(c, dice_tray.dice_place(state, id), (face,), ("gold",), share)
        case e.RoundBegan(number):
            banner(c, PORT, c.say("duel.round", n=number), share, GOLD)
        case e.Pierced():
            banner(c, PORT, c.say("duel.call.pierce"), share, GOLD)
        case e.DuelEnded(outcome):
            banner(c, PORT, c.say.word(verdict(outcome)), min(share, 0.5), CARD)
    with c.within(PORT):
        if not beat.leads:
            _on_ladder(c, ladder, beat)
            return
        for id in moving(beat):
            one = state.fighters[id]
            rank = one.rank + (after.fighters[id].rank - one.rank) * eased(share)
            ladder.draw_stack(c, one, int(rank))
            ladder.draw_standee(c, one, rank)


def _on_ladder(c: Canvas, ladder: RankLadder, beat: Beat) -> None:
    fighters, share, size = beat.view.state.fighters, beat.progress, ladder.size

    def at(id: UnitId, rising: float = 0) -> Point:
        x, y = ladder.centre(fighters[id])
        return x, y - rising * eased(share)

    match beat.event:
        case e.FormTaken(id, changed=True):
            c.emblem(FLASH, at(id), size, 2 - 2 * share)
            ladder.draw_standee(c, fighters[id], 0.8 * math.sin(math.pi * min(1.5 * share, 1)))
        case e.Vanished(ids):
            for id in ids:
                c.emblem(_HAZE, at(id), size, 2 - 2 * share)
                ripple(c, at(id), size * 0.5, share, pieces.VIOLET)
        case e.Approached(id, other) | e.Refused(id, other) | e.Blocked(id, other):
            for each in (id, other):
                ripple(c, at(each), size * 0.45, share, GOLD)
        case e.Withdrew(id) | e.Caught(id):
            ripple(c, at(id), size * 0.45, share, CARD)
        case e.Fired(id, _, target):
            shot(c, at(id), at(target), share, id.side, size * 0.6)
        case e.HitChecked(id, check, hit=False):
            key, fill = ("duel.fumble", DAMAGE) if check.fumble else ("felt.missed", SOFT)
            widgets.tag(c, c.say(key), at(id, rising=24), fill, CARD, 18)
        case e.Damaged(id, loss=amount):
            _damage(c, at(id, rising=30), amount)
        case e.Destroyed(id) | e.Left(id):
            _exit(c, ladder, fighters[id], share)


def _damage(c: Canvas, centre: Point, amount: int) -> None:
    if amount == damage.EXPLOSION:
        c.emblem(emblems.burst(DAMAGE, INK), centre, 190)
        c.emblem(emblems.burst(GOLD), centre, 120)
    elif amount:
        loss(c, centre, amount, 110 if amount >= 20 else 84, 28)
    else:
        c.emblem(emblems.SHIELD, centre, 76)
        c.number("0", Region.around(centre, 40), 28, GAIN)


def _exit(c: Canvas, ladder: RankLadder, fighter: Fighter, share: float) -> None:
    """Off its stack: away from the ladder if it leaves, and to the ground if it falls."""
    picture = art.standee(fighter.sheet.art, 1, fighter.id.side, c.px(ladder.size))
    away = -1 if fighter.id.side is Side.CHALLENGER else 1
    if fighter.fate == "left":
        x, y = ladder.centre(fighter, fighter.rank)
        c.picture(picture, (x + away * 600 * share**2, y - 120 * share**2))
    else:
        fallen = min(1, (share * 1.5) ** 2)
        centre = ladder.centre(fighter, fighter.rank * (1 - fallen))
        c.picture(pygame.transform.rotozoom(picture, -away * 88 * fallen, 1), centre)


def _tumble(
    c: Canvas, left: Point, faces: tuple[int, ...], colours: tuple[dice.Colour, ...], share: float
) -> None:
    places, to_go = dice.places(left, dice_tray.DIE), 1 - eased(share)
    with c.within(tray.INSIDE):
        for index, face in enumerate(faces):
            turn = int(to_go * (17 + 5 * index))
            centre = tray.tumbling(places[index], index, to_go, 150)
            dice.die(c, (face + 3 * turn) % 10, centre, dice_tray.DIE, colours[index], turn)
