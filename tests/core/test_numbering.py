import pytest

from crossword.core.errors import PuzzleError
from crossword.core.numbering import from_rows, numbered
from crossword.core.symmetry import partner
from tests.builders import changed, puzzle_of, short_name

pytestmark = pytest.mark.micropython


def entries(puzzle):
    return " ".join(f"{short_name(clue)}={puzzle.entry(clue.cells)}" for clue in puzzle.clues)


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("AB CD", "a1=AB a3=CD d1=AC d2=BD"),
        ("#AB CDE", "a1=AB a3=CDE d1=AD d2=BE"),
        ("ABC D#E FG.", "a1=ABC a3=FG? d1=ADF d2=CE?"),
        ("A#BC", "a1=BC"),
        ("A", ""),
    ],
)
def test_numbering_follows_the_blocks(picture, expected):
    assert entries(puzzle_of(picture)) == expected


def test_bars_and_voids_end_slots():
    puzzle = changed(changed(puzzle_of("ABCD EFGH"), 1, bar_right=True), 0, bar_below=True)
    puzzle = numbered(changed(puzzle, 7, kind="void"))
    assert entries(puzzle) == "a1=AB a3=CD a4=EFG d2=BF d3=CG"
    assert [cell.label for cell in puzzle.cells] == ["1", "2", "3", "", "4", "", "", ""]


@pytest.mark.parametrize("rows", [[], [[]], [[""] * 101], [[""]] * 101])
def test_sizes_out_of_range(rows):
    with pytest.raises(PuzzleError, match="1 to 100"):
        from_rows(rows)


@pytest.mark.parametrize(
    ("symmetry", "height", "twin"),
    [
        ("rotational", 4, 14),
        ("mirror", 4, 2),
        ("diagonal", 4, 4),
        ("diagonal", 3, 1),
        ("none", 4, 1),
    ],
)
def test_partner(symmetry, height, twin):
    assert partner(1, 4, height, symmetry) == twin
