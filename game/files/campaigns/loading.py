"""Opening a campaign or a ladder, once for as long as its files stay as they are."""

from contextlib import suppress
from pathlib import Path

from game import paths
from game.files.campaigns.finding import SHIPPED, SHIPPED_KEY, is_campaign, key_of
from game.files.campaigns.ladders import read_ladder
from game.files.campaigns.reader import LoadedCampaign, read_campaign
from game.files.content import content_folders
from game.files.document import Document
from game.files.library import Library, yaml_files
from game.files.reading import files_under, stamps
from game.files.scenarios.finding import is_scenario
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase

_loaded: dict[Path, tuple[object, Library, LoadedCampaign]] = {}


def _is_ladder(path: Path) -> bool:
    with suppress(BadInput):
        return isinstance(data := Document(path).data, dict) and "opponents" in data
    return False


def campaign_paths() -> list[Path]:
    """The shipped one, then the user's own and the packs', and then the user's ladders."""
    found = (path for folder in content_folders("campaigns") for path in yaml_files(folder))
    own = paths.home() / "campaigns"
    others = (it for it in yaml_files(own) if it.parent == own and not is_campaign(it))
    return [SHIPPED, *filter(is_campaign, found), *filter(_is_ladder, others)]


def mission_paths() -> list[Path]:
    """The scenarios that lie with the shipped campaign and the user's, and are on no other list."""
    folders = SHIPPED.parent, paths.home() / "campaigns"
    return [path for folder in folders for path in yaml_files(folder) if is_scenario(path)]


def campaign_with_key(key: str) -> Path:
    """Raises `BadInput`."""
    if key == SHIPPED_KEY:
        return SHIPPED
    if found := next((path for path in campaign_paths() if key_of(path) == key), None):
        return found
    raise BadInput([Problem(Phrase("campaign.gone", name=key))])


def load_campaign(path: Path, library: Library) -> LoadedCampaign:
    """Raises `BadInput`."""
    stamp = stamps(files_under(path.parent))
    if path not in _loaded or _loaded[path][0] != stamp or _loaded[path][1] is not library:
        read = read_ladder if _is_ladder(path) else read_campaign
        _loaded[path] = stamp, library, read(path, library)
    return _loaded[path][2]
