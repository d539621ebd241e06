"""Other people's files, against values that were derived without this code."""

import json

import pytest

from crossword.core import markup
from crossword.core.errors import PuzzleError
from crossword.core.puzzle import ACROSS
from crossword.formats import read_puzzle


@pytest.fixture(scope="module")
def files(samples):
    folder = samples / "puzzles"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return {name: ((folder / name).read_bytes(), facts) for name, facts in expected.items()}


def facts_of(data):
    try:
        puzzle = read_puzzle(data).puzzle
    except PuzzleError as error:
        return {"expect": "refuse", "error": str(error)}
    across = [markup.plain(clue.text) for clue in puzzle.clues if clue.direction == ACROSS]
    return {
        "expect": "open",
        "width": puzzle.width,
        "height": puzzle.height,
        "title": puzzle.title,
        "rows": puzzle.rows(),
        "clue_count": len(puzzle.clues),
        "first_across_clue": across[0] if across else None,
    }


def test_every_sample_is_as_expected(files):
    wrong = {}
    for name, (data, expected) in files.items():
        found = facts_of(data)
        for key in expected.keys() - {"source", "features", "note"}:
            wanted = " ".join(expected[key].split()) if key == "title" else expected[key]
            if found.get(key) != wanted:
                wrong[name, key] = found.get(key, found.get("error"))
    assert wrong == {}
