import json

import pytest

from crossword.core.errors import PuzzleError
from crossword.core.numbering import numbered
from crossword.core.puzzle import ACROSS, Cell, Clue, Puzzle
from crossword.formats import WRITABLE, write_puzzle
from tests.formats.checks import assert_round_trip, opened, picture
from tests.formats.fixtures import XD

PLAIN = opened(XD)
LINKED = PLAIN.replace(clues=(Clue(ACROSS, "1/2", "Paw part", (0, 1, 2, 2, 5, 8), "3,3"),))


def with_first_cell(**changes):
    return PLAIN.with_cells({0: PLAIN.cells[0].replace(**changes)})


def texts(puzzle):
    return {clue.label + clue.direction[0]: clue.text for clue in puzzle.clues if clue.text}


@pytest.mark.parametrize("format", ["puz", "ipuz", "xd", "txt"])
def test_plain_puzzle_loses_nothing(format):
    written = write_puzzle(PLAIN, format)
    assert (opened(written.data), written.dropped) == (PLAIN, [])


@pytest.mark.parametrize(("puzzle", "format", "dropped"), [
    (PLAIN, "grid", ["clues", "title and credits"]),
    (with_first_cell(shade="#ff0000"), "puz", ["shading"]),
    (with_first_cell(shade="#ff0000", circled=True, given="C"), "xd", []),
    (with_first_cell(given="C"), "puz", ["given letters (written as progress)"]),
    (with_first_cell(answer="A;B"), "puz", ["some rebus cells (written as one letter)"]),
    (with_first_cell(answer="A B"), "xd", ["spaces in rebus cells"]),
    (with_first_cell(answer="CH", circled=True), "txt", ["circles in rebus or empty cells"]),
    (with_first_cell(label="A"), "xd", ["the puzzle's own numbering"]),
    (PLAIN.replace(notes="<i>Hi</i>"), "puz", ["formatting in the notes"]),
    (PLAIN.replace(saved=("C",) + ("",) * 8), "xd", ["saved progress"]),
    (PLAIN.replace(clues=PLAIN.clues[1::-1]), "txt", ["the order of the clues"]),
    (LINKED, "puz", ["links between entries"]),
    (LINKED, "xd", []),
])  # fmt: skip
def test_dropped(puzzle, format, dropped):
    assert write_puzzle(puzzle, format).dropped == dropped


@pytest.mark.parametrize("format", ["puz", "txt"])
def test_later_parts_of_a_linked_entry_point_to_its_head(format):
    back = assert_round_trip(LINKED, format)
    assert texts(back) == {"1a": "Paw part (3,3)", "2d": "See 1-Across"}


def test_ipuz_links_by_number_as_well_as_by_cells():
    (clue,) = json.loads(write_puzzle(LINKED, "ipuz").data)["clues"]["Across"]
    assert (clue["number"], clue["continued"]) == (1, [{"direction": "Down", "number": 2}])
    assert clue["cells"][:2] == [[1, 1], [2, 1]]


def test_clue_whose_slot_goes_with_the_bars_is_kept_in_the_notes():
    grid = numbered(Puzzle(4, 1, (Cell("A"), Cell("T", bar_right=True), Cell("O"), Cell("N"))))
    puzzle = grid.replace(clues=(grid.clues[0].replace(text="By"),))
    back = assert_round_trip(puzzle, "puz")
    assert (texts(back), back.notes) == ({}, "Further clues:\n1 Across: By")


def test_word_bank():
    puzzle = PLAIN.replace(word_bank=True)
    assert assert_round_trip(puzzle, "ipuz").word_bank
    assert assert_round_trip(puzzle, "puz").notes == "Word bank: BEE, CAB, CAT, TOE"


@pytest.mark.parametrize("format", WRITABLE)
def test_draft(format):
    assert picture(assert_round_trip(numbered(opened("C..\n.#.\n...")), format)) == "C?? ?■? ???"


@pytest.mark.parametrize("format", WRITABLE)
def test_more_rebus_cells_than_a_format_has_keys(format):
    cells = tuple(Cell(f"R{number}", shade=f"#{number:06}") for number in range(300))
    assert_round_trip(numbered(Puzzle(20, 15, cells)), format)


def test_unknown_format():
    with pytest.raises(PuzzleError, match="Use puz, ipuz, xd, txt, grid"):
        write_puzzle(PLAIN, "pdf")
