"""Spending points: repairs, new cards, and replacing those that were lost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.battle.cards import Frame
from game.league.collection import (
    MOST_CARDS,
    MOST_FRAMES,
    CardRef,
    Definitions,
    Kind,
    OwnedFrame,
    Profile,
    Slot,
)
from game.referee.problems import NotAllowed
from game.referee.words import Phrase


@dataclass(frozen=True)
class Prices:
    per_cost: dict[Kind, int]
    """Points for each point of a card's cost."""
    repair: int
    """Points for each point of durability."""
    recruits: tuple[str, ...]
    """The pilots of whom a profile may have any number."""


def _standard(frame: Frame) -> list[CardRef]:
    return [
        CardRef("equipment", c.id) for each in frame.standard for c in (each.card, *each.carries)
    ]


def _charged(profile: Profile, points: int) -> Profile:
    if points > profile.points:
        raise NotAllowed(Phrase("league.too_dear", price=points, points=profile.points))
    return replace(profile, points=profile.points - points)


@dataclass(frozen=True)
class Shop:
    """Each deal gives the profile as it is afterwards, or raises `NotAllowed`."""

    cards: Definitions
    prices: Prices

    def price(self, card: CardRef) -> int:
        """A frame's includes its standard equipment."""
        if (found := card.definition(self.cards)) is None:
            raise NotAllowed(Phrase("league.undefined", id=card.id))
        extras = sum(map(self.price, _standard(found))) if isinstance(found, Frame) else 0
        return found.cost * self.prices.per_cost[card.kind] + extras

    def buy(self, profile: Profile, card: CardRef) -> Profile:
        price, found, had = self.price(card), card.definition(self.cards), profile.collection
        if found and card.kind == "pilot" and had[card] and card.id not in self.prices.recruits:
            raise NotAllowed(Phrase("league.hired_already", name=found.name))
        frames, spares = profile.frames, (*profile.spares, card)
        if isinstance(found, Frame):
            frames, spares = (*frames, OwnedFrame(card.id)), (*profile.spares, *_standard(found))
        if len(frames) > MOST_FRAMES or had.total() >= MOST_CARDS:
            raise NotAllowed(Phrase("league.full", frames=MOST_FRAMES, cards=MOST_CARDS))
        return replace(_charged(profile, price), frames=frames, spares=tuple(sorted(spares)))

    def damage(self, own: OwnedFrame) -> int:
        """What there is to repair."""
        frame = self.cards.frames.get(own.id)
        return min(own.damage, frame.durability) if frame else 0

    def repair(self, profile: Profile, index: int, most: int | None = None) -> Profile:
        """By as much as the points reach, and no more than `most`."""
        own, rate = profile.frames[index], self.prices.repair
        damage = self.damage(own)
        if not (wanted := damage if most is None else min(most, damage)):
            return profile
        mended = max(1, min(wanted, profile.points // rate))
        profile = _charged(profile, mended * rate)
        return profile.with_frame(index, replace(own, damage=damage - mended))

    def repair_squad(self, profile: Profile) -> Profile:
        """The leader first, while the points last."""
        for index in _squad(profile):
            if profile.points >= self.prices.repair:
                profile = self.repair(profile, index)
        return profile

    def replace_card(self, profile: Profile, index: int, slot: int) -> Profile:
        """With a spare of the same card if there is one, or else with a new one."""
        own = profile.frames[index]
        gap = own.slots[slot]
        if not gap.lost:
            return profile
        if gap.carrier is not None:
            profile = self.replace_card(profile, index, gap.carrier)
        return self._fill(profile, index, slot, replace(gap, lost=False))

    def recruit_for(self, own: OwnedFrame) -> CardRef | None:
        """The cheapest recruit who is skilled in this frame, or else the cheapest."""
        frame = self.cards.frames.get(own.id)
        pilots = (self.cards.pilots[id] for id in self.prices.recruits if id in self.cards.pilots)
        kind = frame.type if frame else ""
        best = min(pilots, key=lambda it: (kind not in it.skills, it.cost), default=None)
        return CardRef("pilot", best.id) if best and frame else None

    def seat_recruit(self, profile: Profile, index: int) -> Profile:
        """In the first seat that a death has left empty, if there is one."""
        own = profile.frames[index]
        if (card := self.recruit_for(own)) is None:
            raise NotAllowed(Phrase("league.no_recruit"))
        empty = (at for at, it in enumerate(own.slots) if it.lost and it.card.kind == "pilot")
        return self._fill(profile, index, next(empty, len(own.slots)), Slot(card))

    def _fill(self, profile: Profile, index: int, at: int, slot: Slot) -> Profile:
        if slot.card not in profile.spares:
            profile = self.buy(profile, slot.card)
        spares = list(profile.spares)
        spares.remove(slot.card)
        filled = profile.frames[index].with_slot(at, slot)
        return replace(profile, spares=tuple(spares)).with_frame(index, filled)

    def gaps(self, profile: Profile) -> list[tuple[int, int]]:
        """Each frame and slot of the squad that has lost its card: seats, weapons, the rest."""

        def urgency(gap: tuple[int, int]) -> tuple[bool, bool]:
            card = profile.frames[gap[0]].slots[gap[1]].card
            weapon = getattr(card.definition(self.cards), "weapon", None)
            return card.kind != "pilot", not (weapon and weapon.uses is None)

        found = (
            (index, at)
            for index in _squad(profile)
            for at, slot in enumerate(profile.frames[index].slots)
            if slot.lost and profile.frames[index].id in self.cards.frames
        )
        return sorted(found, key=urgency)

    def is_worn(self, profile: Profile) -> bool:
        """Whether its squad has damage to repair or cards to replace."""
        return any(self.damage(profile.frames[at]) for at in _squad(profile)) or bool(
            self.gaps(profile)
        )

    def refit_squad(self, profile: Profile) -> Profile:
        """Replaces every lost card that can be had, while the points last."""
        for index, slot in self.gaps(profile):
            try:
                profile = self.replace_card(profile, index, slot)
            except NotAllowed:
                continue
        return profile


def _squad(profile: Profile) -> Iterator[int]:
    frames = sorted(enumerate(profile.frames), key=lambda each: not each[1].leader)
    return (index for index, own in frames if own.in_squad)
