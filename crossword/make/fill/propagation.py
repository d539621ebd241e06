"""Keeps crossing slots in agreement: a letter that one cannot use is taken from the other."""

from __future__ import annotations

from collections.abc import Sequence

from crossword.make.fill.domains import Domain, Pool
from crossword.make.fill.problem import Slot, crossings


class Network:
    """The domain of every slot, with a trail by which changes are undone."""

    def __init__(self, slots: Sequence[Slot], pools: Sequence[Pool]) -> None:
        self.slots = slots
        self.pools = pools
        self.crossed = crossings(slots)
        self.domains = [pool.whole for pool in pools]
        self.sizes = [domain.size for domain in self.domains]
        self.trail: list[tuple[int, Domain]] = []

    def typed(self) -> dict[int, int]:
        """The pattern of each slot's typed letters."""
        return {n: self.pools[n].shelf.pattern(slot.typed) for n, slot in enumerate(self.slots)}

    def place(self, slot: int, code: int) -> int | None:
        """Put an entry of its domain in a slot. Gives a slot that nothing then fits, if any."""
        shelf, pending = self.pools[slot].shelf, {slot: code}
        for position, (other, at) in self.crossed[slot].items():
            others = ~code >> position * shelf.width & shelf.any_letter
            pending[other] = self.domains[other].pattern & ~(others << at * shelf.width)
        return self.restrict(pending)

    def restrict(self, pending: dict[int, int]) -> int | None:
        """Hold slots to the patterns in `pending`. Gives a slot that nothing fits, if any."""
        domains, sizes, pools = self.domains, self.sizes, self.pools
        while pending:
            slot = min(pending, key=sizes.__getitem__)
            pattern, pool, before = pending.pop(slot), pools[slot], domains[slot]
            domain = pool.known.get(pattern) or pool.narrow(before, pattern)
            if not domain.size:
                return slot
            self.trail.append((slot, before))
            domains[slot], sizes[slot] = domain, domain.size
            crossed, width = self.crossed[slot], pool.shelf.width
            for position, letters in domain.losses:
                if position in crossed:
                    other, at = crossed[position]
                    pattern = pending.get(other, domains[other].pattern)
                    if lost := pattern & letters << at * width:
                        pending[other] = pattern ^ lost
        return None

    def undo(self, mark: int) -> None:
        """Go back to when the trail had this length."""
        while len(self.trail) > mark:
            slot, domain = self.trail.pop()
            self.domains[slot], self.sizes[slot] = domain, domain.size
