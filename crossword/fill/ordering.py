"""Which slot to fill next, and which of its entries to try first.

Slots are ordered by a form of dom/wdeg (Boussemart, Hemery, Lecoutre and Sais, 2004). Entries are
ordered by their promise (Geelen, 1992), weighed by their worth. An entry that filled a slot before
a restart is tried there first, as in phase saving (Pipatsrisawat and Darwiche, 2007).
"""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, repeat
from operator import mul
from random import Random

from crossword.fill.domains import Pools
from crossword.fill.problem import Assignment, Problem
from crossword.fill.propagation import Network
from crossword.fill.worth import FAVOURITE, SOLID, Worths, appeal
from crossword.words.index import LAST_RESORT

_WEIGHT_POWER, _DEGREE_POWER = 2, 3  # found by trial: they start a stack with its long entries
_SAMPLE = 60  # entries of a large domain that are weighed one by one
_SIEVED = 40  # sieving this many entries takes as long as weighing one
_SHARE = 0.6  # a shortlist ends once it holds this share of the priority
_SHORTEST = 4  # unless that would make it shorter than this
_NOISE = 0.2  # enough to vary one attempt from the next, but not to bury a clear favourite
_PER_LETTER = 2.0  # the appeal of each different letter: promise alone picks ASSESSES
_AVOIDED = 1e-6  # the priority left to an entry of an earlier fill
_RETRIED = 0.5  # and to an entry for each time it has been picked
_PROVEN = 100.0  # and to one that has been crossed well in this slot before
_RESORTED = 0.03  # and to a last resort, however little taste is left
_TASTELESS = 0.05  # a taste below this is not worth the time
_WELL_CROSSED = 0.8  # the share of its crossings that must be filled to prove an entry
_HARD_WON = 6  # shorter entries than this are easily found again


def next_slot(network: Network, slots: Iterable[int], weights: Sequence[float]) -> int | None:
    """The undecided slot with the fewest entries for its past failures and open crossings."""
    sizes, neighbours = network.sizes, network.problem.neighbours
    best, most = None, 0.0
    for slot in slots:
        if sizes[slot] > 1:
            weight_per_entry = weights[slot] ** _WEIGHT_POWER / sizes[slot]
            crossing = neighbours[slot]
            if weight_per_entry * (len(crossing) + 0.5) ** _DEGREE_POWER > most:  # it may lead
                degree = len([other for other in crossing if sizes[other] > 1])
                urgency = weight_per_entry * (degree + 0.5) ** _DEGREE_POWER
                if urgency > most:
                    best, most = slot, urgency
    return best


def promises(entries: Sequence[str], tallies: Mapping[int, Mapping[str, int]]) -> Iterable[float]:
    """For each entry, how many entries it would leave each crossing, all multiplied together."""
    if not entries:
        return []
    text, length = "".join(entries), len(entries[0])
    products: Iterable[float] = repeat(1.0, len(entries))
    for position, tally in tallies.items():  # a column at a time, so that the loops run in C
        counts = map(tally.get, text[position::length], repeat(0))
        products = map(mul, products, counts)
    return products


class Chooser:
    """Orders a slot's entries by priority: kind to the crossings, and good to solve."""

    def __init__(self, pools: Pools, rng: Random, avoid: Collection[str]) -> None:
        self.taste = 1.0  # how much appeal counts beside promise
        self.sieving = False  # whether to seek the very best entries, which differ less by seed
        self.thorough = False  # whether every entry must be tried
        self.hints: dict[int, str] = {}  # by slot, an entry that has worked there before
        self.worths = Worths(pools.index.scores, avoid)
        self._pools = pools
        self._rng = rng
        self._handicaps = dict.fromkeys(avoid, _AVOIDED)
        self._proven: defaultdict[int, dict[str, float]] = defaultdict(dict)  # boosts, by slot

    def afresh(self) -> Chooser:
        """One with the same likes and dislikes, and no memory of failures."""
        return Chooser(self._pools, self._rng, self.worths.avoid)

    def learn(self, problem: Problem, fill: Assignment, trouble: Iterable[int]) -> None:
        """Learn from a partial fill, so that a hard-won corner outlasts a fresh start.

        A hint goes at its first failure. A proven entry stays, and may suit other neighbours.
        """
        self.hints.update(fill)
        for slot in trouble:
            self.hints.pop(slot, None)
        for slot, entry in fill.items():
            crossing = problem.neighbours[slot]
            is_crossed = len(fill.keys() & crossing) >= _WELL_CROSSED * len(crossing)
            if is_crossed and len(entry) >= _HARD_WON and self.worths[entry] >= 0:
                self._proven[slot][entry] = _PROVEN

    def discourage(self, entry: str) -> None:
        """Note that an entry was picked from many, so that later attempts look elsewhere."""
        self._handicaps[entry] = self._handicaps.get(entry, 1) * _RETRIED

    def shortlist(self, network: Network, slot: int) -> tuple[list[str], bool]:
        """The entries to try, the first at the end, and whether they are all that could fit."""
        tallies = network.tallies(slot)
        sample, is_whole = self._sample(network, slot, tallies)
        if not is_whole:
            proven = [entry for entry in self._proven[slot] if network.allows(slot, entry)]
            sample = list(dict.fromkeys(sample + proven))
        ranked = self._rank(slot, sample, promises(sample, tallies))
        entries = [entry for _, entry in ranked]
        if self.thorough and not is_whole:
            rest = set(network.pools[slot].spell(network.domains[slot])).difference(sample)
            return sorted(rest) + entries, True
        if self.thorough or len(entries) <= _SHORTEST:
            return entries, is_whole
        totals = list(accumulate(priority for priority, _ in ranked))
        cut = bisect(totals, totals[-1] * (1 - _SHARE), hi=len(totals) - _SHORTEST)
        return entries[cut:], is_whole and not cut

    def _rank(
        self, slot: int, entries: list[str], promised: Iterable[float]
    ) -> list[tuple[float, str]]:
        """The priority of each entry that the crossings allow, least first."""
        random, handicap, boost = self._rng.random, self._handicaps.get, self._proven[slot].get
        ranked = [
            (value * random() ** _NOISE * handicap(entry, 1) * boost(entry, 1), entry)
            for entry, value in zip(entries, promised)
            if value
        ]
        if self.taste > _TASTELESS:
            ranked = [(value * self._appeal(entry) ** self.taste, entry) for value, entry in ranked]
        elif self._pools.index.min_score <= LAST_RESORT:
            scores = self._pools.index.scores
            ranked = [
                (value if scores[entry] > LAST_RESORT else value * _RESORTED, entry)
                for value, entry in ranked
            ]
        return sorted(ranked)

    def _appeal(self, entry: str) -> float:
        return appeal(self.worths[entry]) * _PER_LETTER ** len(set(entry))

    def _sample(
        self, network: Network, slot: int, tallies: Mapping[int, Mapping[str, int]]
    ) -> tuple[list[str], bool]:
        """The entries worth weighing, and whether they are all that the crossings allow."""
        pool, domain = network.pools[slot], network.domains[slot]
        if domain.codes:
            return pool.spell(domain), True
        ranks = pool.supported(domain, tallies)
        cost_of_sieve = pool.whole.size // _SIEVED if self.sieving else 0
        if ranks.bit_count() <= _SAMPLE + cost_of_sieve:
            return pool.shelf.spell(ranks), True
        length = pool.shelf.length
        favourites = self._thin(ranks & self._pools.reaching(length, FAVOURITE))
        if self.sieving:
            best = self._pools.sieve(pool).best(ranks, tallies, self.taste, _SAMPLE, self._rng)
            return list(dict.fromkeys(pool.shelf.spell(favourites) + best)), False
        lively = self._thin(ranks & self._pools.reaching(length, SOLID + 1))
        return pool.shelf.spell(favourites | lively | self._thin(ranks)), False

    def _thin(self, ranks: int) -> int:
        """A random part of a rank set, about the size of a sample."""
        halvings = (ranks.bit_count() // (2 * _SAMPLE)).bit_length()
        for _ in range(halvings):
            ranks &= self._rng.getrandbits(ranks.bit_length())
        return ranks
