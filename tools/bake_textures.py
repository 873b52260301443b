"""Bake the table top, the paper grain and the window icon into assets/baked."""

import numpy as np

from tools.pixels import BAKED, DRAWINGS, Pixels, colour, mix, noise, rasterise, save

WIDTH, HEIGHT = 1920, 1080
PLANK = 180
TILE = 256


def plank(rng: np.random.Generator) -> Pixels:
    """The brightness of one board, around 1."""
    shape = (PLANK, WIDTH)
    y, x = np.indices(shape)
    # Growth rings are the contours of a slope, which a knot pushes aside.
    slope = y + 9 * noise(rng, shape, 190, 26) + 0.5 * noise(rng, shape, 22, 4)
    knot_x, knot_y = rng.uniform(0, WIDTH), rng.uniform(45, PLANK - 45)
    knot = np.hypot((x - knot_x) / 3.4, y - knot_y)
    slope -= (y - knot_y) * 1.25 * np.exp(-((knot / 34) ** 2))
    rings = (slope / rng.uniform(11, 17) + 0.4 * np.sin(slope / 13)) % 1
    late_wood = rings**3 * np.clip((1 - rings) * 9, 0, 1)
    tone = rng.uniform(0.99, 1.09) - 0.2 * late_wood - 0.25 * np.exp(-((knot / 7) ** 2))
    tone += 0.035 * noise(rng, shape, 260, 9) + 0.028 * noise(rng, shape, 26, 0.6)
    tone -= 0.05 * np.clip(noise(rng, shape, 4, 0.5) - 1.3, 0, 2)
    # The joint, and the light that the next board's edge catches.
    tone[-3:] *= np.array([[0.8], [0.5], [0.58]])
    tone[:2] *= 1.12
    return np.asarray(tone)


def wood(rng: np.random.Generator) -> Pixels:
    tone = np.vstack([plank(rng) for _ in range(HEIGHT // PLANK + 1)])
    tone = tone[PLANK // 3 :][:HEIGHT]
    y, x = np.indices(tone.shape)
    lamp = 1.07 - 0.36 * ((x / WIDTH - 0.45) ** 2 + (y / HEIGHT - 0.42) ** 2)
    # Blue falls fastest, so that the dark grain is redder and not merely darker.
    return np.asarray(colour("#543626") * (tone * lamp)[..., None] ** np.array([0.95, 1.1, 1.2]))


def grain(rng: np.random.Generator) -> Pixels:
    """Tooth, fibres and faint clouds. Strong clouds would give the tiling away."""
    shape = (TILE, TILE)
    depth = 0.018 + 0.006 * noise(rng, shape, 0.55, 0.55) + 0.0025 * noise(rng, shape, 5, 5)
    for _ in range(110):
        heading = rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(0, 0.16, rng.integers(5, 16)))
        ys = (rng.uniform(0, TILE) + np.cumsum(np.sin(heading))).astype(int) % TILE
        xs = (rng.uniform(0, TILE) + np.cumsum(np.cos(heading))).astype(int) % TILE
        depth[ys, xs] += rng.uniform(0.006, 0.02)
    return mix(colour("#ffffff"), colour("#281400"), np.clip(depth, 0, 1))


def main() -> None:
    save(wood(np.random.default_rng(2)), BAKED / "wood.jpg")
    save(grain(np.random.default_rng(3)), BAKED / "grain.png")
    save(rasterise((DRAWINGS / "gear.svg").read_text(encoding="utf-8"), 256), BAKED / "icon.png")


if __name__ == "__main__":
    main()
