"""Finds the best grid that holds every answer.

The rungs, best first: a handsome American grid, a symmetric lattice, a loose lattice. The last is
quick and sure, so it comes first, and from then on there is always a whole grid in hand.
The others are tried from the lowest up.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress
from random import Random
from typing import TypeAlias

from crossword.composing.answers import ListedAnswer, parts_of_all
from crossword.composing.lattice import LatticeGrid, LatticeSearch, Vocabulary
from crossword.composing.reworking import with_words
from crossword.composing.shapes import LOOSE, block_share, entries_in, grid_style
from crossword.composing.sizing import CROWDED, DAILY, LARGEST, SMALLEST_STRICT, Sizing
from crossword.composing.symmetric import grids_within, pattern_search, polished
from crossword.core.puzzle import AMERICAN, BARRED, BRITISH, Puzzle
from crossword.words.index import FillIndex

# The effort at one size, with the usual time limit.
FIRST_ROUNDS, ROUNDS, STEPS = 200, 600, 1_800
CROWDED_PATIENCE, PATIENCE = 10, 120
FRESH_STEPS = 3_000  # with no words, however long the time limit
BOUND_STEPS = 4_000  # for a style that was asked for
MOST_MISSES = 6  # answers in a row that a full grid cannot take, before the rest are given up

_RUNGS = (LOOSE, BRITISH, BARRED, AMERICAN)

Climb: TypeAlias = Generator[Puzzle | None, None, bool]  # its result is whether it found a grid
Vet: TypeAlias = Callable[[Puzzle, bool], Generator[None, None, Puzzle | None]]


@dataclass(frozen=True)
class Demands:
    size: int | None = None
    style: str | None = None
    theme: bool = False
    message_length: int = 0
    effort: float = 1.0


class Ladder:
    def __init__(
        self,
        answers: Sequence[ListedAnswer],
        index: FillIndex,
        demands: Demands,
        vet: Vet,
        has_clash: Callable[[Puzzle], bool],
        seed: int,
    ) -> None:
        """Each grid that is found goes to `vet`, which may refill parts of it, or refuse it.

        Its second argument says whether to be thorough, or to do only what it must.
        `has_clash` says whether one of a grid's clues would give an answer away.
        """
        self._vet, self._has_clash = vet, has_clash
        self.best: Puzzle | None = None
        self._answers = [answer for answer in answers if answer.parts]
        self._words = parts_of_all(answers)
        self._index, self._demands, self._rng = index, demands, Random(seed)
        self._vocabulary = Vocabulary(index.above_minimum)  # a lattice never needs the rest
        self._sizing = Sizing(self._words, index, demands.size, demands.message_length)

    def climb(self) -> Iterator[Puzzle | None]:
        """Steps, and each grid that is better than the `best` so far."""
        style = self._demands.style
        is_even = (self._demands.size or 1) % 2 == 0
        if self._demands.theme or (not self._words and style in (None, AMERICAN)):
            yield from self._fixed_pattern(style or AMERICAN)
        elif style in (AMERICAN, BARRED) or (style == BRITISH and is_even):
            yield from self._bound(style)
        elif style == BRITISH:
            if not (yield from self._lattice()):
                yield from self._crowded(BRITISH)
        elif not (self._is_whole() or (yield from self._first())):
            yield from self._crowded(LOOSE)
        elif style == LOOSE:
            yield from self._loose()
        elif self._rung() <= _RUNGS.index(BRITISH):
            # A good lattice comes first, as the search for an American grid is long and may fail.
            if not (yield from self._lattice()):
                yield from self._loose()
            if min(map(len, self._words)) >= 3:
                yield from self._handsome()

    def _first(self) -> Climb:
        """A loose lattice with room to spare, and no work on its looks."""
        rounds = FIRST_ROUNDS
        for size in self._sizing.for_first_grid():
            lattice = LatticeGrid(size, is_symmetric=False)
            search = LatticeSearch(self._words, lattice, self._vocabulary, self._rng)
            if (yield from self._offer((yield from search.first(rounds)))):
                return True
            rounds += FIRST_ROUNDS
        return False

    def _handsome(self) -> Climb:
        """An American grid that could pass for a newspaper's."""
        for size in self._sizing.for_handsome_grid():
            if (yield from self._anneal(self._words, size, AMERICAN, STEPS, is_strict=True)):
                return True
        return False

    def _lattice(self) -> Climb:
        for size in self._sizing.worth_trying(BRITISH, LARGEST):
            is_hopeful = size % 2 and self._sizing.has_twins(size)
            if is_hopeful and (yield from self._search(self._words, size, BRITISH)):
                return True
        return self._rung() == _RUNGS.index(BRITISH) and self._is_whole()

    def _loose(self) -> Iterator[Puzzle | None]:
        assert self.best
        for size in (self._sizing.worth_trying(LOOSE, self.best.width) or [self.best.width])[-3:]:
            if (yield from self._search(self._words, size, LOOSE)):
                return

    def _bound(self, style: str) -> Iterator[Puzzle | None]:
        """A style that was asked for. Its looks give way before any answer does."""
        if style == AMERICAN and (yield from self._handsome()):
            return
        sizes = self._sizing.worth_trying(style, LARGEST)
        for size in sizes[1:] or sizes:
            if (yield from self._anneal(self._words, size, style, BOUND_STEPS)):
                return
        yield from self._crowded(style)

    def _fixed_pattern(self, style: str) -> Iterator[Puzzle | None]:
        """A theme, or no words at all: a newspaper's size, unless an entry is longer."""
        size = self._demands.size or max([DAILY, *map(len, self._words)]) | 1
        style = BRITISH if style == LOOSE else style
        is_strict = style == AMERICAN and size >= SMALLEST_STRICT
        is_free = not (self._demands.style or self._demands.theme)
        if is_strict or is_free:
            steps = (
                math.ceil(FRESH_STEPS / max(1, self._demands.effort)) if is_free else BOUND_STEPS
            )
            yield from self._anneal(self._words, size, style, steps, is_strict=is_strict)
        while not self.best:
            if is_free:  # a lattice fills from any list
                yield from self._search((), size, BRITISH if size % 2 else LOOSE)
            else:
                yield from self._anneal(self._words, size, style, 2 * BOUND_STEPS, insists=True)

    def _crowded(self, style: str) -> Iterator[Puzzle | None]:
        """As many of the first answers as a grid will take, and then any of the others."""
        size = self._demands.size or (self._sizing.ample_for_loose() if style == LOOSE else LARGEST)
        room = CROWDED * self._sizing.room(size, style)
        totals = accumulate(len(answer.entry) for answer in self._answers)
        taken = max(1, sum(total <= room for total in totals))
        while True:
            words = parts_of_all(self._answers[:taken])
            if style == LOOSE or (style == BRITISH and size % 2):
                is_found = yield from self._search(
                    words, size, style, ROUNDS // 2, CROWDED_PATIENCE
                )
            else:
                is_found = yield from self._anneal(words, size, style, STEPS, insists=not self.best)
            if is_found or (self.best and self._held(self.best)[:taken] >= (True,) * taken):
                break
            taken = max(0, min(taken - 1, int(0.8 * taken)))
        misses = 0
        for number in range(len(self._answers)):
            assert self.best
            if not self._held(self.best)[number] and misses < MOST_MISSES:
                misses = 0 if (yield from self._squeeze_in(number, style)) else misses + 1

    def _squeeze_in(self, number: int, style: str) -> Climb:
        """Add an answer to the best grid, if need be in place of those that come after it."""
        assert self.best
        best, answer = self.best, self._answers[number]
        held = self._held(best)
        for keeping in (held, held[:number]) if any(held[number:]) else (held,):
            words = parts_of_all([*compress(self._answers, keeping), answer])
            grid = yield from with_words(
                best, words, self._index, self._rng, keeps_shape=style != LOOSE
            )
            if (yield from self._offer(grid)):
                return True
        is_passed_over = all(held[:number]) and any(held[number:])
        if is_passed_over and style in (AMERICAN, BARRED):  # their blocks did not move for it
            first_words = parts_of_all(self._answers[: number + 1])
            return (yield from self._anneal(first_words, best.width, style, BOUND_STEPS))
        return False

    def _search(
        self,
        words: Sequence[str],
        size: int,
        style: str,
        rounds: int = 0,
        patience: int = PATIENCE,
    ) -> Climb:
        lattice = LatticeGrid(size, is_symmetric=style == BRITISH)
        search = LatticeSearch(words, lattice, self._vocabulary, self._rng)
        grid = yield from search.run(rounds or self._scaled(ROUNDS), patience)
        return (yield from self._offer(grid))

    def _anneal(
        self,
        words: Sequence[str],
        size: int,
        style: str,
        steps: int,
        *,
        is_strict: bool = False,
        insists: bool = False,
    ) -> Climb:
        """Whether a grid holds all the words. If it `is_strict`, only a handsome one counts."""
        seed, theme = self._rng.getrandbits(30), self._demands.theme
        index = self._index.above_minimum if style == BRITISH else self._index
        search = pattern_search(words, index, size, style, seed, theme=theme, is_strict=is_strict)
        search.gives_up_words = not is_strict
        last = None
        for grid in grids_within(search, self._scaled(steps), insists=insists):
            yield None
            if grid and len(grid.placed) == len(words):
                if words and not (last or self._is_whole()):
                    yield from self._offer(grid.filled())
                last = grid
                if not words:
                    break
            elif grid and not is_strict:
                yield from self._offer(grid.filled())
        if last is None:
            return False
        return (yield from self._offer((yield from polished(last, index, seed))))

    def _offer(self, grid: Puzzle | None) -> Climb:
        """Make it the best, unless that is better. The result is whether it can be used at all."""
        if grid is None:
            return False
        entries = set(entries_in(grid))
        for answer in self._answers:
            if len({part in entries for part in answer.parts}) > 1:  # half of a linked answer
                return False
        if self.best and self._rank(grid) < self._rank(self.best):
            return True
        for is_thorough in (True,) if self.best else (False, True):  # the first is shown at once
            grid = yield from self._vet(grid, is_thorough)
            if grid is None or self._would_spoil(grid):
                return False
            if grid is not self.best:
                self.best = grid
                yield grid
        return True

    def _would_spoil(self, grid: Puzzle) -> bool:
        """Better looks are not worth a clue that gives an answer away."""
        if self.best is None or not self._is_whole():
            return False
        return self._has_clash(grid) and not self._has_clash(self.best)

    def _rank(self, grid: Puzzle) -> tuple[object, ...]:
        """The first answers win; then the higher rung, and the grid with less that is not own."""
        style = grid_style(grid)
        density = -block_share(grid) if style in (BRITISH, LOOSE) else 0
        return self._held(grid), _RUNGS.index(style), -grid.width, density

    def _held(self, grid: Puzzle) -> tuple[bool, ...]:
        entries = set(entries_in(grid))
        return tuple(entries.issuperset(answer.parts) for answer in self._answers)

    def _is_whole(self) -> bool:
        return self.best is not None and all(self._held(self.best))

    def _rung(self) -> int:
        return _RUNGS.index(grid_style(self.best)) if self.best else -1

    def _scaled(self, effort: int) -> int:
        return math.ceil(effort * self._demands.effort)
