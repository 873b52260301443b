"""The tray of cards along the bottom, with its filters and its order."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Card, Spot, inventory_key, kind_of
from game.battle.inspection import accuracy_lost, fresh_numbers
from game.battle.loadout import best_address, sockets
from game.battle.squads import Mount
from game.files.library import Library
from game.referee.words import Phrase
from game.ui.hangar import cards
from game.ui.hangar.work import Held, Trial, Work
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK, PAPER, SOFT, TIMBER
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button, Pages

AREA = Region(326, 604, 1260, 239)
_CONTROLS, _ROW = part(AREA, 0, 0, 0, 30), part(AREA, 4, 47, -4, cards.HEIGHT)
_TILTS = (1.4, -0.8, 0.9, -1.2, 0.5, -0.6, 1.1, -1.0, 0.7)
"""In degrees, for each place in the row."""
_MARGIN = 10


def _protects(card: Equipment) -> bool:
    return bool(card.guard or card.armour or card.modifiers.keys() & {"defence", "evasion"})


def _strength(card: Card) -> int:
    if isinstance(card, Equipment):
        return card.weapon.damage if card.weapon else card.guard + card.armour
    return card.durability if isinstance(card, Frame) else max(card.skills.values(), default=0)


def _weight(card: Card) -> int:
    return card.weight if isinstance(card, Equipment) else getattr(card, "size", 0)


GROUPS: dict[str, Callable[[Card], bool]] = {
    "frame": lambda card: isinstance(card, Frame),
    "pilot": lambda card: isinstance(card, Pilot),
    "equipment": lambda card: isinstance(card, Equipment),
    "weapon": lambda card: isinstance(card, Equipment) and card.weapon is not None,
    "protection": lambda card: isinstance(card, Equipment) and _protects(card),
    "support": lambda card: isinstance(card, Equipment) and not (card.weapon or _protects(card)),
}
ORDERS = ("set", "cost", "weight", "strength", "name")


def _draw_warning(c: Canvas, card: Region, warning: Phrase) -> None:
    words = c.say.word(warning)
    if warning.key == "hangar.lost":  # So common that it must not hide the picture.
        width = c.width(words, 12) + 8
        c.box(slip := part(card, -width - 7, 96, width, 17), BoxStyle(CARD, DAMAGE, 1.2, 4))
        c.text(words, slip, 12, DAMAGE, align="centre")
    else:
        c.box(slip := part(card, 7, 94, -7, 20), BoxStyle(DAMAGE, CARD, 1.2, 4))
        c.text(words, slip.inflate(-6, 0), 13, CARD, align="centre")


class Tray:
    def __init__(self, library: Library, work: Work) -> None:
        self._library, self._work, inventory = library, work, work.editor.inventory
        every: list[Card] = [*library.frames.values(), *library.pilots.values()]
        every += library.equipment.values()
        self.cards = [
            card for card in every if inventory is None or inventory[inventory_key(card)] > 0
        ]
        self.group = "equipment" if work.design else "frame"
        self.order, self.suited_only = ORDERS[0], False
        self.pages = Pages(len(_TILTS))
        self._pictures: dict[object, Surface] = {}

    def show(self, group: str) -> None:
        self.group, self.pages.page = group, 0

    def _choose_group(self, group: str) -> None:
        wanted = self._work.wanted
        if wanted and wanted.kind != (group if group in ("frame", "pilot") else "equipment"):
            self._work.wanted = None
        self.show(group)

    def _next_group(self) -> None:
        names = list(GROUPS)
        self._choose_group(names[(names.index(self.group) + 1) % len(names)])

    def _next_order(self) -> None:
        self.order, self.pages.page = ORDERS[(ORDERS.index(self.order) + 1) % len(ORDERS)], 0

    def _set_suited(self, on: bool) -> None:
        self.suited_only, self.pages.page = on, 0

    def _suits(self, card: Card) -> bool:
        design, wanted = self._work.design, self._work.wanted
        if design is None or isinstance(card, Frame):
            return True
        if isinstance(card, Pilot):
            return not self.suited_only or design.frame.type in card.skills
        if wanted and wanted.kind == "equipment":
            return sockets(design)[wanted.at].takes(card)
        return not self.suited_only or best_address(design, card) is not None

    def places(self, c: Canvas) -> list[tuple[Region, Card]]:
        """The page that is showing."""
        found = [card for card in self.cards if GROUPS[self.group](card) and self._suits(card)]
        if self.order == "name":
            found.sort(key=lambda card: c.say.word(card.name).casefold())
        elif self.order == "strength":
            found.sort(key=_strength, reverse=True)
        elif self.order != "set":
            found.sort(key=_weight if self.order == "weight" else lambda card: card.cost)
        return list(zip(columns(_ROW, len(_TILTS), 8), self.pages.of(found), strict=False))

    def draw(self, c: Canvas, pick: Callable[[Card, Region], None]) -> None:
        c.box(part(AREA, 0, 132, 0, -4), BoxStyle("#6b4226", "#2b1a10", 1.5, 6))
        self._draw_controls(c)
        work, places = self._work, self.places(c)
        spare = work.editor.spare(work.squad)
        for tilt, (rect, card) in zip(_TILTS, places, strict=False):
            tip = "\n".join(cards.card_words(card, self._library, c.say))
            held, name = work.held == Held(card), c.say.word(card.name)
            lit = c.hotspot(rect, partial(pick, card, rect), tip="" if held else tip, label=name)
            trial = work.placing(Held(card))
            if lit or held:
                rect, tilt = rect.move(0, -6 if held else -3), 0
            if held:
                c.box(rect.inflate(11, 12).move(0, 1), BoxStyle(GOLD, INK, 1.6, 11, depth=2))
            c.picture(self._picture(c, card, tilt, dim=bool(trial.refusal)), rect.center)
            if warning := self._warning(card, trial):
                _draw_warning(c, rect, warning)
            if spare is not None:
                left = spare[inventory_key(card)]
                widgets.tag(c, f"×{left}", (rect.right - 24, rect.y + 72), INK if left else SOFT)
        if not places:
            c.text(c.say("hangar.no_cards"), _ROW, 19, CARD, align="centre")
        c.box(part(AREA, -AREA.w, -9, 0, 9).inflate(8, 0), BoxStyle(TIMBER, INK, 1.4, 3, shadow=2))

    def _warning(self, card: Card, trial: Trial) -> Phrase | None:
        """The worst of what would come of playing the card."""
        if trial.refusal:
            gone = trial.refusal.key == "hangar.none_left"
            return Phrase("hangar.tag.none_left" if gone else "hangar.tag.no_fit")
        rules, (before, after) = self._work.editor.rules, self._work.compared(trial)
        if before is None or after is None or trial.spot is None:
            return None
        if isinstance(card, Pilot) and card.skills and after.frame.type not in card.skills:
            return Phrase("hangar.tag.wrong_skill")
        if isinstance(card, Equipment):
            was, now = (fresh_numbers(each, rules).mobility.terms for each in (before, after))
            if now.get("overweight", 0) < was.get("overweight", 0):
                return Phrase("hangar.tag.overweight", n=-now["overweight"])
            if lost := accuracy_lost(Mount(card, sockets(after)[trial.spot.at].hardpoint)):
                return Phrase("hangar.lost", n=lost)
        return None

    def _picture(self, c: Canvas, card: Card, tilt: float, dim: bool) -> Surface:
        key = (kind_of(card), card.id, tilt, dim, c.scale, c.say.language)
        if key not in self._pictures:
            if len(self._pictures) > 6 * len(_TILTS):
                self._pictures.clear()
            # Drawn twice the size, so that tilting does not blur the print.
            zoom = 2 if tilt else 1
            piece = c.offscreen(
                (cards.WIDTH + 2 * _MARGIN) * zoom, (cards.HEIGHT + 2 * _MARGIN) * zoom
            )
            piece.scale *= zoom
            rect = Region(_MARGIN, _MARGIN, cards.WIDTH, cards.HEIGHT)
            cards.draw_card(piece, rect, card, self._library)
            c.clipped += piece.clipped
            picture = piece.surface
            if dim:
                picture.fill("#a09890", special_flags=pygame.BLEND_RGB_MULT)
            if tilt:
                turned = pygame.transform.rotozoom(picture, tilt, 1)
                picture = pygame.transform.smoothscale_by(turned, 1 / zoom)
            self._pictures[key] = picture
        return self._pictures[key]

    def _draw_controls(self, c: Canvas) -> None:
        groups, suited, order, pages = columns(_CONTROLS, (56, 27, 23, 18), 12)
        widgets.keycap(c, "w", groups.x, groups.centery)
        names = {name: c.say(f"hangar.group.{name}") for name in GROUPS}
        widgets.chooser(c, part(groups, 30, 0, 0, 0), names, self.group, self._choose_group)
        c.shortcut("w", self._next_group)
        self._draw_filter(c, suited, self._work.wanted)
        label = c.say(f"hangar.order.{self.order}")
        widgets.button(c, part(order, 0, 0, 0, -2), Button(label, self._next_order, "s"), 15)
        c.box(pages, widgets.CHIT._replace(fill=PAPER, depth=0))
        if self.pages.count > 1:
            self.pages.draw(c, pages.inflate(-56, 0))
            for key, by, x in (("q", -1, pages.x + 4), ("e", 1, pages.right - 25)):
                widgets.keycap(c, key, x, pages.centery)
                c.shortcut(key, partial(self.pages.turn, by))
        else:
            c.text("1 / 1", pages, 17, SOFT, align="centre")

    def _draw_filter(self, c: Canvas, rect: Region, wanted: Spot | None) -> None:
        if wanted:
            label = c.say("hangar.for_spot", spot=self._work.spot_name(wanted))
            widgets.button(
                c, part(rect, 0, 0, 0, -2), Button(label, self._work.let_go, main=True), 15
            )
            return
        c.box(rect, widgets.CHIT._replace(fill=PAPER, depth=0))
        label, tip = c.say("hangar.suited"), c.say("hangar.suited.tip")
        widgets.tick_box(c, rect.inflate(-8, 0), label, self.suited_only, self._set_suited, tip)
