"""How a campaign's file is named, and the key by which a profile remembers its own."""

from pathlib import Path

from game import paths
from game.files.content import pack_of
from game.files.names import fold

SHIPPED = paths.DATA / "league" / "league.campaign.yaml"
SHIPPED_KEY = ""


def is_campaign(path: Path) -> bool:
    return path.name.lower().endswith((".campaign.yaml", ".campaign.yml"))


def short_name(path: Path) -> str:
    """
    >>> short_name(Path("salt.campaign.yaml"))
    'salt'
    """
    return Path(path.stem).stem if is_campaign(path) else path.stem


def key_of(path: Path) -> str:
    """It stays the same when the file moves within the user's folder, or within its pack."""
    if path == SHIPPED:
        return SHIPPED_KEY
    pack = pack_of(path)
    return fold(f"{pack.stem}/{short_name(path)}" if pack else short_name(path))[:200]
