import pytest

from crossword.core.steps import finish
from crossword.fill.repeats import family
from crossword.words.index import build_index
from tests.fill.grids import entries, fill, grid, index_of


@pytest.mark.parametrize(
    "entries",
    ["EAT EATS EATER EATERS", "STREET STREETCAR", "RUN RUNNER", "OLD OLDEN OLDER", "WOMAN WOMEN"],
)
def test_near_repeats_are_one_family(entries):
    assert len({family(entry) for entry in entries.split()}) == 1


def test_entries_that_only_look_alike_are_not():
    assert len({family(entry) for entry in ("RAT", "RATE", "RATION", "OVER", "OVA")}) == 5


def second_entry(first, words):
    """What is put under a typed entry, in a slot as long as the first of `words`."""
    scores = index_of(words).scores
    length = len(next(iter(scores)))
    width = max(length, len(first))
    puzzle = grid(f"{first:#<{width}} {'#' * width} {'.' * length:#<{width}}")
    spelling = {"TACOBAR": "TACO BAR", "AREAMAPS": "AREA MAPS", "REMOTEAREA": "REMOTE AREA"}
    index = finish(build_index(scores, 0, lambda entry: spelling.get(entry, entry)))
    return entries(puzzle, fill(puzzle, index).letters)[1]


@pytest.mark.parametrize(
    ("typed", "words", "expected"),
    [
        ("AREAMAPS", "AREA:70 ZONE", "ZONE"),
        ("AREAMAPS", "REMOTEAREA:70 BACKWATERS", "BACKWATERS"),
        ("TACOS", "TACOBAR:70 CANTINA", "CANTINA"),
        ("TACOTUESDAY", "TACOBAR:70 CANTINA TACO", "CANTINA"),
        ("NACHOS", "TACOBAR:70 CANTINA", "TACOBAR"),
        ("AREAMAPS", "AREA", "AREA"),
    ],
)
def test_a_word_is_shared_only_if_nothing_else_fits(typed, words, expected):
    assert second_entry(typed, words) == expected
