"""The search for a small board: follow every path for as long as it begins a word."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.search.board import WALL
from crossword.search.index import END

if TYPE_CHECKING:
    from crossword.core.steps import Steps
    from crossword.search.board import FlatBoard, Path
    from crossword.search.index import Node, WordIndex

# Paths tried from one cell before giving up. The richest Boggle boards need under half as many;
# a board of one repeated letter needs millions.
_PATIENCE = 10_000


class _TooManyPathsError(Exception):
    pass


def walk(board: FlatBoard, index: WordIndex, diagonal: bool) -> Steps[dict[str, Path] | None]:
    """A path for each key on the board, or None if the board has too many paths to follow."""
    places = board.path(range(len(board.cells)))
    # The first letter of each cell that is free to be stepped on.
    free = [None if cell == WALL else cell[0] for cell in board.cells]
    tails = [cell[1:] for cell in board.cells]
    steps = board.steps(diagonal)
    neighbours = [board.neighbours(cell, steps) for cell in range(len(free))]
    found: dict[str, Path] = {}
    path: Path = []
    patience = 0

    def enter(cell: int, parent: Node) -> None:
        nonlocal patience
        patience -= 1
        if not patience:
            raise _TooManyPathsError
        letter = free[cell]
        node = parent[letter]
        if type(node) is tuple:
            node = parent[letter] = index.grow(*node)
        if tails[cell]:
            node = index.descend(node, tails[cell])
        path.append(places[cell])
        if END in node and node[END] not in found:
            found[node[END]] = path[:]
        free[cell] = None
        for neighbour in neighbours[cell]:
            if free[neighbour] in node:
                enter(neighbour, node)
        free[cell] = letter
        path.pop()

    for start in [cell for cell, letter in enumerate(free) if letter in index.root]:
        patience = _PATIENCE
        try:
            enter(start, index.root)
        except _TooManyPathsError:
            return None
        yield start / len(free)
    return found
