"""Cards for the tests of the duel, and a way to bring one to any point with chosen dice."""

from game.ai.duel.players import DUELLISTS
from game.duel import commands as c
from game.duel import decisions as d
from game.duel.cards import Pilot, Relic, Sheet, Trait, Weapon
from game.duel.match import Duel
from game.duel.setup import HouseRules, Member, Setup, Team
from game.referee.decisions import Faces
from game.referee.sides import SIDES, Side, UnitId
from game.referee.words import Name

A1, A2, A3 = (UnitId(Side.CHALLENGER, number) for number in (1, 2, 3))
B1, B2, B3 = (UnitId(Side.DEFENDER, number) for number in (1, 2, 3))


def weapon(power=10, hit=0, melee=False, traits=()):
    return Weapon("weapon", Name("武器", "Weapon"), power, hit, 3, melee, tuple(traits))


GUN, BLADE = weapon(), weapon(melee=True)


def sheet(*weapons, position=10, hit=10, armour=10):
    return Sheet(Name("形態", "Form"), position, hit, armour, 10, weapons or (GUN, GUN))


def member(*weapons, user=False, piloting=0, scale=128, other=None, **bases):
    sheets = (sheet(*weapons, **bases), *([other] if other else []))
    relic = Relic("relic", Name("レリック", "Relic"), sheets, scale)
    return relic, (*[piloting] * 4, user)


def team(*members):
    pilots = (Pilot(f"p{n}", Name(f"P{n}", f"P{n}"), *it[1]) for n, it in enumerate(members))
    return Team(Name("組", "Team"), tuple(map(Member, (it[0] for it in members), pilots)))


def duel(ours=None, theirs=None, seed=1, computer=None, **rules):
    teams = (team(*(each or [member()])) for each in (ours, theirs))
    return Duel.begin(Setup(*teams, HouseRules(**rules), computer), seed)


def roll(match, *values):
    for value in values:
        match.submit(Faces(divmod(value, 10)))
    return match


def hold(match):
    """Through the rest of the position phase, with nothing declared."""
    while isinstance(call := match.pending, d.OrderCall | d.StanceCall):
        match.submit(c.Arrange(call.numbers) if isinstance(call, d.OrderCall) else c.Pass())
    return match


def finish_round(match):
    while isinstance(hold(match).pending, d.AttackCall):
        match.submit(c.Pass())
    return match


def hurt(match, id, durability):
    match.state = match.state.having(match.state.fighters[id]._replace(durability=durability))
    return match


def of(match, id):
    return match.state.fighters[id]


def last(match, kind):
    return next(each for each in reversed(match.events) if isinstance(each, kind))


def play(match, challenger="rookie", defender="rookie", until=lambda match: False):
    names = dict(zip(SIDES, (challenger, defender), strict=True))
    players = {side: DUELLISTS[name](match.seed) for side, name in names.items()}
    while match.pending and not until(match):
        match.step(players)
    return match


def mixed(seed=1, **rules):
    """Two against two, with every kind of card."""
    armed = (weapon(traits=[Trait.INTERCEPTOR]), weapon(20, melee=True), weapon(15, -1))
    changer = member(GUN, BLADE, other=sheet(GUN, position=18, armour=4), piloting=4)
    both = [member(*armed, user=True, piloting=4), changer]
    return duel(both, both, seed, **rules)
