import pytest

from crossword.search.scoring import points

pytestmark = pytest.mark.micropython


def test_points_by_length():
    assert [points("a" * length) for length in range(10)] == [0, 0, 0, 1, 1, 2, 3, 5, 11, 11]


def test_only_letters_count():
    assert (points("quiet"), points("X-ray"), points("éclair")) == (2, 1, 3)
