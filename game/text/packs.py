"""What a pack holds, in words."""

from collections.abc import Mapping, Sized

from game.referee.words import Phrase


def summary(contents: Mapping[str, Sized]) -> tuple[Phrase, ...]:
    return tuple(Phrase(f"pack.count.{kind}", n=len(files)) for kind, files in contents.items())
