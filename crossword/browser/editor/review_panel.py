"""The Review tab."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.editor.panel import Panel
from crossword.browser.html import button, h
from crossword.state.review import counts, review

if TYPE_CHECKING:
    from crossword.browser.editor.workbench import Workbench
    from crossword.browser.html import Content
    from crossword.state.draft import Draft
    from crossword.state.review import Finding

_MOST_LISTED = 150  # of each kind


class ReviewPanel(Panel):
    def __init__(self, node: dom.Node, bench: Workbench) -> None:
        super().__init__(node, bench)
        self._reviewed: Draft | None = None
        self._findings: list[Finding] = []

    def changed(self, before: Draft) -> None:
        self.hide()

    def refresh(self) -> None:
        draft = self.bench.draft
        if self._is_current():
            return
        self._reviewed, self._findings = draft, []
        sections: list[Content] = []
        for kind, findings in review(draft):
            listed, first = findings[:_MOST_LISTED], len(self._findings)
            self._findings += listed
            chips = [
                h("li", button(finding.text, "show", first + n)) for n, finding in enumerate(listed)
            ]
            sections.append([h("h2", f"{kind} ({len(findings)})"), h("ul.chips", chips)])
        dom.fill(
            self.node, h("p.hint", counts(draft.puzzle)), sections or h("p", "Nothing to mend.")
        )

    def hide(self) -> None:
        self.bench.view.mark("flagged", {})

    def on_show(self, element: dom.Node) -> None:
        if self._is_current():
            finding = self._findings[int(element.value)]
            self.bench.go_to(finding.cells, finding.slot)
            self.bench.view.mark("flagged", dict.fromkeys(finding.cells, "1"))
            self.bench.keys.focus()

    def _is_current(self) -> bool:
        draft, old = self.bench.draft, self._reviewed
        return old is not None and old.puzzle is draft.puzzle and old.symmetry == draft.symmetry
