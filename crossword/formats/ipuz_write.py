"""Writing ipuz, which can hold everything but a locked solution."""

import json
from collections.abc import Sequence
from itertools import count
from typing import Any

from crossword.core import markup
from crossword.core.numbering import slots
from crossword.core.puzzle import ACROSS, BLOCK, DOWN, OPEN, VOID, Cell, Clue, Puzzle
from crossword.formats import ipuz_fields as ours
from crossword.formats import losses
from crossword.formats.clues import Labels
from crossword.formats.results import WrittenFile

_CROSSWORD = "http://ipuz.org/crossword#1"
_DIAGRAMLESS = "http://ipuz.org/crossword/diagramless#1"


def write_ipuz(puzzle: Puzzle) -> WrittenFile:
    texts = set(puzzle.saved)
    for cell in puzzle.cells:
        texts.update((cell.answer, cell.label, *cell.alternatives))
    block, empty = _unused("#", texts), _unused("_", texts) if "0" in texts else 0

    def grid(values: Sequence[object]) -> list[Sequence[object]]:
        return [values[at : at + puzzle.width] for at in range(0, len(values), puzzle.width)]

    def letter_grid(letters: Sequence[object]) -> list[Sequence[object]]:
        marks = {BLOCK: block, VOID: None}
        return grid([marks.get(c.kind, text or empty) for c, text in zip(puzzle.cells, letters)])

    answers = [[c.answer, *c.alternatives] if c.alternatives else c.answer for c in puzzle.cells]
    clues = _clue_lists(puzzle)
    has_cell_lists = any("cells" in entry for group in clues.values() for entry in group)
    optional = {
        "title": markup.escape_html(puzzle.title),
        "author": markup.escape_html(puzzle.author),
        "copyright": markup.escape_html(puzzle.copyright),
        "editor": markup.escape_html(puzzle.editor),
        "publisher": markup.escape_html(puzzle.publisher),
        "date": markup.escape_html(ours.to_ipuz_date(puzzle.date)),
        "notes": _html(puzzle.notes),
        "explanation": _html(puzzle.explanation),
        "showenumerations": any(clue.enumeration for clue in puzzle.clues),
        "fakeclues": bool(puzzle.clues) and not any(clue.cells for clue in puzzle.clues),
        ours.WORD_BANK: puzzle.word_bank,
        ours.STYLE: puzzle.style,
        ours.SHOW_BREAKS: puzzle.show_breaks,
        ours.MESSAGE: puzzle.hidden_message,
        ours.MESSAGE_CELLS: _coordinates(puzzle.message_cells, puzzle),
        ours.RECIPIENT: puzzle.recipient,
        ours.SENDER: puzzle.sender,
        ours.GREETING: puzzle.greeting,
        ours.DESIGN: puzzle.design,
        ours.FIRST_COORDINATE: int(has_cell_lists),
        "solution": any(answers) and letter_grid(answers),
        "saved": any(puzzle.saved) and letter_grid(puzzle.saved),
    }
    document = {
        "version": "http://ipuz.org/v2",
        "kind": [_CROSSWORD, _DIAGRAMLESS] if puzzle.diagramless else [_CROSSWORD],
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        "block": block,
        "empty": empty,
        "puzzle": grid([_cell(cell, block, empty) for cell in puzzle.cells]),
        **{name: value for name, value in optional.items() if value},
        "clues": clues,
    }
    text = json.dumps(document, ensure_ascii=False) + "\n"
    return WrittenFile(text.encode(), losses.present(puzzle, losses.LOCKED_SOLUTION))


def _unused(sign: str, texts: set[str]) -> str:
    return next(sign * times for times in count(1) if sign * times not in texts)


def _html(text: str) -> str:
    """Quotation marks stay as they are, for the apps that show a clue as plain text."""
    return markup.to_html(text).replace("&quot;", '"').replace("\n", "<br>")


def _number(label: str) -> int | str:
    is_number = label.isascii() and label.isdigit() and label[0] != "0" and len(label) < 10
    return int(label) if is_number else label


def _cell(cell: Cell, block: str, empty: int | str) -> object:
    if cell.kind == VOID and not (cell.bar_right or cell.bar_below):
        return None
    shown = {OPEN: _number(cell.label) or empty, BLOCK: block, VOID: None}[cell.kind]
    style = {
        "shapebg": "circle" * cell.circled,
        "color": cell.shade[1:].upper(),
        "barred": "R" * cell.bar_right + "B" * cell.bar_below,
        "mark": cell.mark and {"TR": cell.mark},
    }
    extras = {"style": {key: value for key, value in style.items() if value}, "value": cell.given}
    extras = {key: value for key, value in extras.items() if value}
    return {"cell": shown, **extras} if extras else shown


def _clue_lists(puzzle: Puzzle) -> dict[str, list[Any]]:
    labels = Labels(puzzle)
    # Without cell lists, some apps give clues to slots in turn. They take lists from all or none.
    is_in_turn = [clue.cells for clue in puzzle.clues] == [slot.cells for slot in slots(puzzle)]
    is_standard = is_in_turn and all(
        labels.run(clue.direction, clue.label) == clue.cells for clue in puzzle.clues
    )
    is_brief = is_standard and all(_entry(c).keys() == {"number", "clue"} for c in puzzle.clues)
    lists: dict[str, list[Any]] = {"Across": [], "Down": []}
    for clue in puzzle.clues:
        entry = _entry(clue) if is_standard else _entry(clue) | _whereabouts(clue, puzzle, labels)
        is_usual = clue.direction in (ACROSS, DOWN, "diagonal")
        name = clue.direction.title() if is_usual else f"Clues:{clue.direction.capitalize()}"
        lists.setdefault(name, []).append(list(entry.values()) if is_brief else entry)
    return lists


def _entry(clue: Clue) -> dict[str, Any]:
    entry = {"number": _number(clue.label), "clue": _html(clue.text)}
    optional = {
        "enumeration": clue.enumeration,
        "explanation": _html(clue.explanation),
        ours.SPELLING: clue.spelling,
        ours.OWN: clue.own,
        ours.SUGGESTED: clue.suggested,
    }
    return entry | {name: value for name, value in optional.items() if value}


def _coordinates(cells: Sequence[int], puzzle: Puzzle) -> list[list[int]]:
    return [[cell % puzzle.width + 1, cell // puzzle.width + 1] for cell in cells]


def _whereabouts(clue: Clue, puzzle: Puzzle, labels: Labels) -> dict[str, Any]:
    """The clue's cells and, for the apps that go by numbers, the labelled runs that make them."""
    fields: dict[str, Any] = {"cells": _coordinates(clue.cells, puzzle)}
    parts: list[dict[str, Any]] = []
    start = 0
    while start + 1 < len(clue.cells):
        first, second = clue.cells[start : start + 2]
        direction = DOWN if second - first == puzzle.width else ACROSS
        run = labels.run(direction, puzzle.cells[first].label)
        if not run or clue.cells[start : start + len(run)] != run:
            return fields
        parts.append({"direction": direction.title(), "number": _number(puzzle.cells[first].label)})
        start += len(run)
    if len(parts) > 1 and start == len(clue.cells):
        fields |= {"number": parts[0]["number"], "label": clue.label, "continued": parts[1:]}
    return fields
