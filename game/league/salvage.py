"""What a beaten enemy leaves on the field, and picking from it."""

from dataclasses import replace

from game.battle.match import Battle
from game.battle.units import Unit
from game.league.collection import CardRef, Definitions, OwnedFrame, Profile, Salvage
from game.league.shop import within_limits
from game.referee.dice import derive
from game.referee.problems import NotAllowed
from game.referee.sides import Side
from game.referee.words import Phrase

MORE_THAN_PICKS, FEWEST_OFFERS = 4, 3


def left_by(side: Side, battle: Battle, picks: int) -> Salvage | None:
    """Its wrecks and the cards still on them. If those are few, some that it dropped as it fled."""
    units = [unit for id, unit in battle.state.units.items() if id.side is side and unit.deployed]

    def shuffled(cards: set[CardRef]) -> list[CardRef]:
        return sorted(cards, key=lambda card: derive(battle.seed, card.id))

    def equipment(some: list[Unit]) -> set[CardRef]:
        return {CardRef("equipment", it.card.id) for unit in some for _, it in unit.mounted}

    wrecks = [unit for unit in units if not unit.durability]
    frames = {CardRef("frame", unit.design.frame.id) for unit in wrecks}
    offers = [*shuffled(frames)[:2], *shuffled(equipment(wrecks))][: picks + MORE_THAN_PICKS]
    dropped = shuffled(equipment(units) - {*offers})
    offers += dropped[: max(0, max(FEWEST_OFFERS, picks + 1) - len(offers))]
    return Salvage(tuple(offers), min(picks, len(offers))) if picks and offers else None


def on_offer(profile: Profile, cards: Definitions) -> list[CardRef]:
    """Without any that only the mission defines."""
    return [it for it in profile.salvage.cards if it.definition(cards)] if profile.salvage else []


def taken(profile: Profile, card: CardRef, cards: Definitions) -> Profile:
    """Raises `NotAllowed`."""
    if (salvage := profile.salvage) is None or card not in on_offer(profile, cards):
        raise NotAllowed(Phrase("league.changed_meanwhile", name=profile.name))
    rest = Salvage(tuple(it for it in salvage.cards if it != card), salvage.picks - 1)
    profile = replace(profile, salvage=rest if rest.picks and rest.cards else None)
    if card.kind != "frame":
        return within_limits(profile.with_spares(card))
    wreck = OwnedFrame(card.id, cards.frames[card.id].durability)
    return within_limits(replace(profile, frames=(*profile.frames, wreck)))
