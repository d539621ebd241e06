"""Which sizes of grid are worth a try for some words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from crossword.composing.patterns.search import is_thin
from crossword.composing.shapes import LOOSE
from crossword.core.puzzle import AMERICAN, BARRED, BRITISH
from crossword.words.index import FillIndex

SMALLEST, LARGEST = 5, 21  # of the sizes that may be asked for
DAILY, LARGEST_AMERICAN, LARGEST_LOOSE = 15, 17, 27  # the last two have about 100 entries
SMALLEST_CHOSEN = 9
SMALLEST_STRICT = 9  # a smaller grid is bound to have many entries of three letters
MOST_LETTERS = 251  # which the largest loose lattice is still sure to hold

# The cells that a grid needs for each letter of the answers: for a fair chance, and to be quick.
CELLS_PER_LETTER = {AMERICAN: 4.4, BARRED: 3.0, BRITISH: 2.9, LOOSE: 2.3}
AMPLE_CELLS_PER_LETTER = {AMERICAN: 7.0, LOOSE: 3.6}
THIN_FACTOR = 2.5  # an American grid needs so many times the cells, with a child's few words
CELLS_PER_MESSAGE_LETTER = 5

# How many times its usual letters a grid might hold, with luck.
HOPEFUL, CROWDED = 1.6, 1.4  # to try all the words in a given size; to try the first of them
FULLEST = 0.7  # the share of its cells that words can take in any lattice
FEWEST_TWINS = 20


@dataclass(frozen=True)
class Sizing:
    words: Sequence[str]
    index: FillIndex
    given: int | None  # the size that the maker asked for
    message_length: int

    def worth_trying(self, style: str, largest: int) -> list[int]:
        """The smallest first."""
        if self.given:
            is_hopeful = self._letters <= HOPEFUL * self.room(self.given, style)
            return [self.given] if is_hopeful else []
        return list(range(self._size_for(self._cells_per_letter(style)), largest + 1, 2))

    def for_first_grid(self) -> Sequence[int]:
        """Of a loose lattice that is wanted at once."""
        ample = self.ample_for_loose()
        sizes = [self.given] * 2 if self.given else range(ample, ample + 8, 2)
        return sizes if self._letters < FULLEST * sizes[-1] ** 2 else ()

    def for_handsome_grid(self) -> list[int]:
        """Two tries at an American grid: with ample room if there is any, or else the largest."""
        sizes = self.worth_trying(AMERICAN, LARGEST_AMERICAN)
        sizes = [size for size in sizes if size >= SMALLEST_STRICT]
        ample = self._size_for(AMPLE_CELLS_PER_LETTER[AMERICAN])
        return ([size for size in sizes if size >= ample] + sizes[-1:] * 2)[:2]

    def ample_for_loose(self) -> int:
        return min(LARGEST_LOOSE, self._size_for(AMPLE_CELLS_PER_LETTER[LOOSE]))

    def room(self, size: int, style: str) -> float:
        """The letters of answers that a grid has a fair chance to hold."""
        return size**2 / self._cells_per_letter(style)

    def has_twins(self, size: int) -> bool:
        """Whether each word has others of its length to go opposite, or can take the middle row."""
        lengths = Counter(map(len, self.words))
        lone = [n for n in lengths if lengths[n] % 2 and self.index.count(n) < FEWEST_TWINS]
        return not lone or (len(lone) <= 2 and size % 4 == 1 and all(n % 2 for n in lone))

    @property
    def _letters(self) -> int:
        return sum(map(len, self.words))

    def _cells_per_letter(self, style: str) -> float:
        is_starved = style == AMERICAN and is_thin(self.index)
        return CELLS_PER_LETTER[style] * (THIN_FACTOR if is_starved else 1)

    def _size_for(self, cells_per_letter: float) -> int:
        """An odd size with this much room."""
        cells = max(
            cells_per_letter * self._letters, CELLS_PER_MESSAGE_LETTER * self.message_length
        )
        return max([SMALLEST_CHOSEN, round(math.sqrt(cells)), *map(len, self.words)]) | 1
