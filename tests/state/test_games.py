import pytest

from crossword.state import hunting, searching
from tests.documents import HUNT, WORD_SEARCH

pytestmark = pytest.mark.micropython


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("quiet", ""),
        ("Qua", ""),
        ("it", "Too short: words need 3 letters."),
        ("quit", "QUIT is already found."),
        ("quote", "QUOTE is not on the board."),
        ("tit", "TIT is not on the board."),
        ("ars", "ARS is not on the board."),
        ("nea", "NEA is not in the word list."),
    ],
)
def test_a_rejected_word_says_why(text, objection):
    assert hunting.objection(HUNT, ["QUIT"], text) == objection


@pytest.mark.parametrize(
    ("path", "cell", "diagonal", "after"),
    [
        ([], 4, True, [4]),
        ([0], 4, True, [0, 4]),
        ([0], 4, False, None),
        ([2], 3, True, None),
        ([0, 1, 2], 1, True, [0, 1]),
    ],
)
def test_tracing(path, cell, diagonal, after):
    assert hunting.extend(HUNT.replace(diagonal=diagonal), path, cell) == after


def test_qu_is_one_tile_and_two_letters():
    assert hunting.path_of(HUNT, "QUITE") == [0, 1, 2, 4]
    assert hunting.score([hunting.spelled(HUNT, [0, 1, 2, 4]), "QUA"]) == 3


def test_missed_words_come_longest_first():
    assert hunting.missed(HUNT.common, ["QUITE"]) == ["QUIET", "QUITS", "QUIT"]


@pytest.mark.parametrize(
    ("first", "last", "words"),
    [
        (0, 2, ["cat"]),
        (2, 0, ["cat"]),
        (4, 12, ["Été"]),
        (0, 15, ["cow's"]),
        (0, 3, []),
        (0, 6, []),
    ],
)
def test_a_line_finds_its_word_from_either_end(first, last, words):
    assert searching.words_between(WORD_SEARCH, first, last) == words


@pytest.mark.parametrize(
    ("first", "cell", "end"),
    [
        (0, 0, 0),
        (0, 9, 4),
        (0, 16, 15),
        (0, 18, 18),
        (0, 13, 18),
        (5, 14, 9),
        (19, 1, 1),
    ],
)
def test_a_drag_snaps_to_a_line(first, cell, end):
    assert searching.snap(first, cell, 5, 4) == end
