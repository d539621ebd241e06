"""Reading what a command is given, so that every error names its file."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from crossword.core.document import CROSSWORD, DRAFT, from_document
from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_FILE_BYTES, MAX_PUZZLE_BYTES, check_bytes
from crossword.core.link import decode_link
from crossword.core.puzzle import Puzzle
from crossword.formats import read_puzzle, unlock
from crossword.text.decode import decode

STDIN = "-"


def warn(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"crossword: {note}", file=sys.stderr)


@contextmanager
def text_of(name: str | Path) -> Iterator[str]:
    """The file's text. An error in reading or using it says which file it was."""
    with _naming(name):
        yield decode(_read(name, MAX_FILE_BYTES))


def load_puzzle(name: str, key: str | None = None) -> Puzzle:
    if name.startswith(("http://", "https://")):
        document = decode_link(name)
        if document.get("kind") not in (CROSSWORD, DRAFT):
            raise PuzzleError("This link holds another kind of puzzle, not a crossword.")
        puzzle = from_document(document)
    else:
        with _naming(name):
            opened = read_puzzle(_read(name, MAX_PUZZLE_BYTES))
        warn(f"{name}: {warning}" for warning in opened.warnings)
        puzzle = opened.puzzle
    return puzzle if key is None else unlock(puzzle, key)


@contextmanager
def _naming(name: str | Path) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"{'standard input' if name == STDIN else name}: {error}") from error


def _read(name: str | Path, limit: int) -> bytes:
    if name == STDIN:
        data = sys.stdin.buffer.read(limit + 1)
    else:
        with open(name, "rb") as file:
            data = file.read(limit + 1)
    check_bytes(len(data), limit)
    return data
