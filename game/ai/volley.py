"""The rest of an action count, played out many times with make-believe dice.

Each shot adds its expected harm, and the dice decide only what later shots find: a shield spent,
a pilot out, a unit gone. That keeps what depends on luck, with far less noise than scoring it.
"""

from math import fsum
from random import Random
from typing import NamedTuple

from game.ai.arms import Gun
from game.ai.moving import HOLDING
from game.ai.picture import Picture, Piece
from game.ai.survey import Lazy
from game.ai.worth import Profile
from game.battle import commands as c
from game.battle.events import Contact
from game.battle.shots import damage
from game.battle.units import UnitId
from game.referee.dice import TWO_D6
from game.referee.sides import SIDES, Side

EVADED = 0.3
"""The share of the fire still to come at a unit that evading is thought to save."""
_TOTALS = [total for total, ways in TWO_D6.items() for _ in range(ways)]


class Luck:
    """The same dice for every option compared, spread evenly from bad to good for each pilot."""

    def __init__(self, seed: int, samples: int) -> None:
        self.seed, self.samples = seed, samples
        self.rolls: Lazy[tuple[UnitId, int], list[tuple[int, int]]] = Lazy(self._draw)
        """To hit and for the location, in each sample."""

    def _draw(self, pilot: tuple[UnitId, int]) -> list[tuple[int, int]]:
        (side, number), seat = pilot
        random = Random(f"{self.seed}/{side}/{number}/{seat}")
        to_hit, locations = (
            [
                _TOTALS[int(36 * (part + random.random()) / self.samples) % 36]
                for part in random.sample(range(self.samples), self.samples)
            ]
            for _ in range(2)
        )
        return list(zip(to_hit, locations, strict=True))


class _Turn(NamedTuple):
    """One pilot's action, with all of it that no roll can change."""

    who: int
    seat: int
    sign: int
    targets: list[tuple[int, Gun, int, float]]
    """Each with the gun, the distance and what the round costs."""
    rolls: list[tuple[int, int]]


class Volley:
    def __init__(self, picture: Picture, side: Side, luck: Luck) -> None:
        self.picture, self.side, self.luck = picture, side, luck
        self.pieces = pieces = [piece for each in SIDES for piece in picture.pieces[each]]
        self.known = [self._known(piece) for piece in pieces]
        pilots = sorted(
            (-piece.unit.acts_on[seat], piece.unit.id.side, piece.profile.fire, who, seat)
            for who, piece in enumerate(pieces)
            for seat in piece.unit.to_act
        )
        self.turns = [self._turn(who, seat) for *_, who, seat in pilots]
        self.shy, self.wanted = self._prospects()
        grid = picture.survey.grid
        self.posts = [
            (objective.points, [i for i, p in enumerate(pieces) if grid.under(p.place) & cells])
            for objective, cells in zip(
                picture.survey.board.objectives, picture.survey.posts, strict=True
            )
        ]

    def _known(self, piece: Piece) -> bool:
        picture, unit = self.picture, piece.unit
        if not picture.rules.fog or unit.exposed or unit.id in picture.scanned:
            return True
        if picture.acting and unit.id.side is not self.side:
            return piece.contact is Contact.IDENTIFIED
        return any(picture.sees(foe, piece) for foe in picture.foes(piece))

    def _turn(self, who: int, seat: int) -> _Turn:
        piece, line = self.pieces[who], self.picture.survey.line
        unit, profile = piece.unit, piece.profile
        guns = [
            (profile.kit.armoury.gun(unit, seat, mount, unit.moved), profile.ammunition(mount))
            for mount in profile.unit.weapons
            if mount not in unit.fired
        ]
        targets = []
        for index, foe in enumerate(self.pieces):
            if foe.unit.id.side is not unit.id.side:
                distance = piece.place.distance(foe.place)
                for gun, cost in guns:
                    if distance in gun.at and (gun.indirect or line(piece.place, foe.place)):
                        targets.append((index, gun, distance, cost))
        sign = 1 if unit.id.side is self.side else -1
        return _Turn(who, seat, sign, targets, self.luck.rolls[unit.id, seat])

    def _prospects(self) -> tuple[list[float], list[tuple[float, int]]]:
        """For each action, from those after it: what evading saves, and the best scan."""
        incoming, unseen = [0.0] * len(self.pieces), [0.0] * len(self.pieces)
        shy, wanted = [], []
        for turn in reversed(self.turns):
            piece = self.pieces[turn.who]
            shy.append(EVADED * incoming[turn.who])
            scans = (
                (unseen[i], i)
                for i, foe in enumerate(self.pieces)
                if unseen[i]
                and foe.unit.id.side is not piece.unit.id.side
                and piece.place.distance(foe.place) <= piece.profile.sensor
            )
            wanted.append(max(scans, default=(0.0, 0)))
            harms: dict[int, float] = {}
            for index, gun, distance, _ in turn.targets:
                foe = self.pieces[index]
                harm = foe.profile.shot(gun, distance, self.picture.cover(foe))[0]
                harms[index] = max(harm, harms.get(index, 0))
            anyway = max((harm for i, harm in harms.items() if self.known[i]), default=0)
            total = fsum([harm * harm for harm in harms.values()]) + 0.01
            for index, harm in harms.items():
                incoming[index] += harm * harm * harm / total
                if not self.known[index] and harm > anyway:
                    unseen[index] += 0.8 * (harm - anyway)
        return shy[::-1], wanted[::-1]

    def worth(self, first: c.Attack | c.Scan | c.Evade | c.Pass | None = None) -> float:
        """To the side: harm done, less harm taken, and objectives. `first` is done before all."""
        plays = (_Play(self, sample).run(first) for sample in range(self.luck.samples))
        return fsum(plays) / self.luck.samples


class _Play:
    """One sample."""

    def __init__(self, volley: Volley, sample: int) -> None:
        self.volley, self.sample = volley, sample
        self.profiles: list[Profile] = [piece.profile for piece in volley.pieces]
        self.covers = [volley.picture.cover(piece) for piece in volley.pieces]
        self.known = list(volley.known)
        self.fired: set[tuple[int, int]] = set()
        self.worth, self.over = 0.0, False

    def run(self, first: c.Attack | c.Scan | c.Evade | c.Pass | None) -> float:
        volley = self.volley
        done = self._obey(first) if first else None
        for turn, shy, wanted in zip(volley.turns, volley.shy, volley.wanted, strict=True):
            if self.over:
                return self.worth
            own = self.profiles[turn.who].unit
            if turn is not done and own.durability and not own.out_until[turn.seat]:
                self._act(turn, shy, wanted)
        for points, on_it in volley.posts:
            sides = {volley.pieces[i].unit.id.side for i in on_it if self.profiles[i].awake}
            if len(sides) == 1:
                self.worth += HOLDING * points * (1 if volley.side in sides else -1)
        return self.worth

    def _obey(self, command: c.Attack | c.Scan | c.Evade | c.Pass) -> _Turn:
        volley, pieces = self.volley, self.volley.pieces
        pilot = UnitId(volley.side, command.unit), command.seat
        turn = next(t for t in volley.turns if (pieces[t.who].unit.id, t.seat) == pilot)
        match command:
            case c.Attack():
                for target in turn.targets:
                    chosen = pieces[target[0]].unit.id.number, target[1].mount
                    if chosen == (command.target, command.weapon):
                        self._fire(turn, *target)
            case c.Scan():
                for index, piece in enumerate(pieces):
                    self.known[index] |= piece.place.cell == command.blip
            case c.Evade():
                self._evade(turn.who)
        return turn

    def _evade(self, who: int) -> None:
        self.covers[who] = self.volley.pieces[who].cover + self.volley.picture.rules.evade_bonus

    def _act(self, turn: _Turn, shy: float, wanted: tuple[float, int]) -> None:
        profiles, known, lost = self.profiles, self.known, self.profiles[turn.who].unit.lost
        scan = 0 if known[wanted[1]] else wanted[0]
        if self.covers[turn.who] > self.volley.pieces[turn.who].cover:
            shy = 0
        most, best = max(shy, scan), None
        for target in turn.targets:
            index, gun, distance, cost = target
            if known[index] and profiles[index].worth and gun.mount not in lost:
                harm = profiles[index].shot(gun, distance, self.covers[index])[0] - cost
                if harm > most and (turn.who, gun.mount) not in self.fired:
                    most, best = harm, target
        if best:
            self._fire(turn, *best)
        elif scan > shy:
            known[wanted[1]] = True
        else:
            self._evade(turn.who)

    def _fire(self, turn: _Turn, index: int, gun: Gun, distance: int, cost: float) -> None:
        target, cover = self.profiles[index], self.covers[index]
        harm, aim = target.shot(gun, distance, cover)
        self.worth += turn.sign * (harm - cost)
        self.known[turn.who] = True
        self.fired.add((turn.who, gun.mount))
        (to_hit, location), (value, aimed, power) = turn.rolls[self.sample], gun.at[distance]
        by = (aimed if aim else value) + to_hit - target.evasion[gun.melee] - cover
        if by > 0:
            after = self.profiles[index] = target.hit(damage(by, power), aim or location)
            self.over = bool(target.stake) and not after.worth
