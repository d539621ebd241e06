"""The solving page: a board, its clue lists, and the commands round them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom, storage
from crossword.browser.html import button, h
from crossword.browser.icons import icon_button
from crossword.browser.keyboard import show_keyboard
from crossword.browser.notices import notify
from crossword.browser.page import Page, is_embedded, top_bar
from crossword.browser.solver.board import Board, board_html
from crossword.browser.solver.clue_lists import ClueLists
from crossword.browser.stopwatch import clock_text
from crossword.core.fields import items
from crossword.core.markup import plain
from crossword.state import solving

if TYPE_CHECKING:
    from crossword.browser.solver.commands import Commands
    from crossword.core.fields import Json

_LONG_TITLE = 80


class SolverPage(Page):
    def __init__(self, name: str | None, document: Json, *, back: str = "#/") -> None:
        """Without a name this is a setter's test, and nothing is saved."""
        super().__init__()
        self.board = board = Board(name, document, saves=name is not None)
        self.saver = board.saver
        puzzle = board.state.puzzle
        title = puzzle.title or "Untitled crossword"
        # Some publishers put the instructions in the title, where the bar would cut them off.
        note = plain(puzzle.notes) or (title if len(title) > _LONG_TITLE else "")
        self.show(
            "solver",
            title,
            top_bar(
                title,
                puzzle.author if name else "Test solve",
                button("0:00", "pause", look="tool timer", title="Pause"),
                icon_button("undo", "Undo", "undo", "roomy"),
                icon_button("redo", "Redo", "redo", "roomy"),
                icon_button("pencil", "Pencil", "pencil", "named", aria_pressed="false"),
                icon_button("check", "Check", "help", "named"),
                icon_button("list", "Clues", "lists", "narrow", aria_pressed="false"),
                icon_button("share", "Share", "share", "named roomy"),
                icon_button("more", "More", "more"),
                back=back,
            ),
            h(
                "main",
                button(note, "about", look="note") if note else None,
                h("div.play", board_html()),
                h("div.clue-lists"),
                h("div.keyboard", role="group", aria_label="Keyboard"),
            ),
        )
        self._timer, self._shown = self.find(".timer"), ("", False)
        board.lists = ClueLists(self.find(".clue-lists"), puzzle, self._choose_clue)
        board.on_draw = self._draw_tools
        board.on_finish = lambda: self._commands().finish()
        board.attach(self.node)
        self.keys = board.keys
        answers = [cell.answer for cell in puzzle.cells]
        show_keyboard(self.find(".keyboard"), answers, ("Rebus", "Insert"), board.press)
        self.settings_changed()
        self.resume()
        board.save()
        if not is_embedded():
            board.keys.focus()
        self._greet(tuple(items(document, "saved", str)))

    def pause(self) -> None:
        self.board.stop_clock()
        super().pause()

    def resume(self) -> None:
        self.storage_changed()
        self.board.clock.run(not self.board.is_done and not self.find("main").inert)

    def settings_changed(self) -> None:
        board = self.board
        was_checking, board.settings = board.settings.autocheck, storage.settings()
        board.keys.use_device_keyboard(board.settings.device_keyboard)
        self._timer.hidden = not board.settings.show_timer
        if board.settings.autocheck and not was_checking:
            board.apply(solving.check(board.state, solving.scope(board.state, "puzzle")))

    def lay_out_sheet(self, *, solution: bool) -> None:
        from crossword.browser.sheet import crossword_sheet

        crossword_sheet(self.board.state.puzzle, solution=solution)

    def on_undo(self, _: dom.Node) -> None:
        self.board.press("Undo")

    def on_redo(self, _: dom.Node) -> None:
        self.board.press("Redo")

    def on_pencil(self, _: dom.Node) -> None:
        self.board.keys.focus()
        self.board.press(".")

    def on_lists(self, element: dom.Node) -> None:
        dom.set_flag(element, "aria-pressed", self.node.toggleAttribute("data-lists"))

    def on_pause(self, _: dom.Node) -> None:
        self._commands().pause()

    def on_help(self, _: dom.Node) -> None:
        self._commands().check_menu()

    def on_share(self, _: dom.Node) -> None:
        self._commands().share()

    def on_about(self, _: dom.Node) -> None:
        self._commands().about()

    def on_more(self, _: dom.Node) -> None:
        self._commands().more_menu()

    def _commands(self) -> Commands:
        from crossword.browser.solver.commands import Commands

        return Commands(self.board, self.find("main"))

    def _choose_clue(self, number: int) -> None:
        if self.node.hasAttribute("data-lists"):
            self.on_lists(self.find("[data-action=lists]"))
        self.board.go_to_slot(number)

    def _draw_tools(self) -> None:
        shown = (clock_text(self.board.clock.seconds()), self.board.pencil)
        if shown != self._shown:
            self._timer.textContent = shown[0]
            dom.set_flag(self.find("[data-action=pencil]"), "aria-pressed", shown[1])
            self._shown = shown

    def _greet(self, sent: tuple[str, ...]) -> None:
        board = self.board
        puzzle = board.state.puzzle
        if (
            len(sent) == len(puzzle.cells)
            and solving.take_letters(board.state, sent) is not board.state
        ):
            notify(
                "This puzzle came with some letters that you do not have.",
                offer=("Add them", lambda: board.apply(solving.take_letters(board.state, sent))),
            )
        elif puzzle.diagramless:
            notify("This is a diagramless puzzle. It opens here with its blocks shown.")
