from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.battle import events as e
from game.battle.course import score_by_turn, turning_points
from game.battle.following import follow
from game.battle.scenario.conditions import Area, Held
from game.battle.scenario.victory import Goal, Victory
from game.battle.views import ContactSeen, StepSeen
from game.referee.sides import SIDES, Onlooker, Side
from game.referee.words import Name
from game.text.catalogue import Catalogue
from game.text.goals import ways_to_win
from game.text.lines import Named, worded
from game.text.narration import Narrator, cell_name
from game.text.transcript import transcript
from tests.games import played, table

SAY = Catalogue("en")
GAMES = [(1, ""), (2, ""), (3, "opposed_roll"), (4, "open_contacts"), (5, "open_contacts")]


@cache
def game(seed, rule=""):
    return played(seed, setup=table(**{rule: True} if rule else {}))


def referee_view(seed=1):
    return game(seed)[1].view(Onlooker.REFEREE)


@pytest.mark.parametrize(("seed", "rule"), GAMES)
def test_every_event_that_a_viewer_saw_is_told_by_one_line(seed, rule):
    blip_moves = 0
    for viewer in (*Side, *Onlooker):
        view = game(seed, rule)[1].view(viewer)
        lines = list(Narrator(view, SAY).lines(calls=True))
        told = sorted(at for line in lines for at in (line.at, *line.also_tells))
        assert told == list(range(len(view.events)))
        for line in lines:
            events = [view.events[at] for at in (*line.also_tells, line.at)]
            if steps := [it for it in events if isinstance(it, StepSeen)]:
                assert all(one.to == then.start.cell for one, then in pairwise(steps))
                assert f" {cell_name(steps[-1].to)}." in line.text
                assert {step.unit for step in steps} == {line.unit}
                blip_moves += line.unit is None
    assert blip_moves


def test_the_end_of_a_turn_speaks_of_objectives_only_if_they_gave_points():
    told = {
        (any(view.events[line.at].points[side] for side in SIDES), "objectives" in line.text)
        for view in (game(*each)[1].view(Onlooker.REFEREE) for each in GAMES)
        for line in Narrator(view, SAY).lines()
        if isinstance(view.events[line.at], e.TurnEnded)
    }
    assert told == {(True, True), (False, False)}


def test_an_onlooker_is_told_whose_blip_it_is():
    battle, sides = game(4, "open_contacts")[1], set()
    lines = {it.at: it for it in Narrator(battle.view(Onlooker.PUBLIC), SAY).lines()}
    view = battle.opening(Onlooker.PUBLIC)
    for event in battle.seen(Onlooker.PUBLIC).events:
        line = lines.get(len(view.events))
        if line and isinstance(event, StepSeen | ContactSeen) and not event.unit:
            side = view.blip_sides[event.start] if isinstance(event, StepSeen) else event.side
            assert f"{side}'s blip" in line.text.lower()
            sides.add(side)
        view = follow(view, event)
    assert sides == set(SIDES)


def test_an_attack_is_one_line_with_its_outcome_and_the_transcript_keeps_its_sums():
    view = referee_view()
    lines = Narrator(view, SAY).lines()
    attacks = [line for line in lines if isinstance(view.events[line.at], e.AttackDeclared)]
    text = "\n".join(transcript(game(1)[0], view, SAY))
    assert len(attacks) == sum(isinstance(it, e.AttackDeclared) for it in view.events)
    for line in attacks:
        declared, summary = view.events[line.at], line.attack
        kinds = {type(view.events[at]): view.events[at] for at in line.also_tells}
        assert [side for *_, side in line.words.names] == [declared.unit.side, declared.target.side]
        assert (summary.outcome == "Miss") == (kinds[e.HitRolled].margin < 1)
        assert (summary.outcome == "Destroyed") == (e.Destroyed in kinds)
        assert (summary.harm == "none") == kinds.keys().isdisjoint({e.Damaged, e.Sacrificed})
        lost = kinds[e.Sacrificed].cards if e.Sacrificed in kinds else ()
        cards = tuple(view.roster[declared.target].mounts[it].card.name for it in lost)
        assert summary.sacrificed == SAY.word(cards)
        assert len(summary.sums) == len(line.also_tells) - 1  # Exposing and ending have no words.
        sums = "".join(f"\n      {each.text}" for each in summary.sums)
        assert f"[{summary.outcome}] {line.text} ({summary.weapon}){sums}" in text
    assert any(line.attack.sacrificed for line in attacks)
    assert len({line.attack.harm for line in attacks}) == 3
    halfway = next(Narrator(view, SAY).lines(attacks[0].at + 1))
    assert halfway.attack == attacks[0].attack


def test_a_name_is_coloured_by_its_place_and_not_by_its_letters():
    values = {"name": Named("s", Side.DEFENDER), "cards": Name("{name}", "{name}")}
    words = worded(SAY, "told.consumed", values)
    assert list(words.pieces(0, 99)) == [("s", Side.DEFENDER), (" has used up its {name}.", None)]


def test_the_log_explains_a_tie():
    view = referee_view()
    level = dict.fromkeys(SIDES, view.outcome.scores[Side.DEFENDER])
    tie = replace(view.outcome, winner=Side.DEFENDER, ended_by="score", scores=level)
    view = replace(view, events=(e.BattleEnded(tie),))
    assert "wins a tie" in next(Narrator(view, SAY).lines()).text


@pytest.mark.parametrize("seed", [1, 2])
def test_the_score_by_turn_is_the_running_score_and_the_log_gives_it(seed):
    battle, last = game(seed)[1], referee_view(seed)
    view, scores = battle.opening(Onlooker.REFEREE), score_by_turn(last)
    lines = {line.at: line.text for line in Narrator(last, SAY).lines()}
    for event in battle.seen(Onlooker.REFEREE).events:
        view = follow(view, event)
        if isinstance(event, e.TurnEnded | e.BattleEnded):
            assert scores[view.turn] == {side: view.score(side).total for side in SIDES}
        if isinstance(event, e.TurnEnded):
            assert "●{} to ◆{}".format(*scores[view.turn].values()) in lines[len(view.events) - 1]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_turning_points_hold_the_last_change_of_lead_and_the_greatest_gain(seed):
    level = replace(table(), board=replace(table().board, head_start=0))
    view = played(seed, setup=level)[1].view(Onlooker.REFEREE)
    every, few = turning_points(view, 999), turning_points(view, 3)
    last_lead = [it for it in every if it.takes_lead][-1]
    assert last_lead in few
    assert last_lead.side is max(SIDES, key=lambda side: view.score(side).total)
    assert max(it.gain for it in few) == max(it.gain for it in every)
    for side in SIDES:
        score, own = view.score(side), (it for it in every if it.units and it.side is side)
        assert sum(it.gain for it in own) == score.total - score.terms.get("objectives", 0)


def test_japanese_tells_an_area_with_an_english_name_by_its_corners():
    dig, well = Area("dig", ((8, 4), (9, 4), (8, 6))), Area("井戸", ((0, 0),))
    goals = [Goal(it.name, SIDES[0], Name("", ""), Held(it, SIDES[0], 2)) for it in (dig, well)]
    events = (
        e.AreaHeld("dig", SIDES[0], 1),
        e.AreaHeld("dig", None, 0),
        e.AreaHeld("井戸", None, 0),
    )
    view = replace(referee_view(), victory=Victory(tuple(goals)), events=events)
    say = Catalogue("ja")
    held, freed, named = (line.text for line in Narrator(view, say).lines())
    assert "E9〜G10のエリア" in held and "E9〜G10のエリア" in freed and "「井戸」" in named
    assert "E9〜G10のエリア" in say.word(ways_to_win(replace(view, outcome=None))[0].parts[0])
    assert "“dig”" in next(iter(Narrator(view, SAY).lines())).text


def test_a_side_with_a_head_start_does_not_go_ahead_by_its_first_points():
    setup = replace(table(), board=replace(table().board, head_start=999))
    view = played(setup=setup)[1].view(Onlooker.REFEREE)
    assert score_by_turn(view)[0] == dict(zip(SIDES, (999, 0), strict=True))
    assert (points := turning_points(view, 99)) and not any(it.takes_lead for it in points)
