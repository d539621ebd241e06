"""A refill: an attempt that asks more of one slot, and must beat the entries that it frees."""

from __future__ import annotations

from collections.abc import Collection
from random import Random

from crossword.fill.problem import Assignment, without
from crossword.fill.propagation import Network
from crossword.fill.repair import FLOORS, Filler
from crossword.fill.search import Attempt
from crossword.fill.worth import FAVOURITE, SOLID, Worths, worth
from crossword.words.index import LAST_RESORT

_AIMS = (*reversed(FLOORS), 54, 60, 70, FAVOURITE, 90, 100)  # few, since each needs its own pools
_LEAD = 30.0  # the weight that starts a refill with the slot that it is for
_UNHINTED = 1  # how far round that slot the old entries are not tried first


class Refills:
    """Sets up refills of `filler.best`. One that is completed is worth more than that fill."""

    def __init__(self, filler: Filler, rng: Random) -> None:
        self._filler = filler
        self._rng = rng
        self._problem = filler.problem
        self._scores = filler.pools.index.scores
        self._least = filler.pools.index.min_score
        self._chooser = filler.chooser.afresh()
        self._chooser.sieving = True
        self._worths = self._chooser.worths
        self._face_worths = Worths(self._scores)  # as if no entry were avoided

    def gain(self, slot: int) -> float:
        """The most that a slot could gain, were its crossings no obstacle."""
        return self._worths[self._ideal(slot)] - self._worths[self._filler.best[slot]]

    def attempt(self, slot: int, slots: Collection[int]) -> Attempt:
        """A refill for `slot`, in which only `slots` may change."""
        kept = without(self._filler.best, slots)
        freed = without(self._filler.best, kept)
        network = self._filler.network(kept, self._floors(slot, freed))
        hints = without(freed, self._problem.near(slot, _UNHINTED))
        self._chooser.hints = {n: entry for n, entry in hints.items() if self._worths[entry] >= 0}
        weights = [1.0] * len(self._problem.slots)
        weights[slot] = _LEAD
        to_beat = self._worths.total(freed)
        return Attempt(
            network, self._chooser, weights, lambda: self._outlook(network, freed) <= to_beat
        )

    def _outlook(self, network: Network, freed: Assignment) -> float:
        """The worth that the freed slots are likely to end with. Exact once all are decided.

        Counting on each slot's best entry would be safe, but would rule out almost nothing.
        """
        total = 0.0
        for slot, old in freed.items():
            entry = network.middling_entry(slot)
            if network.sizes[slot] == 1:
                total += self._worths[entry]
            elif self._worths[old] > self._face_worths[entry] and network.allows(slot, old):
                total += self._worths[old]
            else:
                total += self._face_worths[entry]
        return total

    def _ideal(self, slot: int) -> str:
        """The best entry for the slot's typed letters that is not in the grid."""
        fill = self._filler.best
        used = {*fill.values(), *self._problem.typed, *self._worths.avoid}
        matching = self._filler.pools.best_first(self._problem.slots[slot].typed)
        return next((entry for entry in matching if entry not in used), fill[slot])

    def _floors(self, slot: int, freed: Assignment) -> list[int]:
        """More is asked of `slot`, and each of the others may lose a part of what it may gain."""
        floors = [self._least] * len(self._problem.slots)
        allowance = self._rng.random() * self.gain(slot)
        # Either weak entries may stay as weak as they are, or the refill tries to mend them too.
        is_strict = self._rng.random() < 0.5
        for other, entry in freed.items():
            if self._scores[entry] >= FAVOURITE and entry not in self._worths.avoid:
                floors[other] = FAVOURITE
            elif is_strict:
                floors[other] = self._floor(allowance, len(entry))
            else:
                weakness = max(0, -self._worths[entry])
                floor = self._floor(weakness + allowance, len(entry))
                floors[other] = min(floor, self._floor_under(entry))
        floors[slot] = self._aim(slot)
        return floors

    def _floor(self, bearable: float, length: int) -> int:
        """The lowest floor that admits no entry which costs more than is `bearable`."""
        floors = (*FLOORS, self._least)
        # A lower minimum is priced as the last resort, or it would never be reached.
        return min(f for f in floors if -worth(max(f, LAST_RESORT), length) <= bearable)

    def _floor_under(self, entry: str) -> int:
        return next((floor for floor in FLOORS if floor <= self._scores[entry]), self._least)

    def _aim(self, slot: int) -> int:
        """A floor above the slot's entry: one of the next two, or that of a favourite."""
        entry = self._filler.best[slot]
        if entry in self._worths.avoid:
            return self._least
        score, ideal = self._scores[entry], self._scores[self._ideal(slot)]
        aims = [aim for aim in _AIMS if score < aim <= ideal] or [ideal]
        if ideal >= FAVOURITE and (score >= SOLID or self._rng.random() < 0.5):
            return aims[-1]
        return self._rng.choice(aims[:2])
