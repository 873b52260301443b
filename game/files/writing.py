"""Writing a file so that a kill at any moment leaves the old one or the new one, whole."""

import os
import secrets
import time
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """Raises `OSError`, and then leaves nothing behind."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def rename(draft: Path, path: Path) -> None:
    """Windows refuses for as long as another window, or a virus scanner, has the file open."""
    for pause in (0.02, 0.1, 0.3):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)
