"""Help while filling by hand: what fits the current slot, and where the grid is tight or dead."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from crossword.core.puzzle import Clue, Puzzle
from crossword.make.fill.domains import Pool
from crossword.make.fill.problem import open_slots
from crossword.make.fill.propagation import Network
from crossword.words.index import FillIndex, members

if TYPE_CHECKING:
    from crossword.core.steps import Steps

TIGHT = 3  # a cell with no more letters than this left is worth showing


@dataclass(frozen=True)
class Candidate:
    entry: str
    score: int
    letters: tuple[str, ...]  # one for each cell of the slot
    viable: bool  # false if it leaves another slot with nothing


@dataclass(frozen=True)
class Advice:
    candidates: list[Candidate]  # viable first, then best first
    total: int  # entries that match the slot's letters
    tight: dict[int, int]  # how many letters an empty cell can still hold, where that is few
    dead: list[Clue]  # slots that nothing fits


def advise(
    puzzle: Puzzle, index: FillIndex, cells: tuple[int, ...], *, limit: int = 100
) -> Steps[Advice]:
    """Advice on the whole grid, with candidates for the slot that has these `cells`."""
    slots, entries = open_slots(puzzle)
    current = next((slot for slot in slots if slot.clue.cells == cells), None)
    pools = {}
    for length in sorted({len(slot.typed) for slot in slots}):
        pools[length] = Pool((yield from index.shelf(length)), index.scores, index.min_score)
    dead = []
    while True:
        network = Network(slots, [pools[len(slot.typed)] for slot in slots])
        failed = network.restrict(network.typed())
        if failed is None:
            break
        dead.append(slots.pop(failed).clue)
        yield 0.5
    tight = {}
    for slot, pool, domain in zip(slots, network.pools, network.domains):
        letters = dict(pool.split(domain.pattern))
        for cell, position in slot.gaps.items():
            if letters[position].bit_count() <= TIGHT:
                tight[cell] = letters[position].bit_count()
    if current is None:
        return Advice([], 0, tight, dead)
    pool = pools[len(current.typed)]
    matches = pool.narrow(pool.whole, pool.shelf.pattern(current.typed))
    candidates = []
    for code in matches.codes or pool.codes(members(matches.ranks)[: 2 * limit]):
        entry, mark = pool.entries[code], len(network.trail)
        viable = current in slots and entry not in entries
        if viable:
            number = slots.index(current)
            viable = not code & ~network.domains[number].pattern
            viable = viable and network.place(number, code) is None
            network.undo(mark)
        spelled = tuple(puzzle.cells[cell].answer or entry[current.gaps[cell]] for cell in cells)
        candidates.append(Candidate(entry, index.scores[entry], spelled, viable))
        yield 0.9
    candidates.sort(key=lambda candidate: not candidate.viable)
    return Advice(candidates[:limit], matches.size, tight, dead)
