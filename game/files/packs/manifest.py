"""The file that makes a folder a pack, and gives it its name and its format's version."""

import json
import re
import unicodedata
from pathlib import Path

from pydantic import BaseModel

from game.files.content import MANIFEST, PREVIOUS
from game.files.new_map import LONGEST_NAME, checked_name
from game.files.stored import read_model
from game.referee.problems import BadInput, refusal

FORMAT, VERSION, LIMIT = "gearfront-pack", 1, 1_000_000


class _Manifest(BaseModel):
    name: str


def name_from(text: str) -> str:
    """As near to a file's name as a pack's may be.

    >>> name_from("well: v1.2 (3)")
    'well_ v1.2'
    """
    text = re.sub(r" ?\(\d+\)$", "", unicodedata.normalize("NFC", text))  # A second download.
    return re.sub(r"[^\w .()-]", "_", text)[:LONGEST_NAME].strip(" .") or "pack"


def pack_name(typed: str) -> str:
    """It names the pack's folder too. Raises `BadInput`."""
    name = checked_name(typed)
    return name.removesuffix(PREVIOUS) + "_previous" if name.endswith(PREVIOUS) else name


def read_name(folder: Path) -> str:
    """Raises `BadInput`."""
    name = read_model(_Manifest, folder / MANIFEST, FORMAT, VERSION, LIMIT).name
    try:
        return pack_name(name)
    except BadInput:
        raise refusal(folder / MANIFEST, "stored.bad_value", "name") from None


def write_manifest(folder: Path, name: str) -> None:
    data = {"format": FORMAT, "version": VERSION, "name": pack_name(name)}
    (folder / MANIFEST).write_text(json.dumps(data, ensure_ascii=False) + "\n", "utf-8")
