"""Reading xd: versions 1 to 4, and Puzzmo's dialect."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from crossword.core import markup
from crossword.core.letters import upper
from crossword.core.numbering import numbered
from crossword.core.puzzle import ACROSS, BLOCK, BLOCK_MARK, DOWN, OPEN, VOID, Cell, Clue, Puzzle
from crossword.formats.cells import cell_text, rectangle_size
from crossword.formats.clues import ClueList, Labels, check_clue_count, direction_of
from crossword.formats.colours import GREY
from crossword.formats.results import Opened
from crossword.formats.rich_text import from_spans, one_line, paragraphs
from crossword.formats.xd_design import apply_design, overlay
from crossword.formats.xd_sections import CLUE_FIELD, CLUE_LINE, FIELD, split_sections
from crossword.formats.xdown import from_xdown

_GROUPS = {"A": ACROSS, "D": DOWN}
_REBUS_RULE = re.compile(r"(\S)=((?:\\[|,\\]|[^\s,|])*+)(?:\\.|[^\s,])*+")
_UNSET = ("n/a", "not set")
_EITHER_LETTER = "*"  # Puzzmo's cell with two right letters, which only the answers give


@dataclass
class _Line:
    group: str
    label: str
    text: str
    answer: str
    fields: dict[str, str] = field(default_factory=dict)


def read_xd(text: str) -> Opened:
    sections = split_sections(text)
    # The selector that makes a sign an emoji would count as a cell of its own.
    rows = [row.replace("\ufe0f", "") for row in sections.get("grid", []) if row]
    fields = _fields(sections["metadata"])
    rebus = _rebus(fields.get("rebus", "").replace("\ufe0f", ""))
    lines, warnings = _clue_lines(sections.get("clues", []))
    readings = [
        numbered(apply_design(_grid(rows, fields, rebus, dot), sections.get("design", [])))
        for dot in _meanings_of_dot(rows)
    ]
    puzzle = max(readings, key=lambda reading: _agreements(reading, lines))
    if 2 * _agreements(puzzle, lines) < len(lines):
        warnings.append("Most clues do not agree with the grid, so they may be wrongly numbered.")
    puzzle = _with_givens(puzzle, sections.get("start", []), rebus)
    if _EITHER_LETTER not in (*rebus, *rebus.values()):
        puzzle = _with_either_letters(puzzle, lines, rebus)
    notes = [from_xdown(fields.get(key, "")) for key in ("description", "notes")]
    notes.append(from_spans([("\n".join(sections.get("notes", [])), ())]))
    puzzle = puzzle.replace(
        clues=_clues(puzzle, lines, fields.get("cluegroup", "")),
        title=_plain(fields.get("title", "")),
        author=_plain(fields.get("author") or fields.get("creator", "")),
        copyright=_plain(fields.get("copyright") or fields.get("rights", "")),
        notes=paragraphs(notes),
    )
    return Opened(puzzle, warnings)


def _plain(value: str) -> str:
    return one_line(markup.plain(from_xdown(value)))


def _fields(lines: list[str]) -> dict[str, str]:
    pairs = (match.groups() for line in lines if (match := FIELD.fullmatch(line)))
    return {
        key.strip().lower(): value.strip()
        for key, value in pairs
        if value.strip().lower() not in _UNSET
    }


def _rebus(rules: str) -> dict[str, str]:
    """Each key's letters. Where a cell accepts several answers, the first is the solution."""
    return {
        key: re.sub(r"\\([|,\\])", r"\1", value).rstrip(";") or value
        for key, value in _REBUS_RULE.findall(rules)
    }


def _meanings_of_dot(rows: list[str]) -> list[str]:
    """A dot is an empty cell in version 3 and a block in later ones. The likelier comes first."""
    marks = set(chain(*rows))
    if "." not in marks:
        return [BLOCK]
    return [OPEN, BLOCK] if "#" in marks or marks == {"."} else [BLOCK, OPEN]


def _grid(rows: list[str], fields: dict[str, str], rebus: dict[str, str], dot: str) -> Puzzle:
    width, height = rectangle_size(rows)
    marks = "".join(rows)
    kinds = {"#": BLOCK, BLOCK_MARK: BLOCK, "_": VOID, ".": dot, "?": OPEN}
    special = fields.get("special", "").lower()
    has_capitals = any(mark.isupper() for mark in marks)

    def cell(mark: str) -> Cell:
        if mark in kinds and mark not in rebus:
            return Cell(kind=kinds[mark])
        answer = cell_text(rebus.get(mark, mark))
        if upper(mark) == mark or not (special or (has_capitals and mark not in rebus)):
            return Cell(answer)
        return Cell(answer, shade=GREY) if "shade" in special else Cell(answer, circled=True)

    cells = {mark: cell(mark) for mark in set(marks)}
    return Puzzle(width, height, tuple(cells[mark] for mark in marks))


def _with_givens(puzzle: Puzzle, lines: list[str], rebus: dict[str, str]) -> Puzzle:
    if not any(lines):
        return puzzle
    marks = overlay(lines, puzzle, "Start")
    return puzzle.with_cells({
        index: cell.replace(given=cell_text(rebus.get(mark, mark)))
        for index, (cell, mark) in enumerate(zip(puzzle.cells, marks))
        if cell.kind == OPEN and mark not in ".#_?"
    })  # fmt: skip


def _with_either_letters(puzzle: Puzzle, lines: list[_Line], rebus: dict[str, str]) -> Puzzle:
    changes: dict[int, Cell] = {}
    for line, cells in _slots_of(puzzle, lines):
        for index, mark in zip(cells, line.answer if len(line.answer) == len(cells) else ""):
            cell = puzzle.cells[index]
            if cell.answer == _EITHER_LETTER:
                changes.setdefault(index, cell.replace(answer=cell_text(rebus.get(mark, mark))))
    return puzzle.with_cells(changes)


def _clue_lines(lines: list[str]) -> tuple[list[_Line], list[str]]:
    clues: list[_Line] = []
    unread = []
    for line in filter(None, lines):
        if clue := CLUE_LINE.fullmatch(line):
            check_clue_count((len(clues) + 1) // 2)  # half may be the later parts of linked clues
            clues.append(_Line(clue[1].upper(), clue[2], *_text_and_answer(clue[3])))
        elif (extra := CLUE_FIELD.fullmatch(line)) and clues:
            clues[-1].fields[extra[1].strip().lower()] = extra[2].strip()
        elif line.lower().strip(":") not in (ACROSS, DOWN):
            unread.append(line)
    if not unread:
        return clues, []
    example = one_line(unread[0][:40])
    return clues, [f'Lines that are not clues were left out ({len(unread)}), such as "{example}".']


def _text_and_answer(body: str) -> tuple[str, str]:
    """An older clue may hold " ~ " itself, and a newer one may have several answers."""
    parts = (body.replace("\t", " ") + " ").split(" ~ ")
    answer = parts.pop() if len(parts) > 1 else ""
    while len(parts) > 1 and parts[-1].isupper() and " " not in parts[-1].strip():
        answer = parts.pop()
    return " ~ ".join(parts).strip(), answer.strip().partition(" ")[0].replace("|", "")


def _slots_of(puzzle: Puzzle, lines: list[_Line]) -> Iterator[tuple[_Line, tuple[int, ...]]]:
    by_name = {(slot.direction, slot.label): slot.cells for slot in puzzle.clues}
    return ((line, by_name.get((_GROUPS.get(line.group, ""), line.label), ())) for line in lines)


def _agreements(puzzle: Puzzle, lines: list[_Line]) -> int:
    """How many clues could be right for the slots that their numbers name."""
    return sum(
        line.group not in _GROUPS
        or (bool(cells) and len(line.answer) in (0, len(cells), len(puzzle.entry(cells))))
        for line, cells in _slots_of(puzzle, lines)
    )


def _clues(puzzle: Puzzle, lines: list[_Line], cluegroup: str) -> tuple[Clue, ...]:
    named = re.findall(r"\b([A-Z])=(\w+)", cluegroup)
    groups = {letter: direction_of(name) for letter, name in named} | _GROUPS
    labels, clues = Labels(puzzle), ClueList(puzzle)
    for line in lines:
        if "continues" in line.fields:
            continue
        if line.group:
            direction = groups.get(line.group, line.group.lower())
            cells = labels.find(direction, line.label)
        else:  # one clue for both of the entries that start at a number
            direction = ACROSS if labels.run(ACROSS, line.label) else DOWN
            cells = labels.run(ACROSS, line.label) + labels.run(DOWN, line.label)
        later = line.fields.get("continued", "").split()
        runs = (labels.run(_GROUPS.get(name[0].upper(), ""), name[1:]) for name in later)
        enumeration = _plain(line.fields.get("enumeration", ""))
        text = from_xdown(line.text)
        text = (
            text.removesuffix(markup.escape(f"({enumeration})")).rstrip() if enumeration else text
        )
        label = _plain(line.fields.get("label", line.label))
        clues.add(direction, label, text, chain(cells, chain.from_iterable(runs)), enumeration)
    return clues.in_order()
