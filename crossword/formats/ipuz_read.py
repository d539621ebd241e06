"""Reading ipuz, which is JSON."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from crossword.core import markup
from crossword.core.errors import PuzzleError
from crossword.core.gaps import spells_its_message
from crossword.core.numbering import numbered
from crossword.core.puzzle import ACROSS, DOWN, OPEN, STYLES, Clue, Puzzle
from crossword.formats import ipuz_fields as ours
from crossword.formats import losses
from crossword.formats.clues import ClueList, Labels, check_clue_count, direction_of
from crossword.formats.ipuz_grid import read_grids
from crossword.formats.json_tree import as_dict, as_int, as_list, as_text, parse_json
from crossword.formats.refusals import other_kind
from crossword.formats.results import OpenedFile
from crossword.formats.rich_text import clean, from_html, one_line, paragraphs

# Fields that a person wrote and a puzzle has no place for.
_UNREAD = ("annotation", "difficulty", "publication", "url", "zones")
_UNREAD_IN_CLUES = ("hints", "image", "tags")
_NO_MESSAGE = "The grid does not spell the file's hidden message, so that is left out."
_WRAPPER = re.compile(r"\s*+ipuz\s*+\(")
_OTHER_KINDS = re.compile(
    r"/(acrostic|coded|codeword|wordsearch|sudoku|kakuro|block|answer|fill)(?:[#/]|$)"
)

ClueObject = dict[str, Any]  # a clue in its object form
Groups = dict[str, list[ClueObject]]  # by the name of the list


def is_json(text: str) -> bool:
    return bool(_WRAPPER.match(text) or re.match(r"(?:\s++|//.*+)*+\{", text))


def read_ipuz(text: str) -> OpenedFile:
    if _WRAPPER.match(text):
        text = text.replace("ipuz", "    ", 1).replace("(", " ", 1).rstrip().rstrip(";)")
    document = as_dict(parse_json(text))
    kinds = _crossword_kinds(document)
    puzzle = read_grids(document)
    groups = _groups(document)
    if not any(cell.label or cell.mark.isdigit() for cell in puzzle.cells):
        puzzle, groups = _with_numbers(puzzle, groups, document)
    puzzle = puzzle.replace(
        clues=_clues(document, groups, puzzle),
        title=_plain(document.get("title")),
        author=_plain(document.get("author")),
        copyright=_plain(document.get("copyright")),
        editor=_plain(document.get("editor")),
        publisher=_plain(document.get("publisher")),
        date=ours.from_ipuz_date(_plain(document.get("date"))),
        notes=paragraphs(_markup(document.get(key)) for key in ("intro", "notes")),
        explanation=_markup(document.get("explanation")),
        diagramless="diagramless" in kinds,
        word_bank=document.get(ours.WORD_BANK) is True,
        style=document[ours.STYLE] if document.get(ours.STYLE) in STYLES else "",
        show_breaks=document.get(ours.SHOW_BREAKS) is True,
        recipient=one_line(as_text(document.get(ours.RECIPIENT))),
        sender=one_line(as_text(document.get(ours.SENDER))),
        greeting=clean(as_text(document.get(ours.GREETING))),
        design=one_line(as_text(document.get(ours.DESIGN))),
    )
    puzzle, warnings = _with_message(puzzle, document)
    unread = [name for name in _UNREAD if document.get(name)]
    for entry in chain.from_iterable(groups.values()):
        unread += [name for name in _UNREAD_IN_CLUES if entry.get(name)]
    return OpenedFile(puzzle, warnings + losses.unread(unread))


def _with_message(puzzle: Puzzle, document: dict[str, Any]) -> tuple[Puzzle, list[str]]:
    """Another program may have changed the grid, and left our fields as they were."""
    listed = list(_indices({"cells": document.get(ours.MESSAGE_CELLS)}, 1, puzzle))
    marked = puzzle.replace(
        hidden_message=one_line(as_text(document.get(ours.MESSAGE))),
        message_cells=tuple(dict.fromkeys(cell for cell in listed if cell is not None)),
    )
    return (marked, []) if spells_its_message(marked) else (puzzle, [_NO_MESSAGE])


def _markup(value: object) -> str:
    return from_html(as_text(value))


def _plain(value: object) -> str:
    return one_line(markup.plain(_markup(value)))


def _crossword_kinds(document: dict[str, Any]) -> str:
    """The file's kinds as one text, once it is sure to be a crossword."""
    listed = as_list(document.get("kind")) or [document.get("kind")]
    kinds = [kind.lower() for kind in map(as_text, listed) if kind]
    for kind in kinds:
        if other := _OTHER_KINDS.search(kind):
            raise other_kind(other[1])
    if kinds and not any("crossword" in kind for kind in kinds):
        raise other_kind(kinds[0].partition("#")[0].rpartition("/")[2])
    if not kinds and not ("puzzle" in document and "dimensions" in document):
        raise PuzzleError('The file is JSON, but not an ipuz puzzle: it has no "kind" field.')
    return " ".join(kinds)


def _groups(document: dict[str, Any]) -> Groups:
    lists = {name: as_list(clues) for name, clues in as_dict(document.get("clues")).items()}
    check_clue_count(sum(map(len, lists.values())))
    return {name: [_entry(clue) for clue in clues] for name, clues in lists.items() if clues}


def _entry(clue: object) -> ClueObject:
    if isinstance(clue, list):
        return (
            dict(zip(("number", "clue"), clue))
            if len(clue) > 1
            else _entry("".join(map(as_text, clue)))
        )
    return clue if isinstance(clue, dict) else {"clue": clue}


def _fakes(document: dict[str, Any]) -> set[str]:
    """The lists that are out of order on purpose: where their clues go is the solver's to find."""
    if document.get("fakeclues"):
        return set(as_dict(document.get("clues")))
    return set(map(as_text, as_list(document.get("fakecluegroups"))))


def _with_numbers(
    puzzle: Puzzle, groups: Groups, document: dict[str, Any]
) -> tuple[Puzzle, Groups]:
    """Number a bare grid if the clues need it, as in a diagramless or in the French style."""
    entries = [entry for group in groups.values() for entry in group]
    if not entries or any(entry.get("cells") for entry in entries) or _fakes(document):
        return puzzle, groups
    grid = numbered(puzzle)
    if any(map(_number, entries)):
        return grid, groups
    labels = {
        way: [slot.label for slot in grid.clues if slot.direction == way] for way in (ACROSS, DOWN)
    }
    if any(len(group) != len(labels.get(_direction(name), [])) for name, group in groups.items()):
        return puzzle, groups
    return grid, {
        name: [entry | {"number": label} for entry, label in zip(group, labels[_direction(name)])]
        for name, group in groups.items()
    }


def _direction(name: str) -> str:
    """In "Across:Orizzontali" the first part is the direction and the second its heading."""
    way, _, heading = name.partition(":")
    is_general = way.lower() in ("clues", "zones")
    return direction_of(heading if is_general and heading else way)


def _clues(document: dict[str, Any], groups: Groups, puzzle: Puzzle) -> tuple[Clue, ...]:
    labels, clues = Labels(puzzle), ClueList(puzzle)
    entries = list(chain.from_iterable(groups.values()))
    origin = _origin(document, entries, puzzle)
    has_cell_lists = any(entry.get("cells") for entry in entries)
    fakes = _fakes(document)
    for name, group in groups.items():
        direction = _direction(name)
        for entry in group:
            cells: Iterator[int]
            if name in fakes:
                cells = iter(())
            elif has_cell_lists and isinstance(entry.get("cells"), list):
                cells = _listed_cells(entry, origin, puzzle, labels)
            else:
                cells = _numbered_cells(entry, direction, labels)
            enumeration = as_text(entry.get("enumeration"))
            clues.add(
                direction,
                as_text(entry.get("label", _number(entry))),
                _markup(entry.get("clue")),
                cells,
                "" if document.get("showenumerations") is False else enumeration,
                _markup(entry.get("explanation")),
                spelling=one_line(as_text(entry.get(ours.SPELLING))),
                own=entry.get(ours.OWN) is True,
                suggested=entry.get(ours.SUGGESTED) is True,
            )
    return clues.in_order()


def _number(entry: ClueObject) -> str:
    numbers = as_list(entry.get("numbers")) or as_list(entry.get("number"))
    return "/".join(map(as_text, numbers)) or as_text(entry.get("number"))


def _numbered_cells(entry: ClueObject, direction: str, labels: Labels) -> Iterator[int]:
    number = (_number(entry) or as_text(entry.get("label")))[:100].strip()
    if entry.get("continued"):  # the number may name the later parts too
        number = re.split(r"[,/&]", number)[0].strip()
    yield from labels.find(direction, number)
    for run in _continuations(entry, direction, labels):
        yield from run


def _continuations(entry: ClueObject, direction: str, labels: Labels) -> Iterator[tuple[int, ...]]:
    for part in map(as_dict, as_list(entry.get("continued"))):
        way = _direction(as_text(part.get("direction")) or direction)
        yield labels.run(way, as_text(part.get("number")))


def _listed_cells(entry: ClueObject, origin: int, puzzle: Puzzle, labels: Labels) -> Iterator[int]:
    cells = [cell for cell in _indices(entry, origin, puzzle) if cell is not None]
    yield from cells
    listed = set(cells)
    for run in _continuations(entry, "", labels):
        if not listed.issuperset(run):
            yield from run


def _indices(entry: ClueObject, origin: int, puzzle: Puzzle) -> Iterator[int | None]:
    """The index of each listed [column, row], or None where it is not an open cell."""
    for pair in as_list(entry.get("cells")):
        col, row = map(as_int, [*as_list(pair), None, None][:2])
        if col is None or row is None:
            continue
        col, row = col - origin, row - origin
        index = row * puzzle.width + col
        is_inside = 0 <= col < puzzle.width and 0 <= row < puzzle.height
        yield index if is_inside and puzzle.cells[index].kind == OPEN else None


def _origin(document: dict[str, Any], entries: list[ClueObject], puzzle: Puzzle) -> int:
    """Whether cells count from 1 or 0: whichever puts them in open cells, under their labels."""

    def faults(origin: int) -> tuple[int, int]:
        lists = [(entry, list(_indices(entry, origin, puzzle))) for entry in entries]
        mislabelled = sum(
            cells[0] is None or puzzle.cells[cells[0]].label != _number(entry)
            for entry, cells in lists
            if cells
        )
        return sum(cells.count(None) for _, cells in lists), mislabelled

    return 1 if document.get(ours.FIRST_COORDINATE) == 1 else min((1, 0), key=faults)
