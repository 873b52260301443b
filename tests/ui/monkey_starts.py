"""Where the monkey is set down: chance alone would seldom get so far."""

import errno
import shutil
from functools import partial
from pathlib import Path

from game import paths
from game.battle.decisions import ActionCall, DefenceCall, MoveCall
from game.files.lesson_order import lesson_folders
from game.files.library import shipped_library, yaml_files
from game.files.records import Record
from game.files.scenarios.finding import scenario_paths
from game.files.squads import read_squad
from game.host.session import Session
from game.net import protocol
from game.referee.sides import SIDES, Onlooker, Side
from game.ui import routes
from game.ui.net.dialogs import RecapDialog
from game.ui.scenes.title import ENTRIES
from tests import games
from tests.network import PEOPLE, played_locally, short_duel, skirmish
from tests.ui import test_league as league
from tests.window import replay_of

STORED = Path(__file__).parents[1] / "files" / "stored"


def _press(keys, window, random, net):
    window.key(*keys.split())


def _drop(name, window, random, net, keys=""):
    window.drop(shutil.copy(STORED / name, paths.home()))
    window.key(*keys.split())


def lesson(window, random, net):
    window.go(routes.Lesson(random.choice([*lesson_folders()])))


def scenario(window, random, net):
    window.go(routes.Scenarios(random.choice(scenario_paths())))
    window.key("return")


def preview(window, random, net):
    window.go(routes.MapPreview(random.choice(scenario_paths())))


def _battle(people, open_contacts, window, random, net, keys=""):
    call = random.choice((MoveCall, ActionCall, DefenceCall))
    ready = yaml_files(paths.DATA / "squads")
    squads = {side: read_squad(random.choice(ready), shipped_library()) for side in SIDES}
    setup = skirmish(6, squads, open_contacts=open_contacts)
    game = games.played(
        random.randrange(99), until=lambda it: isinstance(it.pending, call), setup=setup
    )
    window.resume(games.record_of(game, people))
    window.key(*keys.split())


def _finished(route, make, window, random, net):
    match = played_locally(setup := make(), random.randrange(99))
    window.go(route(replay_of(Record(setup, match, PEOPLE, "砂漠A"))))


def _league(keys, window, random, net, worn=False):
    league.enrol("1", **(league.worn_profile() if worn else {}))
    league.enrol("2")
    window.key("l", *keys.split())


def league_rewards(window, random, net):
    """By way of the debrief, to one of the things that follow it."""
    _league("1", window, random, net, worn=True)
    stop = random.choice(("EndingScene", "SalvageDialog", "PromotionDialog"))
    for _ in range(30):
        window.frame()
        if league.showing(window) in (stop, "LeagueHomeScene"):
            return
        window.key("escape" if league.showing(window) == "SalvageDialog" else "return")


def mission(window, random, net):
    _league("1", window, random, net)
    league.go_to_battle(window)


def _until_seated(window, *others):
    def seated():
        for each in others:
            each.poll()
        return any(isinstance(getattr(it, "session", None), Session) for it in window.app.scenes)

    window.until(seated)


def _host(key, window, random, net, keys=None):
    """With `keys`, a guest has come and the game has begun."""
    window.key("n", key, "return")
    if keys is not None:
        net.links = window.scene.network.links_for_others("127.0.0.1")
        guest = net.seat(next(it for it in net.links if isinstance(it, Side)))
        guest.request(protocol.Ready())
        guest.request(protocol.StandIn(on=True))
        _until_seated(window, guest)
        window.key(*keys.split())


def _join(make, viewer, window, random, net, begun=True):
    net.host(make(), random.randrange(99))
    if begun:
        net.bare_pair()
    window.key("j")
    window.type(net.links[viewer])
    window.key("return")
    if begun:
        _until_seated(window)


def come_back(window, random, net):
    _join(skirmish, SIDES[1], window, random, net)
    window.scene.session.network.seen = 1
    window.go_home()
    window.go(routes.Join(net.links[SIDES[1]]))
    window.until(lambda: isinstance(window.scene, RecapDialog))


class _FullDisk:
    """Of a game that can be saved only somewhere else, where nothing is really written."""

    may_be_copied, saved, failure = True, False, OSError(errno.ENOSPC, "No space left on device")

    def flush(self):
        return False

    def save_in(self, folder):
        return folder / "game.json"


def unsaved(window, random, net):
    window.go(routes.Unsaved(_FullDisk(), window.app.redraw))


def error(window, random, net):
    window.go(routes.Error(paths.home() / "log.txt", _FullDisk()))


STARTS = {
    **{name: partial(_press, key) for name, (key, _) in ENTRIES.items()},
    "lesson": lesson,
    "scenario": scenario,
    "scenario's preview": preview,
    "new map": partial(_press, "m n"),
    "file dialog": partial(_press, "f"),
    "pack": partial(_drop, "pack-1.zip"),
    "stronghold": partial(_drop, "stronghold-1.stronghold"),
    "new stronghold": partial(_press, "t n"),
    "solo": partial(_battle, SIDES[:1], False),
    "hot-seat": partial(_battle, SIDES, False),
    "open contacts": partial(_battle, SIDES, True),
    "duel in play": partial(_press, "d return"),
    "battle's result": partial(_finished, routes.Result, skirmish),
    "battle's replay": partial(_finished, routes.Watch, skirmish),
    "duel's result": partial(_finished, routes.Result, short_duel),
    "duel's replay": partial(_finished, routes.Watch, short_duel),
    "new profile": partial(_league, "n"),
    "journey": partial(_league, "1"),
    "repairs": partial(_league, "1 2"),
    "shop": partial(_league, "1 3"),
    "pilots": partial(_league, "1 4"),
    "home map": partial(_league, "1 m"),
    "league hot-seat": partial(_league, "v"),
    "debrief": partial(_league, "1", worn=True),
    "league's rewards": league_rewards,
    "mission": mission,
    "host's lobby": partial(_host, "e"),
    "hosted battle": partial(_host, "b", keys="escape l"),
    "hosted duel": partial(_host, "d", keys="k"),
    "guest's lobby": partial(_join, skirmish, SIDES[1], begun=False),
    "guest's battle": partial(_join, skirmish, SIDES[1]),
    "guest's duel": partial(_join, short_duel, SIDES[0]),
    "onlooker": partial(_join, skirmish, Onlooker.PUBLIC),
    "coming back": come_back,
    "unsaved game": unsaved,
    "error": error,
}
