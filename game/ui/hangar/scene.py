"""The hangar's screen: what each click, drag and key does to the squad."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from game.ai.outfitting import fill
from game.battle.hangar import Card, Spot, SquadEditor, card_at
from game.battle.squads import Squad
from game.files.squads import read_squad
from game.hangar.editing import Change, Editing, PickedCard
from game.hangar.squad_files import SquadSaver, in_both, stored_squads
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.hangar import cards, layout, roster, unit_sheet
from game.ui.hangar.card_browser import CardBrowser
from game.ui.hangar.comparison import draw_comparison
from game.ui.hangar.squad_menu import SquadMenu
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import Region, shares
from game.ui.kit.widgets import Button
from game.ui.reloading import reload_cards
from game.ui.scene import Scene

_STATUS = widgets.HEADER.trim(right=20).right_end(428)
_BUTTON_SHARES = {
    "back": 12, "place": 21, "remove": 17, "leader": 15, "name": 11, "undo": 11, "redo": 12,
    "fill": 16, "menu": 12, "finish": 22,
}  # fmt: skip
_places = widgets.FOOTER.columns(*shares(_BUTTON_SHARES.values()), gap=8)
_BUTTONS = dict(zip(_BUTTON_SHARES, _places, strict=True))


class HangarScene(Scene):
    """With no `done`, the squad is saved in the user's folder as it changes.

    With `done`, no file is written. On leaving, the scene pops itself and gives `done` the squad if
    it has changed, even one that cannot be fielded yet.
    """

    def __init__(self, app: App, route: routes.Hangar) -> None:
        super().__init__(app)
        self._route, self._done, self._dragging = route, route.done, False
        self._picked_at: Region | None = None
        path, squad = None, route.squad
        if squad is None and route.done is None:
            path, squad = next(iter(stored_squads(app.library)[0].items()), (None, None))
        self.open(squad or Squad(in_both(Phrase("hangar.new_name")), ()), path)

    def open(self, squad: Squad, path: Path | None) -> Editing:
        route, self._opened = self._route, squad
        library = route.library or self.app.library
        rules = route.rules or library.rules
        editor = SquadEditor(squad, rules, route.inventory, library.hardpoint_types)
        saver = None if route.done else SquadSaver(library, squad, path)
        self.editing = Editing(library, editor, saver)
        self.browser = CardBrowser(self.editing)
        self.pages, self._menu = self.browser.pages, SquadMenu(self.app, self.editing, self.open)
        return self.editing

    def update(self, seconds: float) -> None:
        """A squad that is not on the disk, or no longer fits its cards, keeps those it has."""
        saver = self.editing.saver
        if saver and not saver.failure and reload_cards(self.app):
            if saver.source and self.squad.designs:
                with suppress(BadInput):
                    squad = read_squad(saver.source, self.app.library, unfinished=True)
                    self.open(squad, saver.source)
            else:
                self.open(self.squad, saver.source)

    @property
    def squad(self) -> Squad:
        return self.editing.squad

    # Changing the squad

    def _apply(self, change: Change) -> None:
        if change.refusal:
            self.app.sounds.play("refuse")
            self.app.notify(change.refusal)
            return
        if self.app.controls.focus and self.editing.picked and not self.editing.picked.taken_from:
            self.app.controls.focus = self._picked_at
        self.editing.apply(change)

    def _pick_card(self, card: Card, rect: Region) -> None:
        """From the browser. It is placed at once if its spot is settled, or if picked twice."""
        editing, picked, self._picked_at = self.editing, PickedCard(card), rect
        change = editing.placing(picked)
        if editing.target or editing.picked == picked or change.refusal or not editing.design:
            self._apply(change)
            return
        editing.picked = picked
        if self.app.controls.focus and change.spot:
            self.app.controls.focus = self._spots().get(change.spot, rect)

    def _pick_spot(self, spot: Spot) -> None:
        editing, card = self.editing, card_at(self.squad, spot)
        if editing.picked:
            self._apply(editing.placing(editing.picked, spot))
        elif card and spot.kind != "frame":
            editing.picked, editing.target = PickedCard(card, spot), None
        elif editing.target == spot:
            editing.deselect()
        else:
            editing.target = spot
            self.browser.show(spot.kind)
            if self.app.controls.focus and (offered := self.browser.places(self.app.canvas)):
                self.app.controls.focus = offered[0][0]

    def _choose_unit(self, unit: int) -> None:
        if unit == len(self.squad.designs):
            self._pick_spot(Spot("frame", unit))
        else:
            self.editing.select(unit)

    def _fill(self) -> None:
        editor = self.editing.editor
        filled = fill(self.squad, self.browser.cards, editor.rules, editor.inventory)
        if filled == self.squad:
            self.app.notify(Phrase("hangar.nothing_to_fill"))
        self.editing.keep(filled)

    # Other squads, and leaving

    def drop(self, path: Path) -> bool:
        if taken := self.editing.saver is not None and path.suffix.lower() in (".yaml", ".yml"):
            self._menu.open_file(path)
        return taken

    def _to_battle(self) -> None:
        source = saver.source if (saver := self.editing.saver) else None
        if field := self._route.field:
            self.app.pop()
            if source:
                field(source)
        else:
            self._report_squad()
            self.app.go(routes.BattleSetup(source), replace=True)

    def _report_squad(self) -> None:
        if self._route.left:
            self._route.left(self.squad)

    def _leave(self) -> None:
        done, self._done = self._done, None
        self._report_squad()
        self.app.pop()
        if done and self.squad != self._opened:
            done(self.squad)

    def back(self) -> None:
        self._dragging = False
        if self.editing.picked or self.editing.target:
            self.editing.deselect()
        else:
            self._menu.once_saved(self._leave)

    def close(self) -> None:
        if self._done and self.squad != self._opened:
            self._done(self.squad)

    # The pointer

    def _spots(self) -> dict[Spot, Region]:
        found, units = unit_sheet.places(self.editing), len(self.squad.designs)
        vacancies = roster.places(self.editing)[units:] if units else []
        return found | {Spot("frame", units): rect for rect in vacancies}

    def _spot_of(self, place: Region | None) -> Spot | None:
        return next((spot for spot, rect in self._spots().items() if rect == place), None)

    def _card_under(self, at: Point) -> PickedCard | None:
        for rect, offered in self.browser.places(self.app.canvas):
            if rect.collidepoint(at):
                return PickedCard(offered)
        for spot, rect in self._spots().items():
            card = card_at(self.squad, spot)
            if card and spot.kind != "frame" and rect.collidepoint(at):
                return PickedCard(card, spot)
        return None

    def _dropping(self, picked: PickedCard, at: Point) -> Change | None:
        """What letting go of a card there would do."""
        units = {Spot("frame", unit): rect for unit, rect in enumerate(roster.places(self.editing))}
        for spot, rect in (*self._spots().items(), *units.items()):
            if rect.collidepoint(at):
                return self.editing.placing(picked, spot)
        if picked.taken_from and layout.BROWSER.collidepoint(at):
            return self.editing.removing(picked.taken_from)
        return None

    def drag(self, start: Point, by: Point) -> bool:
        if not self._dragging and (picked := self._card_under(start)):
            self.editing.picked, self._dragging = picked, True
            self.app.redraw()
        return self._dragging

    def handle(self, event: Event) -> bool:
        if self._dragging and event.type == pygame.MOUSEBUTTONUP and event.button <= 3:
            picked, self._dragging = self.editing.picked, False
            if picked and (change := self._dropping(picked, self.app.canvas.units(event.pos))):
                self._apply(change)
            self.editing.deselect()
        return False

    def click(self, at: Point) -> None:
        self.editing.deselect()

    @property
    def moving(self) -> bool:
        return self._dragging

    def animate(self, c: Canvas) -> None:
        if self.editing.picked and (at := self.app.controls.pointer):
            c.box(dragged := Region.around(at, 70).move(22, 26), widgets.PANEL)
            cards.draw_picture(c, self.editing.picked.card, dragged.center, 64)

    # Drawing

    def _removal(self, lit: Region | None) -> Change | None:
        """Of the picked card, or the one pointed at, or else of the whole unit."""
        if picked := self.editing.picked:
            return self.editing.removing(picked.taken_from) if picked.taken_from else None
        return self.editing.removing(self._spot_of(lit) or Spot("frame", self.editing.unit))

    def _previewed(self, c: Canvas) -> tuple[PickedCard | None, Change | None]:
        """The card whose hardpoints light up, and the change to preview."""
        editing, picked, spot = self.editing, self.editing.picked, self._spot_of(c.lit)
        if c.lit == _BUTTONS["remove"]:
            return picked, self._removal(None)
        if c.lit == _BUTTONS["leader"]:
            return picked, editing.promoting()
        if picked and self._dragging:
            return picked, self._dropping(picked, self.app.controls.pointer or (0, 0))
        if picked and spot and spot != picked.taken_from:
            return picked, editing.placing(picked, spot)
        if card := next((card for rect, card in self.browser.places(c) if rect == c.lit), None):
            return PickedCard(card), editing.placing(PickedCard(card))
        if picked:
            return picked, self._removal(None) if picked.taken_from else editing.placing(picked)
        return None, None

    def draw(self, c: Canvas) -> None:
        editing, (shown, change) = self.editing, self._previewed(c)
        widgets.header(c, c.say("hangar.title"), c.say("hangar.note"))
        if (saver := editing.saver) and saver.failure:
            words = c.say("hangar.failing", detail=saver.failure)
            c.text(words, _STATUS, 15, DAMAGE, align="right")
        elif saver and saver.path:
            c.text(c.say("hangar.saved", file=saver.path.name), _STATUS, 15, SOFT, align="right")
        self.browser.draw(c, self._pick_card)
        sheet = unit_sheet.UnitSheet(c, editing, shown, change)
        sheet.draw(self._pick_spot, self._menu.rename_unit)
        roster.draw_roster(c, editing, change, self._choose_unit, self._menu.rename)
        draw_comparison(c, editing, change)
        for name, item in self._buttons(c, change).items():
            widgets.button(c, _BUTTONS[name], item, 16)
            if name in ("undo", "redo") and item.action:
                c.shortcut(f"ctrl+{item.key}", item.action)

    def _buttons(self, c: Canvas, change: Change | None) -> dict[str, Button]:
        editing, editor, say = self.editing, self.editing.editor, c.say

        def applying(change: Change | None) -> Callable[[], None] | None:
            return partial(self._apply, change) if change and not change.refusal else None

        placing = change if editing.picked and change and change.card else None
        place = say("hangar.place")
        if placing and placing.spot:
            place = say("hangar.place_at", spot=editing.spot_name(placing.spot))
        removal, promotion = self._removal(c.lit), editing.promoting()
        whole = removal and removal.spot and removal.spot.kind == "frame"
        remove = say("hangar.remove_unit" if whole else "hangar.remove")
        faults = "\n".join(map(say.word, editor.faults(self.squad)))
        leave = self._to_battle if editing.saver else self._leave
        finish = None if faults else partial(self._menu.once_saved, leave)
        finished = say("hangar.to_battle" if editing.saver else "hangar.use")
        rename = self._menu.rename_unit if editing.design else None
        undo, redo = partial(editing.edit, editor.undo), partial(editing.edit, editor.redo)
        return {
            "back": self.back_button(),
            "place": Button(place, applying(placing), "return", main=True),
            "remove": Button(remove, applying(removal), "delete"),
            "leader": Button(say("hangar.lead"), applying(promotion), "l", say("tip.leader")),
            "name": Button(say("hangar.name"), rename, "n"),
            "undo": Button(say("hangar.undo"), undo if editor.past else None, "z"),
            "redo": Button(say("hangar.redo"), redo if editor.future else None, "y"),
            "fill": Button(say("hangar.fill"), self._fill, "f", say("hangar.fill.tip")),
            "menu": Button(say("hangar.menu"), self._menu.show, "m", say("hangar.menu.tip")),
            "finish": Button(finished, finish, "f5", faults, main=not editing.picked),
        }
