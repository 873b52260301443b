"""A YAML file as people type it: plain strings, lists and mappings, each with its line."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NoReturn

import yaml

from game.files.names import fold
from game.files.reading import read_text
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_PROBLEMS = 100
MAX_VALUES = 100_000
"""Counted after aliases are expanded."""

Field = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_WIDE_COLON = re.compile(r"^[\s-]*[^\s:#\"'{\[]+：|[{,]\s*[a-z_]+：")
_BARE_COLOUR = re.compile(r"colou?r:\s+#[0-9a-f]{6}\b", re.IGNORECASE)
_NOTHING = ("~", "null")
"""A key with one of these, or with nothing after it, is a key left out."""


class Document:
    """Every scalar stays a string, so YAML cannot read `no` as false or `010` as 8."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self._lines: dict[Field, int] = {(): 1}
        text = read_text(path, MAX_BYTES)
        self._text = text.split("\n")
        try:
            self._refuse_deep(text)
            root = yaml.compose(text, yaml.CBaseLoader)
        except yaml.YAMLError as error:
            raise BadInput(list(self._typing_slips(text)) or [self._syntax(error, text)]) from None
        self._slips = {each.line: each for each in self._typing_slips(text)}
        self.data = {} if root is None else self._plain(root, ())

    def complain(self, field: Field, cause: Phrase) -> None:
        problem = self.problem(field, cause)
        self.problems.append(self._slips.get(problem.line) or problem)

    def problem(
        self, field: Field, cause: Phrase, severity: Literal["error", "warning"] = "error"
    ) -> Problem:
        """At the line of the nearest enclosing value that the file has."""
        found = field
        while found not in self._lines:
            found = found[:-1]
        name = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in field)
        return Problem(cause, str(self.path), self._lines[found], name.lstrip("."), severity)

    def report(self) -> list[Problem]:
        return sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line or 0)

    def _refuse(self, key: str, limit: int, line: int) -> NoReturn:
        raise BadInput([Problem(Phrase(key, limit=limit), str(self.path), line)])

    def _refuse_deep(self, text: str) -> None:
        """Composing recurses, so depth is measured first, on the flat stream of events."""
        depth = 0
        for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if depth > MAX_DEPTH:
                self._refuse("problem.too_deep", MAX_DEPTH, line)
            if count > 3 * MAX_VALUES:
                self._refuse("problem.too_many_values", MAX_VALUES, line)

    def _plain(self, node: yaml.Node, field: Field) -> object:
        line = self._lines.setdefault(field, node.start_mark.line + 1)
        if len(field) > MAX_DEPTH:
            self._refuse("problem.too_deep", MAX_DEPTH, line)
        if len(self._lines) > MAX_VALUES:
            self._refuse("problem.too_many_values", MAX_VALUES, line)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*field, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, field)
        return node.value.strip()

    def _mapping(self, node: yaml.MappingNode, field: Field) -> dict[str, object]:
        found: dict[str, object] = {}
        for key_node, value in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                self.problems.append(Problem(Phrase("problem.bad_key"), str(self.path), line))
                continue
            key = fold(key_node.value)
            if (first := self._lines.get((*field, key))) is not None:
                cause = Phrase("problem.repeated_key", line=first)
                self.problems.append(Problem(cause, str(self.path), line, key))
                continue
            self._lines[*field, key] = line
            plain = self._plain(value, (*field, key))
            if plain == "" and node.flow_style and not value.style:
                # YAML reads `{uses:1}` and the end of `{en: Hello, world}` as keys with no value.
                self.complain(field, Phrase("problem.no_value", key=key_node.value[:40]))
            elif plain == "" and _BARE_COLOUR.search("".join(self._text[line - 1 : line])):
                self.complain((*field, key), Phrase("problem.colour"))
            elif plain != "" and (plain not in _NOTHING or getattr(value, "style", None)):
                found[key] = plain
        return found

    def _typing_slips(self, text: str) -> Iterator[Problem]:
        """What a Japanese keyboard or an editor slips in, and YAML would blame on other things."""
        for number, line in enumerate(text.split("\n"), 1):
            indent = line[: len(line) - len(line.lstrip())] if line.strip() else ""
            if line.startswith("```"):
                yield Problem(Phrase("problem.fence"), str(self.path), number)
            elif "\t" in indent:
                yield Problem(Phrase("problem.tab"), str(self.path), number)
            elif "　" in indent or ":　" in line.partition("#")[0]:
                yield Problem(Phrase("problem.wide_space"), str(self.path), number)
            elif "\xa0" in indent or ":\xa0" in line.partition("#")[0]:
                yield Problem(Phrase("problem.hard_space"), str(self.path), number)
            elif _WIDE_COLON.search(line.partition("#")[0]):
                yield Problem(Phrase("problem.wide_colon"), str(self.path), number)

    def _syntax(self, error: yaml.YAMLError, text: str) -> Problem:
        if isinstance(error, yaml.reader.ReaderError):
            line = text.encode()[: error.position].count(b"\n") + 1
            return Problem(Phrase("problem.control_character"), str(self.path), line)
        mark = getattr(error, "problem_mark", None)
        cause = Phrase("problem.not_yaml", detail=getattr(error, "problem", None) or "")
        return Problem(cause, str(self.path), mark.line + 1 if mark else None)
