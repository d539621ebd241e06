"""A crossword being solved: its grid, current clue, clock and saving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, storage
from crossword.browser.dialogs import Prompt, show_keys
from crossword.browser.grid_input import GridInput
from crossword.browser.grid_view import GridView
from crossword.browser.html import button, h, rich
from crossword.browser.icons import icon_button
from crossword.browser.notices import announce, notify
from crossword.browser.saver import Saver
from crossword.browser.stopwatch import Stopwatch, clock_text
from crossword.core.document import from_document
from crossword.core.fields import field
from crossword.core.letters import is_letter
from crossword.state import solving
from crossword.state.clues import clue_name, full_text, references, spoken
from crossword.state.history import History
from crossword.state.saves import Save
from crossword.state.typing_field import RETRACT

if TYPE_CHECKING:
    from collections.abc import Callable

    from crossword.browser.html import Html
    from crossword.browser.solver.clue_lists import ClueLists
    from crossword.core.fields import Json
    from crossword.state.cursor import Cursor
    from crossword.state.solving import Solving

_LONG_CLUE = 70  # characters; a longer clue gets smaller type in the bar
_FRAME_MS = 20
KEYS = (
    ("Arrows", "Move; an arrow across the word turns"),
    ("Space", "Turn between Across and Down"),
    ("Tab, Enter", "Next unfinished clue (with Shift: previous)"),
    ("Home, End", "Start or end of the word"),
    ("Backspace", "Clear, or step back and clear"),
    ("Delete", "Clear this cell"),
    ("Insert, +", "Put several letters in one cell (a rebus)"),
    (".", "Pencil on or off"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"),
    ("Escape", "Leave the grid; Tab then moves through the page"),
    ("?", "This list"),
)


def board_html() -> list[Html]:
    bar = h(
        "div.clue-bar",
        icon_button("back", "Previous clue", "previous"),
        button(h("span.unseen", "Current clue"), "turn", look="current-clue"),
        icon_button("next", "Next clue", "next"),
    )
    return [bar, h("div.grid-host")]


class Board:
    """Reading the puzzle may fail, so that comes first and `attach` touches the page."""

    def __init__(self, name: str | None, document: Json, *, saves: bool = True) -> None:
        self._saves = saves
        self.saver = Saver(name, document, self._snapshot, self._adopt)
        progress = self.saver.base.progress
        self.document = self.saver.base.document  # the saved one may have been unlocked
        puzzle = from_document(self.document)
        self.history = History(solving.start(puzzle, progress))
        self.settings = storage.settings()
        self.pencil = False
        self.outcome = solving.outcome(self.state)
        self.clock = Stopwatch(field(progress, "seconds", 0), lambda: self.on_draw())
        self.lists: ClueLists | None = None
        self.on_draw: Callable[[], object] = lambda: None
        self.on_finish: Callable[[], object] = lambda: None
        self._symbols = {cell.answer for cell in puzzle.cells}
        self._shown: Cursor | None = None
        self._changed: list[int] = []  # cells whose letters the clue lists have yet to hear of
        self._entered = False  # a new slot, which a screen reader has yet to hear of
        self._afterwards = dom.Delay(_FRAME_MS, self._draw_surroundings)
        self._referenced: list[int] = []

    @property
    def state(self) -> Solving:
        return self.history.now

    @property
    def is_done(self) -> bool:
        return self.outcome in (solving.SOLVED, solving.FILLED)

    def attach(self, node: dom.Node) -> None:
        """Come alive in `node`, which holds `board_html()`."""
        self._bar = node.querySelector(".current-clue")
        self.view = GridView(node.querySelector(".grid-host"), "Crossword grid")
        self.keys = GridInput(self.view, "Crossword", self.press)
        self.view.on_pointer(self._click)
        dom.bind(node.querySelector(".clue-bar"), self)
        self._draw()

    def press(self, key: str) -> None:
        state = self.state
        if key in ("Undo", RETRACT, "Redo"):
            self._set(self.history.redo() if key == "Redo" else self.history.undo())
        elif len(key) == 1 and (is_letter(key) or key in self._symbols):
            self._type(key)
        elif key in ("Insert", "+"):
            Prompt("Rebus", "Letters for this cell", state.letters[state.cursor.cell], self._rebus)
        elif key == ".":
            self.pencil = not self.pencil
            announce("Pencil on" if self.pencil else "Pencil off")
            self.on_draw()
        elif key == "?":
            show_keys(KEYS)
        elif key == "Escape":
            self.keys.leave()
        else:
            moved = solving.press(state, key, self.settings)
            is_locked = self.outcome == solving.SOLVED
            self.apply(state.replace(cursor=moved.cursor) if is_locked else moved)

    def apply(self, state: Solving) -> None:
        is_step = state.letters is not self.state.letters
        self._set(self.history.then(state) if is_step else self.history.amend(state))

    def go_to_slot(self, number: int) -> None:
        state = self.state
        if state.slot_map.slots[number].cells:
            self.apply(state.replace(cursor=state.slot_map.enter(number, state.letters)))
        self.keys.focus()

    def start_again(self) -> None:
        self.clock.set(0)
        self.apply(solving.start(self.state.puzzle.replace(saved=())))

    def use_solution(self, document: Json) -> None:
        self.document = document
        self.history = History(self.state.replace(puzzle=from_document(document)))
        self._set(self.history)

    def save(self) -> None:
        if self._saves:
            self.saver.changed()

    def stop_clock(self) -> None:
        if self.clock.is_running:
            self.clock.run(False)
            self.save()

    def on_previous(self, _: dom.Node) -> None:
        self._press_from_button("Shift+Tab")

    def on_next(self, _: dom.Node) -> None:
        self._press_from_button("Tab")

    def on_turn(self, _: dom.Node) -> None:
        self.keys.focus()
        self.apply(self.state.replace(cursor=self.state.slot_map.turn(self.state.cursor)))

    def _press_from_button(self, key: str) -> None:
        self.keys.focus()
        self.press(key)

    def _click(self, cell: int, _: dom.Event) -> None:
        self.keys.focus()
        self.apply(self.state.replace(cursor=self.state.slot_map.click(self.state.cursor, cell)))

    def _type(self, text: str) -> None:
        if self.outcome != solving.SOLVED:
            typed = solving.type_text(self.state, text, self.settings, pencil=self.pencil)
            self._set(self.history.then(typed))

    def _rebus(self, text: str) -> None:
        self.keys.focus()
        if text:
            self._type(dom.composed(text))
        else:
            self.press("Delete")

    def _set(self, history: History[Solving]) -> None:
        before, old = self.outcome, self.state
        self.history = history
        if self.state.letters is not old.letters or self.state.puzzle is not old.puzzle:
            self.outcome = solving.outcome(self.state)
        self.clock.run(not self.is_done)
        self._draw()
        self.save()
        if self.outcome == before:
            return
        if self.outcome == solving.MISTAKEN:
            notify("The grid is full, but something isn’t right yet.")
        elif self.is_done:
            self.on_finish()

    def _draw(self) -> None:
        state, view = self.state, self.view
        self._changed += view.show(state.puzzle.width, state.puzzle.cells, state.letters)
        view.mark("status", state.marks)
        if (
            self._shown is None
            or self._shown.slot != state.cursor.slot
            or state.cursor.slot is None
        ):
            self._enter_slot()
        self._shown = state.cursor
        self.keys.follow(state.cursor.cell)
        self._afterwards.start()

    def _draw_surroundings(self) -> None:
        """What can wait for the next frame, so that the letter itself never does."""
        state, slot_map = self.state, self.state.slot_map
        crossing = slot_map.crossing(state.cursor)
        self.view.mark(
            "crossing", {cell: "1" for n in crossing for cell in slot_map.slots[n].cells}
        )
        if self._entered and state.cursor.slot is not None:
            announce(spoken(slot_map.slots[state.cursor.slot], state.cursor.cell))
        self.view.frame.toggleAttribute("data-solved", self.outcome == solving.SOLVED)
        if self.lists:
            self.lists.tick_off(self._changed, state)
            self.lists.highlight(state.cursor.slot, crossing, self._referenced)
        self._changed, self._entered = [], False
        self.on_draw()

    def _enter_slot(self) -> None:
        cursor, slot_map = self.state.cursor, self.state.slot_map
        self._referenced, self._entered = [], True
        if cursor.slot is None:
            dom.fill(self._bar, h("span", "This cell has no clue."))
        else:
            clue = slot_map.slots[cursor.slot]
            self._referenced = references(clue, slot_map.slots)
            text = rich(full_text(clue)) if clue.text else "No clue"
            dom.fill(self._bar, h("b", clue_name(clue)), " ", h("span", text))
            self._bar.toggleAttribute("data-long", len(clue.text) > _LONG_CLUE)
        lights = {cell: "referenced" for n in self._referenced for cell in slot_map.slots[n].cells}
        lights.update(dict.fromkeys(slot_map.cells(cursor), "word"))
        self.view.mark("light", lights)

    def _snapshot(self) -> Save:
        progress = solving.progress_of(self.state)
        progress["seconds"] = seconds = self.clock.seconds()
        percent = int(100 * solving.share_filled(self.state))
        status = f"{percent}% filled"
        if self.outcome == solving.SOLVED:
            status = f"Solved in {clock_text(seconds)}"
        return Save(self.document, progress, status, percent)

    def _adopt(self, save: Save) -> None:
        self.document = save.document
        state = solving.start(from_document(save.document), save.progress)
        self.history = History(state.replace(cursor=self.state.cursor))
        self.outcome = solving.outcome(self.state)
        self.clock.set(max(self.clock.seconds(), field(save.progress, "seconds", 0)))
        self.clock.run(self.clock.is_running and not self.is_done)
        self._draw()
