"""The printed page. It is laid out off screen at paper width, measured, and shrunk to fit."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from crossword.browser import dom
from crossword.browser.dialogs import Menu
from crossword.browser.grid_view import GridView
from crossword.browser.html import h, rich
from crossword.state.clues import by_direction, full_text, heading, word_bank
from crossword.state.searching import lines_of

if TYPE_CHECKING:
    from crossword.browser.html import Content
    from crossword.core.games import Hunt, WordSearch
    from crossword.core.puzzle import Puzzle

_PAGE_PIXELS = 940  # the height of Letter, the shorter paper, less its margins
# (type size in points, grid width in mm), from the most generous to the least.
_FITS = (
    (11, 136),
    (10, 136),
    (9.5, 136),
    (9, 136),
    (8.5, 136),
    (8, 136),
    (7.5, 136),
    (8, 88),
    (7, 88),
)
_LARGE_GRID = 17  # past this, cells of the narrower grid are too small to write in


def offer_print(*, has_solution: bool = True, solution: str = "With the solution") -> None:
    def start(with_solution: bool) -> None:
        dom.root.toggleAttribute("data-print-solution", with_solution)
        js.print()

    choices = [("Blank, to solve on paper", lambda: start(False)), (solution, lambda: start(True))]
    hint = h("p", "To make a PDF, choose “Save as PDF” as the printer.")
    Menu("Print", choices[: 1 + has_solution], hint)


def crossword_sheet(puzzle: Puzzle, *, solution: bool) -> None:
    clues: list[Content] = []
    for direction, numbers in by_direction(puzzle.clues):
        for number in numbers:
            clue = puzzle.clues[number]
            title = h("h2", heading(direction)) if number == numbers[0] else None
            clues.append(
                h("div", title, h("p", h("b", clue.label), h("span", rich(full_text(clue)))))
            )
    sheet = _start(
        _heading(puzzle.title, puzzle.author),
        h("p.notes", rich(puzzle.notes)) if puzzle.notes else None,
        h("div.top", h("div.side"), h("div.grid-host")),
        h("div.rest"),
        h("p.bank", h("b", "Word bank: "), " · ".join(word_bank(puzzle)))
        if puzzle.word_bank
        else None,
        h("p.small", puzzle.copyright),
    )
    letters = tuple(cell.answer if solution else cell.given for cell in puzzle.cells)
    GridView(sheet.querySelector(".grid-host"), "Grid").show(puzzle.width, puzzle.cells, letters)
    fits = [fit for fit in _FITS if fit[1] == _FITS[0][1] or puzzle.width <= _LARGE_GRID]
    # If no size fits one page, a comfortable size goes on two.
    for points, width in fits + [_FITS[2]]:
        sheet.style.setProperty("--type", f"{points}pt")
        sheet.style.setProperty("--grid", f"{width}mm")
        _flow(sheet, clues)
        if sheet.offsetHeight <= _PAGE_PIXELS:
            break


def wordsearch_sheet(search: WordSearch, *, solution: bool) -> None:
    """The worksheet, and on request the answer key as a second page."""
    title = search.title or "Word search"
    words = h("ul.word-list", [h("li", word) for word, _, _ in search.words])
    titles = [title, f"{title}: answer key"][: 1 + solution]
    sheet = _start([h("section", _heading(text, ""), h("div.grid-host"), words) for text in titles])
    for number, host in enumerate(sheet.querySelectorAll(".grid-host")):
        view = GridView(host, "Grid", "letters")
        view.show_board(search.rows)
        view.draw_paths(list(lines_of(search).values()) if number else [], "loop")


def hunt_sheet(hunt: Hunt, rules: str, *, solution: bool) -> None:
    words = h("p.bank", h("b", "Words to find: "), " · ".join(hunt.common)) if solution else None
    sheet = _start(
        h(
            "section",
            _heading(hunt.title or "Word hunt", ""),
            h("p.notes", rules),
            h("div.grid-host"),
            words,
        )
    )
    GridView(sheet.querySelector(".grid-host"), "Board", "tiles").show_board(hunt.rows)


def _start(*content: Content) -> dom.Node:
    sheet = dom.document.getElementById("sheet")
    sheet.style.removeProperty("--type")
    dom.fill(sheet, *content)
    return sheet


def _heading(title: str, author: str) -> Content:
    return h("header", h("h1", title or "Crossword"), h("p", author))


def _flow(sheet: dom.Node, clues: list[Content]) -> None:
    """As many clues as fit beside the grid, and the rest in columns below."""
    side = sheet.querySelector(".side")
    dom.fill(side, clues)
    box = side.getBoundingClientRect()
    count = 0
    for node in side.children:
        place = node.getBoundingClientRect()
        if place.right > box.right + 1 or place.bottom > box.bottom + 1:
            break
        count += 1
    dom.fill(side, clues[:count])
    dom.fill(sheet.querySelector(".rest"), clues[count:])
