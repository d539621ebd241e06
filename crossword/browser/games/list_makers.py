"""Puzzles from a teacher's list: a word search, or a free-form crossword."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, files, storage
from crossword.browser.grid_view import GridView
from crossword.browser.html import (
    button,
    checkbox,
    file_button,
    form,
    h,
    labelled,
    plural,
    select,
    submit,
    text_area,
    text_input,
)
from crossword.browser.jobs import Job
from crossword.browser.page import Page, top_bar
from crossword.browser.saver import keep, open_document
from crossword.browser.share import share
from crossword.browser.sheet import crossword_sheet, offer_print, wordsearch_sheet
from crossword.core.document import DRAFT, from_document, to_document
from crossword.core.games import wordsearch_from_document
from crossword.core.limits import MAX_PUZZLE_BYTES
from crossword.state.searching import lines_of

if TYPE_CHECKING:
    from crossword.browser.html import Content
    from crossword.core.fields import Json

_SIZES = [(0, "Automatic")] + [(n, f"{n} × {n}") for n in (8, 10, 12, 15, 18, 20, 25, 30, 40)]
_DIRECTIONS = (
    ("across", "Across"),
    ("down", "Down"),
    ("diagonal", "Diagonal"),
    ("backwards", "Backwards too"),
)
_ANIMALS = "otter\nbadger\nhedgehog\nred fox\nbarn owl\nheron\nsquirrel\nstoat\ndormouse"
_PLANETS = (
    "Mercury, The planet nearest the Sun\nVenus, The hottest planet\nEarth, Our home\n"
    "Mars, The red planet\nJupiter, The largest planet\nSaturn, Famous for its rings\n"
    "Uranus, It spins on its side\nNeptune, The farthest planet\nComet, It has an icy tail\n"
    "Asteroid, A rock that orbits the Sun"
)


class _ListMaker(Page):
    """A form on one side, and on the other the last puzzle made from it."""

    def __init__(
        self, job: str, title: str, words: Content, options: Content, actions: Content
    ) -> None:
        super().__init__()
        self._job_name = job
        self._made = storage.read_json("made:" + job)
        self.show(
            "maker",
            title,
            top_bar(title, ""),
            h(
                "main",
                h(
                    "div.stack.inputs",
                    form(
                        "make",
                        labelled("Title", text_input("title")),
                        words,
                        h(
                            "div.row",
                            file_button("Load a file", "list_file"),
                            h("span.hint", "Text, or a spreadsheet’s CSV"),
                        ),
                        options,
                        h("div.row", submit("Make the puzzle")),
                    ),
                    h("div.status"),
                ),
                h("p.placeholder", "Your puzzle will appear here."),
                h(
                    "div.stack.preview",
                    h(
                        "div.row",
                        actions,
                        button("Print", "print"),
                        button("Share", "share"),
                        button("Try another", "make"),
                    ),
                    h("div.left-out", role="status"),
                    h("div.grid-host"),
                ),
            ),
        )
        self.form = self.find("form")
        storage.remember(job, self.form)
        self.jobs = [Job(self.find(".status"))]
        self._show_made()

    def options(self) -> Json:
        return {}

    def preview(self, host: dom.Node) -> None:
        raise NotImplementedError

    def document(self) -> Json:
        return dict(self._made["document"], title=dom.named(self.form, "title").value.strip())

    def on_list_file(self, picker: dom.Node) -> None:
        def use(result: Json) -> None:
            storage.set_field(dom.named(self.form, "words"), result["text"])

        self.jobs[0].start("read_text", {}, use, {"upload": files.picked(picker, MAX_PUZZLE_BYTES)})

    def on_make(self, _: dom.Node) -> None:
        def keep(result: Json) -> None:
            self._made = result
            storage.write_json("made:" + self._job_name, self._made)
            self._show_made()
            self.find(".preview").scrollIntoView(False)

        words = files.blob_of(dom.named(self.form, "words").value)
        arguments = dict(self.options(), seed=dom.random_seed())
        self.jobs[0].start(self._job_name, arguments, keep, {"upload": words, "rude": None})

    def on_play(self, _: dom.Node) -> None:
        open_document(self.document())

    def on_print(self, _: dom.Node) -> None:
        keep(self.document())
        offer_print(solution="With the answer key")

    async def on_share(self, _: dom.Node) -> None:
        keep(self.document())
        await share(("The puzzle", self.document()))

    def lay_out_sheet(self, *, solution: bool) -> None:
        if self._made:
            self.print_made(solution=solution)

    def print_made(self, *, solution: bool) -> None:
        raise NotImplementedError

    def _show_made(self) -> None:
        self.find(".placeholder").hidden = bool(self._made)
        self.find(".preview").hidden = not self._made
        if not self._made:
            return
        missing = [h("li", h("b", word), ": ", reason) for word, reason in self._made["unplaced"]]
        placed = plural(self._made["count"], "word")
        report = h("p.hint", f"All {placed} placed.")
        if missing:
            report = h(
                "div.trouble.stack", h("p", f"{placed} placed. Left out:"), h("ul.bullets", missing)
            )
        dom.fill(
            self.find(".left-out"), report, [h("p.hint", note) for note in self._made["notes"]]
        )
        self.preview(self.find(".grid-host"))


class WordSearchMakerPage(_ListMaker):
    def __init__(self) -> None:
        directions = [checkbox(label, name, name != "backwards") for name, label in _DIRECTIONS]
        super().__init__(
            "wordsearch",
            "Word search maker",
            labelled(
                "Words or phrases, one a line", text_area("words", 10, _ANIMALS, required=True)
            ),
            [
                h("fieldset.row", h("legend", "Directions"), directions),
                labelled("Size", select("size", _SIZES, 0)),
            ],
            button("Play", "play", look="primary"),
        )

    def options(self) -> Json:
        chosen = [name for name, _ in _DIRECTIONS if dom.named(self.form, name).checked]
        return {"directions": chosen, "size": int(dom.named(self.form, "size").value or 0) or None}

    def preview(self, host: dom.Node) -> None:
        search, view = (
            wordsearch_from_document(self.document()),
            GridView(host, "Answer key", "letters"),
        )
        view.show_board(search.rows)
        view.draw_paths(list(lines_of(search).values()), "loop")

    def print_made(self, *, solution: bool) -> None:
        wordsearch_sheet(wordsearch_from_document(self.document()), solution=solution)


class LayoutPage(_ListMaker):
    def __init__(self) -> None:
        super().__init__(
            "layout",
            "Crossword from my words",
            labelled(
                "An answer and its clue on each line",
                text_area("words", 10, _PLANETS, required=True, wrap="off"),
            ),
            checkbox("Give solvers a word bank", "word_bank"),
            [button("Solve", "play", look="primary"), button("Open in the editor", "edit")],
        )

    def document(self) -> Json:
        return dict(super().document(), word_bank=dom.named(self.form, "word_bank").checked)

    def preview(self, host: dom.Node) -> None:
        puzzle = from_document(self.document())
        answers = tuple(cell.answer for cell in puzzle.cells)
        GridView(host, "Answer key").show(puzzle.width, puzzle.cells, answers)

    def print_made(self, *, solution: bool) -> None:
        crossword_sheet(from_document(self.document()), solution=solution)

    def on_edit(self, _: dom.Node) -> None:
        open_document(to_document(from_document(self.document()), DRAFT))
