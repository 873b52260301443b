"""A link: where a host listens, and the token that is the right to one of its seats."""

import re
import socket
import unicodedata
from contextlib import suppress

from websockets.exceptions import InvalidURI
from websockets.uri import parse_uri

from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase

LOOPBACK, EVERY_ADDRESS, USUAL_PORT = "127.0.0.1", "0.0.0.0", 47470
LONGEST_LINK = 400
_LINK = re.compile(r"wss?://[\w.:\[\]%-]+(/[\w.~%-]+)*/[\w-]+", re.IGNORECASE | re.ASCII)


def link_to(address: str, port: int, token: str) -> str:
    """
    >>> link_to("::1", 47470, "abc")
    'ws://[::1]:47470/abc'
    """
    return f"ws://{f'[{address}]' if ':' in address else address}:{port}/{token}"


def link_in(text: str) -> str:
    """Without what a message or a keyboard has put around it. Raises `BadInput`.

    >>> link_in("どうぞ「ｗｓ://desk:47470/abc」。")
    'ws://desk:47470/abc'
    """
    found = _LINK.search(unicodedata.normalize("NFKC", text[:LONGEST_LINK]))
    with suppress(InvalidURI, ValueError):
        if found and parse_uri(found[0]).host.encode("idna"):
            return found[0]
    raise BadInput([Problem(Phrase("net.bad_link"))])


def place_of(link: str) -> str:
    """All of a link that may be shown or logged."""
    uri = parse_uri(link)
    return f"{uri.host}:{uri.port}"


def own_addresses() -> list[str]:
    """By which other machines may know this one. The last is its name."""
    name, found = socket.gethostname(), list[str]()
    with suppress(OSError, UnicodeError):
        found = socket.gethostbyname_ex(name)[2]
    return [*(it for it in found if not it.startswith("127.")), name]
