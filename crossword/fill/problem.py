"""A puzzle as the fill sees it: the slots that still have empty cells, and where they cross."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from crossword.core.numbering import slots
from crossword.core.puzzle import OPEN, Clue, Puzzle
from crossword.words.index import FillIndex

Assignment: TypeAlias = Mapping[int, str]  # entries by slot number


@dataclass(frozen=True)
class Slot:
    clue: Clue
    typed: tuple[str, ...]  # a letter or "" for each position; a rebus cell takes several
    gaps: dict[int, int]  # the position of each empty cell

    @property
    def name(self) -> str:
        return f"{self.clue.label}-{self.clue.direction.title()}"


class Problem:
    """Slots to fill. Those that are not `wanted` need only be left with something that fits."""

    def __init__(self, slots: Sequence[Slot], typed: Collection[str], wanted: int) -> None:
        self.slots = slots
        self.typed = typed  # the entries that are complete already
        self.wanted = range(wanted)
        # For each slot, by position: the slot that crosses there, and the position in that one.
        self.crossings: list[dict[int, tuple[int, int]]] = [{} for _ in slots]
        first_at: dict[int, tuple[int, int]] = {}
        for number, slot in enumerate(slots):
            for cell, position in slot.gaps.items():
                other, at = first_at.setdefault(cell, (number, position))
                if other != number:
                    self.crossings[number][position] = other, at
                    self.crossings[other][at] = number, position
        self.neighbours = [[other for other, _ in crossed.values()] for crossed in self.crossings]

    @cached_property
    def enclosed(self) -> set[int]:
        """The wanted slots whose empty cells are all crossed, so that the crossings spell them."""
        return {n for n in self.wanted if len(self.crossings[n]) == len(self.slots[n].gaps)}

    def around(self, slots: Iterable[int], radius: int) -> set[int]:
        """The slots that are at most `radius` crossings away from one of `slots`."""
        near = set(slots)
        for _ in range(radius):
            near |= {other for slot in near for other in self.neighbours[slot]}
        return near

    def near(self, slot: int, reach: int) -> set[int]:
        """The slots that have a cell at most `reach` steps along slots from a cell of `slot`."""
        cells = edge = set(self.slots[slot].clue.cells)
        for _ in range(reach):
            edge = {other for cell in edge for other in self._adjacent[cell]} - cells
            cells = cells | edge
        return {n for n, other in enumerate(self.slots) if not cells.isdisjoint(other.gaps)}

    @cached_property
    def _adjacent(self) -> dict[int, list[int]]:
        adjacent = defaultdict(list)
        for slot in self.slots:
            for cell, following in pairwise(slot.clue.cells):
                adjacent[cell].append(following)
                adjacent[following].append(cell)
        return adjacent

    def clear(self, fill: Assignment, slots: Iterable[int], radius: int) -> Assignment:
        """A fill without its entries around `slots`."""
        return without(fill, self.around(slots, radius))

    def letters(self, fill: Assignment) -> dict[int, str]:
        """What a fill puts in each empty cell."""
        return {
            cell: entry[position]
            for slot, entry in fill.items()
            for cell, position in self.slots[slot].gaps.items()
        }

    def entries(self, letters: Sequence[str], index: FillIndex) -> dict[int, str]:
        """The listed entries that `letters`, one a cell, spell in the empty cells."""
        if not letters:
            return {}
        found = {}
        for number in self.wanted:
            slot = self.slots[number]
            spelling = list(slot.typed)
            for cell, position in slot.gaps.items():
                spelling[position] = letters[cell]
            entry = "".join(spelling)
            is_listed = entry in index.scores and index.scores[entry] >= index.min_score
            if is_listed and all(len(letter) == 1 for letter in spelling):
                found[number] = entry
        return found


def without(fill: Assignment, slots: Collection[int]) -> dict[int, str]:
    return {slot: entry for slot, entry in fill.items() if slot not in slots}


def letters_of(puzzle: Puzzle) -> tuple[str, ...]:
    return tuple(cell.answer if cell.kind == OPEN else "" for cell in puzzle.cells)


def erased(puzzle: Puzzle, cells: Collection[int]) -> Puzzle:
    return puzzle.with_cells({at: puzzle.cells[at].replace(answer="") for at in cells})


def with_entry(puzzle: Puzzle, cells: tuple[int, ...], entry: str) -> Puzzle:
    """The puzzle with the letters of `entry` in the empty ones of a slot's `cells`."""
    gaps = read_slot(puzzle, Clue("", "", cells=cells)).gaps
    return puzzle.with_cells(
        {at: puzzle.cells[at].replace(answer=entry[position]) for at, position in gaps.items()}
    )


def read_slots(puzzle: Puzzle) -> tuple[list[Slot], set[str]]:
    """The slots that have an empty cell, and the entries of the others."""
    every = [read_slot(puzzle, clue) for clue in slots(puzzle)]
    finished = {"".join(slot.typed) for slot in every if not slot.gaps}
    return [slot for slot in every if slot.gaps], finished


def problems(puzzle: Puzzle, cells: set[int]) -> list[Problem]:
    """The problem of filling `cells`, with an eye on the slots beyond them and then without."""
    unfinished, typed = read_slots(puzzle)
    wanted = [slot for slot in unfinished if not cells.isdisjoint(slot.gaps)]
    reached = {cell for slot in wanted for cell in slot.gaps}
    beyond = [
        slot
        for slot in unfinished
        if cells.isdisjoint(slot.gaps) and not reached.isdisjoint(slot.gaps)
    ]
    choices = [wanted + beyond, wanted] if beyond else [wanted]
    return [Problem(chosen, typed, len(wanted)) for chosen in choices]


def read_slot(puzzle: Puzzle, clue: Clue) -> Slot:
    typed: list[str] = []
    gaps = {}
    for cell in clue.cells:
        answer = puzzle.cells[cell].answer
        if not answer:
            gaps[cell] = len(typed)
        typed += answer or [""]
    return Slot(clue, tuple(typed), gaps)
