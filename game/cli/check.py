"""`gearfront check`: says what is wrong with any file that the game reads or stores."""

from __future__ import annotations

import argparse
import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.referee.problems import BadInput, Problem, errors_in
from game.referee.words import Phrase, printable
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.battle.board import Board
    from game.files.checking import Verdict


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
            print(printable(_summary(verdict, say)))
    return 0 if all(verdict.ok for verdict in verdicts) else 1


def _check_all(arguments: list[str], say: Catalogue) -> list[Verdict]:
    from game.files.checking import Verdict, check_everything, check_files, check_folder

    verdicts, files = [] if arguments else check_everything(say("check.data")), []
    for argument in arguments:
        try:
            if not os.path.isdir(argument):  # noqa: PTH112 (`Path` raises for too long a name)
                files.append(_file(argument))
            elif found := check_folder(Path(argument)):
                verdicts += found
            else:
                raise BadInput([Problem(Phrase("check.empty_folder"), argument)])
        except BadInput as refusal:
            verdicts.append(Verdict(argument, refusal.problems))
    return [*map(_decoded, [*verdicts, *check_files(files)])]


def _file(argument: str) -> Path:
    """What is not a file may be a map's name, or else a scenario's."""
    from game.files.checking import MAP, kind_of
    from game.files.maps import find_map
    from game.files.scenarios.finding import find_scenario

    if os.path.isfile(path := Path(argument)) or kind_of(path) is not MAP:  # noqa: PTH113
        return path
    try:
        return find_map(argument)
    except BadInput:
        with suppress(BadInput):
            return find_scenario(argument)
        raise


def _decoded(verdict: Verdict) -> Verdict:
    """Only decoding an image shows that it is sound."""
    for picture in verdict.pictures:
        from game.ui.kit.art import decode_own
        from game.ui.tile_images import load_sheets

        try:
            if isinstance(picture, Path):
                decode_own(picture)
            else:
                load_sheets(picture.images())
        except BadInput as refusal:
            verdict = replace(verdict, problems=(*refusal.problems, *verdict.problems))
    return verdict


def _summary(verdict: Verdict, say: Catalogue) -> str:
    if not verdict.ok:
        errors = len(errors_in(verdict.problems))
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
        "head_start": board.head_start,
    }
