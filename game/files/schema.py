"""Checking a document against a pydantic model, with every mistake put in our own words."""

import re
from collections.abc import Collection, Mapping
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from game.files.document import Document, Field
from game.files.names import fold, suggestion
from game.referee.words import Name, Phrase

VERSION = 1
"""Of the card, terrain, house rule and squad files."""


def mistake(key: str, /, **values: object) -> PydanticCustomError:
    return PydanticCustomError("mistake", "mistake", {"cause": Phrase(key, **values)})


def whole(low: int, high: int, value: object) -> int:
    text = fold(value).replace("−", "-") if isinstance(value, str) else ""
    if not re.fullmatch(r"[+-]?[0-9]{1,12}(\.0+)?", text):
        raise mistake("problem.not_whole", value=text[:40] or "…")
    number = int(text.partition(".")[0])
    if not low <= number <= high:
        raise mistake("problem.out_of_range", value=number, low=low, high=high)
    return number


def between(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(partial(whole, low, high))


def _version(value: object) -> int:
    if (version := whole(1, 9999, value)) > VERSION:
        raise mistake("problem.newer_version", version=version, known=VERSION)
    return version


def _folded(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _listed(value: object) -> object:
    """One value may stand for a list of one."""
    return [value] if isinstance(value, str) else value


def among(known: Collection[str], name: str) -> str:
    if name not in known:
        raise mistake("problem.unknown_name", name=name, hint=suggestion(name, known))
    return name


def one_of(*choices: str) -> AfterValidator:
    return AfterValidator(partial(among, tuple(map(str, choices))))


def naming(section: str) -> AfterValidator:
    """An id must be one that a section defines."""

    def check(name: str, info: ValidationInfo) -> str:
        assert info.context is not None
        return among(info.context[section], name)

    return AfterValidator(check)


Amount = Annotated[int, between(0, 999)]
Positive = Annotated[int, between(1, 999)]
Signed = Annotated[int, between(-99, 99)]
Flag = Annotated[bool, BeforeValidator(_folded)]
Id = Annotated[str, StringConstraints(min_length=1, max_length=60), BeforeValidator(_folded)]
Listed = BeforeValidator(_listed)
Version = Annotated[int, BeforeValidator(_version)]
_Line = Annotated[
    str, StringConstraints(max_length=200), AfterValidator(lambda text: " ".join(text.split()))
]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class NameEntry(Entry):
    """A name in one language or both. A bare string serves for both."""

    ja: _Line = ""
    en: _Line = ""

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, value: object) -> object:
        if value == {}:
            raise mistake("problem.missing")
        return {"ja": value} if isinstance(value, str) else value

    @property
    def both(self) -> Name:
        return Name(self.ja or self.en, self.en or self.ja)


E = TypeVar("E", bound=Entry)

_KINDS = {
    "missing": "problem.missing",
    "too_short": "problem.missing",
    "string_too_short": "problem.missing",
    "list_type": "problem.not_list",
    "dict_type": "problem.not_mapping",
    "model_type": "problem.not_mapping",
    "string_type": "problem.not_text",
    "bool_type": "problem.not_flag",
    "bool_parsing": "problem.not_flag",
}

_STAND_INS: dict[str, object] = {"pilots": [], "frame": None, "type": None}


def validate(
    model: type[E],
    data: object,
    document: Document,
    field: Field = (),
    known: Mapping[str, Collection[str]] | None = None,
) -> E | None:
    """The entry, or None once its mistakes are noted. `known` has the ids of each section."""
    try:
        return model.model_validate(data, context=known)
    except ValidationError as failure:
        for error in failure.errors():
            where = tuple(key for key in error["loc"] if key != "[key]")
            document.complain((*field, *where), _cause(error, model))
        return None


def salvage(
    model: type[E], data: object, known: Mapping[str, Collection[str]]
) -> tuple[E | None, set[Field]]:
    """What is sound of an entry with mistakes, and the fields and list items that are left out.

    It serves only to look for more mistakes, so a required name or number is made up.
    """
    if not isinstance(data, dict):
        return None, set()
    data, left_out = dict(data), set[Field]()
    try:
        model.model_validate(data, context=known)
    except ValidationError as failure:
        for key, *rest in (error["loc"] for error in failure.errors() if error["loc"]):
            item = rest[:1] if isinstance(data.get(key), list) else []
            left_out.add((key, *item))
    for key in {str(each[0]) for each in left_out}:
        value = data.pop(key, None)
        if (key,) not in left_out:
            data[key] = [each for index, each in enumerate(value) if (key, index) not in left_out]
        elif key in model.model_fields and model.model_fields[key].is_required():
            data[key] = _STAND_INS.get(key, "1")
    try:
        return model.model_validate(data, context=known), left_out
    except ValidationError:
        return None, left_out


def _cause(error: ErrorDetails, model: type[Entry]) -> Phrase:
    context = error.get("ctx", {})
    match error["type"]:
        case "mistake":
            cause: Phrase = context["cause"]
            return cause
        case "extra_forbidden":
            hint = suggestion(str(error["loc"][-1]), _fields_at(model, error["loc"][:-1]))
            return Phrase("problem.unknown_field", hint=hint)
        case "too_long" | "string_too_long":
            return Phrase("problem.too_long", limit=context["max_length"])
    return Phrase(_KINDS.get(error["type"], "problem.bad_value"))


def _fields_at(model: type[Entry], field: Field) -> list[str]:
    for key in field:
        if key in (keys := _keys(model)):
            model = _entry_in(keys[str(key)]) or model
    return list(_keys(model))


def _keys(model: type[Entry]) -> dict[str, Any]:
    """As a file spells them, each with its type."""
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _entry_in(annotation: Any) -> type[Entry] | None:
    if isinstance(annotation, type) and issubclass(annotation, Entry):
        return annotation
    return next(filter(None, map(_entry_in, getattr(annotation, "__args__", ()))), None)
