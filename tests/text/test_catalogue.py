import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import yaml

import game
from game import paths
from game.text.catalogue import Catalogue, entries


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_entry_is_in_both_languages_and_nothing_else():
    assert [k for k, it in entries().items() if {"ja", "en"} != it.keys() - {"en1"}] == []
    assert [key for key, entry in entries().items() if not all(entry.values())] == []


def test_every_brace_is_a_named_blank_or_escaped():
    texts = ((key, text) for key, entry in entries().items() for text in entry.values())
    fields = ((key, it[1]) for key, text in texts for it in Formatter().parse(text))
    assert [key for key, name in fields if name is not None and not name.isidentifier()] == []


def test_no_key_is_in_two_places():
    files = (paths.DATA / "text").glob("*.yaml")
    nodes = (yaml.compose(path.read_bytes(), yaml.CBaseLoader) for path in files)
    keys = Counter(key.value for node in nodes for key, _ in node.value)
    assert [key for key, count in keys.items() if count > 1] == []


def calls():
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", getattr(node.func, "attr", ""))
                if name in ("say", "_say", "Phrase"):
                    yield node


def test_every_key_that_the_code_names_is_there_and_is_given_its_blanks():
    wrong, checked = [], 0
    for call in calls():
        first, given = call.args[0], {each.arg for each in call.keywords}
        for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(key, ast.Constant):
                checked += 1
                entry = entries().get(key.value)
                if not entry or (None not in given and blanks("".join(entry.values())) - given):
                    wrong.append(key.value)
            elif isinstance(key, ast.JoinedStr):
                parts = (
                    re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in key.values
                )
                if not any(map(re.compile("".join(parts)).fullmatch, entries())):
                    wrong.append(ast.unparse(key))
    assert wrong == [], sorted(wrong)
    assert checked > 300


def test_a_users_text_is_never_a_format_string():
    assert Catalogue("en")("save.done", name="{name} {0} %s") == "Saved as “{name} {0} %s”."
