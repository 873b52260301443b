"""The hangar's screen: what each click, drag and key does to the squad on the bench."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from game.ai.outfitting import fill
from game.battle.hangar import Card, Spot, SquadEditor, card_at, named
from game.battle.squads import Squad
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.hangar import blueprint, cards, roster, tray
from game.ui.hangar.filing import Filing
from game.ui.hangar.preview import draw_preview
from game.ui.hangar.squad_files import SquadSaver, in_both, stored_squads
from game.ui.hangar.work import Held, Trial, Work
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import Region, around, columns
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.dialogs import NameDialog

LONGEST_NAME = 14
_STATUS = Region(1140, 10, 428, 54)
_NAMES = ("back", "place", "remove", "leader", "name", "undo", "redo", "fill", "menu", "finish")
_FOOTER = dict(
    zip(_NAMES, columns(widgets.FOOTER, (12, 21, 17, 15, 11, 11, 12, 16, 12, 22), 8), strict=True)
)


class HangarScene(Scene):
    """With no `done`, the squad is kept in the user's folder as it changes.

    With `done`, no file is written. On leaving, the scene pops itself and hands over the squad if
    it has changed, even one that cannot be fielded yet.
    """

    def __init__(self, app: App, route: routes.Hangar) -> None:
        super().__init__(app)
        self._route, squad, done = route, route.squad, route.done
        self._inventory, self._rules = route.inventory, route.rules or app.library.rules
        self._done = done
        self._dragging, self._filing = False, Filing(self)
        self._picked_at: Region | None = None
        path = None
        if squad is None and done is None:
            path, squad = next(iter(stored_squads(app.library)[0].items()), (None, None))
        self.open(squad or Squad(in_both(Phrase("hangar.new_name")), ()), path)

    def open(self, squad: Squad, path: Path | None) -> None:
        library = self.app.library
        self.work = Work(SquadEditor(squad, self._rules, self._inventory, library.hardpoint_types))
        self.tray = tray.Tray(library, self.work)
        self._opened = squad
        self.saver = None if self._done else SquadSaver(library, squad, path)

    @property
    def squad(self) -> Squad:
        return self.work.squad

    # Changing the squad

    def _change(self, change: Callable[[], object]) -> None:
        change()
        self.work.let_go()
        self.save()

    def save(self) -> None:
        if self.saver:
            self.work.editor.squad = self.saver.renamed(self.squad)
            self.saver.keep(self.squad)

    def keep(self, squad: Squad) -> None:
        self._change(partial(self.work.editor.keep, squad))

    def _carry_out(self, trial: Trial) -> None:
        if trial.refusal:
            self.app.sounds.play("refuse")
            self.app.notify(trial.refusal)
            return
        if self.app.controls.focus and self.work.held and not self.work.held.taken_from:
            self.app.controls.focus = self._picked_at
        self._change(partial(self.work.carry_out, trial))

    def _pick(self, card: Card, rect: Region) -> None:
        """A card in the tray. It is played at once if its spot is settled, or if picked twice."""
        work, self._picked_at = self.work, rect
        trial = work.placing(Held(card))
        if work.wanted or work.held == Held(card) or trial.refusal or not self.squad.designs:
            self._carry_out(trial)
            return
        work.held = Held(card)
        if self.app.controls.focus and trial.spot:
            self.app.controls.focus = self._spots().get(trial.spot, rect)

    def _touch(self, spot: Spot) -> None:
        work, card = self.work, card_at(self.squad, spot)
        if work.held:
            self._carry_out(work.placing(work.held, spot))
        elif card and spot.kind != "frame":
            work.held, work.wanted = Held(card, spot), None
        elif work.wanted == spot:
            work.let_go()
        else:
            work.wanted = spot
            self.tray.show(spot.kind)
            if self.app.controls.focus and (offered := self.tray.places(self.app.canvas)):
                self.app.controls.focus = offered[0][0]

    def _choose_unit(self, unit: int) -> None:
        if unit == len(self.squad.designs):
            self._touch(Spot("frame", unit))
        else:
            self.work.select(unit)

    def _fill(self) -> None:
        filled = fill(self.squad, self.tray.cards, self._rules, self._inventory)
        if filled == self.squad:
            self.app.notify(Phrase("hangar.nothing_to_fill"))
        self.keep(filled)

    def _name_unit(self) -> None:
        if design := self.work.design:
            title, now = Phrase("hangar.unit_name"), self.app.say.word(design.nickname or "")

            def done(name: str) -> None:
                if name != now:
                    self.keep(named(self.squad, self.work.unit, name))

            self.app.push(NameDialog(self.app, title, now, max(LONGEST_NAME, len(now)), done))

    # Other squads, and leaving

    def drop(self, path: Path) -> bool:
        if taken := self.saver is not None and path.suffix.lower() in (".yaml", ".yml"):
            self._filing.open_file(path)
        return taken

    def _to_battle(self) -> None:
        source = self.saver.source if self.saver else None
        if field := self._route.field:
            self.app.pop()
            if source:
                field(source)
        else:
            self._hand_back()
            self.app.go(routes.BattleSetup(source), replace=True)

    def _hand_back(self) -> None:
        if self._route.left:
            self._route.left(self.squad)

    def _leave(self) -> None:
        done, self._done = self._done, None
        self._hand_back()
        self.app.pop()
        if done and self.squad != self._opened:
            done(self.squad)

    def back(self) -> None:
        self._dragging = False
        if self.work.held or self.work.wanted:
            self.work.let_go()
        else:
            self._filing.safely(self._leave)

    def close(self) -> None:
        if self._done and self.squad != self._opened:
            self._done(self.squad)

    # The pointer

    def _spots(self) -> dict[Spot, Region]:
        found, units = blueprint.places(self.work), len(self.squad.designs)
        vacancies = roster.places(self.work)[units:] if units else []
        return found | {Spot("frame", units): rect for rect in vacancies}

    def _held_at(self, at: Point) -> Held | None:
        for rect, offered in self.tray.places(self.app.canvas):
            if rect.collidepoint(at):
                return Held(offered)
        for spot, rect in self._spots().items():
            card = card_at(self.squad, spot)
            if card and spot.kind != "frame" and rect.collidepoint(at):
                return Held(card, spot)
        return None

    def _dropping(self, held: Held, at: Point) -> Trial | None:
        """What letting go of a card there would do."""
        roll = {Spot("frame", unit): rect for unit, rect in enumerate(roster.places(self.work))}
        for spot, rect in (*self._spots().items(), *roll.items()):
            if rect.collidepoint(at):
                return self.work.placing(held, spot)
        if held.taken_from and tray.AREA.collidepoint(at):
            return self.work.removing(held.taken_from)
        return None

    def drag(self, start: Point, by: Point) -> bool:
        if not self._dragging and (held := self._held_at(start)):
            self.work.held, self._dragging = held, True
            self.app.redraw()
        return self._dragging

    def handle(self, event: Event) -> bool:
        if self._dragging and event.type == pygame.MOUSEBUTTONUP and event.button <= 3:
            held, self._dragging = self.work.held, False
            if held and (trial := self._dropping(held, self.app.canvas.units(event.pos))):
                self._carry_out(trial)
            self.work.let_go()
        return False

    def click(self, at: Point) -> None:
        self.work.let_go()

    def scroll(self, at: Point, by: int) -> None:
        self.tray.pages.turn(-by)

    @property
    def moving(self) -> bool:
        return self._dragging

    def animate(self, c: Canvas) -> None:
        if self.work.held and (at := self.app.controls.pointer):
            c.box(around(at, 70, 70).move(22, 26), widgets.PANEL)
            cards.draw_picture(c, self.work.held.card, (at[0] + 22, at[1] + 26), 64)

    # Drawing

    def _removal(self, lit: Region | None) -> Trial | None:
        """Of the card in hand, or the one pointed at, or else of the whole unit."""
        work = self.work
        if work.held:
            return work.removing(work.held.taken_from) if work.held.taken_from else None
        pointed = next((spot for spot, rect in self._spots().items() if rect == lit), None)
        return work.removing(pointed or Spot("frame", work.unit))

    def _looking(self, c: Canvas) -> tuple[Held | None, Trial | None]:
        """The card whose hardpoints light up, and the change to preview."""
        work, held = self.work, self.work.held
        spot = next((spot for spot, rect in self._spots().items() if rect == c.lit), None)
        if c.lit == _FOOTER["remove"]:
            return held, self._removal(None)
        if c.lit == _FOOTER["leader"]:
            return held, work.promoting()
        if held and self._dragging:
            return held, self._dropping(held, self.app.controls.pointer or (0, 0))
        if held and spot and spot != held.taken_from:
            return held, work.placing(held, spot)
        if card := next((card for rect, card in self.tray.places(c) if rect == c.lit), None):
            return Held(card), work.placing(Held(card))
        if held:
            return held, work.removing(held.taken_from) if held.taken_from else work.placing(held)
        return None, None

    def draw(self, c: Canvas) -> None:
        work, library, (shown, trial) = self.work, self.app.library, self._looking(c)
        widgets.header(c, c.say("hangar.title"), c.say("hangar.note"))
        if (saver := self.saver) and saver.failure:
            words = c.say("hangar.failing", detail=saver.failure)
            c.text(words, _STATUS, 15, DAMAGE, align="right")
        elif saver and saver.path:
            c.text(c.say("hangar.saved", file=saver.path.name), _STATUS, 15, SOFT, align="right")
        self.tray.draw(c, self._pick)
        blueprint.Blueprint(c, work, library, shown, trial).draw(self._touch, self._name_unit)
        rename = self._filing.rename if self.saver else None
        roster.draw_roster(c, work, library, trial, self._choose_unit, rename)
        draw_preview(c, work, trial)
        for name, item in self._buttons(c, trial).items():
            widgets.button(c, _FOOTER[name], item, 16)

    def _buttons(self, c: Canvas, trial: Trial | None) -> dict[str, Button]:
        work, editor, say = self.work, self.work.editor, c.say

        def doing(trial: Trial | None) -> Callable[[], None] | None:
            return partial(self._carry_out, trial) if trial and not trial.refusal else None

        placing = trial if work.held and trial and trial.card else None
        place = say("hangar.place")
        if placing and placing.spot:
            place = say("hangar.place_at", spot=work.spot_name(placing.spot))
        removal = self._removal(c.lit)
        whole = removal and removal.spot and removal.spot.kind == "frame"
        faults = "\n".join(map(say.word, editor.faults(self.squad)))
        finish = partial(self._filing.safely, self._to_battle if self.saver else self._leave)
        undo, redo = partial(self._change, editor.undo), partial(self._change, editor.redo)
        return {
            "back": self.back_button(),
            "place": Button(place, doing(placing), "return", main=True),
            "remove": Button(
                say("hangar.remove_unit" if whole else "hangar.remove"), doing(removal), "delete"
            ),
            "leader": Button(say("hangar.lead"), doing(work.promoting()), "l", say("tip.leader")),
            "name": Button(say("hangar.name"), self._name_unit if work.design else None, "n"),
            "undo": Button(say("hangar.undo"), undo if editor.past else None, "z"),
            "redo": Button(say("hangar.redo"), redo if editor.future else None, "y"),
            "fill": Button(say("hangar.fill"), self._fill, "f", say("hangar.fill.tip")),
            "menu": Button(say("hangar.menu"), self._filing.show_menu, "m", say("hangar.menu.tip")),
            "finish": Button(
                say("hangar.to_battle" if self.saver else "hangar.use"),
                None if faults else finish,
                "f5",
                faults,
                main=not work.held,
            ),
        }
