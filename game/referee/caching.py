"""A value that is worked out once, when it is first asked for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:
        """`cached_property` without the lock, which in Python 3.11 outweighs most of our sums."""

        def __init__(self, work_out: Callable[[Any], Any]) -> None:
            self._work_out, self._name = work_out, work_out.__name__
            self.__doc__ = work_out.__doc__

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = self._work_out(instance)
            # To ask for its `__dict__` would make every attribute of the instance slower.
            object.__setattr__(instance, self._name, value)
            return value


__all__ = ["lazy"]
