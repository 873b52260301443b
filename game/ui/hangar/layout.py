"""The four parts of the hangar's screen."""

from game.ui.kit import widgets
from game.ui.kit.layout import REST

ROSTER, _right = widgets.PAGE.inset(0, -4).columns(294, REST, gap=18)
_sheets, BROWSER = _right.rows(512, 239, gap=10)
UNIT_SHEET, COMPARISON = _sheets.trim(left=6).columns(REST, 352, gap=18)
