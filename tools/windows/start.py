"""Where both programs of the Windows build start."""

import io
import sys

from game.cli import main


def main_without_console() -> int:
    """A refusal has nowhere to be printed, so it is shown in a box."""
    sys.stderr = said = io.StringIO()
    code = 1
    try:
        code = main()
    finally:
        # A worker leaves through here too, and what it says is not for the player.
        if code and said.getvalue() and "--multiprocessing-fork" not in sys.argv:
            import pygame

            pygame.display.message_box("Gear Front", said.getvalue()[:2000], message_type="error")
    return code


if __name__ == "__main__":
    sys.exit(main() if sys.stderr else main_without_console())
