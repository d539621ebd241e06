import puz
from hypothesis import given, settings

from crossword.formats import WRITABLE, write_puzzle
from tests.formats.checks import assert_round_trip, assert_sound, opened
from tests.strategies import puzzles


@given(puzzles())
@settings(max_examples=200)
def test_every_format_loses_only_what_it_names(puzzle):
    assert_sound(puzzle)
    for format in WRITABLE:
        assert_round_trip(puzzle, format)
    assert opened(write_puzzle(puzzle, "ipuz").data) == puzzle.replace(lock=None)
    xd = write_puzzle(puzzle, "xd")
    assert xd.dropped or opened(xd.data).clues == tuple(puzzle.clues)
    strict = puz.load(write_puzzle(puzzle, "puz").data)
    numbering = strict.clue_numbering()
    assert len(numbering.across) + len(numbering.down) == len(strict.clues)
