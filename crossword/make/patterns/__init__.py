"""Legal, newspaper-like block patterns that work round what is already in the grid."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from crossword.core.limits import check_size
from crossword.core.numbering import numbered
from crossword.core.puzzle import BLOCK, VOID, Cell, Puzzle
from crossword.make.fill import advise
from crossword.make.patterns.crossings import Crossings, prepare_crossings
from crossword.make.progress import part
from crossword.make.patterns.anneal import anneal
from crossword.make.patterns.frame import Frame
from crossword.make.patterns.style import Style
from crossword.make.patterns.theme import find_bounds

if TYPE_CHECKING:
    from crossword.core.steps import Steps
    from crossword.words.index import FillIndex

ATTEMPTS = 4  # patterns made in search of one whose theme crossings all have room
ATTEMPT_CELLS = 1_300  # but a large grid gets only as many as add up to this
TIGHT_CELLS = 0.01  # the share of cells that may be down to one letter


def block_pattern(
    puzzle: Puzzle, symmetry: str, rng: random.Random, *, index: FillIndex | None = None
) -> Steps[frozenset[int]]:
    """Every block cell of a pattern, those already placed included.

    Letters, circles and shading stay open, and a typed run of three or more becomes a whole slot.
    With `index`, the slots that cross typed letters are chosen for having many possible entries.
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

    if index is None or not any(cell.answer for cell in puzzle.cells):
        return (yield from attempt(None))
    crossings = yield from part(prepare_crossings(puzzle, frame, index), 0, 0)
    attempts = max(1, min(ATTEMPTS, ATTEMPT_CELLS // len(puzzle.cells)))
    troubles = {}
    for number in range(attempts):
        start, end = number / attempts, (number + 1) / attempts
        blocks = yield from part(attempt(crossings), start, end)
        troubles[blocks] = yield from part(_trouble(puzzle, blocks, index), end, end)
        if troubles[blocks] <= (0, TIGHT_CELLS * len(puzzle.cells)):
            break
    return min(troubles, key=troubles.__getitem__)


def _trouble(puzzle: Puzzle, blocks: frozenset[int], index: FillIndex) -> Steps[tuple[int, int]]:
    """How many slots are dead and how many cells are forced, once the crossings have had a say."""
    blocked = numbered(puzzle.with_cells(dict.fromkeys(blocks, Cell(kind=BLOCK))))
    advice = yield from advise(blocked, index, ())
    return len(advice.dead), list(advice.tight.values()).count(1)
