"""Where a profile stands in its campaign: what is open to it, what is sold, and what is paid."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.league.campaign import Campaign, DifficultyId, Experience, Gain, Mission, Speech
from game.league.careers import Career
from game.league.collection import Profile, with_careers
from game.league.lineup import owned
from game.referee.problems import NotAllowed
from game.referee.words import Name, Phrase

MOST_HALVINGS = 2
"""Of the pay for a rematch, which halves with each one in a row."""


@dataclass(frozen=True)
class Reward:
    """What a battle pays one side."""

    win: int
    loss: int
    """For a battle fought to its end. Conceding forfeits it."""
    score_share: int
    """Per cent of the side's score, win or lose."""
    experience: Experience = field(default_factory=Experience)
    salvage: int = 0
    """How many cards a win may take."""


def new_profile(
    campaign: Campaign, name: str, home: str, key: str = "", difficulty: DifficultyId = "normal"
) -> Profile:
    """`key` is what the campaign is found by."""
    frames = tuple(map(owned, campaign.starting_squad.designs))
    profile = Profile(name, campaign.starting_points, home, frames, campaign=key)
    profile = with_careers(replace(profile, difficulty=difficulty, opening_read=False))
    for career in profile.careers:
        profile = profile.with_career(Journey(campaign, profile).named(career))
    return profile


def promoted(profile: Profile, campaign: Campaign, id: str, gain: Gain) -> Profile:
    """Raises `NotAllowed` unless that pilot has this gain to choose."""
    career = profile.career(id)
    if career is None or gain not in career.choices(campaign.ranks):
        raise NotAllowed(Phrase("league.changed_meanwhile", name=profile.name))
    return profile.with_career(replace(career, gains=(*career.gains, gain)))


def renamed(profile: Profile, id: str, name: str) -> Profile:
    career = profile.career(id)
    return profile.with_career(replace(career, name=Name(name, name))) if career else profile


@dataclass(frozen=True)
class Journey:
    campaign: Campaign
    profile: Profile

    def has_won(self, mission: Mission) -> bool:
        return mission.id in self.profile.beaten

    @property
    def finished(self) -> bool:
        return self.has_won(self.campaign.missions[-1])

    @cached_property
    def closed(self) -> set[str]:
        """The missions on the ways that were not taken. The ending opens them again."""
        missions, closed = self.campaign.missions, set[str]()
        passed = {each.fork for each in missions if each.fork and self.has_won(each)}
        for each in () if self.finished else missions:
            cut_off = bool(each.after) and closed.issuperset(each.after)
            if not self.has_won(each) and (each.fork in passed or cut_off):
                closed.add(each.id)
        return closed

    def is_open(self, mission: Mission) -> bool:
        reached = not mission.after or any(id in self.profile.beaten for id in mission.after)
        return self.has_won(mission) or (reached and mission.id not in self.closed)

    @property
    def ahead(self) -> list[Mission]:
        """Those that are open and not yet won."""
        return [it for it in self.campaign.missions if self.is_open(it) and not self.has_won(it)]

    @cached_property
    def withheld(self) -> dict[str, Mission]:
        """The ids of the cards that are not sold yet, each with a mission that it waits for."""
        missions = self.campaign.missions
        won = [each for each in missions if self.has_won(each)]
        waiting = {id: it for it in reversed(missions) for id in (*it.opens, it.rival.pilot)}
        to_come = [it for it in missions if not self.has_won(it) and it.id not in self.closed]
        waiting |= {id: each for each in reversed(to_come) for id in each.opens}
        for id in {id for each in won for id in (*each.opens, each.rival.pilot)}:
            del waiting[id]
        rivals = {each.rival.pilot: each for each in to_come}
        return {id: it for id, it in (waiting | rivals).items() if id not in self.campaign.recruits}

    def opened_by(self, mission: Mission) -> list[str]:
        """The ids of the cards that winning it would put on sale."""
        won = replace(self.profile, beaten=(*self.profile.beaten, mission.id))
        gone = {*Journey(self.campaign, won).withheld, *self.mourned, *self.campaign.never_sold}
        return [id for id in self.withheld if id not in gone]

    @cached_property
    def newly_sold(self) -> list[str]:
        """The ids of the cards that its last battle put on sale."""
        debrief = self.profile.debrief
        if not (debrief and debrief.first_win and (won := self.campaign.mission(debrief.mission))):
            return []
        before = replace(self.profile, beaten=self.profile.beaten[:-1])
        return Journey(self.campaign, before).opened_by(won)

    @cached_property
    def mourned(self) -> set[str]:
        """The named pilots on its memorial."""
        return {each.career.card for each in self.profile.memorial} - {*self.campaign.recruits}

    def heard(self, speeches: Iterable[Speech]) -> list[Speech]:
        """The dead say nothing."""
        return [it for it in speeches if not (it.speaker and it.speaker.pilot in self.mourned)]

    @property
    def promotions(self) -> list[Career]:
        """The pilots who have a gain to choose."""
        return [each for each in self.profile.careers if each.choices(self.campaign.ranks)]

    def named(self, career: Career) -> Career:
        """A recruit gets a name that nobody has had, while there are any."""
        if career.card not in self.campaign.recruits:
            return career
        taken = {each.name for each in self.profile.careers}
        taken.update(each.name for each in self.profile.memorial)
        free = (name for name in self.campaign.recruit_names if name not in taken)
        return replace(career, name=next(free, None))

    def reward(self, mission: Mission | None, on_loan: bool = False) -> Reward:
        """With no mission, against another profile."""
        campaign, shares = self.campaign, self.campaign.shares
        rate = shares.basic_squad / 100 if on_loan else 1
        prize, experience, salvage = campaign.hot_seat_prize, campaign.experience, 0
        if mission:
            prize, salvage = mission.prize, mission.salvage
            rate *= campaign.difficulty(self.profile.difficulty).pay / 100
        if mission and self.has_won(mission):
            rate *= shares.rematch / 100 / 2 ** min(self.profile.rematches, MOST_HALVINGS)
            experience, salvage = Experience(battle=experience.battle), 0
        win, loss = round(prize * rate), round(prize * rate * shares.loser / 100)
        return Reward(win, loss, round(shares.score * rate), experience, salvage)
