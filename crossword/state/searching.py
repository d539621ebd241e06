"""The rules of a word search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.games import line_between
from crossword.core.letters import entry_of

if TYPE_CHECKING:
    from crossword.core.games import WordSearch


def lines_of(search: WordSearch) -> dict[str, tuple[int, ...]]:
    width = len(search.rows[0])
    return {word: line_between(first, last, width) for word, first, last in search.words}


def words_between(search: WordSearch, first: int, last: int) -> list[str]:
    """The listed words that the line spells, read from either end."""
    width = len(search.rows[0])
    letters = [
        search.rows[cell // width][cell % width] for cell in line_between(first, last, width)
    ]
    readings = ("".join(letters), "".join(reversed(letters)))
    return [word for word, _, _ in search.words if letters and entry_of(word) in readings]


def snap(first: int, cell: int, width: int, height: int) -> int:
    """The end of the straight line from `first` that comes nearest to `cell`."""
    row, col = divmod(first, width)
    down, across = cell // width - row, cell % width - col
    if abs(down) * 2 <= abs(across):
        return first + across
    if abs(across) * 2 <= abs(down):
        return first + down * width
    room = min(row if down < 0 else height - 1 - row, col if across < 0 else width - 1 - col)
    steps = min(room, max(abs(down), abs(across)))
    return first + steps * ((width if down > 0 else -width) + (1 if across > 0 else -1))
