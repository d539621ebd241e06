"""Links to generated puzzles and to real ones."""

from statistics import median

from hypothesis import given

from crossword.core.document import from_document, to_document
from crossword.core.link import decode_link, encode_link
from tests.strategies import puzzles


def link_to(puzzle):
    return encode_link(to_document(puzzle))


@given(puzzles())
def test_any_puzzle_survives_a_link(puzzle):
    assert from_document(decode_link(link_to(puzzle))) == puzzle


def test_every_sample_survives_a_link(sample_puzzles):
    reopened = {name: from_document(decode_link(link_to(p))) for name, p in sample_puzzles.items()}
    assert reopened == sample_puzzles


def test_a_daily_puzzle_fits_a_chat_message(sample_puzzles):
    lengths = {
        name: len(link_to(puzzle.replace(saved=())))
        for name, puzzle in sample_puzzles.items()
        if (puzzle.width, puzzle.height) == (15, 15)
    }
    assert median(lengths.values()) <= 1500
    long = {name for name, length in lengths.items() if length >= 1900}
    # One has very long clues, and the other's entries leave the standard numbering.
    assert long == {"ipuz/nexus-BB8.ipuz", "jpz/xpuz-LookingGlass.jpz"}


def test_answers_cannot_be_read_in_a_link(sample_puzzles):
    for puzzle in sample_puzzles.values():
        link = link_to(puzzle).upper()
        entries = [puzzle.entry(clue.cells) for clue in puzzle.clues if len(clue.cells) > 5]
        assert [entry for entry in entries if entry in link] == []
