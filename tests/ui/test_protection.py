"""What the hangar shows of each card's protection."""

from game.ui import routes
from game.ui.hangar.protection import ProtectionMarks
from tests.window import Window


def test_the_lit_locations_follow_the_card_that_is_pointed_at_or_about_to_be_placed(monkeypatch):
    drawn, draw_key = [], ProtectionMarks.draw_key
    monkeypatch.setattr(
        ProtectionMarks,
        "draw_key",
        lambda marks, rect: (drawn.append(marks), draw_key(marks, rect)),
    )
    with Window() as window:

        def point(label):
            window.point(
                next(it for it in window.app.canvas.hotspots if it.label == label).rect.center
            )
            sheet = window.scene.editing.design.frame.sheet
            return {sheet.by_id[id].name.en for id in drawn[-1].reached}

        window.go(routes.Hangar())
        assert not drawn[-1].reached
        assert drawn[-1].tip("head") != window.app.say("protection.tip.none")
        assert drawn[-1].tip("back_a") == window.app.say("protection.tip.none")
        left = {"Left shoulder", "Chest", "Left arm", "Torso", "Left leg", "Waist"}
        assert point("Left arm") == left
        assert drawn[-1].percent_near("left_arm") == round(100 * (3 + 4 + 5 + 6 + 5 + 3) / 36)
        window.press("Protection")
        window.press("Tower shield")
        assert point("Right arm") == {each.replace("Left", "Right") for each in left}
        assert "16" in drawn[-1].tip("right_leg")
        assert window.clipped == set()
