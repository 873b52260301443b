"""Scenarios, campaigns, packs, pictures and the files of two screens, and what is done with one."""

import io
import shutil
import zipfile
from contextlib import suppress
from dataclasses import replace

from game import paths
from game.battle.match import Battle
from game.files import head_to_head, profiles, tickets
from game.files.campaigns.finding import key_of
from game.files.campaigns.loading import load_campaign
from game.files.packs.installing import install, remove
from game.files.scenarios.reader import read_scenario
from game.league.journey import new_profile
from game.net.hosted_game import HostedGame
from game.net.server import Server
from game.referee.problems import BadInput
from game.referee.sides import SIDES
from game.ui import routes
from game.ui.kit import art
from game.ui.net.map_pictures import paint_map
from tests.files.test_campaigns import library
from tests.games import rookies
from tests.network import Network
from tests.shakedown.mutations import cut, slipped

NAMES = dict(zip(SIDES, ("Ume", "あおい"), strict=True))


def own_scenario(name):
    """A copy of a shipped one."""
    folder = shutil.copytree(paths.DATA / "scenarios" / name, paths.home() / "scenarios" / name)
    own_map = folder / f"{name}.tmx"
    assets = f"{paths.ASSETS.as_posix()}/".encode()
    own_map.write_bytes(own_map.read_bytes().replace(b"../../../assets/", assets))
    return folder / f"{name}.scenario.yaml"


def use_scenario(path, window):
    loaded = read_scenario(path, library().with_cards_of([path.parent]))
    if len(loaded.squads) == len(SIDES):
        battle = Battle.begin(loaded.setup({}), 1)
        while battle.pending and battle.state.turn < 2:
            battle.step(rookies())
    if window:
        window.go(routes.MapPreview(path))


def use_campaign(path, window):
    profile = new_profile(load_campaign(path, library()).campaign, "Ume", "砂漠A")
    profiles.write_profile(replace(profile, campaign=key_of(path)), own := path.with_name("p.json"))
    if window:
        window.go(routes.LeagueHome(own))
        window.key("return", "return", "escape", "3")


def repacked(content, random):
    """The zip's own bytes are damaged, or one file in it, or that file's name."""
    if random.random() < 0.5:
        return cut(content, random)
    with zipfile.ZipFile(io.BytesIO(content)) as clean:
        files = {name: clean.read(name) for name in clean.namelist()}
    name = random.choice([*files])
    if random.random() < 0.3:
        files[slipped(name.encode(), random).decode() or "?"] = files.pop(name)
    else:
        files[name] = (cut if name.endswith(".png") else slipped)(files[name], random)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return packed.getvalue()


def use_pack(path, window):
    pack = install(path)[0]
    if window:
        window.go(routes.Screen.PACKS)
        for each in pack.contents.get("scenarios", ()):
            window.go(routes.MapPreview(each))
    remove(pack.folder)


def use_picture(path, window):
    if window:
        window.app.forget_pictures()
        art.face(path.stem, 32)


def use_ticket(path, window):
    if window:
        window.go(routes.Screen.SAVES)
        window.drop(path)


def use_hosted(path, window):
    """It is served again, and every link gets as far as the company."""
    game = HostedGame.resume(path.with_suffix("") if path.suffix == ".seats" else path)
    with Network() as net:
        net.callback((server := Server(game, paint_map, net.reports.append)).close)
        with suppress(BadInput):
            server.listen(game.state.address, 0)
            net.links = server.links()
            for viewer in net.links:
                net.bare(viewer).catch_up()
    assert server.error is None


def seats_file():
    """What lies beside a finished game whose record a guest has yet to get."""
    with Network() as net:
        net.host()
        (client := net.bare_pair()[0]).send("concede")
        client.next("end")
    return net.game.path.with_name(f"{net.game.path.name}.seats")


def own_ticket(source):
    path = tickets.ticket_path(tickets.read_ticket(source).link)
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(source, path)


def own_tally():
    for id, winner in zip("abc", (*SIDES, None), strict=True):
        head_to_head.count(id, head_to_head.Result(rules="duel", names=NAMES, winner=winner))
    return paths.home() / "head-to-head.json"


def use_tally(path, window):
    before = head_to_head.head_to_head("duel", NAMES)
    head_to_head.count("new", head_to_head.Result(rules="duel", names=NAMES, winner=None))
    assert head_to_head.head_to_head("duel", NAMES) == before._replace(draws=before.draws + 1)
