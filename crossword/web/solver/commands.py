"""The solver's menus and dialogs, loaded when one is first wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.document import DRAFT, from_document, to_document
from crossword.core.fields import items
from crossword.web.common.puzzle_files import ExportDialog, UnlockDialog
from crossword.web.common.settings_dialog import SettingsDialog, change_setting
from crossword.web.common.share import share
from crossword.web.daily import results
from crossword.web.daily.series import daily_of
from crossword.web.daily.shelf import play_next
from crossword.web.paper import offers
from crossword.web.solver import solving
from crossword.web.solver.play_area import KEYS
from crossword.web.ui import dom
from crossword.web.ui.dialogs import Menu, confirm, show_keys
from crossword.web.ui.dom import is_embedded
from crossword.web.ui.durations import clock_text
from crossword.web.ui.html import h, plural, rich
from crossword.web.ui.navigation import open_document
from crossword.web.ui.notices import notify

if TYPE_CHECKING:
    from crossword.core.fields import Json
    from crossword.web.solver.play_area import PlayArea
    from crossword.web.solver.present import SolvingPresent
    from crossword.web.ui.dialogs import Choice
    from crossword.web.ui.html import Html


class Commands:
    def __init__(
        self, area: PlayArea, node: dom.Node, present: SolvingPresent | None = None
    ) -> None:
        """A pause hides `node`."""
        self._area, self._node, self._session = area, node, area.session
        self._puzzle, self._present = area.state.puzzle, present

    def offer_letters(self, document: Json, notice: str = "") -> None:
        """Take in the letters that came with a file or a link, but never over the solver's own."""
        area = self._area
        sent, revealed = tuple(items(document, "saved", str)), items(document, "revealed", int)

        def take(*, over: bool) -> None:
            area.apply(solving.take_letters(area.state, sent, revealed, over=over))
            self.offer_letters(document)

        if not (solving.share_filled(area.state) or area.state.was_cleared):
            area.apply(solving.take_letters(area.state, sent, revealed))
        state = area.state
        if solving.take_letters(state, sent) is not state:
            text = "This puzzle came with some letters that you do not have."
            notify(f"{notice} {text}".strip(), offer=("Add them", lambda: take(over=False)))
        elif solving.take_letters(state, sent, over=True) is not state:
            text = "This puzzle came with some letters that differ from yours."
            notify(f"{notice} {text}".strip(), offer=("Use them", lambda: take(over=True)))
        elif notice:
            notify(notice)

    def check_menu(self) -> None:
        if self._puzzle.lock:
            UnlockDialog(self._area.state.document, self._unlocked)
            return
        if not any(cell.answer and not cell.given for cell in self._puzzle.cells):
            notify("This puzzle came without its solution, so it cannot be checked or revealed.")
            return
        checking = self._area.settings.autocheck
        checks: list[Choice] = [
            ("Check letter", lambda: self.check("cell")),
            ("Check word", lambda: self.check("word")),
            ("Check puzzle", lambda: self.check("puzzle")),
        ]
        autocheck: Choice = (
            "Turn autocheck off" if checking else "Turn autocheck on",
            lambda: change_setting("autocheck", not checking),
        )
        Menu("Check or reveal", checks + self._reveals() + [autocheck], look="menu threes")

    def reveal_menu(self) -> None:
        Menu("Reveal", self._reveals())

    def _reveals(self) -> list[Choice]:
        warning = "Every answer will be filled in."
        return [
            ("Reveal letter", lambda: self._reveal("cell")),
            ("Reveal word", lambda: self._reveal("word")),
            (
                "Reveal puzzle",
                lambda: confirm(
                    "Reveal the puzzle?", warning, "Reveal", lambda: self._reveal("puzzle")
                ),
            ),
        ]

    def more_menu(self) -> None:
        """A present's recipient meets a few choices first, and a solver's tools a step on."""
        if self._present is None:
            self._tools_menu()
            return
        choices = self._present.choices() + [
            ("Check or reveal", self.check_menu),
            ("Undo", lambda: self._area.press_from_button("Undo")),
            ("Other tools", self._tools_menu),
        ]
        Menu("More", choices)

    def _tools_menu(self) -> None:
        area = self._area
        warning = "Your letters will be cleared, and the timer set to zero."
        choices: list[Choice] = [
            ("Undo", lambda: area.press_from_button("Undo")),
            ("Redo", lambda: area.press_from_button("Redo")),
            ("Share", self.share),
            ("Print", lambda: offers.offer_print(area.state.document)),
            ("Export", lambda: ExportDialog(self._document(with_letters=True))),
            ("Edit a copy", self.edit_a_copy),
            ("Start again", lambda: confirm("Start again?", warning, "Clear", self._start_again)),
            ("About this puzzle", self.about),
            ("Settings", SettingsDialog),
            ("Keys", lambda: show_keys(KEYS)),
        ]
        if solving.may_have_rebus(self._puzzle):
            choices.insert(2, ("Rebus", lambda: area.press_from_button("Insert")))
        Menu("More", choices, look="menu twos")

    def share(self) -> None:
        versions = [("The blank puzzle", self._document(with_letters=False))]
        if solving.share_filled(self._area.state):
            versions.append(("With my letters so far", self._document(with_letters=True)))
        dom.run(share, *versions)

    def edit_a_copy(self) -> None:
        """The editor shows every answer, so ask first unless the solver has seen them."""
        puzzle, state = self._puzzle.replace(saved=(), lock=None), self._area.state

        def with_answers() -> None:
            open_document(to_document(puzzle, DRAFT))

        def with_my_letters() -> None:
            open_document(to_document(solving.as_filled(state), DRAFT))

        def ask(text: str, *choices: Choice) -> None:
            Menu("Edit a copy", choices, h("p", text), look="question")

        own: Choice = ("Only my letters", with_my_letters)
        if self._puzzle.lock and state.outcome != solving.SOLVED:
            text = "The answers are locked. A copy can have them only once you give the key."
            ask(text, own, ("Unlock first", self.check_menu))
        elif not any(cell.answer and not cell.given for cell in puzzle.cells):
            with_my_letters()
        elif state.outcome == solving.SOLVED:
            with_answers()
        else:
            text = "The editor shows the answers, and you have not solved this puzzle yet."
            ask(text, ("With the answers", with_answers), own)

    def about(self) -> None:
        puzzle = self._puzzle
        edited = puzzle.editor and f"Edited by {puzzle.editor}"
        origin = [part for part in (edited, puzzle.publisher, puzzle.date) if part]
        Menu(
            puzzle.title or "Untitled crossword",
            [],
            h("p", puzzle.author) if puzzle.author else None,
            h("p.hint", " · ".join(origin)) if origin else None,
            h("p.notes", rich(puzzle.notes), tabindex=0) if puzzle.notes else None,
            self._explanation(),
            h("p.hint", f"{puzzle.width} × {puzzle.height} · {plural(len(puzzle.clues), 'clue')}"),
            h("p.hint", puzzle.copyright) if puzzle.copyright else None,
        )

    def pause(self) -> None:
        if solving.is_done(self._area.state):
            self.finish()
            return

        def carry_on(_: object) -> None:
            self._node.inert = False
            if self._node.isConnected:
                self._session.start_timer()
                self._area.keys.focus()

        self._session.hold_timer()
        self._node.inert = True
        dialog = Menu("Paused", [("Resume", lambda: None)], self._time(), look="question cheer")
        dom.listen(dialog.node, "close", carry_on)

    def finish(self) -> None:
        if self._present:
            self._present.finish()
            return
        state = self._area.state
        revealed = solving.count_revealed(state)
        title, remark = "Solved!", "All your own work."
        if revealed:
            remark = f"With {plural(revealed, 'letter')} revealed."
        if state.outcome == solving.FILLED:
            title, remark = "Grid complete", "This puzzle has no solution to check against."
        cheer = [h("div.confetti", [h("i") for _ in range(9)], aria_hidden="true"), self._time()]
        if solving.is_given_up(state):
            title, cheer = "Revealed", []
        choices: list[Choice] = [
            ("Admire the grid", lambda: None),
            ("Share this puzzle", self.share),
        ]
        message = self._puzzle.hidden_message
        is_test = self._session.name is None
        daily = None if is_test else daily_of(state.document)
        if daily:
            choices[1] = ("Share result", lambda: results.share_result(*daily))
        if not is_test and not is_embedded():
            choices.append(("Next puzzle", self._play_next))
        menu = Menu(
            title,
            choices,
            cheer,
            h("p", remark),
            h("p.standing") if daily else None,
            h("p.summary", message, dir="auto") if message else None,
            self._explanation(),
            look="question cheer finish",
        )
        if daily:
            dom.run(results.show_standing, menu.node.querySelector(".standing"), self._puzzle.width)

    async def _play_next(self) -> None:
        self._session.flush()  # or this one would count as unfinished
        await play_next(self._puzzle.width)

    def _time(self) -> Html:
        return h("p.big", clock_text(self._session.clock.seconds()))

    def _explanation(self) -> Html | None:
        if not (self._puzzle.explanation and solving.is_done(self._area.state)):
            return None
        return h("p.notes", rich(self._puzzle.explanation), tabindex=0)

    def _start_again(self) -> None:
        self._area.keys.focus()
        self._session.start_again(solving.start_again(self._area.state))

    def _document(self, *, with_letters: bool) -> Json:
        state = self._area.state
        has_letters = with_letters and solving.share_filled(state)
        document = to_document(self._puzzle.replace(saved=state.letters if has_letters else ()))
        if has_letters and solving.revealed_cells(state):
            document["revealed"] = solving.revealed_cells(state)
        return document

    def check(self, scope: str) -> None:
        cells = list(solving.scope(self._area.state, scope))
        state = solving.check(self._area.state, cells)
        wrong = sum(1 for cell in cells if state.marks.get(cell) == solving.WRONG)
        if not any(state.letters[cell] for cell in cells):
            notify("There is nothing to check yet.")
        else:
            notify(f"{plural(wrong, 'letter')} wrong." if wrong else "Right so far.")
        self._area.apply(state)

    def _reveal(self, scope: str) -> None:
        state = self._area.state
        self._area.apply(solving.reveal(state, solving.scope(state, scope)))

    def _unlocked(self, document: Json) -> None:
        state = self._area.state
        self._session.restart(state.replace(puzzle=from_document(document), document=document))
        notify("Unlocked. You can now check and reveal.")
