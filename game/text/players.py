"""What a player is called, and what is said of their games."""

from collections.abc import Mapping

from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.catalogue import Catalogue, entries


def player_name(say: Catalogue, player: str) -> str:
    """A record may name a player that somebody wrote."""
    return say(key) if (key := f"player.{player}") in entries() else player


def head_to_head_words(names: Mapping[Side, str], standing: tuple[dict[Side, int], int]) -> Phrase:
    (one, other), (wins, draws) = SIDES, standing
    scores = {"wins": wins[one], "losses": wins[other]}
    words = Phrase("names.standing", one=names[one], other=names[other], **scores)
    return Phrase("names.standing.draws", standing=words, n=draws) if draws else words


def ai_share_words(share: tuple[int, int] | None) -> Phrase:
    """`share` is the challenger's choices that the AI made, and all of them."""
    if share is None:
        return Phrase("stronghold.ai.unknown")
    by_ai, choices = share
    if not by_ai:
        return Phrase("stronghold.ai.none")
    return Phrase("stronghold.ai.some", n=by_ai, of=choices, percent=round(100 * by_ai / choices))
