"""Balancing may change what a card does, but never make a squad illegal."""

from collections import Counter
from pathlib import Path

from game.files.document import Document
from game.files.library import shipped_library

RELEASED = Document(Path(__file__).with_name("released_cards.yaml")).data


def test_no_card_asks_more_or_offers_less_than_when_it_was_released():
    library = shipped_library()
    for kind, cards in RELEASED.items():
        for id, was in cards.items():
            card = getattr(library, kind)[id]
            for number in {"cost", "judgement", "size"} & set(was):
                assert getattr(card, number) <= int(was[number]), (id, number)
            offered = (f"{it.location} {it.type}".strip() for it in getattr(card, "hardpoints", ()))
            assert Counter(was.get("hardpoints", ())) <= Counter(offered), id
            assert set(was.get("fits", ())) <= set(getattr(card, "fits", ())), id
            if kind == "frames":
                assert card.seats >= int(was["seats"]), id
                assert [each.card.id for each in card.standard] == was["standard"], id
