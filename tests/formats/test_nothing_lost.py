"""What a file holds is kept, or named as lost."""

import json
import re

import pytest

from crossword.core.document import identity, is_same_puzzle, to_document
from crossword.core.errors import PuzzleError
from crossword.core.markup import escape
from crossword.core.numbering import from_rows
from crossword.formats import WRITABLE, read_puzzle, write_puzzle
from tests.formats.checks import opened, picture, where
from tests.formats.fixtures import ACROSS_TEXT, JPZ, XD, edited, ipuz, puz_file

PLAIN = opened(XD)
CREDITED = PLAIN.replace(
    editor="The Editor",
    publisher="A Paper",
    date="2024-01-02",
    explanation="Small things",
    clues=(PLAIN.clues[0].replace(explanation="Act, upset"), *PLAIN.clues[1:]),
)
CREDITED_FILES = {
    "ipuz": ipuz(
        editor="The Editor", publisher="A Paper", date="01/02/2024", explanation="Small things",
        clues={
            "Across": [{"number": 1, "clue": "Pet", "explanation": "Act, upset"}, [3, "Buzzer"]],
            "Down": [[1, "Taxi"], [2, "Digit"]],
        },
    ),
    "xd": edited(
        XD,
        ("Title", "Editor: The Editor\nPublisher: A Paper\nDate: 2024-01-02\nTitle"),
        ("Author", "Explanation: Small things\nAuthor"),
        ("~ CAT", "~ CAT\nA1 ^Explanation: Act, upset"),
    ),
    "jpz": edited(
        JPZ,
        ("</creator>", "</creator><editor>The Editor</editor><publisher>A Paper</publisher>"),
        ("</metadata>", "<created>2024-01-02</created></metadata>"),
        ("<rectangular", "<completion>Small things</completion><rectangular"),
        ('word="1"', 'word="1" citation="Act, upset"'),
    ),
}  # fmt: skip
ALL_X = edited(ACROSS_TEXT, ("CAT", "XXX"), ("A.O", "X.X"), ("BEE", "XXX"))


@pytest.mark.parametrize("text", CREDITED_FILES.values(), ids=CREDITED_FILES)
def test_credits_and_explanations_are_read(text):
    assert opened(text) == CREDITED


@pytest.mark.parametrize("format", ["puz", "txt"])
def test_a_format_without_a_place_for_them_says_so(format):
    dropped = write_puzzle(CREDITED, format).dropped
    assert dropped == ["the editor", "the publisher", "the date", "explanations"]


def test_each_format_writes_a_date_in_its_own_order():
    assert json.loads(write_puzzle(CREDITED, "ipuz").data)["date"] == "01/02/2024"
    assert b"Date: 2024-01-02" in write_puzzle(CREDITED, "xd").data


@pytest.mark.parametrize(("text", "fields"), [
    (ipuz(difficulty="Easy", clues={"Down": [{"number": 1, "hints": [1]}]}), "difficulty, hints"),
    (edited(XD, ("Title", "Source: x\nTitle"), ("~ CAT", "~ CAT\nA1 ^Hint: Meow")), "hint, source"),
], ids=["ipuz", "xd"])  # fmt: skip
def test_fields_that_are_not_kept_are_named(text, fields):
    warnings = read_puzzle(text.encode()).warnings
    assert warnings == [f"These fields of the file are not kept: {fields}."]


@pytest.mark.parametrize("text", [
    ipuz(solution=[[["C", "t"], "A", "T"], "A#O", "BEE"]),
    ipuz(solution=[[{"Across": "C", "Down": "T"}, "A", "T"], "A#O", "BEE"]),
    edited(XD, ("\nCAT\n", "\n1AT\n"), ("Title", "Rebus: 1=C|T\nTitle")),
    edited(XD, ("\nCAT\n", "\n*AT\n"), ("~ CAT", "~ CAT ~ TAT")),
    edited(XD, ("\nCAT\n", "\n*AT\n"), ("~ CAT", "~ CAT\nA1 ^Alt: TAT")),
], ids=["list", "by direction", "rebus", "second answer", "alt"])  # fmt: skip
def test_a_cell_with_two_right_answers(text):
    puzzle = opened(text)
    assert (picture(puzzle), where(puzzle, "alternatives")) == ("CAT A■O BEE", {0: ("T",)})


@pytest.mark.parametrize(
    "data",
    [ALL_X.encode(), puz_file(solution="XXXX.XXXX"), ipuz(solution=["XXX", "X#X", "XXX"]).encode()],
    ids=["txt", "puz", "ipuz"],
)
def test_a_grid_of_x_has_no_solution(data):
    result = read_puzzle(data)
    assert picture(result.puzzle) == "??? ?■? ???"
    assert "no solution" in result.warnings[0]


def test_across_text_without_a_solution_is_written_with_x():
    assert b"\tXXX\n\tX.X\n" in write_puzzle(opened(ALL_X), "txt").data


@pytest.mark.parametrize("text", [
    ipuz(puzzle=[[1, {"cell": 0, "style": {"mark": {"TR": "3"}}}, 2], [0, "#", 0], [3, 0, 0]]),
    edited(JPZ, ('x="2" y="1"', 'x="2" y="1" top-right-number="3"')),
], ids=["ipuz", "jpz"])  # fmt: skip
def test_a_corner_mark_is_no_label(text):
    assert opened(text) == PLAIN.with_cells({1: PLAIN.cells[1].replace(mark="3")})


def test_a_rebus_that_names_a_picture_takes_its_plain_letter():
    text = edited(ACROSS_TEXT, ("CAT", "1AT"), ("<ACROSS>", "<REBUS>\n1:[89]:H\n<ACROSS>"))
    assert picture(opened(text)) == "HAT A■O BEE"


@pytest.mark.parametrize(("written", "text"), [
    (r"One\Two", "One\nTwo"), (r"one,\two", "one,\ntwo"), (r"One \ Two", "One\nTwo"),
    (r"Key with \ on it", r"Key with \ on it"), (r"¯\_(ツ)_/¯", r"¯\_(ツ)_/¯"),
])  # fmt: skip
def test_a_backslash_between_lines_of_an_xd_clue(written, text):
    assert opened(edited(XD, ("Pet", written))).clues[0].text == text


def test_ipuz_lists_cells_when_a_slot_has_no_clue():
    clues = json.loads(write_puzzle(PLAIN.replace(clues=PLAIN.clues[1:]), "ipuz").data)["clues"]
    assert clues["Across"] == [{"number": 3, "clue": "Buzzer", "cells": [[1, 3], [2, 3], [3, 3]]}]
    assert all("cells" in clue for clue in clues["Down"])


def test_ipuz_lists_the_least_specific_kind_first():
    kinds = json.loads(write_puzzle(PLAIN.replace(diagramless=True), "ipuz").data)["kind"]
    assert [kind.rpartition("/")[2] for kind in kinds] == ["crossword#1", "diagramless#1"]


@pytest.mark.parametrize(("text", "name"), [
    ("exolve-begin\n  exolve-width: 3\nexolve-end", "Exolve"),
    ("<!DOCTYPE html><script>createExolve(`\n  exolve-begin\n  exolve-end`)</script>", "Exolve"),
    ('<?xml version="1.0"?><CROSSFIRE><GRID width="3">CAT</GRID></CROSSFIRE>', "CrossFire"),
    ('<Puzzles Version="1.0"><Puzzle><Grid><Row>CAT</Row></Grid></Puzzle></Puzzles>', "XPF"),
])  # fmt: skip
def test_other_programs_files_are_refused_by_name(text, name):
    with pytest.raises(PuzzleError, match=rf"{name} file.*\.puz"):
        read_puzzle(text.encode())


def test_credits_do_not_change_what_puzzle_it_is():
    assert identity(to_document(CREDITED)) == to_document(PLAIN)


@pytest.mark.parametrize(("text", "as_version_1_read_it"), [
    (ALL_X, {"grid": "xxxx#xxxx"}),
    (edited(XD, ("Pet", r"P\Et")), {"clues": [r"P\Et", "Buzzer", "Taxi", "Digit"]}),
], ids=["all X", "line break"])  # fmt: skip
def test_a_corrected_reading_is_still_the_same_puzzle(text, as_version_1_read_it):
    document = to_document(opened(text))
    assert is_same_puzzle(document, document | as_version_1_read_it)
    assert not is_same_puzzle(document, document | {"clues": ["Other", "clues"]})


PRESENT = PLAIN.replace(
    hidden_message="Be, a!",
    message_cells=(6, 8, 1),
    recipient="Zoë <3",
    sender="Us & the cat",
    greeting="Happy birthday!\n<b>Forty</b>",
    design="quiet",
    clues=(
        PLAIN.clues[0].replace(own=True),
        PLAIN.clues[1].replace(suggested=True),
        *PLAIN.clues[2:],
    ),
)


def test_a_present_comes_back_whole_from_ipuz():
    written = write_puzzle(PRESENT, "ipuz")
    assert (opened(written.data), written.dropped) == (PRESENT, [])
    assert json.loads(written.data)["crossword:messagecells"] == [[1, 3], [3, 3], [2, 1]]


@pytest.mark.parametrize("cells", [[[1, 1], [3, 3], [2, 1]], [[1, 3], [9, 9], [2, 2]], "x"])
def test_a_message_that_the_grid_does_not_spell_is_named(cells):
    file = json.loads(write_puzzle(PRESENT, "ipuz").data) | {"crossword:messagecells": cells}
    result = read_puzzle(json.dumps(file).encode())
    assert (result.puzzle.hidden_message, result.puzzle.message_cells) == ("", ())
    assert "hidden message" in result.warnings[0]


@pytest.mark.parametrize("format", ["puz", "xd", "txt"])
def test_other_formats_circle_the_message_and_name_the_loss(format):
    written = write_puzzle(PRESENT, format)
    assert set(where(opened(written.data), "circled")) == {1, 6, 8}
    assert written.dropped == [
        "the greeting, and who it is for and from",
        "the hidden message (its cells are circled)",
    ]


def test_a_picture_numbers_the_cells_of_the_message():
    svg = write_puzzle(PRESENT, "blank svg").data.decode()
    numbers = re.findall(r'x="(\d+)" y="(\d+)" font-size="11"[^>]*>(\d)', svg)
    cells = {number: 3 * (int(y) // 40) + int(x) // 40 for x, y, number in numbers if int(y) < 120}
    assert cells == {"1": 6, "2": 8, "3": 1}


@pytest.mark.parametrize("format", WRITABLE)
@pytest.mark.parametrize("text", ["<b>", "Use <b> and </b>", "<EM>x</EM>", "&amp; &lt;"])
def test_text_that_looks_like_a_tag_is_kept_or_named(format, text):
    clue = PLAIN.clues[0].replace(text=escape(text))
    for puzzle in (PLAIN.replace(title=text), PLAIN.replace(clues=(clue, *PLAIN.clues[1:]))):
        written = write_puzzle(puzzle, format)
        assert (opened(written.data) == puzzle) != bool(written.dropped)


@pytest.mark.parametrize("clues", [True, False])
def test_xd_writes_an_empty_cell_as_a_dot_and_declares_digits(clues):
    puzzle = from_rows([["R", "2", "D"], ["", "&", "ONE"]])
    puzzle = puzzle if clues else puzzle.replace(clues=())
    text = write_puzzle(puzzle, "xd").data.decode()
    assert "\nRebus: 2=2 1=& 3=ONE\n" in text
    assert "\nR2D\n.13\n" in text
    assert ("~ .&ONE\n" in text) == clues
    assert opened(text).rows() == puzzle.rows()
