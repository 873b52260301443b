"""`gearfront replay`: shows a record in the window, as a transcript, or as one event a line."""

import argparse
import json
import sys
from pathlib import Path

from game.referee.problems import BadInput
from game.referee.sides import Onlooker, Side, Viewer
from game.referee.words import printable
from game.text.catalogue import Catalogue

_VIEWERS: dict[str, Viewer] = {each.value: each for each in (*Side, Onlooker.PUBLIC)}


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say("cli.replay.file"))
    parser.add_argument("--as", dest="viewer", choices=_VIEWERS, help=say("cli.replay.as"))
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--text", action="store_true", help=say("cli.replay.text"))
    form.add_argument("--json", action="store_true", help=say("cli.replay.json"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.challenges import file_challenge
    from game.files.codec import encode
    from game.files.records import read_record
    from game.host.saved_game import SavedGame
    from game.referee.problems import refusal
    from game.text.transcript import transcript

    record = read_record(options.file)
    finished = record.match.pending is None
    viewer = _VIEWERS.get(options.viewer, Onlooker.REFEREE if finished else Onlooker.PUBLIC)
    if not finished and viewer is not Onlooker.PUBLIC:
        raise refusal(options.file, "record.unfinished")
    game = SavedGame(record, options.file)
    try:
        file_challenge(record)
    except BadInput as bad:  # It can be watched all the same.
        print(say.problem(bad.problems[0]), file=sys.stderr)
    if options.json:
        for event in record.match.view(viewer).events:
            print(json.dumps(encode(event)))
    elif options.text:
        if about := game.replay().about_challenge:
            print(printable(say.word(about)))
        print(*map(printable, transcript(record.setup, record.match.view(viewer), say)), sep="\n")
    else:
        from game.ui import routes
        from game.ui.launch import launch

        launch(options.lang, routes.Watch(game.replay(), viewer))
    return 0
