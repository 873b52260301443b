"""Synthesise the sounds of the table into assets/sounds: wood, felt, cardboard and paper."""

import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Sound = NDArray[np.floating]

SOUNDS = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22050
LOUDNESS = 0.085  # RMS of a sound's loudest tenth of a second, as the ear weighs it.
PEAK = 0.8

# How a struck thing rings: each mode's ratio to the lowest, and its strength.
Modes = tuple[tuple[float, float], ...]
BLOCK: Modes = ((1, 1), (1.58, 0.35), (2.67, 0.18))
BOARD: Modes = ((1, 1), (1.7, 0.8), (2.5, 0.6), (3.9, 0.4))
BAR: Modes = ((1, 1), (2, 0.12), (4, 0.22))
TIN: Modes = ((1, 1), (1.47, 0.7), (2.09, 0.55), (2.76, 0.4), (4.1, 0.2))


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE)) / RATE


def envelope(decay: float, attack: float = 0.001) -> Sound:
    """A quick rise and a fall that reaches silence, so that layers end without a click."""
    t = clock(6 * decay)
    return np.asarray(np.minimum(t / attack, 1) * (np.exp(-t / decay) - np.exp(-6)))


def band(sound: Sound, low: float, high: float) -> Sound:
    """Keep what lies between two frequencies, with gentle slopes."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(sound) * gain, len(sound))


def hiss(rng: Generator, shape: Sound, low: float, high: float) -> Sound:
    noise = band(rng.standard_normal(len(shape)), low, high)
    return np.asarray(0.5 * shape * noise / noise.std())


def ring(pitch: float, decay: float, modes: Modes) -> Sound:
    """A struck body. Its higher modes die first."""
    t = clock(6 * decay)
    partials = [
        strength * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t * (ratio - 1) / (2 * decay))
        for ratio, strength in modes
    ]
    return np.asarray(np.sum(partials, axis=0) * envelope(decay))


def thump(start: float, end: float, decay: float) -> Sound:
    """A falling tone, with an overtone for small speakers."""
    pitch = end + (start - end) * np.exp(-clock(6 * decay) / (0.6 * decay))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray((np.sin(phase) + 0.3 * np.sin(2 * phase)) * envelope(decay, 0.002))


def layer(*parts: tuple[float, float, Sound]) -> Sound:
    """Mix sounds, each given with its start in seconds and its gain."""
    mixed = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, gain, sound in parts:
        mixed[round(start * RATE) :][: len(sound)] += gain * sound
    return mixed


def knock(rng: Generator, pitch: float, decay: float, modes: Modes = BOARD) -> Sound:
    contact = hiss(rng, envelope(0.005), 2 * pitch, 3200)
    return layer((0, 1, ring(pitch, decay, modes)), (0, 0.6, contact))


def dice(rng: Generator) -> Sound:
    """Two dice bounce ever faster on felt, and clack when they meet."""
    parts = []
    for start, pitch in ((0.0, 310), (0.045, 370)):
        for bounce in range(8):
            parts.append((start, 0.8**bounce, knock(rng, pitch * rng.uniform(0.85, 1.2), 0.012)))
            start += 0.125 * 0.8**bounce * rng.uniform(0.8, 1.2)
    for start, gain in ((0.02, 0.8), (0.085, 0.5), (0.21, 0.6), (0.36, 0.3)):
        parts.append((start, gain, ring(rng.uniform(1900, 2500), 0.006, BLOCK)))
    return layer(*parts, (0, 0.08, hiss(rng, envelope(0.11, 0.05), 250, 1200)))


def step(rng: Generator) -> Sound:
    return knock(rng, 290, 0.014)


def place(rng: Generator) -> Sound:
    """One edge of the base lands, then the rest."""
    return layer((0, 0.4, knock(rng, 330, 0.01)), (0.028, 1, knock(rng, 200, 0.028)))


def paper(rng: Generator) -> Sound:
    swell = np.sin(np.pi * (clock(0.22) / 0.22) ** 0.7) ** 2
    rustle = 1 + hiss(rng, swell, 15, 70)
    flick = hiss(rng, envelope(0.012), 400, 2400)
    return layer((0, 1, hiss(rng, swell * rustle, 900, 4200)), (0.16, 1.1, flick))


def tear(rng: Generator) -> Sound:
    """Fibres snap one by one: a short tug, then the long rip."""
    snaps = []
    for start, length, count in ((0, 0.08, 20), (0.12, 0.24, 95)):
        for along in rng.random(count):
            snap = hiss(rng, envelope(0.002, 0.0003), 600 + 900 * along, 3200 + 1800 * along)
            snaps.append((start + along * length, rng.uniform(0.2, 1), snap))
    return layer(*snaps)


def shot(rng: Generator) -> Sound:
    """A cork gun."""
    return layer((0, 1, thump(1100, 230, 0.026)), (0, 0.9, hiss(rng, envelope(0.03), 600, 3400)))


def cannon(rng: Generator) -> Sound:
    return layer(
        (0, 1, thump(260, 75, 0.085)),
        (0, 0.8, hiss(rng, envelope(0.025), 300, 2200)),
        (0.01, 0.9, hiss(rng, envelope(0.11, 0.01), 110, 650)),
    )


def strike(rng: Generator) -> Sound:
    """A swish that ends in a clack."""
    swish = hiss(rng, np.sin(np.pi * (clock(0.12) / 0.12) ** 2) ** 2, 600, 2400)
    return layer((0, 0.4, swish), (0.1, 1, knock(rng, 480, 0.024)))


def guard(rng: Generator) -> Sound:
    """A tin lid."""
    return layer((0, 1, ring(690, 0.075, TIN)), (0, 0.7, knock(rng, 260, 0.014)))


def hit(rng: Generator) -> Sound:
    """A punch on a cardboard box."""
    return layer(
        (0, 0.8, thump(280, 110, 0.04)),
        (0, 0.8, knock(rng, 220, 0.026)),
        (0.004, 1.1, hiss(rng, envelope(0.036), 350, 1900)),
    )


def topple(rng: Generator) -> Sound:
    """A standee tips, falls flat and rattles to rest."""
    falls = ((0, 0.4, 400), (0.16, 1, 170), (0.28, 0.55, 220), (0.365, 0.35, 250), (0.42, 0.2, 280))
    knocks = [(start, gain, knock(rng, pitch, 0.026)) for start, gain, pitch in falls]
    return layer(*knocks, (0.16, 0.6, hiss(rng, envelope(0.035), 250, 1600)))


def count(rng: Generator) -> Sound:
    return knock(rng, 784, 0.022, BLOCK)


def turn(_: Generator) -> Sound:
    return layer((0, 0.8, ring(392, 0.08, BAR)), (0.13, 1, ring(523.3, 0.11, BAR)))


def ping(_: Generator) -> Sound:
    note = ring(1174.7, 0.07, BAR[:2])
    return layer((0, 1, note), (0.17, 0.3, note), (0.34, 0.09, note))


def click(rng: Generator) -> Sound:
    return knock(rng, 1150, 0.007, BLOCK)


def refuse(_: Generator) -> Sound:
    return layer((0, 1, ring(277.2, 0.03, BAR)), (0.11, 1, ring(220, 0.045, BAR)))


def fanfare(_: Generator) -> Sound:
    """A toy xylophone climbs to a chord of C."""
    tune = ((0, 392), (0.12, 523.3), (0.24, 587.3), (0.36, 659.3), (0.6, 587.3), (0.72, 784))
    chord = (261.6, 523.3, 659.3, 1046.5)
    return layer(
        *((start, 1, ring(pitch, 0.085, BAR)) for start, pitch in tune),
        *((0.96 + 0.014 * i, 0.6, ring(pitch, 0.19, BAR)) for i, pitch in enumerate(chord)),
    )


RECIPES: tuple[Callable[[Generator], Sound], ...] = (
    *(dice, step, place, paper, tear, shot, cannon, strike, guard),
    *(hit, topple, count, turn, ping, click, refuse, fanfare),
)
# What is heard again and again sits a little under the rest, or it would wear.
TRIM = {"step": 0.7, "click": 0.55, "count": 0.8, "paper": 0.7, "ping": 0.8}


def master(sound: Sound, trim: float) -> Sound:
    """Take off rumble and harshness, fade both ends, and bring it to the common loudness."""
    sound = band(np.pad(sound, (RATE // 300, RATE // 50)), 45, 6500)
    index = np.arange(len(sound))
    sound = sound * np.minimum(index / (0.003 * RATE), 1)
    sound = sound * np.minimum(index[::-1] / (0.02 * RATE), 1)
    window = RATE // 10
    power = np.convolve(band(sound, 150, 9000) ** 2, np.ones(window) / window).max()
    return np.asarray(sound * min(trim * LOUDNESS / np.sqrt(power), PEAK / np.abs(sound).max()))


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for recipe in RECIPES:
        name = recipe.__name__
        # Seeded by name, so that changing one sound leaves the others as they were.
        sound = master(recipe(np.random.default_rng(zlib.crc32(name.encode()))), TRIM.get(name, 1))
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.rint(sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
