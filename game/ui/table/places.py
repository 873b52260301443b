"""Where things lie on the table."""

from game.ui.kit.layout import REST, SCREEN

SIDE_WIDTH = 504
TRACK_HEIGHT, BUTTONS_HEIGHT = 58, 34
SCORE_HEIGHT, SHEET_HEIGHT, LOG_HEIGHT = 36, 352, 176

_play, _side = SCREEN.trim(12, 10, 12, 12).columns(REST, SIDE_WIDTH, gap=20)
TRACK, BOARD, _buttons = _play.rows(TRACK_HEIGHT, REST, BUTTONS_HEIGHT, gap=12)
SCORE, SHEET, PANEL, LOG = _side.rows(SCORE_HEIGHT, SHEET_HEIGHT, REST, LOG_HEIGHT, gap=10)
BUTTONS = _buttons.trim(left=2)
TALL_SHEET = SHEET.union(SCORE).trim(top=4)
"""For a game that keeps no score."""
