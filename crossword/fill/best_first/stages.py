"""One slot of a route, which extends partial fills by an entry and queues them by their mass.

A partial fill's *mass* is the number of whole fills that it is expected to leave, up to a constant
factor. All of it that bears on the rest of the grid is its *frontier*: a trie node for each open
slot that it crosses. Of those with the same frontier, only the first is extended.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush, heapreplace
from itertools import count, repeat
from math import prod
from operator import itemgetter
from typing import Any, NamedTuple, Protocol, TypeAlias

from crossword.fill.best_first.tries import SlotNode, SlotTrie
from crossword.fill.repeats import Families
from crossword.words.index import members

# The stage's own slot comes first, and then its open crossings.
Frontier: TypeAlias = tuple[SlotNode, ...]
Placed: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]  # entries, and their families' keys
Extensions: TypeAlias = list[tuple[float, str]]  # entries, with their weights on one frontier
_Arrival: TypeAlias = tuple[float, int, Frontier, Any]  # mass, number, frontier and origin

_FEW = 10  # entries that are quicker to try one by one than all together
_MOST = 120  # the entries that are queued after one partial fill
_FAR_BEHIND = 0.05  # a partial fill with under this share of the best queued mass can wait
_ZEROS = repeat(0.0)


class OpenCell(NamedTuple):
    """Where a stage's slot crosses one that is still open."""

    position: int
    other: SlotTrie
    at: int  # the position in the other slot
    usual: Mapping[str, float]  # the weight of each letter there, in an empty grid
    completes: bool  # whether it is the last empty cell of the other slot


@dataclass(slots=True)
class _Parent:
    """A partial fill and its extensions, the best at the end."""

    frontier: Frontier
    crossings: Frontier
    placed: Placed
    per_weight: float  # an extension's mass, for each unit of its weight
    weights: tuple[float, ...]
    entries: tuple[str, ...]


class FillQueue(Protocol):
    """A queue of partial fills of the same slots."""

    queue: list[tuple[float, int, int]]  # masses are negative, so a heap gives the greatest first

    def advance(self, work: float) -> int:
        """Add to the queue. Gives the work done, which is 0 if nothing is due."""

    def pop(self) -> tuple[float, Frontier, Any]:
        """Take the best partial fill, and give its mass, its nodes and its origin."""

    def placed(self, origin: Any) -> Placed | None:
        """The entries of one that was taken, in the order of filling. None if any is a repeat."""


class Stage(FillQueue):
    def __init__(
        self,
        trie: SlotTrie,
        cells: Sequence[OpenCell],
        filled: Sequence[int],
        families: Families,
        taken: set[str],
    ) -> None:
        """`filled` has the positions of the cells that earlier stages fill, and `taken` has the
        keys of the typed entries.
        """
        self._trie = trie
        self._cells = cells
        self._filled = filled
        self._families = families
        self._taken = taken
        self._letters = picker([cell.position for cell in cells])
        self._completed = [(n, cell.other) for n, cell in enumerate(cells) if cell.completes]
        self._parents: list[_Parent] = []
        self.queue = []  # each parent's best extension: the parent's number, and its place there
        self._source: FillQueue | None = None
        self._seen: set[Frontier] = set()
        self._alike: dict[Frontier, int] = {}
        self._crowded: list[_Arrival] = []  # a heap of those that wait, for being like others
        self._arrivals = count()  # to break its ties
        self._work = 0  # in units of a microsecond or two

    def start(self, frontier: Frontier) -> None:
        """Begin with an empty grid, in place of a source."""
        if extensions := self._extensions(frontier, len(self._trie.entries)):
            self._push(-1.0, frontier, ((), ()), extensions)

    def follow(
        self, source: FillQueue, places: Sequence[int], roots: Frontier, nearby: Sequence[int]
    ) -> None:
        """Take partial fills from `source`. `places` pick a frontier from its nodes and `roots`,
        and `nearby` pick from that the nodes which the next few stages depend on.
        """
        self._source, self._roots = source, roots
        self._pick, self._nearby = picker(places), picker(nearby)

    def advance(self, work: float) -> int:
        self._work = 0
        while self._source and self._work < work and (due := self._next_due(self._source)):
            mass, _, frontier, origin = due
            if extensions := self._extensions(frontier, _MOST):
                placed = self._source.placed(origin)  # put off until now, as most have none
                if placed is None:
                    self._seen.remove(frontier)
                else:
                    self._push(mass, frontier, placed, extensions)
        return self._work

    def _next_due(self, source: FillQueue) -> _Arrival | None:
        """The best new partial fill. The nth that is alike nearby counts for an nth of its mass,
        or the stages ahead would spend their work on one problem over and over.
        """
        fresh, crowded = source.queue, self._crowded
        least = _FAR_BEHIND * self.queue[0][0] if self.queue else 0
        while fresh and fresh[0][0] <= (min(least, crowded[0][0]) if crowded else least):
            self._work += 3
            mass, nodes, origin = source.pop()
            frontier = self._pick(nodes + self._roots)
            if frontier not in self._seen:
                self._seen.add(frontier)
                nearby = self._nearby(frontier)
                alike = self._alike[nearby] = self._alike.get(nearby, 0) + 1
                arrival = (mass / alike, next(self._arrivals), frontier, origin)
                if alike == 1:
                    return arrival
                heappush(crowded, arrival)
        return heappop(crowded) if crowded and crowded[0][0] <= least else None

    def pop(self) -> tuple[float, Frontier, Any]:
        """Its nodes are its parent's frontier, and then a child of each open crossing."""
        mass, number, place = self.queue[0]
        parent = self._parents[number]
        if place:
            next_mass = parent.per_weight * parent.weights[place - 1]
            heapreplace(self.queue, (next_mass, number, place - 1))
        else:
            heappop(self.queue)
        entry = parent.entries[place]
        children = tuple(map(SlotNode.child, parent.crossings, self._letters(entry)))
        return mass, parent.frontier + children, (parent.placed, entry, children)

    def placed(self, origin: Any) -> Placed | None:
        (entries, keys), entry, children = origin
        completed = [other.entries[children[number].ranks[0]] for number, other in self._completed]
        for one in (entry, *completed):
            its_keys = self._families[one]
            if not (self._taken.isdisjoint(its_keys) and set(its_keys).isdisjoint(keys)):
                return None
            keys += its_keys
        return (*entries, entry, *completed), keys

    def _extensions(self, frontier: Frontier, most: int) -> Extensions:
        own, crossings = frontier[0], frontier[1 : 1 + len(self._cells)]
        odds = self._odds(crossings)
        ranks = own.ranks if len(own.ranks) <= _FEW else self._suited(own, crossings, most)
        entries, weights, letters = self._trie.entries, self._trie.weights, self._letters
        if len(ranks) <= _FEW:
            self._work += 2 + len(ranks)
            return [
                (gain * weights[rank], entries[rank])
                for rank in ranks
                if (gain := prod(map(dict.get, odds, letters(entries[rank]), _ZEROS)))
            ]
        self._work += 4 + len(ranks) * 2 // 3
        suited = list(map(entries.__getitem__, ranks))
        text, length = "".join(suited), self._trie.length
        columns = [  # so that the loops run in C
            map(by_letter.__getitem__, text[cell.position :: length])
            for by_letter, cell in zip(odds, self._cells)
        ]
        return list(zip(map(prod, zip(map(weights.__getitem__, ranks), *columns)), suited))

    def _odds(self, crossings: Frontier) -> list[Any]:
        odds = [node.odds for node in crossings]
        while None in odds:
            number = odds.index(None)
            node, cell = crossings[number], self._cells[number]
            odds[number] = cell.other.split(node, cell.at, cell.usual)
            self._work += 6 + len(node.ranks) // 10
        return odds

    def _suited(self, own: SlotNode, crossings: Frontier, most: int) -> list[int]:
        """The ranks of the node's best entries that give each crossing a fair letter."""
        trie = self._trie
        self._work += 4
        if not own.bits:
            own.bits, entry = (1 << len(trie.entries)) - 1, trie.entries[own.ranks[0]]
            for position in self._filled:
                own.bits &= trie.having(position, entry[position])
        bits = own.bits
        for node, cell in zip(crossings, self._cells):
            if node.suited is None:
                node.suited = trie.having(cell.position, node.fair_letters())
                self._work += 5
            bits &= node.suited
            if not bits:
                return []
        return members(bits, most)[:most]

    def _push(
        self, mass: float, frontier: Frontier, placed: Placed, extensions: Extensions
    ) -> None:
        self._work += 8
        extensions.sort(key=itemgetter(0))
        weights, entries = zip(*extensions)
        per_weight, crossings = mass / frontier[0].weight, frontier[1 : 1 + len(self._cells)]
        heappush(self.queue, (per_weight * weights[-1], len(self._parents), len(weights) - 1))
        self._parents.append(_Parent(frontier, crossings, placed, per_weight, weights, entries))


def picker(places: Sequence[int]) -> Callable[[Any], Any]:
    """As `itemgetter`, but it gives a sequence however few the places."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))
