"""Pairs the fills of two corners that a best-first search has made apart.

Searching the second corner once for each fill of the first would find the same fills many times.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from crossword.fill.best_first.stages import FillQueue, Frontier, Placed, picker

_PER_FILL = 8  # the work of taking one in


class _Side:
    """The fills that one source has given."""

    def __init__(self, source: FillQueue, places: Iterable[int]) -> None:
        self.source = source
        self.fills: list[tuple[Frontier, Placed]] = []
        self.ranked: list[tuple[float, int]] = []  # masses and numbers, the best first
        self._pick = picker(list(places))
        self._seen: set[Frontier] = set()

    def take(self) -> float | None:
        """Take in the source's best, and give its mass, unless it is nothing new or repeats."""
        mass, nodes, origin = self.source.pop()
        frontier = self._pick(nodes)
        if frontier in self._seen or (placed := self.source.placed(origin)) is None:
            return None
        if frontier:  # a piece that touches nothing needs spare fills, in case of a repeat
            self._seen.add(frontier)
        insort(self.ranked, (mass, len(self.fills)))
        self.fills.append((frontier, placed))
        return mass


class Join(FillQueue):
    def __init__(self, sources: Sequence[FillQueue], places: Sequence[Iterable[int]]) -> None:
        """Its nodes are those at the first source's `places`, and then the second's."""
        self.queue = []  # pairs, by the numbers of their two fills
        self._first, self._second = map(_Side, sources, places)

    def advance(self, work: float) -> int:
        done, most = 0, int(work) // _PER_FILL
        for side, other in ((self._first, self._second), (self._second, self._first)):
            for taken in range(most // 2):
                if not side.source.queue:
                    break
                done += _PER_FILL
                if (mass := side.take()) is None:
                    continue
                new = len(side.fills) - 1
                for its_mass, old in other.ranked[: 1 + most // (1 + taken)]:  # the best get most
                    pair = (new, old) if side is self._first else (old, new)
                    heappush(self.queue, (-mass * its_mass, *pair))
        return done

    def pop(self) -> tuple[float, Frontier, tuple[Placed, Placed]]:
        mass, first, second = heappop(self.queue)
        nodes, placed = self._first.fills[first]
        more_nodes, more_placed = self._second.fills[second]
        return mass, nodes + more_nodes, (placed, more_placed)

    def placed(self, origin: tuple[Placed, Placed]) -> Placed | None:
        (entries, keys), (more_entries, more_keys) = origin
        if set(keys).isdisjoint(more_keys):
            return entries + more_entries, keys + more_keys
        return None
