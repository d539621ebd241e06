"""Slots, and the standard numbering that follows from blocks and bars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.limits import check_size
from crossword.core.puzzle import ACROSS, BLOCK, BLOCK_MARK, DOWN, OPEN, Cell, Clue, Puzzle

if TYPE_CHECKING:
    from collections.abc import Sequence


def slots(puzzle: Puzzle) -> list[Clue]:
    """A blank, numbered clue for each run of two or more open cells: Across, then Down."""
    across, down = _runs(puzzle, ACROSS), _runs(puzzle, DOWN)
    starts = sorted({run[0] for run in across + down})
    labels = {start: str(number + 1) for number, start in enumerate(starts)}
    return [Clue(ACROSS, labels[run[0]], "", run) for run in across] + [
        Clue(DOWN, labels[run[0]], "", run) for run in sorted(down)
    ]


def numbered(puzzle: Puzzle) -> Puzzle:
    """The puzzle with standard labels, and a blank clue for every slot in place of its own."""
    clues = slots(puzzle)
    labels = {clue.cells[0]: clue.label for clue in clues}
    cells = tuple(
        cell if cell.label == labels.get(index, "") else cell.replace(label=labels.get(index, ""))
        for index, cell in enumerate(puzzle.cells)
    )
    return puzzle.replace(cells=cells, clues=tuple(clues))


def from_rows(rows: Sequence[Sequence[str]]) -> Puzzle:
    """A numbered puzzle, without clue text, from a rectangle of capitals, "" and "■"."""
    width = len(rows[0]) if rows else 0
    check_size(width, len(rows))
    cells = tuple(
        Cell(kind=BLOCK) if mark == BLOCK_MARK else Cell(mark) for row in rows for mark in row
    )
    return numbered(Puzzle(width, len(rows), cells))


def _runs(puzzle: Puzzle, direction: str) -> list[tuple[int, ...]]:
    width, cells = puzzle.width, puzzle.cells
    across = direction == ACROSS
    if across:
        lines = [range(start, start + width) for start in range(0, len(cells), width)]
    else:
        lines = [range(start, len(cells), width) for start in range(width)]
    runs: list[list[int]] = []
    for line in lines:
        ended = True
        for index in line:
            cell = cells[index]
            if cell.kind != OPEN:
                ended = True
                continue
            if ended:
                runs.append([])
            runs[-1].append(index)
            ended = cell.bar_right if across else cell.bar_below
    return [tuple(run) for run in runs if len(run) > 1]
