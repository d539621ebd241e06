"""The bundled puzzles keep the rules that an editor would hold them to."""

import re
from pathlib import Path

import pytest

from crossword.core.numbering import slots
from crossword.core.stems import stem
from crossword.formats import read_puzzle

FOLDER = Path(__file__).parents[2] / "static" / "puzzles"
SIZES = {"mini": 5, "midi": 7, "daily": 15}
REFERENCES = re.compile(r"((?:\d+-(?:, | and )?)+)(Across|Down)")  # "17-, 31- and 46-Across"


@pytest.fixture(params=sorted(FOLDER.glob("*.xd")), ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture
def puzzle(path):
    return read_puzzle(path.read_bytes()).puzzle


def referred_entries(puzzle, clue):
    entries = {(other.direction, other.label): puzzle.entry(other.cells) for other in puzzle.clues}
    return [
        entries.get((direction.lower(), label))
        for labels, direction in REFERENCES.findall(clue.text)
        for label in re.findall(r"\d+", labels)
    ]


def test_it_opens_cleanly_with_its_credits(path, puzzle):
    assert read_puzzle(path.read_bytes()).warnings == []
    assert puzzle.width == puzzle.height == SIZES[path.stem.partition("-")[0]]
    assert puzzle.has_solution()
    assert puzzle.author == "Crossword"
    assert puzzle.title
    assert puzzle.copyright


def test_every_slot_has_a_clue_and_the_answer_printed_beside_it(path, puzzle):
    assert [clue.cells for clue in puzzle.clues] == [slot.cells for slot in slots(puzzle)]
    assert all(clue.text for clue in puzzle.clues)
    printed = re.findall(r" ~ ([A-Z]+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    assert printed == [puzzle.entry(clue.cells) for clue in puzzle.clues]


def test_the_grid_is_symmetric_and_fully_crossed(puzzle):
    is_open = [bool(cell.answer) for cell in puzzle.cells]
    assert is_open == is_open[::-1]
    assert min(len(clue.cells) for clue in puzzle.clues) >= 3
    assert sum(len(clue.cells) for clue in puzzle.clues) == 2 * sum(is_open)


def test_no_entry_or_stem_repeats(puzzle):
    stems = [stem(puzzle.entry(clue.cells)) for clue in puzzle.clues]
    assert sorted(stems) == sorted(set(stems))


def test_no_clue_gives_its_answer_away(puzzle):
    for clue in puzzle.clues:
        assert puzzle.entry(clue.cells) not in re.sub("[^A-Z]", "", clue.text.upper()), clue.text


def test_cross_references_point_at_the_intended_entries():
    puzzle = read_puzzle((FOLDER / "daily-1.xd").read_bytes()).puzzle
    references = {puzzle.entry(clue.cells): referred_entries(puzzle, clue) for clue in puzzle.clues}
    assert {entry: targets for entry, targets in references.items() if targets} == {
        "CROSSWORDS": ["SORETHROAT", "STEAMEDRICE", "MADSCRAMBLE"],
        "ADSALE": ["ELLE"],
        "ROPE": ["LASSO"],
        "MODEST": ["GLOAT"],
    }
