"""Ray-trace the dice, at rest and tumbling, into assets/baked/dice.

The view is from straight above: x runs right, y down, and z towards the eye. A die spans -1 to 1.
"""

from typing import NamedTuple

import numpy as np

from tools.pixels import BAKED, Pixels, colour, halve, mix, save

SIZE = 384  # Twice what is saved.
REACH = 1.8  # Half the picture's width: room for a corner-on die and its shadow.
ROUNDING = 0.3
TUMBLE_FRAMES = 16
LAMP = np.array([-0.36, -0.5, 0.79])
GLINT = (LAMP + np.array([0, 0, 1])) / np.linalg.norm(LAMP + np.array([0, 0, 1]))

# Each face's outward direction. Opposite faces add up to seven.
FACES = {1: (0, 0, 1), 2: (0, 1, 0), 3: (1, 0, 0), 4: (-1, 0, 0), 5: (0, -1, 0), 6: (0, 0, -1)}
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
# Degrees of lean and of twist for each result, so that two dice seldom lie alike.
POSES = {1: (-13, -8), 2: (12, 11), 3: (-14, 7), 4: (12, -14), 5: (-13, 12), 6: (12, -7)}


class Finish(NamedTuple):
    lit: str
    shaded: str
    pip: str
    ace: str


FINISHES = {
    # The white die's ace is large and red, as on Japanese dice.
    "white": Finish("#fffaec", "#8c7868", "#2b1f1c", "#c8401a"),
    "red": Finish("#d8461c", "#64180e", "#fffaec", "#fffaec"),
}


def rotation(axis: tuple[float, float, float], degrees: float) -> Pixels:
    x, y, z = np.array(axis) / np.linalg.norm(axis)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    angle = np.radians(degrees)
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross)


def face_axes(face: int) -> Pixels:
    """Rows: across the face, down it, and out of it."""
    out = np.array(FACES[face], float)
    across = np.roll(np.abs(out), 1)
    return np.array([across, np.cross(out, across), out])


def resting(face: int) -> Pixels:
    """The rotation that shows this face, with just enough of two others to make a cube."""
    lean, twist = POSES[face]
    tilt = rotation((0, 0, 1), twist) @ rotation((1, 0, 0), 20) @ rotation((0, 1, 0), lean)
    return tilt @ face_axes(face)


def overhang(points: Pixels) -> Pixels:
    """The way from the die's sharp-cornered core to each point."""
    return points - np.clip(points, ROUNDING - 1, 1 - ROUNDING)


def trace(turn: Pixels) -> tuple[Pixels, Pixels]:
    """Where each ray ends, in the die's own axes, and by how much it misses the die."""
    y, x = ((np.indices((SIZE, SIZE)) + 0.5) / SIZE * 2 - 1) * REACH
    # The die sits a little up and left of the middle, to leave room for its shadow.
    points = (np.dstack([x + 0.04, y + 0.09, np.full_like(x, 1.7)]) @ turn).astype(np.float32)
    ray = -turn[2].astype(np.float32)
    miss = np.full((SIZE, SIZE), np.inf, np.float32)
    for _ in range(28):
        away = overhang(points)
        distance = np.sqrt(np.einsum("yxi,yxi->yx", away, away)) - ROUNDING
        miss = np.minimum(miss, distance)
        # A ray that is already leaving stays where it came closest.
        points += (np.minimum(distance, 0.4) * (away @ ray < 0))[..., None] * ray
    return points, miss


def blurred(mask: Pixels, radius: float) -> Pixels:
    steps = np.arange(SIZE)
    weights = np.exp(-0.5 * ((steps[:, None] - steps) / radius) ** 2)
    weights /= radius * np.sqrt(2 * np.pi)
    return np.asarray(weights @ mask @ weights)


def surface(points: Pixels, turn: Pixels, finish: Finish, blank: int | None) -> Pixels:
    """The lit colour of the die at these points."""
    normal = overhang(points)
    normal /= np.maximum(np.linalg.norm(normal, axis=-1, keepdims=True), 1e-6)
    facing = np.clip(normal @ (LAMP @ turn), 0, 1)
    paint = mix(colour(finish.shaded), colour(finish.lit), np.clip(0.18 + 1.45 * facing, 0, 1))
    glint = np.clip(normal @ (GLINT @ turn), 0, 1) ** 22
    # Only the rounded edges shine: a whole face catching the lamp would wash its pips out.
    rounded = np.clip((1 - np.abs(normal).max(axis=-1)) * 45, 0, 1)
    paint = mix(paint, colour("#ffffff"), 0.75 * glint * rounded)
    for face, pips in PIPS.items():
        if face == blank:
            continue
        axes = face_axes(face)
        local = points @ axes.T
        lamp = axes @ (LAMP @ turn)
        radius, dye = (0.33, colour(finish.ace)) if face == 1 else (0.185, colour(finish.pip))
        for pip in pips:
            offset = (local[:, :2] - np.array(pip) * (0.45, 0.48)) / radius
            spread = np.hypot(offset[:, 0], offset[:, 1])
            near = (local[:, 2] > 0.9) & (spread < 1.14)
            # A hollow is dark on the lamp's side and bright on the far one.
            towards = offset[near] @ lamp[:2] * spread[near]
            glow = np.clip(0.74 + 0.3 * lamp[2] - 0.55 * towards, 0.4, 1.25)
            hollow = dye * glow[:, None] + 0.3 * np.clip(-towards - 0.2, 0, 1)[:, None]
            lip = paint[near] * (0.96 - 0.22 * towards)[:, None]
            paint[near] = np.where(spread[near, None] < 1, hollow, lip)
    return np.clip(paint, 0, 1)


def render(turn: Pixels, blank: int | None = None) -> dict[str, Pixels]:
    """The die turned this way, in each finish."""
    points, miss = trace(turn)
    body = miss < 0.03
    outline = np.clip(miss[body] / 0.008 - 0.3, 0, 1)
    shadow = 0.5 * blurred(np.roll(body, (17, 9), (0, 1)).astype(np.float32), 11)
    # Fade out before the picture's edge, which would otherwise cut a line in the shadow.
    margin = np.clip(np.minimum(np.arange(SIZE), np.arange(SIZE)[::-1]) / 14 - 0.1, 0, 1)
    alpha = np.maximum(body, shadow * np.outer(margin, margin))
    pictures = {}
    for name, finish in FINISHES.items():
        paint = np.tile(colour("#1a100e"), (SIZE, SIZE, 1))
        paint[body] = mix(surface(points[body], turn, finish, blank), colour("#2b1f1c"), outline)
        pictures[name] = halve(np.dstack([paint, alpha]))
    return pictures


def main() -> None:
    folder = BAKED / "dice"
    for face in FACES:
        for name, picture in render(resting(face)).items():
            save(picture, folder / f"{name}-{face}.png")
    save(render(resting(1), blank=1)["white"], folder / "white-blank.png")
    # One whole turn loops; a slanted axis brings every face past the eye.
    frames = [
        render(rotation((-0.55, 1, 0.25), 360 * step / TUMBLE_FRAMES) @ resting(5))
        for step in range(TUMBLE_FRAMES)
    ]
    for name in FINISHES:
        save(np.hstack([frame[name] for frame in frames]), folder / f"{name}-tumble.png")


if __name__ == "__main__":
    main()
