"""Raises the worth of a whole fill by refills, each for the slot that needs one most.

This is large neighbourhood search (Shaw, 1998).
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import prod
from random import Random

from crossword.fill.ordering import promises
from crossword.fill.problem import Assignment
from crossword.fill.refill import Refills
from crossword.fill.repair import FAIR, GLUE, Filler
from crossword.fill.worth import FAVOURITE, worth

_STEPS_PER_SLOT = 60  # the effort of refills: counted and not timed, so that a seed repeats
_FEWEST_SLOTS = 30  # a small grid gets the effort of this many, as its slots are tightly knit
_GLUE_WORTH = -40  # glue is worth less: a short entry under FAIR, or a long one far under it
_GLUE_SHARE = 3  # times as much again may go on rebuilding the corners that hold glue
_GLUE_TRIES = 2  # rebuilds for each slot with glue, as the setter's own entries may force it
_CORNER_SHARE = 0.2  # of the effort of refills, to find one new corner, and again to polish it
_CORNER_RADII = (1, 2)  # how many crossings away from the glue a corner is cleared
_CORNER_FLOORS = (FAIR, FAIR, GLUE)  # one is held at first; the hardest corners need some glue
_SET_UP = 4  # freeing this many slots takes as long as a step
_REACH = 2  # how far round a slot its first refill goes
_PATIENCE = 1.5  # for each slot freed, the failures in a row that end a refill
_RETREAT = 0.3  # the chance that a refill which ran out of patience is followed by a small one
_DEAD_ENDS = 8  # refills that fail with no kept entry to blame, before a slot is left alone
_GREATEST_GAIN = 60  # that counts towards a slot's need, so that none takes all the effort
_FAVOURITE_GAIN = 130  # and what counts in the best place for a favourite
_FEW_FAVOURITES = 40  # with more than this for a slot, some will fit wherever it is
_NEED_POWER = 1.5  # above 1, so that one bad entry gets more effort than two dull ones


def polish(filler: Filler, rng: Random, effort: float) -> Iterator[object]:
    """Replace `filler.best` by better fills. It can be dropped at any step."""
    steps = round(effort * _STEPS_PER_SLOT * max(len(filler.best), _FEWEST_SLOTS))
    yield from islice(_Polisher(filler, rng, filler.best).run(), steps // 2)
    yield from islice(_rebuild_corners(filler, rng, steps), _GLUE_SHARE * steps)
    yield from islice(_Polisher(filler, rng, filler.best).run(), steps // 2)


def _rebuild_corners(filler: Filler, rng: Random, steps: int) -> Iterator[object]:
    """Glue that outlasts refills is held by its whole corner, so try other corners in its place."""
    scores = filler.pools.index.scores
    tries: Counter[int] = Counter()
    while glue := [
        slot
        for slot, entry in filler.best.items()
        if worth(scores[entry], len(entry)) < _GLUE_WORTH and tries[slot] < _GLUE_TRIES
    ]:
        slot = rng.choice(glue)
        tries[slot] += 1
        kept = filler.problem.clear(filler.best, [slot], radius=rng.choice(_CORNER_RADII))
        yield from _rebuild(filler, kept, rng, round(_CORNER_SHARE * steps))


def _rebuild(filler: Filler, kept: Assignment, rng: Random, steps: int) -> Iterator[object]:
    """Fill round what is `kept`, and take the result if it is better."""
    rival, worths = filler.afresh(), filler.chooser.worths
    search = rival.run(kept)
    rival.firm = max(rng.choice(_CORNER_FLOORS), filler.firm)
    yield from islice(search, steps)
    rival.firm = filler.firm  # giving way now still keeps what it has mended
    yield from islice(search, steps // 2)
    if rival.filled:
        # The new part is polished too, or it could seldom beat the old.
        changed = [slot for slot, entry in rival.best.items() if entry != filler.best[slot]]
        yield from islice(_Polisher(rival, rng, changed).run(), steps)
        if worths.total(rival.best) > worths.total(filler.best):
            filler.best = rival.best


@dataclass
class _SlotHistory:
    """What has been tried for a slot since its entry last changed."""

    steps: int = 10  # not 0, so that a need can be divided by it
    freed: set[int] = field(default_factory=set)  # the slots that its next refill may change
    dead_ends: int = 0


class _Polisher:
    """Shares the effort among `slots` by their need, which grows with what each may gain."""

    def __init__(self, filler: Filler, rng: Random, slots: Iterable[int]) -> None:
        self._filler = filler
        self._rng = rng
        self._worths = filler.chooser.worths
        self._refills = Refills(filler, rng)
        self._histories = {slot: _SlotHistory() for slot in slots}
        self._chances: dict[int, dict[str, float]] = {}

    def run(self) -> Iterator[object]:
        filler, histories = self._filler, self._histories
        self._chances = yield from _favourites_chances(filler)
        needs = self._needs()
        while needs:
            slot = max(needs, key=lambda slot: needs[slot] / histories[slot].steps)
            before = filler.best
            for _ in self._refill(slot, histories[slot]):
                histories[slot].steps += 1
                yield None
            if filler.best is not before or histories[slot].dead_ends == _DEAD_ENDS:
                needs = self._needs()

    def _refill(self, slot: int, history: _SlotHistory) -> Iterator[object]:
        filler = self._filler
        history.freed = history.freed or filler.problem.near(slot, _REACH)
        attempt = self._refills.attempt(slot, history.freed)
        yield from range(1 + len(history.freed) // _SET_UP)  # the set-up counts as effort
        yield from attempt.run(_PATIENCE * len(history.freed))
        if len(attempt.best) == len(filler.best):
            self._take(attempt.best)
        elif obstacles := attempt.obstacles():
            history.freed.update(obstacles)
        elif attempt.conflict is not None:
            history.dead_ends += 1
        elif self._rng.random() < _RETREAT:
            history.freed.clear()

    def _take(self, fill: Assignment) -> None:
        for slot, entry in fill.items():
            if entry != self._filler.best[slot]:
                self._histories[slot] = _SlotHistory()
        self._filler.best = fill

    def _needs(self) -> dict[int, float]:
        hopeful = [
            slot for slot, history in self._histories.items() if history.dead_ends < _DEAD_ENDS
        ]
        used = set(self._filler.best.values())
        gains = {slot: self._likely_gain(slot, used) for slot in hopeful}
        return {slot: gain**_NEED_POWER for slot, gain in gains.items() if gain > 0}

    def _likely_gain(self, slot: int, used: set[str]) -> float:
        gain = min(self._refills.gain(slot), _GREATEST_GAIN)
        chances = [
            chance for entry, chance in self._chances.get(slot, {}).items() if entry not in used
        ]
        if gain <= 0 or not chances:
            return gain
        weakness = -self._worths[self._filler.best[slot]]
        # Chances differ a thousandfold, and are too rough to be followed that far.
        return max(_FAVOURITE_GAIN * float(max(chances) ** 0.25), weakness)


def _favourites_chances(filler: Filler) -> Generator[object, None, dict[int, dict[str, float]]]:
    """For each slot that few favourites match, how well it suits each: 1 if no slot is better."""
    problem, pools = filler.problem, filler.pools
    lengths = [len(slot.typed) for slot in problem.slots]
    if not any(pools.size(length, FAVOURITE) for length in lengths):
        return {}
    network = filler.network({}, [pools.index.min_score] * len(lengths))
    yield from network.settle()
    chances: defaultdict[int, dict[str, float]] = defaultdict(dict)
    best: defaultdict[str, float] = defaultdict(float)
    for slot in problem.wanted:
        ranks = pools.matches(problem.slots[slot].typed) & pools.reaching(lengths[slot], FAVOURITE)
        if 0 < ranks.bit_count() <= _FEW_FAVOURITES:
            entries, tallies = pools.shelves[lengths[slot]].spell(ranks), network.tallies(slot)
            choices = prod(float(sum(tally.values())) for tally in tallies.values())
            # Long crossings mean an open part of the grid, which is hard to refill.
            openness = prod(float(lengths[other]) ** 2 for other in problem.neighbours[slot])
            for entry, promise in zip(entries, promises(entries, tallies)):
                if promise:
                    chances[slot][entry] = promise / choices / openness
                    best[entry] = max(best[entry], chances[slot][entry])
            yield None
    return {
        slot: {entry: chance / best[entry] for entry, chance in found.items()}
        for slot, found in chances.items()
    }
