"""The referee's words for each event of a duel, and what its cards do."""

from collections.abc import Iterator, Sequence

from game.duel import damage
from game.duel import events as e
from game.duel.applying import applied
from game.duel.cards import Weapon
from game.duel.checks import Check
from game.duel.events import Outcome, Phase
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.duel.setup import Setup
from game.referee.decisions import Event
from game.referee.sides import SIDES, UnitId
from game.referee.words import Phrase
from game.text.cards import signed
from game.text.catalogue import Catalogue
from game.text.lines import Line, Named, worded
from game.text.narration import Told, mark, side_name
from game.text.sums import with_terms


def weapon_facts(weapon: Weapon, say: Catalogue) -> list[str]:
    facts = [say("duel.fact.power", n=weapon.power)]
    facts += [say("duel.fact.hit", n=signed(weapon.hit))] if weapon.hit else []
    facts += [say("duel.fact.melee")] if weapon.melee else []
    return facts + [say(f"duel.trait.{trait}") for trait in weapon.traits]


def weapon_words(weapon: Weapon, say: Catalogue) -> str:
    lines = [say.word(weapon.name), say.word(tuple(weapon_facts(weapon, say)))]
    lines += [say("duel.fact.melee.tip")] if weapon.melee else []
    return "\n".join(lines + [say(f"duel.trait.{trait}.tip") for trait in weapon.traits])


def check_words(check: Check) -> Phrase:
    kind = "fumble" if check.fumble else "dramatic" if check.dramatic else "plain"
    return Phrase(f"duel.check.{kind}", value=f"{check.value:02}", level=check.level)


def named(fighter: Fighter, say: Catalogue) -> str:
    return f"{mark(fighter.id)} {say.word(fighter.relic.name)}"


def outcome_words(outcome: Outcome, state: PublicState, say: Catalogue) -> str:
    """Why it ended so, and who got away."""
    values: dict[str, object] = {side.value: outcome.durability[side] for side in SIDES}
    if outcome.winner:
        values["loser"] = side_name(outcome.winner.enemy)
    kind = outcome.ended_by if outcome.winner else f"{outcome.ended_by}_draw"
    words = say(f"duel.ended.{kind}", round=state.round, **values)
    away = tuple(named(state.fighters[id], say) for id in outcome.got_away)
    return say("duel.ended.got_away", words=words, relics=away) if away else words


def verdict(outcome: Outcome) -> Phrase:
    if outcome.winner is None:
        return Phrase("duel.draw")
    return Phrase("result.wins", side=side_name(outcome.winner))


class DuelNarrator:
    def __init__(self, setup: Setup, say: Catalogue) -> None:
        self._start, self._say = PublicState.start(setup), say

    def lines(self, events: Sequence[Event]) -> Iterator[Line]:
        state = self._start
        for at, event in enumerate(events):
            state = applied(state, event)
            yield from self.lines_of(at, event, state)

    def lines_of(self, at: int, event: Event, after: PublicState) -> Iterator[Line]:
        for id, key, values in self._words(event, after):
            name = Named(self._say.word(after.fighters[id].relic.name), id.side) if id else ""
            yield Line(at, 0, id, worded(self._say, f"duel.told.{key}", {"name": name, **values}))

    def _words(self, event: Event, state: PublicState) -> Iterator[Told]:
        def who(id: UnitId) -> Named:
            return Named(named(state.fighters[id], self._say), id.side)

        match event:
            case e.RelicDieRolled(id, face):
                yield id, "relic_die", {"face": face}
            case e.RoundBegan(number):
                yield None, "round", {"round": number}
            case e.PhaseBegan(Phase.ATTACK):
                yield None, "attack_phase", {}
            case e.FormTaken(id, _, changed):
                form = state.fighters[id].sheet.name
                yield id, "transformed" if changed else "kept_form", {"form": form}
            case e.DiceRolled(id, _, faces) if (die := state.fighters[id].relic_die) is not None:
                yield id, "three_dice", {"one": faces[0], "other": faces[1], "die": die}
            case e.PositionPicked(id) | e.PickedFaceDown(id):
                yield id, "picked", {}
            case e.PositionsShown(positions):
                for id, check, _ in positions:
                    yield id, "position", {"check": check_words(check), "rank": check.level}
            case e.Vanished(ids):
                yield None, "vanished", {"relics": list(map(who, ids))}
            case e.Arranged(ids):
                yield None, "arranged", {"relics": " → ".join(who(id).text for id in ids)}
            case e.Declared(id, stance, target):
                yield id, f"declared.{stance}", {"target": who(target) if target else ""}
            case e.Approached(id, other) | e.Refused(id, other) | e.Blocked(id, other):
                yield id, type(event).__name__.lower(), {"other": who(other)}
            case e.Withdrew(id) | e.Caught(id) | e.Left(id) | e.Stayed(id):
                yield id, type(event).__name__.lower(), {}
            case e.DuelEnded(outcome):
                why = outcome_words(outcome, state, self._say)
                yield None, "ended", {"why": why, "verdict": verdict(outcome)}
            case e.Fired(id, weapon, target, offsets, rank):
                card = state.fighters[id].weapons[weapon].name
                values = {"weapon": card, "target": who(target), "rank": rank}
                yield id, "offsets" if offsets else "attacks", values
            case _:
                yield from self._attack_words(event)

    def _attack_words(self, event: Event) -> Iterator[Told]:
        values: dict[str, object]
        match event:
            case e.HitChecked(id, check, total, needed, hit):
                values = {"check": check_words(check), "needed": needed}
                values["total"] = with_terms(total, self._say)
                yield id, "fumbled" if check.fumble else "hit" if hit else "miss", values
            case e.PowerChecked(id, check, power):
                values = {"check": check_words(check), "power": with_terms(power, self._say)}
                yield id, "power", values
            case e.OffsetDeclined(id):
                yield id, "declined", {}
            case e.Pierced(id):
                yield id, "pierced", {}
            case e.ArmourChecked(id, check):
                yield id, "armour", {"check": check_words(check)}
            case e.Damaged(id, loss=loss, durability=left):
                kind = "blown" if loss == damage.EXPLOSION else "damaged" if loss else "unhurt"
                yield id, kind, {"sum": damage_sum(event), "loss": loss, "left": left}
            case e.Destroyed(id, exploded):
                yield id, "exploded" if exploded else "destroyed", {}
            case e.GoEnded(id, held=True):
                yield id, "held", {}


def damage_sum(event: e.Damaged) -> Phrase:
    by = "offset" if event.offset >= max(event.armour, 1) else "armour"
    return Phrase(
        f"duel.sum.{by}",
        power=event.power,
        less=max(event.offset, event.armour),
        result=damage.result(event.power, event.offset, event.armour),
    )
