"""The one grid view: for solving, editing, playing and printing.

It compares in Python and touches only what changed, as each touch crosses into JavaScript.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from crossword.browser import dom
from crossword.browser.html import Html, h
from crossword.core.markup import escape_html
from crossword.core.puzzle import BLOCK, BLOCK_MARK, OPEN, Cell

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from crossword.core.grid import Grid

_CHUNK = 16  # letters are compared a slice at a time, which runs in C
_LONGEST_SIZED = 6  # a rebus of more letters gets no smaller type
_BLOCK, _TILE = Cell(kind=BLOCK), Cell()
_TONES = 6  # the number of path colours in the style sheet


class GridView:
    def __init__(self, host: dom.Node, label: str, look: str = "crossword") -> None:
        dom.fill(
            host,
            h(
                f"div.grid-frame.{look}",
                h("div.grid", role="grid", aria_label=label),
                h("svg.paths", aria_hidden="true", preserveAspectRatio="none"),
            ),
        )
        self.frame = host.firstChild
        self.node, self._paths = self.frame.firstChild, self.frame.lastChild
        self.width = self.height = 0
        self._cells: Sequence[Cell] = ()
        self._letters: tuple[str, ...] = ()
        self._layers: dict[str, Mapping[int, str]] = {}
        self._nodes: dom.Node = None
        self._dragging: int | None = None

    def show(self, width: int, cells: Sequence[Cell], letters: tuple[str, ...]) -> list[int]:
        """Draw the grid, and say which cells' letters are new."""
        if (width, len(cells)) != (self.width, len(self._cells)):
            self._build(width, cells, letters)
            return [index for index, letter in enumerate(letters) if letter]
        old_cells, old_letters = self._cells, self._letters
        self._cells, self._letters = cells, letters
        if cells is not old_cells:
            # An unchanged cell is the same object, which is far quicker to tell than equality.
            for index in [i for i in range(len(cells)) if cells[i] is not old_cells[i]]:
                self._paint_cell(index)
        changed = _differences(old_letters, letters)
        for index in changed:
            self._paint_letter(index)
        return changed

    def show_board(self, rows: Grid) -> None:
        marks = [mark for row in rows for mark in row]
        cells = [_BLOCK if mark == BLOCK_MARK else _TILE for mark in marks]
        letters = ["" if mark == BLOCK_MARK else "Qu" if mark == "QU" else mark for mark in marks]
        self.show(len(rows[0]), cells, tuple(letters))

    def mark(self, layer: str, values: Mapping[int, str]) -> None:
        """Give these cells, and no others, `data-<layer>`. The style sheet does the rest."""
        old = self._layers.get(layer, {})
        if values is old or not (values or old):
            return
        self._layers[layer] = values
        for index in [index for index in old if index not in values]:
            self._set(index, layer, "")
        for index, value in values.items():
            if old.get(index) != value:
                self._set(index, layer, value)

    def draw_paths(self, paths: Sequence[Sequence[int]], look: str = "trail") -> None:
        """Lines through the centres of cells, each with a ring at its start."""
        shapes = []
        for number, path in enumerate(paths):
            centres = [(cell % self.width + 0.5, cell // self.width + 0.5) for cell in path]
            if centres:
                points = " ".join(f"{x},{y}" for x, y in centres[:1] + centres)
                start = h("circle", cx=centres[0][0], cy=centres[0][1], r=0.36)
                shapes.append(
                    h(f"g.{look}.tone-{number % _TONES}", h("polyline", points=points), start)
                )
        dom.fill(self._paths, shapes)

    def cell_node(self, index: int) -> dom.Node:
        return self._nodes.item(index)

    def on_pointer(
        self,
        press: Callable[[int, dom.Event], object],
        drag: Callable[[int], object] | None = None,
        release: Callable[[], object] | None = None,
        reach: float = 0.5,
    ) -> None:
        """Report presses and drags by cell. A drag enters a cell within `reach` of its centre."""

        def down(event: dom.Event) -> None:
            cell = self._cell_at(event, 0.5)
            if cell is not None and event.button == 0 and event.isPrimary:
                self._dragging = cell
                js.attempt(self.node, "setPointerCapture", event.pointerId)
                press(cell, event)

        def move(event: dom.Event) -> None:
            cell = None if self._dragging is None else self._cell_at(event, reach)
            if drag and cell is not None and cell != self._dragging:
                self._dragging = cell
                drag(cell)

        def up(_: dom.Event) -> None:
            was_dragging, self._dragging = self._dragging is not None, None
            if release and was_dragging:
                release()

        dom.listen(self.node, "pointerdown", down)
        dom.listen(self.node, "pointermove", move)
        dom.listen(self.node, "pointerup", up)
        dom.listen(self.node, "pointercancel", up)
        # The focus must stay in the field that takes the keys.
        dom.listen(self.node, "mousedown", lambda event: event.preventDefault())

    def _cell_at(self, event: dom.Event, reach: float) -> int | None:
        box = self.node.getBoundingClientRect()
        x = (event.clientX - box.left) / box.width * self.width
        y = (event.clientY - box.top) / box.height * self.height
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        is_near = max(abs(x % 1 - 0.5), abs(y % 1 - 0.5)) <= reach
        return int(y) * self.width + int(x) if is_near else None

    def _build(self, width: int, cells: Sequence[Cell], letters: tuple[str, ...]) -> None:
        self.width, self.height = width, len(cells) // width
        self._cells, self._letters, self._layers = cells, letters, {}
        rows = [
            h("div", Html("".join([self._html(row, col) for col in range(width)])), role="row")
            for row in range(self.height)
        ]
        dom.fill(self.node, rows)
        self._nodes = self.node.querySelectorAll("[role=gridcell]")
        for name, count in (("--cols", width), ("--rows", self.height)):
            self.frame.parentNode.style.setProperty(name, count)
        self._paths.setAttribute("viewBox", f"0 0 {width} {self.height}")
        self.draw_paths([])
        for index, cell in enumerate(cells):
            if cell.shade:
                self._paint_cell(index)

    def _html(self, row: int, col: int) -> str:
        # Written out, not made with `h`: this runs for every cell before a link can be used.
        index = row * self.width + col
        cell, letter = self._cells[index], self._letters[index]
        size = f' data-size="{min(len(letter), _LONGEST_SIZED)}"' if len(letter) > 1 else ""
        name, label = self._describe(index), cell.label
        if letter or label:
            letter, name, label = escape_html(letter), escape_html(name), escape_html(label)
        return (
            f'<div role="gridcell" class="{_classes(cell)}" data-row="{row}" data-col="{col}" '
            f'data-letter="{letter}" aria-label="{name}"{size}><i>{label}</i> <b>{letter}</b></div>'
        )

    def _paint_cell(self, index: int) -> None:
        cell, node = self._cells[index], self.cell_node(index)
        node.className = _classes(cell)
        node.firstChild.textContent = cell.label
        node.setAttribute("aria-label", self._describe(index))
        # The content security policy allows styles set like this, but none written in HTML.
        node.style.setProperty("--shade", cell.shade)

    def _paint_letter(self, index: int) -> None:
        letter, node = self._letters[index], self.cell_node(index)
        node.lastChild.textContent = letter
        node.setAttribute("data-letter", letter)
        if len(letter) > 1:
            node.setAttribute("data-size", min(len(letter), _LONGEST_SIZED))
        else:
            node.removeAttribute("data-size")
        node.setAttribute("aria-label", self._describe(index))

    def _set(self, index: int, layer: str, value: str) -> None:
        node = self.cell_node(index)
        if value:
            node.setAttribute("data-" + layer, value)
        else:
            node.removeAttribute("data-" + layer)
        if layer == "status":
            node.setAttribute("aria-label", self._describe(index))

    def _describe(self, index: int) -> str:
        cell = self._cells[index]
        if cell.kind != OPEN:
            return cell.kind
        words = self._letters[index] or "empty"
        status = self._layers["status"].get(index) if "status" in self._layers else ""
        if cell.circled or cell.shade or status:
            details = [words, cell.circled and "circled", cell.shade and "shaded", status]
            words = ", ".join(word for word in details if word)
        return f"{cell.label}, {words}" if cell.label else words


def _classes(cell: Cell) -> str:
    classes = cell.kind
    if cell.shade:
        red, green, blue = (int(cell.shade[start : start + 2], 16) for start in (1, 3, 5))
        classes += " shaded" if 299 * red + 587 * green + 114 * blue > 118_000 else " shaded dark"
    if cell.circled:
        classes += " circled"
    if cell.bar_right:
        classes += " bar-right"
    return classes + " bar-below" if cell.bar_below else classes


def _differences(old: tuple[str, ...], new: tuple[str, ...]) -> list[int]:
    if old is new:
        return []
    return [
        index
        for start in range(0, len(new), _CHUNK)
        if old[start : start + _CHUNK] != new[start : start + _CHUNK]
        for index in range(start, min(len(new), start + _CHUNK))
        if old[index] != new[index]
    ]
