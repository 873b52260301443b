"""Legal squads for the search to try: built round one card, or varied from those that did well."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from game.ai.outfitting import worth
from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Card, cards_of, inventory_key, used
from game.battle.house_rules import HouseRules
from game.battle.loadout import best_address, loadout, mounted
from game.battle.squads import Design, Squad
from game.referee.words import Name

NAMELESS = Name("", "")
CLIMB, OFFERS, FILLERS = 300, 12, 60
"""How many cards are tried on paper: for a new unit, for a change, and for each spare place."""
OVERSPENDING = 3
"""What each point of cost beyond a unit's share takes off its worth."""
REPEATING = 0.2
"""The share of new squads that may keep a named pilot in several seats, where that costs skill."""


def design_key(design: Design) -> tuple[object, ...]:
    mounts = sorted((it.card.id, it.location, it.hardpoint.tracking) for it in design.mounts)
    return design.frame.id, design.leader, *(each.id for each in design.pilots), *mounts


def squad_key(squad: Squad) -> tuple[str, ...]:
    """The same for squads that differ only in the order of their units and cards."""
    return tuple(sorted(repr(design_key(design)) for design in squad.designs))


def _has(design: Design, card: Card | None) -> bool:
    return card is not None and inventory_key(card) in map(inventory_key, cards_of(design))


def _with_card(design: Design, card: Equipment) -> Design:
    address = best_address(design, card)
    return design if address is None else mounted(design, address, card)


def _without(design: Design, card: Equipment) -> Design:
    """One copy fewer. The last weapon stays."""
    key, copies = inventory_key(card), used([design])
    return next((it for it in _lighter(design, None) if used([it])[key] < copies[key]), design)


class Breeder:
    """`outfitting.worth` only steers it away from nonsense. What is strong, the games decide."""

    def __init__(self, cards: Iterable[Card], rules: HouseRules, random: Random) -> None:
        self.cards = [it for it in cards if not isinstance(it, Pilot) or it.can_take_a_seat]
        self._rules, self._random = rules, random
        self._frames = [each for each in self.cards if isinstance(each, Frame)]
        self._pilots = [each for each in self.cards if isinstance(each, Pilot)]
        self._equipment = [each for each in self.cards if isinstance(each, Equipment)]
        self._worths: dict[object, float] = {}

    def worth(self, design: Design) -> float:
        if (key := design_key(design)) not in self._worths:
            self._worths[key] = worth(design, self._rules)
        return self._worths[key]

    def promise(self, card: Card) -> float:
        """On paper, of a unit with little else."""
        return self._merit(design) if (design := self._start(card)) else 0

    def round_card(self, card: Card) -> Squad | None:
        """Copies of one unit that has the card: if it is too good, this is where it shows."""
        if not (design := self._start(card)):
            return None
        # A weapon is judged by what it does, so the unit gets no other.
        others = [
            it for it in self.cards if not (_is_weapon(card) and _is_weapon(it) and it is not card)
        ]
        for _ in range(CLIMB):
            changed = self._given(design, self._random.choice(others))
            if _has(changed, card) and self._merit(changed) > self._merit(design):
                design = changed
        return self._finished([design] * self._rules.max_units, card)

    def varied(self, squad: Squad, donors: Sequence[Squad]) -> Squad | None:
        """With a card more or fewer on some units, or with copies of its own unit or a donor's."""
        random, designs = self._random, [replace(each, leader=False) for each in squad.designs]
        leader = next(index for index, each in enumerate(squad.designs) if each.leader)
        model, card = random.choice(designs), None
        alike = [index for index, each in enumerate(designs) if each.frame.id == model.frame.id]
        some = random.sample(range(len(designs)), random.randint(1, (len(designs) + 1) // 2))
        if (way := random.random()) < 0.45:
            offers = [self._random.choice(self.cards) for _ in range(OFFERS)]
            card = max(offers, key=lambda it: self._merit(self._given(model, it)))
            card = random.choice((card, offers[0]))
            for index in random.choice((alike, alike, some, [leader])):
                designs[index] = self._given(designs[index], card)
        elif way < 0.6 and model.mounts:
            # A card that does nothing would otherwise ride along with those that win.
            spare = random.choice(model.mounts).card
            designs = [_without(each, spare) for each in designs]
        else:
            model = model if way < 0.75 else random.choice(random.choice(donors).designs)
            designs += [model] * (self._rules.max_units - len(designs))
            for index in random.choice((some, some, range(len(designs)))):
                designs[index] = model
        return self._finished(designs, card, leader if random.random() < 0.5 else None)

    def cut_down(self, squad: Squad) -> Squad | None:
        """To the limits of the rules, giving up as little as it can."""
        designs = sorted(squad.designs, key=lambda each: not each.leader)[: self._rules.max_units]
        legal = self._legal(designs, None, self._rules.unique_pilots)
        return replace(squad, designs=self._led(legal, 0)) if legal else None

    def _start(self, card: Card) -> Design | None:
        frames = [card] if isinstance(card, Frame) else self._frames
        if isinstance(card, Pilot):
            starts = [Design(frame, (card,)) for frame in frames]
        else:
            starts = [self._given(self._bare(frame), card) for frame in frames]
        return max((each for each in starts if _has(each, card)), key=self._merit, default=None)

    def _bare(self, frame: Frame) -> Design:
        pilot = max(self._pilots, key=lambda it: it.skills.get(frame.type, 0) - it.cost / 3)
        return Design(frame, (pilot,))

    def _merit(self, design: Design) -> float:
        share = self._rules.cost_limit / self._rules.max_units
        return self.worth(design) - OVERSPENDING * max(design.cost - share, 0) - design.cost / 4

    def _given(self, design: Design, card: Card) -> Design:
        """The card takes the place of another, or sometimes a free one."""
        random, replaces = self._random, self._random.random() < 0.5
        if isinstance(card, Frame):
            moved = replace(design, frame=card, pilots=design.pilots[: card.seats], mounts=())
            if not moved.pilots[0].skills.get(card.type):
                moved = replace(moved, pilots=self._bare(card).pilots)
            for each in sorted(design.mounts, key=lambda it: (not it.card.weapon, -it.card.cost)):
                if best_address(moved, each.card) not in loadout(moved):
                    moved = _with_card(moved, each.card)
            return moved
        if isinstance(card, Pilot):
            pilots = list(design.pilots)
            if replaces or len(pilots) == design.frame.seats:
                del pilots[random.randrange(len(pilots))]
            return replace(design, pilots=(card, *pilots))
        like = [at for at, it in loadout(design).items() if _is_weapon(it) == _is_weapon(card)]
        if like and replaces:
            design = mounted(design, random.choice(like), None)
        return _with_card(design, card)

    def _finished(
        self, designs: list[Design], kept: Card | None, leader: int | None = None
    ) -> Squad | None:
        rules = self._rules
        avoids = rules.repeated_pilot_penalty > 0 and self._random.random() >= REPEATING
        unled = [replace(it, leader=False) for it in designs]
        designs = self._legal(unled, kept, rules.unique_pilots or avoids)
        if not designs:
            return None
        if leader is None or leader >= len(designs):
            leader = max(range(len(designs)), key=lambda it: self._sturdiness(designs[it]))
        return Squad(NAMELESS, self._led(self._topped_up(designs), leader))

    def _sturdiness(self, design: Design) -> float:
        unarmed = tuple(replace(it, card=replace(it.card, weapon=None)) for it in design.mounts)
        return worth(replace(design, leader=True, mounts=unarmed), self._rules)

    @staticmethod
    def _led(designs: list[Design], leader: int) -> tuple[Design, ...]:
        return tuple(replace(each, leader=index == leader) for index, each in enumerate(designs))

    def _legal(self, designs: list[Design], kept: Card | None, unique: bool) -> list[Design]:
        """Twice, since giving up a pilot may raise the mean judgement."""
        for _ in range(2):
            designs = self._trimmed(self._crewed(designs, unique), kept)
        return designs

    def _crewed(self, designs: list[Design], unique: bool) -> list[Design]:
        """Changes pilots, from the last seat on, until their judgement is allowed."""
        designs, rules = list(designs), self._rules
        seats = [(unit, seat) for unit, it in enumerate(designs) for seat in range(len(it.pilots))]
        for unit, seat in reversed(seats):
            design, pilots = designs[unit], [it for each in designs for it in each.pilots]
            excess = sum(it.judgement - rules.mean_judgement for it in pilots)
            named = [it.id for it in pilots if unique and not it.generic]
            pilot = design.pilots[seat]
            if named.count(pilot.id) > 1 or (excess > 0 and pilot.judgement > rules.mean_judgement):
                most = max(rules.mean_judgement, pilot.judgement - excess)
                options = (
                    replace(design, pilots=(*design.pilots[:seat], it, *design.pilots[seat + 1 :]))
                    for it in self._pilots
                    if it.id not in named and it.judgement <= most
                )
                designs[unit] = max(options, key=self._merit, default=design)
        return designs

    def _trimmed(self, designs: list[Design], kept: Card | None) -> list[Design]:
        """Takes off what does least for its cost, but for `kept`, until the squad can pay."""
        while sum(each.cost for each in designs) > self._rules.cost_limit:
            cuts = [
                ((self.worth(design) - self.worth(less)) / (design.cost - less.cost), unit, less)
                for unit, design in enumerate(designs)
                for less in _lighter(design, kept)
                if less.cost < design.cost
            ]
            if cuts:
                _, unit, designs[unit] = min(cuts, key=lambda each: each[0])
            else:
                designs.pop()
        return designs

    def _topped_up(self, designs: list[Design]) -> list[Design]:
        while True:
            left = self._rules.cost_limit - sum(each.cost for each in designs)
            cards = [each for each in self._equipment if each.cost <= left]
            gains = []
            for _ in range(FILLERS if cards else 0):
                unit = self._random.randrange(len(designs))
                design, card = designs[unit], self._random.choice(cards)
                if len((more := _with_card(design, card)).mounts) > len(design.mounts):
                    gain = (self.worth(more) - self.worth(design)) / max(card.cost, 1)
                    gains += [(gain, unit, more)] if gain > 0 else []
            if not gains:
                return designs
            _, unit, designs[unit] = max(gains, key=lambda each: each[0])


def _is_weapon(card: Card | None) -> bool:
    return isinstance(card, Equipment) and card.weapon is not None


def _lighter(design: Design, kept: Card | None) -> Iterator[Design]:
    """With one card or pilot fewer. The last weapon stays."""
    for address in loadout(design):
        less = mounted(design, address, None)
        if _has(less, kept) == _has(design, kept) and (less.weapons or not design.weapons):
            yield less
    if design.pilots[1:]:
        yield replace(design, pilots=design.pilots[:-1])
