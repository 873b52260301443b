"""A simple policy for all that a profile decides between battles."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from game.ai.outfitting import fill
from game.battle.cards import Pilot
from game.battle.hangar import Card, Spot, cleared, used
from game.battle.house_rules import HouseRules
from game.battle.loadout import loadout
from game.battle.squads import Squad, squad_faults
from game.league import salvage
from game.league.collection import KINDS, MOST_POINTS, CardRef, Kind, Profile, of_kind
from game.league.journey import Journey, promoted
from game.league.lineup import inventory, lineup, rearranged, unfit
from game.league.repairs import Repairs
from game.league.shop import Shop
from game.referee.dice import derive
from game.referee.problems import NotAllowed
from game.referee.words import Phrase


@dataclass(frozen=True)
class Quartermaster:
    """It repairs, replaces what was lost, adds whole units, and then equips them further."""

    shop: Shop
    rules: HouseRules
    """Of the next battle."""

    @property
    def repairs(self) -> Repairs:
        return Repairs(self.shop)

    def rewarded(self, profile: Profile, seed: int) -> Profile:
        """With the dearest of the salvage, and a gain drawn by lot at each rank."""
        cards, campaign = self.shop.cards, self.shop.campaign
        while offers := salvage.on_offer(profile, cards):
            profile = salvage.taken(profile, max(offers, key=self.shop.price), cards)
        while waiting := Journey(campaign, profile).promotions:
            career = waiting[0]
            gain = career.choices(campaign.ranks)[derive(seed, career.id) % 2]
            profile = promoted(profile, campaign, career.id, gain)
        return profile

    def spend(self, profile: Profile) -> Profile:
        profile = self._crewed(self.repairs.repair_squad(profile))
        profile = self._within_limits(self.repairs.refit_squad(profile))
        if self.repairs.bill(profile) or profile.points < 10 * self.repairs.rate:
            return profile
        with suppress(NotAllowed):
            profile = self._armed(profile)
            while self._has_room(profile):
                profile = self._with_another_unit(profile)
            profile = self._equipped(profile)
        return self._within_limits(profile)

    def wanted(self, profile: Profile) -> tuple[int, int]:
        """What it would pay to replace what was lost, and to add the next unit as well."""
        rich = replace(profile, points=MOST_POINTS)
        whole = more = self.repairs.refit_squad(self._crewed(rich))
        with suppress(NotAllowed):
            if self._has_room(mended := self.repairs.repair_squad(whole)):
                more = self._with_another_unit(replace(mended, points=whole.points))
        return MOST_POINTS - whole.points, MOST_POINTS - more.points

    def _squad(self, profile: Profile) -> Squad:
        return lineup(profile, self.shop.cards).squad

    def _fielding(self, profile: Profile, squad: Squad) -> Profile:
        return rearranged(profile, squad, self.shop.cards, self.rules.max_units)

    def _stock(self, profile: Profile, *kinds: Kind) -> list[CardRef]:
        every = (CardRef(kind, id) for kind in kinds for id in of_kind(self.shop.cards, kind))
        return [card for card in every if not self.shop.why_not_sold(profile, card)]

    def _hired(self, profile: Profile, frame_type: str) -> Profile:
        """The most skilled who is to be had, unless the reserve has one already."""
        pilots = profile.cards(self.shop.cards).pilots

        def merit(pilot: Pilot) -> tuple[int, int]:
            # One who is over the limit on judgement cannot start a squad.
            calm = pilot.judgement <= self.rules.mean_judgement
            return pilot.skills.get(frame_type, 0) * calm, -pilot.cost

        if any(it.kind == "pilot" and merit(pilots[it.id])[0] for it in profile.spares):
            return profile
        best = max(
            self._stock(profile, "pilot"), key=lambda it: merit(self.shop.cards.pilots[it.id])
        )
        return self.shop.buy(profile, best)

    def _crewed(self, profile: Profile) -> Profile:
        for index, own in enumerate(profile.frames):
            cards = profile.cards(self.shop.cards)
            if own.in_squad and own.durability(cards) and unfit(own, cards):
                with suppress(NotAllowed):
                    kind = cards.frames[own.id].type
                    hired = self._hired(profile, kind)
                    pilots = hired.cards(cards).pilots
                    reserve = [card for card in hired.spares if card.kind == "pilot"]
                    best = max(reserve, key=lambda it: pilots[it.id].skills.get(kind, 0))
                    profile = self.repairs.seat(hired, index, best)
        return profile

    def _has_room(self, profile: Profile) -> bool:
        squad, rules = self._squad(profile), self.rules
        spare_cost = rules.cost_limit - squad.cost
        return len(squad.designs) < rules.max_units and spare_cost >= self._unit_cost * 2 // 3

    @property
    def _unit_cost(self) -> int:
        return self.rules.cost_limit // self.rules.max_units

    def _filled(self, profile: Profile, units: int, cost: int, *buying: Kind) -> Profile:
        """Adds to the squad up to these limits, and pays for what it does not own."""
        own, stock = profile.cards(self.shop.cards), self._stock(profile, *buying)
        owned = inventory(profile, own)
        supply = owned + Counter(dict.fromkeys(stock, self.rules.max_units))
        cards: list[Card] = [card for kind in KINDS for card in of_kind(own, kind).values()]
        limits = replace(self.rules, max_units=units, cost_limit=min(cost, self.rules.cost_limit))
        squad = fill(self._squad(profile), cards, limits, supply)
        for card in stock:  # The frames first, as they bring equipment.
            while used(squad.designs)[card] > inventory(profile, own)[card]:
                profile = self.shop.buy(profile, card)
        return self._fielding(profile, squad)

    def _armed(self, profile: Profile) -> Profile:
        """For units whose lost weapon is not sold."""
        squad = self._squad(profile)
        if unarmed := sum(not design.weapons for design in squad.designs):
            cost = squad.cost + unarmed * self._unit_cost // 4
            return self._filled(profile, len(squad.designs), cost, "equipment")
        return profile

    def _with_another_unit(self, profile: Profile) -> Profile:
        """In a frame that it owns, if there is one."""
        squad, cards = self._squad(profile), self.shop.cards
        idle = next((at for at, own in enumerate(profile.frames) if not own.in_squad), None)
        buying: tuple[Kind, ...] = ("frame", "equipment") if idle is None else ("equipment",)
        kind = self.shop.campaign.basic_squad.designs[0].frame.type
        if idle is not None:
            profile = self.repairs.repair(profile, idle)
            kind = cards.frames[profile.frames[idle].id].type
        units, cost = len(squad.designs) + 1, squad.cost + self._unit_cost
        after = self._filled(self._hired(profile, kind), units, cost, *buying)
        if len(self._squad(after).designs) < units:
            raise NotAllowed(Phrase("hangar.nothing_to_fill"))
        return after

    def _equipped(self, profile: Profile) -> Profile:
        squad, rate = self._squad(profile), self.shop.campaign.prices.per_cost["equipment"]
        cost = squad.cost + profile.points // rate
        return self._filled(profile, len(squad.designs), cost, "equipment")

    def _within_limits(self, profile: Profile) -> Profile:
        """Growth can take a squad over the limit on cost, and deaths over that on judgement."""
        squad = before = self._squad(profile)
        while squad.designs and (faults := {it.key for it in squad_faults(squad, self.rules)}):
            squad = cleared(squad, _least_missed(squad, faults))
        return profile if squad is before else self._fielding(profile, squad)


def _least_missed(squad: Squad, faults: set[str]) -> Spot:
    units = list(enumerate(squad.designs))
    extras = [
        (design.leader, card.cost, Spot("equipment", unit, address))
        for unit, design in units
        for address, card in loadout(design).items()
        if not (card.weapon or card.hardpoints)
    ]
    if faults == {"squad.cost"} and extras:
        return min(extras)[2]
    if "squad.judgement" in faults:
        return Spot("frame", max(units, key=lambda it: it[1].pilots[0].judgement)[0])
    return Spot("frame", min(units, key=lambda it: (it[1].leader, it[1].cost))[0])
