"""Automated players that give `rookie`'s commands as a person would: by mouse, or by keyboard."""

from game.ai.rookie import Rookie
from game.battle import commands as c
from game.battle.units import UnitId
from game.files.records import Record
from game.referee.sides import Side
from tests.games import played, record_of
from tests.window import match_in


def sit_down(window, game=None, human=(Side.CHALLENGER,)):
    record = game if isinstance(game, Record) else record_of(game or played(decisions=0), human)
    scene = window.resume(record)
    window.settle()
    return scene


def wanted(scene):
    decision = scene.session.asked
    return Rookie(1).choose(decision, match_in(scene).view(decision.side))


def _middle(unit, corner):
    half = (unit.place.size - 1) // 2
    return corner[0] + half, corner[1] + half


def _cell_for(prompt, command):
    arrows = prompt.cells.arrows.items() if isinstance(command, c.Dash) else ()
    return next(
        (cell for cell, dash in arrows if dash == command), _middle(prompt.unit, command.to)
    )


def by_mouse(window, command):
    scene, say = window.scene, window.app.say
    prompt, view = scene.prompt, scene.prompt.view
    unit = view.squad.get(getattr(command, "unit", None))

    def twice(at):
        window.point(at)
        window.click(at)
        window.click(at)

    match command:
        case c.PlaceObstacle(id, corner, turns):
            window.press(say.word(next(card.name for card in view.obstacle_cards if card.id == id)))
            for _ in range(turns):
                window.button("do.rotate")
            window.click(window.cell(corner))
        case c.Ready():
            window.button(
                "do.deployed" if say("do.deployed") in window.labels else "do.obstacles_done"
            )
        case c.Deploy(number, to):
            alike = [n for n, each in view.squad.items() if each.design.name == unit.design.name]
            window.press(say.word(unit.design.name), alike.index(number))
            window.click(window.cell(_middle(unit, to)))
        case c.Defend(_, guard, sacrifice):
            mounts = prompt.unit.design.mounts
            if sacrifice is not None:
                window.press(say.word(mounts[sacrifice].card.name), -1)
            elif guard is not None:
                window.button("do.guard", card=mounts[guard].card.name)
            else:
                window.button("do.take")
            window.press(prompt.buttons()[-1].label, -1)
        case _:
            if prompt.unit is not unit:
                window.click(window.cell(unit.place.cell))
            _give(window, command, unit, twice)


def _give(window, command, unit, twice):
    view = window.scene.prompt.view
    match command:
        case c.Manoeuvre() | c.Dash():
            twice(window.cell(_cell_for(window.scene.prompt, command)))
        case c.Attack(_, _, _, target):
            twice(window.cell(view.units[UnitId(view.side.enemy, target)].place.cell))
        case c.Scan(_, _, blip):
            twice(window.cell(blip))
        case _:
            window.button(f"do.{type(command).__name__.lower()}")


def steer(window, cell):
    board = window.scene.table.board
    while board.cursor != cell:
        x, y = board.cursor or (-1, -1)
        window.key(
            "right" if x < cell[0] else "left" if x > cell[0] else "down" if y < cell[1] else "up"
        )


def by_keyboard(window, command):
    prompt = window.scene.prompt
    if isinstance(command, c.Deploy | c.Manoeuvre | c.Dash | c.Stay):
        while not prompt.unit or prompt.unit.id.number != command.unit:
            window.key("tab")
    match command:
        case c.PlaceObstacle():
            window.key("a")
        case c.Ready():
            window.key("return" if window.app.say("do.deployed") in window.labels else "d")
        case c.Deploy() | c.Manoeuvre() | c.Dash():
            steer(window, _cell_for(prompt, command))
            window.key("return")
        case c.Stay():
            window.key("space")
        case c.Defend(_, guard, sacrifice):
            window.key("1" if sacrifice is not None else "x" if guard is None else "g", "return")
        case _:
            window.key("return" if prompt.buttons()[0].action else "p")


def play(window, give, until=lambda scene: False):
    """To the end of the battle, or until the scene is as asked."""
    scene = window.scene
    match = match_in(scene)
    while match.pending and not until(scene):
        if scene.seating.awaited or window.app.controls.barred:
            window.key("y")
        else:
            made = len(match.choices)
            give(window, wanted(scene))
            window.settle()
            assert len(match.choices) > made
        window.settle()
