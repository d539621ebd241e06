"""A puzzle as the fill sees it: the slots that still have empty cells, and where they cross."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from crossword.core.numbering import slots
from crossword.core.puzzle import Clue, Puzzle


@dataclass(frozen=True)
class Slot:
    clue: Clue
    typed: tuple[str, ...]  # a letter or "" for each position; a rebus cell takes several
    gaps: dict[int, int]  # the position of each empty cell

    @property
    def name(self) -> str:
        return f"{self.clue.label}-{self.clue.direction.title()}"


def open_slots(puzzle: Puzzle) -> tuple[list[Slot], list[str]]:
    """The slots with an empty cell, and the entries of the others."""
    unfinished, entries = [], []
    for clue in slots(puzzle):
        typed: list[str] = []
        gaps = {}
        for cell in clue.cells:
            answer = puzzle.cells[cell].answer
            if not answer:
                gaps[cell] = len(typed)
            typed += answer or [""]
        if gaps:
            unfinished.append(Slot(clue, tuple(typed), gaps))
        else:
            entries.append("".join(typed))
    return unfinished, entries


def crossings(slots: Iterable[Slot]) -> list[dict[int, tuple[int, int]]]:
    """For each slot and each of its crossed gaps, by position: the other slot and its position."""
    at_cell = defaultdict(list)
    crossed: list[dict[int, tuple[int, int]]] = []
    for number, slot in enumerate(slots):
        crossed.append({})
        for cell, position in slot.gaps.items():
            for other, other_position in at_cell[cell]:
                crossed[number][position] = other, other_position
                crossed[other][other_position] = number, position
            at_cell[cell].append((number, position))
    return crossed
