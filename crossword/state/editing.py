"""What each key and command does to a crossword that is being made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.errors import PuzzleError
from crossword.core.grid import try_word
from crossword.core.letters import is_letter, upper
from crossword.core.limits import check_size
from crossword.core.puzzle import ACROSS, BLOCK, DOWN, OPEN, VOID, Cell
from crossword.core.record import with_items
from crossword.core.symmetry import partner
from crossword.state.cursor import step
from crossword.state.draft import agrees, reslot

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from crossword.core.puzzle import Puzzle
    from crossword.state.draft import Draft

BLOCK_KEYS = (".", "#", "■")
SHADE = "#d0d0d0"


def press(draft: Draft, key: str) -> Draft:
    cursor = draft.cursor
    if key in BLOCK_KEYS:
        return _advance(toggle_block(draft, cursor.cell), cursor.direction, 1)
    if len(key) == 1 and is_letter(key):
        return type_text(draft, key)
    if key == "Backspace" and not draft.letters[cursor.cell] and _is_open(draft, cursor.cell):
        draft = _advance(draft, cursor.direction, -1)
        return write(draft, {draft.cursor.cell: ""})
    if key in ("Backspace", "Delete"):
        is_open = _is_open(draft, cursor.cell)
        return write(draft, {cursor.cell: ""}) if is_open else toggle_block(draft, cursor.cell)
    moved = draft.slot_map.navigate(cursor, key, draft.letters)
    return draft if moved is None else draft.replace(cursor=moved)


def type_text(draft: Draft, text: str) -> Draft:
    """Write a letter, or a rebus, at the cursor and move along the slot."""
    if not _is_open(draft, draft.cursor.cell):
        draft = toggle_block(draft, draft.cursor.cell)
    draft = write(draft, {draft.cursor.cell: upper(text)})
    return draft.replace(cursor=draft.slot_map.along(draft.cursor, 1))


def write(draft: Draft, letters: Mapping[int, str]) -> Draft:
    """Put letters in open cells; "" empties one."""
    cells = draft.puzzle.cells
    changes = {
        index: cells[index].replace(answer=letter, given=cells[index].given and letter)
        for index, letter in letters.items()
        if cells[index].kind == OPEN and cells[index].answer != letter
    }
    if not changes:
        return draft
    puzzle = draft.puzzle.with_cells(changes)
    answers = with_items(draft.letters, {index: cell.answer for index, cell in changes.items()})
    clued_for = draft.clued_for
    # A clue written ahead of its answer belongs to the first answer that completes it.
    for number in {number for index in changes for number in draft.slot_map.through[index]}:
        if "?" in clued_for[number]:
            entry = puzzle.entry(puzzle.clues[number].cells)
            if agrees(clued_for[number], entry):
                clued_for = with_items(clued_for, {number: entry})
    return draft.replace(puzzle=puzzle, letters=answers, clued_for=clued_for)


def try_at(
    draft: Draft, word: str, cell: int, *, whole_slot: bool
) -> tuple[dict[int, str], list[int], str]:
    """The letters that `word` puts from `cell` on, the cells that clash, and why it cannot go."""
    width, direction = draft.puzzle.width, DOWN if draft.cursor.direction == DOWN else ACROSS
    fit = try_word(
        draft.puzzle.rows(), word, divmod(cell, width), direction, whole_slot=whole_slot, first=1
    )
    letters = {row * width + col: letter for (row, col), letter in fit.letters.items()}
    return letters, [row * width + col for row, col in fit.clashes], fit.reason


def toggle_block(draft: Draft, cell: int) -> Draft:
    return set_blocks(draft, [cell], _is_open(draft, cell))


def set_blocks(draft: Draft, cells: Iterable[int], blocked: bool) -> Draft:
    """Block or open the cells and their symmetric twins."""
    puzzle = draft.puzzle
    cells = set(cells)
    cells.update([partner(cell, puzzle.width, puzzle.height, draft.symmetry) for cell in cells])
    changes = {
        cell: Cell(kind=BLOCK if blocked else OPEN)
        for cell in cells
        if _is_open(draft, cell) == blocked
    }
    return reslot(draft, puzzle.with_cells(changes)) if changes else draft


def set_pattern(draft: Draft, blocks: Iterable[int]) -> Draft:
    """Make exactly these cells blocks. Voids stay, and the cursor ends up in a slot."""
    blocks = set(blocks)
    changes = {
        index: Cell(kind=BLOCK if index in blocks else OPEN)
        for index, cell in enumerate(draft.puzzle.cells)
        if cell.kind != VOID and (cell.kind == BLOCK) != (index in blocks)
    }
    draft = reslot(draft, draft.puzzle.with_cells(changes))
    if draft.cursor.slot is not None:
        return draft
    return draft.replace(cursor=draft.slot_map.next_slot(draft.cursor, draft.letters, 1))


def decorate(draft: Draft, cells: Iterable[int], feature: str) -> Draft:
    """Switch "circled", "shade", "bar_right" or "bar_below" on, or off if all have it."""
    old = {cell: draft.puzzle.cells[cell] for cell in cells if _is_open(draft, cell)}
    turn_on = not all(getattr(cell, feature) for cell in old.values())
    value = (SHADE if turn_on else "") if feature == "shade" else turn_on
    puzzle = draft.puzzle.with_cells(
        {i: cell.replace(**{feature: value}) for i, cell in old.items()}
    )
    return reslot(draft, puzzle) if feature.startswith("bar") else draft.replace(puzzle=puzzle)


def resize(draft: Draft, width: int, height: int) -> Draft:
    """Grow or crop at the right and the bottom."""
    check_size(width, height)
    old = draft.puzzle
    moved = {
        row * old.width + col: row * width + col
        for row in range(min(height, old.height))
        for col in range(min(width, old.width))
    }
    blank = old.replace(width=width, height=height, cells=(Cell(),) * (width * height))
    puzzle = blank.with_cells({new: old.cells[index] for index, new in moved.items()})
    return reslot(draft, puzzle, moved)


def replace_grid(draft: Draft, grid: Puzzle) -> Draft:
    """Take another puzzle's cells, keeping the title and whichever clues still have a place."""
    draft = resize(draft, grid.width, grid.height)
    return reslot(draft, draft.puzzle.replace(cells=grid.cells))


def write_clue(draft: Draft, number: int, text: str) -> Draft:
    clue = draft.puzzle.clues[number].replace(text=text)
    entry = draft.puzzle.entry(clue.cells) if text else ""
    puzzle = draft.puzzle.replace(clues=with_items(draft.puzzle.clues, {number: clue}))
    return draft.replace(puzzle=puzzle, clued_for=with_items(draft.clued_for, {number: entry}))


def use_spare(draft: Draft, number: int) -> Draft:
    """Give the current slot a clue that had lost its own."""
    if draft.cursor.slot is None:
        raise PuzzleError("Put the cursor in the slot that should take this clue.")
    spare = draft.spare[:number] + draft.spare[number + 1 :]
    return write_clue(draft, draft.cursor.slot, draft.spare[number][0].text).replace(spare=spare)


def rectangle(corner: int, opposite: int, width: int) -> list[int]:
    top, bottom = sorted((corner // width, opposite // width))
    left, right = sorted((corner % width, opposite % width))
    return [row * width + col for row in range(top, bottom + 1) for col in range(left, right + 1)]


def _is_open(draft: Draft, cell: int) -> bool:
    return draft.puzzle.cells[cell].kind == OPEN


def _advance(draft: Draft, direction: str, way: int) -> Draft:
    keys = ("ArrowLeft", "ArrowRight") if direction == ACROSS else ("ArrowUp", "ArrowDown")
    cell = step(draft.cursor.cell, keys[way > 0], draft.puzzle.width, draft.puzzle.height)
    return draft if cell is None else draft.replace(cursor=draft.slot_map.at(cell, direction))
