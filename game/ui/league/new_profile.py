"""Starting a profile: its name, its campaign and the difficulty."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import paths
from game.files import profiles
from game.files.campaigns.finding import SHIPPED, key_of, short_name
from game.files.campaigns.loading import campaign_paths, load_campaign
from game.files.campaigns.reader import LoadedCampaign
from game.files.maps import FIRST_MAP
from game.files.unreadable import or_problem
from game.league.campaign import DIFFICULTIES, Campaign, DifficultyId
from game.league.collection import Profile
from game.league.journey import new_profile
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase, printable
from game.text.cards import signed
from game.text.catalogue import Catalogue
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST
from game.ui.kit.widgets import CONTROL
from game.ui.scenes.dialogs import NAME_FIELD, NameDialog

_LABEL, _ABOUT = 130, 96


def difficulty_words(say: Catalogue, campaign: Campaign, id: DifficultyId) -> str:
    terms = campaign.difficulty(id)
    return say("league.difficulty.words", pay=terms.pay, attack=signed(terms.enemy_attack))


class NewProfileDialog(NameDialog):
    def __init__(
        self, app: App, offered: str, done: Callable[[Profile], object], campaign: Path = SHIPPED
    ) -> None:
        """Raises `BadInput` for a campaign that a profile would not find again."""
        super().__init__(app, Phrase("profiles.new"), offered, profiles.LONGEST_NAME, self._start)
        self._create, self._paths = done, campaign_paths()
        listed = (each for each in self._paths if each.resolve() == campaign.resolve())
        if (path := next(listed, None)) is None:
            cause = Phrase("campaign.not_listed", folder=str(paths.home() / "campaigns"))
            raise BadInput([Problem(cause, str(campaign))])
        self._path = path
        self._difficulty: DifficultyId = "normal"
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._path = next_of(self._paths, self._path, by)
        self._found = or_problem(partial(load_campaign, library=self.app.library), self._path)

    def _start(self, name: str) -> None:
        assert isinstance(self._found, LoadedCampaign)
        campaign, key = self._found.campaign, key_of(self._path)
        self._create(new_profile(campaign, name, FIRST_MAP, key, self._difficulty))

    def draw(self, c: Canvas) -> None:
        room, found = self.draw_sheet(c, self._title, 720, 440), self._found
        labels, fields = room.trim(top=4).columns(_LABEL, REST)
        heights = NAME_FIELD, CONTROL, _ABOUT, CONTROL, 24
        keys = "profiles.name", "profiles.campaign", "", "league.difficulty", ""
        for place, key in zip(labels.rows(*heights, gap=10), keys, strict=True):
            c.text(c.say(key) if key else "", place, 17)
        name, title, about, difficulty, terms = fields.rows(*heights, gap=10)
        self.field.draw(c, name)
        turn = self._turn if self._paths[1:] else None
        if isinstance(found, Problem):
            widgets.cycler(c, title, printable(short_name(self._path)), turn)
            c.paragraph(c.say.problem(found), about, 15, DAMAGE)
            self.draw_buttons(c, room)
            return
        campaign, choose = found.campaign, partial(setattr, self, "_difficulty")
        widgets.cycler(c, title, c.say.word(campaign.name), turn)
        size = c.say("profiles.size", n=len(campaign.missions), points=campaign.starting_points)
        c.paragraph(f"{size}\n{c.say.word(campaign.about)}", about, 16, SOFT)
        chosen = self._difficulty
        widgets.keyed_chooser(c, difficulty, "league.difficulty", DIFFICULTIES, chosen, choose)
        c.text(difficulty_words(c.say, campaign, chosen), terms, 15, SOFT)
        self.draw_ok(c, room)
