"""`crossword show`, `convert` and `link`."""

import json
from argparse import Namespace
from pathlib import Path

from crossword.core.document import kind_for, to_document
from crossword.core.errors import PuzzleError
from crossword.core.grid import grid_string
from crossword.core.link import encode_link
from crossword.core.markup import plain
from crossword.core.puzzle import Puzzle
from crossword.formats import WRITABLE, write_puzzle
from crossword.state.clues import by_direction, full_text, heading
from crossword.tools.inputs import load_puzzle, warn


def show(options: Namespace) -> None:
    """Print a puzzle's grid and clues."""
    puzzle = load_puzzle(options.file, options.key)
    print(to_json(summary(puzzle)) if options.json else picture(puzzle))


def convert(options: Namespace) -> None:
    """Write a puzzle in another format."""
    save(load_puzzle(options.file, options.key), options.out, options.format)


def link(options: Namespace) -> None:
    """Print a link that holds the whole puzzle."""
    puzzle = load_puzzle(options.file, options.key)
    if not options.progress:
        puzzle = puzzle.replace(saved=())
    print(f"{options.base.partition('#')[0]}#{encode_link(to_document(puzzle, kind_for(puzzle)))}")


def save(puzzle: Puzzle, path: Path, kind: str | None = None) -> None:
    kind = kind or path.suffix.lower().removeprefix(".")
    if kind not in WRITABLE:
        extensions = ", ".join(f".{name}" for name in WRITABLE)
        raise PuzzleError(f"{path}: the name must end in one of {extensions}.")
    written = write_puzzle(puzzle, kind)
    path.write_bytes(written.data)
    if written.dropped:
        warn([f"{path} cannot hold: {'; '.join(written.dropped)}."])


def summary(puzzle: Puzzle) -> dict[str, object]:
    return {
        "width": puzzle.width,
        "height": puzzle.height,
        "title": puzzle.title,
        "rows": puzzle.rows(),
        "clues": [
            {"direction": clue.direction, "label": clue.label, "text": plain(clue.text)}
            for clue in puzzle.clues
        ],
    }


def picture(puzzle: Puzzle) -> str:
    parts = ["\n".join(filter(None, [puzzle.title, puzzle.author])), grid_string(puzzle.rows())]
    for direction, numbers in by_direction(puzzle.clues):
        clues = (puzzle.clues[number] for number in numbers)
        lines = [f"{clue.label:>4}  {plain(full_text(clue))}".rstrip() for clue in clues]
        parts.append("\n".join([heading(direction), *lines]))
    text = "\n\n".join(filter(None, [*parts, plain(puzzle.notes)]))
    # A link's text is a stranger's, and must not steer the terminal.
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
