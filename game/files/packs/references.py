"""The files that a file names, and the same file with other names in their place."""

import html
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.files import maps
from game.files.document import Document, as_yaml
from game.files.library import Library
from game.files.reading import YAML_SUFFIXES
from game.files.scenarios import finding
from game.files.squads import find_squad
from game.files.tiled.documents import JSON_SUFFIXES
from game.files.tiled.project import SUFFIX as PROJECT_SUFFIX
from game.referee.problems import BadInput

_IN_XML = re.compile(r"""(\s(?:source|template)\s*=\s*)("[^"]*"|'[^']*')""")
_IN_JSON = re.compile(r'("(?:source|template|image|objectTypesFile)"\s*:\s*)("(?:[^"\\]|\\.)*")')
_NAMING_KEYS = ("map", "squad", "scenario", "scenarios")


def texts_in(data: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each text in a document, with the nearest key above it."""
    if isinstance(data, dict):
        for its, value in data.items():
            yield from texts_in(value, its)
    elif isinstance(data, list):
        for value in data:
            yield from texts_in(value, key)
    elif isinstance(data, str):
        yield key, data


def _kind_named(key: str, text: str) -> str | None:
    if key.endswith(_NAMING_KEYS):
        return next(kind for kind in _NAMING_KEYS if key.endswith(kind))
    return "scenario" if finding.is_scenario(Path(text)) else None


def named_in(path: Path, library: Library) -> dict[str, Path]:
    """The maps, squads and scenarios of a scenario or a campaign. Raises `BadInput`."""
    finders: dict[str, tuple[tuple[str, ...], Callable[[str], Path]]] = {
        "map": (maps.SUFFIXES, partial(maps.find_map, asker=path)),
        "squad": (YAML_SUFFIXES, partial(find_squad, library=library, asker=path)),
    }
    scenarios = (finding.SUFFIX,), partial(finding.find_scenario, asker=path)
    found = {}
    for key, text in texts_in(Document(path).data):
        if kind := _kind_named(key, text):
            with suppress(BadInput):  # Reading the pack tells of it, with its line.
                found[text] = finding.beside(path, text, *finders.get(kind, scenarios))
    return found


def _renamed(data: object, names: Mapping[str, str], key: str = "") -> object:
    if isinstance(data, dict):
        return {its: _renamed(value, names, its) for its, value in data.items()}
    if isinstance(data, list):
        return [_renamed(value, names, key) for value in data]
    return names.get(data, data) if isinstance(data, str) and _kind_named(key, data) else data


def with_names(path: Path, names: Mapping[str, str]) -> bytes:
    """Tiled's files change in nothing else. YAML loses its comments, if any name changes."""

    def in_xml(found: re.Match[str]) -> str:
        new = names.get(html.unescape(found[2][1:-1]))
        return f'{found[1]}"{html.escape(new)}"' if new else found[0]

    def in_json(found: re.Match[str]) -> str:
        new = names.get(json.loads(found[2]))
        return found[1] + json.dumps(new, ensure_ascii=False) if new else found[0]

    if not names:
        return path.read_bytes()
    if (suffix := path.suffix.lower()) in YAML_SUFFIXES:
        return as_yaml(_renamed(Document(path).data, names)).encode()
    text = path.read_bytes().decode()
    is_json = suffix in (*JSON_SUFFIXES, PROJECT_SUFFIX)
    return (_IN_JSON.sub(in_json, text) if is_json else _IN_XML.sub(in_xml, text)).encode()
