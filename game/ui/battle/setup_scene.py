"""Setting up a battle: the map, the squads, and who plays each side."""

from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import get_args

from game import paths
from game.ai.players import DEFAULT_PLAYER, HUMAN, PLAYERS, REMOTE
from game.battle.house_rules import HouseRules
from game.battle.rule_changes import RuleChanges, Table
from game.battle.squads import Squad, squad_faults, squad_warnings
from game.files.maps import read_map
from game.files.squads import DEFAULT_SQUADS, read_squad, squad_paths
from game.files.unreadable import read_each
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Side
from game.ui import routes
from game.ui.app import App
from game.ui.battle.house_rules import HouseRulesDialog
from game.ui.kit import art, emblems, headings, standees, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import CONTROL, GAP, PAGE, Button
from game.ui.reloading import reload_cards
from game.ui.scenes import player_names
from game.ui.scenes.map_gallery import DESCRIPTION, MapChoiceScene

_MAPS, _RIGHT = PAGE.columns(900, REST, gap=GAP)
*_SIDES, _OPTIONS = _RIGHT.rows(REST, REST, 178, gap=GAP)
_HEADING, _FACE_DOWN, _UNITS = 40, 144, 86
_TABLE_NAME, _TICKS = 156, 30


class BattleSetupScene(MapChoiceScene):
    description = DESCRIPTION
    """The room for the words about what is chosen."""

    def __init__(self, app: App, squad: Path | None = None, hosting: bool = False) -> None:
        super().__init__(app)
        self.players = {
            Side.CHALLENGER: HUMAN,
            Side.DEFENDER: REMOTE if hosting else DEFAULT_PLAYER,
        }
        self.changes, self.practice = RuleChanges(app.library.rules), False
        self._names = player_names.PlayerNames(app, "battle", self.players)
        self._face_down = dict.fromkeys(SIDES, False)
        self._picked = {s: paths.DATA / "squads" / f"{it}.yaml" for s, it in DEFAULT_SQUADS.items()}
        if squad:
            self._picked[Side.CHALLENGER] = squad
        self.resume()

    def update(self, seconds: float) -> None:
        if reload_cards(self.app):
            self.resume()
        super().update(seconds)

    def resume(self) -> None:
        """The hangar may have changed the squads, and the user their cards and house rules."""
        library = self.app.library
        self._take_usual_rules()
        found = dict.fromkeys([*squad_paths(), *filter(Path.exists, self._picked.values())])
        self._squads, problems = read_each(partial(read_squad, library=library), found)
        self._problems = [*library.problems, *problems]
        for side, path in self._picked.items():
            self._picked[side] = path if path in self._squads else next(iter(self._squads), path)

    def field(self, squad: Path) -> None:
        """For the side that a person plays, or else the challenger."""
        people = (side for side in SIDES if self.players[side] == HUMAN)
        self._picked[next(people, Side.CHALLENGER)] = squad
        self.resume()

    def _squad(self, side: Side) -> Squad:
        return self._squads[self._picked[side]]

    def given_squad(self, side: Side) -> Squad | None:
        """One that the players do not choose."""
        return None

    def role(self, side: Side) -> str:
        """The key of the words on what sets this side apart."""
        return f"laying.{side}"

    def overruled(self, rules: HouseRules) -> HouseRules:
        """What comes of the rules that the players choose."""
        return rules

    def _turn_squad(self, side: Side, by: int) -> None:
        self._picked[side] = next_of(list(self._squads), self._picked[side], by)

    def _set_player(self, side: Side, player: str) -> None:
        self.players[side] = player
        self._take_usual_rules()

    @property
    def _hot_seat(self) -> bool:
        return set(self.players.values()) == {HUMAN}

    def _take_usual_rules(self) -> None:
        library = self.app.library
        self.changes.usual = library.hot_seat_rules if self._hot_seat else library.rules

    def _open_house_rules(self) -> None:
        board = None
        with suppress(BadInput):
            board = read_map(self.map, self.app.library).board
        self.app.push(HouseRulesDialog(self.app, self.changes, board))

    def battle(self) -> routes.Battle:
        """Raises `BadInput`."""
        game_map = read_map(self.map, self.app.library)
        squads = (self._squad(Side.CHALLENGER), self._squad(Side.DEFENDER))
        library = self.app.library.for_file(self.map)
        board = self.changes.applied_to(game_map.board)
        setup = library.setup(board, *squads, self.changes.rules, self.practice)
        return routes.Battle(setup, game_map, self.players)

    def _start(self) -> None:
        with self.app.showing_problems():
            self.app.go(self.battle(), replace=True)

    def draw_header(self, c: Canvas) -> None:
        widgets.header(c, c.say("laying.title"), c.say("laying.note"))

    def own_buttons(self) -> list[Button]:
        changed = len(self.changes.numbers)
        label = self.app.say("house.changed" if changed else "house.title", n=changed)
        return [Button(label, self._open_house_rules, "r")]

    def draw(self, c: Canvas) -> None:
        self.draw_header(c)
        self._names.draw_standing(c)
        self.draw_maps(c, _MAPS, self.description)
        for rect, side in zip(_SIDES, SIDES, strict=True):
            self._draw_side(c, rect, side)
        self._draw_options(c)
        rules = self.overruled(self.changes.rules)
        edit = partial(self.app.go, routes.Hangar(rules=rules, field=self.field))
        hangar = Button(c.say("hangar.title"), edit, "h", c.say("title.hangar.tip"))
        start = self._start if self._squads else None
        go = Button(c.say("laying.start"), start, "return", main=True)
        problems = self.problems_button(self._problems)
        self.draw_footer(c, *self.own_buttons(), hangar, *problems, go=go, widest=240)

    def _draw_options(self, c: Canvas) -> None:
        widgets.sheet(c, _OPTIONS)
        changes, in_force = self.changes, RuleChanges(self.overruled(self.changes.rules))
        tables, ticks = _OPTIONS.trim(20, 16, 16, 8).rows(REST, _TICKS, gap=6)
        for row, table in tables.rows_for(get_args(Table), gap=6):
            name, words = row.columns(_TABLE_NAME, REST, gap=12)
            choose = partial(setattr, changes, "chosen_table", table)
            chosen = table == in_force.table
            item = Button(c.say(f"laying.{table}"), choose, tip=c.say(f"laying.{table}.tip"))
            widgets.choice(c, name, item, chosen)
            c.text(item.label, name.inset(4, 0), 15, INK if chosen else SOFT, align="centre")
            is_refused = table == changes.chosen_table and not chosen
            key = f"{'laying' if self._hot_seat else 'net.table'}.{table}.line"
            line = c.say("scenarios.overruled" if is_refused else key)
            c.text(line, words, 15, INK if chosen else SOFT)
        practice, roll = ticks.equal_columns(2, 10)
        turn = partial(setattr, self, "practice")
        if REMOTE not in self.players.values():
            widgets.option(c, practice, "laying.practice", self.practice, turn)
        turn = partial(setattr, changes, "opposed_roll")
        widgets.option(c, roll, "laying.opposed_roll", in_force.opposed_roll, turn)

    def _draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        heading, player, squad = widgets.sheet(c, rect).rows(_HEADING, CONTROL, REST, gap=8)
        role = headings.side_heading(c, heading, side, size=23)
        if self.players[side] == HUMAN:
            role, name = role.columns(REST, player_names.WIDTH, gap=10)
            self._names.draw_name(c, name.centred(height=CONTROL - 2), side)
        may_bring = self.players[side] == REMOTE and not self.given_squad(side)
        about = "net.offered" if may_bring else self.role(side)
        c.paragraph(c.say(about), role, 14, SOFT, middle=True)
        choose = partial(self._set_player, side)
        widgets.keyed_chooser(
            c, player, "player", (HUMAN, REMOTE, *PLAYERS), self.players[side], choose
        )
        if self._squads:
            self._draw_squad(c, squad, side)

    def _draw_squad(self, c: Canvas, rect: Region, side: Side) -> None:
        given, hidden = self.given_squad(side), self._face_down[side]
        squad = given or self._squad(side)
        controls, units, words = rect.rows(CONTROL, _UNITS, REST, gap=5)
        picker, face_down = controls.columns(REST, _FACE_DOWN, gap=16)
        name = "？" if hidden else c.say("laying.squad", name=squad.name, cost=squad.cost)
        if given:
            c.text(c.say("scenarios.given", name=given.name), picker, 17)
        else:
            widgets.cycler(c, picker, name, None if hidden else partial(self._turn_squad, side))
        turn = partial(self._face_down.__setitem__, side)
        widgets.option(c, face_down, "laying.face_down", hidden, turn)
        for place, design in units.columns_for(squad.designs, at_least=7):
            if hidden:
                c.emblem(emblems.BADGE[side], place.center, 46, 0.4)
                continue
            c.picture(art.standee_of(design.frame, side, c.px(_UNITS)), place.center)
            if design.leader:
                c.emblem(emblems.STAR, place.move(10, 16).topleft, 22)
            standees.tip(c, place, design)
        if not hidden:
            rules = self.overruled(self.changes.rules)
            faults = chain(squad_faults(squad, rules), squad_warnings(squad, rules))
            fault = None if given else next(faults, None)
            c.text(c.say.word(fault or squad.description), words, 14, DAMAGE if fault else SOFT)
