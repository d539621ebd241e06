"""Writing clues: the field under the grid, and the Clues tab."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.editor.panel import Panel
from crossword.browser.html import button, form, h, rich
from crossword.state import editing
from crossword.state.clues import by_direction, clue_name, heading
from crossword.state.draft import is_stale

if TYPE_CHECKING:
    from crossword.browser.editor.workbench import Workbench
    from crossword.browser.html import Content, Html


def _write(bench: Workbench, number: int, text: str) -> None:
    bench.apply(editing.write_clue(bench.draft, number, text), typing_in=f"clue {number}")


class ClueField:
    """The current slot's clue. Enter goes on to the next slot."""

    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        self._bench = bench
        field = h(
            "input",
            name="clue",
            autocomplete="off",
            placeholder="Write the clue",
            data_input="write",
        )
        dom.fill(node, form("next_clue", h("label", h("b"), field), look="inline"))
        dom.bind(node, self)
        self._label, self._field = node.querySelector("b"), dom.named(node, "clue")
        self._shown: object = 0
        bench.on_enter = lambda: self._field.focus()
        dom.listen(self._field, "keydown", self._back_on_escape)
        self.refresh()

    def refresh(self) -> None:
        draft = self._bench.draft
        clue = None if draft.cursor.slot is None else draft.puzzle.clues[draft.cursor.slot]
        if clue is self._shown:
            return
        self._shown = clue
        self._label.textContent = clue_name(clue) if clue else "No slot"
        self._field.disabled = clue is None
        if self._field.value != (clue.text if clue else ""):
            self._field.value = clue.text if clue else ""

    def on_write(self, element: dom.Node) -> None:
        if self._bench.draft.cursor.slot is not None:
            _write(self._bench, self._bench.draft.cursor.slot, element.value)

    def on_next_clue(self, _: dom.Node) -> None:
        draft = self._bench.draft
        self._bench.apply(draft.replace(cursor=draft.slot_map.neighbour(draft.cursor, 1)))

    def _back_on_escape(self, event: dom.Event) -> None:
        if event.key == "Escape":
            self._bench.keys.focus()


class CluePanel(Panel):
    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        super().__init__(node, bench)
        self._shape: tuple[object, ...] = ()
        self._shown: dict[int, tuple[str, str, bool]] = {}
        dom.listen(node, "focusin", self._follow)
        dom.listen(node, "keydown", self._next_on_enter)

    def refresh(self) -> None:
        draft = self.bench.draft
        clues = draft.puzzle.clues
        if self._shape != (draft.slot_map, draft.spare):
            self._shape, self._shown = (draft.slot_map, draft.spare), {}
            groups = [
                [h("h2", heading(direction)), h("ol.clue-rows", [self._row(n) for n in numbers])]
                for direction, numbers in by_direction(clues)
            ]
            dom.fill(
                self.node,
                groups,
                self._spare(),
                h("p.hint", "For italics or bold, write <i>this</i> or <b>this</b>."),
            )
        for number, clue in enumerate(clues):
            look = (draft.puzzle.entry(clue.cells), clue.text, is_stale(draft, number))
            if self._shown.get(number) != look:
                self._shown[number] = look
                row = self.find(f'[data-clue="{number}"]')
                row.querySelector("code").textContent = look[0].replace("?", "·")
                row.querySelector("button").hidden = not look[2]
                if row.querySelector("input").value != clue.text:
                    row.querySelector("input").value = clue.text

    def on_write(self, element: dom.Node) -> None:
        if self._is_current():
            _write(self.bench, _number_of(element), element.value)

    def on_still_right(self, element: dom.Node) -> None:
        number = _number_of(element)
        _write(self.bench, number, self.bench.draft.puzzle.clues[number].text)

    def on_use_spare(self, element: dom.Node) -> None:
        self.bench.apply(editing.use_spare(self.bench.draft, int(element.value)))

    def _is_current(self) -> bool:
        """The rows lag behind a change of blocks until typing pauses."""
        return self._shape[0] is self.bench.draft.slot_map

    def _row(self, number: int) -> Html:
        clue = self.bench.draft.puzzle.clues[number]
        return h(
            "li",
            h("b", clue.label),
            h("code"),
            button("Answer changed. Still right?", "still_right", look="flag", hidden=True),
            h(
                "input",
                aria_label=f"Clue for {clue_name(clue)}",
                autocomplete="off",
                data_input="write",
            ),
            data_clue=number,
        )

    def _spare(self) -> Content:
        rows = [
            h(
                "li",
                h("span", rich(clue.text), " ", h("code", entry)),
                button("Use here", "use_spare", number),
            )
            for number, (clue, entry) in enumerate(self.bench.draft.spare)
        ]
        return [h("h2", "Clues that lost their slot"), h("ul.lists", rows)] if rows else None

    def _follow(self, event: dom.Event) -> None:
        if event.target.tagName == "INPUT" and self._is_current():
            number = _number_of(event.target)
            if self.bench.draft.puzzle.clues[number].cells:
                self.bench.go_to((), number)

    def _next_on_enter(self, event: dom.Event) -> None:
        if event.key == "Enter" and event.target.tagName == "INPUT":
            following = self.find(f'[data-clue="{_number_of(event.target) + 1}"] input')
            if following is not None:
                following.focus()


def _number_of(element: dom.Node) -> int:
    return int(element.closest("[data-clue]").getAttribute("data-clue"))
