"""Races between squads, in which only those that keep winning get more games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from game.battle.hangar import Card, inventory_key, used
from game.battle.squads import Squad
from game.sim.balance.arena import Arena, Result
from game.sim.balance.breeding import Breeder, squad_key

CONFIRMING = 0.2
"""The share of the budget that is kept for measuring the best squads."""
OPENING = 0.3
"""The most of the rest that goes on a first look at each card."""
GENERATION, PARENTS = 24, 6
HEATS = ((1, 2), (1 / 2, 4), (1 / 4, 8), (1 / 8, 16))
"""For each heat of a race: the share of the entrants still in, and the games that each plays."""
GAMES_AN_ENTRANT = sum(share * games for share, games in HEATS)
DOUBT, USUAL = 8, 0.45
"""A squad is rated as if it had also played so many games, and done so well in them."""
LEADERS = 12
"""How many of the best squads say which cards are taken."""


@dataclass(eq=False)
class Entrant:
    squad: Squad
    results: list[Result] = field(default_factory=list)

    @property
    def rating(self) -> float:
        """Points count beside wins, since in a few games they say more."""
        earned = sum((each.won + each.share) / 2 for each in self.results)
        return (earned + DOUBT * USUAL) / (len(self.results) + DOUBT)

    @property
    def family(self) -> tuple[str, str]:
        """Its commonest frame and weapon."""
        designs = self.squad.designs
        weapons = Counter(it.mounts[index].card.id for it in designs for index in it.weapons)
        frames = Counter(each.frame.id for each in designs)
        return max(frames, key=frames.__getitem__), max(
            weapons, key=weapons.__getitem__, default=""
        )


@dataclass(frozen=True)
class Findings:
    best: list[Entrant]
    """With only the results of games that had no part in choosing them."""
    tried: int = 0
    leaders: int = 0
    taken: list[tuple[Card, int]] = field(default_factory=list)
    """Each card, with how many of the `leaders` best squads have it."""

    @property
    def always(self) -> list[Card]:
        return [card for card, squads in self.taken if squads == self.leaders]

    @property
    def never(self) -> list[Card]:
        return [card for card, squads in self.taken if not squads]


def measure(arena: Arena, squads: Sequence[Squad], games: int) -> list[Entrant]:
    """The games are shared out evenly, with as many from each side."""
    each = games // max(len(squads), 1)
    results = arena.trial(squads, each - each % 2 or each)
    return list(map(Entrant, squads, results))


def search(arena: Arena, cards: Iterable[Card], games: int, top: int, seed: int) -> Findings:
    """Plays at most `games`. The same arguments find the same squads, whatever the jobs."""
    random = Random(seed)
    breeder = Breeder(cards, arena.field.setups[0].rules, random)
    races = _Races(arena, breeder, random, games - int(games * CONFIRMING))
    races.open()
    while races.breed():
        pass
    ranked = _ranked(each for each in races.entrants.values() if each.results)
    best = _of_each_family(ranked, 1)[:top]
    confirmed = measure(arena, [each.squad for each in best], games - arena.played)
    confirmed.sort(key=lambda each: -sum(it.won for it in each.results))
    leaders = [used(each.squad.designs) for each in _of_each_family(ranked, 3)[:LEADERS]]
    taken = [(card, sum(inventory_key(card) in it for it in leaders)) for card in breeder.cards]
    return Findings(confirmed, len(ranked), len(leaders), taken if leaders else [])


def _ranked(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda each: -each.rating)


def _of_each_family(ranked: list[Entrant], most: int) -> list[Entrant]:
    """So that one good idea does not crowd out the next."""
    seen: Counter[tuple[str, str]] = Counter()
    found = []
    for each in ranked:
        seen[each.family] += 1
        found += [each] if seen[each.family] <= most else []
    return found


class _Races:
    def __init__(self, arena: Arena, breeder: Breeder, random: Random, budget: int) -> None:
        self._arena, self._breeder, self._random, self._budget = arena, breeder, random, budget
        self.entrants: dict[object, Entrant] = {}

    @property
    def _left(self) -> int:
        return 0 if self._arena.interrupted else self._budget - self._arena.played

    def open(self) -> None:
        """A squad round each card. With few games: new cards, and what looks strong on paper."""
        fielded = used(design for rival in self._arena.field.rivals for design in rival.designs)
        breeder = self._breeder
        # A user's cards are loaded last.
        new = [card for card in reversed(breeder.cards) if inventory_key(card) not in fielded]
        on_paper = sorted(breeder.cards, key=lambda card: -breeder.promise(card))
        in_turn = [card for pair in zip(new, on_paper, strict=False) for card in pair] + on_paper
        cards = {inventory_key(card): card for card in in_turn}.values()
        squads = (breeder.round_card(card) for card in cards if self._arena.carries_on())
        room = max(self._budget * OPENING, min(self._budget, GENERATION * GAMES_AN_ENTRANT))
        self._race(self._entered(squads, max(int(room / GAMES_AN_ENTRANT), 2)), [])

    def breed(self) -> bool:
        """One generation, whose last heat the parents join. False if there was none."""
        if not (self.entrants and (room := min(int(self._left / GAMES_AN_ENTRANT), GENERATION))):
            return False
        ranked = _ranked(self.entrants.values())
        parents = _of_each_family(ranked, 2)[:PARENTS]
        donors = [each.squad for each in _of_each_family(ranked, 1)[: 2 * PARENTS]]
        donors += self._random.choices(self._arena.field.rivals, k=2)
        weights = range(len(parents), 0, -1)
        chosen = self._random.choices(parents, weights, k=4 * room)
        young = self._entered((self._breeder.varied(it.squad, donors) for it in chosen), room)
        self._race(young, parents[:2])
        return bool(young)

    def _entered(self, squads: Iterable[Squad | None], most: int) -> list[Entrant]:
        """Those that are new and can play."""
        found: list[Entrant] = []
        for squad in filter(None, squads):
            if (key := squad_key(squad)) not in self.entrants and not self._arena.field.faults(
                squad
            ):
                found.append(self.entrants.setdefault(key, Entrant(squad)))
            if len(found) == most:
                break
        return found

    def _race(self, entrants: list[Entrant], holders: list[Entrant]) -> None:
        for share, games in HEATS if entrants else ():
            running = _ranked(entrants)[: max(round(share * len(entrants)), 1)]
            running += holders if (share, games) == HEATS[-1] else []
            games = min(games, self._left // len(running))
            results = self._arena.trial([each.squad for each in running], games)
            for entrant, more in zip(running, results, strict=True):
                entrant.results += more
