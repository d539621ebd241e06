"""The solver's menus and dialogs, loaded when one is first wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.dialogs import Menu, confirm, show_keys
from crossword.browser.html import h, plural, rich
from crossword.browser.notices import notify
from crossword.browser.puzzle_files import ExportDialog, UnlockDialog
from crossword.browser.saver import open_document
from crossword.browser.settings_dialog import SettingsDialog, change_setting
from crossword.browser.share import share
from crossword.browser.sheet import offer_print
from crossword.browser.solver.board import KEYS
from crossword.browser.stopwatch import clock_text
from crossword.core.document import DRAFT, to_document
from crossword.state import solving

if TYPE_CHECKING:
    from crossword.browser.dialogs import Choice
    from crossword.browser.solver.board import Board
    from crossword.core.fields import Json


class Commands:
    def __init__(self, board: Board, area: dom.Node) -> None:
        self._board, self._area = board, area
        self._puzzle = board.state.puzzle

    def check_menu(self) -> None:
        if self._puzzle.lock:
            UnlockDialog(self._board.document, self._unlocked)
            return
        if not any(cell.answer and not cell.given for cell in self._puzzle.cells):
            notify("This puzzle came without its solution, so it cannot be checked or revealed.")
            return
        checking = self._board.settings.autocheck
        warning = "Every answer will be filled in."
        choices: list[Choice] = [
            ("Check letter", lambda: self._check("cell")),
            ("Check word", lambda: self._check("word")),
            ("Check puzzle", lambda: self._check("puzzle")),
            ("Reveal letter", lambda: self._reveal("cell")),
            ("Reveal word", lambda: self._reveal("word")),
            (
                "Reveal puzzle",
                lambda: confirm(
                    "Reveal the puzzle?", warning, "Reveal", lambda: self._reveal("puzzle")
                ),
            ),
            (
                "Turn autocheck off" if checking else "Turn autocheck on",
                lambda: change_setting("autocheck", not checking),
            ),
        ]
        Menu("Check or reveal", choices, look="menu threes")

    def more_menu(self) -> None:
        board = self._board
        warning = "Your letters will be cleared, and the timer set to zero."
        choices: list[Choice] = [
            ("Undo", lambda: board.press("Undo")),
            ("Redo", lambda: board.press("Redo")),
            ("Share", self.share),
            ("Print", lambda: offer_print(has_solution=self._puzzle.has_solution())),
            ("Export", lambda: ExportDialog(self._document(with_letters=True))),
            (
                "Edit a copy",
                lambda: open_document(
                    to_document(self._puzzle.replace(saved=(), lock=None), DRAFT)
                ),
            ),
            ("Rebus", lambda: board.press("Insert")),
            ("Start again", lambda: confirm("Start again?", warning, "Clear", board.start_again)),
            ("About this puzzle", self.about),
            ("Settings", SettingsDialog),
            ("Keys", lambda: show_keys(KEYS)),
        ]
        Menu("More", choices, look="menu twos")

    def share(self) -> None:
        versions = [("The blank puzzle", self._document(with_letters=False))]
        if solving.share_filled(self._board.state):
            versions.append(("With my letters so far", self._document(with_letters=True)))
        dom.run(share, *versions)

    def about(self) -> None:
        puzzle = self._puzzle
        Menu(
            puzzle.title or "Untitled crossword",
            [],
            h("p", puzzle.author) if puzzle.author else None,
            h("p.notes", rich(puzzle.notes), tabindex=0) if puzzle.notes else None,
            h("p.hint", f"{puzzle.width} × {puzzle.height} · {plural(len(puzzle.clues), 'clue')}"),
            h("p.hint", puzzle.copyright) if puzzle.copyright else None,
        )

    def pause(self) -> None:
        board = self._board
        if board.is_done:
            self.finish()
            return

        def carry_on(_: object) -> None:
            self._area.inert = False
            board.clock.run(True)
            board.keys.focus()

        board.stop_clock()
        self._area.inert = True
        time = h("p.big", clock_text(board.clock.seconds()))
        dom.listen(
            Menu("Paused", [("Resume", lambda: None)], time, look="question cheer").node,
            "close",
            carry_on,
        )

    def finish(self) -> None:
        board = self._board
        revealed = list(board.state.marks.values()).count(solving.REVEALED)
        remark = (
            f"With {plural(revealed, 'letter')} revealed." if revealed else "All your own work."
        )
        title = "Solved!"
        if board.outcome == solving.FILLED:
            title, remark = "Grid complete", "This puzzle has no solution to check against."
        Menu(
            title,
            [("Admire the grid", lambda: None), ("Share this puzzle", self.share)],
            h("div.confetti", [h("i") for _ in range(9)], aria_hidden="true"),
            h("p.big", clock_text(board.clock.seconds())),
            h("p", remark),
            look="question cheer",
        )

    def _document(self, *, with_letters: bool) -> Json:
        has_letters = with_letters and solving.share_filled(self._board.state)
        return to_document(
            self._puzzle.replace(saved=self._board.state.letters if has_letters else ())
        )

    def _check(self, scope: str) -> None:
        cells = list(solving.scope(self._board.state, scope))
        state = solving.check(self._board.state, cells)
        wrong = sum(1 for cell in cells if state.marks.get(cell) == solving.WRONG)
        if not any(state.letters[cell] for cell in cells):
            notify("There is nothing to check yet.")
        else:
            notify(f"{plural(wrong, 'letter')} wrong." if wrong else "Right so far.")
        self._board.keys.focus()
        self._board.apply(state)

    def _reveal(self, scope: str) -> None:
        state = self._board.state
        self._board.keys.focus()
        self._board.apply(solving.reveal(state, solving.scope(state, scope)))

    def _unlocked(self, document: Json) -> None:
        self._board.use_solution(document)
        notify("Unlocked. You can now check and reveal.")
