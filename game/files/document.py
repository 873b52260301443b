"""A YAML file as people type it: plain strings, lists and mappings, each with its line."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Literal, NoReturn

import yaml

from game.files import typing_slips
from game.files.names import fold
from game.files.reading import read_text
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase, printable

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_PROBLEMS = 100
MAX_VALUES, MAX_CHARACTERS = 100_000, 2_000_000
"""Counted after aliases are expanded."""

Field = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_BARE_COLOUR = re.compile(r"colou?r:\s+#[0-9a-f]{6}\b", re.IGNORECASE)
_DECOMPOSED = re.compile(r".[\u0300-\u036f\u3099\u309a]{1,3}")
"""Only these are composed: NFC would also change the kanji of some names, such as U+FA19."""
_NOTHING = ("~", "null")
"""A key with one of these, or with nothing after it, is a key left out."""


def as_yaml(data: object) -> str:
    return yaml.safe_dump(
        data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=1000
    )


def _is_from_hangar(text: str) -> bool:
    """Whether it is just as `as_yaml` would write it, where any name may stand unquoted."""
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        if text.startswith("version: 1\nname:") and len(text) < 20_000 and "<<" not in text:
            return as_yaml(yaml.safe_load(text)) == text
    return False


def _is_bare(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _can_hold_more(node: yaml.Node | None) -> bool:
    if isinstance(node, yaml.CollectionNode):
        return not node.flow_style
    return node is not None and not node.value


def _refuse(path: Path, key: str, limit: int, line: int) -> NoReturn:
    raise BadInput([Problem(Phrase(key, limit=limit), str(path), line)])


@lru_cache(maxsize=12)  # `check` reads a file once for its kind, and again as that kind.
def _compose(text: str, path: Path) -> yaml.Node | None:
    """Composing recurses, so depth is measured first, on the flat stream of events."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > MAX_DEPTH:
            _refuse(path, "problem.too_deep", MAX_DEPTH, line)
        if count > 3 * MAX_VALUES:
            _refuse(path, "problem.too_many_values", MAX_VALUES, line)
    root: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
    return root


class Document:
    """Every scalar stays a string, so YAML cannot read `no` as false or `010` as 8."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.doubts: list[Problem] = []
        """Warnings of text that is taken as typed, and may not have been meant so."""
        self._lines: dict[Field, int] = {(): 1}
        self._last_lines: dict[Field, int] = {}
        self._characters = 0
        self._typed = read_text(path, MAX_BYTES)
        self._text = typing_slips.mended(self._typed)
        if self._text != (lines := self._typed.split("\n")) and self._from_hangar:
            self._text = lines
        text = "\n".join(self._text)
        try:
            root = _compose(text, path)
        except yaml.YAMLError as error:
            self._refuse_slips(self._syntax(error, text))
        self.data = {} if root is None else self._plain(root, ())

    def complain(self, field: Field, cause: Phrase) -> None:
        """Notes a problem, or the slip behind it. Raises `BadInput` once there are too many."""
        problem = self.problem(field, cause)
        first = problem.line or 1
        self._note(self._slips_in(first, self._last_lines.get(field, first)) or [problem])

    def _note(self, problems: list[Problem]) -> None:
        self.problems += problems
        if len(self.problems) > MAX_PROBLEMS:
            more = Problem(Phrase("problem.too_many"), str(self.path), problems[0].line)
            raise BadInput([*self.report()[:MAX_PROBLEMS], more])

    @cached_property
    def _from_hangar(self) -> bool:
        return _is_from_hangar(self._typed)

    @cached_property
    def _slips(self) -> dict[int, str]:
        return typing_slips.slips(self._text)

    def _slips_in(self, first: int, last: int) -> list[Problem]:
        lines = islice(filter(self._slips.__contains__, range(first, last + 1)), MAX_PROBLEMS)
        return [Problem(Phrase(self._slips[line]), str(self.path), line) for line in lines]

    def _refuse_slips(self, otherwise: Problem) -> NoReturn:
        """Where the file's shape is lost. Only a slip at or before the place can be the cause."""
        explained = self._slips_in(1, otherwise.line or len(self._text))
        slips = self._slips_in(1, len(self._text))
        raise BadInput(slips if explained else [otherwise, *slips]) from None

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

    def _plain(self, node: yaml.Node, field: Field) -> object:
        line = self._lines.setdefault(field, node.start_mark.line + 1)
        if len(field) > MAX_DEPTH:
            _refuse(self.path, "problem.too_deep", MAX_DEPTH, line)
        if len(self._lines) > MAX_VALUES:
            _refuse(self.path, "problem.too_many_values", MAX_VALUES, line)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*field, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, field)
        text = self._scalar(node)
        self._last_lines[field] = last = node.end_mark.line + 1
        if _is_bare(node):
            self._judge_bare(text, field, line, last)
        return text

    def _judge_bare(self, text: str, field: Field, first: int, last: int) -> None:
        wrong = typing_slips.swallows_language(text)
        if (wrong or typing_slips.is_doubtful(text)) and not self._from_hangar:
            found = self._slips_in(first, last) or [self.problem(field, Phrase("problem.quote"))]
            if wrong:
                self._note(found)
            elif len(self.doubts) < MAX_PROBLEMS:
                self.doubts += (replace(each, severity="warning") for each in found)

    def _scalar(self, node: yaml.Node) -> str:
        self._characters += len(node.value)
        if self._characters > MAX_CHARACTERS:
            _refuse(self.path, "problem.too_much_text", MAX_CHARACTERS, node.start_mark.line + 1)
        text = _DECOMPOSED.sub(lambda it: unicodedata.normalize("NFC", it[0]), node.value)
        return printable(text.strip().replace("\t", " "), keep_lines=True)

    def _mapping(self, node: yaml.MappingNode, field: Field) -> dict[str, object]:
        found: dict[str, object] = {}
        before: yaml.Node | None = None
        for key_node, value in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                self._note([Problem(Phrase("problem.bad_key"), str(self.path), line)])
                continue
            if key_node.value[:1].isspace() and not node.flow_style and _can_hold_more(before):
                # To YAML the odd space is part of the key, which may then be at the wrong depth.
                self._refuse_slips(Problem(Phrase("problem.bad_key"), str(self.path), line))
            key, before = fold(self._scalar(key_node)), value
            if (first := self._lines.get((*field, key))) is not None:
                cause = Phrase("problem.repeated_key", line=first)
                self._note([Problem(cause, str(self.path), line, key)])
                continue
            self._lines[*field, key] = line
            plain = self._plain(value, (*field, key))
            if plain == "" and node.flow_style and not value.style:
                # YAML reads `{uses:1}` and the end of `{en: Hello, world}` as keys with no value.
                self.complain(field, Phrase("problem.no_value", key=key_node.value[:40]))
            elif plain == "" and _BARE_COLOUR.search("".join(self._text[line - 1 : line])):
                self.complain((*field, key), Phrase("problem.colour"))
            elif plain != "" and not (plain in _NOTHING and _is_bare(value)):
                found[key] = plain
        return found

    def _syntax(self, error: yaml.YAMLError, text: str) -> Problem:
        if isinstance(error, yaml.reader.ReaderError):
            line = text.encode()[: error.position].count(b"\n") + 1
            return Problem(Phrase("problem.control_character"), str(self.path), line)
        mark = getattr(error, "problem_mark", None)
        cause = Phrase("problem.not_yaml", detail=getattr(error, "problem", None) or "")
        return Problem(cause, str(self.path), mark.line + 1 if mark else None)
