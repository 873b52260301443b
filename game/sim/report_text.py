"""A report as text for the terminal."""

from collections.abc import Iterable, Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.referee.sides import Side
from game.sim.report import Report
from game.sim.statistics import Proportion, spread
from game.text.catalogue import Catalogue

CRASHES_SHOWN = 10


def report_text(report: Report, rules: str, say: Catalogue) -> Iterator[RenderableType]:
    if report.interrupted:
        yield Text(say("simulate.interrupted", n=report.games, planned=report.schedule.games))
    seconds = f"{report.seconds:.1f}"
    yield Text(say("simulate.played", n=report.games, seconds=seconds, seed=report.schedule.seed))
    if report.finished:
        least, most, mean = min(report.turns), max(report.turns), f"{report.turns_mean:.1f}"
        yield Text(say(f"simulate.length.{rules}", mean=mean, least=least, most=most))
        yield _wins(report, say)
        yield _endings(report, say)
        if report.events_fired:
            key = "simulate.never_fired" if report.never_fired else "simulate.all_fired"
            yield Text(say(key, numbers=report.never_fired))
        if report.moments:
            yield _moments(report, say)
        yield _cards(report, say)
    if report.decisions:
        yield _thinking(report, say)
    if report.crashes:
        yield Text(say("simulate.unfinished", n=report.unfinished))
    for scheduled, error in report.crashes[:CRASHES_SHOWN]:
        again = f"--games 1 --seed {scheduled.seed}"
        again += "".join(f" --{side} {scheduled.players[side]}" for side in Side)
        key = "simulate.repeat_swapped" if scheduled.squads_swapped else "simulate.repeat"
        yield Text(say(key, game=scheduled.number, error=error, arguments=again))


def table(say: Catalogue, heads: str, rows: Iterable[Iterable[object]], left: int = 1) -> Table:
    made = Table(box=box.SIMPLE_HEAD)
    cells, names = [[str(cell) for cell in row] for row in rows], heads.split()
    used = [at for at in range(len(names)) if any(row[at] for row in cells)]
    for at in used:
        made.add_column(say(f"simulate.head.{names[at]}"), justify="left" if at < left else "right")
    for row in cells:
        # As `Text`, since a name of the user's may look like markup.
        made.add_row(*(Text(row[at]) for at in used))
    return made


def share_cells(share: Proportion) -> tuple[int, str, str]:
    low, high = share.interval
    return share.hits, f"{share.rate:.1%}", f"{100 * low:.1f}–{high:.1%}"


def _wins(report: Report, say: Catalogue) -> Table:
    rows = [(say(f"side.{side}"), n) for side, n in report.wins.items()]
    for group in (list(report.wins_by_player.items()), report.squads):
        # One player or squad on both sides wins every game, which says nothing.
        if len(group) > 1:
            rows += [(say.word(name), n) for name, n in group]
    if report.draws:
        rows.append((say("simulate.draws"), report.draws))
    cells = ((name, *share_cells(report.share(n))) for name, n in rows)
    return table(say, "winner games share interval", cells)


def _endings(report: Report, say: Catalogue) -> Table:
    rows = [(say.word(how), n) for how, n in report.endings()]
    rows.append((say("simulate.no_shot"), report.no_shot))
    cells = ((name, *share_cells(report.share(n))) for name, n in rows)
    return table(say, "ending games share interval", cells)


def _moments(report: Report, say: Catalogue) -> Table:
    rows = (
        (say(f"moment.{name}"), n, f"{n / report.finished:.2f}")
        for name, n in report.moments.items()
    )
    return table(say, "moment times per_game", rows)


def _cards(report: Report, say: Catalogue) -> Table:
    rows = (
        (
            say(f"simulate.kind.{card.kind}"),
            say.word(card.name),
            figures.fielded,
            figures.fired or "",
            figures.sacrificed or "",
            share_cells(figures.wins)[1],
        )
        for card, figures in report.cards
    )
    return table(say, "kind card fielded fired sacrificed won", rows, left=2)


def _thinking(report: Report, say: Catalogue) -> Table:
    rows = (
        (name, len(times), *(f"{ms:.1f}" for ms in spread(times)))
        for name, times in report.think_ms.items()
        if times
    )
    return table(say, "thinking decisions median p95 max", rows)
