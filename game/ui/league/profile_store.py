"""One profile as its screens see it. Every change goes to the disk before it is shown."""

from collections.abc import Callable
from pathlib import Path

from game.files.ladder import shipped_ladder
from game.files.league_battles import change_profile, paused_battle
from game.files.profiles import read_profile
from game.league.collection import Profile
from game.league.shop import Shop
from game.referee.problems import NotAllowed
from game.referee.words import Phrase
from game.ui.app import App


class ProfileStore:
    """Raises `BadInput` if the profile cannot be read."""

    def __init__(self, app: App, path: Path) -> None:
        self.app, self.path, self.ladder = app, path, shipped_ladder()
        self.shop = Shop(app.library, self.ladder.prices)
        self.reload()

    def reload(self) -> None:
        self.profile = read_profile(self.path)
        self.paused = paused_battle(self.path, self.profile)

    def change(self, change: Callable[[Profile], Profile], sound: str = "place") -> None:
        """Says why, if it cannot be made."""
        try:
            with self.app.showing_problems():
                self.profile = change_profile(self.path, change)
                self.app.sounds.play(sound)
        except NotAllowed as refused:
            self.app.sounds.play("refuse")
            self.app.notify(refused.why)

    def change_as_shown(self, change: Callable[[Profile], Profile]) -> None:
        """For a change that names a frame or a slot by its place, which another window may move."""
        shown = self.profile.frames

        def checked(profile: Profile) -> Profile:
            self.profile = profile
            if profile.frames != shown:
                raise NotAllowed(Phrase("league.changed_meanwhile", name=profile.name))
            return change(profile)

        self.change(checked)
