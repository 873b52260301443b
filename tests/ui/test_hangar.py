import re
import zlib
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from game.battle.hangar import Spot, card_at, used
from game.battle.loadout import sockets
from game.files.library import shipped_library
from game.files.squads import read_squad
from game.hangar.editing import PickedCard
from game.hangar.squad_files import stored_squads
from game.referee.sides import Side
from game.referee.words import Name
from game.ui import routes
from game.ui.battle.setup_scene import BattleSetupScene
from game.ui.hangar import comparison, layout, printing, roster, unit_sheet
from game.ui.hangar.card_browser import GROUPS
from game.ui.kit.canvas import Canvas
from game.ui.scenes.title import TitleScene
from tests.window import Window, record_in

PAIR = """\
name: Pair
units:
  - {frame: caracal, leader: true, pilots: mina}
  - {frame: jackal, pilots: recruit}
"""


@pytest.fixture
def file(home):
    (home / "squads").mkdir()
    (home / "squads" / "pair.yaml").write_text(PAIR)
    return home / "squads" / "pair.yaml"


@pytest.fixture
def window(file):
    with Window() as window:
        window.key("h")
        yield window
        assert window.clipped == set()


def saved(window, file):
    return read_squad(file, window.app.library, unfinished=True)


def cards(squad, unit=0):
    return {mount.location: mount.card.id for mount in squad.designs[unit].mounts}


def place(window, label):
    return next(it.rect for it in window.app.canvas.hotspots if it.label == label and it.action)


def find(window, group, label):
    window.press(group)
    for _ in range(window.scene.browser.pages.count):
        if label not in window.labels:
            window.key("e")
    return place(window, label)


def drag(window, start, end):
    at = window.app.canvas.at
    window.frame(Event(pygame.MOUSEBUTTONDOWN, pos=at(*start.center), button=1))
    window.point(end.center)
    window.frame(Event(pygame.MOUSEBUTTONUP, pos=at(*end.center), button=1))


def test_a_squad_is_built_and_fielded_by_mouse_alone(window, home):
    window.button("hangar.menu")
    window.button("hangar.new")
    for label in ("Caracal", "seat 1", "Haru", "Right arm", "Rifle"):
        window.press(label)
    window.press("Protection")
    window.press("Round shield")
    window.press("Left arm")
    squad = saved(window, home / "squads" / "squad-1.yaml")
    assert cards(squad) == {"right_arm": "rifle", "left_arm": "shield", "right_leg": "knife"}
    window.button("hangar.to_battle")
    assert isinstance(window.scene, BattleSetupScene)


def test_a_card_is_mounted_and_taken_off_by_keyboard_alone(window, file):
    window.key("2")
    while (it := window.app.controls.under(window.app.canvas)) is None or it.label != "Rifle":
        window.key("tab")
    window.key("return", "left", "return")
    assert cards(saved(window, file), 1) == {"left_arm": "rifle"}
    window.key("return", "escape", "left", "delete")
    assert cards(saved(window, file), 1) == {}
    window.key("z", "l")
    squad = saved(window, file)
    assert (cards(squad, 1), squad.designs[1].leader) == ({"left_arm": "rifle"}, True)


def test_cards_are_dragged_onto_offered_hardpoints_other_units_and_back(window, file):
    drag(window, find(window, "Support", "Swivel mount"), place(window, "Right shoulder"))
    editing = window.scene.editing
    offered = next(rect for spot, rect in unit_sheet.places(editing).items() if spot.at[1:])
    drag(window, find(window, "Weapons", "Rifle"), offered)
    assert [m.card.id for m in saved(window, file).designs[0].mounts if m.carrier is not None] == [
        "rifle"
    ]
    drag(window, place(window, "Right leg"), layout.BROWSER)
    drag(window, offered, roster.places(editing)[1])
    squad = saved(window, file)
    assert (cards(squad), cards(squad, 1)) == ({"right_shoulder": "turret"}, {"right_arm": "rifle"})


def test_a_hardpoint_that_does_not_fit_says_why_and_changes_nothing(window, file):
    window.press("Rifle")
    tips = {it.label: it.tip for it in window.app.canvas.hotspots}
    assert tips["Head"] == "This hardpoint is Inner, and Rifle fits only: Hand."
    assert tips["Right arm"] == ""
    window.press("Head")
    window.key("escape", "escape")
    assert isinstance(window.scene, TitleScene)
    assert file.read_text("utf-8") == PAIR


def test_the_comparison_warns_before_the_change(window):
    editing, library = window.scene.editing, window.app.library
    window.key("2")

    def warnings(card):
        return {
            note.key for note, _ in comparison.notes(editing, editing.placing(PickedCard(card)))
        }

    assert "hangar.wrong_skill" in warnings(library.pilots["dona"])
    assert "hangar.tracking" in warnings(library.equipment["long-rifle"])
    assert "hangar.overweight" in warnings(replace(library.equipment["rifle"], weight=99))
    assert "squad.cost" in warnings(replace(library.equipment["rifle"], cost=999))
    area = window.app.canvas.pixels(layout.COMPARISON)
    before = pygame.image.tobytes(pygame.display.get_surface().subsurface(area), "RGB")
    window.point(place(window, "Rifle").center)
    assert pygame.image.tobytes(pygame.display.get_surface().subsurface(area), "RGB") != before


def test_the_card_browser_filters_and_sorts(window):
    def shown():
        return [card for _, card in window.scene.browser.places(window.app.canvas)]

    window.press("Weapons")
    window.key("s", "s")
    weights = [card.weight for card in shown()]
    assert weights == sorted(weights) and all(card.weapon for card in shown())
    window.press("Head")
    assert shown() and all("inner" in card.fits for card in shown())


def test_a_name_is_typed_with_an_input_method(window, file):
    window.key("n")
    blank = window.pixels
    window.frame(Event(pygame.TEXTEDITING, text="すな", start=2, length=0))
    window.key("return")
    assert window.pixels != blank and window.scene.types
    window.type("砂{0}")
    window.key("return")
    assert saved(window, file).designs[0].name == Name("砂{0}", "砂{0}")


def test_a_copy_is_renamed_and_the_original_stays(window, file, home):
    window.key("m", "c", "m", "r")
    window.type("Second")
    window.key("return")
    assert saved(window, home / "squads" / "squad-1.yaml").name == Name("Second", "Second")
    assert file.read_text("utf-8") == PAIR


def test_an_unfinished_squad_is_there_on_coming_back(window):
    window.press("seat 1")
    window.button("hangar.remove")
    squad = window.scene.squad
    assert window.app.say("hangar.to_battle") not in window.labels
    window.key("escape", "h")
    assert window.scene.squad == squad and not squad.designs[0].pilots


def test_a_changed_ready_squad_becomes_the_users_own(window, home):
    window.key("m", "o")
    window.press("Ironclads")
    window.key("2", "l")
    assert saved(window, home / "squads" / "squad-1.yaml").name.en == "Ironclads Mk II"
    window.key("m", "d", "return")
    assert not (home / "squads" / "squad-1.yaml").exists()


def test_leaving_asks_first_when_the_squad_cannot_be_saved(window, file):
    hangar = window.scene
    file.unlink()
    file.mkdir()
    window.key("2", "l", "escape")
    assert hangar in window.app.scenes
    file.rmdir()
    window.key("escape", "escape")
    assert isinstance(window.scene, TitleScene) and saved(window, file).designs[1].leader


def test_a_collection_is_edited_within_its_inventory_and_given_back_once(window, file):
    squad, given = saved(window, file), []
    inventory = used(squad.designs) + Counter({("equipment", "rifle"): 1})
    window.go(routes.Hangar(squad=squad, inventory=inventory, done=given.append))
    window.key("f", "escape")
    assert [used(each.designs) for each in given] == [inventory]
    assert file.read_text("utf-8") == PAIR


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_card_and_ready_unit_fits_the_screen_and_the_page(window, language):
    if language == "ja":
        window.key("f2")
    hangar, library = window.scene, window.app.library
    for group in ("frame", "pilot", "equipment"):
        window.button(f"hangar.group.{group}")
        window.key(*["e"] * (hangar.browser.pages.count - 1))
    designs = {d.frame.id: d for squad in stored_squads(library)[0].values() for d in squad.designs}
    assert designs.keys() == library.frames.keys()
    for design in designs.values():
        hangar.open(replace(hangar.squad, designs=(design,)), None)
        window.key("w")
    every = replace(hangar.squad, designs=tuple(designs.values()))
    assert not any(c.clipped for c in printing.pages(every, library.rules, library, window.app.say))


def test_the_sheets_are_exported_as_a_pdf(window, home):
    window.key("m", "p")
    pdf = (home / "sheets" / "squad-1.pdf").read_bytes()
    offsets = re.findall(rb"(\d{10}) 00000 n", pdf[int(pdf.split()[-2]) :])
    assert [pdf[int(at) :].split()[0] for at in offsets] == [b"1", b"2", b"3", b"4", b"5"]
    picture = zlib.decompressobj().decompress(pdf[int(offsets[-1]) :].split(b"stream\n", 1)[1])
    assert len(picture) == printing.PAGE[0] * printing.PAGE[1] * 3 and min(picture[::97]) < 64


def test_a_unit_with_no_pilot_has_its_body_sheet_printed_in_full(window):
    squad, library = window.scene.squad, window.app.library
    squad = replace(squad, designs=(replace(squad.designs[0], pilots=()),))
    [page] = printing.pages(squad, library.rules, library, window.app.say)
    width, height = printing.PAGE
    middle = page.painted("#ffffff").subsurface(0, height // 2, width // 3, height // 4)
    assert min(pygame.image.tobytes(middle, "RGB")) < 64


@pytest.mark.parametrize(("second", "lost"), [("recruit", 0), ("mina", 1)])
def test_the_sheets_show_the_skill_that_a_pilot_fights_with(file, second, lost):
    file.write_text(PAIR.replace("recruit", second))
    with Window() as window:
        window.key("h")
        squad, library = window.scene.squad, window.app.library
        seat = unit_sheet.places(window.scene.editing)[Spot("pilot", 0, (0,))]
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as draw:
            window.app.forget_pictures()
            window.frame()
            shown = [it.args[1] for it in draw.call_args_list if seat.contains(it.args[2])]
            [_] = printing.pages(squad, library.rules, library, window.app.say)
        printed = [it.args[1] for it in draw.call_args_list if it.args[1].startswith("Skill ")]
    skill = library.pilots["mina"].skills[squad.designs[0].frame.type] - lost
    assert (shown[-2:], printed[0]) == (["Skill", str(skill)], f"Skill {skill}")


def test_the_most_crowded_frame_that_a_file_may_hold_can_be_used(home):
    numbers = [
        "durability",
        "defence",
        "evasion",
        "mobility",
        "speed",
        "sight",
        "sensor",
        "capacity",
    ]
    offers = "[&offer {type: outer, tracking: 1}, *offer, *offer]"
    (home / "cards").mkdir()
    (home / "cards" / "big.yaml").write_text(
        f"equipment:\n  tree: {{name: {'x' * 200}, fits: outer, cost: 0, hardpoints: {offers}}}\n"
        f"frames:\n  big:\n    name: '{{0}}'\n    type: tank\n    seats: 4\n    cost: 999\n"
        + "".join(f"    {name}: 40\n" for name in numbers)
        + f"    hardpoints: [{'{at: hull, type: outer, tracking: 0}, ' * 16}]\n"
        + f"    standard: [{'{card: tree, at: hull}, ' * 16}]\n"
    )
    (home / "squads").mkdir()
    (home / "squads" / "big.yaml").write_text("units: [{frame: big, pilots: [mina, io]}]")
    with Window() as window:
        window.key("h")
        hangar = window.scene
        assert len(sockets(hangar.editing.design)) == 64
        window.press("Pistol")
        window.key("return", "m", "p")
        assert card_at(hangar.squad, Spot("equipment", 0, (0, 0))).id == "pistol"
        assert (home / "sheets" / "squad-1.pdf").exists()


def test_house_rules_set_before_a_battle_reach_it(window):
    window.key("escape", "b", "r")
    arrows = [it for it in window.app.canvas.hotspots if it.action and not (it.label or it.key)]
    window.click(arrows[3].rect.center)  # A higher cost limit.
    window.click(arrows[10].rect.center)  # Fewer turns.
    window.key("escape", "h")
    assert window.scene.editing.editor.rules.cost_limit == 220
    window.key("f5", "return")
    setup = record_in(window.scene).setup
    assert (setup.rules.cost_limit, setup.board.turns) == (220, 11)
    assert setup.squad(Side.CHALLENGER).name.en == "Pair"


def test_a_card_that_lowers_defence_is_not_listed_as_protection():
    plating = shipped_library().equipment["plating"]
    for by, group in ((1, "protection"), (-1, "support")):
        card = replace(plating, armour=0, modifiers={"defence": by})
        assert [it for it in ("protection", "support") if GROUPS[it](card)] == [group]
