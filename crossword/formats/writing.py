"""Writing a puzzle in a format chosen by name."""

from typing import TypeVar

from crossword.core.drawing import draw
from crossword.core.errors import PuzzleError
from crossword.core.gaps import held_back, sendable
from crossword.core.puzzle import Puzzle
from crossword.core.record import Record
from crossword.formats import losses
from crossword.formats.across_text_write import write_across_text
from crossword.formats.ipuz_write import write_ipuz
from crossword.formats.plain_grid import write_plain_grid
from crossword.formats.puz_write import write_puz
from crossword.formats.results import WrittenFile
from crossword.formats.rich_text import clean, one_line
from crossword.formats.xd_write import write_xd

_WRITERS = {
    "puz": write_puz,
    "ipuz": write_ipuz,
    "xd": write_xd,
    "txt": write_across_text,
    "grid": write_plain_grid,
}
WRITABLE = tuple(_WRITERS)

Part = TypeVar("Part", bound=Record)
PICTURES = ("svg", "blank svg")  # written too, but never read


def write_puzzle(puzzle: Puzzle, format: str) -> WrittenFile:
    """The puzzle in a WRITABLE format or as one of the PICTURES, and what it loses there."""
    if format in PICTURES:
        return _write_svg(_printable(sendable(puzzle)), solved=format == "svg")
    if format not in _WRITERS:
        raise PuzzleError(
            f"{format!r} is not a format that can be written. Use {', '.join(WRITABLE)} or svg."
        )
    sent, lost = _printable(sendable(puzzle)), []
    if format != "ipuz":
        lost = losses.present(sent, losses.GREETING)
    if sent.message_cells and format not in ("ipuz", "grid"):
        circles = {cell: sent.cells[cell].replace(circled=True) for cell in sent.message_cells}
        sent = sent.with_cells(circles)
        lost.append(f"{losses.MESSAGE} (its cells are circled)")
    written = _WRITERS[format](sent)
    notices = list(filter(None, [held_back(puzzle), *written.notices]))
    return WrittenFile(written.data, written.dropped + lost, notices)


def _write_svg(puzzle: Puzzle, *, solved: bool) -> WrittenFile:
    lost = [losses.CLUES, losses.NOTES, losses.EXPLANATIONS, losses.PROGRESS, losses.GREETING]
    lost += [losses.LOCKED_SOLUTION] if solved else []
    return WrittenFile(draw(puzzle, solved=solved).encode(), losses.present(puzzle, *lost))


def _printable(puzzle: Puzzle) -> Puzzle:
    """A link or a program may hold any text, but a NUL or a line break would end a file's field."""
    cells = (_cleaned(cell, ("answer", "given", "label", "mark")) for cell in puzzle.cells)
    clue_lines = ("direction", "label", "enumeration", "spelling")
    clues = (_cleaned(clue, clue_lines, ("text", "explanation")) for clue in puzzle.clues)
    credits = ("title", "author", "copyright", "editor", "publisher", "date")
    lines = (*credits, "hidden_message", "recipient", "sender", "design")
    return _cleaned(puzzle, lines, ("notes", "explanation", "greeting")).replace(
        cells=tuple(cells), clues=tuple(clues), saved=tuple(map(one_line, puzzle.saved))
    )


def _cleaned(part: Part, lines: tuple[str, ...], passages: tuple[str, ...] = ()) -> Part:
    texts = {name: one_line(getattr(part, name)) for name in lines}
    return part.replace(**texts, **{name: clean(getattr(part, name)) for name in passages})
