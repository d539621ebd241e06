import pytest

from crossword import check_fit, find_letter, find_words, grid_string, why_not_fit
from crossword.core.grid import try_word
from tests.builders import rows_of

pytestmark = pytest.mark.micropython

PICTURE = "#...# PLANT ..... ..... #...#"
GRID = rows_of(PICTURE)


@pytest.mark.parametrize(
    ("grid", "picture"),
    [
        ([["■", "A", ""], ["", "T", "■"]], "■ A _\n_ T ■"),
        ([["Qu", "A"], ["É", ""]], "Qu A\nÉ  _"),
        ([], ""),
    ],
)
def test_grid_string(grid, picture):
    assert grid_string(grid) == picture


@pytest.mark.parametrize(
    ("letter", "places"),
    [
        ("a", {(0, 0), (1, 2)}),
        ("A", {(0, 0), (1, 2)}),
        ("É", {(0, 1)}),
        ("z", set()),
    ],
)
def test_find_letter(letter, places):
    assert find_letter(rows_of("aé# .bA"), letter) == places


@pytest.mark.parametrize(
    ("word", "location", "direction", "reason"),
    [
        ("DANCE", (0, 2), "down", None),
        ("dance", (0, 2), "down", None),
        ("DUNCE", (0, 2), "down", "DUNCE needs U at (1, 2), which holds A."),
        ("HAT", (0, 1), "across", None),
        ("GLAD", (0, 1), "across", "GLAD runs into the block at (0, 4)."),
        ("LAN", (1, 1), "across", None),
        ("PLANTS", (1, 0), "across", "PLANTS runs off the right edge, with no room for S."),
        ("ABCD", (2, 1), "down", "ABCD runs off the bottom edge, with no room for D."),
        ("A", (2, -1), "across", "The start, (2, -1), is outside the grid."),
        ("A", (-2, 1), "down", "The start, (-2, 1), is outside the grid."),
        ("A", (5, 1), "down", "The start, (5, 1), is outside the grid."),
        ("■", (0, 0), "across", "■ runs into the block at (0, 0)."),
    ],
)
def test_fit(word, location, direction, reason):
    assert why_not_fit(GRID, word, location, direction) == reason
    assert check_fit(GRID, word, location, direction) is (reason is None)
    assert rows_of(PICTURE) == GRID


@pytest.mark.parametrize(
    ("word", "location", "fits"),
    [
        ("HAT", (0, 1), True),
        ("HA", (0, 1), False),
        ("AT", (0, 2), False),
        ("PLANT", (1, 0), True),
    ],
)
def test_whole_slot(word, location, fits):
    assert check_fit(GRID, word, location, whole_slot=True) is fits


def test_a_cell_of_several_letters_takes_them_all():
    assert check_fit([["Qu", "", "z"]], "quiz", (0, 0))
    assert not check_fit([["Qu", "", ""]], "qat", (0, 0))


def test_a_preview_marks_every_clash():
    assert try_word(GRID, "PRINT", (1, 0), "across").clashes == [(1, 1), (1, 2)]


def test_find_words():
    board = rows_of("oaan etea ihkr iflv")
    assert find_words(board, ["oath", "pea", "tea", "rain"]) == ["oath", "tea"]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (grid_string, [rows_of("AB C")], "row 1 has 1 cells, but row 0 has 2"),
        (find_letter, [rows_of("AB C"), "a"], "ragged"),
        (check_fit, [rows_of("AB C"), "a", (0, 0)], "ragged"),
        (find_words, [rows_of("AB C"), ["a"]], "ragged"),
        (grid_string, [[["A", None]]], "is None, not a string"),
        (grid_string, ["AB"], "list of rows"),
        (find_letter, [GRID, "ab"], "one character, not 'ab'"),
        (find_letter, [GRID, ""], "one character"),
        (check_fit, [GRID, "a", (0, 0), "up"], "not 'up'"),
    ],
)
def test_bad_arguments(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
