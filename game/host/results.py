"""What a record says of its players: who won between two people, and how much the AI played."""

from game.files import head_to_head
from game.files.records import Record
from game.files.rule_sets import rules_of
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase


def count_result(record: Record) -> Phrase | None:
    """In the head-to-head tally, unless it is there. Gives what the players should be told."""
    outcome = record.match.state.outcome
    if not (outcome and record.id and head_to_head.are_two(record.names)):
        return None
    rules = rules_of(record.setup).id
    result = head_to_head.Result(rules=rules, names=record.names, winner=outcome.winner)
    try:
        aside = head_to_head.count(record.id, result)
    except BadInput as bad:
        return Phrase("names.not_counted", why=bad.problems[0].cause)
    return Phrase("names.put_aside", file=aside.name) if aside else None


def ai_share(record: Record, side: Side) -> tuple[int, int] | None:
    """How many of a side's choices the AI made, and how many there were, if that was counted."""
    if record.ai_choices is None:
        return None
    own = {index for index, choice in enumerate(record.match.choices) if choice.side is side}
    return len(own.intersection(record.ai_choices)), len(own)
