"""Finding words on a board, with their paths drawn: in the editor and in "Solve my grid"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, files, storage
from crossword.browser.html import (
    button,
    file_button,
    form,
    h,
    labelled,
    number_input,
    plural,
    select,
    submit,
    text_area,
    word_chip,
)
from crossword.browser.jobs import Job
from crossword.browser.notices import announce
from crossword.core.errors import PuzzleError
from crossword.state.word_lists import SHIPPED

if TYPE_CHECKING:
    from collections.abc import Callable

    from crossword.browser.html import Content
    from crossword.core.fields import Json

_FILE = "search-file"
_LONGEST_PASTE = 50_000  # characters
_PAGE = 2500  # words listed at a time
_SOURCES = (
    ("shipped", "The built-in English list"),
    ("pasted", "My own words"),
    ("file", "A file"),
)
_MODES = (
    ("diagonal", "Adjacent cells, diagonals too"),
    ("adjacent", "Adjacent cells, no diagonals"),
    ("straight", "Straight lines (word search)"),
)
_ORDERS = (("length", "Longest first"), ("score", "Highest score"), ("alphabet", "A to Z"))


class WordFinder:
    """`board` gives the rows to search, or their text; `show_paths` draws lists of cells."""

    def __init__(
        self,
        node: dom.Node,
        results: dom.Node,
        board: Callable[[], list[list[str]] | str],
        show_paths: Callable[[list[list[int]]], object],
    ) -> None:
        self._node, self._results = node, results
        self._board, self._show_paths = board, show_paths
        self._found: Json = {}
        self._order, self._listed = "length", _PAGE
        dom.fill(
            node,
            form(
                "find_words",
                labelled("Look for", select("source", _SOURCES, "shipped", data_change="source")),
                h(
                    "div",
                    labelled("My words", text_area("words", 5, placeholder="One a line")),
                    data_source="pasted",
                ),
                h(
                    "div.row",
                    file_button("Load a word file", "word_file"),
                    h("span.hint"),
                    data_source="file",
                ),
                h(
                    "div.row.fields",
                    labelled("Along", select("mode", _MODES, "diagonal"), "field grow"),
                    labelled("Min. length", number_input("min_length", 3, 1, 99, required=True)),
                ),
                h("div.row", submit("Find words")),
            ),
            h("div.status"),
        )
        storage.remember("finder", node)
        dom.bind(node, self)
        dom.bind(results, self)
        dom.listen(dom.named(node, "words"), "paste", self._paste)
        self.job = Job(node.querySelector(".status"))
        self.on_source(None)

    def on_source(self, _: dom.Node) -> None:
        for part in self._node.querySelectorAll("[data-source]"):
            part.hidden = part.getAttribute("data-source") != self._value("source")
        hint = storage.read_json(_FILE).get("label", "Text or CSV")
        self._node.querySelector("[data-source=file] .hint").textContent = hint

    def on_word_file(self, picker: dom.Node) -> None:
        file = files.picked(picker)
        self._load(file, file.name)

    def _paste(self, event: dom.Event) -> None:
        """A whole dictionary in a text box would freeze the page, so it becomes a file."""
        text = event.clipboardData.getData("text")
        if len(text) > _LONGEST_PASTE:
            event.preventDefault()
            storage.set_field(dom.named(self._node, "source"), "file")
            self.on_source(None)
            self._load(files.blob_of(text), "Pasted list")

    def _load(self, file: files.Blob, name: str) -> None:
        async def keep(result: Json) -> None:
            await files.store(_FILE, result["file"])
            label = f"{name}: {plural(result['count'], 'word')}"
            storage.write_json(_FILE, {"label": label})
            self.on_source(None)
            announce(label)

        self.job.start("read_words", {}, keep, {"upload": file})

    async def on_find_words(self, _: dom.Node) -> None:
        inputs: dict[str, files.Blob | None] = {SHIPPED: None}
        if self._value("source") == "pasted":
            inputs = {"upload": files.blob_of(self._value("words"))}
        elif self._value("source") == "file":
            inputs = {"upload": await files.load(_FILE)}
            if inputs["upload"] is None:
                raise PuzzleError("Load a word file first.")
        arguments = {
            "board": self._board(),
            "mode": self._value("mode"),
            "min_length": dom.number(self._node, "min_length"),
        }
        self.job.start("search", arguments, self._show, inputs)

    def on_order(self, element: dom.Node) -> None:
        self._order = element.value
        self._list()

    def on_more(self, _: dom.Node) -> None:
        self._listed += _PAGE
        self._list()

    def on_word(self, element: dom.Node) -> None:
        self._choose(element)
        self._show_paths([self._found["words"][int(element.value)][2]])

    def on_all_paths(self, _: dom.Node) -> None:
        self._choose(None)
        self._show_paths([path for _, _, path in self._found["words"][:_PAGE]])

    def on_export_words(self, _: dom.Node) -> None:
        files.download(self._found["file"], "words found", "csv")

    def clear(self) -> None:
        """The board has changed, so the results no longer hold."""
        self.job.cancel()
        if self._found:
            self._found = {}
            dom.fill(self._results)
            self._show_paths([])

    def _value(self, name: str) -> str:
        return str(dom.named(self._node, name).value)

    def _choose(self, element: dom.Node) -> None:
        for old in self._results.querySelectorAll("[aria-current]"):
            old.removeAttribute("aria-current")
        if element is not None:
            element.setAttribute("aria-current", "true")

    def _show(self, found: Json) -> None:
        self._found, self._listed = found, _PAGE
        summary = f"{plural(found['count'], 'word')}, {plural(found['score'], 'point')}"
        tools: Content = [
            select("order", _ORDERS, self._order, data_change="order", aria_label="Order"),
            button("Show all paths", "all_paths"),
            button("Export", "export_words"),
        ]
        absent: Content = [
            h("h3", f"Not in the grid: {plural(found['absent_count'], 'word')}"),
            h(
                "p.absent",
                ", ".join(found["absent"]),
                " …" if found["absent_count"] > len(found["absent"]) else None,
            ),
        ]
        dom.fill(
            self._results,
            h("h3.summary", summary),
            [h("p.hint", note) for note in found["notes"]],
            h("div.row", tools) if found["count"] else None,
            h("div.found"),
            absent if found["absent_count"] else None,
        )
        self._list()
        announce(summary)
        first = self._results.querySelector("[data-action=word]")
        if first is None or self._value("source") == "pasted":
            self.on_all_paths(None)
        else:
            self.on_word(first)

    def _list(self) -> None:
        words, order = self._found["words"], self._found["orders"][self._order]
        more = button("Show more", "more") if len(order) > self._listed else None
        if more is None and self._found["count"] > len(words):
            more = h("p.hint", "Export has the rest.")
        items = [
            word_chip(number, words[number][0], words[number][1])
            for number in order[: self._listed]
        ]
        dom.fill(self._results.querySelector(".found"), h("ul.chips", items), more)
