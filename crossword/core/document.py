"""A crossword as JSON: the form in which it is linked, saved and sent to the worker.

Whatever follows from the standard numbering is left out, which keeps links short.
docs/reference/formats.md describes the fields. A released field never changes its meaning.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from crossword.core.fields import checked, damaged, field, indexes, items
from crossword.core.gaps import sendable
from crossword.core.limits import MAX_CELL_TEXT, MAX_CLUE_CELLS, MAX_CLUES, check_size
from crossword.core.markup import plain
from crossword.core.numbering import slots
from crossword.core.puzzle import BLOCK, OPEN, STYLES, VOID, Cell, Clue, Lock, Puzzle
from crossword.core.record import with_items

if TYPE_CHECKING:
    from crossword.core.fields import Json

CROSSWORD, DRAFT = "crossword", "draft"  # the same fields; a draft opens in the editor

_TEXTS = (
    "title", "author", "copyright", "editor", "publisher", "date", "notes", "explanation", "style",
    "hidden_message", "recipient", "sender", "greeting", "design",
)  # fmt: skip
_SWITCHES = ("diagramless", "word_bank", "show_breaks")
_CELL_FLAGS = ("circled", "bar_right", "bar_below")
_CELL_TEXTS = ("answer", "given", "label", "mark", "shade")
_CLUE_TEXTS = ("explanation", "spelling")  # each under its plural
_CLUE_FLAGS = ("own", "suggested")
_KINDS = {"#": BLOCK, "~": VOID}
# A solver's letters, where clues came from, and details that version 1 did not read from files.
_NOT_IDENTITY = (
    "saved", "editor", "publisher", "date", "explanation", "explanations", "alternatives", "mark",
    "spellings", "style", "show_breaks", "own", "suggested", "written_for", "revealed",
)  # fmt: skip
_DEDICATION = ("recipient", "sender", "greeting")


def is_present(document: Json) -> bool:
    """A crossword or a word search may be one."""
    return any(document.get(name) for name in _DEDICATION)


def identity(document: Json) -> Json:
    """What makes it this puzzle, so that a file opened again finds the progress made on it."""
    return {name: value for name, value in document.items() if name not in _NOT_IDENTITY}


def is_same_puzzle(one: Json, other: Json) -> bool:
    """Whether two crosswords differ only as two readings of one file may: never in their wording.

    A reader that is corrected gives a file a new identity, and its progress must still be found.
    """
    return bool(one.get("clues")) and _wording(one) == _wording(other)


def _wording(document: Json) -> list[object]:
    shape = [mark in _KINDS for mark in document.get("grid", "")]
    texts = [clue if isinstance(clue, str) else clue[0] for clue in document.get("clues", [])]
    words = ["".join([c for c in plain(text) if c.isalpha() or c.isdigit()]) for text in texts]
    return [document.get("kind"), document.get("title"), document.get("width"), shape, words]


def for_a_link(document: Json) -> Json:
    """Which clues were suggested matters only until the puzzle is published."""
    if document.get("kind") == DRAFT:
        return document
    return {name: value for name, value in document.items() if name != "suggested"}


def kind_for(puzzle: Puzzle) -> str:
    """A grid without a single clue is something to work on, not to solve."""
    return CROSSWORD if any(clue.text for clue in puzzle.clues) or puzzle.word_bank else DRAFT


def to_document(puzzle: Puzzle, kind: str = CROSSWORD) -> Json:
    if kind != DRAFT:
        puzzle = sendable(puzzle)
    standard = slots(puzzle)
    labels = {slot.cells[0]: slot.label for slot in standard}
    document: Json = {
        "kind": kind,
        "width": puzzle.width,
        "grid": "".join([_mark(cell.kind, cell.answer) for cell in puzzle.cells]),
        "clues": _write_clues(puzzle.clues, standard),
        "alternatives": [
            [index] + list(cell.alternatives)
            for index, cell in enumerate(puzzle.cells)
            if cell.alternatives
        ],
        "message_cells": list(puzzle.message_cells),
        "written_for": [
            [number, clue.written_for]
            for number, clue in enumerate(puzzle.clues)
            if clue.written_for
        ],
        "saved": list(puzzle.saved),
        "lock": puzzle.lock and _write_lock(puzzle.lock),
    }
    for name in _TEXTS + _SWITCHES:
        document[name] = getattr(puzzle, name)
    for name in _CLUE_TEXTS:
        texts = enumerate([getattr(clue, name) for clue in puzzle.clues])
        document[name + "s"] = [[number, text] for number, text in texts if text]
    for name in _CLUE_FLAGS:
        document[name] = [n for n, clue in enumerate(puzzle.clues) if getattr(clue, name)]
    for name in _CELL_FLAGS:
        document[name] = [index for index, cell in enumerate(puzzle.cells) if getattr(cell, name)]
    for name in _CELL_TEXTS:
        groups: dict[str, list[int]] = {}
        for index, cell in enumerate(puzzle.cells):
            text = getattr(cell, name)
            implied = labels.get(index, "") if name == "label" else ""
            if text != implied and not (name == "answer" and _mark(cell.kind, text).isalpha()):
                groups.setdefault(text, []).append(index)
        document[name] = [[text, groups[text]] for text in sorted(groups)]
    return {name: value for name, value in document.items() if value}


def from_document(document: Json) -> Puzzle:
    width, grid = field(document, "width", 0), field(document, "grid", "")
    if width < 1 or len(grid) % width:
        raise damaged("grid")
    check_size(width, len(grid) // width)
    fields = _read_cells(document, grid)
    _read_alternatives(document, fields)
    cells = tuple(Cell(**values) for values in fields)
    puzzle = Puzzle(width, len(grid) // width, cells)
    standard = slots(puzzle)
    labelled = {
        slot.cells[0]: cells[slot.cells[0]].replace(label=slot.label)
        for slot in standard
        if "label" not in fields[slot.cells[0]]
    }
    saved = tuple(_cell_text(text, "saved") for text in items(document, "saved", str))
    if len(saved) not in (0, len(cells)):
        raise damaged("saved")
    details: Json = {name: field(document, name, "") for name in _TEXTS}
    details.update({name: field(document, name, False) for name in _SWITCHES})
    if details["style"] and details["style"] not in STYLES:
        raise damaged("style")
    clues = _read_clues(items(document, "clues", object), standard, cells)
    for name in _CLUE_TEXTS:
        clues = _with_texts(clues, name, items(document, name + "s", list))
    clues = _with_texts(clues, "written_for", items(document, "written_for", list))
    for name in _CLUE_FLAGS:
        flagged = indexes(document.get(name, []), len(clues), name)
        clues = with_items(clues, {n: clues[n].replace(**{name: True}) for n in flagged})
    message_cells = indexes(document.get("message_cells", []), len(cells), "message_cells")
    if any(cells[cell].kind != OPEN for cell in message_cells):
        raise damaged("message_cells")
    return puzzle.with_cells(labelled).replace(
        clues=clues,
        message_cells=message_cells,
        saved=saved,
        lock=_read_lock(items(document, "lock", object), len(cells)),
        **details,
    )


def _mark(kind: str, answer: str) -> str:
    if kind != OPEN:
        return "#" if kind == BLOCK else "~"
    # Small letters share their Huffman codes with the clues.
    return answer.lower() if len(answer) == 1 and "A" <= answer <= "Z" else "."


def _read_cells(document: Json, grid: str) -> list[Json]:
    fields: list[Json] = []
    for mark in grid:
        if not ("a" <= mark <= "z" or mark in ".#~"):
            raise damaged("grid")
        fields.append(
            {"answer": mark.upper()} if mark.isalpha() else {"kind": _KINDS.get(mark, OPEN)}
        )
    for name in _CELL_FLAGS:
        for index in indexes(document.get(name, []), len(fields), name):
            fields[index][name] = True
    for name in _CELL_TEXTS:
        for group in items(document, name, list):
            if len(group) != 2:
                raise damaged(name)
            text = _cell_text(group[0], name)
            for index in indexes(group[1], len(fields), name):
                fields[index][name] = text
    return fields


def _read_alternatives(document: Json, fields: list[Json]) -> None:
    for group in items(document, "alternatives", list):
        for index in indexes(group[:1], len(fields), "alternatives"):
            answers = [_cell_text(answer, "alternatives") for answer in group[1:]]
            fields[index]["alternatives"] = tuple(answers)


def _cell_text(value: object, name: str) -> str:
    text = checked(value, str, name)
    is_colour = len(text) == 7 and text[0] == "#" and set(text[1:]) <= set("0123456789abcdef")
    if len(text) > MAX_CELL_TEXT or (name == "shade" and not is_colour):
        raise damaged(name)
    return text


def _write_clues(clues: tuple[Clue, ...], standard: list[Clue]) -> list[Any]:
    numbers = {(slot.direction, slot.label, slot.cells): n for n, slot in enumerate(standard)}
    written: list[Any] = []
    expected = 0
    for clue in clues:
        number = numbers.get((clue.direction, clue.label, clue.cells))
        if number is None:
            place = [clue.direction, clue.label, list(clue.cells)]
            written.append([clue.text, clue.enumeration] + place)
            continue
        if number != expected:
            written.append([clue.text, clue.enumeration, number - expected])
        else:
            written.append([clue.text, clue.enumeration] if clue.enumeration else clue.text)
        expected = number + 1
    return written


def _read_clues(
    written: list[Any], standard: list[Clue], grid: tuple[Cell, ...]
) -> tuple[Clue, ...]:
    if len(written) > MAX_CLUES:
        raise damaged("clues")
    clues = []
    expected = covered = 0
    for value in written:
        parts = value if isinstance(value, list) else [value, ""]
        if len(parts) not in (2, 3, 5):
            raise damaged("clues")
        if len(parts) == 5:
            direction, label = (checked(part, str, "clues") for part in parts[2:4])
            cells = indexes(parts[4], len(grid), "clues")
        else:
            expected += checked(parts[2], int, "clues") if len(parts) == 3 else 0
            if not 0 <= expected < len(standard):
                raise damaged("clues")
            slot = standard[expected]
            direction, label, cells = slot.direction, slot.label, slot.cells
            expected += 1
        covered += len(cells)
        if covered > MAX_CLUE_CELLS or any(grid[cell].kind != OPEN for cell in cells):
            raise damaged("clues")
        text, enumeration = checked(parts[0], str, "clues"), checked(parts[1], str, "clues")
        clues.append(Clue(direction, label, text, cells, enumeration))
    return tuple(clues)


def _with_texts(clues: tuple[Clue, ...], name: str, pairs: list[Any]) -> tuple[Clue, ...]:
    changes = {}
    for pair in pairs:
        if len(pair) != 2:
            raise damaged(name)
        number = indexes(pair[:1], len(clues), name)[0]
        changes[number] = clues[number].replace(**{name: checked(pair[1], str, name)})
    return with_items(clues, changes)


def _write_lock(lock: Lock) -> list[Any]:
    cells, answers = [cell for cell, _ in lock.rebus], [answer for _, answer in lock.rebus]
    return [_swap_case(lock.letters), lock.checksum, cells, answers]


def _read_lock(parts: list[Any], count: int) -> Lock | None:
    if not parts:
        return None
    if len(parts) != 4 or len(checked(parts[0], str, "lock")) != count:
        raise damaged("lock")
    answers = [_cell_text(answer, "lock") for answer in checked(parts[3], list, "lock")]
    rebus = tuple(zip(indexes(parts[2], count, "lock"), answers))
    return Lock(_swap_case(parts[0]), checked(parts[1], int, "lock"), rebus)


def _swap_case(text: str) -> str:
    """A lock's capitals deflate better as small letters. MicroPython has no `swapcase`."""
    return "".join([c.lower() if "A" <= c <= "Z" else c.upper() if c <= "z" else c for c in text])
