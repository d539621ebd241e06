"""Changes which words a finished grid holds, and as little else as it can."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import partial
from random import Random

from crossword.composing.lattice import LatticeGrid, LatticeSearch, Vocabulary, read_lattice
from crossword.composing.refilling import Refiller, letters_of_words
from crossword.composing.shapes import entries_in, grid_style
from crossword.core.numbering import slots
from crossword.core.puzzle import BRITISH, Puzzle
from crossword.words.index import FillIndex

SLOTS_TRIED, CHOICES = 16, 3  # for a new word; and of those that take it, the ones compared
ROUNDS, PATIENCE = 150, 8
FEW_CHANGES = 3  # entries. With more, moving some blocks may well change less.
TOLERABLE = 0.3  # the share of the entries that may change before another shape is tried
GROWTH = (0, 0, 0, 2, 2, 4)  # of the side, at each try. Tries at one size differ much by luck.
HARD_STEPS = 1_500  # for a refill that has no alternative


def with_words(
    grid: Puzzle,
    words: Sequence[str],
    index: FillIndex,
    rng: Random,
    *,
    keeps_shape: bool = False,
    may_grow: bool = False,
) -> Generator[None, None, Puzzle | None]:
    """The grid with all of `words`, and with no other entry that is not in the index.

    Its blocks move only if they must. Unless it `keeps_shape`, a lattice may then turn loose.
    """
    if grid.style == BRITISH:
        index = index.above_minimum
    refilled = yield from _in_same_slots(grid, words, index, rng)
    if grid.style != BRITISH or (refilled and changes(grid, refilled) <= FEW_CHANGES):
        return refilled
    size, is_proper = grid.width, grid_style(grid) == BRITISH
    shapes = [(size, True)] if is_proper and size % 2 else []
    if not (is_proper and (keeps_shape or refilled)):
        shapes += [(size + extra, False) for extra in (GROWTH if may_grow else (0,))]
    keepable = {entry for entry in entries_in(grid) if entry in words or entry in index.scores}
    vocabulary = Vocabulary(index)
    choices = [refilled] if refilled else []
    for side, is_symmetric in shapes:
        if side >= max(map(len, words), default=0):
            lattice = LatticeGrid(side, is_symmetric=is_symmetric)
            read_lattice(grid, keepable, lattice, vocabulary)
            search = LatticeSearch(words, lattice, vocabulary, rng)
            if found := (yield from search.run(ROUNDS, PATIENCE)):
                choices.append(found)
        if any(changes(grid, choice) <= TOLERABLE * len(keepable) for choice in choices):
            break
    return min(choices, key=partial(changes, grid), default=None)


def changes(before: Puzzle, after: Puzzle) -> int:
    """How many entries have gone."""
    return len(set(entries_in(before)).difference(entries_in(after)))


def _in_same_slots(
    grid: Puzzle, words: Sequence[str], index: FillIndex, rng: Random
) -> Generator[None, None, Puzzle | None]:
    refiller = Refiller(index, rng.getrandbits(30))
    new = [word for word in words if word not in entries_in(grid)]
    if not new:
        return (yield from refiller.refill(grid, words, {}, HARD_STEPS))
    for word in sorted(new, key=len, reverse=True):
        choices = []
        for cells in _slots_for(word, grid, words, index)[:SLOTS_TRIED]:
            if changed := (yield from refiller.refill(grid, words, dict(zip(cells, word)))):
                choices.append(changed)
            if len(choices) == CHOICES:
                break
        if not choices:
            return None
        grid = min(choices, key=partial(changes, grid))
    return grid


def _slots_for(
    word: str, grid: Puzzle, words: Sequence[str], index: FillIndex
) -> list[tuple[int, ...]]:
    """Those that the other words leave free for it: any to be vacated, then the most alike."""
    fixed = letters_of_words(grid, words)
    free = [
        slot.cells
        for slot in slots(grid)
        if len(slot.cells) == len(word)
        and all(fixed.get(cell, letter) == letter for cell, letter in zip(slot.cells, word))
    ]

    def unlikeness(cells: tuple[int, ...]) -> tuple[bool, int]:
        entry = grid.entry(cells)
        return entry in index.scores, sum(old != new for old, new in zip(entry, word))

    return sorted(free, key=unlikeness)
