"""Writing a squad as a file that a person can go on editing."""

from itertools import count
from pathlib import Path

from game import paths
from game.battle.cards import NO_WORDS, Equipment, Hardpoint
from game.battle.hangar import as_delivered
from game.battle.loadout import Address, loadout
from game.battle.squads import Design, Squad
from game.files.document import as_yaml
from game.files.schema import VERSION
from game.files.writing import write_atomically
from game.referee.words import Name


def new_path(folder: str, suffix: str) -> Path:
    """Numbered, since a squad's name is the user's text. Raises `OSError`."""
    numbered = (paths.home() / folder / f"squad-{number}{suffix}" for number in count(1))
    return next(path for path in numbered if not path.exists())


def write_squad(squad: Squad, path: Path | None = None, replacing: Squad | None = None) -> Path:
    """To a new file in the user's folder, unless one is given. Raises `OSError`."""
    path = path or new_path("squads", ".yaml")
    old = path.read_bytes() if path.exists() else None
    if old and not (replacing and old == squad_text(replacing).encode()):
        # It has been edited by hand, perhaps with comments that are not written again.
        write_atomically(path.with_name(f"{path.name}.previous"), old)
    write_atomically(path, squad_text(squad).encode())
    return path


def squad_text(squad: Squad) -> str:
    data: dict[str, object] = {"version": VERSION, "name": _words(squad.name)}
    if squad.description != NO_WORDS:
        data["description"] = _words(squad.description)
    data["units"] = [_unit(design) for design in squad.designs]
    return as_yaml(data)


def _words(name: Name) -> object:
    return name.ja if name.ja == name.en else {"ja": name.ja, "en": name.en}


def _unit(design: Design) -> dict[str, object]:
    cards, standard = loadout(design), loadout(as_delivered(design.frame))
    own = {at: card for at, card in standard.items() if not at[1:]}
    changed = {card.id for at, card in own.items() if _under(at, cards) != _under(at, standard)}
    kept = {at for at, card in own.items() if card.id not in changed}
    unit = {
        "frame": design.frame.id,
        "name": design.nickname and _words(design.nickname),
        "leader": design.leader,
        "pilots": [pilot.id for pilot in design.pilots],
        "without": [card.id for card in own.values() if card.id in changed],
        "equipment": [_fitting(design, at, cards) for at in cards if not at[1:] and at not in kept],
    }
    return {key: value for key, value in unit.items() if value or key == "pilots"}


def _under(at: Address, cards: dict[Address, Equipment]) -> dict[Address, Equipment]:
    """The card on a frame's hardpoint, with those that it carries."""
    return {address: card for address, card in cards.items() if address[0] == at[0]}


def _fitting(design: Design, at: Address, cards: dict[Address, Equipment]) -> dict[str, object]:
    card, hardpoints = cards[at], design.frame.hardpoints
    location = hardpoints[at[0]].location
    here = [index for index, each in enumerate(hardpoints) if each.location == location]
    fitting: dict[str, object] = {"card": card.id, "at": location}
    if _in_doubt(card, [hardpoints[index] for index in here]):
        fitting["slot"] = here.index(at[0]) + 1
    if carried := {address[1]: each for address, each in _under(at, cards).items() if address[1:]}:
        fitting["carries"] = [each.id for each in carried.values()]
        if any(_in_doubt(each, list(card.hardpoints)) for each in carried.values()):
            fitting["carried_slots"] = [slot + 1 for slot in carried]
    return fitting


def _in_doubt(card: Equipment, hardpoints: list[Hardpoint]) -> bool:
    return len({each for each in hardpoints if each.type in card.fits}) > 1
