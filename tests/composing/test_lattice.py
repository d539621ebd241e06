from random import Random

import pytest

from benchmarks.grid_checker import entries, faults
from crossword.composing.entries import index_for
from crossword.composing.lattice import LatticeGrid, LatticeSearch, Vocabulary
from crossword.core.steps import finish

VOCABULARY = Vocabulary(index_for("family", False, ()).above_minimum)
TOP_ROW, LEFT_COLUMN = (0, 0), (1, 0)


def test_a_node_is_a_conflict_until_both_its_lines_agree():
    grid = LatticeGrid(3, is_symmetric=False)
    grid.add(TOP_ROW, 0, "CAT", VOCABULARY, is_fixed=True)
    assert list(grid.conflicts) == [(0, 0), (0, 1)]
    grid.add(LEFT_COLUMN, 0, "DOG", VOCABULARY, is_fixed=True)
    assert (0, 0) in grid.conflicts
    grid.remove(grid.lights[LEFT_COLUMN][0])
    grid.add(LEFT_COLUMN, 0, "COW", VOCABULARY, is_fixed=False)
    assert set(grid.conflicts) == {(0, 1), (1, 0)}
    assert grid.lights[LEFT_COLUMN][0].pattern == "C.."


@pytest.mark.parametrize(("size", "style"), [(11, "british"), (13, "british"), (12, "loose")])
def test_a_search_ends_in_a_proper_lattice_with_every_word(size, style):
    words = ["JO", "PRIYANKA", "JAZZ", "LEEDS"]
    grid = LatticeGrid(size, is_symmetric=style == "british")
    puzzle = finish(LatticeSearch(words, grid, VOCABULARY, Random(1)).run(2_000, patience=1))
    short = [entry for entry in entries(puzzle) if len(entry) == 2]
    assert set(words) <= set(entries(puzzle))
    assert len(short) == 1 + grid.is_symmetric
    assert set(faults(puzzle, "british", short)) <= {"not symmetric"}
    assert faults(puzzle, style, short) == []
