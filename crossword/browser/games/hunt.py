"""Playing a word hunt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.browser import dom
from crossword.browser.dialogs import confirm
from crossword.browser.games.game_page import GamePage
from crossword.browser.grid_view import GridView
from crossword.browser.html import button, form, h, plural, submit, text_input, word_chip
from crossword.browser.stopwatch import clock_text
from crossword.core.games import hunt_from_document
from crossword.core.letters import entry_of, is_letter
from crossword.search.scoring import points
from crossword.state import hunting

if TYPE_CHECKING:
    from crossword.browser.html import Content
    from crossword.core.fields import Json

_STARTED, _OVER = "started", "over"
_REACH = 0.36  # a drag must come near a tile's centre, so that diagonals do not clip neighbours


class HuntPage(GamePage):
    def __init__(self, name: str | None, document: Json) -> None:
        self._hunt = hunt = hunt_from_document(document)
        super().__init__(name, document)
        self._path: list[int] = []
        self._dragged = self._repeated = False
        entry = text_input(
            "word",
            aria_label="Word",
            placeholder="Trace or type a word",
            autocapitalize="characters",
            autocorrect="off",
            enterkeyhint="enter",
            data_input="typed",
        )
        self.show_game(
            "hunt",
            hunt.title or "Word hunt",
            "",
            h(
                "div.play",
                h(
                    "div.board",
                    h("div.grid-host"),
                    h(
                        "div.cover",
                        h("p", self._rules()),
                        button("Start the clock", "start", look="primary"),
                    ),
                ),
                form("enter", entry, submit("Enter"), look="row entry"),
                h("p.verdict", role="status"),
            ),
            h("div.side.stack"),
        )
        self._field = dom.named(self.node, "word")
        self._view = GridView(self.find(".grid-host"), "Board", "tiles")
        self._view.show_board(hunt.rows)
        self._view.on_pointer(self._press, self._drag, self._release, _REACH)
        self.update()
        self._focus_field()

    def is_playing(self) -> bool:
        return self.stage == _STARTED or (not self.stage and not self._hunt.seconds)

    def summary(self) -> tuple[str, int]:
        count, target = self._common_found(), len(self._hunt.common)
        status = f"{count} of {target} words, {plural(hunting.score(self.found), 'point')}"
        return status, 100 if self.stage == _OVER else 100 * count // max(1, target)

    def tick(self) -> None:
        limit, seconds = self._hunt.seconds, self.clock.seconds()
        self.find(".timer").textContent = clock_text(max(0, limit - seconds) if limit else seconds)
        if limit and seconds >= limit and self.is_playing():
            self._end("Time’s up!")

    def draw(self) -> None:
        hunt, is_over = self._hunt, self.stage == _OVER
        self.node.toggleAttribute("data-covered", not is_over and not self.is_playing())
        self.find(".entry").hidden = not self.is_playing()
        bonus = len(self.found) - self._common_found()
        ending: Content = [
            button("Challenge a friend", "share", look="primary"),
            h("a.button", "New board", href="#/hunt"),
            button("Play again", "again"),
        ]
        dom.fill(
            self.find(".side"),
            h(
                "h2.summary",
                self.summary()[0],
            ),
            h(
                "progress",
                value=self._common_found(),
                max=max(1, len(hunt.common)),
                aria_label="Words found",
            ),
            h("p.hint", f"Plus {plural(bonus, 'bonus word')}." if bonus else self._rules()),
            _words(list(reversed(self.found))),
            h(
                "div.row",
                ending
                if is_over
                else button("Finish and see the words", "give_up", hidden=not self.is_playing()),
            ),
            self._missed() if is_over else None,
        )

    def lay_out_sheet(self, *, solution: bool) -> None:
        from crossword.browser.sheet import hunt_sheet

        hunt_sheet(self._hunt, self._rules(), solution=solution)

    def stray_key(self, event: dom.Event) -> None:
        key = getattr(event, "key", "")
        if len(key) == 1 and is_letter(key) and dom.document.querySelector("dialog") is None:
            self._field.focus()

    def on_start(self, _: dom.Node) -> None:
        self.stage = _STARTED
        self.update()
        self._focus_field()

    def on_give_up(self, _: dom.Node) -> None:
        confirm(
            "Finish this hunt?",
            "You will see the words that you missed.",
            "Finish",
            lambda: self._end("Finished."),
        )

    def on_typed(self, _: dom.Node) -> None:
        self._trace(hunting.path_of(self._hunt, entry_of(self._field.value)))

    def on_enter(self, _: dom.Node = None) -> None:
        word = entry_of(self._field.value)
        self._field.value = ""
        self._trace([])
        objection = hunting.objection(self._hunt, self.found, word)
        if objection:
            self.say(objection, good=False)
            return
        self.found.append(word)
        bonus = "" if word in self._hunt.common else ", a bonus word"
        self.say(f"{word}: {plural(points(word), 'point')}{bonus}", good=True)
        if self._common_found() == len(self._hunt.common):
            self._end("You found them all!")
        else:
            self.update()

    def on_word(self, element: dom.Node) -> None:
        self._trace(hunting.path_of(self._hunt, element.value))
        self._path = []

    def _rules(self) -> str:
        hunt = self._hunt
        moves = "in any direction" if hunt.diagonal else "side by side or up and down"
        limit = f" You have {clock_text(hunt.seconds)}." if hunt.seconds else ""
        return (
            f"Join touching tiles, {moves}, into words of {hunt.min_length} or more letters.{limit}"
        )

    def _common_found(self) -> int:
        return sum(1 for word in self.found if word in self._hunt.common)

    def _missed(self) -> Content:
        common, bonus = (
            hunting.missed(words, self.found) for words in (self._hunt.common, self._hunt.bonus)
        )
        return [
            h("h2", f"Missed ({len(common)})"),
            h("p.hint", "Choose a word to see its path."),
            _words(common),
            h("details", h("summary", f"Bonus words ({len(bonus)})"), _words(bonus)),
        ]

    def _end(self, message: str) -> None:
        self.stage = _OVER
        self._trace([])
        self.say(message, good=True)
        self.update()

    def _focus_field(self) -> None:
        # On a touch screen the focus would bring a keyboard up over the board.
        if not dom.root.hasAttribute("data-touch"):
            self._field.focus()

    def _press(self, cell: int, _: dom.Event) -> None:
        self._dragged, self._repeated = False, self._path[-1:] == [cell]
        self._touch(hunting.extend(self._hunt, self._path, cell) or [cell])

    def _drag(self, cell: int) -> None:
        self._dragged = True
        self._touch(hunting.extend(self._hunt, self._path, cell) or self._path)

    def _release(self) -> None:
        """Lifting after a drag enters the word, and so does a second tap on its last tile."""
        if len(self._path) > 1 and (self._dragged or self._repeated):
            self.on_enter()
        elif self._repeated:
            self._touch([])

    def _touch(self, path: list[int]) -> None:
        if self.is_playing():
            self._field.value = hunting.spelled(self._hunt, path)
            self._trace(path)
            self._focus_field()

    def _trace(self, path: list[int]) -> None:
        self._path = path
        self._view.mark("light", dict.fromkeys(path, "word"))
        self._view.draw_paths([path])


def _words(words: list[str]) -> Content:
    return h("ul.chips", [word_chip(word, word, points(word)) for word in words]) if words else None
