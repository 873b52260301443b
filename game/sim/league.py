"""Whole leagues without a window: `veteran` fights, and a simple policy spends the points."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from game.ai.players import PLAYERS, player_seed
from game.ai.veteran import Veteran
from game.battle.board import Board
from game.battle.match import Battle
from game.battle.squads import Design, Squad, squad_faults
from game.files.library import Library
from game.league.collection import CardRef, OwnedFrame, Profile
from game.league.debrief import Debrief
from game.league.ladder import Ladder, Opponent
from game.league.lineup import design_of, lineup, owned, unfit
from game.league.pairing import Entrant, Pairing
from game.league.results import apply_result
from game.league.shop import Shop
from game.referee.dice import derive
from game.referee.problems import NotAllowed

CARD_WORTH = 0.5
"""What each point of a card's cost is worth after the battle, in points of score."""
PLENTY = 300
"""With this much left unspent, another rematch would buy nothing."""


def thrifty_veteran(seed: int) -> Veteran:
    """Plays for a profile, and so weighs that a card sacrificed or used up is gone for good."""
    return Veteran(seed, card_worth=CARD_WORTH)


@dataclass
class Career:
    finished: bool = False
    fights: list[tuple[str, Debrief]] = field(default_factory=list)
    """Each opponent's id, and how it went."""
    short_of_points: int = 0
    """Battles that the squad entered with damage or gaps that it could not pay for."""
    points: int = 0


@dataclass(frozen=True)
class LeagueMatchup:
    ladder: Ladder
    library: Library
    boards: dict[str, Board]
    """By the names of their files. The first is the profile's home."""
    wishes: tuple[Design, ...]
    """The units to add to the squad, the most wanted first."""
    most_battles: int

    @property
    def shop(self) -> Shop:
        return Shop(self.library, self.ladder.prices)

    def play(self, seed: int) -> Career:
        career, ladder = Career(), self.ladder
        profile = ladder.new_profile("veteran", next(iter(self.boards)))
        for number in count():
            if (rung := ladder.next_opponent(profile)) is None or number == self.most_battles:
                break
            profile = self.spend(profile)
            career.short_of_points += self.shop.is_worn(profile)
            entrant, opponent = self._choose(profile, rung)
            profile = self.fight(entrant, opponent, derive(seed, number))
            assert profile.debrief is not None
            career.fights.append((opponent.id, profile.debrief))
        career.finished, career.points = rung is None, profile.points
        return career

    def _choose(self, profile: Profile, rung: Opponent) -> tuple[Entrant, Opponent]:
        """The next rung, unless the squad is clearly the weaker and points would help."""
        squad, basic = lineup(profile, self.library).squad, self.ladder.basic_squad.cost
        # Deaths can leave those who live over the limit on mean judgement.
        own = 0 if any(squad_faults(squad, self.ladder.rules)) else squad.cost
        strength = max(own, basic)
        opponent = rung
        if strength < 0.85 * rung.squad.cost and profile.points < PLENTY:
            beaten = [each for each in self.ladder.opponents if each.id in profile.beaten]
            easy = [each for each in beaten if each.squad.cost <= 0.85 * strength] or beaten[:1]
            opponent = easy[-1] if easy else rung
        return Entrant(profile, on_loan=own < basic), opponent

    def fight(self, entrant: Entrant, opponent: Opponent, seed: int) -> Profile:
        side, library = opponent.side.enemy, self.library
        pairing = Pairing(self.ladder, library, {side: entrant, opponent.side: opponent})
        setup = pairing.setup(self.boards[pairing.map], library.obstacles.values(), library.types)
        battle = Battle.begin(setup, seed)
        makers = {
            side: Veteran if entrant.on_loan else thrifty_veteran,
            opponent.side: PLAYERS[opponent.level],
        }
        players = {each: make(player_seed(seed, each)) for each, make in makers.items()}
        while battle.pending:
            battle.step(players)
        return apply_result(entrant.profile, pairing.stake(side), side, setup, battle)

    def spend(self, profile: Profile) -> Profile:
        """Repairs, then replacements, then recruits for empty seats, then whole new units."""
        shop = self.shop
        profile = shop.refit_squad(shop.repair_squad(profile))
        for index, own in enumerate(profile.frames):
            if own.durability(self.library) and unfit(own, self.library):
                with suppress(NotAllowed):
                    profile = shop.seat_recruit(profile, index)
        for design in self.wishes:
            with suppress(NotAllowed):
                profile = self._enlist(profile, replace(design, leader=False))
        return profile

    def _enlist(self, profile: Profile, design: Design) -> Profile:
        planned = (design_of(_refitted(own), self.library) for own in profile.frames)
        squad = Squad(design.name, (*filter(None, planned), design))
        if any(squad_faults(squad, self.ladder.rules)):
            return profile
        unit = owned(design)
        profile = self.shop.buy(profile, CardRef("frame", unit.id))
        for card in (Counter(unit.cards) - Counter(profile.spares)).elements():
            profile = self.shop.buy(profile, card)
        spares = tuple((Counter(profile.spares) - Counter(unit.cards)).elements())
        return replace(profile, spares=spares).with_frame(len(profile.frames) - 1, unit)


def _refitted(own: OwnedFrame) -> OwnedFrame:
    return replace(own, slots=tuple(replace(slot, lost=False) for slot in own.slots))
