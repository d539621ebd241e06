"""Plain grids: a list of rows, each cell a letter, "" for empty or "■" for a block."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.errors import PuzzleError
from crossword.core.letters import upper
from crossword.core.puzzle import ACROSS, BLOCK_MARK, DOWN
from crossword.core.record import Record

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Grid: TypeAlias = Sequence[Sequence[str]]
    Location: TypeAlias = tuple[int, int]


class Fit(Record):
    """How a word would lie in a grid."""

    def __init__(self, letters: dict[Location, str], clashes: list[Location], reason: str) -> None:
        self.letters = letters  # what it puts in each cell that it reaches
        self.clashes = clashes
        self.reason = reason  # the first thing in its way, or "" if it fits


def check_grid(grid: Grid) -> tuple[int, int]:
    """The (height, width) of a grid, after making sure that it is a rectangle of strings."""
    if isinstance(grid, str):
        raise PuzzleError("The grid is one string, but must be a list of rows.")
    width = len(grid[0]) if len(grid) else 0
    for row, cells in enumerate(grid):
        if len(cells) != width:
            raise PuzzleError(
                f"The grid is ragged: row {row} has {len(cells)} cells, but row 0 has {width}."
            )
        for col, cell in enumerate(cells):
            if not isinstance(cell, str):
                raise PuzzleError(
                    f'The cell at ({row}, {col}) is {cell!r}, not a string. Use "" for empty.'
                )
    return len(grid), width


def grid_string(grid: Grid) -> str:
    """An aligned picture of the grid, a row a line, with "_" for an empty cell.

    >>> print(grid_string([["■", "A"], ["", "T"]]))
    ■ A
    _ T
    """
    check_grid(grid)
    size = max([len(cell) for row in grid for cell in row] + [1])
    rows = [[cell.strip() or "_" for cell in row] for row in grid]
    return "\n".join(
        " ".join(cell + " " * (size - len(cell)) for cell in row).rstrip() for row in rows
    )


def find_letter(grid: Grid, letter: str) -> set[tuple[int, int]]:
    """The (row, col) of every cell that is `letter`, in either case.

    >>> sorted(find_letter([["a", "b"], ["", "A"]], "A"))
    [(0, 0), (1, 1)]
    """
    check_grid(grid)
    if not isinstance(letter, str) or len(letter) != 1:
        raise PuzzleError(f"The letter to find must be one character, not {letter!r}.")
    wanted = upper(letter)
    return {
        (row, col)
        for row, cells in enumerate(grid)
        for col, cell in enumerate(cells)
        if upper(cell) == wanted
    }


def check_fit(
    grid: Grid,
    word: str,
    location: tuple[int, int],
    direction: str = ACROSS,
    *,
    whole_slot: bool = False,
) -> bool:
    """Whether `word` can be written "across" or "down" from `location`, a (row, col).

    It must stay inside the grid, cover no block and agree with every letter there.
    With `whole_slot` it must also have a block or an edge at each end.
    """
    return not try_word(grid, word, location, direction, whole_slot=whole_slot).reason


def why_not_fit(
    grid: Grid,
    word: str,
    location: tuple[int, int],
    direction: str = ACROSS,
    *,
    whole_slot: bool = False,
) -> str | None:
    """One sentence on why `check_fit` is false, or None when it is true.

    >>> why_not_fit([["C", "", "T"]], "cab", (0, 0))
    'CAB needs B at (0, 2), which holds T.'
    """
    return try_word(grid, word, location, direction, whole_slot=whole_slot).reason or None


def try_word(
    grid: Grid,
    word: str,
    location: Location,
    direction: str,
    *,
    whole_slot: bool = False,
    first: int = 0,
) -> Fit:
    """Lay `word` over the grid. The reason counts rows and columns from `first`."""
    height, width = check_grid(grid)
    down, across = _step(direction)
    word = rest = upper(word)

    def held(row: int, col: int) -> str | None:
        return upper(grid[row][col]) if 0 <= row < height and 0 <= col < width else None

    def name(row: int, col: int) -> str:
        return f"row {row + first}, column {col + first}" if first else f"({row}, {col})"

    row, col = location
    if held(row, col) is None:
        return Fit({}, [], f"The start, {name(row, col)}, is outside the grid.")
    letters, clashes, reasons = {}, [], []
    while rest and (cell := held(row, col)) is not None:
        # A cell of several letters takes them all.
        needed = cell if cell and rest.startswith(cell) else rest[0]
        letters[row, col] = needed
        if cell == BLOCK_MARK:
            clashes.append((row, col))
            reasons.append(f"{word} runs into the block at {name(row, col)}.")
        elif cell not in ("", needed):
            clashes.append((row, col))
            reasons.append(f"{word} needs {needed} at {name(row, col)}, which holds {cell}.")
        rest, row, col = rest[len(needed) :], row + down, col + across
    if rest:
        edge = "bottom" if down else "right"
        reasons.append(f"{word} runs off the {edge} edge, with no room for {rest}.")
    for end in ((location[0] - down, location[1] - across), (row, col)):
        if whole_slot and held(*end) not in (None, BLOCK_MARK):
            reasons.append(f"{word} does not fill its slot, which includes {name(*end)}.")
    return Fit(letters, clashes, reasons[0] if reasons else "")


def _step(direction: str) -> Location:
    if direction not in (ACROSS, DOWN):
        raise PuzzleError(f'The direction must be "across" or "down", not {direction!r}.')
    return (1, 0) if direction == DOWN else (0, 1)
