"""The turns of a best-first search.

Each has a route of its own, which comes sooner to the slots where earlier turns got stuck.
"""

from __future__ import annotations

import gc
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from math import exp
from random import Random

from crossword.fill.best_first.assembly import Assembly, RoutePart
from crossword.fill.best_first.beliefs import Beliefs
from crossword.fill.best_first.route import Planner, Route
from crossword.fill.best_first.tries import SlotTrie
from crossword.fill.problem import Assignment
from crossword.fill.repeats import Families

# Work is in the stages' units.
_FIRST_TURN, _LONGEST_TURN, _TURN_GROWTH = 300_000, 1_000_000, 1.3  # memory limits the longest
_FIRST_SWEEP, _SWEEP_GROWTH = 1_000, 1.2  # the work of an average stage in one sweep
_STEP = 1_000  # the work between yields
_PER_LOSS, _GREATEST_LOSS = 0.2, 10  # a stage gets more work if fewer of its fills will last,
_PER_STAGE_BEHIND, _FURTHEST_BEHIND = 0.96, 40  # and less if the search has got far beyond it

_DRAWS = (500, 500, 3_000)  # in each round of belief propagation
_TURNS_A_TRIE = 6  # then there is another round, with less taste, and the tries are made again
_SHARES = (0.97, 0.99)  # of each slot's weight, which its trie holds at first and later
_TASTE, _FADE = 0.07, 0.4  # more taste gives better fills of fewer grids

_CORNERS = (4, 0)  # that a route may fill apart, by turns: it suits only some grids
_NOISE = 0.4  # the most that chance moves a slot's entropy, so that routes differ
_STUCK_BEFORE, _STUCK_AFTER = 8, 3  # slots this near the furthest reached then seem tighter,
_TIGHTER = 0.5  # by this many nats
_REMEMBERED = 0.9  # of that, after each further turn


_ALLOCATIONS = 1_000_000  # between the garbage collector's passes, during a turn


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A turn keeps a great many small objects, with no cycles. Scanning them took a sixth of it."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _ALLOCATIONS:  # another search, or the program, has seen to it
        yield
        return
    gc.set_threshold(_ALLOCATIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class BestFirstSearch:
    def __init__(self, beliefs: Beliefs, rng: Random) -> None:
        self._problem = beliefs.problem
        self._beliefs = beliefs
        self._rng = rng
        self._turns = 0
        self._work = float(_FIRST_TURN)
        self._tries: list[SlotTrie] = []
        self._tighter = [0.0] * len(self._problem.slots)

    def take_turn(self, families: Families) -> Generator[object, None, Assignment | None]:
        """A whole fill, if this turn finds one."""
        if not self._beliefs.has_entries:
            return None
        if self._turns % _TURNS_A_TRIE == 0:
            yield from self._make_tries()
        route = yield from self._plan()
        parts = Assembly(self._beliefs, self._tries, families).parts(route)
        with _seldom_collecting():
            try:
                fill = yield from self._sweep(parts)
            finally:
                parts.clear()  # freed now, or the collector's next pass would walk them all
        self._turns += 1
        self._work = min(_LONGEST_TURN, self._work * _TURN_GROWTH)
        return fill

    def _make_tries(self) -> Iterator[None]:
        beliefs, is_again = self._beliefs, self._turns > 0
        beliefs.taste = beliefs.taste * _FADE if is_again else _TASTE
        for draws in _DRAWS[-1:] if is_again else _DRAWS:
            yield from beliefs.propagate(draws)
        self._tries = []
        for slot in range(len(self._problem.slots)):
            self._tries.append(beliefs.trie(slot, _SHARES[is_again]))
            yield

    def _plan(self) -> Generator[None, None, Route]:
        entropies = [
            entropy - tighter + self._rng.uniform(-_NOISE, _NOISE)
            for entropy, tighter in zip(self._beliefs.entropies, self._tighter)
        ]
        cells = [self._beliefs.cell_entropies(slot) for slot in range(len(entropies))]
        planner = Planner(cells, self._problem.wanted, self._problem.enclosed)
        return planner.plan(entropies, _CORNERS[self._turns % len(_CORNERS)])

    def _sweep(self, parts: list[RoutePart]) -> Generator[None, None, Assignment | None]:
        needs = [exp(_PER_LOSS * min(part.loss, _GREATEST_LOSS)) for part in parts]
        per_need = _FIRST_SWEEP * len(needs) / sum(needs)
        furthest, spent, before = 0, 0, -1
        while before < spent < self._work:
            before = spent
            for number, part in enumerate(parts):
                share = _PER_STAGE_BEHIND ** min(_FURTHEST_BEHIND, max(0, furthest - number))
                until = spent + per_need * needs[number] * share
                while work := part.source.advance(min(_STEP, until - spent)):
                    spent += work
                    furthest = max(furthest, number)
                    yield
            if fill := parts[-1].best():
                return fill
            per_need *= _SWEEP_GROWTH
        self._tighter = [_REMEMBERED * tighter for tighter in self._tighter]
        for part in parts[max(0, furthest - _STUCK_BEFORE) : furthest + _STUCK_AFTER]:
            if part.slot is not None:
                self._tighter[part.slot] += _TIGHTER
        return None
