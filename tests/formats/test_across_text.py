import puz
import pytest

from crossword.core.errors import PuzzleError
from crossword.formats import read_puzzle, write_puzzle
from tests.formats.checks import opened, picture, where
from tests.formats.fixtures import ACROSS_TEXT, edited


def varied(*pairs):
    return opened(edited(ACROSS_TEXT, *pairs))


def with_rebus(row, rules):
    section = ("<ACROSS>", f"<REBUS>\n{rules}\n<ACROSS>")
    return varied(("PUZZLE", "PUZZLE v2"), ("\tCAT", row), section)


def test_size_is_columns_by_rows():
    assert picture(opened("<ACROSS PUZZLE>\n<SIZE>\n3x1\n<GRID>\nCAT")) == "CAT"


def test_rebus_and_circles():
    puzzle = with_rebus("1aT", "MARK;\n1:CH:C")
    assert (picture(puzzle), where(puzzle, "circled")) == ("CHAT A■O BEE", {1: True})


def test_small_letters_are_circles_only_with_mark():
    assert where(with_rebus("cat", ""), "circled") == {}


def test_colons_make_a_diagramless():
    assert varied(("A.O", "A:O")).diagramless


def test_blank_line_may_be_an_empty_clue():
    assert [clue.text for clue in varied(("Pet", "")).clues] == ["", "Buzzer", "Taxi", "Digit"]


def test_notepad_may_hold_tags():
    assert opened(ACROSS_TEXT + "<NOTEPAD>\nOne\n<GRID>").notes == "One\n<GRID>"


def test_missing_clue_is_told():
    warnings = read_puzzle(edited(ACROSS_TEXT, ("\tPet\n", "")).encode()).warnings
    assert "has 1 Across clues for 2 entries" in warnings[0]


@pytest.mark.parametrize(("old", "new", "message"), [
    ("3x3", "3x4", "<SIZE> is 3x4, but the <GRID> is 3x3"),
    ("A.O", "A.", "Row 2 has 2 cells"),
    ("<DOWN>", "", "no <DOWN> section"),
])  # fmt: skip
def test_refusals(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        varied((old, new))


def test_puzpy_reads_what_we_write_with_no_clue_moved():
    puzzle = with_rebus("1aT", "MARK;\n1:CH:C")
    written = write_puzzle(puzzle.replace(clues=puzzle.clues[1:]), "txt")
    theirs = puz.load_text(written.data.decode())
    assert theirs.clues == ["(no clue)", "Taxi", "Digit", "Buzzer"]
    assert theirs.rebus().get_rebus_solution(0) == "CH"
