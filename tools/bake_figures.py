"""Cel-shade each frame and relic, in both sides' colours, into assets/baked/figures.

A part is a filled path with an outline. Paths without one are markings, and take the shading of
the part that they lie on.
"""

from xml.etree import ElementTree

import numpy as np

from tools.pixels import BAKED, DRAWINGS, Pixels, colour, halve, mix, noise, rasterise, save

SIZE = 1024  # Twice what is saved, which smooths the hatching and the wavering ink.
UNIT = SIZE / 128  # Pixels to one unit of a drawing.
INK = "#2b1f1c"
LIVERIES: dict[str, dict[str, str]] = {
    "challenger": {},
    "defender": {"#3b8fd0": "#e8622a", "#205a94": "#9c3018"},
}
SHADOW = colour("#b9adc6")  # Violet, like the fog: a grey shadow looks dirty.
HATCH = colour("#b4a8b8")
LIGHT = colour("#fffaec")


def part_masks(svg: str) -> list[Pixels]:
    """What each part covers, from back to front."""
    root = ElementTree.fromstring(svg)
    masks = []
    for path in root.iterfind(".//{*}path"):
        if path.get("fill") not in (INK, "none") and path.get("stroke") == INK:
            alone = (
                f'<svg width="128" height="128" viewBox="{root.get("viewBox")}">'
                f'<path d="{path.get("d")}"/></svg>'
            )
            masks.append(rasterise(alone, SIZE)[..., 3].copy())
    return masks


def shifted(mask: Pixels, right: float, down: float) -> Pixels:
    # The margin round every drawing is wider than any shift, so nothing wraps.
    return np.roll(mask, (round(down * UNIT), round(right * UNIT)), (0, 1))


def lighting(svg: str) -> tuple[Pixels, Pixels, Pixels]:
    """Where shadow, hatching and highlight fall under a lamp at the upper left."""
    shadow: Pixels = np.zeros((SIZE, SIZE), np.float32)
    hatch, light = shadow.copy(), shadow.copy()
    for mask in part_masks(svg):
        # Thin parts get thin shadows, or a gun barrel would be all shade.
        rim = np.abs(mask - shifted(mask, 0.5, 0.5)).sum() + 1
        depth = float(np.clip(0.5 * mask.sum() / rim, 1.5, 5.2))
        cast = shifted(mask, 1.0, 1.9)
        shadow = np.maximum(shadow, cast) * (1 - mask)
        shadow += mask * (1 - shifted(mask, -0.8 * depth, -depth))
        hatch = hatch * (1 - mask) + mask * (1 - shifted(mask, -1.1 * depth, -1.4 * depth))
        light = light * (1 - np.maximum(mask, cast)) + mask * (1 - shifted(mask, 1.7, 2.2))
    y, x = np.indices((SIZE, SIZE))
    strokes = (x + y) % round(2.6 * UNIT) < 0.7 * UNIT
    return shadow, hatch * strokes, light * (1 - shadow)


def shade(flat: Pixels, shadow: Pixels, hatch: Pixels, light: Pixels) -> Pixels:
    paint = flat[..., :3]
    painted = np.clip(np.abs(paint - colour(INK)).max(axis=2) * 12, 0, 1)
    paint = mix(paint, paint * SHADOW, shadow * painted * 0.85)
    paint = mix(paint, paint * HATCH, hatch * painted * 0.75)
    paint = mix(paint, LIGHT, light * painted * 0.33)
    return np.dstack([paint, flat[..., 3]])


def main() -> None:
    # One slight warp for every figure turns ruled outlines into drawn ones.
    rng = np.random.default_rng(1)
    rows, columns = (
        np.clip(np.rint(axis + noise(rng, (SIZE, SIZE), 13, 13)), 0, SIZE - 1).astype(int)
        for axis in np.indices((SIZE, SIZE))
    )
    for source in sorted([*DRAWINGS.glob("frames/*.svg"), *DRAWINGS.glob("relics/*.svg")]):
        svg = source.read_text(encoding="utf-8")
        lit = lighting(svg)
        for side, livery in LIVERIES.items():
            repainted = svg
            for old, new in livery.items():
                repainted = repainted.replace(old, new)
            figure = shade(rasterise(repainted, SIZE), *lit)[rows, columns]
            save(halve(figure), BAKED / "figures" / f"{source.stem}-{side}.png")


if __name__ == "__main__":
    main()
