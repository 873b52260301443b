"""What Tiled keeps in the project and leaves out of a map: classes' defaults, and enums' names."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar
from xml.etree.ElementTree import Element

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from game.files.content import folders_in_pack, plain
from game.files.names import fold
from game.files.tiled import attributes, documents, from_xml, limits
from game.files.tiled.findings import Findings, Unreadable, shown
from game.files.tiled.model import Properties
from game.referee.words import Phrase

SUFFIX = ".tiled-project"
Use = Literal["map", "layer", "tile", "object"]
T = TypeVar("T")
_DECISIVE = ("terrain", "points", "turns", "obstacle_budget", "head_start")
"""The properties in which a number mistaken for its name would change the game."""


class _Member(BaseModel):
    name: str
    value: Any = ""
    type: str = ""
    enum: str = Field("", alias="propertyType")


class _Type(BaseModel):
    name: str
    type: str = "enum"
    values: list[str] = []
    flags: bool = Field(False, alias="valuesAsFlags")
    members: list[_Member] = Field([], max_length=limits.CLASS_MEMBERS)
    uses: list[str] = Field([], alias="useAs")


class _ObjectType(BaseModel):
    """A class of objects and tiles up to Tiled 1.8, which keeps them in a file of their own."""

    name: str
    properties: list[_Member] = Field([], max_length=limits.CLASS_MEMBERS)


class _ProjectFile(BaseModel):
    types: list[_Type] = Field([], alias="propertyTypes")
    object_types_file: str = Field("", alias="objectTypesFile")


@dataclass
class _Types:
    enums: dict[str, _Type] = field(default_factory=dict)
    classes: dict[tuple[str, str], list[_Member]] = field(default_factory=dict)
    """By name and use."""


def _project_files(map_file: Path) -> list[Path]:
    """Those in the nearest folder, at or above the map, that has any. Never above its pack."""
    for folder in folders_in_pack(map_file)[::-1] or plain(map_file).parents:
        with suppress(OSError):
            names = (each.name for each in folder.iterdir() if not each.name.startswith("."))
            if found := sorted(folder / name for name in names if name.lower().endswith(SUFFIX)):
                return found
    return []


def _validated(shape: type[T], source: object) -> T:
    adapter = TypeAdapter(shape)
    try:
        if isinstance(source, str):
            return adapter.validate_json(source)
        return adapter.validate_python(source)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        detail = " ".join((*map(str, first["loc"]), first["msg"]))
        raise Unreadable("map.damaged", detail=shown(detail, 120)) from None


def _object_types(path: Path) -> list[_ObjectType]:
    with documents.naming(path):
        text = documents.text_of(path, limits.PROJECT_BYTES)
        if path.suffix.lower() in documents.JSON_SUFFIXES:
            return _validated(list[_ObjectType], text)
        listed = [
            {
                "name": node.get("name", ""),
                "properties": [
                    each.attrib
                    | {"value": each.get("default"), "propertyType": each.get("propertytype", "")}
                    for each in node.iterfind("property")
                ],
            }
            for node in from_xml.parse(text, lambda _: None).iterfind("objecttype")
        ]
        return _validated(list[_ObjectType], listed)


def _name_of(number: str, enum: _Type | None) -> str | None:
    if enum is None or not (number.isdecimal() and len(number) <= 10):
        return None
    if enum.flags:
        return ",".join(name for bit, name in enumerate(enum.values[:32]) if int(number) >> bit & 1)
    return enum.values[int(number)] if int(number) < len(enum.values) else None


class Project:
    """Is opened, and so becomes one of the map's sources, once the map uses a class or an enum."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._defaults: dict[tuple[str, Use], Properties] = {}

    def own(self, node: Element) -> Properties:
        """The properties that an element sets itself."""
        return {name: value for name, value in self._set_in(node) if value}

    def defaults(self, node: Element, use: Use, kind: str = "") -> Properties:
        """Those of its class, or else of `kind`, less any that it has emptied."""
        if not (kind := attributes.kind(node) or kind):
            return {}
        if (kind, use) not in self._defaults:
            self._defaults[kind, use] = dict(self._of_class(kind, use))
        found = self._defaults[kind, use]
        if emptied := {name for name, value in self._set_in(node) if not value}:
            return {name: value for name, value in found.items() if name not in emptied}
        return found

    def properties(self, node: Element, use: Use) -> Properties:
        return self.defaults(node, use) | self.own(node)

    def _set_in(self, node: Element) -> Iterator[tuple[str, str]]:
        for each in node.iterfind("properties/property"):
            # A value of several lines is the element's text.
            name, value = each.get("name", ""), each.get("value") or each.text or ""
            yield self._property(name, value, each.get("type", ""), each.get("propertytype", ""))

    def _of_class(self, kind: str, use: Use) -> Iterator[tuple[str, str]]:
        for member in self._types.classes.get((kind, use), ()):
            if isinstance(member.value, str | int | float):
                name, value = self._property(
                    member.name, str(member.value), member.type, member.enum
                )
                if value:
                    yield name, value

    def _property(self, name: str, value: str, stored_as: str, enum: str) -> tuple[str, str]:
        name, value = fold(name), value.strip()
        if enum and stored_as == "int":
            if (meant := _name_of(value, self._types.enums.get(enum))) is not None:
                return name, meant.strip()
            if name in _DECISIVE:
                where = Phrase("map.property", name=name)
                self._findings.warn(where, "map.no_enum", value=shown(value), enum=shown(enum))
        return name, value

    @cached_property
    def _types(self) -> _Types:
        files = _project_files(self._findings.path)[: limits.PROJECTS]
        read = [self._read(path) for path in files]
        if any(types != read[0] for types in read):
            names = tuple(shown(path.name) for path in files)
            self._findings.warn("", "map.several_projects", names=names, used=names[0])
        return read[0] if read else _Types()

    def _read(self, path: Path) -> _Types:
        """A project that cannot be read is only warned of, as the map may need nothing from it."""
        found, self._findings.sources[path] = _Types(), None
        try:
            with documents.naming(path):
                project = _validated(_ProjectFile, documents.text_of(path, limits.PROJECT_BYTES))
            for each in project.types:
                if each.type == "enum":
                    found.enums[each.name] = each
                found.classes |= {(each.name, use): each.members for use in each.uses}
            if reference := project.object_types_file:
                file = documents.locate(self._findings, path, reference, "map.no_object_types")
                # As in Tiled, these replace any class of the same name.
                for old in _object_types(file):
                    found.classes |= {(old.name, use): old.properties for use in ("object", "tile")}
        except Unreadable as unreadable:
            self._findings.warn("", "map.bad_project", cause=unreadable.cause)
        return found
