import puz
from hypothesis import given, settings

from crossword.formats import WRITABLE, write_puzzle
from tests.formats.checks import assert_round_trip, assert_sound, opened
from tests.strategies import puzzles


def with_text(puzzle):
    return [clue for clue in puzzle.clues if clue.text]


@given(puzzles())
@settings(max_examples=200)
def test_every_format_loses_only_what_it_names(puzzle):
    assert_sound(puzzle)
    back = {format: assert_round_trip(puzzle, format) for format in WRITABLE}
    assert back["ipuz"] == puzzle.replace(lock=None)
    assert write_puzzle(puzzle, "xd").dropped or with_text(back["xd"]) == with_text(puzzle)


@given(puzzles())
def test_puzpy_accepts_every_puz(puzzle):
    data = write_puzzle(puzzle, "puz").data
    strict = puz.load(data)
    numbering = strict.clue_numbering()
    slots = [(entry.direction, str(entry.number)) for entry in numbering.across + numbering.down]
    assert slots == [(clue.direction, clue.label) for clue in opened(data).clues]
    assert len(slots) == len(strict.clues)
