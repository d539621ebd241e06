"""Choosing a word hunt."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from crossword.browser import dom, storage
from crossword.browser.html import button, checkbox, form, h, labelled, select, submit
from crossword.browser.jobs import Job
from crossword.browser.page import Page, top_bar
from crossword.browser.saver import open_document
from crossword.core.games import HUNT_SIZES
from crossword.state.word_lists import SHIPPED

if TYPE_CHECKING:
    from crossword.core.fields import Json

_TIMES = ((0, "No limit"), (60, "1 minute"), (180, "3 minutes"), (300, "5 minutes"))


class HuntMakerPage(Page):
    def __init__(self) -> None:
        super().__init__()
        sizes = [(size, f"{size} × {size}") for size in HUNT_SIZES]
        self.show(
            "maker single",
            "Word hunt",
            top_bar("Word hunt", ""),
            h(
                "main",
                h(
                    "div.stack",
                    h(
                        "p.lead",
                        "Join touching tiles into words. "
                        "Common words are the target, and rare ones are a bonus.",
                    ),
                    h(
                        "section.box.stack",
                        h("h2", "Board of the day"),
                        h("p", "The same 4 × 4 board for everyone today."),
                        h("div.row", button("Play today’s board", "daily", look="primary")),
                    ),
                    form(
                        "make",
                        h("h2", "A board of your own"),
                        h(
                            "div.row.fields",
                            labelled("Size", select("size", sizes, 4)),
                            labelled("Time", select("seconds", _TIMES, 0)),
                        ),
                        checkbox("Diagonals count", "diagonal", True),
                        h("div.row", submit("New board")),
                        look="box stack",
                    ),
                    h("div.status"),
                ),
            ),
        )
        storage.remember("hunt", self.find("form"))
        self.jobs = [Job(self.find(".status"))]

    def on_daily(self, _: dom.Node) -> None:
        now = js.Date.new()
        date = f"{now.getFullYear()}-{now.getMonth() + 1:02d}-{now.getDate():02d}"
        title = f"Board of the day, {date}"
        self._make({"seed": date, "title": title, "size": 4, "diagonal": True, "seconds": 0})

    def on_make(self, element: dom.Node) -> None:
        size, seconds = (int(dom.named(element, name).value) for name in ("size", "seconds"))
        diagonal, title = dom.named(element, "diagonal").checked, f"Word hunt, {size} × {size}"
        self._make(
            {
                "seed": dom.random_seed(),
                "title": title,
                "size": size,
                "diagonal": diagonal,
                "seconds": seconds,
            }
        )

    def _make(self, arguments: Json) -> None:
        self.jobs[0].start(
            "hunt", arguments, lambda result: open_document(result["document"]), {SHIPPED: None}
        )
