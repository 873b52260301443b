"""The whole table as one side believes it to be, with every unit priced."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from math import fsum
from operator import mul
from random import Random

from game.ai.arms import FAR, Arms
from game.ai.guessing import guess
from game.ai.survey import Survey, survey_of
from game.ai.worth import Profile, kit_of
from game.battle.events import Contact, Phase
from game.battle.grid import Cell
from game.battle.house_rules import HouseRules
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.sides import SIDES, Side

STAKE = 52.0
"""A leader is worth this beyond its cards, divided by the chance that its side loses anyway."""
CHANCES = {-2: 0.2, -1: 0.35, 0: 0.5, 1: 0.65, 2: 0.8}
"""Of winning on score, in each mood. A leader's fall throws that chance away."""
HIDDEN_WEIGHT = 0.45
"""How far a hidden unit is trusted to be where it is guessed."""
AROUND_A_CORNER = 0.6
"""How likely a unit that is still to move is to find a line that it lacks now."""


class Piece:
    """A unit, real or guessed. It is never changed, so what is worked out from it keeps."""

    __slots__ = ("arms", "contact", "cover", "place", "profile", "steps", "sure", "unit")

    def __init__(self, unit: Unit, profile: Profile, contact: Contact, survey: Survey) -> None:
        self.unit, self.profile, self.contact, self.place = unit, profile, contact, unit.place
        self.cover = survey.cover[unit.place.size][unit.place.cell]
        self.arms: Arms = profile.arms[unit.moved or unit.to_move]
        self.steps = profile.mobility if unit.to_move else 0
        """How far it may yet go, and still act."""
        self.sure = HIDDEN_WEIGHT if contact is Contact.HIDDEN else 1.0


@dataclass
class Picture:
    survey: Survey
    rules: HouseRules
    left: int
    """Turns after this one."""
    moods: dict[Side, int]
    """From -2, far behind, to 2, far ahead."""
    pieces: dict[Side, list[Piece]]
    acting: bool
    """Whether the movement count is over."""
    scanned: frozenset[UnitId]
    _blows: dict[tuple[Piece, Piece], float] = field(default_factory=dict)
    """Shared with the pictures made from this one."""

    def piece(self, unit: Unit) -> Piece:
        return next(each for each in self.pieces[unit.id.side] if each.unit.id == unit.id)

    def friends(self, piece: Piece) -> list[Piece]:
        return [each for each in self.pieces[piece.unit.id.side] if each is not piece]

    def foes(self, piece: Piece) -> list[Piece]:
        return self.pieces[piece.unit.id.side.enemy]

    def cover(self, piece: Piece) -> int:
        """With its evading."""
        return piece.cover + (self.rules.evade_bonus if piece.unit.evading else 0)

    def blow(self, attacker: Piece, target: Piece) -> float:
        """The harm that one can expect to do to the other in what is left of this turn."""
        if (found := self._blows.get((attacker, target))) is None:
            found = self.blow_on(attacker, target, target.profile, self.cover(target))
            self._blows[attacker, target] = found
        return found

    def blow_on(self, attacker: Piece, target: Piece, profile: Profile, cover: int) -> float:
        """The same, were the target in another condition or cover."""
        distance = attacker.place.distance(target.place)
        if not attacker.unit.to_act or distance > attacker.arms.range + attacker.steps:
            return 0.0
        row, distance = profile.row(attacker.arms, cover), min(distance, FAR)
        if self.survey.line(attacker.place, target.place):
            return row.within(attacker.steps)[distance]
        around = AROUND_A_CORNER * row.within(attacker.steps)[distance] if attacker.steps else 0
        return max(row.blind[distance], around)

    def other_targets(self, attacker: Piece, targets: list[Piece]) -> float:
        """How much these tempt it: the sum of the squares of what it could do to each."""
        harms = [self.blow(attacker, target) for target in targets]
        return fsum(map(mul, harms, harms)) + 0.01

    def sees(self, watcher: Piece, target: Piece) -> bool:
        distance = watcher.place.distance(target.place)
        return distance <= watcher.profile.sight and self.survey.line(watcher.place, target.place)

    def moved(self, piece: Piece, to: Cell, dash: bool) -> Picture:
        unit = piece.unit._replace(
            place=piece.place.at(to),
            to_move=False,
            moved=to != piece.place.cell,
            to_act=frozenset() if dash else piece.unit.to_act,
        )
        return self._with(piece, Piece(unit, piece.profile, piece.contact, self.survey))

    def changed(self, piece: Piece, profile: Profile) -> Picture:
        return self._with(piece, Piece(piece.unit, profile, piece.contact, self.survey))

    def _with(self, old: Piece, new: Piece) -> Picture:
        side = old.unit.id.side
        pieces = [new if each is old else each for each in self.pieces[side]]
        return replace(self, pieces=self.pieces | {side: pieces})


def picture_of(view: View, random: Random | None = None) -> Picture:
    """The likeliest, or with `random` one of the many that agree with the view."""
    survey, left = survey_of(view.board), view.last_turn - view.turn
    units = [(unit, Contact.IDENTIFIED) for unit in view.units.values() if unit.deployed]
    units += guess(view, survey, random)
    mood = _mood(view, [unit for unit, _ in units if unit.id in view.roster], left)
    moods = {view.side: mood, view.side.enemy: -mood}
    pieces: dict[Side, list[Piece]] = {side: [] for side in SIDES}
    for unit, contact in units:
        if unit.durability:
            leads = unit.design.leader and unit.id in view.roster
            stake = STAKE / (1 - CHANCES[moods[unit.id.side]]) if leads else 0
            kit = kit_of(unit.design, view.board, view.rules)
            profile = kit.profile(unit, view.turn, left, stake)
            pieces[unit.id.side].append(Piece(unit, profile, contact, survey))
    return Picture(
        survey, view.rules, left, moods, pieces, view.phase is Phase.ACTION, view.scanned
    )


def _mood(view: View, known: list[Unit], left: int) -> int:
    """A lead counts for more as the turns run out."""
    lead: float = view.points[view.side] - view.points[view.side.enemy]
    lead += 0.5 if view.side is Side.DEFENDER else -0.5
    for objective, holder in zip(view.board.objectives, view.holders, strict=False):
        if holder:
            lead += objective.points * min(left + 1, 3) * (1 if holder is view.side else -1)
    for unit in known:
        kit = kit_of(unit.design, view.board, view.rules)
        lost = (
            kit.profile(kit.fresh, 1, left, 0).worth - kit.profile(unit, view.turn, left, 0).worth
        )
        lead += -lost if unit.id.side is view.side else lost
    return max(-2, min(2, round(lead / (10 + 2.5 * left))))
