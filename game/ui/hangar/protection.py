"""On the body sheet: what protects each location, and how far one card's protection reaches."""

from game.battle.cards import Equipment
from game.battle.protection import protection, share_of_hits
from game.battle.squads import Design, Mount
from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, INK, SOFT, mixed
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle

MARK = 17
_MARKS = {
    "guard": emblems.SHIELD,
    "armour": emblems.shape("M-38 -36H38V14L0 40L-38 14ZM-38 -10L0 12L38 -10", "#b4b0a6"),
    "sacrifice": emblems.shape("M-28 -40H28V40H-28ZM10 -40L-8 -10L10 8L-6 40", CARD, SOFT, 8),
    "none": emblems.shape("M0 -42L46 38H-46Z", DAMAGE, None)
    + emblems.shape("M0 -14V10M0 24V26", None, CARD, 12),
}
_REACHED = BoxStyle(mixed(BLUE, CARD, 0.74), BLUE, 2.2, 5)
_UNPROTECTED = BoxStyle("#f2c9b0c0", mixed(DAMAGE, CARD, 0.4), 1.2, 5)


class ProtectionMarks:
    """`shown` is the card whose reach is lit."""

    def __init__(self, c: Canvas, design: Design, shown: Mount | None) -> None:
        self._c, self._sheet, self._shown = c, design.frame.sheet, shown
        self._protection = protection(design)
        self.reached = self._sheet.neighbourhoods[shown.location] if shown else frozenset()

    def style(self, location: str) -> BoxStyle | None:
        """Of its square, if that is not plain."""
        if location in self.reached:
            return _REACHED
        return None if any(self._protection[location]) else _UNPROTECTED

    def _kinds(self, location: str) -> list[str]:
        guard, armour, sacrifices = self._protection[location]
        kinds = [kind for kind, value in (("guard", guard), ("armour", armour)) if value]
        return kinds or ["sacrifice" if sacrifices else "none"]

    def draw_marks(self, rect: Region, location: str) -> float:
        """At the right end. Gives their width."""
        kinds = self._kinds(location)
        for place, kind in rect.right_end(MARK * len(kinds)).columns_for(kinds):
            self._c.emblem(_MARKS[kind], place.center, MARK)
        return MARK * len(kinds)

    def tip(self, location: str) -> str:
        say, found = self._c.say, self._protection[location]
        lines = [say(f"protection.tip.{name}", n=n) for name, n in found._asdict().items() if n]
        return "\n".join(lines) or say("protection.tip.none")

    def percent_near(self, location: str) -> int:
        return round(100 * share_of_hits(self._sheet, self._sheet.neighbourhoods[location]))

    def draw_key(self, rect: Region) -> None:
        if self._shown:
            self._draw_card(rect, self._shown.card, self._shown.location)
            return
        c, found = self._c, self._protection.items()
        guarded, armoured, any_way = (
            round(100 * share_of_hits(self._sheet, [id for id, it in found if it[kind]]))
            for kind in range(3)
        )
        percents = {"guard": guarded, "armour": armoured, "sacrifice": any_way}
        entries = {
            kind: c.say(f"protection.{kind}", n=n)
            for kind, n in (percents | {"none": 100 - any_way}).items()
            if n or kind != "armour"
        }
        places = rect.columns(*shares(c.width(it, 14) + MARK + 12 for it in entries.values()))
        for place, (kind, words) in zip(places, entries.items(), strict=True):
            self._draw_entry(
                place, kind, words, DAMAGE if kind == "none" and any_way < 100 else INK
            )
        c.tip(rect, c.say("protection.tip"))

    def _draw_card(self, rect: Region, card: Equipment, location: str) -> None:
        kind = "guard" if card.guard else "armour" if card.armour else "sacrifice"
        own = round(100 * share_of_hits(self._sheet, [location]))
        values = {"card": card.name, "near": self.percent_near(location), "own": own}
        self._c.box(rect, _REACHED._replace(line=1.2))
        words = self._c.say(f"protection.card.{kind}", **values)
        self._draw_entry(rect.inset(5, 0), kind, words, INK)

    def _draw_entry(self, rect: Region, kind: str, words: str, ink: str) -> None:
        mark, label = rect.columns(MARK, REST, gap=4)
        self._c.emblem(_MARKS[kind], mark.center, MARK)
        self._c.text(words, label, 14, ink)
