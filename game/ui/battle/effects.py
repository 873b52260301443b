"""What moves while a beat plays, over the still table."""

import math

import pygame
from pygame import FRect, Surface, Vector2

from game.battle import events as e
from game.battle.events import Contact
from game.battle.turns import COUNTS
from game.battle.views import ContactSeen, StepSeen
from game.referee.sides import Side
from game.ui.battle import felt, sheet, track
from game.ui.battle.cards import draw_slip
from game.ui.battle.places import PANEL
from game.ui.battle.playback import Beat
from game.ui.board import pieces
from game.ui.board.camera import Camera
from game.ui.board.frame import PORT
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK, SIDE
from game.ui.kit.layout import around
from game.ui.kit.shapes import Stock
from game.ui.kit.typeset import HEAVY

_SOUNDS = {
    e.ObstaclePlaced: "place", e.Deployed: "place", e.TurnStarted: "turn", e.Blocked: "refuse",
    e.Scanned: "ping", e.Sacrificed: "tear", e.Consumed: "paper", e.Damaged: "hit",
    e.Destroyed: "topple", e.BattleEnded: "fanfare", e.Evaded: "paper",
}  # fmt: skip
HEAVY_WEAPON = 18


def sound_of(beat: Beat) -> str | None:
    match beat.event:
        case StepSeen():
            return "step"
        case e.Called():
            return "count"
        case e.EvasionRolled() | e.HitRolled() | e.LocationRolled():
            return "dice" if beat.leads else None
        case e.AttackDeclared(melee=melee, power=power):
            return "strike" if melee else "cannon" if power.total >= HEAVY_WEAPON else "shot"
        case e.Struck(guard=guard, penetration=penetration):
            return "guard" if guard is not None or not penetration.total else None
        case ContactSeen(before=Contact.HIDDEN):
            return "ping"
    return _SOUNDS.get(type(beat.event))


def _eased(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 2


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def animate(c: Canvas, camera: Camera, beat: Beat) -> None:
    view, share = beat.view, beat.progress
    match beat.event:
        case e.Called(phase, _, count) if phase in COUNTS:
            end = track.slots(view, phase)[count]
            start = track.slots(view, view.phase).get(view.count, end) if view.turn else end
            marker = around(_between(start.center, end.center, _eased(share)), 46, 62)
            c.box(marker, track.MARKER)
            c.text(str(count), marker, 27, face=HEAVY, align="centre")
        case e.EvasionRolled() | e.HitRolled() | e.LocationRolled() if beat.leads:
            red = not isinstance(beat.event, e.HitRolled)
            _tumble(c, felt.zones(PANEL)[red], "red" if red else "white", share)
        case e.Sacrificed(unit, cards) | e.Consumed(unit, cards):
            for card in cards:
                slip = sheet.slips(view.units[unit], sheet.BODY)[card]
                scrap = c.scrap(slip.w + 8, slip.h + 8)
                draw_slip(scrap, FRect((4, 4), slip.size), view.roster[unit].mounts[card].card)
                _tear(c, scrap.surface, slip.center, share)
        case e.TurnStarted(turn):
            _banner(c, c.say("banner.turn", turn=turn), share, GOLD)
        case e.BattleEnded(outcome):
            winner = c.say(f"side.{outcome.winner}")
            _banner(c, c.say("result.wins", side=winner), min(share, 0.5), CARD)
    with c.within(PORT.inflate(24, 30)):
        _on_board(c, camera, beat)


def _on_board(c: Canvas, camera: Camera, beat: Beat) -> None:
    view, share = beat.view, beat.progress
    match beat.event:
        case StepSeen(id, start, to):
            at = _between(camera.centre(start), camera.centre(start.at(to)), share)
            if id in view.units:
                hop = 0.3 * math.sin(math.pi * share)
                pieces.standee(c, camera, view.units[id], at, lift=hop)
            else:
                pieces.blip(c, camera, view.called, start.size, at)
        case ContactSeen(_, place):
            _ripple(c, camera.centre(place), camera.cell * place.size, share, CARD)
        case e.Scanned(_, _, id) | e.Blocked(id) | e.CameRound(id) | e.KnockedOut(id) if (
            id in view.units
        ):
            place = view.units[id].place
            _ripple(c, camera.centre(place), camera.cell * place.size, share, GOLD)
        case e.AttackDeclared(unit=id, target=target):
            muzzle, mark = (camera.centre(view.units[each].place) for each in (id, target))
            _shot(c, muzzle, mark, share, id.side, camera.cell)
        case e.Struck(id, _, guard) if guard is not None:
            x, y = camera.centre(view.units[id].place)
            c.emblem(emblems.SHIELD, (x, y - 10 - 14 * _eased(share)), 40, 3 - 3 * share)
        case e.Damaged(id, _, before, after):
            x, y = camera.centre(view.units[id].place)
            centre = (x, y - 14 - 26 * _eased(share))
            c.emblem(emblems.burst(GOLD, INK), centre, 62)
            c.text(f"−{before - after}", around(centre, 44, 30), 20, DAMAGE, HEAVY, "centre")
        case e.Destroyed(id):
            away = -1 if id.side is Side.CHALLENGER else 1
            fallen = min(1, (share * 1.7) ** 2) * 88 * away
            pieces.standee(c, camera, view.units[id], tipped=fallen, opacity=min(1, 4 - 4 * share))


def _ripple(c: Canvas, centre: Point, size: float, share: float, colour: str) -> None:
    radius = c.px(size * (0.5 + 0.7 * _eased(share)))
    pygame.draw.aacircle(c.surface, colour, c.at(*centre), radius, c.px(5 * (1 - share)))


def _shot(c: Canvas, start: Point, end: Point, share: float, side: Side, cell: float) -> None:
    flown = (share - 0.15) / 0.5
    if share < 0.3:
        c.emblem(
            emblems.burst(GOLD, INK), _between(start, end, cell * 0.6 / math.dist(start, end)), 26
        )
    if 0 < flown < 1:
        tail, head = _between(start, end, max(0, flown - 0.25)), _between(start, end, flown)
        c.stroke(tail, head, SIDE[side], 7)
        c.stroke(tail, head, GOLD, 3)
        c.emblem(emblems.shape(emblems.disc(38), CARD, INK, 14), head, 13)
    elif flown >= 1:
        c.emblem(emblems.burst(CARD, INK), end, 44, 3 - 3 * share)


def _tumble(c: Canvas, zone: FRect, colour: str, share: float) -> None:
    places, size = felt.dice_places(zone)
    left = 1 - _eased(share)
    with c.within(PANEL.inflate(-20, -20)):
        for index, (x, y) in enumerate(places):
            bounce = abs(math.sin(left * (7 + 2 * index))) * 30 * left
            picture = art.tumbling_die(colour, int(left * 20) + 5 * index, c.px(size * 1.1))
            c.picture(picture, (x + left * (170 + 50 * index), y - bounce))


def _tear(c: Canvas, slip: Surface, centre: Point, share: float) -> None:
    width, height = slip.size
    rip = [(width / 2 + (-1) ** n * width / 24, height * n / 6) for n in range(7)]
    for away, edge in ((-1, width), (1, 0)):
        half = slip.copy()
        pygame.draw.polygon(half, (0, 0, 0, 0), [*rip, (edge, height), (edge, 0)])
        x, y = Vector2(away * 46 * _eased(share), 150 * share**2 - 50 * share) + centre
        c.picture(pygame.transform.rotozoom(half, -away * 40 * share, 1.15), (x, y), 3 - 3 * share)


def _banner(c: Canvas, words: str, share: float, fill: str) -> None:
    off = (1 - _eased(share * 5)) - (1 - _eased(5 - share * 5))
    rect = around((PORT.centerx - off * 700, PORT.centery), 460, 92)
    with c.within(PORT):
        c.box(rect, Stock(fill, INK, 2.4, 9, depth=5, shadow=7, rough=True))
        widgets.referee(c, (rect.x + 56, rect.centery - 2), 86)
        c.text(
            words, FRect(rect.x + 104, rect.y, rect.w - 124, rect.h), 38, face=HEAVY, align="centre"
        )
