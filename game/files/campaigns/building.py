"""From a campaign's entries to its missions and ranks, with each name looked up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from game.battle.cards import NO_WORDS, Ability, Condition
from game.files.campaigns import entries
from game.files.card_building import never_applying
from game.files.document import Document, Field
from game.files.library import Library
from game.files.local_art import Pictures
from game.files.names import suggestion
from game.files.schema import NameEntry
from game.league.campaign import Gain, Mission, Rank, Speaker, Speech
from game.referee.words import Name, Phrase

REFEREE = "referee"


class Builder:
    """Each mistake is noted in the document, and something stands in so that more can be found."""

    def __init__(self, document: Document, library: Library, pictures: Pictures) -> None:
        self._document, self._library, self._pictures = document, library, pictures

    def _check(self, id: str, known: Collection[str], at: Field) -> None:
        if id not in known:
            cause = Phrase("problem.unknown_name", name=id, hint=suggestion(id, known))
            self._document.complain(at, cause)

    def cards(self, ids: Sequence[str], at: Field) -> tuple[str, ...]:
        library = self._library
        for index, id in enumerate(ids):
            self._check(id, [*library.frames, *library.pilots, *library.equipment], (*at, index))
        return tuple(ids)

    def recruits(self, ids: Sequence[str]) -> tuple[str, ...]:
        for index, id in enumerate(ids):
            self._check(id, self._library.pilots, ("recruits", index))
        return tuple(ids)

    def speaker(self, face: str, name: NameEntry | None, at: Field) -> Speaker:
        pilots, pictures = self._library.pilots, self._pictures.names
        self._check(face, [REFEREE, *pictures, *pilots], (*at, "face"))
        if pilot := pilots.get(face):
            return Speaker(name.both if name else pilot.name, pilot.art or pilot.id, pilot.id)
        return Speaker(name.both if name else NO_WORDS, pictures.get(face, face))

    def speeches(
        self, typed: Sequence[entries.SpeechEntry], at: Field, usual: Speaker | None = None
    ) -> tuple[Speech, ...]:
        def speaker(each: entries.SpeechEntry, index: int) -> Speaker | None:
            if each.face is None:
                return usual
            found = self.speaker(each.face, each.name, (*at, index))
            return None if each.face == REFEREE else found

        return tuple(Speech(it.text.both, speaker(it, index)) for index, it in enumerate(typed))

    def ranks(self, typed: Sequence[entries.RankEntry]) -> Iterator[Rank]:
        for index, (lower, higher) in enumerate(pairwise(typed), 1):
            if higher.experience <= lower.experience:
                cause = Phrase("campaign.rank_order", n=lower.experience)
                self._document.complain(("ranks", index, "experience"), cause)
        for index, rank in enumerate(typed):
            if len(rank.gains) < 2:
                self._document.complain(("ranks", index, "gains"), Phrase("campaign.two_gains"))
            for at, gain in enumerate(rank.gains):
                for cause, *keys in never_applying(gain):
                    self._document.complain(("ranks", index, "gains", at, *keys), cause)
            gains = (_gain(f"gain-{index + 1}-{n}", it) for n, it in enumerate(rank.gains, 1))
            yield Rank(rank.name.both, rank.experience, tuple(gains))

    def missions(
        self, typed: Mapping[str, entries.MissionEntry], names: Mapping[str, Name]
    ) -> tuple[Mission, ...]:
        built: dict[str, Mission] = {}
        for id, entry in typed.items():
            at: Field = ("missions", id)
            rival = self.speaker(entry.rival.face, entry.rival.name, (*at, "rival"))
            built[id] = Mission(
                id,
                names[id],
                rival,
                entry.prize,
                after=self._after(entry, at, [*built.values()], typed),
                fork=entry.fork or "",
                at=(entry.at.x, entry.at.y) if entry.at else None,
                landmark=entry.landmark or "",
                salvage=entry.salvage,
                opens=self.cards(entry.opens, (*at, "opens")),
                before=self.speeches(entry.before, (*at, "before"), rival),
                won=self.speeches(entry.won, (*at, "won"), rival),
                lost=self.speeches(entry.lost, (*at, "lost"), rival),
            )
        self._check_forks([*built.values()])
        return tuple(built.values())

    def _after(
        self, entry: entries.MissionEntry, at: Field, above: list[Mission], ids: Collection[str]
    ) -> tuple[str, ...]:
        """By default it branches off with the rest of its fork, or follows what is above it."""
        if entry.after is None:
            if other := next((it for it in above if it.fork == entry.fork), None):
                return other.after
            last = above[-1] if above else None
            return tuple(it.id for it in above if it is last or (last and _one_fork(it, last)))
        earlier = [each.id for each in above]
        for index, id in enumerate(entry.after):
            self._check(id, ids, (*at, "after", index))
            if id in ids and id not in earlier:
                self._document.complain((*at, "after"), Phrase("campaign.not_above", name=id))
        return tuple(id for id in earlier if id in entry.after)

    def _check_forks(self, missions: list[Mission]) -> None:
        """With these two rules, no choice at a fork can cut a profile off from the last mission."""
        leading = {missions[-1].id}
        for mission in reversed(missions):
            leading.update(mission.after if mission.id in leading else ())
        for mission in (each for each in missions if each.fork):
            first = next(each for each in missions if _one_fork(each, mission))
            if mission.after != first.after:
                cause = Phrase("campaign.fork_apart", name=first.id)
                self._document.complain(("missions", mission.id, "after"), cause)
            elif mission.id not in leading:
                cause = Phrase("campaign.dead_end", name=missions[-1].id)
                self._document.complain(("missions", mission.id, "fork"), cause)


def _one_fork(one: Mission, other: Mission) -> bool:
    return bool(one.fork) and one.fork == other.fork


def _gain(id: str, entry: entries.GainEntry) -> Gain:
    when = Condition(**entry.when.model_dump())
    ability = Ability(id, entry.name.both, entry.modifiers, when, entry.waives_skill, entry.traits)
    return Gain(ability, entry.cost)
