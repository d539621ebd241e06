"""The Words tab: pattern search, word lists, and the setter's own scores and bans."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, files
from crossword.browser.dialogs import confirm
from crossword.browser.editor.panel import Panel
from crossword.browser.editor.word_rows import WordDialog, edit_word, word_row
from crossword.browser.html import (
    button,
    checkbox,
    file_button,
    form,
    h,
    labelled,
    plural,
    submit,
    text_input,
)
from crossword.browser.icons import icon_button
from crossword.browser.jobs import Job, save_word_lists, word_lists
from crossword.core.errors import PuzzleError
from crossword.state import editing
from crossword.state.word_lists import SHIPPED

if TYPE_CHECKING:
    from crossword.browser.editor.workbench import Workbench
    from crossword.browser.html import Html
    from crossword.core.fields import Json
    from crossword.state.word_lists import WordLists


class WordsPanel(Panel):
    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        super().__init__(node, bench)
        dom.fill(
            node,
            h("h2", "Search"),
            form(
                "look_up",
                h(
                    "div.row.fields",
                    labelled(
                        "Pattern",
                        text_input("pattern", placeholder="c?t*", required=True),
                        "field grow",
                    ),
                    submit("Search"),
                ),
                checkbox("Anagrams of these letters", "anagram"),
                h("p.hint", "? is any one letter, and * any number of them."),
                look="stack tight",
            ),
            h("div.status.searching"),
            h("div.matches"),
            h("h2", "Word lists"),
            h("ul.lists"),
            h("div.row", file_button("Import a list", "import")),
            h(
                "p.hint",
                "A word a line, or WORD;SCORE. Ticked lists are merged, and later ones win.",
            ),
            h("div.status.importing"),
            h("div.report", role="status"),
            h("h2", "My scores and bans"),
            h("ul.chips.overrides"),
            h("div.row", button("Add, rescore or ban a word", "add_word")),
        )
        self._searcher, self._importer = Job(self.find(".searching")), Job(self.find(".importing"))
        self.jobs = [self._searcher, self._importer]

    def refresh(self) -> None:
        lists = word_lists()
        rows = [_list_row(SHIPPED, "Built-in English", lists)] + [
            _list_row(item["id"], f"{item['name']} ({plural(item['count'], 'word')})", lists)
            for item in lists.imported
        ]
        dom.fill(self.find(".lists"), rows)
        chips = [
            h(
                "li",
                button(
                    [entry, " ", h("small", "banned" if score is None else str(score)), " ×"],
                    "reset",
                    entry,
                    title="Remove",
                ),
            )
            for entry, score in sorted(lists.overrides.items(), key=lambda pair: pair[0])
        ]
        dom.fill(self.find(".overrides"), chips)

    def on_look_up(self, _: dom.Node = None) -> None:
        def show(result: Json) -> None:
            rows = [word_row(entry, score, entry) for entry, score in result["matches"]]
            shown = f", best {len(rows)} shown" if result["total"] > len(rows) else ""
            summary = h("p.hint", plural(result["total"], "word"), shown, role="status")
            dom.fill(
                self.find(".matches"), summary, h("ul.word-rows.short", rows) if rows else None
            )

        pattern, anagram = (
            dom.named(self.node, "pattern").value,
            dom.named(self.node, "anagram").checked,
        )
        self._searcher.start_with_words("look_up", {"pattern": pattern, "anagram": anagram}, show)

    def on_choose(self, element: dom.Node) -> None:
        draft = self.bench.draft
        start = draft.slot_map.cells(draft.cursor)[0]
        letters, _, reason = editing.try_at(draft, element.value, start, whole_slot=False)
        if reason:
            raise PuzzleError(reason)
        self.bench.apply(editing.write(draft, letters))

    def on_edit_word(self, element: dom.Node) -> None:
        def update() -> None:
            self.refresh()
            self.on_look_up()

        edit_word(element, update)

    def on_add_word(self, _: dom.Node) -> None:
        WordDialog("", 50, self.refresh)

    def on_reset(self, element: dom.Node) -> None:
        self._save(word_lists().reset(element.value))

    def on_switch(self, element: dom.Node) -> None:
        save_word_lists(word_lists().switched(element.value, on=element.checked))

    def on_remove(self, element: dom.Node) -> None:
        async def remove() -> None:
            self._save(word_lists().without(element.value))
            await files.remove(element.value)

        confirm("Remove this list?", "It will be gone from this browser.", "Remove", remove)

    def on_import(self, picker: dom.Node) -> None:
        file = files.picked(picker)

        async def keep(result: Json) -> None:
            item = {"id": "list-" + dom.random_id(), "name": file.name, "count": result["count"]}
            await files.store(item["id"], result["file"])
            lists = word_lists()
            self._save(lists.replace(imported=lists.imported + [item]))
            skipped = (
                f" Skipped {plural(result['bad_count'], 'bad line')}:"
                if result["bad_count"]
                else ""
            )
            lines = [h("li", f"Line {number}: {text}") for number, text in result["bad_lines"]]
            summary = h(
                "p",
                f"Imported {plural(result['count'], 'word')}. ",
                " ".join(result["notes"]),
                skipped,
            )
            dom.fill(self.find(".report"), summary, h("ul.bullets.hint", lines) if lines else None)

        dom.fill(self.find(".report"))
        self._importer.start("read_scored", {}, keep, {"upload": file})

    def _save(self, lists: WordLists) -> None:
        save_word_lists(lists)
        self.refresh()


def _list_row(name: str, label: str, lists: WordLists) -> Html:
    box = checkbox(label, "list", name in lists.in_use(), value=name, data_change="switch")
    remove = icon_button("delete", f"Remove {label}", "remove", value=name)
    return h("li", box, None if name == SHIPPED else remove)
