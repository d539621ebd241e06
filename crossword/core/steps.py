"""Long work is a generator that yields its progress every few milliseconds and returns its result.

The worker runs it in slices and can drop it at any step; everyone else calls `finish`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    Result = TypeVar("Result")
    Steps: TypeAlias = Generator[float, None, Result]  # yields the share done, 0 to 1


def finish(steps: Generator[object, None, Result]) -> Result:
    """Run `steps` to the end and give its result."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result
