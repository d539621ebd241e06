"""How likely each entry is to stand in each slot of a whole fill, by belief propagation.

Each slot sends each of its crossings a *message*: how well each letter in their cell suits the slot
and, through the messages that it has had, the grid beyond. An entry's *weight* is the product of
the messages for its letters, and of its appeal. The method is Pearl's (1988).

Messages are worked out from a sample of the entries, so they differ a little by seed.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate, compress, count, islice, repeat
from math import exp, log
from operator import itemgetter
from random import Random

from crossword.fill.best_first.tries import SlotTrie
from crossword.fill.domains import Pools
from crossword.fill.problem import Problem
from crossword.fill.sieve import OUT, PER_NAT

_WEIGHED = 8  # entries of an empty slot are weighed for each that is drawn
_DOUBT = 3  # a letter that is drawn fewer times than this is judged mostly by how common it is
_DEAREST = 14  # the most that one letter costs, in the sieve's units
_FEW = 1_000  # a slot with no more entries than this keeps them all
_AVOIDED = 1e-3  # the weight left to an entry of an earlier fill

_WEIGHT_OF_COST = [exp(-cost / PER_NAT) for cost in range(OUT)] + [0.0]


class Beliefs:
    """About the entries that reach a `floor`."""

    def __init__(
        self, problem: Problem, pools: Pools, floor: int, avoid: Collection[str], rng: Random
    ) -> None:
        slots = problem.slots
        self.problem = problem
        self.taste = 0.0  # how much appeal counts
        self.entropies = [0.0] * len(slots)  # of each slot's entry, in nats
        self._pools = pools
        self._avoid = avoid
        self._rng = rng
        self._slot_pools = [pools.get(len(slot.typed), floor) for slot in slots]
        self._fitting = [
            pools.matches(slot.typed) & pools.reaching(len(slot.typed), floor) for slot in slots
        ]
        self._drawn_costs = [b""] * len(slots)
        self._messages: list[dict[int, dict[str, float]]] = [{} for _ in slots]  # that came in

    @property
    def has_entries(self) -> bool:
        """Whether every slot has one, as it must before any other call."""
        return all(self._fitting)

    def propagate(self, draws: int) -> Iterator[None]:
        """Have each slot send its messages once, from a sample of this size."""
        for slot, crossed in enumerate(self.problem.crossings):
            if not self._drawn_costs[slot]:  # those yet to send are judged by their letters alone
                for position in crossed.keys() - self._messages[slot].keys():
                    self._messages[slot][position] = _message(self._tally(*crossed[position]))
            self._send(slot, self._draw(slot, draws))
            yield

    def cell_entropies(self, slot: int) -> dict[int, float]:
        """By crossing slot, the entropy of the letter that they share."""
        entropies = {}
        for position, (other, _) in self.problem.crossings[slot].items():
            weights = self.cell_weights(slot, position).values()
            total = sum(weights)
            entropies[other] = sum(weight / total * log(total / weight) for weight in weights)
        return entropies

    def cell_weights(self, slot: int, position: int) -> dict[str, float]:
        """The weight of each letter in a crossed cell."""
        other, at = self.problem.crossings[slot][position]
        ours, theirs = self._messages[slot][position], self._messages[other][at]
        return {letter: ours[letter] * theirs[letter] for letter in ours if letter in theirs}

    def trie(self, slot: int, share: float) -> SlotTrie:
        """The slot's heaviest entries, which hold this share of its weight."""
        costs, drawn = self._costs(slot), sorted(self._drawn_costs[slot])
        dearest = OUT - 1
        if self._fitting[slot].bit_count() > _FEW:
            cheapest = next(cost for cost in range(OUT) if cost in costs)
            dearest = max(cheapest, drawn[int(share * len(drawn))])
        is_kept = bytes(cost <= dearest for cost in range(256))
        ranks = sorted(compress(range(len(costs)), costs.translate(is_kept)), key=costs.__getitem__)
        shelf = self._slot_pools[slot].shelf
        entries = list(map(shelf.entries.__getitem__, ranks))
        weights = [_WEIGHT_OF_COST[costs[rank]] for rank in ranks]
        if self._avoid:
            for rank in compress(count(), map(self._avoid.__contains__, entries)):
                weights[rank] *= _AVOIDED
        return SlotTrie(entries, weights, shelf.alphabet)

    def _draw(self, slot: int, draws: int) -> list[str]:
        """Entries drawn by weight, and at even gaps, which is less noisy than one by one."""
        pool = self._slot_pools[slot]
        is_empty = self._fitting[slot] == pool.whole.ranks
        stride = 1 + pool.whole.size // (_WEIGHED * draws) if is_empty else 1
        costs = self._costs(slot)[::stride]
        totals = list(accumulate(map(_WEIGHT_OF_COST.__getitem__, costs)))
        gap = totals[-1] / draws
        marks = islice(count(gap * self._rng.uniform(0.01, 0.99), gap), draws)
        drawn = itemgetter(*map(bisect, repeat(totals), marks))
        self._drawn_costs[slot] = bytes(drawn(costs))
        mean_cost = sum(self._drawn_costs[slot]) / draws
        self.entropies[slot] = log(stride * totals[-1]) + mean_cost / PER_NAT
        return list(drawn(pool.shelf.entries[::stride]))

    def _send(self, slot: int, drawn: list[str]) -> None:
        """Correct each position's tally by how the sample differs from what that predicts."""
        text, length = "".join(drawn), len(drawn[0])
        for position, (other, at) in self.problem.crossings[slot].items():
            tally, heard = self._tally(slot, position), self._messages[slot][position]
            weights = {letter: many * heard.get(letter, 0) for letter, many in tally.items()}
            per_weight = len(drawn) / (sum(weights.values()) or 1)
            found = text[position::length].count
            corrected = {
                letter: tally[letter] * (found(letter) + _DOUBT) / (weight * per_weight + _DOUBT)
                for letter, weight in weights.items()
            }
            self._messages[other][at] = _message(corrected)

    def _costs(self, slot: int) -> bytes:
        sieve = self._pools.sieve(self._slot_pools[slot])
        return sieve.costs(self._fitting[slot], self._messages[slot], self.taste)

    def _tally(self, slot: int, position: int) -> Mapping[str, int]:
        pool = self._slot_pools[slot]
        return pool.tally(pool.whole, position)


def _message(tally: Mapping[str, float]) -> dict[str, float]:
    """Scaled, and rounded to the values that the sieve adds up exactly."""
    most = max(tally.values())
    return {
        letter: _WEIGHT_OF_COST[min(_DEAREST, round(PER_NAT * log(most / many)))]
        for letter, many in tally.items()
    }
