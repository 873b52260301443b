"""A small open map, two squads of the tests' own cards, and a scenario to put them in."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import yaml

from game.battle.commands import Pass, Stay
from game.battle.match import Battle
from game.files.library import shipped_library
from game.files.scenarios.reader import read_scenario
from game.referee.decisions import Roll

WIDTH, HEIGHT = 20, 7
OBJECTS = [
    ("", "challenger_zone", 0, 0, 2, 7), ("", "defender_zone", 18, 0, 2, 7),
    ("gate", "", 1, 1, 1, 1), ("doorstep", "", 2, 1, 1, 1), ("Post", "", 15, 5, 1, 1),
    ("well", "", 10, 0, 1, 2), ("well", "pond", 11, 0, 1, 2), ("wall", "", 7, 0, 1, 7),
    ("hut", "", 4, 6, 1, 1), ("camp", "", 19, 0, 1, 1), ("ridge", "", 7, 1, 1, 1),
]  # fmt: skip
MAP = (
    f'<map orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" tilewidth="8" tileheight="8">'
    '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">'
    '<image source="tiles.png" width="16" height="8"/><tile id="1" type="test-hut"/></tileset>'
    f'<layer name="ground" width="{WIDTH}" height="{HEIGHT}"><data encoding="csv">'
    + ",".join("2" if at == 6 * WIDTH + 4 else "1" for at in range(WIDTH * HEIGHT))
    + "</data></layer><objectgroup>"
    + "".join(
        f'<object name="{name}" type="{kind}" x="{x * 8}" y="{y * 8}" width="{w * 8}" '
        f'height="{h * 8}"/>'
        for name, kind, x, y, w, h in OBJECTS
    )
    + "</objectgroup></map>"
)
CARDS = """
terrain:
  test-hut: {name: Hut, cost: impassable, strength: 3}
frames:
  mule: {name: Mule, type: humanoid, cost: 200, durability: 10, defence: 0, evasion: 0,
    mobility: 4, speed: 4, sight: 4, sensor: 7, capacity: 9,
    hardpoints: [{at: right_arm, type: hand, tracking: 20}]}
  ox: {name: Ox, type: humanoid, size: 2, cost: 5, durability: 10, defence: 0, evasion: 0,
    mobility: 3, speed: 3, sight: 4, sensor: 7, capacity: 9}
pilots:
  hand: {name: Hand, cost: 5, endurance: 99, judgement: 9, skills: {humanoid: 4}, generic: true}
equipment:
  gun: {name: Gun, fits: hand, cost: 5, weapon: {accuracy: 30, damage: 30, max_range: 4}}
"""


def unit(name, frame="mule", armed=True, **more):
    equipment = [{"card": "gun", "at": "right_arm"}] if armed else []
    return {"frame": frame, "name": name, "pilots": "hand", "equipment": equipment, **more}


SQUADS = {
    "convoy": [unit("Scout", leader=True), unit({"ja": "母", "en": "Mother"})],
    "guards": [unit("Chief", leader=True), unit("Sentry")],
    "raiders": [unit("Raider"), unit("Ox", "ox", armed=False)],
}
USUAL = {
    "map": "plain.tmx",
    "rules": {"turns": 4, "obstacle_budget": 0},
    "challenger": {"squad": "convoy.yaml", "start": {"Mother": "gate"}},
    "defender": {"squad": "guards.yaml", "start": {"Sentry": "post"}},
}


def write(folder, text="", **keys):
    """`text` is YAML that adds to the usual scenario, and comes first in the file."""
    (folder / "cards").mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((16, 8)), folder / "tiles.png")
    files = {"plain.tmx": MAP, "cards/own.yaml": CARDS}
    files |= {f"{name}.yaml": yaml.safe_dump({"units": units}) for name, units in SQUADS.items()}
    rest = {
        key: it for key, it in (USUAL | keys).items() if key not in (yaml.safe_load(text) or {})
    }
    files["trial.scenario.yaml"] = f"{text}\n{yaml.safe_dump(rest)}"
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")
    return folder / "trial.scenario.yaml"


def setup_of(folder, text="", **keys):
    return read_scenario(write(folder, text, **keys), library()).setup({})


@cache
def library():
    """Read once, since that is most of what reading a scenario costs."""
    with TemporaryDirectory() as folder:
        (cards := Path(folder, "own.yaml")).write_text(CARDS, "utf-8")
        return shipped_library(cards)


def idle(battle, until=lambda battle: False):
    """Both sides set up and then do nothing."""
    while (decision := battle.pending) and not until(battle):
        if isinstance(decision, Roll):
            battle.submit(battle.roll())
            continue
        options = decision.options(battle.view(decision.side))
        battle.submit(next((it for it in options if isinstance(it, Stay | Pass)), options[-1]))
    return battle


def begun(folder, text="", **keys):
    return Battle.begin(setup_of(folder, text, **keys), 1)
