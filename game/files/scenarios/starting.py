"""Starting a scenario of the user's own, in a folder that holds all it needs."""

import json
import shutil
from pathlib import Path

from game import paths
from game.files.names import fold
from game.files.new_map import checked_name, new_folder, write_starter_map
from game.files.scenarios.finding import SUFFIX, scenario_paths, short_name


def _with_areas(tmx: str, areas: str) -> str:
    tmx = tmx.replace('nextlayerid="14" nextobjectid="4"', 'nextlayerid="15" nextobjectid="7"')
    return tmx.replace("</map>", f"{areas}</map>")


def new_scenario(name: str, tileset: str = "desert") -> Path:
    """The new scenario's file. Raises `BadInput` for a name that is taken or cannot be a file's."""
    name, starter = checked_name(name), paths.ASSETS / "starter" / "scenario"
    namesakes = [path for path in scenario_paths() if fold(short_name(path)) == fold(name)]
    with new_folder("scenarios", name, namesakes) as folder:
        write_starter_map(tmx := folder / f"{name}.tmx", tileset)
        areas = (starter / "areas.xml").read_text("utf-8")
        tmx.write_text(_with_areas(tmx.read_text("utf-8"), areas), "utf-8")
        for squad in ("convoy.yaml", "guards.yaml", "raiders.yaml"):
            shutil.copyfile(starter / squad, folder / squad)
        (folder / "schemas").mkdir()
        for schema in (paths.DATA / "schemas").glob("*.json"):
            shutil.copyfile(schema, folder / "schemas" / schema.name)
        text = (starter / "starter.yaml").read_text("utf-8")
        for key, value in (("map", tmx.name), ("name", name)):
            quoted = json.dumps(value, ensure_ascii=False)
            text = text.replace(f"\n{key}: {key.upper()}\n", f"\n{key}: {quoted}\n")
        (file := folder / f"{name}{SUFFIX}").write_text(text, "utf-8")
    return file
