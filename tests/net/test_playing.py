import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from game import paths
from game.ai.duel.players import DUELLISTS
from game.ai.players import player_seed
from game.ai.rookie import Rookie
from game.battle.commands import Ready, Stay
from game.battle.decisions import ActionCall, DeploymentCall, MoveCall
from game.files.records import read_record
from game.files.scenarios.reader import read_scenario
from game.files.squad_writing import squad_text
from game.files.tickets import read_ticket
from game.net import protocol as p
from game.net.fielding import own_squad_text
from game.net.hosted_game import HostedGame
from game.referee.decisions import Concede, Decision
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Onlooker
from tests import duels
from tests.games import table
from tests.network import played_locally, short_duel, skirmish, until
from tests.scenarios import kit
from tests.scenarios.test_seats import BUSY

CHALLENGER, DEFENDER = SIDES
STORED = Path(__file__).parents[1] / "files" / "stored"


def answer_once(seats, choose=lambda decision, view: Rookie(1).choose(decision, view)):
    until(lambda: any(isinstance(it.pending, Decision) or it.end for it in seats), *seats)
    for seat in seats:
        if isinstance(decision := seat.pending, Decision):
            seat.submit(choose(decision, seat.view))
            return decision
    return None


@pytest.mark.parametrize("rules", ["battle", "duel"])
def test_a_game_goes_as_it_does_locally_and_each_side_gets_its_record(net, rules):
    setup = skirmish(turns=3) if rules == "battle" else short_duel()
    net.host(setup, seed=5)
    seats, onlooker = [net.seat(it, computer=True) for it in SIDES], net.seat(Onlooker.PUBLIC)
    net.play_out(seats)
    until(lambda: onlooker.end, onlooker)
    local = played_locally(setup, 5)
    for seat in seats:
        assert read_record(seat.record_path).match.events == local.events
    for seat in (*seats, onlooker):
        assert seat.view == local.view(seat.viewer)
        assert seat.end.winner == local.state.outcome.winner
    assert onlooker.end.record is None
    assert net.server.delivered.wait(10)
    stored = b"".join(it.read_bytes() for it in paths.home().rglob("*") if it.is_file())
    assert not any(token.encode() in stored for token in net.game.tokens.values())


def test_a_host_is_resumed_with_the_same_links_and_rolls_whenever_it_stops(net):
    setup = short_duel()
    net.host(setup, seed=3)
    links = net.links
    net.restart()  # Before anybody has come.
    seats = net.seated_pair(computer=True)
    local = played_locally(setup, 3)

    def choose(decision, view):
        return DUELLISTS["rookie"](player_seed(3, decision.side)).choose(decision, view)

    for _ in range(4):
        answer_once(seats, choose)  # Which the host may or may not have read.
        net.restart()
    net.play_out(seats)
    assert net.links == links
    assert seats[0].record.match.events == local.events


def test_a_side_that_was_away_at_the_end_gets_the_record_from_a_resumed_host(net):
    net.host()
    away, stays = net.seated_pair()
    away.close()
    stays.submit(Concede(DEFENDER))
    until(lambda: net.server.owed_the_record == [CHALLENGER], stays)
    assert net.game.tokens[CHALLENGER] not in net.server.path.read_text("utf-8")
    net.restart()
    back = net.seat(CHALLENGER)
    until(net.server.delivered.is_set, back)
    assert back.record.match.state.outcome.winner is CHALLENGER
    assert [*net.server.path.parent.iterdir()] == [net.server.path]


def test_a_guest_brings_a_squad_that_is_built_from_the_hosts_cards_and_held_to_its_limits(net):
    usual = table()
    net.host(usual)
    own = squad_text(usual.defender)
    guest = net.bare(CHALLENGER)
    frame = usual.defender.designs[0].frame.id
    for text, code in (
        (own.replace(f"frame: {frame}", "frame: only-mine"), "problem.unknown"),
        (squad_text(replace(usual.defender, designs=usual.defender.designs[:4] * 2)), "squad.size"),
        ("units: [", "problem.not_yaml"),
    ):
        guest.send("ready", squad=text)
        refusal = guest.next("refusal")
        assert refusal["code"].startswith(code) and "/" not in refusal["why"]["en"]
    guest.send("ready", squad=own, name="あおい")
    guest.catch_up()
    guest.send("ready", squad=squad_text(usual.challenger))  # Too late.
    guest.catch_up()
    net.restart()
    record = read_record(net.server.path)
    assert (squad_text(record.setup.challenger), record.names) == (own, {CHALLENGER: "あおい"})


def test_a_guests_team_is_no_larger_than_the_hosts_offer(net):
    net.host(duels.duel().state.setup)
    guest = net.bare(DEFENDER)
    guest.send("ready", squad=own_squad_text("dusk-pair", "duel"))
    assert guest.next("refusal")["code"] == "duel.problem.size"


def test_a_scenario_takes_a_guests_squad_of_its_own_cards_where_it_gives_none(net, tmp_path):
    rules = {"turns": 4, "obstacle_budget": 0, "mean_judgement": 10, "cost_limit": 999}
    path = kit.write(tmp_path, BUSY, challenger={}, rules=rules)
    scenario = read_scenario(path)
    offered = scenario.squads[DEFENDER]
    net.host(scenario.setup({CHALLENGER: offered}), seed=2, scenario_path=path)
    net.restart()
    convoy = (tmp_path / "convoy.yaml").read_text("utf-8")
    given = net.bare(DEFENDER)
    given.send("ready", squad=convoy)
    assert given.next("refusal")["code"] == "net.squad_is_given"
    guest = net.bare(CHALLENGER)
    guest.send("ready", squad=yaml.safe_dump({"units": [kit.unit("Ox", "ox", False, leader=True)]}))
    guest.catch_up()
    seats = [net.seat(it, computer=True) for it in SIDES]
    net.play_out(seats)
    record = seats[0].record
    assert [it.frame.id for it in record.setup.challenger.designs] == ["ox"]
    assert record.match.events == played_locally(record.setup, 2).events


def test_a_take_back_reaches_the_other_side_even_if_it_is_away_meanwhile(net):
    net.host()
    seats = challenger, defender = net.seated_pair()
    answer_once(seats)
    until(lambda: defender.can_take_back and len(challenger.events_since(0)) == 2, *seats)
    first = challenger.events_since(1)
    net.restart()
    defender.take_back()
    answer_once([defender], lambda *_: Ready())
    until(lambda: isinstance(defender.pending, DeploymentCall), defender)
    until(lambda: challenger.events_since(1) not in (first, []), challenger)
    assert challenger.view == net.game.host.seats[CHALLENGER].view


def test_standing_orders_answer_at_the_host(net):
    net.host(skirmish(turns=1))
    seats = net.seated_pair()
    seats[0].request(p.StandingOrders(auto_evade=True))
    idle = set()

    def choose(decision, view):
        if isinstance(decision, ActionCall) and decision.idle(view):
            idle.add(decision.side)
        if isinstance(decision, MoveCall):
            return Stay(decision.units(view)[0].id.number)
        return Rookie(1).choose(decision, view)

    while answer_once(seats, choose):
        pass
    assert idle == {DEFENDER}


def test_the_ai_plays_for_a_side_that_is_away_until_it_is_taken_back(net):
    net.host()
    challenger, defender = net.seated_pair()
    defender.request(p.StandIn(on=True))
    defender.close()
    until(lambda: isinstance(challenger.pending, DeploymentCall), challenger)
    assert challenger.company.stand_ins == [DEFENDER]
    back = net.seat(DEFENDER)
    back.request(p.StandIn(on=False))
    until(lambda: back.has_begun and not challenger.company.stand_ins, back, challenger)
    while answer_once([challenger, back]).side is not DEFENDER:
        pass


def test_a_game_goes_on_while_it_cannot_be_saved_and_everybody_is_told(net):
    net.host()
    seats = net.seated_pair()
    shutil.rmtree(folder := net.server.path.parent)
    folder.write_text("in the way")
    answer_once(seats)
    until(lambda: not seats[0].company.saved, *seats)
    assert [it.key for it in net.reports] == ["save.failing"]
    folder.unlink()
    answer_once(seats)
    until(lambda: seats[0].company.saved, *seats)
    assert len(read_record(net.server.path).match.choices) == 2


def test_chat_is_text_for_the_sides_and_outlasts_the_host(net):
    net.host()
    seats, onlooker = net.seated_pair(), net.bare(Onlooker.PUBLIC)
    seats[0].say(words := "{0} %s <b>よろしく</b> ../x")
    until(lambda: seats[1].chat, *seats)
    onlooker.catch_up()
    assert not any(json.loads(it)["type"] == "chat" for it in onlooker.texts)
    net.restart()
    back = net.seat(DEFENDER)
    until(lambda: back.chat, back)
    assert [(it.side, it.words) for it in back.chat] == [(CHALLENGER, words)]


def test_a_hosted_save_and_a_ticket_of_version_1_open(net, tmp_path):
    ticket = read_ticket(STORED / "ticket-1.json")
    net.serve(HostedGame.resume(Path(shutil.copy(STORED / "hosted-1.json", tmp_path))))
    assert ticket.link.endswith(net.game.tokens[CHALLENGER]) and ticket.seen == 3
    seats = [net.seat(it, computer=True) for it in SIDES]
    net.play_out(seats)
    assert [it.words for it in seats[1].chat] == ["よろしく"]
    assert seats[0].record.names == {CHALLENGER: "あおい"}


def test_a_save_that_was_not_hosted_is_refused():
    with pytest.raises(BadInput) as bad:
        HostedGame.resume(STORED / "record-1.json")
    assert bad.value.problems[0].cause.key == "net.not_hosted"
