"""One profile as its screens see it. Every change goes to the disk before it is shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.battle.house_rules import HouseRules
from game.battle.squads import squad_faults
from game.files.campaigns.battlefields import Battlefield
from game.files.campaigns.loading import campaign_with_key, load_campaign
from game.files.league_battles import change_profile, paused_battle
from game.files.profiles import read_profile
from game.files.unreadable import or_problem
from game.league.campaign import Mission
from game.league.collection import Profile
from game.league.journey import Journey
from game.league.lineup import Lineup, lineup
from game.league.pairing import Entrant
from game.league.repairs import Repairs
from game.league.shop import Shop
from game.referee.problems import NotAllowed, Problem
from game.referee.words import Phrase
from game.ui.app import App


class ProfileStore:
    """Raises `BadInput` if the profile or its campaign cannot be read."""

    def __init__(self, app: App, path: Path) -> None:
        self.app, self.path = app, path
        profile = read_profile(path)
        self._loaded = load_campaign(campaign_with_key(profile.campaign), app.library)
        self._loaded.pictures.keep()
        self._battlefields: dict[tuple[str, str], Battlefield | Problem] = {}
        self.campaign, self.printed = self._loaded.campaign, self._loaded.library
        self.shop = Shop(self.printed, self.campaign)
        self.repairs = Repairs(self.shop)
        self._hold(profile)
        self.paused = paused_battle(path, profile)

    def _hold(self, profile: Profile) -> None:
        self.profile, self.journey = profile, Journey(self.campaign, profile)
        self.library = replace(self.printed, pilots=dict(profile.cards(self.printed).pilots))
        """Only to show the profile's cards: its pilots are in it as they have grown."""

    def reload(self) -> None:
        self._hold(read_profile(self.path))
        self.paused = paused_battle(self.path, self.profile)

    @property
    def lineup(self) -> Lineup:
        return lineup(self.profile, self.printed)

    def entrant(self, on_loan: bool) -> Entrant:
        return Entrant(self.profile, self.campaign, self.printed, on_loan)

    def battlefield(self, mission: Mission) -> Battlefield | Problem:
        if (key := (mission.id, self.profile.home)) not in self._battlefields:
            read = partial(self._loaded.battlefield, home=self.profile.home)
            self._battlefields[key] = or_problem(read, mission)
        return self._battlefields[key]

    def fault(self, rules: HouseRules) -> Phrase | None:
        """The first limit that its squad breaks."""
        squad = self.lineup.squad
        return next(squad_faults(squad, rules), None) if squad.designs else None

    def change(self, change: Callable[[Profile], Profile], sound: str = "place") -> None:
        """Says why, if it cannot be made."""
        try:
            with self.app.showing_problems():
                self._hold(change_profile(self.path, change))
                self.app.sounds.play(sound)
        except NotAllowed as refused:
            self.app.sounds.play("refuse")
            self.app.notify(refused.why)

    def change_as_shown(self, change: Callable[[Profile], Profile]) -> None:
        """For a change that names a frame or a slot by its place, which another window may move."""
        shown = self.profile.frames

        def checked(profile: Profile) -> Profile:
            self._hold(profile)
            if profile.frames != shown:
                raise NotAllowed(Phrase("league.changed_meanwhile", name=profile.name))
            return change(profile)

        self.change(checked)
