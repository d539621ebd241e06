"""Playing a word search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.dialogs import Menu, confirm
from crossword.browser.games.game_page import GamePage
from crossword.browser.grid_input import GridInput
from crossword.browser.grid_view import GridView
from crossword.browser.html import button, h
from crossword.browser.stopwatch import clock_text
from crossword.core.games import line_between, wordsearch_from_document
from crossword.state import searching
from crossword.state.cursor import ARROWS, step

if TYPE_CHECKING:
    from crossword.core.fields import Json

_REVEALED = "revealed"
_HOW = "Drag along a word, or choose its first and last letters. By keyboard: arrows and Enter."


class WordSearchPage(GamePage):
    def __init__(self, name: str | None, document: Json) -> None:
        self._search = search = wordsearch_from_document(document)
        super().__init__(name, document)
        self._lines = searching.lines_of(search)
        self._cursor = 0
        self._first: int | None = None
        self._is_second_tap = False
        self.show_game(
            "wordsearch",
            search.title or "Word search",
            "",
            h("div.play", h("div.board", h("div.grid-host")), h("p.verdict", role="status")),
            h("div.side.stack"),
        )
        self._view = GridView(self.find(".grid-host"), "Word search", "letters")
        self._view.show_board(search.rows)
        self._view.on_pointer(self._press, self._drag, self._release)
        self.keys = self._input = GridInput(
            self._view, f"Word search. {_HOW}", self._key, tabs=False
        )
        self.update()

    def is_playing(self) -> bool:
        return self.stage != _REVEALED and any(word not in self.found for word in self._lines)

    def summary(self) -> tuple[str, int]:
        count, total = len(self.found), len(self._lines)
        return f"{count} of {total} found", 100 * count // total

    def draw(self) -> None:
        words = [
            h("li", h("s", word), h("span.unseen", " found"))
            if word in self.found
            else h("li", word)
            for word, _, _ in self._search.words
        ]
        ending = (
            button("Show the answers", "reveal")
            if self.is_playing()
            else button("Play again", "again")
        )
        dom.fill(
            self.find(".side"),
            h("h2.summary", self.summary()[0]),
            h("ul.word-list", words),
            h("p.hint", _HOW),
            h("div.row", ending),
        )
        self._draw_lines()

    def lay_out_sheet(self, *, solution: bool) -> None:
        from crossword.browser.sheet import wordsearch_sheet

        wordsearch_sheet(self._search, solution=solution)

    def on_reveal(self, _: dom.Node) -> None:
        def reveal() -> None:
            self.stage = _REVEALED
            self.update()

        confirm("Show the answers?", "Every word will be marked.", "Show", reveal)

    def _press(self, cell: int, _: dom.Event) -> None:
        self._input.focus()
        self._is_second_tap = self._first is not None
        if self._first is None or not line_between(self._first, cell, self._view.width):
            self._first, self._is_second_tap = cell, False
        self._move(cell)

    def _drag(self, cell: int) -> None:
        if self._is_second_tap:
            # A drag is a fresh try, whatever was tapped before.
            self._first, self._is_second_tap = self._cursor, False
        if self._first is not None:
            self._move(searching.snap(self._first, cell, self._view.width, self._view.height))

    def _release(self) -> None:
        if self._is_second_tap or self._first != self._cursor:
            self._claim()

    def _key(self, key: str) -> None:
        if key in ARROWS:
            cell = step(self._cursor, key, self._view.width, self._view.height)
            self._move(self._cursor if cell is None else cell)
        elif key in ("Enter", " ") and self._first is not None:
            self._claim()
        elif key in ("Enter", " ", "Escape"):
            self._first = None if key == "Escape" else self._cursor
            self.say(
                "" if key == "Escape" else "Now move to the last letter, and press Enter.",
                good=True,
            )
            self._draw_lines()

    def _move(self, cell: int) -> None:
        self._cursor = cell
        self._draw_lines()

    def _claim(self) -> None:
        first, self._first = self._first, None
        words = [] if first is None else searching.words_between(self._search, first, self._cursor)
        new = [word for word in words if word not in self.found]
        if not new or not self.is_playing():
            refusal = f"{words[0]} is already found." if words else "That is not one of the words."
            self.say("" if first == self._cursor or not self.is_playing() else refusal, good=False)
            self._draw_lines()
            return
        self.found += new
        self.say(f"Found {' and '.join(new)}.", good=True)
        self.update()
        if not self.is_playing():
            time = h("p.big", clock_text(self.clock.seconds()))
            Menu(
                "All found!",
                [("Close", lambda: None), ("Share this puzzle", self.on_share)],
                time,
                look="question cheer",
            )

    def _draw_lines(self) -> None:
        shown = self.found + [
            w for w in self._lines if self.stage == _REVEALED and w not in self.found
        ]
        lines = [self._lines[word] for word in shown if word in self._lines]
        if self._first is not None:
            lines.append(
                line_between(self._first, self._cursor, self._view.width) or (self._first,)
            )
        self._view.draw_paths(lines, "loop")
        self._input.follow(self._cursor)
