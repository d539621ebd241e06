"""Other people's files, against values that were derived without this code."""

import json

import puz
import pytest
from xdformat.xdfile import xdfile

from crossword.core import markup
from crossword.core.errors import PuzzleError
from crossword.core.puzzle import ACROSS
from crossword.formats import WRITABLE, read_puzzle, unlock, write_puzzle
from tests.formats.checks import assert_round_trip, opened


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


@pytest.fixture(scope="module")
def real_puzzles(files):
    return {
        name: opened(data) for name, (data, facts) in files.items() if facts["expect"] == "open"
    }


@pytest.mark.parametrize("format", WRITABLE)
def test_every_sample_survives_each_writer(real_puzzles, format):
    for puzzle in real_puzzles.values():
        assert_round_trip(puzzle, format)


def test_ipuz_keeps_all_but_the_lock(real_puzzles):
    for puzzle in real_puzzles.values():
        assert opened(write_puzzle(puzzle, "ipuz").data) == puzzle.replace(lock=None)


def test_puzpy_reads_what_we_write(real_puzzles):
    for puzzle in real_puzzles.values():
        strict = puz.load(write_puzzle(puzzle, "puz").data)
        assert (strict.width, strict.title) == (puzzle.width, puzzle.title)


def test_xdformat_reads_what_we_write(real_puzzles):
    for puzzle in real_puzzles.values():
        written = write_puzzle(puzzle, "xd")
        theirs = xdfile(written.data.decode())
        assert (theirs.width(), theirs.height()) == (puzzle.width, puzzle.height)
        assert theirs.get_header("Title") == puzzle.title
        assert len(theirs.clues) >= len(opened(written.data).clues)


@pytest.mark.parametrize(("name", "key"), [
    ("puz/puzpy-nyt_locked.puz", "7844"),
    ("puz/xpuz-NYT_Feb0216-locked-8329.puz", "8329"),
])  # fmt: skip
def test_locked_samples_unlock(files, real_puzzles, name, key):
    strict = puz.load(files[name][0])
    assert strict.unlock_solution(int(key))
    cells = unlock(real_puzzles[name], key).cells
    assert "".join(cell.answer or "." for cell in cells) == strict.solution


def test_only_stale_checksums_are_warned_of(files, real_puzzles):
    for name in real_puzzles:
        data, facts = files[name]
        is_warned = any("checksum" in warning for warning in read_puzzle(data).warnings)
        assert is_warned == ("bad-checksum" in facts["features"]), name
