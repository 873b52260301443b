"""Whatever is cached, reused or left standing shows the same as a fresh drawing."""

from collections import Counter
from itertools import product
from random import Random

import pygame
import pytest
from pygame import Rect, Surface
from pygame.event import Event

from game.battle.decisions import MoveCall
from game.battle.views import ContactSeen
from game.files.records import Record
from game.referee.sides import SIDES
from game.text.catalogue import Catalogue
from game.text.narration import Narrator
from game.ui.battle import drawing_ahead
from game.ui.board.camera import Camera
from game.ui.board.fog import Fog, draw_fog, fog_of
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT
from game.ui.kit import art, shapes, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.drawing import Drawing
from game.ui.kit.layout import SCREEN, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.map_picture import MapPainter
from tests.duels import mixed
from tests.duels import play as play_duel
from tests.games import played, record_of, shipped
from tests.ui.players import by_mouse, play, sit_down
from tests.window import Window, match_in

TINY, SMALL = (160, 90), (640, 360)
PEOPLE = dict.fromkeys(SIDES, "human")
SAY = Catalogue("en")


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def fills(c, patches):
    for rect, colour, clip, inner in patches:
        with c.within(clip):
            c.fill(rect, colour)
            c.reuse(fills, inner)


def test_painting_over_any_drawing_gives_the_same_as_painting_afresh():
    random = Random(1)

    def region(largest):
        corner = random.uniform(-200, 1600), random.uniform(-200, 900)
        return Region(corner, (random.uniform(0, largest), random.uniform(0, largest)))

    def patch(inner=()):
        colour = f"#{random.getrandbits(24):06x}{random.choice(['', '80'])}"
        return region(700), colour, random.choice([SCREEN, region(1500)]), inner

    pool = [patch() for _ in range(12)]
    pool += [patch(tuple(random.sample(pool, 3))) for _ in range(6)]
    window, shown, parts, patches = Surface(TINY), None, {}, []
    for _ in range(400):
        # One comes, goes, moves in the order, or is there twice.
        if len(patches) > random.randrange(12):
            patches.pop(random.randrange(len(patches)))
        if random.random() < 0.7:
            patches.insert(random.randint(0, len(patches)), random.choice(pool))
        c, fresh = Canvas(TINY, SAY, parts), Canvas(TINY, SAY)
        for each in (c, fresh):
            each.fill(SCREEN, "#ffffff")
            fills(each, patches)
        (drawing := Drawing(c.blits)).paint(window, shown)
        shown = drawing
        assert pixels(window) == pixels(fresh.painted("#000000"))


def test_what_two_drawings_share_is_not_painted_again():
    def drawing(colour):
        c = Canvas(TINY, SAY)
        c.fill(SCREEN, "#ffffff")
        c.fill(Region(0, 0, 100, 100), colour)
        return Drawing(c.blits)

    window = Surface(TINY)
    drawing("#0000ff").paint(window, over=drawing("#ff0000"))
    assert pygame.mask.from_threshold(window, "black", (1, 1, 1)).count() == 160 * 90 - 100
    assert window.get_at((5, 5)) == pygame.Color("blue")


def test_a_part_is_drawn_again_only_for_other_arguments_another_language_or_when_lit():
    parts, calls, place = {}, [], Region(0, 0, 30, 30)

    def button(c, label):
        calls.append(label)
        c.text(label, place, colour="#ffffff" if c.hotspot(place, print) else "#000000")

    def drawn(label, say=SAY, lit=None):
        c = Canvas(SMALL, say, parts)
        c.lit, before = lit, len(calls)
        c.reuse(button, label, keep=2)
        assert ([it.rect for it in c.hotspots], c.clipped) == ([place], [label])
        return len(calls) > before

    pygame.font.init()
    one, other = "far too long", "longer even than that"
    assert [drawn(one), drawn(one), drawn(other), drawn(one)] == [True, False, True, False]
    assert [drawn(one, lit=SCREEN), drawn(one, lit=place)] == [False, True]
    assert drawn(one, say=Catalogue("ja"))
    assert drawn(one)


def test_the_map_in_chunks_is_the_same_as_in_one_piece_wherever_the_camera_and_the_fog_go():
    setup, game_map = shipped()
    grid, painter = setup.board.grid, MapPainter(game_map.picture)
    whole = Rect(0, 0, grid.width, grid.height)
    battle = played(decisions=60)[1]
    fogs = [Fog(), *(fog_of(played(decisions=n)[1].view(SIDES[0])) for n in (60, 64, 70))]
    fogs += [fog_of(battle.view(SIDES[1])), Fog(grid.all), Fog()]
    fogs += [Fog(grid.bit((x, 9))) for x in range(10, 20)]  # Across the edge of a chunk.
    with Window(size=SMALL):
        printed, camera = PrintedMap(setup.board, painter), Camera(PORT, *whole.size)
        camera.zoom(2)
        for index, fog in enumerate(fogs):
            camera.pan((90, -70) if index < 3 else (-70, 50) if index < 7 else (0, 0))
            ours, fresh = Canvas(SMALL, SAY), Canvas(SMALL, SAY)
            camera.fix(ours)
            picture = PrintedMap(setup.board, MapPainter(game_map.picture)).ruled(camera.px, whole)
            draw_fog(picture, whole, grid, fog)
            with ours.within(camera.shown), fresh.within(camera.shown):
                printed.draw(ours, camera, fog)
                fresh.blit(picture, fresh.at(*camera.origin))
            assert pixels(ours.painted()) == pixels(fresh.painted())


def test_the_sheets_and_statuses_of_a_whole_battle_are_as_if_drawn_afresh():
    """Also those of units that the table would not turn to, and after jumps in time."""
    record = record_of(played())
    with Window(size=SMALL) as window:
        table = window.watch_replay(record).table
        compare_every_frame(window)
        random, events = Random(1), len(table.playback.seat.events_since(0))
        for at in sorted(random.sample(range(events), 50)) + random.sample(range(events), 5):
            table.playback.until = at
            table.playback.seek(at)
            window.app.redraw()
            for unit in (each for each in table.view.units.values() if each.on_board):
                if unit.id.number <= 2:
                    window.point(window.cell(unit.place.cell))


def test_the_last_lines_of_a_battle_s_log_are_those_of_its_last_events():
    with Window(size=SMALL) as window:
        table = window.watch_replay(record_of(played(decisions=200)), SIDES[0]).table
        for at in [*range(400), 90, 91]:
            if at == 300:
                window.app.set_language("ja")
            table.playback.seek(at)
            if at and isinstance(table.playback.seat.events_since(at - 1)[0], ContactSeen):
                continue  # The table is not drawn until the contact's details are in.
            narrator = Narrator(table.view, window.app.say)
            assert table.last_lines(5) == list(narrator.lines())[-5:]


def compare_every_frame(window):
    """Gives a count of the frames compared, by the kind of their animation or prompt."""
    app, seen = window.app, Counter()

    def compare():
        scene, fresh = app.scene, Canvas(app.canvas.size, app.say)
        app._draw_scenes(fresh)
        for field in ("rect", "key", "tip", "label"):
            ours, theirs = ([getattr(it, field) for it in c.hotspots] for c in (app.canvas, fresh))
            assert ours == theirs
        app._draw_over(fresh, app._tip_shown)
        assert window.pixels == pixels(fresh.painted("#000000"))
        if table := getattr(scene, "table", None):
            beat = table.playback.beat
            seen[type(beat.event if beat else getattr(scene, "prompt", None)).__name__] += 1

    window.watch = compare
    return seen


@pytest.mark.parametrize("human", [SIDES[:1], SIDES], ids=["solo", "hot seat"])
def test_every_frame_of_a_battle_is_as_if_drawn_afresh(human):
    def has_fired(battle):
        return battle.view(SIDES[0]).attack is not None

    start = len(played(until=has_fired)[1].choices) - 12
    with Window(size=SMALL, speed="fast") as window:
        scene = sit_down(window, played(decisions=start), human)
        seen = compare_every_frame(window)
        play(window, by_mouse, lambda _: seen["Damaged"] > 8 and seen["DefencePrompt"])
        assert match_in(scene).pending
        assert {"StepSeen", "Called", "HitRolled", "MovePrompt", "ActionPrompt"} <= seen.keys()


def test_so_is_every_frame_of_getting_about_the_board():
    with Window(size=SMALL) as window:
        game = played(until=lambda battle: isinstance(battle.pending, MoveCall))
        scene = sit_down(window, game, [game[1].pending.side])
        compare_every_frame(window)
        window.key("+", "+", "+", "t")
        before = scene.table.board.camera.origin
        window.frame(
            Event(pygame.MOUSEBUTTONDOWN, pos=window.app.canvas.at(*PORT.center), button=1)
        )
        for step in range(12):
            window.point((PORT.centerx - 23 * step, PORT.centery + 9 * step))
        window.frame(Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1))
        assert scene.table.board.camera.origin != before
        window.key("r", "left", "up", "f2", "-", "l", "escape", "f11", "f11")
        window.resize((700, 360))
        pygame.display.get_surface().fill("red")
        window.frame(Event(pygame.WINDOWEXPOSED))


def test_so_is_every_frame_of_a_duel():
    match = mixed(rounds=2)
    with Window(size=SMALL, speed="fast") as window:
        scene = window.resume(Record(match.state.setup, match, PEOPLE))
        seen = compare_every_frame(window)
        window.settle()
        while match.pending:
            for fighter in match.state.fighters.values():
                window.point(scene.table.ladder.body(fighter).center)
            made = len(match.choices)
            window.key("y", "i")  # One person's key is barred to the next until another is pressed.
            window.settle()
            assert len(match.choices) > made
        assert {"Fired", "Damaged", "PickPrompt", "AttackPrompt"} <= seen.keys()


@pytest.mark.parametrize("seed", [1, 2])
def test_so_is_the_table_after_every_event_of_a_longer_duel(seed):
    match = play_duel(mixed(seed, rounds=3), "random", "random")
    with Window(size=SMALL) as window:
        table = window.watch_replay(Record(match.state.setup, match, PEOPLE)).table
        compare_every_frame(window)
        for at in range(len(table.playback.seat.events_since(0))):
            table.playback.until = at
            window.frame()
        assert len(table.view.events) > 50


def test_a_battle_loads_its_figures_while_it_waits(monkeypatch):
    art._small.cache_clear()  # Earlier tests have loaded them all.
    with Window(size=SMALL) as window:
        scene = sit_down(window, played(decisions=30))
        for _ in range(70):
            window.frame()
        load, loaded = pygame.image.load, []
        monkeypatch.setattr(pygame.image, "load", lambda *it: loaded.append(it[0]) or load(*it))
        for frame in window.app.library.frames.values():
            art.standee_of(frame, scene.table.view.side.enemy, 47)
        assert not loaded


def test_the_map_is_painted_at_a_new_zoom_before_the_frame_that_shows_it(monkeypatch):
    monkeypatch.setattr(drawing_ahead, "_SECONDS", 60)  # However slow the machine.
    with Window(size=SMALL, speed="normal") as window:
        table = window.watch_replay(record_of(played(decisions=130)), SIDES[0]).table
        camera, ruled, painted = table.board.camera, table.board.printed.ruled, []
        table.board.printed.ruled = lambda *it: painted.append(it) or ruled(*it)
        table.playback.until, px = None, camera.px
        while camera.px == px:
            drawn, framed, painted[:] = window.app.canvas, camera.wanted, []
            window.frame(seconds=0.06)
            assert table.playback.playing
            assert window.app.canvas is not drawn or camera.wanted == framed
        assert not [cells for _, cells in painted if cells.colliderect(camera.cells)]


@pytest.mark.parametrize("style", [widgets.CHIT, widgets.BANNER, BoxStyle("#fffaec38", radius=0)])
def test_a_widened_box_is_as_one_that_is_rendered_whole(style):
    with Window(size=SMALL):
        ours = shapes.box(150, 40, style, 1.2)
        # So slight a shadow keeps it from being widened, and lies outside what is compared.
        whole = shapes.box(150, 40, style._replace(shadow=1e-9), 1.2)
    assert ours.size == whole.size
    solid = pygame.mask.from_surface(ours, 254)
    for at in product(range(ours.width), range(ours.height)):
        if solid.get_at(at):
            assert (
                max(abs(a - b) for a, b in zip(ours.get_at(at), whole.get_at(at), strict=True)) < 4
            )
