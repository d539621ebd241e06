"""The Fill tab: autofill, and candidates for the current slot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, storage
from crossword.browser.editor.panel import Panel
from crossword.browser.editor.word_rows import edit_word, word_row
from crossword.browser.html import button, h, labelled, number_input, plural, select, text_input
from crossword.browser.jobs import Job, save_word_lists, word_lists
from crossword.core.errors import PuzzleError
from crossword.state import editing
from crossword.state.clues import clue_name

if TYPE_CHECKING:
    from crossword.browser.editor.workbench import Workbench
    from crossword.browser.html import Content
    from crossword.core.fields import Json
    from crossword.state.draft import Draft

_TIMES = ((10, "10 seconds"), (30, "30 seconds"), (120, "2 minutes"), (600, "10 minutes"))
_VERY_TIGHT = 2  # letters still possible


class FillPanel(Panel):
    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        super().__init__(node, bench)
        options = h(
            "div.row.fields",
            labelled("Min. score", number_input("min_score", 0, 0, 100, data_change="min_score")),
            labelled("Give up after", select("timeout", _TIMES, 30), "field remembered"),
            labelled("Seed", text_input("seed", inputmode="numeric", placeholder="Random", size=9)),
        )
        dom.fill(
            node,
            h(
                "div.row",
                button("Autofill", "fill", look="primary"),
                button("Try another", "another", hidden=True),
            ),
            h("div.status.filling"),
            h("div.outcome", role="status"),
            h("details", h("summary", "Options"), options),
            h("h2.slot-name", "Candidates"),
            h("div.status.advising"),
            h("div.advice"),
        )
        storage.remember("fill", self.find(".remembered"))
        self._filler = Job(self.find(".filling"), lambda: bench.preview({}))
        self._adviser = Job(self.find(".advising"))
        self.jobs = [self._filler, self._adviser]
        self._advice = self.find(".advice")
        self._asked: tuple[object, ...] = ()
        self._candidates: list[Json] = []
        self._last: Json = {}  # the last fill: where it began, its region and what it wrote
        for name in ("pointerover", "focusin"):
            dom.listen(self._advice, name, self._preview_candidate)
        for name in ("pointerleave", "focusout"):
            dom.listen(self._advice, name, self._end_preview)

    def changed(self, before: Draft) -> None:
        draft = self.bench.draft
        is_edit = before.puzzle.cells is not draft.puzzle.cells
        if is_edit and (self._last or self._filler.is_running):
            self._filler.cancel()
            self._last = {}
            self._say(None)
        if self._asked and (is_edit or before.cursor.slot != draft.cursor.slot):
            self._forget_advice()

    def refresh(self) -> None:
        draft, lists = self.bench.draft, word_lists()
        self.find("[data-action=fill]").textContent = (
            "Fill selection" if self.bench.selection else "Autofill"
        )
        dom.named(self.node, "min_score").value = lists.min_score
        cells = () if draft.cursor.slot is None else draft.slot_map.cells(draft.cursor)
        asking = (draft.puzzle.cells, cells, lists)
        if asking == self._asked:
            return
        self._forget_advice()
        self._asked = asking
        name = "" if draft.cursor.slot is None else clue_name(draft.puzzle.clues[draft.cursor.slot])
        self.find(".slot-name").textContent = f"Candidates for {name}" if name else "Candidates"
        arguments = {"document": self.bench.document(), "cells": list(cells)}
        self._adviser.start_with_words("advise", arguments, self._show_advice)

    def hide(self) -> None:
        self._forget_advice()
        self._adviser.cancel()
        self.bench.view.mark("tight", {})
        self.bench.view.mark("trouble", {})

    def on_min_score(self, _: dom.Node) -> None:
        save_word_lists(word_lists().replace(min_score=dom.number(self.node, "min_score")))
        self.refresh()

    def on_fill(self, _: dom.Node) -> None:
        seed = dom.named(self.node, "seed").value.strip()
        if seed and not (seed.isdigit() and len(seed) < 10):
            raise PuzzleError(
                "A seed is a whole number of up to nine digits. Leave it empty for a random one."
            )
        request = {
            "document": self.bench.document(),
            "region": self.bench.selection or None,
            "avoid": [],
        }
        self._fill(request, int(seed) if seed else dom.random_seed() % 100_000)

    def on_another(self, _: dom.Node) -> None:
        request = dict(self._last["request"])
        request["avoid"] = request["avoid"] + self._last["entries"]
        self._write(self._last["before"])
        self._fill(request, dom.random_seed() % 100_000)

    def on_keep_partial(self, _: dom.Node) -> None:
        self._write(self._last["letters"])

    def on_choose(self, element: dom.Node) -> None:
        self.bench.apply(editing.write(self.bench.draft, self._letters_of(element)))

    def on_edit_word(self, element: dom.Node) -> None:
        edit_word(element, self.refresh)

    def on_slot(self, element: dom.Node) -> None:
        self.bench.go_to((), int(element.value))

    def _fill(self, request: Json, seed: int) -> None:
        before = list(self.bench.draft.letters)

        def finished(result: Json) -> None:
            self.bench.preview({})
            if result["status"] == "filled":
                self._write(result["letters"])
                self._last = {"request": request, "before": before, "entries": result["entries"]}
                # A seed repeats a first fill only: later ones also avoid what came before.
                repeat = "" if request["avoid"] else f" Seed {seed}."
                self._say(h("p.hint", f"Filled in {result['seconds']:.1f} s.{repeat}"))
                return
            self._last = {"letters": result["letters"]}
            can_keep = (
                result["status"] == "timeout"
                and tuple(result["letters"]) != self.bench.draft.letters
            )
            keep = button("Keep the partial fill", "keep_partial") if can_keep else None
            self._say(h("div.trouble", h("p", result["message"]), keep))
            self.bench.view.mark("trouble", dict.fromkeys(result["trouble"], "1"))
            if can_keep:
                self._preview(result["letters"])

        self._last = {}
        self._say(None)
        arguments = dict(
            request, seed=seed, timeout=int(dom.named(self.node, "timeout").value or 30)
        )
        self._filler.start_with_words("fill", arguments, finished, self._preview)

    def _say(self, outcome: Content) -> None:
        dom.fill(self.find(".outcome"), outcome)
        self.find("[data-action=another]").hidden = "entries" not in self._last
        self.bench.view.mark("trouble", {})

    def _preview(self, letters: list[str]) -> None:
        self.bench.preview(dict(enumerate(letters)))

    def _write(self, letters: list[str]) -> None:
        self.bench.apply(editing.write(self.bench.draft, dict(enumerate(letters))))

    def _forget_advice(self) -> None:
        """What is listed no longer fits the grid, and neither will a reply on its way."""
        self._asked, self._candidates = (), []
        self._adviser.disregard()
        self._advice.innerHTML = ""

    def _show_advice(self, advice: Json) -> None:
        draft = self.bench.draft
        self._candidates = advice["candidates"]
        dead = [
            button(clue_name(clue), "slot", number, "link")
            for number, clue in enumerate(draft.puzzle.clues)
            if list(clue.cells) in advice["dead"]
        ]
        rows = [
            word_row(item["entry"], item["score"], n, "" if item["viable"] else "kills a crossing")
            for n, item in enumerate(self._candidates)
        ]
        count = plural(advice["total"], "word")
        summary = (
            f"{count} in your lists. Point at one to preview it."
            if rows
            else "No word in your lists fits."
        )
        if draft.cursor.slot is None:
            summary = "Put the cursor in a slot to see what fits."
        dom.fill(
            self._advice,
            h("p.trouble.dead", "Nothing fits ", dead) if dead else None,
            h("p.hint", summary),
            h("ul.word-rows", rows) if rows else None,
        )
        tight = {
            cell: "very" if count <= _VERY_TIGHT else "fairly" for cell, count in advice["tight"]
        }
        tight.update({cell: "dead" for cells in advice["dead"] for cell in cells})
        self.bench.view.mark("tight", tight)

    def _letters_of(self, element: dom.Node) -> dict[int, str]:
        draft = self.bench.draft
        letters = self._candidates[int(element.value)]["letters"]
        return dict(zip(draft.slot_map.cells(draft.cursor), letters))

    def _end_preview(self, _: dom.Event) -> None:
        if not self._filler.is_running:
            self.bench.preview({})

    def _preview_candidate(self, event: dom.Event) -> None:
        element = event.target.closest("[data-action=choose]")
        if element is not None and not self._filler.is_running:
            self.bench.preview(self._letters_of(element))
