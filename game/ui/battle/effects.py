"""What moves while a beat plays, over the still table."""

import math

import pygame
from pygame import Surface, Vector2

from game.battle import events as e
from game.battle.events import COUNTS, Contact
from game.battle.grid import Footprint
from game.battle.views import ContactSeen, StepSeen
from game.referee.sides import Side
from game.ui.battle import dice_tray, sheet, track
from game.ui.battle.beats import Beat
from game.ui.battle.cards import draw_slip
from game.ui.board import pieces
from game.ui.board.camera import Camera
from game.ui.board.standees import standee
from game.ui.board.widget import PORT
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GOLD
from game.ui.kit.layout import Region
from game.ui.table import tray
from game.ui.table.motion import banner, between, eased, loss, ripple, shot
from game.ui.table.track import NOW

_SOUNDS = {
    e.ObstaclePlaced: "place", e.Deployed: "place", e.TurnStarted: "turn", e.Blocked: "refuse",
    e.Scanned: "ping", e.Sacrificed: "tear", e.Consumed: "paper", e.Damaged: "hit",
    e.Destroyed: "topple", e.BattleEnded: "fanfare", e.Evaded: "paper", e.FiredAtCell: "cannon",
    e.Blasted: "cannon",
}  # fmt: skip
HEAVY_WEAPON = 18
_IN_TRAY = 110
"""What a cell is to a shot on the board."""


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


def animate(c: Canvas, camera: Camera, beat: Beat) -> None:
    view, share = beat.view, beat.progress
    match beat.event:
        case e.Called(phase, _, count) if phase in COUNTS:
            end = track.slots(view, phase)[count]
            start = track.slots(view, view.phase).get(view.count, end) if view.turn else end
            marker = Region.around(between(start.center, end.center, eased(share)), 46, 60)
            c.box(marker, NOW)
            c.number(count, marker, 27)
        case e.Sacrificed(unit, cards) | e.Consumed(unit, cards):
            for card in cards:
                slip = sheet.slips(view.units[unit], sheet.BODY)[card]
                piece = c.offscreen(slip.w + 8, slip.h + 8)
                draw_slip(piece, Region((4, 4), slip.size), view.roster[unit].mounts[card].card)
                _tear(c, piece.painted(), slip.center, share)
        case e.TurnStarted(turn):
            banner(c, PORT, c.say("banner.turn", turn=turn), share, GOLD)
        case e.BattleEnded(outcome):
            winner = c.say(f"side.{outcome.winner}")
            banner(c, PORT, c.say("result.wins", side=winner), min(share, 0.5), CARD)
    with c.within(PORT.inflate(24, 30)):
        _on_board(c, camera, beat)
    if attack := dice_tray.attack_under_way(view):
        place = dice_tray.place_on_board(camera, view, attack)
        with c.within(place.inset(tray.RIM)):
            _in_tray(c, dice_tray.tray_places(place), beat)


def _in_tray(c: Canvas, at: dice_tray.TrayPlaces, beat: Beat) -> None:
    share = beat.progress
    match beat.event:
        case e.AttackDeclared(unit=id, target=target):
            muzzle, mark = (at.figure(each.side).center for each in (id, target))
            shot(c, muzzle, mark, share, id.side, _IN_TRAY)
        case e.HitRolled() if beat.leads:
            _tumble(c, at.white, "white", share)
        case e.EvasionRolled() | e.LocationRolled() if beat.leads:
            _tumble(c, at.red, "red", share)
        case e.Struck(id, _, guard) if guard is not None:
            c.emblem(emblems.SHIELD, at.figure(id.side).center, 96, 4 - 4 * share)
        case e.Damaged(id, _, before, after):
            x, y = at.figure(id.side).center
            loss(c, (x, y - 24 * eased(share)), before - after, 112, 36)


def _on_board(c: Canvas, camera: Camera, beat: Beat) -> None:
    view, share = beat.view, beat.progress
    match beat.event:
        case StepSeen(id, start, to):
            at = between(camera.centre(start), camera.centre(start.at(to)), share)
            if id in view.units:
                hop = 0.3 * math.sin(math.pi * share)
                standee(c, camera, view.units[id], at, lift=hop)
            else:
                pieces.blip(c, camera, view.blip_sides[start], start.size, at)
        case ContactSeen(_, place):
            ripple(c, camera.centre(place), camera.cell * place.size, share, CARD)
        case e.Scanned(_, _, id) | e.Blocked(id) | e.CameRound(id) | e.KnockedOut(id) if (
            id in view.units
        ):
            place = view.units[id].place
            ripple(c, camera.centre(place), camera.cell * place.size, share, GOLD)
        case e.AttackDeclared(unit=id, target=target):
            muzzle, mark = (camera.centre(view.units[each].place) for each in (id, target))
            shot(c, muzzle, mark, share, id.side, camera.cell)
        case e.FiredAtCell(unit=id, cell=cell):
            muzzle, mark = camera.centre(view.units[id].place), camera.centre(Footprint(*cell))
            shot(c, muzzle, mark, share, id.side, camera.cell)
        case e.Blasted(id, mine=mine):
            for place in (*(Footprint(*each) for each in mine), view.units[id].place):
                size = camera.cell * place.size * (0.8 + eased(share))
                c.emblem(emblems.burst(GOLD, DAMAGE), camera.centre(place), size, 3 - 3 * share)
        case e.Struck(id, _, guard) if guard is not None:
            x, y = camera.centre(view.units[id].place)
            c.emblem(emblems.SHIELD, (x, y - 10 - 14 * eased(share)), 40, 3 - 3 * share)
        case e.Damaged(id, _, before, after):
            x, y = camera.centre(view.units[id].place)
            loss(c, (x, y - 14 - 26 * eased(share)), before - after, 62, 20)
        case e.Destroyed(id):
            away = -1 if id.side is Side.CHALLENGER else 1
            fallen = min(1, (share * 1.7) ** 2) * 88 * away
            standee(c, camera, view.units[id], tipped=fallen, opacity=min(1, 4 - 4 * share))


def _tumble(c: Canvas, roll: Region, colour: str, share: float) -> None:
    (places, size), to_go = dice_tray.dice_places(roll), 1 - eased(share)
    for index, place in enumerate(places):
        picture = art.tumbling_die(colour, int(to_go * 20) + 5 * index, c.px(size * 1.1))
        c.picture(picture, tray.tumbling(place, index, to_go, 110))


def _tear(c: Canvas, slip: Surface, centre: Point, share: float) -> None:
    width, height = slip.size
    rip = [(width / 2 + (-1) ** n * width / 24, height * n / 6) for n in range(7)]
    for away, edge in ((-1, width), (1, 0)):
        half = slip.copy()
        pygame.draw.polygon(half, (0, 0, 0, 0), [*rip, (edge, height), (edge, 0)])
        x, y = Vector2(away * 46 * eased(share), 150 * share**2 - 50 * share) + centre
        c.picture(pygame.transform.rotozoom(half, -away * 40 * share, 1.15), (x, y), 3 - 3 * share)
