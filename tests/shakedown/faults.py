"""A long run goes on past a fault, and tells each place that raised once."""

import sys
import traceback
from collections import Counter
from contextlib import contextmanager


class Faults(Counter):
    @contextmanager
    def noting(self, case):
        try:
            yield
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            self[place := f"{last.filename}:{last.lineno}"] += 1
            if self[place] == 1:
                print(f"At {case}:", file=sys.stderr)
                traceback.print_exception(error, limit=-7)

    def exit(self):
        sys.exit("\n".join(f"{count} at {place}" for place, count in self.items()) or None)
