"""The order in which a best-first search takes the slots, planned before it starts.

A good *route* keeps the number of partial fills low all the way, so it starts with the long entries
of the tightest stack. The number is estimated, as a logarithm, from entropies: a slot adds its own,
less that of the cells which are filled already.
"""

from __future__ import annotations

from collections.abc import Collection, Generator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import exp, log1p
from operator import itemgetter

_ROUTES = 8  # the partial routes that are kept at each length
_SOFTNESS = 1.5  # over how many nats a slot goes from sure to have an entry to unlikely
_PER_CELL = 0.25  # the nats that it is worth to get one more cell filled
_LATEST = 4  # how many times the latest estimate counts, as the rest of the route starts from it
_CORNER = 8  # the most slots in a corner
_TIGHT = 4  # a corner goes first if its number of fills falls by this many nats,
_PER_SLOT = 0.15  # and by this many more for each of its slots


@dataclass(frozen=True)
class Route:
    slots: tuple[int, ...]
    growths: tuple[float, ...]  # what each slot adds to the logarithm of the number of fills

    def losses(self) -> list[float]:
        """For each slot, the furthest that the logarithm will fall from just before or after it."""
        losses, ahead = [], 0.0
        for growth in reversed(self.growths):
            losses.append(max(ahead, ahead - growth))
            ahead = max(0.0, ahead - growth)
        return losses[::-1]


@dataclass(frozen=True)
class _PartRoute:
    route: Route
    left: dict[int, float]  # by open slot, the entropy that its filled cells leave it
    moves: dict[int, tuple[float, int]]  # by slot to take: its growth, and the cells that it fills
    burden: float = 0.0  # the logarithm of the number of fills, less the worth of their cells
    total: float = 0.0  # of the burdens so far

    def burden_after(self, slot: int) -> float:
        growth, filled = self.moves[slot]
        return self.burden + growth - _PER_CELL * filled


@dataclass(frozen=True)
class Planner:
    cells: Sequence[Mapping[int, float]]  # by slot and crossing slot, the entropy of their cell
    wanted: range
    enclosed: Collection[int]  # slots with every gap crossed, which their crossings complete

    def plan(self, entropies: Sequence[float], corners: int) -> Generator[None, None, Route]:
        """A route that begins with at most this many tight `corners`, apart from each other."""
        left = dict(enumerate(entropies))
        moves = {slot: self._move(slot, left) for slot in self.wanted}
        start = _PartRoute(Route((), ()), left, moves)
        for _ in range(corners):
            crossed = {other for slot in start.route.slots for other in self.cells[slot]}
            near = crossed.union(*(self.cells[slot] for slot in crossed))
            longer = yield from self._grow(start, near, _CORNER)
            taken = len(start.route.slots)
            corner = max(longer, key=lambda part: _fall(part.route.growths[taken:]), default=start)
            if _fall(corner.route.growths[taken:]) < _TIGHT:
                break
            start = corner
        longer = yield from self._grow(start, (), len(self.wanted))
        return (longer[-1] if longer else start).route

    def _grow(
        self, start: _PartRoute, barred: Collection[int], most: int
    ) -> Generator[None, None, list[_PartRoute]]:
        """By beam search, the best route with one more slot, with two more, and so on."""
        beam, best = [start], list[_PartRoute]()
        while len(best) < most and beam[0].moves.keys() - barred:
            moves = [
                (part.total + _LATEST * part.burden_after(slot), part, slot)
                for part in beam
                for slot in part.moves
                if slot not in barred
            ]
            by_slots: dict[frozenset[int], _PartRoute] = {}
            for _, part, slot in sorted(moves, key=itemgetter(0)):
                slots = frozenset((*part.route.slots, slot))
                if slots not in by_slots:
                    by_slots[slots] = self._extended(part, slot)
                    if len(by_slots) == _ROUTES:
                        break
            beam = list(by_slots.values())
            best.append(beam[0])
            yield
        return best

    def _extended(self, part: _PartRoute, slot: int) -> _PartRoute:
        left, moves, cells = dict(part.left), dict(part.moves), self.cells
        del left[slot]
        growth, _ = moves.pop(slot)
        changed: set[int] = set()
        for other in cells[slot].keys() & left.keys():
            left[other] -= cells[slot][other]
            changed.update([other], cells[other])
            if other in self.enclosed and left.keys().isdisjoint(cells[other]):
                del moves[other]
        for other in changed.intersection(moves):
            moves[other] = self._move(other, left)
        route = Route((*part.route.slots, slot), (*part.route.growths, growth))
        burden = part.burden_after(slot)
        return _PartRoute(route, left, moves, burden, part.total + burden)

    def _move(self, slot: int, left: Mapping[int, float]) -> tuple[float, int]:
        growth, filled = left[slot] - _survival(left[slot]), 0
        for other, entropy in self.cells[slot].items():
            if other in left:
                growth += _survival(left[other] - entropy) - _survival(left[other])
                filled += 1
        return growth, filled


def _fall(growths: Sequence[float]) -> float:
    """How far the logarithm ends below its peak, less a little for each slot."""
    return max(accumulate(growths, initial=0.0)) - sum(growths) - _PER_SLOT * len(growths)


def _survival(entropy: float) -> float:
    """The logarithm of the chance that a slot with this much entropy left has an entry."""
    return -_SOFTNESS * log1p(exp(-entropy / _SOFTNESS))
