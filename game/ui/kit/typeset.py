"""Setting text: the three faces, fitting a line, and breaking a paragraph."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game import paths
from game.ui.kit.picture_cache import cached_text

PLAIN, BOLD, HEAVY = "BIZUDPGothic-Regular", "BIZUDPGothic-Bold", "DelaGothicOne-Regular"
SMALLEST_TYPE = 12
LONGEST = 4_000
"""Characters. No box of ours holds more."""

_KANJI = re.compile("[\u3400-\u9fff]")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")
_NO_START = "、。，．・：；？！ー〜…）」』】〕”々ぁぃぅぇぉっゃゅょァィゥェォッャュョ％%,.:;?!)"
_NO_END = "（「『【〔“(＋"
# The least that stays together: a word, a number, a short run of katakana, or one character.
# A unit's badge stays with its name, and a number with what it counts.
_PIECE = re.compile(
    f"[{_NO_END}]*(?:[●◆][0-9]{{1,2}} )?"
    f"(?:第?[0-9]{{1,6}}(?:[\u3400-\u9fffつ]|[ァ-ヶー]{{1,4}})"
    f"|[!-~\u00a0-\u024f’−]{{1,24}}|[ァ-ヶー]{{1,8}}|.)[{_NO_START}]{{0,4}} *"
)


@lru_cache(maxsize=128)
def font(face: str, px: int) -> pygame.Font:
    return pygame.Font(paths.ASSETS / "fonts" / f"{face}.ttf", max(px, 1))


def face_for(text: str, face: str) -> str:
    """The heavy face's kanji clog."""
    return BOLD if face == HEAVY and _KANJI.search(text) else face


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text[:LONGEST])


@lru_cache(maxsize=8_000)
def measure(text: str, face: str, px: int) -> int:
    return font(face, px).size(printable(text))[0]


class FittedLine(NamedTuple):
    """Lengths are in pixels."""

    text: str
    face: str
    size: int
    width: int
    middle: int
    """How far below its top the middle of its figures lies."""
    cut: bool


@lru_cache(maxsize=4_000)
def fitted(text: str, face: str, size: float, scale: float, width: int) -> FittedLine:
    """Shrunk, then narrowed, and at last cut short, to fit a width in pixels."""
    face, text = face_for(text, face), printable(text).replace("\n", " ")[:300]
    smallest = min(size, max(SMALLEST_TYPE, size * 0.6))
    px, least = (max(round(each * scale), 1) for each in (size, smallest))
    while px > least and measure(text, face, px) > width:
        px -= 1
    # Type can be narrowed this far and still be read.
    room = width / 0.75
    if cut := measure(text, face, px) > room:
        while text and font(face, px).size(f"{text}…")[0] > room:
            text = text[:-1]
        text += "…"
    return FittedLine(text, face, px, min(width, measure(text, face, px)), _middle(face, px), cut)


@cached_text
def rendered(line: FittedLine, colour: str) -> Surface:
    if not line.width:
        return Surface((0, 0), pygame.SRCALPHA)
    picture = font(line.face, line.size).render(line.text, True, colour)
    if picture.width > line.width:
        return pygame.transform.smoothscale(picture, (line.width, picture.height))
    return picture


@lru_cache(maxsize=128)
def _middle(face: str, px: int) -> int:
    return font(face, px).render("8", True, "black").get_bounding_rect(100).centery


@lru_cache(maxsize=2_000)
def wrapped(text: str, face: str, px: int, width: int) -> tuple[str, ...]:
    """No line starts with a closing mark or small kana, or ends with an opening mark or sign."""
    lines = []
    for paragraph in printable(text).split("\n"):
        line, fits = "", measure(paragraph, face, px) <= width
        for piece in [paragraph] if fits else _PIECE.findall(paragraph):
            if line and font(face, px).size((line + piece).rstrip())[0] > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return tuple(lines)
