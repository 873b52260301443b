"""Arranging a league battle: who fields what, on which side, and for what."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from game.battle.cards import NO_WORDS, Pilot
from game.battle.scenario.script import Trigger
from game.battle.setup import Setup
from game.battle.squads import Design, Squad
from game.league.campaign import Campaign, Mission
from game.league.collection import Definitions, Profile
from game.league.journey import Journey
from game.league.lineup import Lineup, lineup
from game.league.results import Stake
from game.referee.sides import SIDES, Side
from game.referee.words import Name


@dataclass(frozen=True)
class Entrant:
    profile: Profile
    campaign: Campaign
    cards: Definitions
    on_loan: bool = False
    """It fields the basic squad, and risks nothing of its own."""

    @cached_property
    def journey(self) -> Journey:
        return Journey(self.campaign, self.profile)


@dataclass(frozen=True)
class Opponent:
    mission: Mission
    side: Side
    squad: Squad
    level: str

    @property
    def name(self) -> Name:
        return self.squad.name if self.mission.rival.name == NO_WORDS else self.mission.rival.name


@dataclass(frozen=True)
class Pairing:
    sides: dict[Side, Entrant | Opponent]
    lay_table: Callable[[Mapping[Side, Squad]], Setup]
    """The map, the rules and any scenario, with these squads. It may raise `BadInput`."""

    @property
    def opponent(self) -> Opponent | None:
        return next((each for each in self.sides.values() if isinstance(each, Opponent)), None)

    @property
    def entrants(self) -> dict[Side, Entrant]:
        return {side: each for side, each in self.sides.items() if isinstance(each, Entrant)}

    def name(self, side: Side) -> Name:
        who = self.sides[side]
        return who.name if isinstance(who, Opponent) else Name(who.profile.name, who.profile.name)

    def lineup(self, side: Side) -> Lineup:
        who = self.sides[side]
        if isinstance(who, Opponent):
            return Lineup(who.squad)
        return Lineup(who.campaign.basic_squad) if who.on_loan else lineup(who.profile, who.cards)

    def stake(self, side: Side) -> Stake:
        who, fielded = self.entrants[side], self.lineup(side)
        mission = self.opponent.mission if self.opponent else None
        reward = who.journey.reward(mission, who.on_loan)
        # Or one cheap unit, sent to lose, would earn the loser's share at no risk.
        effort = min(1, (fielded.squad.cost + 1) / (who.campaign.basic_squad.cost + 1))
        reward = replace(reward, loss=round(reward.loss * effort))
        id, place = (mission.id, mission.name) if mission else (None, None)
        return Stake(who.profile.battles, fielded.frames, reward, self.name(side.enemy), id, place)

    def setup(self) -> Setup:
        """Raises `BadInput`."""
        lineups = {side: self.lineup(side) for side in SIDES}
        setup = self.lay_table({side: each.squad for side, each in lineups.items()})
        setup = replace(setup, damage={side: each.damage for side, each in lineups.items()})
        if opponent := self.opponent:
            return _Enemy(opponent.side, self.entrants[opponent.side.enemy]).in_setup(setup)
        return replace(setup, rules=replace(setup.rules, open_contacts=True))


class _Enemy:
    """As one profile meets it: at its difficulty, and without anyone who has joined it."""

    def __init__(self, side: Side, against: Entrant) -> None:
        profile, campaign = against.profile, against.campaign
        self._side, self._mourned = side, against.journey.mourned
        self._attack = campaign.difficulty(profile.difficulty).enemy_attack
        self._joined = {it.card for it in profile.careers} - {*campaign.recruits} | self._mourned
        recruits = (against.cards.pilots.get(id) for id in campaign.recruits)
        self._stand_in = next(filter(None, recruits), None)

    def _pilot(self, pilot: Pilot) -> Pilot:
        if pilot.id in self._joined and (other := self._stand_in):
            art = other.art or other.id
            pilot = replace(pilot, id=other.id, name=other.name, art=art, generic=True)
        return pilot.with_skills_changed(self._attack)

    def _designs(self, designs: tuple[Design, ...]) -> tuple[Design, ...]:
        return tuple(replace(it, pilots=tuple(map(self._pilot, it.pilots))) for it in designs)

    def _trigger(self, trigger: Trigger, silent: set[str]) -> Trigger:
        if (said := trigger.say) and said.pilot and said.pilot.id in silent:
            trigger = replace(trigger, say=None)
        if (arrival := trigger.arrive) and arrival.side is self._side:
            return replace(trigger, arrive=replace(arrival, designs=self._designs(arrival.designs)))
        return trigger

    def in_setup(self, setup: Setup) -> Setup:
        squad = setup.squad(self._side)
        crews = {pilot.id for design in squad.designs for pilot in design.pilots}
        squad = replace(squad, designs=self._designs(squad.designs))
        if scenario := setup.scenario:
            silent = self._mourned | (crews & self._joined)
            triggers = tuple(self._trigger(each, silent) for each in scenario.triggers)
            setup = replace(setup, scenario=replace(scenario, triggers=triggers))
        if self._side is Side.CHALLENGER:
            return replace(setup, challenger=squad)
        return replace(setup, defender=squad)
