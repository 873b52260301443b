import re
from pathlib import Path

from game.ai import hints
from game.ai.hints import advise
from game.ai.veteran import Veteran
from game.battle import commands as c
from game.battle import prospects
from game.battle.cell_shots import CellShot
from game.battle.forecast import Effect, Forecast
from game.referee.dice import percent
from game.text.catalogue import LANGUAGES, Catalogue, entries
from game.ui.battle.defence_choice import DefenceChoice
from tests.ai import kit
from tests.ai.kit import CANNON, JUNK, SHIELD, design
from tests.games import table


def test_advice_is_the_veteran_s_command_with_a_line_in_each_language():
    keys = set()
    for seed in range(2):
        for decision, view, command in kit.decisions(kit.skirmish(), Veteran, Veteran, seed):
            advised, why = advise(decision, view, seed)
            assert advised == command
            keys.add(why.key)
            for language in LANGUAGES:
                line = Catalogue(language).word(why)
                assert 0 < len(line) < 130
                assert "\n" not in line
    assert {"advice.deploy", "advice.manoeuvre", "advice.attack", "advice.guard"} <= keys


def test_the_reason_is_the_real_one():
    ours = [design(CANNON, leader=True, judgement=9)]
    battle = kit.scene("C.D", ours, [design(JUNK, SHIELD, leader=True, evasion=3)])
    _, why = advise(*kit.asked(kit.all_stay(battle)), 0)
    assert Catalogue("en").word(why) == (
        "walker 1: aim the cannon at their walker 1, foot (100% to hurt). "
        "It has nothing to sacrifice there."
    )


def test_every_key_that_is_spelt_out_is_in_the_catalogue():
    named = set(re.findall(r'"(advice\.[\w.]+)"', Path(hints.__file__).read_text("utf-8")))
    assert named
    assert named <= entries().keys()


def move_claims(view, command, values):
    unit = view.squad[command.unit]
    to = getattr(command, "to", unit.place.cell)
    there = prospects.after_move(unit, to, isinstance(command, c.Dash))
    shots, figure = prospects.targets(view, there), values.get("percent")
    then, now = ([it.forecast.hurt for it in prospects.threats(view, at)] for at in (there, unit))
    posts = [cell for each in view.board.objectives for cell in each.cells]
    return {
        "shot": shots and shots[0].hurt and figure == percent(shots[0].hurt),
        "safe": not then,
        "safer": sum(then) < sum(now),
        "leader": sum(then) < sum(now) and unit.design.leader,
        "hold": any(map(there.place.covers, posts)),
    } | dict.fromkeys(("spot", "objective", "rally", "close_in", "search", "ready"), True)


def action_claims(decision, view, command, why, values):
    attacks = decision.attacks(view, view.squad[command.unit], command.seat)
    others = [Forecast(view.shot(each)) for each in attacks]
    likeliest, figure = max((each.hurt for each in others), default=0), values.get("percent")
    if not isinstance(command, c.Attack):
        holds = likeliest and figure == percent(likeliest)
        return {
            "no_target": not others,
            "harmless": others and not likeliest,
            "lie_low": holds,
            "save_uses": holds and all(it.shot.weapon.uses for it in others if it.hurt),
        }
    panel = Forecast(view.shot(command))
    assert why.values["percent"] == percent(panel.hurt)
    if not panel.hurt:
        return {"nothing_better": not likeliest}
    guard, sacrifice = panel.of_effect(Effect.GUARD), panel.of_effect(Effect.SACRIFICE)
    return {
        "bare": not guard and not sacrifice,
        "unguarded": not guard,
        "kill": figure == percent(panel.kill(forced=True)) != "0%",
        "finish": figure == percent(panel.kill(forced=False)) != "0%",
        "draw": guard,
        "their_leader": panel.shot.target.design.leader,
        "best_shot": panel.hurt >= likeliest,
        "costly": figure == percent(panel.hurt - guard) != "0%",
    }


def defence_claims(view, command, values):
    screen = DefenceChoice(view.hit, print)
    screen.suggest(command)
    shown, kept = screen.chosen, [screen.take, *screen.guards]
    loss = values.get("n") == shown.loss and bool(values.get("out")) == bool(shown.knock_outs)
    return {
        "guard": not shown.loss,
        "guard_some": loss,
        "take": loss and screen.sacrifices and not screen.guards,
        "keep_shield": loss and screen.guards,
        "take_nothing": not shown.loss,
        "give_up": not shown.durability,
        "unit": not any(each.durability for each in kept),
        "pilot": all(each.knock_outs for each in kept),
        "hull": values.get("n") == min(each.loss for each in kept),
    }


def test_every_reason_of_a_game_is_borne_out_by_the_panel():
    met = set()
    for setup, seed in ((table(), 1), (table(), 2), (kit.skirmish(), 0), (kit.skirmish(), 1)):
        for decision, view, command in kit.decisions(setup, Veteran, Veteran, seed):
            if not view.turn or isinstance(command, c.Scan):
                continue
            why = advise(decision, view, seed)[1]
            reason = why.values.get("why", why)
            if isinstance(command, c.Defend):
                claims = defence_claims(view, command, reason.values)
            elif isinstance(command, c.Manoeuvre | c.Dash | c.Stay):
                claims = move_claims(view, command, reason.values)
            elif isinstance(command, c.FireAtCell):
                shot, cell = (
                    CellShot(view.board, view.squad[command.unit], command.card),
                    command.cell,
                )
                claims = {"smoke": shot.smoke(cell), "demolition": shot.demolished(cell)}
            else:
                claims = action_claims(decision, view, command, why, reason.values)
            met.add(name := reason.key.split(".")[-1])
            assert claims[name], why
    assert {"shot", "safe", "hold", "bare", "draw", "best_shot", "guard", "pilot"} <= met
