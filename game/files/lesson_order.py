"""Which lessons there are, and what a new player should try next."""

from pathlib import Path
from typing import Literal

from game import paths
from game.files.settings import Settings

SCENARIO = "lesson.scenario.yaml"
NextStep = Literal["lessons", "quick", "league"]


def lesson_folders() -> dict[str, Path]:
    """By the lesson's id, in order. A folder's name is a number, a hyphen and the id."""
    files = sorted((paths.DATA / "lessons").glob(f"*/{SCENARIO}"))
    return {file.parent.name.partition("-")[2]: file.parent for file in files}


def lessons_left(settings: Settings) -> list[str]:
    return [id for id in lesson_folders() if id not in settings.lessons_done]


def lesson_after(id: str) -> str | None:
    ids = [*lesson_folders()]
    return next(iter(ids[ids.index(id) + 1 :]), None)


def next_step(settings: Settings, in_league: bool) -> NextStep:
    """The last lesson stands for them all, since any can be skipped."""
    if in_league:
        return "league"
    if [*lesson_folders()][-1] not in settings.lessons_done:
        return "lessons"
    return "league" if settings.tried_quick_battle else "quick"
