"""The guided battle: a script of commands and dice, played on the real referee."""

from typing import NamedTuple

from game import paths
from game.ai.players import HUMAN
from game.battle import commands as do
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.files.library import shipped_library
from game.files.maps import read_map
from game.files.records import Record
from game.files.settings import Settings
from game.files.squads import read_squad
from game.host.battles import battle_session
from game.host.controllers import Script, ScriptLine
from game.host.host import Host
from game.referee.decisions import Command, Faces
from game.referee.sides import SIDES, Side

RIFLE, SHIELD, KNIFE = 0, 1, 2
"""The mounts of each side's leader."""


class Step(NamedTuple):
    command: Command
    lesson: str = ""
    """Empty where the referee gives the command."""
    at: Footprint | None = None
    """Where to click."""


def _steps(*commands: Command) -> list[Step]:
    return [Step(each) for each in commands]


_ENEMY, _BLIP, _FIRE = Footprint(9, 4), Footprint(12, 5), do.Attack(1, 0, RIFLE, 1)
SCRIPT = (
    *_steps(do.Deploy(1, (12, 4)), do.Deploy(2, _BLIP.cell), do.Ready()),
    *_steps(do.Deploy(1, (1, 4)), do.Deploy(2, (1, 5)), do.Ready()),
    Step(do.Dash(2, (6, 5)), "dash", Footprint(6, 5)),
    *_steps(do.Manoeuvre(1, _ENEMY.cell), do.Stay(2)),
    Step(do.Manoeuvre(1, (5, 4)), "manoeuvre", Footprint(5, 4)),
    Step(_FIRE, "attack", _ENEMY),
    *_steps(Faces((5, 3)), Faces((3, 4)), do.Defend("torso")),
    *_steps(_FIRE, Faces((4, 4)), Faces((2, 4))),
    Step(do.Defend("chest", guard=SHIELD), "guard"),
    *_steps(do.Evade(2)),
    Step(do.Stay(2), "stay"),
    *_steps(do.Stay(1), do.Stay(2), do.Stay(1)),
    Step(_FIRE, "odds", _ENEMY),
    *_steps(Faces((1, 1)), _FIRE, Faces((6, 5)), Faces((4, 5))),
    Step(do.Defend("right_leg", sacrifice=KNIFE), "sacrifice"),
    *_steps(do.Evade(2)),
    Step(do.Scan(2, 0, _BLIP.cell), "scan", _BLIP),
    *_steps(do.Stay(2), do.Stay(1), do.Stay(2), do.Stay(1)),
    Step(_FIRE, "leader", _ENEMY),
    *_steps(Faces((6, 4)), Faces((1, 5)), do.Defend("chest")),
)
LESSONS = [step.lesson for step in SCRIPT if step.lesson]


class Tutorial:
    def __init__(self, settings: Settings) -> None:
        folder = paths.DATA / "tutorial"
        library = shipped_library(folder / "cards.yaml")
        self.map = read_map(paths.ASSETS / "starter" / "tutorial.tmx", library)
        challenger, defender = (read_squad(folder / f"{side}.yaml", library) for side in SIDES)
        setup = library.setup(self.map.board, challenger, defender, HouseRules())
        host = Host(battle := Battle.begin(setup, 0))
        record = Record(setup, battle, {Side.CHALLENGER: HUMAN, Side.DEFENDER: "rookie"})
        self.session = battle_session(host, record, settings)
        self._script = Script(battle, [ScriptLine(it.command, bool(it.lesson)) for it in SCRIPT])
        host.dice = self._script
        for side in SIDES:
            host.assign(side, self._script)

    @property
    def step(self) -> Step:
        return SCRIPT[self._script.at]
