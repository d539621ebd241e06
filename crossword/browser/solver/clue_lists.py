"""The Across and Down lists, which follow the cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from crossword.browser import dom
from crossword.browser.html import Html, h
from crossword.core.markup import escape_html, to_html
from crossword.state.clues import by_direction, full_text, heading, word_bank

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from crossword.core.puzzle import Clue, Puzzle
    from crossword.state.solving import Solving

_NEAREST = to_js({"block": "nearest", "container": "nearest"})


class ClueLists:
    def __init__(self, node: dom.Node, puzzle: Puzzle, choose: Callable[[int], object]) -> None:
        self._choose = choose
        groups = by_direction(puzzle.clues)
        sections = [
            h(
                "section",
                h("h2", heading(direction)),
                h(
                    "ol",
                    [_item(n, puzzle.clues[n]) for n in numbers],
                    tabindex=0,
                    aria_label=heading(direction),
                ),
            )
            for direction, numbers in groups
        ]
        if puzzle.word_bank:
            words = [h("li", word) for word in word_bank(puzzle)]
            sections.append(
                h("section.bank", h("h2", "Word bank"), h("ul.chips", words, tabindex=0))
            )
        dom.fill(node, sections)
        dom.bind(node, self)
        self._nodes = node.querySelectorAll("ol > li")
        in_page_order = [number for _, numbers in groups for number in numbers]
        self._positions = {number: position for position, number in enumerate(in_page_order)}
        self._lights: dict[int, str] = {}
        self._full: set[int] = set()

    def on_clue(self, element: dom.Node) -> None:
        self._choose(int(element.getAttribute("data-clue")))

    def highlight(self, current: int | None, crossing: list[int], referenced: list[int]) -> None:
        lights = dict.fromkeys(referenced, "referenced")
        lights.update(dict.fromkeys(crossing, "crossing"))
        if current is not None:
            lights[current] = "word"
        changed = [
            n for n in set(lights).union(self._lights) if lights.get(n) != self._lights.get(n)
        ]
        nodes = [(self._node(n), lights.get(n, "")) for n in changed if n in self._positions]
        self._lights = lights
        for node, light in nodes:
            node.setAttribute("data-light", light)
            dom.set_flag(node, "aria-current", light == "word")
        # Scrolling needs a layout, so it comes after all the changes.
        for node, light in nodes:
            if light in ("word", "crossing"):
                node.scrollIntoView(_NEAREST)

    def tick_off(self, cells: Sequence[int], state: Solving) -> None:
        """Dim the clues through these cells whose slots are full."""
        for number in {number for cell in cells for number in state.slot_map.through[cell]}:
            is_full = all(state.letters[cell] for cell in state.slot_map.slots[number].cells)
            if number in self._positions and is_full != (number in self._full):
                self._full.symmetric_difference_update([number])
                self._node(number).toggleAttribute("data-full", is_full)

    def _node(self, number: int) -> dom.Node:
        return self._nodes.item(self._positions[number])


def _item(number: int, clue: Clue) -> Html:
    # Written out, not made with `h`: this runs for every clue before a link can be used.
    return Html(
        f'<li data-action="clue" data-clue="{number}"><b>{escape_html(clue.label)}</b> '
        f"<span>{to_html(full_text(clue))}</span></li>"
    )
