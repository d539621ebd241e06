"""A crossword in the making, and how its clues follow their slots when the blocks change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.fields import checked, damaged, field, indexes, items
from crossword.core.limits import MAX_SIDE
from crossword.core.numbering import numbered
from crossword.core.puzzle import ACROSS, DOWN, OPEN, Clue
from crossword.core.record import Record
from crossword.core.symmetry import DIAGONAL, NONE, SYMMETRIES, partner
from crossword.state.cursor import SlotMap, with_unclued

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import TypeAlias

    from crossword.core.fields import Json
    from crossword.core.puzzle import Puzzle
    from crossword.state.cursor import Cursor

    Run: TypeAlias = tuple[int, ...]  # the cells of a slot
    Written: TypeAlias = tuple[Clue, str]  # a clue, and the entry that it was written for


class Draft(Record):
    def __init__(
        self,
        puzzle: Puzzle,  # has a clue, blank or not, for every slot, in the order of `slot_map`
        slot_map: SlotMap,
        letters: tuple[str, ...],  # the answers of `puzzle`, kept at hand for drawing
        cursor: Cursor,
        symmetry: str,
        clued_for: tuple[str, ...],  # for each clue, the entry when it was written
        spare: tuple[Written, ...],  # clues whose slots have gone
    ) -> None:
        self.puzzle = puzzle
        self.slot_map = slot_map
        self.letters = letters
        self.cursor = cursor
        self.symmetry = symmetry
        self.clued_for = clued_for
        self.spare = spare


def start(puzzle: Puzzle, progress: Json | None = None) -> Draft:
    progress = progress or {}
    clues = with_unclued(puzzle)
    puzzle = puzzle.replace(clues=tuple(clues[number] for number in _order(clues)), saved=())
    clued_for = items(progress, "clued_for", str)
    if len(clued_for) != len(puzzle.clues):
        clued_for = [puzzle.entry(clue.cells) if clue.text else "" for clue in puzzle.clues]
    symmetry = field(progress, "symmetry", "")
    slot_map = SlotMap(puzzle, onto_blocks=True)
    return Draft(
        puzzle,
        slot_map,
        tuple(cell.answer for cell in puzzle.cells),
        slot_map.first(),
        symmetry if symmetry in SYMMETRIES else _symmetry_of(puzzle),
        tuple(clued_for),
        tuple(_read_spare(parts) for parts in items(progress, "spare", list)),
    )


def progress_of(draft: Draft) -> Json:
    return {
        "symmetry": draft.symmetry,
        "clued_for": list(draft.clued_for),
        "spare": [
            [clue.text, clue.enumeration, clue.direction, entry, list(clue.cells)]
            for clue, entry in draft.spare
        ],
    }


def is_stale(draft: Draft, number: int) -> bool:
    """Whether the answer has changed since its clue was written."""
    clue = draft.puzzle.clues[number]
    return bool(clue.text) and not agrees(draft.clued_for[number], draft.puzzle.entry(clue.cells))


def agrees(earlier: str, entry: str) -> bool:
    """Whether `entry` keeps the letters of `earlier`. A rebus may have taken the place of a "?"."""
    if len(entry) > len(earlier) and "?" in earlier:
        known = earlier.split("?")
        return entry.startswith(known[0]) and entry.endswith(known[-1])
    return len(earlier) == len(entry) and all(a in ("?", b) for a, b in zip(earlier, entry))


def unmatched_blocks(puzzle: Puzzle, symmetry: str) -> list[int]:
    """The blocks whose twins are open."""
    cells = puzzle.cells
    return [
        index
        for index, cell in enumerate(cells)
        if cell.kind != OPEN
        and cells[partner(index, puzzle.width, puzzle.height, symmetry)].kind == OPEN
    ]


def reslot(draft: Draft, puzzle: Puzzle, moved: Mapping[int, int] | None = None) -> Draft:
    """Renumber `puzzle` and hand it the draft's clues. `moved` maps old cells to new."""
    placed = [pair for pair in zip(draft.puzzle.clues, draft.clued_for) if pair[0].text]
    spare, cell = list(draft.spare), draft.cursor.cell
    if moved is not None:
        placed, spare, cell = _move(placed, moved), _move(spare, moved), moved.get(cell, 0)
    puzzle = numbered(puzzle)
    own = [pair for pair in placed if _stands_alone(pair[0], puzzle)]
    placed = [pair for pair in placed if not _stands_alone(pair[0], puzzle)]
    free = {slot.cells: slot for slot in puzzle.clues}
    holding, through = _runs_by_entry_and_cell(puzzle)
    kept: list[Written] = []

    def give(pairs: list[Written], choose: Callable[[Clue, str], list[Clue]]) -> list[Written]:
        left = []
        for clue, entry in pairs:
            chosen = choose(clue, entry)
            if not chosen:
                left.append((clue, entry))
                continue
            cells = tuple(cell for slot in chosen for cell in free.pop(slot.cells).cells)
            label = "/".join(slot.label for slot in chosen)
            enumeration = clue.enumeration if len(cells) == len(clue.cells) else ""
            kept.append((Clue(chosen[0].direction, label, clue.text, cells, enumeration), entry))
        return left

    def same_cells(clue: Clue, _: str) -> list[Clue]:
        return _tiling(clue.cells, free)

    def same_entry(_: Clue, entry: str) -> list[Clue]:
        return [free[run] for run in holding.get(entry, []) if run in free and "?" not in entry][:1]

    def most_overlap(clue: Clue, _: str) -> list[Clue]:
        cells = set(clue.cells)
        runs = {run for cell in cells for run in through.get(cell, []) if run in free}
        overlaps = [(len(cells.intersection(run)), run) for run in runs]
        shared, best = max(overlaps, default=(0, ()))
        return [free[best]] if shared > 1 else []

    def unchanged(clue: Clue, entry: str) -> list[Clue]:
        return same_cells(clue, entry) if agrees(entry, puzzle.entry(clue.cells)) else []

    placed = give(give(give(placed, unchanged), same_entry), same_cells)
    spare = give(give(spare, same_cells), same_entry)
    spare += give(placed, most_overlap)
    kept += [(slot, "") for slot in free.values()] + own
    kept = [kept[number] for number in _order([clue for clue, _ in kept])]
    puzzle = puzzle.replace(clues=tuple(clue for clue, _ in kept), lock=None)
    slot_map = SlotMap(puzzle, onto_blocks=True)
    return draft.replace(
        puzzle=puzzle,
        slot_map=slot_map,
        letters=tuple(cell.answer for cell in puzzle.cells),
        cursor=slot_map.at(cell, draft.cursor.direction),
        clued_for=tuple(entry for _, entry in kept),
        spare=tuple(spare),
    )


def _runs_by_entry_and_cell(puzzle: Puzzle) -> tuple[dict[str, list[Run]], dict[int, list[Run]]]:
    holding: dict[str, list[Run]] = {}
    through: dict[int, list[Run]] = {}
    for slot in puzzle.clues:
        holding.setdefault(puzzle.entry(slot.cells), []).append(slot.cells)
        for cell in slot.cells:
            through.setdefault(cell, []).append(slot.cells)
    return holding, through


def _stands_alone(clue: Clue, puzzle: Puzzle) -> bool:
    """A clue of a file's own list, such as "diagonal", needs no slot, only its cells."""
    is_whole = all(puzzle.cells[cell].kind == OPEN for cell in clue.cells)
    return clue.direction not in (ACROSS, DOWN) and is_whole


def _tiling(cells: tuple[int, ...], free: Mapping[Run, Clue]) -> list[Clue]:
    """The free slots that make up exactly these cells: one, or several for a linked clue."""
    runs: list[Run] = []
    done = 0
    while done < len(cells):
        ahead = cells[done : done + MAX_SIDE]
        run = next((ahead[:end] for end in range(len(ahead), 1, -1) if ahead[:end] in free), ())
        if not run:
            return []
        runs.append(run)
        done += len(run)
    return [free[run] for run in runs] if len(set(runs)) == len(runs) else []


def _move(pairs: list[Written], moved: Mapping[int, int]) -> list[Written]:
    return [
        (clue.replace(cells=tuple(moved[cell] for cell in clue.cells if cell in moved)), entry)
        for clue, entry in pairs
    ]


def _order(clues: list[Clue]) -> list[int]:
    """Across and Down by position, then the other lists as they were."""
    rank = {ACROSS: 0, DOWN: 1}
    # The index is part of the key because MicroPython's sort is not stable.
    keys = [
        (rank[clue.direction], clue.cells[:1], n) if clue.direction in rank else (2, (), n)
        for n, clue in enumerate(clues)
    ]
    return [key[2] for key in sorted(keys)]


def _symmetry_of(puzzle: Puzzle) -> str:
    square = puzzle.width == puzzle.height
    possible = [name for name in SYMMETRIES if square or name != DIAGONAL]
    return next((name for name in possible if not unmatched_blocks(puzzle, name)), NONE)


def _read_spare(parts: list[object]) -> Written:
    if len(parts) != 5:
        raise damaged("spare")
    text, enumeration, direction, entry = (checked(part, str, "spare") for part in parts[:4])
    cells = indexes(parts[4], MAX_SIDE * MAX_SIDE, "spare")
    return Clue(direction, "", text, cells, enumeration), entry
