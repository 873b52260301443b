"""Writes `data/schemas` from the models that read the files: `python -m tools.write_schemas`."""

import json
from functools import partial
from typing import Any

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from game import paths
from game.files import entries, schema
from game.files.campaigns.entries import CampaignFile, SpeakerEntry, SpeechEntry, Speeches
from game.files.scenarios.entries import SayEntry, ScenarioFile
from game.files.schema import Entry, NameEntry

FOLDER = paths.DATA / "schemas"

# These files' sections are read one entry at a time, so their models do not say what is in them.
_CARDS: dict[str, Any] = {
    "frame_types": NameEntry,
    "hardpoint_types": NameEntry,
    "terrain": entries.TerrainEntry,
    "sheets": dict[str, entries.LocationEntry],
    "abilities": entries.AbilityEntry,
    "pilots": entries.PilotEntry,
    "equipment": entries.EquipmentEntry,
    "frames": entries.FrameEntry,
    "obstacles": entries.ObstacleEntry,
}
_SECTIONS: dict[str, Any] = {
    name: (dict.__class_getitem__((str, _CARDS[name])), {})
    for name in entries.CardFile.model_fields
    if name != "version"
}
_UNITS = list[entries.UnitEntry], Field(min_length=1)
MODELS: dict[str, type[Entry]] = {
    "scenario": ScenarioFile,
    "campaign": CampaignFile,
    "cards": create_model("CardFile", __base__=entries.CardFile, **_SECTIONS),
    "squad": create_model("SquadFile", __base__=entries.SquadFile, units=_UNITS),
}


class _AsTyped(GenerateJsonSchema):
    """With the limits and the short forms that our validators add to pydantic's types."""

    def function_before_schema(self, core: Any) -> JsonSchemaValue:
        found, check = super().function_before_schema(core), core["function"]["function"]
        if isinstance(check, partial) and check.func is schema.whole:
            return {"type": "integer", "minimum": check.args[0], "maximum": check.args[1]}
        if check in (schema.Listed.func, Speeches.__metadata__[0].func):  # type: ignore[attr-defined]
            return {"anyOf": [found, found["items"]]}
        if check is entries.StepCost.__metadata__[0].func:  # type: ignore[attr-defined]
            return {"anyOf": [{"type": "integer"}, {"enum": ["impassable", "通行不可"]}]}
        return found

    def function_after_schema(self, core: Any) -> JsonSchemaValue:
        check = core["function"]["function"]
        if isinstance(check, partial) and check.func is schema.among:
            return {"enum": list(check.args[0])}
        return super().function_after_schema(core)

    def model_schema(self, core: Any) -> JsonSchemaValue:
        found = super().model_schema(core)
        if issubclass(core["cls"], NameEntry | SpeakerEntry):
            return {"anyOf": [{"type": "string"}, found]}
        if core["cls"] in (SayEntry, SpeechEntry):
            return {"anyOf": [found["properties"]["text"], found]}
        return found

    def nullable_schema(self, core: Any) -> JsonSchemaValue:
        """A key is left out, and not written as null."""
        return self.generate_inner(core["schema"])

    def default_schema(self, core: Any) -> JsonSchemaValue:
        found = super().default_schema(core)
        return {key: it for key, it in found.items() if key != "default" or it is not None}

    def field_title_should_be_set(self, core: Any) -> bool:
        return False


def schema_text(name: str) -> str:
    made = MODELS[name].model_json_schema(schema_generator=_AsTyped)
    whole = {"$schema": _AsTyped.schema_dialect, **made}
    return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


if __name__ == "__main__":
    for each in MODELS:
        (FOLDER / f"{each}.schema.json").write_text(schema_text(each), "utf-8", newline="\n")
