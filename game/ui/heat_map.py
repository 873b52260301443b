"""Where units fought and fell in many games, drawn over a map."""

from math import sqrt

import pygame
from pygame import Color, Rect, Surface

from game import paths
from game.files.maps import GameMap
from game.sim.report import Report
from game.text.catalogue import Catalogue
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.picture_cache import cached
from game.ui.map_picture import MapPainter

COOL, HOT = Color(255, 190, 30, 60), Color(200, 20, 30, 215)
INK, PAPER = "#2b2118", "#fff8e7"
KEY_HEIGHT, KEY_CELL, KEY_WIDTH = 44, 24, 640
LONGEST_SIDE = 2400


def draw_heat(on: Surface | Canvas, corner: tuple[int, int], px: int, report: Report) -> None:
    """A wash from yellow to red for fighting, and a cross, larger for more, for units destroyed."""
    for counts, mark in ((report.fights, _wash), (report.falls, _cross)):
        most = max(counts.values(), default=0)
        for (x, y), count in counts.items():
            # The root keeps one crowded objective from bleaching all the rest.
            on.blit(mark(px, sqrt(count / most)), (corner[0] + x * px, corner[1] + y * px))


def _wash(px: int, strength: float) -> Surface:
    return shapes.flat((px, px), COOL.lerp(HOT, strength).hex)


@cached
def _cross(px: int, strength: float) -> Surface:
    picture = Surface((px, px), pygame.SRCALPHA)
    arm, (x, y) = px * (0.06 + 0.26 * strength), picture.get_rect().center
    width = max(1, round(arm / 2.2))
    for colour, rim in ((PAPER, 1), (INK, 0)) if px >= 16 else ((INK, 0),):
        for rise in (arm, -arm):
            ends = (x - arm, y - rise), (x + arm, y + rise)
            pygame.draw.line(picture, colour, *ends, width + 2 * rim)
    return picture


def heat_picture(game_map: GameMap, report: Report, say: Catalogue) -> Surface:
    """The whole map with its heat, above a key."""
    size = game_map.picture.size
    cell = max(1, min(40, LONGEST_SIDE // max(size)))
    picture = MapPainter(game_map.picture).paint(cell, Rect((0, 0), size))
    sheet = Surface((max(picture.width, KEY_WIDTH), picture.height + KEY_HEIGHT))
    sheet.fill(PAPER)
    sheet.blit(picture)
    draw_heat(sheet, (0, 0), cell, report)
    pygame.font.init()
    font = pygame.Font(paths.ASSETS / "fonts" / "BIZUDPGothic-Bold.ttf", 16)
    square = Rect(12, picture.height + (KEY_HEIGHT - KEY_CELL) // 2, KEY_CELL, KEY_CELL)
    for key, mark in (("simulate.heat.fights", _wash), ("simulate.heat.falls", _cross)):
        for strength in (0.2, 0.6, 1):
            sheet.blit(mark(KEY_CELL, strength), square)
            square.x += KEY_CELL
        label = font.render(say(key), True, INK)
        square.x = sheet.blit(label, label.get_rect(midleft=square.move(8, 0).midleft)).right + 24
    label = font.render(say("simulate.heat.games", n=report.finished), True, INK)
    sheet.blit(label, label.get_rect(midright=(sheet.width - 12, square.centery)))
    return sheet
