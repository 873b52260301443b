"""What a card would go with, among those that a profile owns."""

from collections.abc import Iterable, Iterator

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.loadout import best_address, loadout
from game.league.collection import Definition, Definitions, Profile
from game.league.lineup import design_of
from game.referee.words import Name, Phrase


def fits(card: Definition, profile: Profile, cards: Definitions) -> list[Phrase]:
    """Empty if it goes with nothing."""
    cards = profile.cards(cards)
    designs = [*filter(None, (design_of(own, cards) for own in profile.frames))]
    lists: dict[str, Iterable[Name]]
    if isinstance(card, Equipment):
        places = [(it, at) for it in designs if (at := best_address(it, card)) is not None]
        lists = {
            "free": (it.name for it, at in places if at not in loadout(it)),
            "instead": (it.name for it, at in places if at in loadout(it)),
        }
    elif isinstance(card, Pilot):
        lists = {"frames": (it.name for it in designs if _is_skilled(card, it.frame))}
    else:
        pilots = (cards.pilots.get(each.id) for each in profile.careers)
        lists = {"pilots": (it.name for it in pilots if it and _is_skilled(it, card))}
    return [*_phrases(lists)]


def _is_skilled(pilot: Pilot, frame: Frame) -> bool:
    return frame.type in pilot.skills or any(each.waives_skill for each in pilot.abilities)


def _phrases(lists: dict[str, Iterable[Name]]) -> Iterator[Phrase]:
    for key, names in lists.items():
        if found := tuple(dict.fromkeys(names)):
            yield Phrase(f"shop.fits.{key}", names=(*found[:6], "…") if found[6:] else found)
