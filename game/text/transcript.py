"""A whole game as text."""

from collections.abc import Iterator

from game.battle.events import Called, TurnStarted
from game.battle.setup import Setup
from game.battle.views import View
from game.duel import events as duel_events
from game.duel import setup as duel_setup
from game.duel import views as duel_views
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.catalogue import Catalogue
from game.text.duel import DuelNarrator
from game.text.narration import MARKS, Narrator, mark, side_name


def transcript(
    setup: Setup | duel_setup.Setup, view: View | duel_views.View, say: Catalogue
) -> Iterator[str]:
    if not isinstance(view, View):
        return _of_duel(view, say)
    assert isinstance(setup, Setup)
    return _of_battle(setup, view, say)


def _of_duel(view: duel_views.View, say: Catalogue) -> Iterator[str]:
    setup = view.state.setup
    yield say("title.duel")
    for side in SIDES:
        yield say("told.squad", mark=MARKS[side], side=side_name(side), squad=setup.team(side).name)
    for line in DuelNarrator(setup, say).lines(view.events):
        if isinstance(view.events[line.at], duel_events.RoundBegan):
            yield from ("", line.text)
        else:
            yield f"    {mark(line.unit)} {line.text}" if line.unit else f"  {line.text}"


def _of_battle(setup: Setup, view: View, say: Catalogue) -> Iterator[str]:
    yield say("told.heading", map=setup.board.name, viewer=Phrase(f"viewer.{view.viewer}"))
    if briefing := view.briefing:
        yield say("told.scenario", name=briefing.name)
        yield from say.word(briefing.text).splitlines()
    for goal in view.victory.goals:
        yield say("told.goal", side=side_name(goal.winner), goal=goal.text)
    for side in SIDES:
        # A squad's name would give away what is in it.
        known = view.outcome or view.viewer is side or not view.rules.fog
        squad = setup.squad(side).name if known else Phrase("told.units", n=view.squad_sizes[side])
        yield say("told.squad", mark=MARKS[side], side=side_name(side), squad=squad)
    for line in Narrator(view, say).lines(calls=True):
        if attack := line.attack:
            values = {"outcome": attack.outcome, "pair": line.text, "weapon": attack.weapon}
            yield f"    {say('told.summary', **values)}"
            yield from (f"      {each.text}" for each in attack.sums)
            continue
        event = view.events[line.at]
        if isinstance(event, TurnStarted):
            yield ""
        indent = (
            "" if isinstance(event, TurnStarted) else "  " if isinstance(event, Called) else "    "
        )
        yield f"{indent}{mark(line.unit)} {line.text}" if line.unit else f"{indent}{line.text}"
