"""Make, solve, search and share crosswords and letter grids.

A grid is a list of rows; a cell is a letter, "" for empty, or "■" for a block.
The names below are the library. Everything in the subpackages is private, and may change.
"""

import sys

from crossword.core.errors import PuzzleError
from crossword.core.grid import check_fit, find_letter, grid_string, why_not_fit

__all__ = [
    "PuzzleError",
    "WordIndex",
    "check_fit",
    "find_letter",
    "find_paths",
    "find_words",
    "grid_string",
    "why_not_fit",
]

if sys.implementation.name != "micropython":
    from crossword.search.adjacent import WordIndex, find_paths, find_words
else:

    def __getattr__(name: str) -> object:
        # The page opens a link sooner if it compiles the search only when a game needs it.
        if name not in __all__:
            raise AttributeError(name)
        from crossword.search import adjacent

        return getattr(adjacent, name)
