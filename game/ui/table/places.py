"""Where things lie on the table."""

from pygame import FRect

TRACK = FRect(12, 10, 1052, 58)
SHEET = FRect(1084, 14, 504, 372)
PANEL = FRect(1084, 400, 504, 284)
LOG = FRect(1084, 700, 504, 188)
BUTTONS = FRect(14, 854, 1050, 34)
