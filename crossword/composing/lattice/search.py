"""Local search for a lattice that holds some words.

Each move rewrites a line. What stays wrong gains weight until it is put right: a node that is a
conflict, and a word that has no place. This is the breakout method (Morris, 1993).
"""

from __future__ import annotations

import math
from collections.abc import Generator, Sequence
from random import Random

from crossword.composing.lattice.grid import LatticeGrid
from crossword.composing.lattice.lines import SHORT, LineWriter, Weights
from crossword.composing.lattice.spelling import spelled
from crossword.composing.lattice.vocabulary import Vocabulary
from crossword.composing.shapes import count_clumps
from crossword.core.puzzle import Puzzle

MOVES_PER_ROUND = 4  # between changes of weight
WEIGHT, WEIGHT_STEP = 2.5, 2.5  # of a conflict at first, and what each round adds
SETTLED_WEIGHT = 6.0  # of every conflict once the grid is whole: only a clear gain makes a new one
PULL, PULL_STEP = 2.2, 0.3  # for a letter at a node, and what a round beside another hole adds
LAST_FEW = 2  # conflicts. Each of so few gains weight twice as fast, as nothing else will move.
FOCUS = 0.85  # the share of the moves that are made at a conflict

BONUS, BONUS_PER_LETTER = 2.0, 0.3  # for placing a given word
URGENCY, PUSH = 1.0, 4.0  # what a round of waiting adds to that, and a move made for its sake
FADING = 0.985  # the share of those additions that lasts a round
PLACING, HASTY_PLACING = 0.8, 0.4  # the chance of such a move, with no conflicts to see to
KEPT = 8.0  # the bonus for an entry of the grid that the search began with
MOST_THREES = 0.27  # the share of a symmetric one's entries that may be fill of three letters
CLUMP = 2.0  # what four blocks in a square cost a whole grid, in letters


class LatticeSearch:
    def __init__(
        self, words: Sequence[str], grid: LatticeGrid, vocabulary: Vocabulary, rng: Random
    ) -> None:
        """Any other fixed lights that the grid begins with are kept for as long as they can be."""
        self._grid, self._vocabulary, self._rng = grid, vocabulary, rng
        self._urgency = dict.fromkeys(words, 0.0)
        self._weights = Weights(dict.fromkeys(grid.nodes, WEIGHT), dict.fromkeys(grid.nodes, PULL))
        self._writer = LineWriter(grid, vocabulary, self._weights, rng)
        self._focus, self._placing, self._pull_step = FOCUS, PLACING, PULL_STEP
        if any(grid):  # what is there already is disturbed only at a conflict
            self._focus = 1
            self._settle()

    def first(self, rounds: int) -> Generator[None, None, Puzzle | None]:
        """Any whole lattice that holds every word. Ignoring its looks halves the work."""
        self._focus, self._placing, self._pull_step = 1, HASTY_PLACING, 0
        return self.run(rounds, patience=0)

    def run(self, rounds: int, patience: int) -> Generator[None, None, Puzzle | None]:
        """The best-looking whole lattice that holds every word, if any is found.

        Once there is one, the search ends after `patience` rounds that find no better.
        """
        best, record, last_gain = None, -math.inf, rounds
        for number in range(rounds):
            if number >= last_gain + patience:
                break
            for _ in range(MOVES_PER_ROUND):
                self._move()
                if self._grid.conflicts or self._waiting():
                    continue
                self._settle()
                merit = self._merit()
                if merit > record and (puzzle := spelled(self._grid, self._vocabulary, self._rng)):
                    best, record, last_gain = puzzle, merit, number
            self._reweigh()
            yield
        return best

    def _move(self) -> None:
        grid, rng = self._grid, self._rng
        waiting = self._waiting()
        if waiting and rng.random() < self._placing / (1 + len(grid.conflicts)):
            word = rng.choice(waiting)
            line = self._writer.best_line(word)
            self._urgency[word] += PUSH
        elif grid.conflicts and rng.random() < self._focus:
            way = rng.randrange(2)
            line = way, rng.choice(list(grid.conflicts))[way]
        else:
            line = rng.choice(grid.lines)
        there = [
            one.pattern
            for each in grid.with_twin(line)
            for one in grid.lights[each]
            if one.is_fixed
        ]
        self._writer.rewrite(line, {word: self._bonus(word) for word in there + waiting})

    def _settle(self) -> None:
        """From here on it is looks that count, and no word is worth losing for them."""
        self._weights.conflict.update(dict.fromkeys(self._grid.nodes, SETTLED_WEIGHT))
        for word, urgency in self._urgency.items():
            self._urgency[word] = max(urgency, 3 * SETTLED_WEIGHT)

    def _reweigh(self) -> None:
        for node in self._grid.conflicts:
            self._weights.conflict[node] += WEIGHT_STEP * (1 + LAST_FEW / len(self._grid.conflicts))
        holes = self._grid.holes()
        for row, col in holes:
            beside = {(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)}
            if not beside.isdisjoint(holes):
                self._weights.letter[row, col] += self._pull_step
        if holes and not (self._grid.conflicts or self._waiting()):  # try for better looks
            self._weights.letter[self._rng.choice(holes)] += SETTLED_WEIGHT
        for word in self._urgency:
            self._urgency[word] *= FADING
        for word in self._waiting():
            self._urgency[word] += URGENCY

    def _waiting(self) -> list[str]:
        placed = {
            one.pattern for lights in self._grid.lights.values() for one in lights if one.is_fixed
        }
        return [word for word in self._urgency if word not in placed]

    def _bonus(self, word: str) -> float:
        if word not in self._urgency:
            return KEPT
        return BONUS + BONUS_PER_LETTER * len(word) + self._urgency[word]

    def _merit(self) -> float:
        """The letters of a whole grid, less its blemishes. The least possible, if it is unfit."""
        grid = self._grid
        lights = list(grid)
        cells = {cell for light in lights for cell in light.cells(grid.size)}
        if 2 * len(cells) < grid.size**2:
            return -math.inf
        if strays := grid.islands()[1:]:
            for light in strays[-1]:
                grid.remove(light)
            return -math.inf
        kept = sum(light.is_fixed for light in lights)
        shortness = sum(SHORT.get(len(light.pattern), 0) for light in lights)
        clumps = count_clumps(set(range(grid.size**2)) - cells, grid.size)
        threes = sum(len(light.pattern) == 3 and not light.is_fixed for light in lights)
        is_ugly = clumps > grid.side // 2 or threes > max(grid.side, MOST_THREES * len(lights))
        if grid.is_symmetric and is_ugly:  # a loose lattice would look better
            return -math.inf
        return len(cells) - shortness - CLUMP * clumps + KEPT * kept
