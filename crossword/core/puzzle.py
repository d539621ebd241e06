"""The crossword model. A cell is named by its index, `row * width + col`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.record import Record, with_items

if TYPE_CHECKING:
    from collections.abc import Mapping

BLOCK_MARK = "■"
ACROSS, DOWN = "across", "down"
OPEN, BLOCK, VOID = "open", "block", "void"
AMERICAN, BRITISH, BARRED = STYLES = ("american", "british", "barred")


class Cell(Record):
    def __init__(
        self,
        answer: str = "",  # capitals; several in a rebus cell; "" where unknown
        *,
        kind: str = OPEN,
        given: str = "",  # shown to the solver from the start
        label: str = "",
        circled: bool = False,
        shade: str = "",  # "#rrggbb" in lower case, or ""
        bar_right: bool = False,
        bar_below: bool = False,
        alternatives: tuple[str, ...] = (),  # other right answers
        mark: str = "",  # small text in the far corner, which numbers no slot
    ) -> None:
        self.answer = answer
        self.kind = kind
        self.given = given
        self.label = label
        self.circled = circled
        self.shade = shade
        self.bar_right = bar_right
        self.bar_below = bar_below
        self.alternatives = alternatives
        self.mark = mark


class Clue(Record):
    def __init__(
        self,
        direction: str,  # ACROSS, DOWN, or a file's own in lower case, such as "diagonal"
        label: str,  # as printed: "17", "2/3" for a linked clue, or ""
        text: str = "",  # in the markup of core.markup
        cells: tuple[int, ...] = (),  # in writing order, linked slots included; () if not known
        enumeration: str = "",  # "3,4", without brackets
        explanation: str = "",  # markup, for a solver who has the answer
        spelling: str = "",  # the answer as it was typed, "red blood cell", for a word bank
        own: bool = False,  # the answer is from the maker's own list
        suggested: bool = False,  # the text is the clue bank's, and no person has vouched for it
        written_for: str = "",  # the answer that the text was written for, if that has changed
    ) -> None:
        self.direction = direction
        self.label = label
        self.text = text
        self.cells = cells
        self.enumeration = enumeration
        self.explanation = explanation
        self.spelling = spelling
        self.own = own
        self.suggested = suggested
        self.written_for = written_for


class Lock(Record):
    """The scrambled solution of a locked .puz. Its checksum still tells a right solve."""

    def __init__(
        self, letters: str, checksum: int, rebus: tuple[tuple[int, str], ...] = ()
    ) -> None:
        self.letters = letters  # the file's solution grid, row by row, "." for a block
        self.checksum = checksum
        self.rebus = rebus  # (cell, answer): only the first letter of each is scrambled


class Puzzle(Record):
    def __init__(
        self,
        width: int,
        height: int,
        cells: tuple[Cell, ...],
        clues: tuple[Clue, ...] = (),  # Across, Down, then others, each in the order listed
        *,
        title: str = "",
        author: str = "",
        copyright: str = "",
        editor: str = "",
        publisher: str = "",
        date: str = "",  # "2026-12-25" where the day is known, else as the file wrote it
        notes: str = "",  # markup; the six above are plain text
        explanation: str = "",  # markup, for a solver who has finished
        saved: tuple[str, ...] = (),  # a solver's letters, one a cell; () if there are none
        lock: Lock | None = None,
        diagramless: bool = False,
        word_bank: bool = False,  # list the answers for the solver
        style: str = "",  # one of STYLES, or "" until one is chosen: see core.styles
        show_breaks: bool = False,  # draw the enumerations' word breaks in the grid
        hidden_message: str = "",  # a phrase, as it was typed
        message_cells: tuple[int, ...] = (),  # the cells that spell it, in order
        recipient: str = "",  # of a present. Its closing words are the explanation.
        sender: str = "",
        greeting: str = "",
        design: str = "",  # the name of a present's look
    ) -> None:
        self.width = width
        self.height = height
        self.cells = cells
        self.clues = clues
        self.title = title
        self.author = author
        self.copyright = copyright
        self.editor = editor
        self.publisher = publisher
        self.date = date
        self.notes = notes
        self.explanation = explanation
        self.saved = saved
        self.lock = lock
        self.diagramless = diagramless
        self.word_bank = word_bank
        self.style = style
        self.show_breaks = show_breaks
        self.hidden_message = hidden_message
        self.message_cells = message_cells
        self.recipient = recipient
        self.sender = sender
        self.greeting = greeting
        self.design = design

    def rows(self) -> list[list[str]]:
        """The answers as a grid: "■" for a block or void, "" where unknown."""
        marks = [cell.answer if cell.kind == OPEN else BLOCK_MARK for cell in self.cells]
        return [marks[start : start + self.width] for start in range(0, len(marks), self.width)]

    def entry(self, cells: tuple[int, ...]) -> str:
        """The answer in `cells`, with "?" for each that is unknown."""
        return "".join([self.cells[index].answer or "?" for index in cells])

    def has_solution(self) -> bool:
        return all(cell.answer for cell in self.cells if cell.kind == OPEN)

    def with_cells(self, changes: Mapping[int, Cell]) -> Puzzle:
        return self.replace(cells=with_items(self.cells, changes))
