"""Whole campaigns without a window: `veteran` fights, and a `Quartermaster` spends the points."""

from collections import Counter
from dataclasses import dataclass, field

from game.ai.players import PLAYERS, player_seed
from game.ai.veteran import Veteran
from game.battle.match import Battle
from game.files.campaigns.battlefields import Battlefield
from game.files.campaigns.reader import LoadedCampaign
from game.files.maps import FIRST_MAP
from game.league.campaign import DifficultyId, Mission
from game.league.collection import Profile
from game.league.debrief import Debrief
from game.league.journey import Journey, new_profile
from game.league.lineup import lineup
from game.league.pairing import Entrant
from game.league.results import apply_result
from game.league.shop import Shop
from game.referee.dice import derive
from game.referee.problems import BadInput
from game.sim.quartermaster import Quartermaster

CARD_WORTH = 0.5
"""What each point of a card's cost is worth after the battle, in points of score."""


def thrifty_veteran(seed: int) -> Veteran:
    """Plays for a profile, and so weighs that a card sacrificed or used up is gone for good."""
    return Veteran(seed, card_worth=CARD_WORTH)


@dataclass(frozen=True)
class Fight:
    debrief: Debrief
    cost: int
    """Of the squad that fought."""
    gain: int
    """In points, with cards at their prices and damage at its bill."""


@dataclass
class Run:
    profile: Profile
    """As it ended."""
    fights: list[Fight] = field(default_factory=list)
    finished: bool = False
    stranded: bool = False
    """Not even the basic squad could take the field."""
    short: int = 0
    """Times that the points did not cover both the repairs and what was lost."""
    choices: int = 0
    """Times that they covered a purchase that it wanted, but only by leaving repairs undone."""
    replays: list[Fight] = field(default_factory=list)
    """Of the first mission, fought half way by a copy of the profile."""
    onward: list[Fight] = field(default_factory=list)
    """As many of the battles that the profile itself fought next."""


@dataclass(frozen=True)
class LeagueMatchup:
    loaded: LoadedCampaign
    most_battles: int
    difficulty: DifficultyId = "normal"
    replays: int = 0

    @property
    def shop(self) -> Shop:
        return Shop(self.loaded.library, self.loaded.campaign)

    def play(self, seed: int) -> Run:
        campaign, tries, half_way = self.loaded.campaign, Counter[str](), None
        run = Run(new_profile(campaign, "veteran", FIRST_MAP, difficulty=self.difficulty))
        for number in range(self.most_battles):
            if (journey := Journey(campaign, run.profile)).finished:
                break
            if half_way is None and 2 * len(run.profile.beaten) >= len(campaign.missions) - 2:
                half_way, run.replays = number, self._replay(run.profile, derive(seed, "replay"))
            # A way is drawn by lot, and another is tried after each second loss.
            mission = min(journey.ahead, key=lambda it: (tries[it.id] // 2, derive(seed, it.id)))
            tries[mission.id] += 1
            self._count_choices(run, mission)
            try:
                run.profile, fight = self.fight(run.profile, mission, derive(seed, number))
            except BadInput:
                run.stranded = True
                break
            run.fights.append(fight)
        run.finished = Journey(campaign, run.profile).finished
        run.onward = run.fights[half_way:][: len(run.replays)]
        return run

    def _replay(self, profile: Profile, seed: int) -> list[Fight]:
        fights = []
        for number in range(self.replays):
            first = self.loaded.campaign.missions[0]
            profile, fight = self.fight(profile, first, derive(seed, number))
            fights.append(fight)
        return fights

    def _battlefield(self, mission: Mission) -> Battlefield:
        return self.loaded.battlefield(mission, FIRST_MAP)

    def _count_choices(self, run: Run, mission: Mission) -> None:
        quartermaster = Quartermaster(self.shop, self._battlefield(mission).rules)
        points, bill = run.profile.points, quartermaster.repairs.bill(run.profile)
        wanted = quartermaster.wanted(run.profile)
        run.short += points < bill + wanted[0]
        run.choices += any(0 < price <= points < price + bill for price in wanted)

    def _wealth(self, profile: Profile) -> int:
        shop = self.shop
        cards = sum(shop.bare_price(card) * n for card, n in profile.collection.items())
        damage = sum(map(shop.damage, profile.frames)) * shop.campaign.prices.repair
        return profile.points + cards - damage

    def _entrant(self, profile: Profile, battlefield: Battlefield) -> Entrant:
        """The basic squad goes if it is the stronger, or if the profile's own may not."""
        campaign, cards = self.loaded.campaign, self.loaded.library
        own, loan = (Entrant(profile, campaign, cards, on_loan) for on_loan in (False, True))
        assert battlefield.opponent is not None
        try:
            faults = battlefield.pairing({battlefield.opponent.side.enemy: own}).setup().faults()
            weaker = lineup(profile, cards).squad.cost < campaign.basic_squad.cost
            return loan if weaker or any(faults) else own
        except BadInput:
            return loan

    def fight(self, profile: Profile, mission: Mission, seed: int) -> tuple[Profile, Fight]:
        """With the spending before it and the rewards after. Raises `BadInput`."""
        battlefield = self._battlefield(mission)
        opponent, quartermaster = battlefield.opponent, Quartermaster(self.shop, battlefield.rules)
        assert opponent is not None
        side, profile = opponent.side.enemy, quartermaster.spend(profile)
        entrant = self._entrant(profile, battlefield)
        pairing = battlefield.pairing({side: entrant})
        battle = Battle.begin(setup := pairing.setup(), seed)
        makers = {
            side: Veteran if entrant.on_loan else thrifty_veteran,
            opponent.side: PLAYERS[opponent.level],
        }
        players = {each: make(player_seed(seed, each)) for each, make in makers.items()}
        while battle.pending:
            battle.step(players)
        after = apply_result(profile, pairing.stake(side), side, setup, battle)
        after = quartermaster.rewarded(after, seed)
        assert after.debrief is not None
        gain = self._wealth(after) - self._wealth(profile)
        return after, Fight(after.debrief, setup.squad(side).cost, gain)
