import io
import struct

import pygame
import pytest

from game.files.tiled.image_size import image_size

WEBP = b"RIFF\0\0\0\0WEBP"


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_what_pygame_saves_is_measured(suffix):
    file = io.BytesIO()
    pygame.image.save(pygame.Surface((96, 48)), file, suffix)
    file.seek(0)
    assert image_size(file) == (96, 48)


@pytest.mark.parametrize(
    "header",
    [
        b"GIF89a" + struct.pack("<HH", 96, 48),
        WEBP + b"VP8 " + bytes(10) + struct.pack("<HH", 96, 48),
        WEBP + b"VP8L" + bytes(5) + struct.pack("<I", 95 | 47 << 14),
        WEBP + b"VP8X" + bytes(8) + b"\x5f\0\0\x2f\0\0",
        b'<?xml version="1.0"?>\n<svg stroke-width="3" width="96" height="48px">',
        b"<svg width='1in' height='36pt'>",
        b'<svg width="100%" viewBox="5,5 96 48">',
    ],
)
def test_the_header_is_enough(header):
    assert image_size(io.BytesIO(header)) == (96, 48)


@pytest.mark.parametrize(
    "content", [b"", b"text", b"\x89PNG\r\n", b"\xff\xd8" + bytes(9000), b'<svg width="1e999">']
)
def test_what_is_damaged_has_no_size(content):
    assert image_size(io.BytesIO(content)) is None
