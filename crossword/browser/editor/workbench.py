"""The draft on the screen: its grid, cursor, selection, history and saving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.dialogs import Prompt, show_keys
from crossword.browser.grid_input import GridInput
from crossword.browser.grid_view import GridView
from crossword.browser.notices import announce
from crossword.browser.saver import Saver
from crossword.core.document import DRAFT, from_document, to_document
from crossword.core.puzzle import OPEN
from crossword.core.record import with_items
from crossword.state import draft as drafts
from crossword.state import editing
from crossword.state.clues import spoken
from crossword.state.cursor import step
from crossword.state.history import History
from crossword.state.saves import Save
from crossword.state.typing_field import RETRACT

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from crossword.core.fields import Json
    from crossword.state.draft import Draft

KEYS = (
    ("Arrows", "Move; an arrow across the word turns"),
    ("Space", "Turn between Across and Down"),
    (". or #", "Block on or off"),
    ("Tab", "Next unfinished slot (with Shift: previous)"),
    ("Enter", "Write this slot’s clue"),
    ("Shift+arrows", "Select a region; so does dragging"),
    ("Backspace, Delete", "Clear the cell or the selection"),
    ("Insert, +", "Put several letters in one cell (a rebus)"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"),
    ("Escape", "Drop the selection, then leave the grid"),
    ("?", "This list"),
)
LETTERS, BLOCKS, SELECT = "letters", "blocks", "select"


class Workbench:
    def __init__(self, name: str | None, document: Json) -> None:
        self.saver = Saver(name, document, self._snapshot, self._adopt)
        self.history = History(drafts.start(from_document(document), self.saver.base.progress))
        self.selection: list[int] = []
        self.tool = LETTERS
        self.on_change: Callable[[Draft], object] = lambda _: None  # hears the draft before
        self.on_enter: Callable[[], object] = lambda: None
        self._anchor = self.draft.cursor.cell
        self._painting_blocks = False
        self._typing_in = ""
        self._ghosts: Mapping[int, str] = {}
        self._slot_cells: tuple[int, ...] = ()
        self._drawn_cells = self.draft.puzzle.cells

    @property
    def draft(self) -> Draft:
        return self.history.now

    def attach(self, host: dom.Node) -> None:
        self.view = GridView(host, "Crossword grid")
        self.keys = GridInput(self.view, "Crossword editor", self.press)
        self.view.on_pointer(self._press_cell, self._drag)
        self._draw()

    def document(self, kind: str = DRAFT) -> Json:
        return to_document(self.draft.puzzle, kind)

    def chosen_cells(self) -> list[int]:
        return self.selection or [self.draft.cursor.cell]

    def apply(self, draft: Draft, *, typing_in: str = "") -> None:
        """A run of changes with the same `typing_in` is undone as one."""
        old = self.draft
        is_change = draft.puzzle is not old.puzzle or draft.symmetry != old.symmetry
        is_step = is_change and not (typing_in and typing_in == self._typing_in)
        self._set(self.history.then(draft) if is_step else self.history.amend(draft))
        self._typing_in = typing_in

    def go_to(self, cells: tuple[int, ...], slot: int | None) -> None:
        slot_map, cursor = self.draft.slot_map, self.draft.cursor
        self.selection = []
        cursor = slot_map.at(cells[0], cursor.direction) if slot is None else slot_map.enter(slot)
        self.apply(self.draft.replace(cursor=cursor))

    def preview(self, letters: Mapping[int, str], clashes: Mapping[int, str] | None = None) -> None:
        """Show letters faintly in empty cells, until the next change."""
        held = self.draft.letters
        self._ghosts = {
            cell: letter for cell, letter in letters.items() if letter and not held[cell]
        }
        self.view.mark("clash", clashes or {})
        self._draw_letters()

    def press(self, key: str) -> None:
        draft = self.draft
        if key in ("Undo", RETRACT, "Redo"):
            self.selection, self._typing_in = [], ""
            self._set(self.history.redo() if key == "Redo" else self.history.undo())
        elif key.startswith("Shift+Arrow"):
            self._anchor = self._anchor if self.selection else draft.cursor.cell
            cell = step(
                draft.cursor.cell, key[len("Shift+") :], draft.puzzle.width, draft.puzzle.height
            )
            self._select_to(draft.cursor.cell if cell is None else cell)
        elif key in ("Insert", "+"):
            Prompt("Rebus", "Letters for this cell", draft.letters[draft.cursor.cell], self._rebus)
        elif key == "?":
            show_keys(KEYS)
        elif key == "Enter":
            self.on_enter()
        elif key == "Escape" and not self.selection:
            self.keys.leave()
        else:
            selection, self.selection = self.selection, []
            if selection and key in ("Backspace", "Delete"):
                self.apply(editing.write(draft, dict.fromkeys(selection, "")))
            else:
                self.apply(editing.press(draft, key))

    def _rebus(self, text: str) -> None:
        self.keys.focus()
        self.apply(editing.type_text(self.draft, dom.composed(text)))

    def _press_cell(self, cell: int, event: dom.Event) -> None:
        draft = self.draft
        self.keys.focus()
        if event.shiftKey:
            self._anchor = self._anchor if self.selection else draft.cursor.cell
            self._select_to(cell)
            return
        self._anchor, self.selection, self._typing_in = cell, [], ""
        if self.tool == BLOCKS:
            self._painting_blocks = draft.puzzle.cells[cell].kind == OPEN
            self._drag(cell)
        else:
            self.apply(draft.replace(cursor=draft.slot_map.click(draft.cursor, cell)))

    def _drag(self, cell: int) -> None:
        draft = self.draft
        if self.tool == BLOCKS:
            draft = draft.replace(cursor=draft.slot_map.at(cell, draft.cursor.direction))
            self.apply(editing.set_blocks(draft, [cell], self._painting_blocks), typing_in=BLOCKS)
        else:
            self._select_to(cell)

    def _select_to(self, cell: int) -> None:
        draft = self.draft
        cells = editing.rectangle(self._anchor, cell, draft.puzzle.width)
        self.selection = cells if len(cells) > 1 else []
        self.apply(draft.replace(cursor=draft.slot_map.at(cell, draft.cursor.direction)))
        announce(f"{len(cells)} selected")

    def _set(self, history: History[Draft], *, saves: bool = True) -> None:
        before, self.history = self.draft, history
        if (
            len(before.letters) != len(self.draft.letters)
            or before.puzzle.width != self.draft.puzzle.width
        ):
            self.selection, self._slot_cells = [], ()
        # Writing letters changes no cell's look, so the view is spared comparing them all.
        wrote = before.slot_map is self.draft.slot_map and before.letters is not self.draft.letters
        if before.puzzle.cells is not self.draft.puzzle.cells and not wrote:
            self._drawn_cells = self.draft.puzzle.cells
        self._ghosts = {}
        self._draw()
        if saves and (
            self.draft.puzzle is not before.puzzle or self.draft.symmetry != before.symmetry
        ):
            self.saver.changed()
        self.on_change(before)

    def _draw(self) -> None:
        draft, view = self.draft, self.view
        self._draw_letters()
        view.mark("clash", {})
        view.mark("chosen", dict.fromkeys(self.selection, "1"))
        cells = () if self.selection else draft.slot_map.cells(draft.cursor)
        if cells != self._slot_cells:
            self._slot_cells = cells
            view.mark("light", dict.fromkeys(cells, "word"))
            if cells and draft.cursor.slot is not None:
                announce(spoken(draft.puzzle.clues[draft.cursor.slot], draft.cursor.cell))
        self.keys.follow(draft.cursor.cell)

    def _draw_letters(self) -> None:
        letters = with_items(self.draft.letters, self._ghosts)
        self.view.show(self.draft.puzzle.width, self._drawn_cells, letters)
        self.view.mark("status", dict.fromkeys(self._ghosts, "preview"))

    def _snapshot(self) -> Save:
        puzzle = self.draft.puzzle
        cells = [cell for cell in puzzle.cells if cell.kind == OPEN]
        filled = 100 * sum(1 for cell in cells if cell.answer) // max(1, len(cells))
        clued = 100 * sum(1 for clue in puzzle.clues if clue.text) // max(1, len(puzzle.clues))
        status = f"{puzzle.width} × {puzzle.height}, {filled}% filled, {clued}% clued"
        return Save(self.document(), drafts.progress_of(self.draft), status, (filled + clued) // 2)

    def _adopt(self, save: Save) -> None:
        draft, cursor = drafts.start(from_document(save.document), save.progress), self.draft.cursor
        if cursor.cell < len(draft.letters):
            draft = draft.replace(cursor=draft.slot_map.at(cursor.cell, cursor.direction))
        self._set(self.history.then(draft), saves=False)
