"""Finds the most promising entries of a large domain, by rating a whole pool at once.

Priority is a product, so its logarithm is a sum. An integer holds a byte for each entry, and one
addition adds what a position costs to all of them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import log
from random import Random
from typing import TypeAlias

from crossword.fill.worth import KEENEST, appeal, worth
from crossword.words.index import Shelf

Tallies: TypeAlias = Mapping[int, Mapping[str, float]]  # by position and letter

PER_NAT = 3  # what it costs an entry to be e times less promising
_NOISE = 4  # the most that chance adds, so that attempts see different entries
_WORTHS = (-80, KEENEST)  # the range in which the sieve tells one worth from another
_DULLEST = 35  # the most that a lack of worth adds
OUT = 255  # the cost of an entry that is not in the domain

_NOISE_OF_BYTE = bytes(byte % (_NOISE + 1) for byte in range(256))
_OUT_UNLESS_ONE = bytes(0 if byte == ord("1") else OUT for byte in range(256))


class Sieve:
    """For the first entries of a shelf, whose `scores` are given as a byte each."""

    def __init__(self, shelf: Shelf, scores: bytes) -> None:
        self._shelf = shelf
        self._scores = scores
        # Letters share a byte only in an alphabet as large as Chinese, and then blur the rating.
        self._bytes = {ord(letter): number % 256 for number, letter in enumerate(shelf.alphabet)}
        text = "".join(shelf.entries[: len(scores)]).translate(self._bytes).encode("latin-1")
        self._columns = [text[position :: shelf.length] for position in range(shelf.length)]

    def best(
        self,
        ranks: int,
        tallies: Tallies,
        taste: float,
        count: int,
        rng: Random,
    ) -> list[str]:
        """At most `count` entries of a rank set, given the crossings' tallies by position."""
        noise = rng.randbytes(len(self._scores)).translate(_NOISE_OF_BYTE)
        cheapest = _cheapest(self.costs(ranks, tallies, taste, noise), count)
        return [self._shelf.entries[rank] for rank in cheapest]

    def costs(self, ranks: int, tallies: Tallies, taste: float, noise: bytes = b"") -> bytes:
        """A byte for each entry, which is `PER_NAT` more for one that is e times less promising."""
        size = len(self._scores)
        dearest = (OUT - 1 - _NOISE - _DULLEST) // max(1, len(tallies))  # so that no sum carries
        parts = [noise, self._scores.translate(_score_costs(self._shelf.length, taste))]
        for position, tally in tallies.items():
            parts.append(self._columns[position].translate(self._letter_costs(tally, dearest)))
        total = sum(int.from_bytes(part, "little") for part in parts)
        total |= int.from_bytes(f"{ranks:0{size}b}".encode().translate(_OUT_UNLESS_ONE), "big")
        return total.to_bytes(size, "little")

    def _letter_costs(self, tally: Mapping[str, float], dearest: int) -> bytearray:
        costs = bytearray([dearest]) * 256
        most = max(tally.values(), default=0)
        for letter, count in tally.items():
            costs[self._bytes[ord(letter)]] = min(dearest, round(PER_NAT * log(most / count)))
        return costs


@lru_cache(maxsize=256)
def _score_costs(length: int, taste: float) -> bytes:
    least, most = _WORTHS
    per_worth = PER_NAT * taste * log(appeal(1))
    lacks = [most - max(least, min(worth(score, length), most)) for score in range(256)]
    return bytes(min(_DULLEST, round(per_worth * lack)) for lack in lacks)


def _cheapest(costs: bytes, count: int) -> list[int]:
    ranks: list[int] = []
    for cost in range(OUT):
        rank = costs.find(cost)
        while rank >= 0:
            ranks.append(rank)
            if len(ranks) == count:
                return ranks
            rank = costs.find(cost, rank + 1)
    return ranks
