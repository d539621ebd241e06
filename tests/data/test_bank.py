"""The mechanical rules of the written clues. Whether a clue is true takes a reader."""

import re
from collections import Counter

import pytest

from crossword.clues.audience import FAMILY, GENERAL
from crossword.clues.lookup import MARKS, BankClue
from crossword.core.data import STATIC
from crossword.words.breaks import closed_up
from scripts.clues.labels import bank_rows, derived_files

pytestmark = pytest.mark.slow

LONGEST_CLUE = 60
ENDINGS = ("S", "ES", "ED", "D", "ING", "ER", "R", "EST", "LY", "Y")


@pytest.fixture(scope="module")
def rows():
    return bank_rows()


@pytest.fixture(scope="module")
def clues(rows):
    return [(closed_up(row[0]), clue.lstrip(MARKS)) for row in rows for clue in row[2:]]


def stems(word):
    shorter = {word.removesuffix(ending) for ending in ENDINGS}
    return {word} | {stem for stem in shorter if len(stem) > 3}


def gives_away(entry, clue):
    """Whether a word of the clue shares the entry's stem, or a run of its words spells it."""
    words = re.findall("[A-Z]+", clue.upper().replace("'", ""))
    runs = {"".join(words[at : at + count]) for at in range(len(words)) for count in (2, 3, 4)}
    entry_stems = stems(entry)
    return entry in runs or any(entry_stems & stems(word) for word in words)


def is_well_formed(clue):
    return (
        re.fullmatch(r"""[A-Z0-9"_][A-Za-z0-9 "'_.,:;!?()&/+-]*""", clue)
        and clue == " ".join(clue.split())
        and clue.count('"') % 2 == 0
        and clue.count("(") == clue.count(")")
        and set(re.findall("_+", clue)) <= {"___"}
    )


@pytest.mark.parametrize(
    ("entry", "clue", "expected"),
    [
        ("CAT", "Cat, e.g.", True),
        ("BAKED", "Bakes bread", True),
        ("ICETEA", "Ice tea", True),
        ("ART", "Part of a museum", False),
    ],
)
def test_a_giveaway_is_recognized(entry, clue, expected):
    assert gives_away(entry, clue) == expected


def test_the_bank_is_sorted_and_its_index_is_current():
    stale = [name for name, text in derived_files().items() if (STATIC / name).read_text() != text]
    assert stale == [], "run python -m scripts.clues.labels"


def test_no_entry_has_two_lines(rows):
    counts = Counter(closed_up(row[0]) for row in rows)
    assert [entry for entry, count in counts.items() if count > 1] == []


def test_a_line_is_a_spelling_a_label_and_different_clues_the_first_unmarked(rows):
    def is_sound(spelling, label, first, *others):
        texts = {clue.lstrip(MARKS) for clue in others}
        has_head = re.fullmatch("[A-Z]+([ -][A-Z]+)* [cfgm][uk]?n?a?[ds]?", f"{spelling} {label}")
        return has_head and first[0] not in MARKS and len(texts - {first}) == len(others)

    assert [row for row in rows if not is_sound(*row)] == []


def test_clues_are_short_plain_text(clues):
    assert [clue for _, clue in clues if len(clue) > LONGEST_CLUE] == []
    assert [clue for _, clue in clues if not is_well_formed(clue)] == []


def test_no_clue_contains_its_answer(clues):
    assert [(entry, clue) for entry, clue in clues if gives_away(entry, clue)] == []


def test_the_bank_is_large_enough(rows):
    assert len(rows) >= 45_000


def test_thousands_of_entries_have_three_clues_for_their_own_audience(rows):
    def count(_spelling, label, *marked):
        written = [BankClue("", clue.removesuffix(clue.lstrip(MARKS))) for clue in marked]
        audience = FAMILY if label[0] in "cf" else GENERAL
        return sum(clue.suits(audience, british=False) for clue in written)

    assert sum(count(*row) >= 3 for row in rows) >= 3_000
