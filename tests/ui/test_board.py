"""Pieces in a crowd, their tags, the count track, and the framing of the view."""

import math
from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest

from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.grid import Footprint
from game.battle.open_table import OpenTable
from game.battle.scenario.conditions import Area, InArea, Units
from game.battle.scenario.victory import Goal, Victory
from game.referee.sides import SIDES, Onlooker
from game.referee.words import Name
from game.ui.battle import track
from game.ui.battle.board_contents import draw_pieces
from game.ui.board import crowd, tags
from game.ui.board.fog import Fog, fog_of
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT, BoardWidget
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GOLD, SAND, SIDE
from tests import tables as t
from tests.games import record_of
from tests.window import Window

OURS = {(10, 8): 3, (13, 8): 1, (14, 9): 1, (13, 10): 1, (10, 11): 1, (14, 11): 1, (15, 10): 1}
THEIRS = {(14, 8): 1, (13, 9): 1, (14, 10): 1, (11, 11): 2, (13, 11): 1, (15, 8): 2, (13, 12): 1}
FLAG = 14, 10


def field(flag=FLAG):
    return t.board(*("".join(".*"[(x, y) == flag] for x in range(28)) for y in range(20)))


def packed(**rules):
    """Fourteen units of three sizes, shoulder to shoulder, and all on one count."""
    sides = ({at: t.design(size=size) for at, size in it.items()} for it in (OURS, THEIRS))
    return t.battle(*sides, field(), **rules)


def sit(window, match):
    view = match.view(Onlooker.REFEREE)
    squads = ([it for id, it in sorted(view.roster.items()) if id.side is side] for side in SIDES)
    setup = t.setup(view.board, *squads, fog=view.rules.fog)
    scene = window.resume(record_of((setup, match), [t.CHALLENGER]))
    window.settle()
    return scene


@pytest.fixture(scope="module")
def window():
    with Window(size=(1600, 900)) as window:
        yield window


def drawn(window, view, active=None):
    """The pieces alone, with the whole board in view."""
    canvas, board = Canvas((1600, 900), window.app.say), BoardWidget(PrintedMap(view.board, None))
    board.camera.fix(canvas)
    board.figures = draw_pieces(canvas, board, view, None, active)
    assert not canvas.clipped
    return canvas, board


def pixels(picture, rect):
    return pygame.image.tobytes(picture.subsurface(pygame.Rect(rect)), "RGBA")


def count(picture, rect, colour):
    return pygame.mask.from_threshold(picture.subsurface(rect), colour, (9, 9, 9, 9)).count()


def changed(view, unit, **fields):
    return replace(view, units=view.units | {unit.id: unit._replace(**fields)})


def test_in_a_packed_block_each_unit_shows_whole_and_only_in_its_own_room(window):
    view = packed(fog=False).view(t.CHALLENGER)
    canvas, board = drawn(window, view)
    picture, rooms = canvas.painted(), crowd.rooms(board.camera, crowd.occupied(view))
    assert not any(a.inset(0.1).colliderect(b) for a, b in combinations(rooms.values(), 2))
    for unit in view.units.values():
        own = board.camera.rect(unit.place)
        assert count(picture, own, SIDE[unit.id.side]) > 30
        other_art = replace(unit.design, frame=replace(unit.design.frame, art="fennec"))
        for fields in ({"durability": 19}, {"design": other_art}, {"evading": True}):
            after = drawn(window, changed(view, unit, **fields))[0].painted()
            inside = {at: it.inset(1) for at, it in rooms.items()}  # An edge may round either way.
            differ = {at for at, it in inside.items() if pixels(picture, it) != pixels(after, it)}
            assert differ == {unit.place}


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_chit_of_a_large_piece_touches_its_round_base(window, size):
    match = t.battle({(10, 8): t.design(size=size)}, {(20, 8): t.design()}, field(), fog=False)
    view = match.view(t.CHALLENGER)
    (unit,) = view.squad.values()
    canvas, board = drawn(window, view)
    star = min((it.rect for it in canvas.hotspots if it.tip), key=lambda rect: rect.x)
    away = math.dist(star.center, board.camera.centre(unit.place))
    assert away - star.w / 2 < board.camera.cell * size * 0.55


def test_a_figure_stands_tall_only_with_room_and_any_part_of_it_picks_its_unit(window):
    view = packed(fog=False).view(t.CHALLENGER)
    _, board = drawn(window, view)
    tall = {it.place.cell for it in board.figures if it.rect.y < board.camera.rect(it.place).y}
    assert (13, 8) in tall and (13, 9) not in tall
    for place, rect, picture in board.figures:
        for x, y in product(range(0, picture.width, 2), range(0, picture.height, 2)):
            if picture.get_at((x, y)).a:
                assert place.covers(board.cell_at((rect.x + x + 0.5, rect.y + y + 0.5)))
    assert board.cell_at(board.camera.centre(Footprint(13, 7))) == (13, 7)


def test_a_click_on_a_head_or_on_the_track_picks_that_unit(window):
    scene = sit(window, t.wait_for(packed(fog=False), MoveCall, t.CHALLENGER))
    board, view = scene.table.board, scene.prompt.view
    on_track = [it for it in board.figures if not it.picture]
    assert len(on_track) == 14 and min(it.rect.w for it in on_track) > 34
    assert not any(a.rect.inset(0.1).colliderect(b.rect) for a, b in combinations(on_track, 2))
    for unit in reversed(view.friends):
        window.click(next(it.rect.center for it in on_track if it.place == unit.place))
        assert scene.prompt.unit is unit
    head = next(it for it in board.figures if it.place.cell == (13, 8))
    x = next(x for x in range(head.picture.width) if head.picture.get_at((x, 2)).a > 200)
    at = head.rect.x + x + 1, head.rect.y + 2.5
    assert board.camera.cell_at(at) == (13, 7)
    window.click(at)
    assert scene.prompt.unit.place == head.place
    assert not window.clipped


def test_the_track_shows_each_durability_and_the_called_unit_in_its_own_place(window):
    view = t.wait_for(packed(fog=False), MoveCall, t.CHALLENGER).view(t.CHALLENGER)

    def places(view, active=None):
        canvas = Canvas((1600, 900), window.app.say)
        figures, picture = track.draw_track(canvas, view, None, active), canvas.painted()
        return {(it.place, pixels(picture, it.rect.inset(4, 0))) for it in figures}

    plain = places(view)
    for unit in view.units.values():
        for other in (places(changed(view, unit, durability=19)), places(view, unit)):
            assert [place for place, _ in other - plain] == [unit.place]


def test_no_tag_covers_a_piece_or_a_tag_and_each_says_whose_it_is(window):
    view = packed(fog=False).view(t.CHALLENGER)
    (canvas, board), places = drawn(window, view), crowd.occupied(view)
    asked = [
        tags.Tag(it, "100%", "Distance 2" * (it.cell == FLAG), main=it.cell == FLAG)
        for it in places
    ]
    placed = tags.lay_out(canvas, board.camera, places, asked)
    assert len(placed) == 14 and all(PORT.contains(it.rect) for it in placed)
    assert all(it.badge == places[it.tag.place] for it in placed)
    assert not any(a.rect.colliderect(b.rect) for a, b in combinations(placed, 2))
    before = canvas.painted(SAND)
    tags.draw_tags(canvas, board.camera, places, asked)
    after = canvas.painted(SAND)
    assert pixels(before, PORT) != pixels(after, PORT)
    for room in crowd.rooms(board.camera, places).values():
        assert pixels(before, room.inset(5)) == pixels(after, room.inset(5))


def test_the_called_unit_is_gold_even_in_the_middle_of_a_crowd(window):
    view = packed(fog=False).view(t.CHALLENGER)
    unit = view.squad[3]
    canvas, board = drawn(window, view, unit)
    rect = board.camera.rect(unit.place)
    assert (
        count(canvas.painted(), rect, GOLD)
        > count(drawn(window, view)[0].painted(), rect, GOLD) + 60
    )


def test_an_objective_under_a_unit_shows_with_its_holder(window):
    view = packed(fog=False).view(t.CHALLENGER)
    views = [replace(view, holders=(side,)) for side in (None, t.CHALLENGER, t.DEFENDER)]
    rect = drawn(window, view)[1].camera.rect(Footprint(*FLAG))
    pictures = [drawn(window, it)[0].painted() for it in views]
    assert len({pixels(it, rect) for it in pictures}) == 3
    assert all(count(it, rect.left_end(11), GOLD) > 15 for it in pictures)


def test_the_public_table_shows_face_down_pieces_of_both_sides_and_which_is_called(window):
    match = t.battle({(2, 2): t.design()}, {(12, 2): t.design()}, field(), open_contacts=True)
    t.wait_for(match, MoveCall, t.CHALLENGER)
    public = match.view(Onlooker.PUBLIC)
    active = OpenTable(public, match.view(t.CHALLENGER)).view.friends[0]
    assert fog_of(public) == Fog() and not public.units
    canvas, board = drawn(window, public, active)
    ours, theirs = (board.camera.rect(Footprint(x, 2)) for x in (2, 12))
    assert not board.figures and canvas.painted().subsurface(theirs).get_bounding_rect()
    assert count(canvas.painted(), ours, GOLD) > 60 and not count(canvas.painted(), theirs, GOLD)
    assert [it.place for it in track.draw_track(canvas, public, None, active)] == [active.place]


def skirmish(hidden_at=(27, 19)):
    ours = {(11, 9): t.design(), (12, 11): t.design()}
    return t.battle(ours, {(15, 9): t.design(), hidden_at: t.design(stealth=30)}, field())


def test_the_view_closes_in_on_what_is_known_whatever_is_hidden(window):
    seen = []
    for hidden_at in ((27, 19), (0, 0)):
        camera = sit(window, t.acting(skirmish(hidden_at))).table.board.camera
        seen.append((camera.origin, camera.px, window.pixels))
        assert camera.cell == 72 and PORT.contains(camera.rect(Footprint(11, 9, 5)))
    same = seen[0] == seen[1]
    assert same


def test_the_view_closes_in_no_further_than_keeps_a_goal_s_area_in_it(window):
    scene = sit(window, t.acting(skirmish()))
    board, far = scene.table.board, (26, 10)
    reached = InArea(Area("pass", (far,)), Units(t.CHALLENGER))
    goal = Goal("through", t.CHALLENGER, Name("峠", "Pass"), reached)
    assert not board.camera.cells.collidepoint(far)
    board.framer.frame(goal, replace(scene.table.view, victory=Victory((goal,))), [])
    board.camera.fix(window.app.canvas)
    assert board.camera.cells.collidepoint(far)


def test_a_small_board_stays_whole_and_still(window):
    small = t.board(*["." * 18] * 13)
    match = t.battle({(7, 6): t.design()}, {(10, 6): t.design()}, small)
    board = sit(window, t.acting(match)).table.board
    assert board.camera.wanted == BoardWidget(board.printed).camera.wanted


def test_a_button_on_the_board_takes_a_corner_where_it_hides_no_piece(window):
    camera = sit(window, t.acting(skirmish())).table.board.camera
    places, corners = [], []
    for _ in range(4):
        corner = camera.clearest_corner(220, 40, places)
        assert PORT.contains(corner) and corner not in corners
        corners.append(corner)
        places.append(Footprint(*camera.cell_at(corner.center)))


def test_a_move_has_all_its_reach_in_view_and_nothing_moves_in_mid_choice(window):
    scene = sit(window, t.wait_for(skirmish(), MoveCall, t.CHALLENGER))
    camera, view = scene.table.board.camera, scene.prompt.view
    framing = camera.framing
    for unit in reversed(view.friends):
        window.click(window.cell(unit.place.cell))
        for cell in view.reach(unit).dashes:
            assert PORT.inset(-1).contains(camera.rect(Footprint(*cell)))
            window.point(window.cell(cell))
        assert scene.prompt.unit is unit and camera.framing == framing


def test_a_zoom_holds_the_view_until_the_key_gives_it_back(window):
    scene = sit(window, t.acting(skirmish()))
    camera = scene.table.board.camera
    window.key("-", "-", "-")
    held = camera.framing
    scene.answer(c.Pass(1, 0))
    window.settle()
    assert isinstance(scene.session.asked, ActionCall) and camera.framing == held
    window.key("f")
    assert camera.cell == 72


def test_the_next_viewer_finds_the_view_as_it_was_at_first(window):
    board = sit(window, t.acting(skirmish())).table.board
    board.reset()
    assert board.camera.wanted == BoardWidget(board.printed).camera.wanted
