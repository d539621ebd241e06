"""From a lattice in the making to a puzzle, and back."""

from __future__ import annotations

from collections.abc import Collection
from itertools import islice
from random import Random

from crossword.composing.kinship import echoes, kin
from crossword.composing.lattice.grid import LatticeGrid
from crossword.composing.lattice.vocabulary import Vocabulary
from crossword.core.bits import positions
from crossword.core.numbering import from_rows, slots
from crossword.core.puzzle import BLOCK_MARK, BRITISH, DOWN, Puzzle
from crossword.core.stems import stem

CANDIDATES = 30  # the best entries for a light, of which one is chosen
CHANCE = 12  # points of score, at most, by which an entry is favoured at random
INFLECTED = 8  # and those that it loses by an ending, as RUNS and RUNNING are duller than RUN


def spelled(grid: LatticeGrid, vocabulary: Vocabulary, rng: Random) -> Puzzle | None:
    """The grid with an entry for each pattern, no two of them forms of one word.

    If a light can only repeat another, it is removed, and there is no puzzle.
    """
    size, index = grid.size, vocabulary.index

    def appeal(entry: str) -> float:
        is_inflected = entry.endswith(("S", "ED", "ING")) and stem(entry) != entry
        return index.scores[entry] - INFLECTED * is_inflected + CHANCE * rng.random()

    def is_fresh(entry: str) -> bool:
        has_kin = not used.isdisjoint(kin(entry, index))
        return not (has_kin or any(echoes(entry, other) for other in written))

    cells = [BLOCK_MARK] * size**2
    used: set[str] = set()
    written: list[str] = []
    ranks = {light: 0 if light.is_fixed else vocabulary.matches(light.pattern) for light in grid}
    for light in sorted(ranks, key=lambda light: ranks[light].bit_count()):
        entry = light.pattern
        if not light.is_fixed:
            entries = vocabulary.shelf(len(entry)).entries
            fitting = [entries[rank] for rank in islice(positions(ranks[light]), CANDIDATES)]
            fitting.sort(key=appeal, reverse=True)
            entry = next(filter(is_fresh, fitting), "")
            if not entry:
                grid.remove(light)
                return None
        used |= kin(entry, index)
        written.append(entry)
        for cell, letter in zip(light.cells(size), entry):
            cells[cell] = letter
    rows = [cells[start : start + size] for start in range(0, size**2, size)]
    return from_rows(rows).replace(style=BRITISH)


def read_lattice(
    puzzle: Puzzle, entries: Collection[str], grid: LatticeGrid, vocabulary: Vocabulary
) -> None:
    """Put in an empty grid, fixed, those of `entries` that lie on its lines in a puzzle."""
    for slot in slots(puzzle):
        row, col = divmod(slot.cells[0], puzzle.width)
        is_down, entry = slot.direction == DOWN, puzzle.entry(slot.cells)
        start, sideways = (row, col) if is_down else (col, row)
        if sideways % 2 == 0 and entry in entries:
            grid.add((int(is_down), sideways // 2), start, entry, vocabulary, is_fixed=True)
