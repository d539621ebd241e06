"""Fills a grid by short attempts. Each keeps the last one's entries, except near its trouble.

Attempts start out fussy: solid entries only, promising ones only, and no near-repeats. Each of
these is given up where it gets in the way, so a fill that exists is found in the end.

Short attempts are randomised restarts (Gomes, Selman and Kautz, 1998), which cut off the long runs
that follow a poor early decision.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from random import Random

from crossword.fill.best_first import Beliefs, BestFirstSearch
from crossword.fill.domains import Pools
from crossword.fill.ordering import Chooser
from crossword.fill.problem import Assignment, Problem, without
from crossword.fill.propagation import FLOOR, NEAR_REPEAT, SHORTLIST, Network
from crossword.fill.repeats import Families
from crossword.fill.search import Attempt
from crossword.fill.worth import SOLID
from crossword.words.index import LAST_RESORT

FAIR = 43  # the floor that polishing tries hard to hold
GLUE = LAST_RESORT + 1
FLOORS = (SOLID, FAIR, 35, GLUE)  # a slot in trouble steps down these, and then to the minimum

_PATIENCE = 50  # failures in a row that end an attempt: early choices matter most, so vary those
_AT_ONCE = 10  # with fewer failures, it is the kept entries that are wrong, not the search
_GROWTH = 1.02  # of the patience, after each attempt that gets no further
_PROOF_PATIENCE = 4  # times as much, for an attempt that may prove the grid impossible
_WORTH_KEEPING = 50  # once progress stalls, fewer entries than this hinder more than they save
_SETBACKS_A_RING = 4  # each time this many attempts have failed, floors fall further from trouble
_DESPERATE = 20  # this many failed attempts admit the last resort, with no proof that it is needed
_FADE = 0.5  # of the chooser's taste, at each failed attempt
_FIRST_TURN = 500  # after this many failures in all, a best-first search takes a turn
_BETWEEN_TURNS = 0.15  # and again once they have grown by this share,
_LONGEST_WAIT = 2_000  # or by this many: so a proof has more of the time as turns go on failing
_FLOORS_FIRST = 2  # times as long before the first turn, if lower floors may be a quicker remedy
_BEST_FIRST_SLOTS = 150  # it keeps every partial fill, so a vast grid would take too much memory
_SCARCE = 0.1  # a floor that leaves under this share of the entries is not worth trying,
_PLENTY = 500  # unless that is still this many


class Filler:
    def __init__(self, problem: Problem, pools: Pools, chooser: Chooser) -> None:
        self.problem = problem
        self.pools = pools
        self.chooser = chooser
        self.best: Assignment = {}  # the fullest of any finished attempt
        self.impossible = False
        self.firm = pools.index.min_score  # floors go lower for want of choices, not of patience
        self._attempt: Attempt | None = None
        self._best_first: BestFirstSearch | None = None
        self._trouble: list[int] = []
        self._setbacks = 0  # attempts that searched and failed
        self._weights = [1.0] * len(problem.slots)
        self._families = Families(pools.index)
        self._least = pools.index.min_score
        self._floors = [self._first_floor(slot) for slot in range(len(problem.slots))]

    @property
    def filled(self) -> bool:
        return len(self.best) == len(self.problem.wanted)

    @property
    def latest(self) -> Assignment:
        """The fill to show as progress."""
        if self._attempt and self._attempt.best and not self.filled:
            return self._attempt.best
        return self.best

    @property
    def trouble(self) -> list[int]:
        """The slots that stopped it, worst first."""
        return self._trouble or (self._attempt.trouble() if self._attempt else [])

    def run(self, earlier: Assignment, best_first: Random | None = None) -> Iterator[object]:
        """Go on until the grid is filled or proved impossible, from part of an `earlier` fill.

        Given a source of chance for it, a `best_first` search helps when attempts keep failing.
        """
        kept = self._adopt(earlier)
        patience, reached, stalls = float(_PATIENCE), 0, 0
        has_floors = any(floor > self._least for floor in self._floors)
        failures, next_turn = 0, _FIRST_TURN * (_FLOORS_FIRST if has_floors else 1.0)
        while not self.filled:
            attempt = Attempt(self.network(kept, self._floors), self.chooser, self._weights)
            self._attempt = attempt
            yield from attempt.run(patience * (_PROOF_PATIENCE if self.chooser.thorough else 1))
            fill, trouble = attempt.best, attempt.trouble()
            failures += attempt.failures
            self.impossible = attempt.conflict == 0
            if len(fill) >= len(self.best) or self.impossible:
                self.best, self._trouble = fill, trouble
            if self.filled or self.impossible:
                self.chooser.hints.clear()
                return
            self._give_way(attempt)
            self.chooser.learn(self.problem, fill, trouble)
            if attempt.failures < _AT_ONCE and (obstacles := attempt.obstacles()):
                kept = without(kept, obstacles)
                yield None
                continue
            stalls = 0 if len(fill) > reached else stalls + 1
            reached = len(fill)
            kept = self.problem.clear(fill, trouble, radius=1 + 2 * stalls)
            if stalls:
                patience *= _GROWTH
            if self.chooser.thorough or (stalls and len(kept) < _WORTH_KEEPING):
                kept, reached, stalls = {}, 0, 0
            if best_first and failures >= next_turn:
                next_turn = failures + min(failures * _BETWEEN_TURNS, _LONGEST_WAIT)
                yield from self._search_best_first(best_first)
            yield None

    def network(self, kept: Assignment, floors: Sequence[int]) -> Network:
        """The slots that are not `kept`, each held to its floor."""
        slots = self.problem.slots
        pools = [self.pools.get(len(slot.typed), floor) for slot, floor in zip(slots, floors)]
        return Network(self.problem, pools, self._families, kept)

    def afresh(self) -> Filler:
        """Another for the same problem, which remembers only the near-repeats that it needs."""
        other = Filler(self.problem, self.pools, self.chooser.afresh())
        other._families = self._families
        return other

    def _search_best_first(self, rng: Random) -> Iterator[object]:
        if self.chooser.thorough or len(self.problem.slots) > _BEST_FIRST_SLOTS:
            return
        if self._best_first is None:
            floor, avoid = max(GLUE, self._least), self.chooser.worths.avoid
            beliefs = Beliefs(self.problem, self.pools, floor, avoid, rng)
            self._best_first = BestFirstSearch(beliefs, rng)
        if fill := (yield from self._best_first.take_turn(self._families)):
            self.best, self._best_first = fill, None
            self.chooser.hints.clear()

    def _adopt(self, earlier: Assignment) -> Assignment:
        """What to keep of an earlier fill: no repeats, and nothing that crosses a slot it lacks."""
        taken = {key for entry in self.problem.typed for key in self._families[entry]}
        sound = {}
        for slot, entry in earlier.items():
            if taken.isdisjoint(self._families[entry]):
                sound[slot] = entry
                taken.update(self._families[entry])
        self.chooser.learn(self.problem, sound, trouble=())
        return self.problem.clear(sound, set(self.problem.wanted).difference(sound), radius=1)

    def _first_floor(self, slot: int) -> int:
        length = len(self.problem.slots[slot].typed)
        enough = min(_PLENTY, _SCARCE * self.pools.index.count(length))
        floors = FLOORS if slot in self.problem.wanted else ()
        return next((f for f in floors if self.pools.size(length, f) >= enough), self._least)

    def _give_way(self, attempt: Attempt) -> None:
        """Ask for less after a failure. An attempt that kept nothing can say what was at fault."""
        conflict = 0 if attempt.conflict is None or attempt.obstacles() else attempt.conflict
        self.chooser.sieving = True
        self.chooser.taste *= _FADE
        self.chooser.thorough = bool(conflict & SHORTLIST) and not conflict & FLOOR
        if conflict == NEAR_REPEAT:
            tolerated = {*self._families.tolerated, *attempt.network.near_repeats}
            self._families = Families(self.pools.index, tolerated)
        if attempt.failures >= _AT_ONCE:
            self._setbacks += 1
        radii = range(min(self._setbacks // _SETBACKS_A_RING, 2), 3)
        rings = (self.problem.around(attempt.trouble(), radius) for radius in radii)
        firm = self.firm if self._setbacks >= _DESPERATE else max(self.firm, GLUE)
        bottom = self._least if conflict else firm
        has_lowered = any(self._lower_floors(ring, bottom) for ring in rings)  # the first that can
        if not has_lowered and conflict & FLOOR:
            self._lower_floors(self.problem.wanted, bottom)

    def _lower_floors(self, slots: Collection[int], bottom: int) -> bool:
        """Lower each by a step. False if all are at the bottom already."""
        fussy = [slot for slot in slots if self._floors[slot] > bottom]
        for slot in fussy:
            self._floors[slot] = next((f for f in FLOORS if f < self._floors[slot]), self._least)
        return bool(fussy)
