"""What an entry adds to a grid. Polishing raises the total."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache

from crossword.words.index import LAST_RESORT

SOLID = 50  # by the convention of scored lists, an entry that needs no excuse
FAVOURITE = 80  # and one that the setter is hoping to see

_TOP_SCORE = 100  # beyond which more points add nothing
_SHORT = 6  # the most letters in an entry that is glue if it is weak; a longer one is only dull
# A point under SOLID, against a point over it in an entry of five letters.
_SHORT_WEAKNESS, _LONG_WEAKNESS = 3, 2
_FLAW = 15  # for any weakness in a short entry, so that none is taken for a little liveliness
_PER_WORTH = 1.1  # how much more appealing a point of worth makes an entry
KEENEST = 40  # up to this worth, or a favourite would be tried first in every slot, fit or not
_RESORT_COST = 90  # on top of its weakness, so that two pieces of glue are better
_AVOIDED = 100  # the cost of an entry that the setter has seen: more than that of any glue


@lru_cache(maxsize=4096)
def worth(score: int, length: int) -> float:
    """Zero for a solid entry. Liveliness counts by the letter, and a flaw most in a short entry.

    Both sides curve: one piece of glue is worse than two dull entries, and a favourite is worth
    a little glue.
    """
    points = max(0, min(score, _TOP_SCORE)) - SOLID
    curved = points * (1 + abs(points) / SOLID)
    if points >= 0:
        exact = curved * (length - 1) / 4
    elif length <= _SHORT:
        exact = curved * _SHORT_WEAKNESS - _FLAW
    else:
        exact = curved * _LONG_WEAKNESS
    # In whole quarters, so that sums are exact and a refill cannot gain by rounding.
    return round(exact * 4) / 4 - (_RESORT_COST if score <= LAST_RESORT else 0)


@lru_cache(maxsize=4096)
def appeal(worth: float) -> float:
    """How many times less promising than a solid entry one of this worth may be, and still lead."""
    return float(_PER_WORTH ** min(worth, KEENEST))


class Worths(dict[str, float]):
    """The worth of each entry, worked out on first use."""

    def __init__(self, scores: Mapping[str, int], avoid: Collection[str] = ()) -> None:
        self.avoid = frozenset(avoid)
        self._scores = scores

    def __missing__(self, entry: str) -> float:
        penalty = _AVOIDED if entry in self.avoid else 0
        self[entry] = worth(self._scores[entry], len(entry)) - penalty
        return self[entry]

    def total(self, fill: Mapping[int, str]) -> float:
        return sum(map(self.__getitem__, fill.values()))
