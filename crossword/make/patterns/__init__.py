"""Legal, newspaper-like block patterns that work round what is already in the grid."""

from __future__ import annotations

import random
from itertools import count
from typing import TYPE_CHECKING

from crossword.core.limits import check_size
from crossword.core.numbering import numbered
from crossword.core.puzzle import BLOCK, VOID, Cell, Puzzle
from crossword.make.fill import autofill
from crossword.make.patterns.anneal import anneal
from crossword.make.patterns.crossings import Crossings, prepare_crossings
from crossword.make.patterns.frame import Frame
from crossword.make.patterns.style import Style
from crossword.make.patterns.theme import find_bounds
from crossword.make.progress import part

if TYPE_CHECKING:
    from crossword.core.steps import Steps
    from crossword.words.index import FillIndex

ATTEMPTS = 5  # patterns made in search of one that a short autofill completes
ATTEMPT_CELLS = 1_400  # but a large grid gets only as many as add up to this
TRIAL_TICKS_PER_CELL = 4  # enough for most grids that fill at all


def block_pattern(
    puzzle: Puzzle, symmetry: str, rng: random.Random, *, index: FillIndex | None = None
) -> Steps[frozenset[int]]:
    """Every block cell of a pattern, those already placed included.

    Letters, circles and shading stay open, and a typed run of three or more becomes a whole slot.
    With `index`, the slots that cross typed letters are chosen for having many possible entries,
    and a pattern that is seen to fill is preferred.
    """
    check_size(puzzle.width, puzzle.height)
    frame = Frame(puzzle, symmetry)
    bounds = find_bounds(puzzle, frame)
    playable = frame.bits(at for at, cell in enumerate(puzzle.cells) if cell.kind != VOID)

    def attempt(crossings: Crossings | None) -> Steps[frozenset[int]]:
        style = Style(frame, playable, rng)

        def cost(open_cells: int) -> float:
            return style.cost(open_cells) + (crossings.cost(open_cells) if crossings else 0)

        open_cells = yield from anneal(frame, bounds, cost, rng)
        return frozenset(frame.cells(playable ^ open_cells))

    if index is None:
        return (yield from attempt(None))
    crossings = yield from part(prepare_crossings(puzzle, frame, index), 0, 0)
    attempts = min(ATTEMPTS, ATTEMPT_CELLS // len(puzzle.cells))
    if attempts < 2:  # with nothing to choose between, a trial would be wasted
        return (yield from attempt(crossings))
    outcomes: dict[str, frozenset[int]] = {}
    for number in range(attempts):
        start, end = number / attempts, (number + 1) / attempts
        blocks = yield from part(attempt(crossings), start, end)
        status = yield from part(_trial_fill(puzzle, blocks, index), end, end)
        if status == "filled":
            return blocks
        outcomes.setdefault(status, blocks)
    return outcomes.get("timeout", blocks)


def _trial_fill(puzzle: Puzzle, blocks: frozenset[int], index: FillIndex) -> Steps[str]:
    """How a short autofill ends. Its clock counts its own readings, so a seed still repeats."""
    blocked = numbered(puzzle.with_cells(dict.fromkeys(blocks, Cell(kind=BLOCK))))
    ticks = TRIAL_TICKS_PER_CELL * len(puzzle.cells)
    steps = autofill(blocked, index, seed=0, timeout=ticks, clock=count().__next__)
    return (yield from part(steps, 0, 0)).status
