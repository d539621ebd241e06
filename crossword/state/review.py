"""An editor's eye: what is wrong with a draft, and where."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.letters import entry_of
from crossword.core.markup import plain
from crossword.core.numbering import slots
from crossword.core.puzzle import BLOCK, OPEN, VOID
from crossword.core.record import Record
from crossword.core.stems import stem
from crossword.state.clues import clue_name
from crossword.state.draft import is_stale, unmatched_blocks

if TYPE_CHECKING:
    from crossword.core.puzzle import Clue, Puzzle
    from crossword.state.draft import Draft

SHORTEST_ENTRY = 3
_MOST_JOINED = 12  # words of a clue that might together spell one entry


class Finding(Record):
    def __init__(self, text: str, cells: tuple[int, ...], slot: int | None = None) -> None:
        self.text = text
        self.cells = cells
        self.slot = slot


def review(draft: Draft) -> list[tuple[str, list[Finding]]]:
    """Each kind of fault that the draft has, with its findings."""
    puzzle = draft.puzzle
    clues = [(n, clue, puzzle.entry(clue.cells)) for n, clue in enumerate(puzzle.clues)]
    clues = [item for item in clues if item[1].cells]

    def named(chosen: list[tuple[int, Clue, str]]) -> list[Finding]:
        return [Finding(f"{clue_name(clue)} {entry}", clue.cells, n) for n, clue, entry in chosen]

    def placed(cells: list[int]) -> list[Finding]:
        return [Finding(_place(cell, puzzle.width), (cell,)) for cell in cells]

    complete = [item for item in clues if "?" not in item[2]]
    # A free-form crossword is mostly uncrossed by nature.
    uncrossed = [] if any(cell.kind == VOID for cell in puzzle.cells) else _uncrossed(puzzle)
    kinds = [
        ("Short words", named([item for item in clues if len(item[1].cells) < SHORTEST_ENTRY])),
        ("Uncrossed cells", placed(uncrossed)),
        ("Cut-off regions", _cut_off(draft)),
        ("Broken symmetry", placed(unmatched_blocks(puzzle, draft.symmetry))),
        ("Repeated entries or stems", _repeats(complete)),
        ("Answers in their clues", named([item for item in complete if _gives_away(*item[1:])])),
        ("Answers changed since clued", named([c for c in clues if is_stale(draft, c[0])])),
        ("Missing clues", named([item for item in clues if not item[1].text.strip()])),
    ]
    return [kind for kind in kinds if kind[1]]


def counts(puzzle: Puzzle) -> str:
    runs = slots(puzzle)
    blocks = sum(1 for cell in puzzle.cells if cell.kind == BLOCK)
    average = sum(len(run.cells) for run in runs) / max(1, len(runs))
    return (
        f"{puzzle.width} × {puzzle.height} · {_counted(len(runs), 'word')} · "
        f"{_counted(blocks, 'block')} · average length {average:.1f}"
    )


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" + ("" if count == 1 else "s")


def _place(cell: int, width: int) -> str:
    return f"Row {cell // width + 1}, column {cell % width + 1}"


def _uncrossed(puzzle: Puzzle) -> list[int]:
    crossings = [0] * len(puzzle.cells)
    for slot in slots(puzzle):
        for cell in slot.cells:
            crossings[cell] += 1
    return [i for i, cell in enumerate(puzzle.cells) if cell.kind == OPEN and crossings[i] < 2]


def _cut_off(draft: Draft) -> list[Finding]:
    """Every group of connected cells but the largest."""
    slot_map = draft.slot_map
    unseen = {index for index, cell in enumerate(draft.puzzle.cells) if cell.kind == OPEN}
    regions = []
    walked: set[int] = set()
    while unseen:
        region = [unseen.pop()]
        for cell in region:
            for number in set(slot_map.through[cell]).difference(walked):
                walked.add(number)
                reached = [other for other in slot_map.slots[number].cells if other in unseen]
                unseen.difference_update(reached)
                region += reached
        regions.append((-len(region), tuple(sorted(region))))
    return [
        Finding(
            f"{_counted(len(cells), 'cell')} from {_place(cells[0], slot_map.width).lower()}", cells
        )
        for _, cells in sorted(regions)[1:]
    ]


def _repeats(complete: list[tuple[int, Clue, str]]) -> list[Finding]:
    groups: dict[str, list[tuple[int, Clue, str]]] = {}
    for item in complete:
        groups.setdefault(stem(item[2]), []).append(item)
    return [
        Finding(
            " and ".join(f"{entry} ({clue_name(clue)})" for _, clue, entry in group),
            tuple(cell for _, clue, _ in group for cell in clue.cells),
            group[0][0],
        )
        for group in (groups[key] for key in sorted(groups))
        if len(group) > 1
    ]


def _gives_away(clue: Clue, entry: str) -> bool:
    """Whether a word of the clue shares the entry's stem, or several words spell it."""
    text = plain(clue.text)
    for joiner in "-–—/":
        text = text.replace(joiner, " ")
    words = [word for word in map(entry_of, text.split()) if word]
    root = stem(entry) if words else ""
    for first, word in enumerate(words):
        if word[:2] == entry[:2] and stem(word) == root:
            return True
        for later in words[first + 1 : first + _MOST_JOINED] if entry.startswith(word) else []:
            word += later
            if word == entry:
                return True
    return False
