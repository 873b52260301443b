"""Pictures as NumPy arrays, indexed [y, x] with values from 0 to 1, for the baking scripts."""

import io
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

Pixels = NDArray[np.floating]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
BAKED = ASSETS / "baked"
DRAWINGS = ASSETS / "drawings"


def colour(code: str) -> Pixels:
    return np.array(pygame.Color(code).normalized[:3], np.float32)


def mix(under: Pixels, over: Pixels, amount: Pixels) -> Pixels:
    """Blend two colours, or pictures, by one amount for each pixel."""
    return under + (over - under) * amount[..., None]


def rasterise(svg: str, size: int) -> Pixels:
    """Draw a square SVG as RGBA."""
    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))
    data = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return data.reshape(size, size, 4).astype(np.float32) / 255


def noise(rng: np.random.Generator, shape: tuple[int, int], across: float, down: float) -> Pixels:
    """Smooth noise of deviation 1, blurred by so many pixels each way. It tiles."""
    spectrum = np.fft.rfft2(rng.standard_normal(shape))
    fy, fx = np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])
    spectrum *= np.exp(-2 * np.pi**2 * ((fx * across) ** 2 + (fy * down) ** 2))
    spectrum[0, 0] = 0
    field = np.fft.irfft2(spectrum, shape)
    return np.asarray(field / field.std(), np.float32)


def halve(picture: Pixels) -> Pixels:
    """Shrink RGBA to half size, weighting by alpha so that clear pixels leave no fringe."""
    weighted = picture.copy()
    weighted[..., :3] *= picture[..., 3:]
    small = weighted[::2, ::2] + weighted[1::2, ::2] + weighted[::2, 1::2] + weighted[1::2, 1::2]
    small[..., :3] /= np.maximum(small[..., 3:], 1e-6)
    small[..., 3] /= 4
    return small


def save(picture: Pixels, path: Path) -> None:
    """Write RGB or RGBA in the format that the suffix names."""
    height, width, channels = picture.shape
    data = np.rint(np.clip(picture, 0, 1) * 255).astype(np.uint8).tobytes()
    surface = pygame.image.frombytes(data, (width, height), "RGBA" if channels == 4 else "RGB")
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, path)
