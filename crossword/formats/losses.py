"""Naming what a puzzle loses in a format."""

from collections.abc import Callable

from crossword.core.puzzle import VOID, Puzzle
from crossword.formats.rich_text import is_styled

BARS = "bars"
CIRCLES = "circles"
CLUE_LINES = "line breaks in clues"
CLUE_STYLES = "formatting in clues"
CLUES = "clues"
DIAGRAMLESS = "diagramless mode"
GIVENS = "given letters"
HEADINGS = "title and credits"
LOCKED_SOLUTION = "the locked solution"
NOTE_STYLES = "formatting in the notes"
NOTES = "notes"
PROGRESS = "saved progress"
SHADING = "shading"
VOIDS = "voids (written as blocks)"
WORD_BANK = "the word bank"

_HAS: dict[str, Callable[[Puzzle], object]] = {
    BARS: lambda puzzle: any(cell.bar_right or cell.bar_below for cell in puzzle.cells),
    CIRCLES: lambda puzzle: any(cell.circled for cell in puzzle.cells),
    CLUE_LINES: lambda puzzle: any("\n" in clue.text for clue in puzzle.clues),
    CLUE_STYLES: lambda puzzle: any(is_styled(clue.text) for clue in puzzle.clues),
    CLUES: lambda puzzle: any(clue.text or clue.enumeration for clue in puzzle.clues),
    DIAGRAMLESS: lambda puzzle: puzzle.diagramless,
    GIVENS: lambda puzzle: any(cell.given for cell in puzzle.cells),
    HEADINGS: lambda puzzle: puzzle.title or puzzle.author or puzzle.copyright,
    LOCKED_SOLUTION: lambda puzzle: puzzle.lock,
    NOTE_STYLES: lambda puzzle: is_styled(puzzle.notes),
    NOTES: lambda puzzle: puzzle.notes,
    PROGRESS: lambda puzzle: any(puzzle.saved),
    SHADING: lambda puzzle: any(cell.shade for cell in puzzle.cells),
    VOIDS: lambda puzzle: any(cell.kind == VOID for cell in puzzle.cells),
    WORD_BANK: lambda puzzle: puzzle.word_bank,
}


def present(puzzle: Puzzle, *features: str) -> list[str]:
    """Those of `features` that the puzzle has."""
    return [feature for feature in features if _HAS[feature](puzzle)]
