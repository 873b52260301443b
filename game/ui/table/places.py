"""Where things lie on the table."""

from game.ui.kit.layout import REST, SCREEN

SIDE_WIDTH = 504
TRACK_HEIGHT, BUTTONS_HEIGHT = 58, 34
SHEET_HEIGHT, LOG_HEIGHT = 372, 188

_play, _side = SCREEN.trim(12, 10, 12, 12).columns(REST, SIDE_WIDTH, gap=20)
TRACK, BOARD, _buttons = _play.rows(TRACK_HEIGHT, REST, BUTTONS_HEIGHT, gap=12)
SHEET, _panel, LOG = _side.trim(top=4).rows(SHEET_HEIGHT, REST, LOG_HEIGHT, gap=14)
BUTTONS, PANEL = _buttons.trim(left=2), _panel.trim(bottom=2)
