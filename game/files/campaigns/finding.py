"""Finding campaigns, and the key by which a profile remembers its own."""

from pathlib import Path

from game import paths
from game.files.content import content_folders, pack_of
from game.files.library import yaml_files
from game.files.names import fold
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase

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


def campaign_paths() -> list[Path]:
    """The shipped one, then the user's own, then the packs'."""
    found = (path for folder in content_folders("campaigns") for path in yaml_files(folder))
    return [SHIPPED, *filter(is_campaign, found)]


def key_of(path: Path) -> str:
    """It stays the same when the file moves within the user's folder, or within its pack."""
    if path == SHIPPED:
        return SHIPPED_KEY
    pack = pack_of(path)
    return fold(f"{pack.stem}/{short_name(path)}" if pack else short_name(path))[:200]


def campaign_with_key(key: str) -> Path:
    """Raises `BadInput`."""
    if key == SHIPPED_KEY:
        return SHIPPED
    if found := next((path for path in campaign_paths() if key_of(path) == key), None):
        return found
    raise BadInput([Problem(Phrase("campaign.gone", name=key))])
