"""What a Japanese keyboard or an editor slips into YAML, and YAML would blame on other things."""

import re
from collections.abc import Iterator

_QUOTED = r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.?)*+(?:"|$)|'(?:[^']|'')*+(?:'|$))"""
_QUOTED_OR_COMMENT = re.compile(rf"{_QUOTED}|(?<![^ \t])#.*")
_OPENS_BLOCK = re.compile(r"[:-] ++(?:[&!]\S++ ++)?[|>][+\d-]{0,2}$")
_OPENS_QUOTE = re.compile(r"""[ -]*+(?:[^\s:]++: ++)?(?:"(?:[^"\\]|\\.?)*+|'(?:[^']|'')*+)$""")
_NOT_A_NUMBER = r"(?!\d++\s*+(?:$|[,}\]]))"
"""So that “Team #2” stays a name."""
_COMMENT = re.compile(rf"\s#{_NOT_A_NUMBER}")
_WORDS = re.compile(r"""[ -]*+(?:name|description|ja|en): ++[^\s"'{\[]""")
_COMMENT_AFTER_WORDS = re.compile(r"\s#(?!\S)")
"""So that “赤　#青” stays a name."""

_SLIPS = {
    "problem.fence": r"^```",
    "problem.tab": r"^[ -]*+\t",
    "problem.wide_space": r"^[ -]*+　|:　|[\]}\"']　|　[\[{]",
    "problem.hard_space": r"^[ -]*+\xa0|:\xa0|[\]}\"']\xa0|\xa0[\[{]",
    "problem.wide_hash": rf"(?<=[\s!-~])＃{_NOT_A_NUMBER}",
    "problem.wide_colon": r"^[ -]*+[^\s:#\"'{\[：]++\s*+：|[{,、，\s](?:ja|en)：|[{,]\s*+\w++：",
    "problem.wide_comma": r"[、，]\s*+[a-z_]++\s*+[:：]|[a-z\d\]}][、，]\s*+[a-z\d\[{]",
    "problem.wide_bracket": r"(?:^|[:,-])\s*+[｛［]|[｝］]$",
    "problem.wide_dash": r"^ *+[－ー−‐–—―・]\s*+[a-z{]",
    "problem.no_space": r"^[ -]*+[a-z_]++:\S|^ *+-[a-z{]",
}
_PATTERNS = {key: re.compile(pattern) for key, pattern in _SLIPS.items()}
_LANGUAGE_KEY = re.compile(r"(?:^|[、，｛])\s*+(?:ja|en)\s*+[:：]")
_DOUBTFUL = re.compile(rf"\s[#＃]{_NOT_A_NUMBER}|\s(?:ja|en)\s*+[:：]")


def _code(line: str) -> str:
    """With its comment and what is in quotes painted out, so that all else keeps its place."""

    def painted(found: re.Match[str]) -> str:
        return "" if found[0][0] == "#" else f'"{"_" * len(found[0])}'[: len(found[0]) - 1] + '"'

    return _QUOTED_OR_COMMENT.sub(painted, line)


def _outside_blocks(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The index and code of each line that does not go on with a quote, a `|` or a `>`."""
    opened_at = None
    for index, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if opened_at is None or (line and indent <= opened_at):
            yield index, (code := _code(line).rstrip())
            lead = len(code) - len(code.lstrip(" -"))
            is_item = code[lead : lead + 1] in '|>"'
            opens = _OPENS_BLOCK.search(code) or _OPENS_QUOTE.match(line)
            opened_at = (indent if is_item else lead) if opens else None


def mended(text: str) -> list[str]:
    """Its lines, without the slips that can mean only one thing: those in blanks and comments."""
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", text)]
    for index, code in _outside_blocks(lines):
        if code.lstrip().startswith(("#", "＃")):
            lines[index] = ""
        elif comment := (_COMMENT_AFTER_WORDS if _WORDS.match(code) else _COMMENT).search(code):
            lines[index] = lines[index][: comment.start()].rstrip()
        elif lines[index][len(code) :].lstrip().startswith("#"):
            lines[index] = f"{lines[index][: len(code)]} {lines[index][len(code) :].lstrip()}"
    return lines


def slips(lines: list[str]) -> dict[int, str]:
    """By line number, the key of a problem that may be why that line cannot be read."""
    found = {}
    for index, code in _outside_blocks(lines):
        if key := next((key for key, it in _PATTERNS.items() if it.search(code)), None):
            found[index + 1] = key
    return found


def swallows_language(text: str) -> bool:
    """Whether unquoted text holds what was meant as its `ja` and `en`."""
    return _LANGUAGE_KEY.search(text) is not None


def is_doubtful(text: str) -> bool:
    """Whether a part of unquoted text may have been meant as a comment, or as its `ja` or `en`."""
    return _DOUBTFUL.search(text) is not None
