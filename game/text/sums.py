"""A sum, spelt out."""

from game.referee.sums import Sum
from game.text.catalogue import Catalogue


def spelt(total: Sum, say: Catalogue) -> str:
    """Its terms without its total: "accuracy 10 + skill 4 − distance 4"."""
    text, so_far = "", 0
    for name, value in total.terms.items():
        so_far += value
        if name == "limit":
            text += say("sum.at_least" if value > 0 else "sum.at_most", n=so_far)
            continue
        if text:
            text, value = text + say("sum.minus" if value < 0 else "sum.plus"), abs(value)
        text += say("sum.term", name=say(f"term.{name}"), value=value)
    return text


def with_terms(total: Sum, say: Catalogue) -> str:
    """Its total, and its terms in brackets where there are several."""
    if len(total.terms) == 1:
        return say.word(total.total)
    return say("sum.with_terms", total=total.total, terms=spelt(total, say))
