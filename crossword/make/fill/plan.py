"""Autofill from start to end: search, polish and report, with an eye on the clock."""

from __future__ import annotations

import gc
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from crossword.core.puzzle import OPEN, Puzzle
from crossword.make.fill import diagnosis
from crossword.make.fill.domains import Pools, open_pools
from crossword.make.fill.ordering import Chooser
from crossword.make.fill.polish import polish
from crossword.make.fill.problem import Slot, problems
from crossword.make.fill.repair import Filler
from crossword.words.index import FillIndex

_SNAPSHOT_SECONDS = 0.2


@dataclass(frozen=True)
class FillResult:
    status: Literal["filled", "impossible", "timeout"]
    letters: tuple[str, ...]  # one a cell; "" for a block or a cell left empty
    trouble: tuple[int, ...] = ()  # the cells where it fails or struggles
    message: str = ""  # where that is, and what to try


def autofill(
    puzzle: Puzzle,
    index: FillIndex,
    *,
    seed: int,
    timeout: float,
    clock: Callable[[], float],
    region: Collection[int] | None = None,
    avoid: Collection[str] = (),
) -> Generator[tuple[str, ...] | None, None, FillResult]:
    """Fill the empty cells, or those in `region`, with as few entries from `avoid` as it can.

    It yields None, or now and then the letters so far. The clock only stops the work and paces
    the snapshots, so a seed gives the same fill wherever there is time to finish.
    """
    started = shown = clock()
    job = _Job(puzzle, index, region)
    # A fill makes no cycles, and looking for them takes a tenth of its time, in long pauses.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        for _ in job.run(Random(seed), avoid):
            now = clock()
            if now - started >= timeout:
                break
            if now - shown >= _SNAPSHOT_SECONDS:
                shown = now
                yield job.snapshot()
            else:
                yield None
        return job.result()
    finally:
        if was_collecting:
            gc.enable()


class _Job:
    """A fill in progress, which can give its result at any moment."""

    def __init__(self, puzzle: Puzzle, index: FillIndex, region: Collection[int] | None) -> None:
        self._index = index
        self._typed = tuple(cell.answer if cell.kind == OPEN else "" for cell in puzzle.cells)
        self._cells = {
            at for at, cell in enumerate(puzzle.cells) if cell.kind == OPEN and not cell.answer
        }
        if region is not None:
            self._cells.intersection_update(region)
        self._problems = problems(puzzle, self._cells)
        self._filler: Filler | None = None
        self._refusal: FillResult | None = None

    def run(self, rng: Random, avoid: Collection[str]) -> Iterator[object]:
        lengths = [len(slot.typed) for slot in self._problems[0].slots]
        pools = yield from open_pools(self._index, lengths)
        if dead := (yield from _dead_slots(self._problems[-1].slots, pools)):
            message = yield from diagnosis.explain_dead(dead[0], self._index)
            self._refusal = FillResult("impossible", self._typed, _cells_of(dead), message)
            return
        for problem in self._problems:
            filler = self._filler = Filler(problem, pools, Chooser(pools, rng, avoid))
            yield from filler.run()
            if filler.filled:
                yield from polish(filler)
                return
        trouble = self._trouble()
        message = diagnosis.explain_impossible(trouble, self._index)
        self._refusal = FillResult("impossible", self._typed, _cells_of(trouble), message)

    def snapshot(self) -> tuple[str, ...]:
        filler = self._filler
        return self._write(filler.problem.letters(filler.latest)) if filler else self._typed

    def result(self) -> FillResult:
        if self._refusal:
            return self._refusal
        filler = self._filler
        letters = filler.problem.letters(max(filler.best, filler.latest, key=len)) if filler else {}
        if filler and filler.filled:
            # A cell that is in no slot may hold anything.
            spare = next(filter(str.isalpha, self._index.alphabet), "A")
            return FillResult("filled", self._write(dict.fromkeys(self._cells, spare) | letters))
        trouble = self._trouble()
        message = diagnosis.explain_timeout(trouble, self._index)
        return FillResult("timeout", self._write(letters), _cells_of(trouble), message)

    def _trouble(self) -> list[Slot]:
        if self._filler is None:
            return []
        slots = self._filler.problem.slots
        return [slots[number] for number in self._filler.trouble[: diagnosis.NAMED]]

    def _write(self, letters: dict[int, str]) -> tuple[str, ...]:
        return tuple(
            letters.get(cell, "") if cell in self._cells else typed
            for cell, typed in enumerate(self._typed)
        )


def _dead_slots(slots: Sequence[Slot], pools: Pools) -> Generator[None, None, list[Slot]]:
    dead = []
    for slot in slots:
        if not pools.matches(slot.typed):
            dead.append(slot)
        yield
    return dead


def _cells_of(slots: Sequence[Slot]) -> tuple[int, ...]:
    return tuple(sorted({cell for slot in slots for cell in slot.clue.cells}))
