"""What the player is doing at the bench: the unit in front, the card in hand, what would follow."""

from typing import NamedTuple

from game.battle.hangar import Card, Spot, SquadEditor, card_at, cleared, kind_of, led_by
from game.battle.loadout import sockets
from game.battle.squads import Design, Squad
from game.referee.problems import NotAllowed
from game.referee.words import Name, Phrase


class Held(NamedTuple):
    card: Card
    taken_from: Spot | None = None
    """None for a card from the tray."""


class Trial(NamedTuple):
    """A change that has not been made yet. One that is refused leaves the squad as it is."""

    title: Phrase
    after: Squad
    spot: Spot | None = None
    card: Card | None = None
    """The card that would go to the spot."""
    refusal: Phrase | None = None


class Work:
    def __init__(self, editor: SquadEditor) -> None:
        self.editor, self._unit = editor, 0
        self.held: Held | None = None
        self.wanted: Spot | None = None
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
        self._unit, self.wanted = unit, None

    def let_go(self) -> None:
        self.held = self.wanted = None

    def spot_name(self, spot: Spot) -> Name | Phrase:
        if spot.kind == "pilot":
            return Phrase("hangar.seat", n=spot.at[0] + 1)
        if spot.kind == "frame":
            return Phrase("hangar.unit", n=spot.unit + 1)
        design = self.squad.designs[spot.unit]
        return design.frame.sheet.by_id[sockets(design)[spot.at].hardpoint.location].name

    def placing(self, held: Held, spot: Spot | None = None) -> Trial:
        """With no spot, on the one that was picked, or else on the unit's best."""
        card, spot, unit = held.card, spot or self.wanted, self.unit
        if spot and spot.kind == "frame" != kind_of(card) and card_at(self.squad, spot):
            unit, spot = spot.unit, None  # A unit's figure stands for the unit as a whole.
        try:
            spot = spot or self.editor.best_spot(card, unit)
            after = self.editor.placed(card, spot, held.taken_from)
        except NotAllowed as refused:
            title = Phrase("hangar.cannot", card=card.name)
            return Trial(title, self.squad, spot, refusal=refused.why)
        deed = "unit" if spot.unit == len(self.squad.designs) else spot.kind
        title = Phrase(f"hangar.if.{deed}", card=card.name, spot=self.spot_name(spot))
        return Trial(title, after, spot, card)

    def removing(self, spot: Spot) -> Trial | None:
        if (card := card_at(self.squad, spot)) is None:
            return None
        return Trial(Phrase("hangar.if.without", card=card.name), cleared(self.squad, spot), spot)

    def promoting(self) -> Trial | None:
        if self.design is None or (after := led_by(self.squad, self.unit)) == self.squad:
            return None
        return Trial(Phrase("hangar.if.leader", unit=self.design.name), after)

    def carry_out(self, trial: Trial) -> None:
        self.editor.keep(trial.after)
        self.let_go()
        if trial.spot:
            self._unit = trial.spot.unit

    def compared(self, trial: Trial | None) -> tuple[Design | None, Design | None]:
        """The unit that a trial is about, before and after. None where there is no such unit."""
        if trial is None or trial.refusal:
            return self.design, self.design
        unit, before, after = self.unit, self.squad.designs, trial.after.designs
        unit = trial.spot.unit if trial.spot else unit
        gone = len(after) < len(before)
        return before[unit] if unit < len(before) else None, None if gone else after[unit]
