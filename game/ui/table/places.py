"""Where things lie on the table."""

from game.ui.kit.layout import Region

TRACK = Region(12, 10, 1052, 58)
SHEET = Region(1084, 14, 504, 372)
PANEL = Region(1084, 400, 504, 284)
LOG = Region(1084, 700, 504, 188)
BUTTONS = Region(14, 854, 1050, 34)
