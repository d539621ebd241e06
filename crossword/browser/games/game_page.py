"""What the two board games share: found words, a clock, saving, sharing and printing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.html import h
from crossword.browser.icons import icon_button
from crossword.browser.page import Page, top_bar
from crossword.browser.saver import Saver
from crossword.browser.stopwatch import Stopwatch, clock_text
from crossword.core.fields import field, items
from crossword.state.saves import Save

if TYPE_CHECKING:
    from crossword.browser.html import Content
    from crossword.core.fields import Json


class GamePage(Page):
    """A game provides `draw`, `is_playing` and `summary`."""

    saver: Saver

    def __init__(self, name: str | None, document: Json) -> None:
        super().__init__()
        self.document = document
        self.saver = Saver(name, document, self._snapshot, self._adopt)
        self.clock = Stopwatch(0, self.tick)
        self._read(self.saver.base.progress)

    def show_game(self, look: str, title: str, byline: str, *content: Content) -> None:
        bar = top_bar(
            title,
            byline,
            h("span.timer", role="timer"),
            icon_button("print", "Print", "print", "named"),
            icon_button("share", "Share", "share", "named"),
        )
        self.show(f"game {look}", title, bar, h("main", content))

    def is_playing(self) -> bool:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def summary(self) -> tuple[str, int]:
        """The status and the percentage for the home page."""
        raise NotImplementedError

    def update(self) -> None:
        self.clock.run(self.is_playing())
        self.draw()
        self.tick()
        self.saver.changed()

    def tick(self) -> None:
        self.find(".timer").textContent = clock_text(self.clock.seconds())

    def say(self, text: str, *, good: bool) -> None:
        verdict = self.find(".verdict")
        verdict.textContent = text
        verdict.classList.toggle("bad", not good)

    def pause(self) -> None:
        if self.clock.is_running:
            self.clock.run(False)
            self.saver.changed()
        super().pause()

    def resume(self) -> None:
        self.storage_changed()
        self.clock.run(self.is_playing())

    def on_again(self, _: dom.Node = None) -> None:
        self._read({})
        self.update()

    def on_print(self, _: dom.Node) -> None:
        from crossword.browser.sheet import offer_print

        offer_print(solution="With the answer key")

    async def on_share(self, _: dom.Node = None) -> None:
        from crossword.browser.share import share

        await share(("The puzzle", self.document))

    def _read(self, progress: Json) -> None:
        self.found = items(progress, "found", str)
        self.stage = field(progress, "stage", "")
        self.clock.set(field(progress, "seconds", 0))

    def _snapshot(self) -> Save:
        progress = {"found": list(self.found), "stage": self.stage, "seconds": self.clock.seconds()}
        status, percent = self.summary()
        return Save(self.document, progress, status, percent)

    def _adopt(self, save: Save) -> None:
        self._read(save.progress)
        self.clock.run(self.is_playing())
        self.draw()
