"""A squad being edited: what is selected in it, and the changes that could be made."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.battle.hangar import Card, Spot, SquadEditor, card_at, cleared, kind_of, led_by
from game.battle.loadout import sockets
from game.battle.squads import Design, Squad
from game.files.library import Library
from game.hangar.squad_files import SquadSaver
from game.referee.problems import NotAllowed
from game.referee.words import Name, Phrase


class PickedCard(NamedTuple):
    card: Card
    taken_from: Spot | None = None
    """None for a card that is not in the squad."""


class Change(NamedTuple):
    """It has not been made yet. One that is refused leaves the squad as it is."""

    title: Phrase
    after: Squad
    spot: Spot | None = None
    card: Card | None = None
    """The card that would go to the spot."""
    refusal: Phrase | None = None


class Editing:
    def __init__(self, library: Library, editor: SquadEditor, saver: SquadSaver | None) -> None:
        self.library, self.editor, self.saver, self._unit = library, editor, saver, 0
        self.picked: PickedCard | None = None
        self.target: Spot | None = None
        """A spot picked before its card."""

    @property
    def squad(self) -> Squad:
        return self.editor.squad

    @property
    def unit(self) -> int:
        return max(0, min(self._unit, len(self.squad.designs) - 1))

    @property
    def design(self) -> Design | None:
        return self.squad.designs[self.unit] if self.squad.designs else None

    def select(self, unit: int) -> None:
        self._unit, self.target = unit, None

    def deselect(self) -> None:
        self.picked = self.target = None

    def spot_name(self, spot: Spot) -> Name | Phrase:
        if spot.kind == "pilot":
            return Phrase("hangar.seat", n=spot.at[0] + 1)
        if spot.kind == "frame":
            return Phrase("hangar.unit", n=spot.unit + 1)
        design = self.squad.designs[spot.unit]
        return design.frame.sheet.by_id[sockets(design)[spot.at].hardpoint.location].name

    def placing(self, picked: PickedCard, spot: Spot | None = None) -> Change:
        """With no spot, on the one that was picked, or else on the unit's best."""
        card, spot, unit = picked.card, spot or self.target, self.unit
        if spot and spot.kind == "frame" != kind_of(card) and card_at(self.squad, spot):
            unit, spot = spot.unit, None  # A unit's figure stands for the unit as a whole.
        try:
            spot = spot or self.editor.best_spot(card, unit)
            after = self.editor.placed(card, spot, picked.taken_from)
        except NotAllowed as refused:
            title = Phrase("hangar.cannot", card=card.name)
            return Change(title, self.squad, spot, refusal=refused.why)
        what = "unit" if spot.unit == len(self.squad.designs) else spot.kind
        title = Phrase(f"hangar.if.{what}", card=card.name, spot=self.spot_name(spot))
        return Change(title, after, spot, card)

    def removing(self, spot: Spot) -> Change | None:
        if (card := card_at(self.squad, spot)) is None:
            return None
        return Change(Phrase("hangar.if.without", card=card.name), cleared(self.squad, spot), spot)

    def promoting(self) -> Change | None:
        if self.design is None or (after := led_by(self.squad, self.unit)) == self.squad:
            return None
        return Change(Phrase("hangar.if.leader", unit=self.design.name), after)

    def apply(self, change: Change) -> None:
        self.keep(change.after)
        if change.spot:
            self._unit = change.spot.unit

    def keep(self, squad: Squad) -> None:
        self.edit(partial(self.editor.keep, squad))

    def edit(self, action: Callable[[], object]) -> None:
        action()
        self.deselect()
        self.save()

    def save(self) -> None:
        if self.saver:
            self.editor.squad = self.saver.renamed(self.squad)
            self.saver.save(self.squad)

    def compared(self, change: Change | None) -> tuple[Design | None, Design | None]:
        """The unit that a change is about, before and after. None where there is no such unit."""
        if change is None or change.refusal:
            return self.design, self.design
        unit, before, after = self.unit, self.squad.designs, change.after.designs
        unit = change.spot.unit if change.spot else unit
        gone = len(after) < len(before)
        return before[unit] if unit < len(before) else None, None if gone else after[unit]
