"""Team files."""

from pathlib import Path

from game.duel.cards import NO_WORDS
from game.duel.setup import Member, Team
from game.files.document import Document
from game.files.duel.entries import MemberEntry, TeamFile
from game.files.duel.library import SHIPPED, DuelLibrary, own_folder
from game.files.library import yaml_files
from game.files.schema import validate
from game.files.squads import find_named, named_after
from game.referee.problems import BadInput
from game.referee.sides import Side

DEFAULT_TEAMS = {Side.CHALLENGER: "dawn-pair", Side.DEFENDER: "dusk-pair"}


def team_paths() -> list[Path]:
    return yaml_files(SHIPPED / "teams") + yaml_files(own_folder() / "teams")


def find_team(name: str, library: DuelLibrary) -> Team:
    """By its path, its file's name, or its own name in either language. Raises `BadInput`."""
    path = find_named(
        name, team_paths(), lambda each: read_team(each, library).name, "duel.problem.no_team"
    )
    return read_team(path, library)


def read_team(path: Path, library: DuelLibrary) -> Team:
    """Raises `BadInput`."""
    document = Document(path)
    entry = validate(TeamFile, document.data, document)
    listed = document.data.get("members") if isinstance(document.data, dict) else None
    known = {"relics": library.relics.keys(), "relic_pilots": library.pilots.keys()}
    members = []
    for index, data in enumerate(listed if isinstance(listed, list) else ()):
        if member := validate(MemberEntry, data, document, ("members", index), known):
            members.append(Member(library.relics[member.relic], library.pilots[member.pilot]))
    if entry is None or document.problems:
        raise BadInput(document.report())
    name = entry.name.both if entry.name else named_after(path)
    team = Team(name, tuple(members), entry.description.both if entry.description else NO_WORDS)
    for fault in team.faults():
        document.complain(("members",), fault)
    if document.problems:
        raise BadInput(document.report())
    return team
