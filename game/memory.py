"""Knowing that memory has run out, which is not always a `MemoryError`."""

# As Python and the system's loader word it.
_SHORTAGES = (
    "can't start new thread",
    "failed to map segment",
    "cannot map zero-fill pages",
    "annot allocate memory",
    "Out of memory",
)


def is_out_of_memory(error: BaseException | None) -> bool:
    return isinstance(error, MemoryError) or any(words in str(error) for words in _SHORTAGES)
