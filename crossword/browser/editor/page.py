"""The editor page: the workbench, its toolbar and its tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from crossword.browser import dom, storage
from crossword.browser.dialogs import Menu, show_keys
from crossword.browser.editor.clue_panel import ClueField, CluePanel
from crossword.browser.editor.fill_panel import FillPanel
from crossword.browser.editor.find_panel import FindPanel
from crossword.browser.editor.grid_panel import GridPanel
from crossword.browser.editor.review_panel import ReviewPanel
from crossword.browser.editor.words_panel import WordsPanel
from crossword.browser.editor.workbench import BLOCKS, KEYS, LETTERS, SELECT, Workbench
from crossword.browser.html import button, h
from crossword.browser.icons import icon_button
from crossword.browser.keyboard import show_keyboard
from crossword.browser.page import Page, top_bar
from crossword.browser.puzzle_files import ExportDialog
from crossword.browser.settings_dialog import SettingsDialog
from crossword.browser.share import share
from crossword.browser.sheet import crossword_sheet, offer_print
from crossword.core.document import CROSSWORD, DRAFT, kind_for, to_document
from crossword.core.numbering import from_rows
from crossword.state import editing
from crossword.state.review import counts
from crossword.text.grids import read_grid

if TYPE_CHECKING:
    from crossword.browser.dialogs import Choice
    from crossword.browser.editor.panel import Panel
    from crossword.browser.html import Html
    from crossword.core.fields import Json
    from crossword.state.draft import Draft

_PAUSE_MS = 120  # panels wait for a pause in typing, so that they never delay a key
_TABS = (
    ("Grid", GridPanel),
    ("Fill", FillPanel),
    ("Clues", CluePanel),
    ("Find", FindPanel),
    ("Words", WordsPanel),
    ("Review", ReviewPanel),
)
_TOOLS = ((LETTERS, "Letters"), (BLOCKS, "Blocks"), (SELECT, "Select"))
_DECORATIONS = (
    ("circled", "Circle"),
    ("shade", "Shade"),
    ("bar_right", "Bar at the right"),
    ("bar_below", "Bar below"),
)


def example() -> Json:
    return to_document(from_rows(read_grid("#...#\nPLANT\n.....\n.....\n#...#")), DRAFT)


class EditorPage(Page):
    def __init__(self, name: str | None, document: Json) -> None:
        super().__init__()
        self.bench = bench = Workbench(name, document)
        self.saver = bench.saver
        self.show("editor", "Editor", _top_bar(), h("main", _bench_html(), _tabs_html()))
        bench.attach(self.find(".grid-host"))
        self.keys = bench.keys
        self._clue_field = ClueField(self.find(".clue-field"), bench)
        nodes = self.node.querySelectorAll("[role=tabpanel]")
        self._panels: list[Panel] = [
            kind(nodes.item(n), bench) for n, (_, kind) in enumerate(_TABS)
        ]
        self.jobs = [job for panel in self._panels for job in panel.jobs]
        self._pause = dom.Delay(_PAUSE_MS, self._refresh)
        bench.on_change = self._changed
        show_keyboard(self.find(".keyboard"), bench.draft.letters, ("■", "#"), bench.press)
        dom.listen(self.find("[role=tablist]"), "keydown", self._tab_key)
        self._tab = 0
        self._show_tab(2 if any(clue.text for clue in bench.draft.puzzle.clues) else 0)
        self.settings_changed()
        if not dom.root.hasAttribute("data-touch") and js.innerWidth > 760:
            bench.keys.focus()

    def close(self) -> None:
        self._pause.cancel()
        super().close()

    def settings_changed(self) -> None:
        self.bench.keys.use_device_keyboard(storage.settings().device_keyboard)

    def lay_out_sheet(self, *, solution: bool) -> None:
        crossword_sheet(self.bench.draft.puzzle, solution=solution)

    def on_key(self, element: dom.Node) -> None:
        self.bench.press(element.value)

    def on_undo(self, _: dom.Node) -> None:
        self.bench.press("Undo")

    def on_redo(self, _: dom.Node) -> None:
        self.bench.press("Redo")

    def on_tool(self, element: dom.Node) -> None:
        self.bench.tool = element.value
        self.node.setAttribute("data-tool", element.value)
        for other in element.parentNode.children:
            dom.set_flag(other, "aria-pressed", other.value == element.value)

    def on_decorate(self, element: dom.Node) -> None:
        bench = self.bench
        bench.apply(editing.decorate(bench.draft, bench.chosen_cells(), element.value))

    def on_tab(self, element: dom.Node) -> None:
        self._show_tab(int(element.value))

    def on_test(self, _: dom.Node = None) -> None:
        self.bench.saver.changed()
        self.bench.saver.flush()
        js.location.hash = f"/test/{self.bench.saver.name}"

    async def on_share(self, _: dom.Node = None) -> None:
        versions = [
            ("A puzzle to solve", self.bench.document(CROSSWORD)),
            ("This grid, to edit", self.bench.document()),
        ]
        if kind_for(self.bench.draft.puzzle) == DRAFT:
            versions.reverse()
        await share(*versions)

    def on_export(self, _: dom.Node = None) -> None:
        ExportDialog(self.bench.document())

    def on_print(self, _: dom.Node = None) -> None:
        offer_print()

    def on_more(self, _: dom.Node) -> None:
        choices: list[Choice] = [
            ("Test solve", self.on_test),
            ("Share", self.on_share),
            ("Export", self.on_export),
            ("Print", self.on_print),
            ("Settings", SettingsDialog),
            ("Keys", lambda: show_keys(KEYS)),
        ]
        Menu("More", choices, look="menu twos")

    def _changed(self, before: Draft) -> None:
        self._clue_field.refresh()
        for panel in self._panels:
            panel.changed(before)
        self._pause.start()

    def _refresh(self) -> None:
        puzzle, history = self.bench.draft.puzzle, self.bench.history
        title = puzzle.title or "Untitled crossword"
        self.find("h1").textContent = title
        dom.document.title = f"{title} · Crossword"
        self.find(".heading p").textContent = counts(puzzle)
        dom.set_flag(self.find("[data-action=undo]"), "aria-disabled", history.past is None)
        dom.set_flag(self.find("[data-action=redo]"), "aria-disabled", history.future is None)
        self._panels[self._tab].refresh()

    def _show_tab(self, chosen: int) -> None:
        self._panels[self._tab].hide()
        self.bench.preview({})
        self._tab = chosen
        for number, tab in enumerate(self.node.querySelectorAll("[role=tab]")):
            dom.set_flag(tab, "aria-selected", number == chosen)
            tab.tabIndex = 0 if number == chosen else -1
            self._panels[number].node.hidden = number != chosen
        self._refresh()

    def _tab_key(self, event: dom.Event) -> None:
        if event.key in ("ArrowLeft", "ArrowRight"):
            event.stopPropagation()
            self._show_tab((self._tab + (1 if event.key == "ArrowRight" else -1)) % len(_TABS))
            self.find("[role=tab][aria-selected=true]").focus()


def _top_bar() -> Html:
    return top_bar(
        "Untitled crossword",
        " ",
        icon_button("undo", "Undo", "undo"),
        icon_button("redo", "Redo", "redo"),
        icon_button("play", "Test solve", "test", "named roomy"),
        icon_button("folder", "Export", "export", "named roomy"),
        icon_button("print", "Print", "print", "named roomy"),
        icon_button("share", "Share", "share", "named"),
        icon_button("more", "More", "more"),
    )


def _bench_html() -> Html:
    tools = [
        button(label, "tool", name, aria_pressed="true" if name == LETTERS else "false")
        for name, label in _TOOLS
    ]
    decorations = [icon_button(name, label, "decorate", value=name) for name, label in _DECORATIONS]
    return h(
        "div.bench",
        h(
            "div.toolbox",
            h("div.segmented", tools, role="group", aria_label="What a click does"),
            h("div.tools", decorations, button("Rebus", "key", "Insert", "tool")),
        ),
        h("div.grid-host"),
        h("div.clue-field"),
        h("div.keyboard", role="group", aria_label="Keyboard"),
    )


def _tabs_html() -> Html:
    tabs = [
        button(name, "tab", n, role="tab", id=f"tab-{n}", aria_controls=f"panel-{n}")
        for n, (name, _) in enumerate(_TABS)
    ]
    panels = [
        h("div.panel", role="tabpanel", id=f"panel-{n}", aria_labelledby=f"tab-{n}", tabindex=0)
        for n in range(len(_TABS))
    ]
    return h("div.side", h("div", tabs, role="tablist", aria_label="Editor"), panels)
