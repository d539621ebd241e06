"""The Grid tab: size, symmetry, block patterns, the grid as text, and the puzzle's details."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, files
from crossword.browser.dialogs import Dialog
from crossword.browser.editor.panel import Panel
from crossword.browser.html import (
    button,
    checkbox,
    form,
    h,
    labelled,
    number_input,
    select,
    submit,
    text_area,
    text_input,
)
from crossword.browser.jobs import Job
from crossword.browser.notices import announce, notify
from crossword.browser.saver import open_document
from crossword.core.document import DRAFT, to_document
from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_SIDE
from crossword.core.numbering import from_rows
from crossword.core.symmetry import DIAGONAL, MIRROR, NONE, ROTATIONAL
from crossword.state import editing
from crossword.text.grids import read_grid, write_grid

if TYPE_CHECKING:
    from collections.abc import Callable

    from crossword.browser.editor.workbench import Workbench
    from crossword.core.fields import Json
    from crossword.state.draft import Draft

_SIZES = (5, 11, 15, 21)
_SYMMETRIES = (
    (ROTATIONAL, "Rotational"),
    (MIRROR, "Mirror"),
    (DIAGONAL, "Diagonal"),
    (NONE, "None"),
)
_DETAILS = ("title", "author", "copyright")


class GridPanel(Panel):
    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        super().__init__(node, bench)
        self._before_pattern: tuple[Draft, Draft] | None = None  # (before, after)
        self._shown_size = (0, 0)
        dom.fill(
            node,
            h("h2", "Start a new grid"),
            h("div.row", [button(f"{size}×{size}", "new", size) for size in _SIZES]),
            h("h2", "This grid"),
            form(
                "resize",
                labelled("Columns", number_input("width", 5, 1, MAX_SIDE, required=True)),
                labelled("Rows", number_input("height", 5, 1, MAX_SIDE, required=True)),
                submit("Resize", "plain"),
                labelled(
                    "Symmetry",
                    select("symmetry", _SYMMETRIES, "", data_change="symmetry"),
                    "field grow",
                ),
                look="row fields",
            ),
            h(
                "div.row",
                button("Suggest blocks", "pattern", look="primary"),
                button("Clear letters", "clear_letters"),
                button("Clear blocks", "clear_blocks"),
            ),
            h("p.hint", "Type your theme entries first, and the blocks will work round them."),
            h("div.status"),
            h("div.row", button("Paste a grid", "paste"), button("Copy as text", "copy")),
            h("h2", "Details"),
            [
                labelled(name[0].upper() + name[1:], text_input(name, data_input="detail"))
                for name in _DETAILS
            ],
            labelled("Notes", text_area("notes", 2, data_input="detail")),
            checkbox("Give solvers a word bank", "word_bank", data_change="word_bank"),
        )
        self._job = Job(self.find(".status"))
        self.jobs = [self._job]
        dom.listen(bench.keys.field, "paste", self._pasted)

    def changed(self, before: Draft) -> None:
        if before.puzzle.cells is not self.bench.draft.puzzle.cells:
            self._job.cancel()

    def refresh(self) -> None:
        draft = self.bench.draft
        puzzle = draft.puzzle
        values: Json = {name: getattr(puzzle, name) for name in _DETAILS + ("notes",)}
        values["symmetry"] = draft.symmetry
        if self._shown_size != (puzzle.width, puzzle.height):
            self._shown_size = values["width"], values["height"] = puzzle.width, puzzle.height
        for name, value in values.items():
            control = dom.named(self.node, name)
            if control.value != str(value):
                control.value = value
        dom.named(self.node, "word_bank").checked = puzzle.word_bank

    def on_new(self, element: dom.Node) -> None:
        size = int(element.value)
        self.bench.saver.flush()
        open_document(to_document(from_rows([[""] * size] * size), DRAFT))

    def on_resize(self, element: dom.Node) -> None:
        width, height = dom.number(element, "width"), dom.number(element, "height")
        self.bench.apply(editing.resize(self.bench.draft, width, height))

    def on_symmetry(self, element: dom.Node) -> None:
        draft = self.bench.draft
        if element.value == DIAGONAL and draft.puzzle.width != draft.puzzle.height:
            element.value = draft.symmetry
            raise PuzzleError("Diagonal symmetry needs a square grid.")
        self.bench.apply(draft.replace(symmetry=element.value))

    def on_pattern(self, _: dom.Node) -> None:
        # Asking again replaces the last suggestion, and does not build on it.
        base, last = self.bench.draft, self._before_pattern
        if last and last[1].puzzle.cells is base.puzzle.cells:
            base = last[0]

        def place(result: Json) -> None:
            self.bench.apply(editing.set_pattern(self.bench.draft, result["blocks"]))
            self._before_pattern = (base, self.bench.draft)
            announce("Blocks placed. Suggest again for another pattern.")

        arguments = {
            "document": to_document(base.puzzle),
            "symmetry": self.bench.draft.symmetry,
            "seed": dom.random_seed(),
        }
        self._job.start_with_words("pattern", arguments, place)

    def on_clear_letters(self, _: dom.Node) -> None:
        cells = self.bench.selection or range(len(self.bench.draft.letters))
        self.bench.apply(editing.write(self.bench.draft, dict.fromkeys(cells, "")))

    def on_clear_blocks(self, _: dom.Node) -> None:
        self.bench.apply(editing.set_pattern(self.bench.draft, []))

    def on_paste(self, _: dom.Node) -> None:
        _PasteDialog(self._use_text)

    async def on_copy(self, _: dom.Node) -> None:
        await files.copy(write_grid(self.bench.draft.puzzle.rows()), "Grid")

    def on_detail(self, element: dom.Node) -> None:
        draft = self.bench.draft
        puzzle = draft.puzzle.replace(**{element.name: element.value})
        self.bench.apply(draft.replace(puzzle=puzzle), typing_in=element.name)

    def on_word_bank(self, element: dom.Node) -> None:
        draft = self.bench.draft
        self.bench.apply(draft.replace(puzzle=draft.puzzle.replace(word_bank=element.checked)))

    def _use_text(self, text: str) -> None:
        grid = from_rows(read_grid(dom.composed(text)))
        self.bench.apply(editing.replace_grid(self.bench.draft, grid))

    def _pasted(self, event: dom.Event) -> None:
        """Several lines are a grid; one line is typed at the cursor."""
        text = event.clipboardData.getData("text")
        if "\n" in text.strip():
            event.preventDefault()
            self._use_text(text)
            notify("Grid pasted.", offer=("Undo", lambda: self.bench.press("Undo")))


class _PasteDialog(Dialog):
    def __init__(self, then: Callable[[str], None]) -> None:
        self._then = then
        area = text_area("grid", 8, placeholder="#...#\nPLANT\n.....", required=True)
        super().__init__(
            "Paste a grid",
            form(
                "use",
                labelled(
                    "A row a line, with # for a block and . for an empty cell", area, "field mono"
                ),
                submit("Use this grid"),
            ),
        )

    def on_use(self, element: dom.Node) -> None:
        self._then(dom.named(element, "grid").value)
        self.on_close()
