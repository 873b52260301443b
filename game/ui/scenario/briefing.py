"""A scenario's briefing: its map, its story, and how each side wins. All of it is in the view."""

from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.text.goals import WayToWin, usual_ways, ways_to_win
from game.ui.app import App
from game.ui.board.fog import Fog
from game.ui.board.printed_map import PrintedMap
from game.ui.board.standees import standee
from game.ui.board.widget import BoardWidget
from game.ui.kit import headings, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.scenario import goals
from game.ui.scene import Scene

_SIDE = widgets.PAGE.move(2, 0).right_end(504)
_HEADING, _WAY, _USUAL, _REFEREE, _MOST_WAYS = 36, 50, 84, 72, 7


def has_briefing(view: View) -> bool:
    """Whether there is anything to tell."""
    story = view.briefing and view.briefing.text.en
    return bool(story or goals.band_rows(view.victory))


class BriefingScene(Scene):
    def __init__(self, app: App, view: View, printed: PrintedMap) -> None:
        super().__init__(app, per_page=_MOST_WAYS)
        self._view, self._board = view, BoardWidget(printed, whole=True)
        self._ways = sorted(ways_to_win(view), key=lambda way: SIDES.index(way.winner))

    def draw(self, c: Canvas) -> None:
        view, ways = self._view, self.pages.of(self._ways)
        assert view.briefing is not None
        name, map_name = c.say.word(view.briefing.name), c.say.word(view.board.name)
        about = "briefing.turns" if map_name == name else "briefing.about"
        widgets.header(c, name, c.say(about, map=map_name, n=view.last_turn))
        self._draw_map(c)
        sides = {side: [way for way in ways if way.winner is side] for side in SIDES}
        heights = {side: _HEADING + 6 + _WAY * len(own) for side, own in sides.items() if own}
        story, victory = _SIDE.rows(REST, sum(heights.values()) + _USUAL + 28, gap=18)
        self._draw_story(c, story, c.say.word(view.briefing.text) or c.say("briefing.no_story"))
        *places, usual = widgets.sheet(c, victory).rows(*heights.values(), REST)
        for place, side in zip(places, heights, strict=True):
            self._draw_ways(c, place, side, sides[side])
        words = "\n".join(map(c.say.word, usual_ways(view)))
        c.paragraph(words, usual, 14, SOFT, middle=True)
        label = c.say("briefing.resume" if view.turn else "briefing.begin")
        widgets.footer(c, [], Button(label, self.back, "return", main=True))
        self.pages.draw_on_chit(c, widgets.FOOTER.right_end(_SIDE.w).left_end(150))
        c.shortcut(goals.KEY, self.back)

    def _draw_map(self, c: Canvas) -> None:
        view, board = self._view, self._board
        board.draw_card(c)
        board.draw(c, Fog())
        with c.within(board.camera.shown):
            board.draw_zones(c)
            if view.victory.by_score:
                board.draw_objectives(c, view.holders)
            goals.draw_goal_areas(c, board.camera, view.board.grid, view.victory.goals)
        for unit in (each for each in view.units.values() if each.on_board):
            standee(c, board.camera, unit)

    def _draw_story(self, c: Canvas, sheet: Region, story: str) -> None:
        room = widgets.sheet(c, sheet, c.say("briefing.title"))
        widgets.referee(c, sheet.inset(20, 0).head(56).right_end(_REFEREE).center, _REFEREE)
        c.paragraph(story, room, 18)

    def _draw_ways(self, c: Canvas, rect: Region, side: Side, ways: list[WayToWin]) -> None:
        heading, rows = rect.rows(_HEADING, REST, gap=6)
        line = headings.side_heading(c, heading, side, size=20)
        note = "briefing.you_win" if side is self._view.viewer else "briefing.wins"
        c.text(c.say(note), line, 15, SOFT)
        for row, way in rows.rows_for(ways):
            c.tip(row, goals.tip_of(c, way))
            goals.draw_way(c, row.trim(bottom=4), way, 16)
