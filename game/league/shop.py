"""Buying and selling cards, and undoing either until the next battle."""

from dataclasses import dataclass, replace

from game.battle.cards import Frame
from game.league.campaign import Campaign
from game.league.careers import Career, card_of
from game.league.collection import (
    MOST_CARDS,
    MOST_FRAMES,
    MOST_POINTS,
    CardRef,
    Definition,
    Definitions,
    OwnedFrame,
    Profile,
    Receipt,
)
from game.league.journey import Journey
from game.referee.problems import NotAllowed
from game.referee.words import Phrase

MOST_RECEIPTS = 200


def charged(profile: Profile, points: int) -> Profile:
    """Fewer than none are paid to it."""
    if points > profile.points:
        raise NotAllowed(Phrase("league.too_dear", price=points, points=profile.points))
    return replace(profile, points=min(profile.points - points, MOST_POINTS))


def within_limits(profile: Profile) -> Profile:
    if len(profile.frames) > MOST_FRAMES or profile.collection.total() > MOST_CARDS:
        raise NotAllowed(Phrase("league.full", frames=MOST_FRAMES, cards=MOST_CARDS))
    return profile


def printed(card: CardRef) -> CardRef:
    """As the shop knows it, whichever pilot it has become."""
    return CardRef("pilot", card_of(card.id)) if card.kind == "pilot" else card


@dataclass(frozen=True)
class Shop:
    """Each deal gives the profile as it is afterwards, or raises `NotAllowed`."""

    cards: Definitions
    campaign: Campaign

    def _definition(self, card: CardRef) -> Definition:
        if (found := printed(card).definition(self.cards)) is None:
            raise NotAllowed(Phrase("league.undefined", id=card.id))
        return found

    def _standard(self, card: CardRef) -> list[CardRef]:
        """The equipment that comes with it."""
        frame = card.definition(self.cards)
        fittings = frame.standard if isinstance(frame, Frame) else ()
        return [
            CardRef("equipment", it.id) for each in fittings for it in (each.card, *each.carries)
        ]

    def bare_price(self, card: CardRef) -> int:
        return self._definition(card).cost * self.campaign.prices.per_cost[card.kind]

    def price(self, card: CardRef) -> int:
        """A frame's includes its standard equipment."""
        return sum(map(self.bare_price, (card, *self._standard(card))))

    def damage(self, own: OwnedFrame) -> int:
        """What there is to repair."""
        frame = self.cards.frames.get(own.id)
        return min(own.damage, frame.durability) if frame else 0

    def why_not_sold(self, profile: Profile, card: CardRef) -> Phrase | None:
        """At any price. The standard equipment of a frame that it owns is always sold."""
        journey, name = Journey(self.campaign, profile), self._definition(card).name
        if card.kind == "pilot" and card.id not in self.campaign.recruits:
            if card.id in journey.mourned:
                return Phrase("shop.dead", name=name)
            if any(each.card == card.id for each in profile.careers):
                return Phrase("league.hired_already", name=name)
        if card.id not in (*self.campaign.never_sold, *journey.withheld) or any(
            card in self._standard(CardRef("frame", own.id)) for own in profile.frames
        ):
            return None
        if mission := journey.withheld.get(card.id):
            key = "shop.rival" if mission.rival.pilot == card.id else "shop.not_yet"
            return Phrase(key, name=name, mission=mission.name)
        return Phrase("shop.never", name=name)

    def buy(self, profile: Profile, card: CardRef) -> Profile:
        if why := self.why_not_sold(profile, card):
            raise NotAllowed(why)
        for receipt in profile.receipts:
            if receipt.career and receipt.card == card and card.id not in self.campaign.recruits:
                return self.undo(profile, receipt)  # The same person comes back.
        price, career = self.price(card), None
        if card.kind == "pilot":
            career = Journey(self.campaign, profile).named(Career(profile.unused_id(card.id)))
            card = CardRef("pilot", career.id)
        profile = _with(profile, card, career).with_spares(*self._standard(card))
        return _noted(charged(within_limits(profile), price), Receipt(card, price))

    def _frame_to_sell(self, profile: Profile, id: str) -> int | None:
        """The most damaged of those that are not in the squad, or are wrecks."""
        idle = (
            index
            for index, own in enumerate(profile.frames)
            if own.id == id and not (own.in_squad and own.durability(self.cards))
        )
        return max(idle, key=lambda index: profile.frames[index].damage, default=None)

    def sell(self, profile: Profile, card: CardRef) -> Profile:
        """One that is not in use. A frame fetches less if damaged, and leaves its cards."""
        price = self.bare_price(card) * self.campaign.shares.selling // 100
        index = self._frame_to_sell(profile, card.id) if card.kind == "frame" else None
        if index is not None:
            own = profile.frames[index]
            price = max(price - self.damage(own) * self.campaign.prices.repair, price // 4)
            receipt = Receipt(card, price, sold=True, damage=own.damage)
            profile = _without_frame(profile, index)
        elif card in profile.spares:
            career = profile.career(card.id) if card.kind == "pilot" else None
            receipt = Receipt(card, price, sold=True, career=career)
            profile = _without(profile, card)
        else:
            raise NotAllowed(Phrase("shop.in_use", name=self._definition(card).name))
        return _noted(charged(profile, -price), receipt)

    def undo(self, profile: Profile, receipt: Receipt) -> Profile:
        """For the very points that were paid. A card that has been put to use is taken off."""
        if receipt not in profile.receipts:
            raise NotAllowed(Phrase("league.changed_meanwhile", name=profile.name))
        at = max(at for at, each in enumerate(profile.receipts) if each == receipt)
        profile = replace(profile, receipts=profile.receipts[:at] + profile.receipts[at + 1 :])
        if receipt.sold:
            profile = _with(profile, receipt.card, receipt.career, receipt.damage)
            return within_limits(charged(profile, receipt.points))
        for card in (receipt.card, *self._standard(receipt.card)):
            profile = self._given_back(profile, card)
        return charged(profile, -receipt.points)

    def _given_back(self, profile: Profile, card: CardRef) -> Profile:
        if card in profile.spares:
            return _without(profile, card)
        for index, own in sorted(
            enumerate(profile.frames), key=lambda it: (it[1].in_squad, -it[0])
        ):
            if card == ("frame", own.id) and not own.damage:
                return _without_frame(profile, index)
            if card in own.cards:
                return _without(_unmounted(profile, index, card), card)
        raise NotAllowed(Phrase("shop.gone", name=self._definition(card).name))


def _noted(profile: Profile, receipt: Receipt) -> Profile:
    return replace(profile, receipts=(*profile.receipts, receipt)[-MOST_RECEIPTS:])


def _with(profile: Profile, card: CardRef, career: Career | None, damage: int = 0) -> Profile:
    if card.kind == "frame":
        return replace(profile, frames=(*profile.frames, OwnedFrame(card.id, damage)))
    return (profile.with_career(career) if career else profile).with_spares(card)


def _without(profile: Profile, spare: CardRef) -> Profile:
    profile = profile.without_spare(spare)
    return profile.without_career(spare.id) if spare.kind == "pilot" else profile


def _without_frame(profile: Profile, index: int) -> Profile:
    rest = profile.frames[:index] + profile.frames[index + 1 :]
    return replace(profile, frames=rest).with_spares(*profile.frames[index].cards)


def _unmounted(profile: Profile, index: int, card: CardRef) -> Profile:
    """It goes to the spares, with all that it carries."""
    own = profile.frames[index]
    held = [(at, slot) for at, slot in enumerate(own.slots) if not slot.lost]
    place = max(at for at, slot in held if slot.card == card)
    for at, slot in held:
        if place in (at, slot.carrier):
            own = own.with_slot(at, replace(slot, lost=True))
            profile = profile.with_spares(slot.card)
    return profile.with_frame(index, own)
