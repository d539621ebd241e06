"""Opening, exporting and unlocking puzzle files, which the worker reads and writes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, files
from crossword.browser.dialogs import Dialog, Menu
from crossword.browser.html import button, form, h, labelled, submit, text_input
from crossword.browser.jobs import Job
from crossword.browser.saver import open_document
from crossword.core.limits import MAX_PUZZLE_BYTES

if TYPE_CHECKING:
    from collections.abc import Callable

    from crossword.browser.html import Content
    from crossword.core.fields import Json

_FORMATS = (
    ("puz", "puz", "Across Lite (.puz)", "Opens almost everywhere"),
    ("ipuz", "ipuz", "ipuz (.ipuz)", "Keeps shading, bars and italics"),
    ("xd", "xd", "xd (.xd)", "Plain text that is easy to edit"),
    ("txt", "txt", "Across Lite text (.txt)", "The grid and the clues"),
    ("grid", "txt", "Text grid (.txt)", "The letters and blocks alone"),
)


def open_file(file: files.Blob) -> None:
    _OpenDialog(files.checked_file(file, MAX_PUZZLE_BYTES))


class _JobDialog(Dialog):
    def __init__(self, title: str, *body: Content, look: str = "") -> None:
        super().__init__(title, body, h("div.status"), look=look)
        self.job = Job(self.node.querySelector(".status"))
        dom.listen(self.node, "close", lambda _: self.job.cancel())


class _OpenDialog(_JobDialog):
    def __init__(self, file: files.Blob) -> None:
        super().__init__(f"Open {file.name}")
        self.job.on_stop = self._close_unless_failed
        self.job.start("read_puzzle", {}, self._opened, {"upload": file})

    def _close_unless_failed(self) -> None:
        if self.node.querySelector(".trouble") is None:
            self.on_close()

    def _opened(self, result: Json) -> None:
        self.on_close()
        open_document(result["document"], " ".join(result["warnings"]))


class ExportDialog(_JobDialog):
    def __init__(self, document: Json) -> None:
        self._document = document
        choices = [
            button([name, h("small", hint)], "export", number)
            for number, (_, _, name, hint) in enumerate(_FORMATS)
        ]
        super().__init__("Export", h("div.choices", choices), look="menu")

    def on_export(self, element: dom.Node) -> None:
        kind, extension, name, _ = _FORMATS[int(element.value)]

        def written(result: Json) -> None:
            self.on_close()
            files.download(result["file"], self._document.get("title", ""), extension)
            if result["dropped"]:
                Menu(
                    "Exported, with something left out",
                    [("OK", lambda: None)],
                    h("p", f"{name} cannot hold:"),
                    h("ul.bullets", [h("li", loss) for loss in result["dropped"]]),
                    h("p", "The puzzle here, and its link, still have everything."),
                    look="question",
                )

        self.job.start("write_puzzle", {"document": self._document, "format": kind}, written)


class UnlockDialog(_JobDialog):
    def __init__(self, document: Json, then: Callable[[Json], object]) -> None:
        self._document, self._then = document, then
        field = text_input("key", inputmode="numeric", maxlength=4, required=True)
        super().__init__(
            "Unlock the solution",
            h("p", "The publisher has locked this solution. Check and reveal need its key."),
            form("unlock", labelled("Four-digit key", field), submit("Unlock")),
        )

    def on_unlock(self, element: dom.Node) -> None:
        def unlocked(result: Json) -> None:
            self.on_close()
            self._then(result["document"])

        arguments = {"document": self._document, "key": dom.named(element, "key").value}
        self.job.start("unlock", arguments, unlocked)
