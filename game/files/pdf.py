"""A PDF of whole-page pictures. It needs no fonts, so it prints the same everywhere."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

_WIDTH, _HEIGHT = 842, 595
"""A4 across, in points."""


class Page(NamedTuple):
    width: int
    height: int
    rgb: bytes


def _stream(fields: str, content: bytes) -> bytes:
    return f"<< {fields} /Length {len(content)} >>\nstream\n".encode() + content + b"\nendstream"


def pdf_of(pages: Iterable[Page]) -> bytes:
    # Objects count from 1: the catalogue, the list of pages, then three for each page.
    bodies: list[bytes] = []
    for page in pages:
        first = 3 + len(bodies)
        fields = f"/Type /Page /Parent 2 0 R /MediaBox [0 0 {_WIDTH} {_HEIGHT}]"
        fields += f" /Contents {first + 1} 0 R /Resources << /XObject << /P {first + 2} 0 R >> >>"
        bodies += [
            f"<< {fields} >>".encode(),
            _stream("", f"q {_WIDTH} 0 0 {_HEIGHT} 0 0 cm /P Do Q".encode()),
            _stream(
                f"/Type /XObject /Subtype /Image /Width {page.width} /Height {page.height} "
                "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /FlateDecode",
                zlib.compress(page.rgb, 3),
            ),
        ]
    kids = " ".join(f"{number} 0 R" for number in range(3, 3 + len(bodies), 3))
    listing = f"<< /Type /Pages /Kids [{kids}] /Count {len(bodies) // 3} >>"
    bodies[:0] = [b"<< /Type /Catalog /Pages 2 0 R >>", listing.encode()]
    file, index = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"), "0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        index += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    size = len(bodies) + 1
    end = f"xref\n0 {size}\n{index}trailer\n<< /Size {size} /Root 1 0 R >>\n"
    return bytes(file) + f"{end}startxref\n{len(file)}\n%%EOF\n".encode()
