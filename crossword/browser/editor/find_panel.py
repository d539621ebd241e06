"""The Find tab: find a letter, try a word, find words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, storage
from crossword.browser.editor.panel import Panel
from crossword.browser.html import checkbox, form, h, labelled, plural, submit, text_input
from crossword.browser.word_finder import WordFinder
from crossword.core.errors import PuzzleError
from crossword.core.grid import find_letter
from crossword.core.letters import entry_of
from crossword.state import editing

if TYPE_CHECKING:
    from crossword.browser.editor.workbench import Workbench
    from crossword.state.draft import Draft


class FindPanel(Panel):
    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        super().__init__(node, bench)
        letter = text_input("letter", maxlength=1, size=3, data_input="update")
        word = text_input("word", data_input="update")
        dom.fill(
            node,
            h(
                "div.stack.quick",
                h(
                    "div.row.fields",
                    labelled("Find a letter", letter),
                    h("p.hint.letter-count", role="status"),
                ),
                form(
                    "place",
                    h(
                        "div.row.fields",
                        labelled("Try a word at the cursor", word, "field grow"),
                        submit("Place"),
                    ),
                    checkbox("It must fill the whole slot", "whole", data_change="update"),
                    h("p.hint.verdict", role="status"),
                    look="stack tight",
                ),
            ),
            h("h2", "Find words"),
            h("div.finder.stack"),
            h("div.results.stack"),
        )
        storage.remember("find", self.find(".quick"))
        self._finder = WordFinder(
            self.find(".finder"),
            self.find(".results"),
            lambda: bench.draft.puzzle.rows(),
            bench.view.draw_paths,
        )
        self.jobs = [self._finder.job]

    def changed(self, before: Draft) -> None:
        if before.puzzle.cells is not self.bench.draft.puzzle.cells:
            self._finder.clear()

    def refresh(self) -> None:
        puzzle, letter = self.bench.draft.puzzle, self._text("letter")
        found = find_letter(puzzle.rows(), letter) if len(letter) == 1 else set()
        self.bench.view.mark("found", {row * puzzle.width + col: "1" for row, col in found})
        self.find(".letter-count").textContent = plural(len(found), "cell") if letter else ""
        letters, clashes, reason = self._attempt()
        self.bench.preview(letters, {cell: letters[cell] for cell in clashes})
        verdict = self.find(".verdict")
        verdict.textContent = reason or ("It fits." if letters else "")
        verdict.classList.toggle("bad", bool(reason))

    def hide(self) -> None:
        self.bench.view.mark("found", {})
        self.bench.view.draw_paths([])

    def on_update(self, _: dom.Node) -> None:
        self.refresh()

    def on_place(self, _: dom.Node) -> None:
        letters, _, reason = self._attempt()
        if reason or not letters:
            raise PuzzleError(reason or "Type a word to place.")
        storage.set_field(dom.named(self.node, "word"), "")
        self.bench.apply(editing.write(self.bench.draft, letters))

    def _text(self, name: str) -> str:
        return dom.composed(dom.named(self.node, name).value.strip())

    def _attempt(self) -> tuple[dict[int, str], list[int], str]:
        word, draft = entry_of(self._text("word")), self.bench.draft
        if not word:
            return {}, [], ""
        return editing.try_at(
            draft, word, draft.cursor.cell, whole_slot=dom.named(self.node, "whole").checked
        )
