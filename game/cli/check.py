"""`gearfront check`: says what is wrong with maps, cards and squads."""

from __future__ import annotations

import argparse
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.battle.board import Board
    from game.files.library import Library

YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Verdict:
    subject: str
    problems: tuple[Problem, ...]
    board: Board | None = None

    @property
    def ok(self) -> bool:
        return all(problem.severity == "warning" for problem in self.problems)


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=say("cli.check.paths"))
    parser.add_argument("--json", action="store_true", help=say("cli.check.json"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    verdicts = _check_all(options.paths, say)
    if options.json:
        print(json.dumps(_report(verdicts, say)))
    else:
        for verdict in verdicts:
            for problem in verdict.problems:
                print(say(f"check.{problem.severity}", text=say.problem(problem)))
            print(_summary(verdict, say))
    return 0 if all(verdict.ok for verdict in verdicts) else 1


def _check_all(arguments: list[str], say: Catalogue) -> list[Verdict]:
    from game.files.library import load_library
    from game.files.maps import map_paths

    verdicts, files = [], [] if arguments else map_paths()
    for argument in arguments:
        try:
            files += _files(argument)
        except BadInput as refusal:
            verdicts.append(Verdict(argument, refusal.problems))
    maps = [path for path in files if path.suffix.lower() not in YAML_SUFFIXES]
    if not arguments:
        from game.files.checking import check_all_yaml

        verdicts.append(Verdict(say("check.data"), tuple(check_all_yaml())))
    for path in files:
        if path not in maps:
            from game.files.checking import check_yaml

            verdicts.append(Verdict(str(path), tuple(check_yaml(path))))
    if maps:
        try:
            library = load_library()
        except BadInput as refusal:
            told = {problem for verdict in verdicts for problem in verdict.problems}
            untold = [problem for problem in refusal.problems if problem not in told]
            problems = (*untold, Problem(Phrase("check.no_library")))
            return [*verdicts, Verdict(say("check.maps"), problems)]
        verdicts += [_check_map(path, library) for path in maps]
    return verdicts


def _files(argument: str) -> list[Path]:
    from game.files.maps import find_map, maps_under

    path = Path(argument)
    if os.path.isdir(argument):  # noqa: PTH112 (`Path.is_dir` raises for a name that is too long)
        data = (each for each in path.rglob("*") if each.suffix.lower() in YAML_SUFFIXES)
        if found := [*sorted(data), *maps_under(path)]:
            return found
        raise BadInput([Problem(Phrase("check.empty_folder"), argument)])
    return [path if path.suffix.lower() in YAML_SUFFIXES else find_map(argument)]


def _check_map(path: Path, library: Library) -> Verdict:
    from game.files.maps import inspect_map
    from game.ui.map_picture import MapPainter

    found = inspect_map(path, library)
    try:
        if found.picture:
            MapPainter(found.picture)  # Only decoding an image shows that it is sound.
    except BadInput as refusal:
        return Verdict(str(path), (*refusal.problems, *found.problems), found.board)
    return Verdict(str(path), found.problems, found.board)


def _summary(verdict: Verdict, say: Catalogue) -> str:
    if not verdict.ok:
        errors = sum(problem.severity == "error" for problem in verdict.problems)
        return say("check.failed", subject=verdict.subject, n=errors)
    if (board := verdict.board) is None:
        return say("check.passed", subject=verdict.subject)
    size = f"{board.grid.width}x{board.grid.height}"
    objectives = len(board.objectives)
    return say("check.playable", subject=verdict.subject, name=board.name, size=size, n=objectives)


def _report(verdicts: list[Verdict], say: Catalogue) -> dict[str, object]:
    only = verdicts[0].board if len(verdicts) == 1 else None
    return {
        "ok": all(verdict.ok for verdict in verdicts),
        "problems": [
            {
                "severity": problem.severity,
                "message": say.problem(problem),
                "code": problem.cause.key,
                "file": problem.file,
                "line": problem.line,
            }
            for verdict in verdicts
            for problem in verdict.problems
        ],
        "checked": [{"subject": verdict.subject, "ok": verdict.ok} for verdict in verdicts],
        "map": only and _meaning(only),
    }


def _meaning(board: Board) -> dict[str, object]:
    return {
        "name": board.name.ja,
        "name_en": board.name.en,
        "width": board.grid.width,
        "height": board.grid.height,
        "terrain": board.rows,
        "defender_zone": board.defender_zone,
        "challenger_zone": board.challenger_zone,
        "obstacle_area": board.obstacle_area,
        "objectives": [{"points": each.points, "cells": each.cells} for each in board.objectives],
        "turns": board.turns,
        "obstacle_budget": board.obstacle_budget,
    }
