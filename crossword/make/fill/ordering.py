"""Which slot to fill next, and which of its entries to try first."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, repeat
from operator import mul
from random import Random

from crossword.make.fill.domains import Pools
from crossword.make.fill.problem import Fill
from crossword.make.fill.propagation import Network

SOLID = 50  # by the convention of scored lists, an entry that needs no excuse

_EASY_SAMPLE = 100  # entries weighed for a slot that has given no trouble
_HARD_SAMPLE = 800  # and at most
_SHARE = 0.6  # a shortlist ends once it holds this share of the promise
_SHORTEST = 4  # unless that would make it shorter than this
_NOISE = 0.2  # enough to vary one attempt from the next, but not to bury a clear favourite
_PER_POINT = 1.2  # how much more appealing a point of score makes an entry
_TOP_SCORE = 80  # beyond which more points add nothing
_PER_LETTER = 2.0  # and each different letter: friendliness alone picks ASSESSES every time
_AVOIDED = 1e-6  # the promise left to an entry of an earlier fill
_RETRIED = 0.5  # and to an entry for each time it has been picked
_TASTELESS = 0.05  # a taste below this is not worth the time


def next_slot(network: Network, slots: Iterable[int], weights: Sequence[float]) -> int | None:
    """The undecided slot with the fewest entries for its past failures and open crossings."""
    sizes, neighbours = network.sizes, network.problem.neighbours
    best, most = None, 0.0
    for slot in slots:
        size = sizes[slot]
        if size > 1:
            # The powers were found by trial. They start a stack with its long entries.
            urgency, crossing = weights[slot] ** 2 / size, neighbours[slot]
            if urgency * (len(crossing) + 0.5) ** 3 > most:  # or else there is no need to count
                urgency *= (len([other for other in crossing if sizes[other] > 1]) + 0.5) ** 3
                if urgency > most:
                    best, most = slot, urgency
    return best


def friendliness(network: Network, slot: int, entries: Sequence[str]) -> Iterable[float]:
    """For each entry, how many entries it would leave each crossing, all multiplied together."""
    text, length = "".join(entries), network.pools[slot].shelf.length
    products: Iterable[float] = repeat(1.0, len(entries))
    for position, (other, at) in network.problem.crossings[slot].items():
        if network.sizes[other] > 1:
            tally = network.pools[other].tally(network.domains[other], at)
            products = map(mul, products, map(tally.get, text[position::length], repeat(0)))
    return products


class Chooser:
    """Orders a slot's entries by promise: kind to the crossings, and good to solve."""

    def __init__(self, pools: Pools, rng: Random, avoid: Collection[str]) -> None:
        self.taste = 1.0  # how much appeal counts beside friendliness
        self.thorough = False  # whether every entry must be tried
        self.hints: dict[int, str] = {}  # by slot, an entry that has worked there before
        self._pools = pools
        self._rng = rng
        self._handicaps = dict.fromkeys(avoid, _AVOIDED)

    def learn(self, fill: Fill, trouble: Iterable[int]) -> None:
        """Take hints from a partial fill, so that a hard-won corner outlasts a fresh start."""
        self.hints.update(fill)
        for slot in trouble:
            self.hints.pop(slot, None)

    def discourage(self, entry: str) -> None:
        """Note that an entry was picked from many, so that later attempts look elsewhere."""
        self._handicaps[entry] = self._handicaps.get(entry, 1) * _RETRIED

    def shortlist(self, network: Network, slot: int, weight: float) -> tuple[list[str], bool]:
        """The entries to try, the first at the end, and whether they are all that could fit."""
        sample = self._sample(network, slot, min(int(_EASY_SAMPLE * weight), _HARD_SAMPLE))
        ranked = self._rank(sample, friendliness(network, slot, sample))
        entries = [entry for _, entry in ranked]
        if self.thorough:
            rest = set(network.pools[slot].spell(network.domains[slot])).difference(sample)
            return sorted(rest) + entries, True
        totals = list(accumulate(promise for promise, _ in ranked))
        most = len(totals) - _SHORTEST
        cut = bisect(totals, totals[-1] * (1 - _SHARE), hi=most) if most > 0 else 0
        return entries[cut:], not cut and len(sample) == network.sizes[slot]

    def _rank(self, entries: list[str], friendly: Iterable[float]) -> list[tuple[float, str]]:
        """The promise of each entry that the crossings allow, least first."""
        random, handicap = self._rng.random, self._handicaps.get
        ranked = [
            (value * random() ** _NOISE * handicap(entry, 1), entry)
            for entry, value in zip(entries, friendly)
            if value
        ]
        if self.taste > _TASTELESS:
            ranked = [(value * self._appeal(entry) ** self.taste, entry) for value, entry in ranked]
        return sorted(ranked)

    def _appeal(self, entry: str) -> float:
        score = max(0, min(self._pools.index.scores[entry], _TOP_SCORE))
        return _PER_POINT**score * _PER_LETTER ** len(set(entry))

    def _sample(self, network: Network, slot: int, size: int) -> list[str]:
        """A small domain, or a random part of a large one in which lively entries abound."""
        pool, domain = network.pools[slot], network.domains[slot]
        if domain.codes:
            return pool.spell(domain)
        lively = domain.ranks & (1 << self._pools.size(pool.shelf.length, SOLID + 1)) - 1
        return pool.shelf.spell(self._thin(lively, size) | self._thin(domain.ranks, size))

    def _thin(self, ranks: int, size: int) -> int:
        for _ in range((ranks.bit_count() // size).bit_length()):
            ranks &= self._rng.getrandbits(ranks.bit_length())
        return ranks
