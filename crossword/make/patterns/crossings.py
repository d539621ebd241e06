"""How hard a pattern makes the slots that cross what is typed, judged by the word list."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from crossword.core.puzzle import Puzzle
from crossword.make.bits import positions
from crossword.make.patterns.frame import Frame
from crossword.words.index import FillIndex, Shelf

if TYPE_CHECKING:
    from crossword.core.steps import Steps

# Two letters of English agree about one time in 16. Each of a cell's two slots bears half of
# that, so a slot is comfortable with about four times the matches for each empty cell.
MATCHES_PER_GAP = 4
COMFORT = 4  # and this many times more besides
FEW = 12  # a slot with fewer matches than this leaves little choice, whatever its length
TIGHT, SCARCE = 0.5, 1.0  # the cost of each factor of e by which a slot falls short of those two
DEAD = 30.0  # a slot that nothing fits outweighs any fault of style


class Crossings:
    def __init__(self, puzzle: Puzzle, frame: Frame, shelves: dict[int, Shelf]) -> None:
        self._frame = frame
        self._shelves = shelves
        self._typed = {frame.position(at): cell.answer for at, cell in enumerate(puzzle.cells)}
        typed = frame.bits(at for at, cell in enumerate(puzzle.cells) if cell.answer)
        # Each line that has letters, with the cost of every arrangement of it met so far.
        self._lines: list[tuple[int, int, dict[int, float]]] = [
            (line, step, {}) for line, step in frame.lines() if line & typed
        ]

    def cost(self, open_cells: int) -> float:
        total = 0.0
        for line, step, known in self._lines:
            cells = open_cells & line
            if cells not in known:
                known[cells] = sum(map(self._slot_cost, self._slots(cells, step)))
            total += known[cells]
        return total

    def _slots(self, cells: int, step: int) -> list[list[str]]:
        """The slots of one line, as a letter or "" for each position. A rebus has several."""
        right, below = self._frame.links(cells)
        links = right if step == 1 else below
        slots: list[list[str]] = [[]]
        for position in positions(cells):
            slots[-1] += self._typed[position] or [""]
            if not links >> position & 1:
                slots.append([])
        return slots

    def _slot_cost(self, letters: list[str]) -> float:
        if not any(letters):
            return 0
        matches = self._matches(letters)
        if not matches:
            return DEAD
        wanted = math.log(COMFORT) + letters.count("") * math.log(MATCHES_PER_GAP)
        return TIGHT * max(0, wanted - math.log(matches)) + SCARCE * max(0, math.log(FEW / matches))

    def _matches(self, letters: list[str]) -> int:
        if not (shelf := self._shelves.get(len(letters))):
            return 0
        ranks = -1
        for position, letter in enumerate(letters):
            if letter:
                ranks &= shelf.having(position, shelf.letter_sets.get(letter, 0))
        return ranks.bit_count()


def prepare_crossings(puzzle: Puzzle, frame: Frame, index: FillIndex) -> Steps[Crossings]:
    rebus_letters = sum(len(cell.answer[1:]) for cell in puzzle.cells)
    shelves = {}
    for length in range(1, max(puzzle.width, puzzle.height) + rebus_letters + 1):
        if index.count(length):
            shelves[length] = yield from index.shelf(length)
    return Crossings(puzzle, frame, shelves)
