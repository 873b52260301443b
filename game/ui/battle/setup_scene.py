"""Laying the table for a battle: the map, the squads, and who plays each side."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import paths
from game.ai.players import DEFAULT_PLAYER, HUMAN, PLAYERS
from game.battle.squads import Squad, squad_faults
from game.files.maps import read_map
from game.files.squads import DEFAULT_SQUADS, read_squad, squad_paths
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES, Side
from game.ui import routes
from game.ui.app import App
from game.ui.battle.house_rules import Agreement, HouseRulesSheet
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SIDE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.widgets import Button
from game.ui.scenes.map_gallery import MapChoiceScene

_MAPS, _SIDES = Region(14, 86, 900, 746), Region(934, 86, 652, 600)
_OPTIONS = Region(934, 706, 652, 126)


class BattleSetupScene(MapChoiceScene):
    def __init__(self, app: App, squad: Path | None = None) -> None:
        super().__init__(app)
        self.players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: DEFAULT_PLAYER}
        self.agreement, self.practice = Agreement(app.library.rules), False
        self._face_down = dict.fromkeys(SIDES, False)
        self._picks = {s: paths.DATA / "squads" / f"{it}.yaml" for s, it in DEFAULT_SQUADS.items()}
        if squad:
            self._picks[Side.CHALLENGER] = squad
        self.resume()

    def resume(self) -> None:
        """The hangar may have changed the squads."""
        self._problems: list[Problem] = list(self.app.library.problems)
        self._squads: dict[Path, Squad] = {}
        for path in dict.fromkeys([*squad_paths(), *filter(Path.exists, self._picks.values())]):
            try:
                self._squads[path] = read_squad(path, self.app.library)
            except BadInput as bad:
                self._problems += bad.problems
        for side, path in self._picks.items():
            self._picks[side] = path if path in self._squads else next(iter(self._squads), path)

    def field(self, squad: Path) -> None:
        """For the side that a person plays, or else the challenger."""
        people = (side for side in (Side.CHALLENGER, Side.DEFENDER) if self.players[side] == HUMAN)
        self._picks[next(people, Side.CHALLENGER)] = squad
        self.resume()

    def _squad(self, side: Side) -> Squad:
        return self._squads[self._picks[side]]

    def _turn_squad(self, side: Side, by: int) -> None:
        files = list(self._squads)
        self._picks[side] = files[(files.index(self._picks[side]) + by) % len(files)]

    def _agree(self) -> None:
        board = None
        with suppress(BadInput):
            board = read_map(self.map, self.app.library).board
        self.app.push(HouseRulesSheet(self.app, self.agreement, board))

    def _to_hangar(self) -> None:
        self.app.go(routes.Hangar(rules=self.agreement.rules, field=self.field))

    def _start(self) -> None:
        library = self.app.library
        try:
            game_map = read_map(self.map, library)
            squads = (self._squad(Side.CHALLENGER), self._squad(Side.DEFENDER))
            board = self.agreement.on(game_map.board)
            setup = library.setup(board, *squads, self.agreement.rules, self.practice)
            self.app.go(routes.Battle(setup, game_map, self.players), replace=True)
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("laying.title"), c.say("laying.note"))
        widgets.sheet(c, _MAPS, c.say("laying.map"))
        self.draw_maps(c, _MAPS)
        for rect, side in zip(rows(_SIDES, 2, 20), SIDES, strict=True):
            self._draw_side(c, rect, side)
        widgets.sheet(c, _OPTIONS)
        agreed = self.agreement
        ticks: tuple[tuple[str, bool, Callable[[bool], None]], ...] = (
            ("open_table", not agreed.fog, lambda on: setattr(agreed, "fog", not on)),
            ("practice", self.practice, partial(setattr, self, "practice")),
            ("opposed_roll", agreed.opposed_roll, partial(setattr, agreed, "opposed_roll")),
        )
        for place, (name, on, turn) in zip(rows(_OPTIONS.inflate(-44, -24), 3), ticks, strict=True):
            widgets.tick_box(
                c, place, c.say(f"laying.{name}"), on, turn, c.say(f"laying.{name}.tip")
            )
        changed = len(agreed.numbers)
        items = [
            self.back_button(),
            Button(
                c.say("house.changed" if changed else "house.title", n=changed), self._agree, "r"
            ),
            Button(c.say("hangar.title"), self._to_hangar, "h", c.say("title.hangar.tip")),
        ]
        if self._problems:
            words = c.say("laying.problems", n=len(self._problems))
            items.append(Button(words, partial(self.app.go, routes.Problems(self._problems)), "p"))
        widgets.button_row(c, part(widgets.FOOTER, 0, 0, 1100, 0), items, 260)
        start = Button(
            c.say("laying.start"), self._start if self._squads else None, "return", main=True
        )
        widgets.button(c, part(widgets.FOOTER, -340, 0, 0, 0), start)

    def _draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        widgets.sheet(c, rect)
        room = rect.inflate(-44, -28)
        c.emblem(emblems.BADGE[side], (room.x + 13, room.y + 18), 28)
        used = c.text(c.say(f"side.{side}"), part(room, 36, 0, 200, 36), 23, SIDE[side])
        c.text(c.say(f"laying.{side}"), part(room, used + 52, 0, 0, 36), 14, SOFT)
        c.rule(room.x, room.y + 40, room.w, INK, 2)
        names = {name: c.say(f"player.{name}") for name in (HUMAN, *PLAYERS)}
        choose = partial(self.players.__setitem__, side)
        widgets.chooser(c, part(room, 0, 52, 0, 34), names, self.players[side], choose)
        if not self._squads:
            return
        squad, hidden = self._squad(side), self._face_down[side]
        turns = [None if hidden else partial(self._turn_squad, side, by) for by in (-1, 1)]
        name = "？" if hidden else c.say("laying.squad", name=squad.name, cost=squad.cost)
        widgets.stepper(c, part(room, 0, 100, -160, 34), name, turns[0], turns[1])
        turn, tip = partial(self._face_down.__setitem__, side), c.say("laying.face_down.tip")
        widgets.tick_box(
            c, part(room, -144, 100, 0, 34), c.say("laying.face_down"), hidden, turn, tip
        )
        places = columns(part(room, 0, 140, 0, 94), max(len(squad.designs), 7))
        for place, design in zip(places, squad.designs, strict=False):
            frame = design.frame
            if hidden:
                c.emblem(emblems.BADGE[side], place.center, 46, 0.4)
                continue
            c.picture(art.standee_of(frame, side, c.px(92)), place.center)
            if design.leader:
                c.emblem(emblems.STAR, (place.x + 10, place.y + 16), 22)
            cards = (*(each.name for each in design.pilots), *(m.card.name for m in design.mounts))
            c.tip(place, f"{c.say.word(design.name)}\n{c.say.word(cards)}")
        fault = next(squad_faults(squad, self.agreement.rules), None)
        words = "" if hidden else c.say.word(fault or squad.description)
        c.text(words, part(room, 0, -26, 0, 0), 14, DAMAGE if fault else SOFT)
