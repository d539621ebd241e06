"""Legal, newspaper-like block patterns that work round what is already in the grid."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from crossword.core.limits import check_size
from crossword.core.puzzle import VOID, Puzzle
from crossword.make.patterns.anneal import anneal
from crossword.make.patterns.frame import Frame
from crossword.make.patterns.style import Style
from crossword.make.patterns.theme import find_bounds

if TYPE_CHECKING:
    from crossword.core.steps import Steps
    from crossword.words.index import FillIndex


def block_pattern(
    puzzle: Puzzle, symmetry: str, rng: random.Random, *, index: FillIndex | None = None
) -> Steps[frozenset[int]]:
    """Every block cell of a pattern, those already placed included."""
    check_size(puzzle.width, puzzle.height)
    frame = Frame(puzzle, symmetry)
    bounds = find_bounds(puzzle, frame)
    playable = frame.bits(at for at, cell in enumerate(puzzle.cells) if cell.kind != VOID)
    open_cells = yield from anneal(frame, bounds, Style(frame, playable, rng).cost, rng)
    return frozenset(frame.cells(playable ^ open_cells))
