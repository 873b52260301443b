"""After a league battle: what each unit lost for good, and the points that were earned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.league.collection import KINDS, of_kind
from game.league.debrief import Debrief, Fate, Loss, Merit
from game.referee.sides import Side
from game.ui import routes
from game.ui.app import App
from game.ui.kit import art, emblems, headings, pictures, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, DAMAGE, FADED, GAIN, GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import CONTROL, GAP, Button
from game.ui.league.ending import show_ending
from game.ui.league.pilots import draw_experience
from game.ui.league.points import draw_points
from game.ui.league.profile_store import ProfileStore
from game.ui.league.talk import talk
from game.ui.scene import Scene

_UNITS, _SUMS = headings.BODY.columns(REST, 422, gap=GAP)
_FIGURE, _DAMAGE = 116, 248
_EARNINGS, _HEADING, _MERITS = 242, 40, 172
_TERMS, _TOTAL, _SUM, _LABEL = 86, 76, 39, 18
_STAMPS = {"dead": INK, "destroyed": DAMAGE, "consumed": SOFT}


class DebriefScene(Scene):
    """Of one profile after another. The result is in each already."""

    def __init__(
        self, app: App, stores: Sequence[ProfileStore], result: routes.Route | None = None
    ) -> None:
        super().__init__(app)
        self._waiting, self._result = list(stores), result
        self._has_talked = False

    def update(self, seconds: float) -> None:
        store, debrief = self._waiting[0], self._waiting[0].profile.debrief
        if not self._has_talked and debrief and not store.profile.debrief_read:
            self._has_talked, mission = True, store.campaign.mission(debrief.mission)
            if mission and (debrief.first_win or not store.journey.has_won(mission)):
                talk(store, mission.name, mission.won if debrief.won else mission.lost)

    def back(self) -> None:
        store = self._waiting[0]
        if self._waiting[1:]:
            del self._waiting[0]
        else:
            self.app.pop()
        if not (store.profile.debrief_read or store.paused):
            store.change(lambda profile: replace(profile, debrief_read=True), "paper")
            if _ends_the_campaign(store):
                show_ending(store)

    def draw(self, c: Canvas) -> None:
        store = self._waiting[0]
        profile, debrief = store.profile, store.profile.debrief
        assert debrief is not None
        widgets.header(c, c.say("debrief.title"), profile.name)
        outcome = "won" if debrief.won else "lost"
        key = (
            "ended" if _ends_the_campaign(store) else "first_win" if debrief.first_win else outcome
        )
        words = c.say(f"debrief.{key}.words", enemy=debrief.enemy, name=profile.name)
        if dead := tuple(it.name for it in profile.memorial if it.battle == profile.battles):
            words += "\n" + c.say("debrief.mourned", names=dead)
        ink = GAIN if debrief.won else DAMAGE
        headings.announcement(c, c.say(f"debrief.{outcome}"), words, ink)
        widgets.sheet(c, _UNITS, c.say("debrief.on_loan" if debrief.on_loan else "debrief.units"))
        for index, (row, fate) in enumerate(widgets.list_rows(_UNITS, debrief.fates, at_least=4)):
            if index:
                widgets.rule_above(c, row)
            _draw_fate(c, row, fate)
        _draw_sums(c, debrief, store)
        label = c.say("debrief.next" if self._waiting[1:] else "debrief.done")
        items = [Button(label, self.back, "return", main=True)]
        if result := self._result:
            items.append(Button(c.say("debrief.result"), partial(self.app.go, result), "r"))
        widgets.footer(c, items, widest=280)


def _draw_fate(c: Canvas, row: Region, fate: Fate) -> None:
    figure, damage, losses = row.columns(_FIGURE, _DAMAGE, REST, gap=11)
    size = min(row.h + 2, 124)
    standee = art.standee(fate.art, fate.size, Side.CHALLENGER, c.px(size))
    c.picture(standee, figure.center, 1 if fate.after else 0.4)
    if not fate.after:
        c.emblem(emblems.CROSS, figure.center, size * 0.45)
    _draw_damage(c, damage.centred(height=min(row.h - 6, 82)), fate)
    if not fate.losses:
        c.text(c.say("debrief.nothing_lost"), losses, 16, GAIN)
    places = losses.centred(height=min(row.h - 12, 112)).equal_columns(max(len(fate.losses), 6), 6)
    for place, loss in zip(places, fate.losses, strict=False):
        _draw_loss(c, place, loss)


def _draw_damage(c: Canvas, rect: Region, fate: Fate) -> None:
    name, change, boxes = rect.rows(*shares((9, 7, 9)))
    c.text(c.say.word(fate.name), name, 19)
    key = "wrecked" if not fate.after else "damaged" if fate.after < fate.before else "unharmed"
    words = c.say(f"debrief.{key}", before=fate.before, after=fate.after, full=fate.full)
    c.text(words, change, 15, DAMAGE if fate.after < fate.before else SOFT)
    widgets.pips(c, boxes, fate.after, fate.full, BLUE, fate.before - fate.after)


def _draw_loss(c: Canvas, rect: Region, loss: Loss) -> None:
    name, cause = c.say.word(loss.name), c.say(f"debrief.{loss.cause}")
    c.box(rect, BoxStyle(FADED, _STAMPS[loss.cause], 1.6, 6, depth=2))
    c.tip(rect, f"{name}\n{c.say(f'debrief.{loss.cause}.tip')}")
    picture = art.face if loss.cause == "dead" else art.icon
    if rect.w < 90 or rect.h < 60:
        c.picture(picture(loss.art, c.px(min(rect.size) - 4)), rect.center)
        return
    stamp, window, label = rect.trim(3, 3, 3, 2).rows(_LABEL, REST, _LABEL)
    widgets.stamp(c, stamp, cause, _STAMPS[loss.cause], 13)
    c.picture(picture(loss.art, c.px(window.h + 4)), window.center)
    c.text(name, label, 13, align="centre")


def _ends_the_campaign(store: ProfileStore) -> bool:
    debrief = store.profile.debrief
    return bool(debrief and debrief.first_win and debrief.mission == store.campaign.missions[-1].id)


def _draw_sums(c: Canvas, debrief: Debrief, store: ProfileStore) -> None:
    room = widgets.sheet(c, _SUMS, c.say("debrief.points")).trim(top=-4)
    earnings, heading, merits, note = room.rows(_EARNINGS, _HEADING, _MERITS, REST, gap=8)
    _draw_earnings(c, earnings, debrief, store.profile.points)
    c.text(c.say("debrief.experience"), heading.trim(left=4).head(CONTROL), 23)
    widgets.rule_below(c, heading.inset(-4, 0), heavy=True)
    rows = max(4, -(-len(debrief.merits) // 2))
    for place, merit in zip(merits.grid(2, rows, 5), debrief.merits, strict=False):
        _draw_merit(c, place, merit, store)
    new = (
        of_kind(store.printed, kind).get(id) for id in store.journey.newly_sold for kind in KINDS
    )
    if opened := tuple(card.name for card in new if card):
        c.paragraph(c.say("debrief.opened", cards=opened), note, 15, GAIN)
    else:
        words = c.say("debrief.on_loan.note" if debrief.on_loan else "debrief.note")
        c.paragraph(words, note, 15, SOFT)


def _draw_merit(c: Canvas, rect: Region, merit: Merit, store: ProfileStore) -> None:
    face, room = rect.columns(rect.h, REST, gap=6)
    pictures.photo(c, face, merit.art)
    words, bar = room.trim(right=8).rows(REST, 9)
    name = c.say.word(merit.name)
    label = c.say("debrief.merit", name=name, n=merit.kills) if merit.kills else name
    label = label if c.fits(label, words.w - 36, 14) else name
    stats.line(c, words, label, f"+{merit.experience}", (15, 18), (INK, GAIN))
    if career := store.profile.career(merit.id):
        draw_experience(c, bar, career, store.campaign.ranks)


def _draw_earnings(c: Canvas, rect: Region, debrief: Debrief, points: int) -> None:
    terms, total, owned = rect.rows(_TERMS, _TOTAL, CONTROL, gap=12)
    prize = "prize" if debrief.won else "share"
    _draw_lines(c, terms, {prize: debrief.prize, "for_score": debrief.for_score})
    c.box(total, widgets.CHIT._replace(fill=GOLD, depth=3))
    earned = f"+{debrief.points}"
    stats.line(c, total.inset(16, 0), c.say("debrief.earned"), earned, (19, 40), (INK, INK))
    label, amount = owned.columns(REST, 140)
    c.text(c.say("debrief.purse"), label, 17, SOFT)
    draw_points(c, amount, points)


def _draw_lines(c: Canvas, rect: Region, sums: dict[str, int]) -> None:
    for row, (key, n) in zip(rect.rows(*[_SUM] * len(sums), gap=3), sums.items(), strict=True):
        stats.line(c, row, c.say(f"debrief.{key}"), n, (17, 23), (INK, INK))
        widgets.rule_below(c, row)
