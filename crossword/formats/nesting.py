"""Limits on the shape of JSON and XML."""

from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_NESTING, MAX_SIDE

# Elements, lists and objects. Each takes far more room in memory than in the file.
MAX_PARTS = 25 * MAX_SIDE * MAX_SIDE


class Nesting:
    """Counts the parts of a document as they open and close."""

    def __init__(self) -> None:
        self._depth = 0
        self._parts = 0

    def enter(self) -> None:
        self._depth += 1
        self._parts += 1
        if self._depth > MAX_NESTING:
            raise PuzzleError(f"The file is nested deeper than the limit of {MAX_NESTING} levels.")
        if self._parts > MAX_PARTS:
            raise PuzzleError(f"The file has more than the limit of {MAX_PARTS:,} parts.")

    def leave(self) -> None:
        self._depth -= 1
