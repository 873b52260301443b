"""The running score: both totals, who would win now, and the turns left."""

from game.battle.scoring import ahead
from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.referee.sums import Sum
from game.referee.words import Phrase
from game.text.goals import usual_ways
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, SIDE
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle

KEY = "s"
_PARTS = ("destroyed", "crippled", "objectives")
_TOTAL, _TURNS, _OPEN = 76, 90, 86


def verdict(view: View) -> tuple[Side, Phrase]:
    """Who has won, or would if the turns ran out now."""
    if view.outcome:
        side = view.outcome.winner
        return side, Phrase("result.wins", side=Phrase(f"side.{side}"))
    if on_time := view.victory.at_the_end:
        return on_time, Phrase("score.on_time", side=Phrase(f"side.{on_time}"))
    scores = {side: view.score(side) for side in SIDES}
    side = ahead(scores)
    lead = scores[side].total - scores[side.enemy].total
    leads = "score.on_points" if view.victory.goals else "score.leads"
    return side, Phrase(leads if lead else "score.level", side=Phrase(f"side.{side}"))


def turns_left(view: View) -> int:
    """With the one that is being played."""
    return 0 if view.outcome else view.last_turn - max(view.turn, 1) + 1


def draw_score(c: Canvas, rect: Region, view: View, show_rosters: Action | None) -> None:
    """A score that decides nothing is left out."""
    gone = [id for id, unit in view.units.items() if unit.left]
    shows = view.durabilities, view.points, gone, view.turn, view.outcome, rect, show_rosters
    c.reuse(_draw_strip, rect, view, show_rosters, shows=shows, keep=2)


def parts_of(score: Sum) -> dict[str, int]:
    """The usual ones, even at 0, and any head start."""
    return dict.fromkeys(_PARTS, 0) | score.terms


def _tip(c: Canvas, side: Side, score: Sum) -> str:
    parts = " + ".join(f"{c.say(f'result.{it}')} {n}" for it, n in parts_of(score).items())
    return c.say("score.parts", side=c.say(f"side.{side}"), n=score.total, parts=parts)


def _draw_strip(c: Canvas, rect: Region, view: View, show_rosters: Action | None) -> None:
    scores = {side: view.score(side) for side in SIDES if view.victory.by_score}
    (winning, words), rules, left = verdict(view), usual_ways(view), turns_left(view)
    tip = "\n".join([*(_tip(c, *each) for each in scores.items()), *map(c.say.word, rules)])
    lit = c.hotspot(rect, show_rosters, KEY, tip, c.say("rosters.open")) and show_rosters
    c.box(rect, widgets.BOARD._replace(depth=3))
    widths = [_TOTAL] * len(scores)
    *totals, lead, turns, button = rect.inset(5, 4).columns(*widths, REST, _TURNS, _OPEN, gap=4)
    for place, side in zip(totals, scores, strict=True):
        fill, ink = (SIDE[side], CARD) if side is winning else (CARD, SIDE[side])
        c.box(place, BoxStyle(fill, INK, 1.4, 6))
        number = widgets.side_badge(c, place.inset(5, 0), side, 18, gap=0)
        c.number(scores[side].total, number, 20, ink)
    c.text(c.say.word(words), lead.inset(2, 0), 14, align="centre")
    if left == 1:
        widgets.stamp(c, turns.inset(0, 2), c.say("score.last_turn"), DAMAGE, 14)
    elif left:
        widgets.stamp(c, turns.inset(0, 2), c.say("score.turns", n=left), INK, 14)
    if show_rosters:
        c.box(button, BoxStyle(GOLD if lit else FADED, INK, 1, 5))
        used = widgets.keycap(c, KEY, button.x + 3, button.centery)
        c.text(c.say("rosters.open"), button.trim(used + 5, right=2), 13, align="centre")
