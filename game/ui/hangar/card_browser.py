"""The cards to choose from, along the bottom, with their filters and their order."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Card, Spot, inventory_key, kind_of
from game.battle.inspection import accuracy_lost, fresh_numbers
from game.battle.loadout import best_address, sockets
from game.battle.squads import Mount
from game.hangar.editing import Change, Editing, PickedCard
from game.referee.words import Phrase
from game.ui.hangar import cards
from game.ui.hangar.layout import BROWSER
from game.ui.hangar.marks import corner_tag
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK, PAPER, SOFT, TIMBER
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import KEYCAP, Button, Pages

_CONTROLS, _cards = BROWSER.rows(30, cards.HEIGHT, gap=17)
_ROW = _cards.inset(4, 0)
_RACK, _RACK_EDGE = BROWSER.trim(bottom=4).foot(103), BROWSER.inset(-4, 0).foot(9)
_WARNING = 20
_TILTS = (1.4, -0.8, 0.9, -1.2, 0.5, -0.6, 1.1, -1.0, 0.7)
"""In degrees, for each place in the row."""
_MARGIN = 10
_CONTROL = widgets.CHIT._replace(fill=PAPER, depth=0)


def _protects(card: Equipment) -> bool:
    gains = (card.modifiers.get(number, 0) for number in ("defence", "evasion"))
    return max(card.guard, card.armour, *gains) > 0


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


def _draw_warning(c: Canvas, picture: Region, warning: Phrase) -> None:
    words, strip = c.say.word(warning), picture.inset(1, 0).foot(_WARNING)
    if warning.key == "hangar.lost":  # So common that it must not hide the picture.
        corner = strip.move(0, -1).bottomright
        corner_tag(c, words, BoxStyle(CARD, DAMAGE, 1.2, 4), DAMAGE, bottomright=corner)
    else:
        c.box(strip, BoxStyle(DAMAGE, CARD, 1.2, 4))
        c.text(words, strip.inset(3, 0), 13, CARD, align="centre")


class CardBrowser:
    def __init__(self, editing: Editing) -> None:
        self._editing, library, owned = editing, editing.library, editing.editor.inventory
        every: list[Card] = [*library.frames.values(), *library.pilots.values()]
        every += library.equipment.values()
        self.cards = [card for card in every if owned is None or owned[inventory_key(card)] > 0]
        self.group = "equipment" if editing.design else "frame"
        self.order, self.suited_only = ORDERS[0], False
        self.pages = Pages(len(_TILTS))
        self._pictures: dict[object, Surface] = {}

    def show(self, group: str) -> None:
        self.group, self.pages.page = group, 0

    def _choose_group(self, group: str) -> None:
        target = self._editing.target
        if target and target.kind != (group if group in ("frame", "pilot") else "equipment"):
            self._editing.target = None
        self.show(group)

    def _next_order(self) -> None:
        self.order, self.pages.page = next_of(ORDERS, self.order), 0

    def _set_suited(self, on: bool) -> None:
        self.suited_only, self.pages.page = on, 0

    def _suits(self, card: Card) -> bool:
        design, target = self._editing.design, self._editing.target
        if design is None or isinstance(card, Frame):
            return True
        if isinstance(card, Pilot):
            return not self.suited_only or design.frame.type in card.skills
        if target and target.kind == "equipment":
            return sockets(design)[target.at].takes(card)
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
        return list(_ROW.columns_for(self.pages.of(found), at_least=len(_TILTS), gap=8))

    def draw(self, c: Canvas, pick: Callable[[Card, Region], None]) -> None:
        c.box(_RACK, BoxStyle("#6b4226", "#2b1a10", 1.5, 6))
        self._draw_controls(c)
        editing, places = self._editing, self.places(c)
        spare = editing.editor.spare(editing.squad)
        for tilt, (rect, card) in zip(_TILTS, places, strict=False):
            tip = "\n".join(cards.card_words(card, self._editing.library, c.say))
            picked, name = editing.picked == PickedCard(card), c.say.word(card.name)
            lit = c.hotspot(rect, partial(pick, card, rect), tip="" if picked else tip, label=name)
            change = editing.placing(PickedCard(card))
            if lit or picked:
                rect, tilt = rect.move(0, -6 if picked else -3), 0
            if picked:
                c.box(rect.inflate(11, 12).move(0, 1), BoxStyle(GOLD, INK, 1.6, 11, depth=2))
            c.picture(self._picture(c, card, tilt, dim=bool(change.refusal)), rect.center)
            picture = cards.picture_place(rect)
            if warning := self._warning(card, change):
                _draw_warning(c, picture, warning)
            if spare is not None:
                left = spare[inventory_key(card)]
                widgets.tag(c, f"×{left}", picture.right_end(36).center, INK if left else SOFT)
        if not places:
            c.text(c.say("hangar.no_cards"), _ROW, 19, CARD, align="centre")
        c.box(_RACK_EDGE, BoxStyle(TIMBER, INK, 1.4, 3, shadow=2))

    def _warning(self, card: Card, change: Change) -> Phrase | None:
        """The worst of what would come of playing the card."""
        if change.refusal:
            gone = change.refusal.key == "hangar.none_left"
            return Phrase("hangar.tag.none_left" if gone else "hangar.tag.no_fit")
        rules, (before, after) = self._editing.editor.rules, self._editing.compared(change)
        if before is None or after is None or change.spot is None:
            return None
        if isinstance(card, Pilot) and card.skills and after.frame.type not in card.skills:
            return Phrase("hangar.tag.wrong_skill")
        if isinstance(card, Equipment):
            was, now = (fresh_numbers(each, rules).mobility.terms for each in (before, after))
            if now.get("overweight", 0) < was.get("overweight", 0):
                return Phrase("hangar.tag.overweight", n=-now["overweight"])
            if lost := accuracy_lost(Mount(card, sockets(after)[change.spot.at].hardpoint)):
                return Phrase("hangar.lost", n=lost)
        return None

    def _picture(self, c: Canvas, card: Card, tilt: float, dim: bool) -> Surface:
        key = (kind_of(card), card.id, tilt, dim, c.scale, c.say.language)
        if key not in self._pictures:
            if len(self._pictures) > 6 * len(_TILTS):
                self._pictures.clear()
            # Drawn twice the size, so that tilting does not blur the print.
            zoom = 2 if tilt else 1
            whole = Region((0, 0), (cards.WIDTH + 2 * _MARGIN, cards.HEIGHT + 2 * _MARGIN))
            piece = c.offscreen(whole.w * zoom, whole.h * zoom)
            piece.scale *= zoom
            cards.draw_card(piece, whole.inset(_MARGIN), card, self._editing.library)
            c.clipped += piece.clipped
            picture = piece.painted()
            if dim:
                picture.fill("#a09890", special_flags=pygame.BLEND_RGB_MULT)
            if tilt:
                turned = pygame.transform.rotozoom(picture, tilt, 1)
                picture = pygame.transform.smoothscale_by(turned, 1 / zoom)
            self._pictures[key] = picture
        return self._pictures[key]

    def _draw_controls(self, c: Canvas) -> None:
        groups, suited, order, pages = _CONTROLS.columns(*shares((56, 27, 23, 18)), gap=12)
        key, groups = groups.columns(KEYCAP, REST, gap=9)
        widgets.keycap(c, "w", key.x, key.centery)
        widgets.keyed_chooser(c, groups, "hangar.group", GROUPS, self.group, self._choose_group)
        c.shortcut("w", partial(self._choose_group, next_of(list(GROUPS), self.group)))
        self._draw_filter(c, suited, self._editing.target)
        label = c.say(f"hangar.order.{self.order}")
        widgets.button(c, order.trim(bottom=2), Button(label, self._next_order, "s"), 15)
        c.box(pages, _CONTROL)
        if self.pages.count > 1:
            back, pager, on = pages.inset(4, 0).columns(KEYCAP, REST, KEYCAP, gap=3)
            self.pages.draw(c, pager)
            for name, by, key in (("q", -1, back), ("e", 1, on)):
                widgets.keycap(c, name, key.x, key.centery)
                c.shortcut(name, partial(self.pages.turn, by))
        else:
            c.text("1 / 1", pages, 17, SOFT, align="centre")

    def _draw_filter(self, c: Canvas, rect: Region, target: Spot | None) -> None:
        if target:
            label = c.say("hangar.for_spot", spot=self._editing.spot_name(target))
            item = Button(label, self._editing.deselect, main=True)
            widgets.button(c, rect.trim(bottom=2), item, 15)
        else:
            c.box(rect, _CONTROL)
            widgets.option(c, rect.inset(4, 0), "hangar.suited", self.suited_only, self._set_suited)
