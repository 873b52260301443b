"""Kills the game at random moments, and audits what it leaves: no game, card, point, experience
or salvage may be lost or doubled.

    python -m tests.benchmarks.kills [--kills N] [--seed S]

Each victim is a process started here, which plays through the real window with no display. They
all share one user's folder, so each must first recover from the kill before it.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from itertools import cycle, pairwise
from pathlib import Path
from random import Random

from game.battle.events import Damaged
from game.files import league_battles, profiles
from game.files.campaigns.finding import SHIPPED
from game.files.campaigns.loading import load_campaign
from game.files.library import shipped_library
from game.files.records import read_record
from game.files.saves import finished_games, saved_games
from game.league.collection import CardRef
from game.league.journey import new_profile
from game.league.salvage import left_by
from game.league.shop import Shop

# Each moment, and the longest wait in seconds between the victim's cue and its death.
MOMENTS = {"plain": 2.5, "league": 2.5, "debrief": 0.6, "plain end": 0.05}
ROUND = ("plain", "league", "debrief", "league", "debrief", "plain end", "debrief")
ANSWERS = dict.fromkeys(("TalkDialog", "DebriefScene", "EndingScene"), ("return",))
ANSWERS |= {"SalvageDialog": ("1", "return"), "PromotionDialog": ("1",)}


def tell(*words):
    print(*words, flush=True)


class Victim:
    def __init__(self, moment):
        from tests.window import Window

        self.moment, self.window, self.told = moment, Window(size=(320, 180)), None
        self.window.watch = self._report

    def _report(self):
        """Tells how much of a game the window takes to be on the disk."""
        session = getattr(self.window.scene, "session", None)
        if session and session.saving.path.exists() and not session.saving.busy:
            match = session._host.match
            if self.told != (now := (match.seed, len(match.events))) and match.pending:
                self.told = now
                tell("kept", *now)

    def play(self):
        while True:
            self.plain() if self.moment.startswith("plain") else self.league()
            while self.window.app.scenes[1:]:
                self.window.app.pop()
            self.window.frame()

    def fight(self):
        from tests.games import rookies

        self.window.frame()
        if type(self.window.scene).__name__ == "BriefingScene":
            self.window.key("return")
        session = self.window.scene.session
        if self.moment in ("debrief", "plain end"):
            while session._host.match.pending:
                session._host.match.step(rookies())
            session._host.ask_again()
            self.window.settle()
            session.save()
        else:
            for side in session.people:
                session.set_stand_in(side, to_ai=True)
        tell("cue")
        self.window.until(lambda: "See the result" in self.window.labels)
        self.window.key("return")

    def plain(self):

        own = [path for path in saved_games() if not league_battles.is_league_autosave(path)]
        if own:
            self.window.drop(own[0])
        else:
            self.window.key("b", "return")
        if hasattr(self.window.scene, "session"):
            self.fight()

    def league(self):
        window = self.window
        window.key("l")
        fought = 0
        for key in "12":
            window.key(key)
            self.see_to_all()
            store = window.scene.store
            if store.paused:
                window.key("return")
                break
            fought += store.profile.battles
            window.key("2", "r", "f", "escape")
        else:
            # By turns a hot-seat battle, which counts twice, and a mission.
            window.key(*(("1", "return") if fought % 3 else "v"))
            self.see_to_all()
            while "Fight for these stakes" not in window.labels:
                window.button("stakes.basic", nth=Random().randrange(1 if fought % 3 else 2))
            window.key("return")
        self.fight()
        self.see_to_all()

    def see_to_all(self):
        """Hears every speech and debrief out, and takes the first of each choice."""
        self.window.frame()
        while keys := ANSWERS.get(type(self.window.scene).__name__):
            self.window.key(*keys)


@contextmanager
def at_home(folder):
    before = os.environ.get("GEARFRONT_HOME")
    os.environ["GEARFRONT_HOME"] = str(folder)
    try:
        yield
    finally:
        os.environ.pop("GEARFRONT_HOME")
        os.environ.update({"GEARFRONT_HOME": before} if before else {})


class Auditor:
    """Keeps its own books. A deal only turns points into cards or durability, at the shop's prices,
    so a profile's whole worth moves by what its battles earned and lost, and by nothing else.
    """

    def __init__(self, home):
        self.home, loaded = home, load_campaign(SHIPPED, shipped_library())
        self.shop, self.first = Shop(loaded.library, loaded.campaign), {}
        self.repair = loaded.campaign.prices.repair
        self.kept, self.events, self.read = {}, {}, {}
        self.found = Counter()
        with at_home(home):
            for name in "AB":
                self.first[name] = new_profile(loaded.campaign, name, "砂漠A")
                profiles.write_profile(self.first[name], profiles.folder() / f"{name}.json")

    def worth(self, profile):
        cards = sum(self.shop.bare_price(card) * n for card, n in profile.collection.items())
        damage = sum(own.damage for own in profile.frames)
        return profile.points + cards - damage * self.repair + self.haul(profile.salvage)

    def haul(self, salvage):
        """The worth of the picks that are left, as the victim will make them."""
        cards = salvage.cards[: salvage.picks] if salvage else ()
        wrecks = (self.shop.cards.frames[card.id] for card in cards if card.kind == "frame")
        damage = sum(frame.durability for frame in wrecks)
        return sum(map(self.shop.bare_price, cards)) - damage * self.repair

    def experience(self, record, side, stake):
        rates, match = stake.purse.experience, record.match
        designs = record.setup.squad(side).designs if stake.frames else ()
        each = rates.battle + rates.win * (match.state.outcome.winner is side)
        kills = sum(
            event.by.side is side is not event.unit.side and event.by.number <= len(designs)
            for before, event in pairwise(match.events)
            if isinstance(event, Damaged) and not event.after and not getattr(before, "mine", ())
        )
        return each * sum(len(design.pilots) for design in designs) + rates.kill * kills

    def change(self, record, side, stake):
        """From the battle's last state, and not through the code that bears results."""
        state = record.match.state
        outcome, purse = state.outcome, stake.purse
        change = purse.win if outcome.winner is side else purse.loss
        change += max(outcome.scores[side].total, 0) * purse.score_share // 100
        if outcome.winner is side:
            change += self.haul(left_by(side.enemy, record.match, purse.salvage))
        for id, unit in state.units.items():
            if id.side is side and id.number <= len(stake.frames):
                lost = [CardRef("equipment", unit.design.mounts[at].card.id) for at in unit.lost]
                lost += [CardRef("pilot", unit.design.pilots[seat].id) for seat in unit.dead]
                damage = record.setup.durability(*id) - unit.durability
                change -= sum(map(self.shop.bare_price, lost)) + damage * self.repair
        return change

    def record(self, path):
        content = path.read_bytes()
        if content not in self.read:
            self.read[content] = read_record(path)
        return self.read[content]

    def audit(self):
        """On a copy, so that the next victim finds the folder just as the last one left it."""
        with tempfile.TemporaryDirectory() as folder, at_home(Path(folder, "home")):
            shutil.copytree(self.home, Path(folder, "home"))
            before = self.battles()
            waiting = [p for p in saved_games() if self.record(p).match.pending is None]
            waiting = list(filter(league_battles.is_league_autosave, waiting))
            parties = sum(len(self.record(path).extras["league"]) for path in waiting)
            assert league_battles.settle() == []
            if waiting:
                borne = parties - (self.battles() - before)
                self.found[f"a result decided, and borne by {borne} of {parties}"] += 1
            self.found["half a file"] += any(self.home.glob("*/.*.part"))
            self.audit_profiles(self.audit_games())
        for draft in self.home.glob("*/.*.part"):
            draft.unlink()

    def battles(self):
        return sum(profiles.read_profile(path).battles for path in profiles.profile_paths())

    def audit_games(self):
        games = {path: self.record(path) for path in (*saved_games(), *finished_games())}
        seeds = Counter(record.match.seed for record in games.values())
        assert max(seeds.values(), default=1) == 1, f"a game is doubled: {list(games)}"
        assert seeds.keys() >= self.kept.keys() | self.events.keys(), "a game is lost"
        for match in (record.match for record in games.values()):
            earlier = self.events.get(match.seed, [])
            assert match.events[: len(earlier)] == earlier, "a game has gone back"
            assert len(match.events) >= self.kept.get(match.seed, 0), "a decision is lost"
            self.events[match.seed] = match.events
        return games

    def audit_profiles(self, games):
        worth = {name: self.worth(profile) for name, profile in self.first.items()}
        fought, experience = Counter(), Counter()
        for path, record in games.items():
            if "league" in record.extras and record.match.pending is None:
                for side, party in league_battles.parties_of(record, path).items():
                    name = league_battles.profile_of(party).stem
                    worth[name] += self.change(record, side, party.stake)
                    experience[name] += self.experience(record, side, party.stake)
                    fought[name] += 1
        now = {path.stem: profiles.read_profile(path) for path in profiles.profile_paths()}
        assert Counter({name: it.battles for name, it in now.items()}) == fought
        assert {name: self.worth(it) for name, it in now.items()} == worth
        for name, profile in now.items():
            careers = (*profile.careers, *(each.career for each in profile.memorial))
            assert sum(each.experience for each in careers) == experience[name]
        self.fought, self.experience_earned = fought, experience.total()
        self.missions_won = sum(len(each.beaten) for each in now.values())

    def kill(self, moment, wait):
        command = [sys.executable, "-m", "tests.benchmarks.kills", "--victim", moment]
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        env = os.environ | quiet | {"GEARFRONT_HOME": str(self.home)}
        root, lines = Path(__file__).parents[2], []
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env, cwd=root) as it:
            try:
                while (line := it.stdout.readline()) != "cue\n":
                    assert line, "the victim ended by itself"
                    lines.append(line)
                time.sleep(wait)
                assert it.poll() is None, "the victim ended by itself"
            finally:
                it.kill()
            lines += it.stdout.readlines()
        for _, seed, events in (it.split() for it in lines if it[:4] + it[-1] == "kept\n"):
            self.kept[int(seed)] = int(events)
        self.found[f"kills: {moment}"] += 1


def run(home, moments, seed):
    """Gives the auditor, which has raised `AssertionError` at the first thing amiss."""
    random, auditor = Random(seed), Auditor(home)
    for moment in moments:
        longest = MOMENTS[moment]
        # An ending's writes take a few milliseconds, so short waits must come up often.
        short = math.exp(random.uniform(math.log(longest / 100), math.log(longest)))
        auditor.kill(moment, random.uniform(0, longest) if longest > 1 else short)
        auditor.audit()
    return auditor


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n\n")[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", choices=MOMENTS, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        Victim(options.victim).play()
    with tempfile.TemporaryDirectory() as home:
        moments = [moment for moment, _ in zip(cycle(ROUND), range(options.kills))]
        auditor = run(Path(home), moments, options.seed)
    for what, count in sorted(auditor.found.items()):
        print(f"{what}: {count}")
    print(f"games: {len(auditor.events)}; results borne: {auditor.fought.total()}")
    print(f"experience: {auditor.experience_earned}; salvages: {auditor.missions_won}")
    print("lost or doubled: no game, card, point, experience or salvage")


if __name__ == "__main__":
    main()
