"""How far a pattern is from one that a newspaper would print and a setter could fill."""

from __future__ import annotations

import random

from crossword.make.patterns.frame import Frame

# These give 76 words and 37 blocks at 15x15, and 143 and 73 at 21x21, as newspapers have.
WORDS_PER_CELL, WORDS_PER_LINE, BLOCKS_PER_CELL = 0.29, 0.36, 0.165
WORDS_JITTER, BLOCKS_JITTER = 1.0, 2.5  # each pattern aims a little to one side, for variety
LONG, LONG_SHARE = 8, 0.06  # some entries should be long enough to be interesting
THREE_SHARE = 0.14  # three-letter slots that cost nothing; fewer make a stiff grid
LONGEST = 15  # word lists have few entries longer than this
USUAL_CELLS = 225  # the size that the costs are set for

# What each fault costs. A missed count is charged by its square.
WORD_MISS, BLOCK_MISS, LONG_MISS = 0.45, 0.2, 0.15
THREE = 0.6  # each three-letter slot past the usual share
OVERLONG = 2.0  # each cell of a slot past the longest usual length
CHEATER = 0.7  # a block that does not add a word
CLUMP = 3.0  # four blocks in a square
WALL = 1.5  # each block past the fourth in a straight line
NECK = 0.7  # a one-cell passage between two parts of the grid
DEAD_EDGE = 50.0  # a whole side of blocks, which only makes the grid smaller
# Open rectangles are what makes a grid hard to fill: (short side, long side, cost of each).
EXPANSES = ((2, 10, 0.5), (3, 7, 0.5), (4, 6, 0.6), (5, 5, 0.3), (5, 6, 1.0))


class Style:
    def __init__(self, frame: Frame, playable: int, rng: random.Random) -> None:
        self._frame = frame
        self._playable = playable
        area = playable.bit_count()
        words = WORDS_PER_CELL * area + WORDS_PER_LINE * (frame.width + frame.height)
        self._words = words + rng.uniform(-WORDS_JITTER, WORDS_JITTER)
        self._blocks = BLOCKS_PER_CELL * area + rng.uniform(-BLOCKS_JITTER, BLOCKS_JITTER)
        self._long = LONG_SHARE * words
        self._threes = THREE_SHARE * words
        self._strictness = min(1.0, USUAL_CELLS / area)  # a large grid may miss by more
        lines = [line for line, _ in frame.lines()]
        self._edges = [lines[side] for side in (0, frame.height - 1, frame.height, -1)]

    def cost(self, open_cells: int) -> float:
        right, below = self._frame.links(open_cells)
        across = _reaches(open_cells, right, 1)
        down = _reaches(open_cells, below, self._frame.stride)
        firsts_across = open_cells & ~(right << 1)
        firsts_down = open_cells & ~(below << self._frame.stride)
        words, over_three, long = (
            (firsts_across & across[length]).bit_count() + (firsts_down & down[length]).bit_count()
            for length in (1, 4, LONG)
        )
        blocks = self._playable ^ open_cells
        misses = (
            WORD_MISS * (words - self._words) ** 2
            + BLOCK_MISS * (blocks.bit_count() - self._blocks) ** 2
            + LONG_MISS * (long - self._long) ** 2
        )
        return (
            misses * self._strictness
            + THREE * max(0, words - over_three - self._threes)
            + OVERLONG * (across[LONGEST + 1].bit_count() + down[LONGEST + 1].bit_count())
            + self._ugliness(open_cells, blocks)
            + _openness(across, self._frame.stride)
            + _openness(down, 1)
        )

    def _ugliness(self, open_cells: int, blocks: int) -> float:
        stride = self._frame.stride
        dividers = open_cells << 1 & open_cells >> 1 | open_cells << stride & open_cells >> stride
        pairs, upright = blocks & blocks >> 1, blocks & blocks >> stride
        walls = pairs & pairs >> 2 & pairs >> 3
        walls |= upright & upright >> 2 * stride & upright >> 3 * stride
        falling = blocks << stride + 1 & blocks >> stride + 1
        rising = blocks << stride - 1 & blocks >> stride - 1
        return (
            CHEATER * (blocks & ~dividers).bit_count()
            + CLUMP * (pairs & pairs >> stride).bit_count()
            + WALL * walls.bit_count()
            + NECK * (open_cells & (falling | rising)).bit_count()
            + DEAD_EDGE * [open_cells & edge for edge in self._edges].count(0)
        )


def _reaches(open_cells: int, links: int, step: int) -> list[int]:
    """For each length that matters, the cells with that many to the end of their slot."""
    reaches = [open_cells, open_cells]
    for _ in range(LONGEST):
        open_cells = links & open_cells >> step
        reaches.append(open_cells)
    return reaches


def _openness(reaches: list[int], sideways: int) -> float:
    """The cost of the open rectangles that lie lengthwise in one direction."""
    total = 0.0
    for depth, length, cost in EXPANSES:
        corners = reaches[length]
        while corners and depth > 1:
            corners &= corners >> sideways
            depth -= 1
        total += cost * corners.bit_count()
    return total
