"""Making a squad whole again: repairs, and replacing the cards that were lost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.league.careers import card_of
from game.league.collection import CardRef, OwnedFrame, Profile, Slot
from game.league.shop import Shop, charged
from game.referee.problems import NotAllowed
from game.referee.words import Phrase


@dataclass(frozen=True)
class Repairs:
    """Each gives the profile as it is afterwards, or raises `NotAllowed`."""

    shop: Shop

    @property
    def rate(self) -> int:
        """Points for each point of durability."""
        return self.shop.campaign.prices.repair

    def repair(self, profile: Profile, index: int, most: int | None = None) -> Profile:
        """By as much as the points reach, and no more than `most`."""
        own, rate = profile.frames[index], self.rate
        damage = self.shop.damage(own)
        if not (wanted := damage if most is None else min(most, damage)):
            return profile
        mended = max(1, min(wanted, profile.points // rate))
        profile = charged(profile, mended * rate)
        return profile.with_frame(index, replace(own, damage=damage - mended))

    def repair_squad(self, profile: Profile) -> Profile:
        """The leader first, while the points last."""
        for index in _squad(profile):
            if profile.points >= self.rate:
                profile = self.repair(profile, index)
        return profile

    def replace_card(self, profile: Profile, index: int, slot: int) -> Profile:
        """With a spare of the same card if there is one, or else with a new one.

        Nobody is the same as a pilot who has died, so a recruit takes that seat.
        """
        own = profile.frames[index]
        gap = own.slots[slot]
        if not gap.lost:
            return profile
        if gap.card.kind == "pilot":
            return self.seat_recruit(profile, index)
        if gap.carrier is not None:
            profile = self.replace_card(profile, index, gap.carrier)
        return self._fill(profile, index, slot, replace(gap, lost=False))

    def recruit_for(self, profile: Profile, own: OwnedFrame) -> CardRef | None:
        """One who is skilled in this frame, if any is: from the reserve, or else the cheapest."""
        cards, recruits = self.shop.cards, self.shop.campaign.recruits
        if (frame := cards.frames.get(own.id)) is None:
            return None
        reserve = [it for it in profile.spares if it.kind == "pilot" and card_of(it.id) in recruits]

        def unsuited(card: CardRef) -> tuple[bool, bool, int]:
            pilot = cards.pilots[card_of(card.id)]
            return frame.type not in pilot.skills, card not in reserve, pilot.cost

        offered = (*reserve, *(CardRef("pilot", id) for id in recruits))
        known = (each for each in offered if card_of(each.id) in cards.pilots)
        return min(known, key=unsuited, default=None)

    def seat_recruit(self, profile: Profile, index: int) -> Profile:
        if (card := self.recruit_for(profile, profile.frames[index])) is None:
            raise NotAllowed(Phrase("league.no_recruit"))
        return self.seat(profile, index, card)

    def seat(self, profile: Profile, index: int, card: CardRef) -> Profile:
        """In the first seat that a death has left empty, if there is one."""
        own = profile.frames[index]
        empty = (at for at, it in enumerate(own.slots) if it.lost and it.card.kind == "pilot")
        return self._fill(profile, index, next(empty, len(own.slots)), Slot(card))

    def _fill(self, profile: Profile, index: int, at: int, slot: Slot) -> Profile:
        if slot.card not in profile.spares:
            profile = self.shop.buy(profile, slot.card)
            slot = replace(slot, card=profile.receipts[-1].card)
        filled = profile.frames[index].with_slot(at, slot)
        return profile.without_spare(slot.card).with_frame(index, filled)

    def gaps(self, profile: Profile) -> list[tuple[int, int]]:
        """Each frame and slot of the squad that has lost its card: seats, weapons, the rest."""

        def urgency(gap: tuple[int, int]) -> tuple[bool, bool]:
            card = profile.frames[gap[0]].slots[gap[1]].card
            weapon = getattr(card.definition(self.shop.cards), "weapon", None)
            return card.kind != "pilot", not (weapon and weapon.uses is None)

        found = (
            (index, at)
            for index in _squad(profile)
            for at, slot in enumerate(profile.frames[index].slots)
            if slot.lost and profile.frames[index].id in self.shop.cards.frames
        )
        return sorted(found, key=urgency)

    def is_worn(self, profile: Profile) -> bool:
        """Whether its squad has damage to repair or cards to replace."""
        return bool(self.bill(profile) or self.gaps(profile))

    def bill(self, profile: Profile) -> int:
        """For repairing all of its squad."""
        return self.rate * sum(self.shop.damage(profile.frames[at]) for at in _squad(profile))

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
