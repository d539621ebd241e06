"""What each key and command does to a crossword that is being solved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.fields import damaged, field, items
from crossword.core.letters import upper
from crossword.core.puzzle import OPEN
from crossword.core.record import Record, with_items
from crossword.state.cursor import SlotMap

if TYPE_CHECKING:
    from collections.abc import Iterable

    from crossword.core.fields import Json
    from crossword.core.puzzle import Puzzle
    from crossword.state.cursor import Cursor
    from crossword.state.settings import Settings

PENCIL, WRONG, RIGHT, REVEALED, GIVEN = "pencil", "wrong", "right", "revealed", "given"
_FIXED = (RIGHT, REVEALED, GIVEN)  # known to be right, so typing passes over them
UNFINISHED, MISTAKEN, FILLED, SOLVED = "unfinished", "mistaken", "filled", "solved"


class Solving(Record):
    def __init__(
        self,
        puzzle: Puzzle,
        slot_map: SlotMap,
        letters: tuple[str, ...],
        marks: dict[int, str],
        cursor: Cursor,
    ) -> None:
        self.puzzle = puzzle
        self.slot_map = slot_map
        self.letters = letters
        self.marks = marks
        self.cursor = cursor


def start(puzzle: Puzzle, progress: Json | None = None) -> Solving:
    """From saved progress if there is any, else from the letters that came with the puzzle."""
    progress = progress or {}
    count = len(puzzle.cells)
    letters = items(progress, "letters", str) or list(puzzle.saved) or [""] * count
    marks = items(progress, "marks", str) or [""] * count
    if len(letters) != count or len(marks) != count:
        raise damaged("letters")
    for index, cell in enumerate(puzzle.cells):
        if cell.given or cell.kind != OPEN:
            letters[index], marks[index] = cell.given, GIVEN if cell.given else ""
    slot_map = SlotMap(puzzle)
    cursor, index = slot_map.first(), field(progress, "cell", -1)
    if 0 <= index < count and slot_map.stops[index]:
        cursor = slot_map.at(index, field(progress, "direction", ""))
    marked = {index: mark for index, mark in enumerate(marks) if mark}
    return Solving(puzzle, slot_map, tuple(letters), marked, cursor)


def progress_of(state: Solving) -> Json:
    return {
        "letters": list(state.letters),
        "marks": [state.marks.get(index, "") for index in range(len(state.letters))],
        "cell": state.cursor.cell,
        "direction": state.cursor.direction,
    }


def press(state: Solving, key: str, settings: Settings) -> Solving:
    """Any key that is not a letter."""
    if key == "Backspace":
        return _backspace(state)
    if key == "Delete":
        return clear(state, [state.cursor.cell])
    if key == " " and settings.space_clears:
        cursor = state.slot_map.along(state.cursor, 1)
        return clear(state, [state.cursor.cell]).replace(cursor=cursor)
    moved = state.slot_map.navigate(state.cursor, key, state.letters)
    return state if moved is None else state.replace(cursor=moved)


def type_text(state: Solving, text: str, settings: Settings, *, pencil: bool = False) -> Solving:
    """Write a letter, or a rebus, at the cursor and move on."""
    cell, text = state.cursor.cell, upper(text)
    overwrites = bool(state.letters[cell])
    if state.marks.get(cell) not in _FIXED:
        state = _write(state, {cell: (text, PENCIL if pencil else "")})
        if settings.autocheck:
            state = check(state, [cell])
    return state.replace(cursor=_after_typing(state, settings, overwrites))


def clear(state: Solving, cells: Iterable[int]) -> Solving:
    loose = [cell for cell in cells if state.marks.get(cell) not in _FIXED]
    return _write(state, {cell: ("", "") for cell in loose if state.letters[cell]})


def check(state: Solving, cells: Iterable[int]) -> Solving:
    changes = {}
    for cell in cells:
        letter, answer = state.letters[cell], state.puzzle.cells[cell].answer
        if letter and answer and state.marks.get(cell) not in _FIXED:
            changes[cell] = (answer, RIGHT) if _agrees(letter, answer) else (letter, WRONG)
    return _write(state, changes)


def reveal(state: Solving, cells: Iterable[int]) -> Solving:
    answers = [(cell, state.puzzle.cells[cell].answer) for cell in cells]
    return _write(
        state,
        {
            cell: (answer, REVEALED)
            for cell, answer in answers
            if answer and state.letters[cell] != answer and state.marks.get(cell) != GIVEN
        },
    )


def take_letters(state: Solving, letters: tuple[str, ...]) -> Solving:
    """Fill the empty cells from someone else's progress."""
    empty = [cell for cell in _open_cells(state) if not state.letters[cell]]
    return _write(state, {cell: (letters[cell], "") for cell in empty if letters[cell]})


def scope(state: Solving, name: str) -> Iterable[int]:
    """The cells of the current "cell", "word" or "puzzle"."""
    if name == "puzzle":
        return _open_cells(state)
    return state.slot_map.cells(state.cursor) if name == "word" else [state.cursor.cell]


def outcome(state: Solving) -> str:
    """FILLED is as far as a puzzle without a solution can be judged."""
    stops, letters, puzzle = state.slot_map.stops, state.letters, state.puzzle
    if letters.count("") > stops.count(False) or not all(letters[c] for c in _open_cells(state)):
        return UNFINISHED
    if puzzle.lock:
        return SOLVED if _lock_checksum(state) == puzzle.lock.checksum else MISTAKEN
    for letter, cell in zip(letters, puzzle.cells):
        if cell.answer and not cell.given and not _agrees(letter, cell.answer):
            return MISTAKEN
    return SOLVED if puzzle.has_solution() else FILLED


def share_filled(state: Solving) -> float:
    cells = [cell for cell in _open_cells(state) if state.marks.get(cell) != GIVEN]
    return sum(1 for cell in cells if state.letters[cell]) / max(1, len(cells))


def _open_cells(state: Solving) -> list[int]:
    return [cell for cell, is_open in enumerate(state.slot_map.stops) if is_open]


def _agrees(letter: str, answer: str) -> bool:
    """As in newspapers' apps, a rebus cell also takes its first letter."""
    return letter in (answer, answer[0])


def _write(state: Solving, changes: dict[int, tuple[str, str]]) -> Solving:
    if not changes:
        return state
    letters = with_items(state.letters, {cell: letter for cell, (letter, _) in changes.items()})
    marks = state.marks
    for cell, (_, mark) in changes.items():
        if marks.get(cell, "") != mark:
            marks = dict(marks) if marks is state.marks else marks
            marks[cell] = mark
    return state.replace(letters=letters, marks=marks)


def _after_typing(state: Solving, settings: Settings, overwrites: bool) -> Cursor:
    cursor, cells = state.cursor, state.slot_map.cells(state.cursor)
    position = cells.index(cursor.cell)
    ahead = cells[position + 1 :]
    # Someone who types over a letter is correcting the word, and wants the very next cell.
    if settings.skip_filled and not overwrites:
        for cell in ahead + cells[:position]:
            if not state.letters[cell]:
                return cursor.replace(cell=cell)
        if not settings.jump_at_end:
            return cursor.replace(cell=cells[-1])
    elif ahead:
        return cursor.replace(cell=ahead[0])
    return state.slot_map.next_slot(cursor, state.letters, 1) if settings.jump_at_end else cursor


def _backspace(state: Solving) -> Solving:
    cleared = clear(state, [state.cursor.cell])
    if cleared is not state:
        return cleared
    slot_map = state.slot_map
    cursor = slot_map.along(state.cursor, -1)
    if cursor == state.cursor:
        # At the start of a word, go on from the end of the one before.
        before = slot_map.neighbour(cursor, -1)
        # A held key must not wrap round and eat the last word too.
        if (before.slot or 0) < (cursor.slot or 0):
            cursor = slot_map.along(before, len(state.letters))
    return clear(state, [cursor.cell]).replace(cursor=cursor)


def _lock_checksum(state: Solving) -> int:
    """The .puz checksum of the solver's letters, taken column by column."""
    total, width = 0, state.puzzle.width
    for cell in sorted(_open_cells(state), key=lambda cell: (cell % width, cell)):
        total = ((total >> 1 | (total & 1) << 15) + ord(state.letters[cell][0])) & 0xFFFF
    return total
