"""A slot's domain: the entries that match what its cells can still hold.

A large domain is a rank set, which one AND narrows. A small one is a list of codes, which one OR
turns into the letters that it leaves possible. See `words.index` for both.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import getitem, or_
from typing import TYPE_CHECKING

from crossword.words.index import FillIndex, Shelf, members

if TYPE_CHECKING:
    from crossword.core.steps import Steps

SMALL = 100  # larger domains seldom leave out a letter that matters, and are slow to list
_REMEMBERED = 4_000_000  # roughly, the bytes of domains that a pool keeps
_OVERHEAD = 500  # and those of a domain besides its entries


class Domain:
    __slots__ = ("codes", "losses", "pattern", "ranks", "size", "tallies", "text")

    def __init__(self, size: int, pattern: int, ranks: int, codes: Sequence[int]) -> None:
        self.size = size
        self.pattern = pattern  # every entry matches it
        self.ranks = ranks  # the entries, until they are listed
        self.codes = codes  # the entries once listed, best first
        self.losses: Sequence[tuple[int, int]] = ()  # (position, letters allowed but unused)
        self.tallies: dict[int, dict[str, int]] | None = None
        self.text = ""  # the listed entries end to end, once a tally needs them


class Pool:
    """The entries of one length that reach one score, and the domains found among them."""

    def __init__(self, shelf: Shelf, size: int) -> None:
        self.shelf = shelf
        self.whole = Domain(size, shelf.pattern([""] * shelf.length), (1 << size) - 1, ())
        self.known: dict[int, Domain] = {}  # by the pattern that was asked for
        self.entries: dict[int, str] = {}  # by code
        self._codes: dict[int, int] = {}  # by rank
        self._bytes = 0
        self._bits = [
            {letter: bit << position * shelf.width for letter, bit in shelf.letter_sets.items()}
            for position in range(shelf.length)
        ]

    def narrow(self, domain: Domain, pattern: int) -> Domain:
        """The part of `domain` that matches `pattern`, which must lie within the domain's own.

        A rank set that has become small is listed only by the next call, which often never comes.
        """
        banned = domain.pattern ^ pattern
        if domain.codes:
            return self._listed(pattern, [code for code in domain.codes if not code & banned])
        ranks, shelf = domain.ranks, self.shelf
        width = shelf.width
        while banned:
            position = (banned.bit_length() - 1) // width
            shift = position * width
            ranks &= shelf.having(position, pattern >> shift & shelf.any_letter)
            banned &= (1 << shift) - 1
        if domain.size <= SMALL:
            known = self._codes.get
            return self._listed(pattern, [known(at) or self._encode(at) for at in members(ranks)])
        narrowed = Domain(ranks.bit_count(), pattern, ranks, ())
        if narrowed.size > SMALL:
            self._remember(pattern, narrowed, self.whole.size // 8)
        return narrowed

    def _listed(self, pattern: int, codes: list[int]) -> Domain:
        used = reduce(or_, codes, 0)
        domain = Domain(len(codes), used, 0, codes)
        if used:
            domain.losses = self.shelf.split(pattern ^ used)
        self._remember(pattern, domain, 8 * len(codes))
        return domain

    def _remember(self, pattern: int, domain: Domain, size: int) -> None:
        self._bytes += size + _OVERHEAD
        if self._bytes > _REMEMBERED:
            self._bytes = 0
            self.known.clear()
        self.known[pattern] = domain

    def _encode(self, rank: int) -> int:
        code = self._codes[rank] = self.code(self.shelf.entries[rank])
        return code

    def code(self, entry: str) -> int:
        code: int = sum(map(getitem, self._bits, entry))
        self.entries[code] = entry
        return code

    def spell(self, domain: Domain) -> list[str]:
        """The domain's entries, best first."""
        if domain.codes:
            return list(map(self.entries.__getitem__, domain.codes))
        return self.shelf.spell(domain.ranks)

    def tally(self, domain: Domain, position: int) -> dict[str, int]:
        """How many of the domain's entries have each letter at `position`."""
        if domain.tallies is None:
            domain.tallies = {}
            domain.text = "".join(map(self.entries.__getitem__, domain.codes))
        if position not in domain.tallies:
            shelf = self.shelf
            allowed = domain.pattern >> position * shelf.width
            domain.tallies[position] = (
                Counter(domain.text[position :: shelf.length])
                if domain.codes
                else {
                    letter: (domain.ranks & shelf.having(position, bit)).bit_count()
                    for letter, bit in shelf.letter_sets.items()
                    if allowed & bit
                }
            )
        return domain.tallies[position]


class Pools:
    """One job's pools, each made when first needed."""

    def __init__(self, index: FillIndex, shelves: dict[int, Shelf]) -> None:
        self.index = index
        self.shelves = shelves
        self._sizes: dict[tuple[int, int], int] = {}
        self._pools: dict[tuple[int, int], Pool] = {}

    def size(self, length: int, floor: int) -> int:
        """How many entries of this length score `floor` or more."""
        if (length, floor) not in self._sizes:
            entries, scores = self.shelves[length].entries, self.index.scores
            self._sizes[length, floor] = bisect_right(entries, -floor, key=lambda e: -scores[e])
        return self._sizes[length, floor]

    def matches(self, typed: Sequence[str]) -> int:
        """The rank set of the entries that have these letters, where "" is any."""
        shelf = self.shelves[len(typed)]
        ranks = (1 << len(shelf.entries)) - 1
        for position, letter in enumerate(typed):
            if letter:
                ranks &= shelf.having(position, shelf.letter_sets.get(letter, 0))
        return ranks

    def get(self, length: int, floor: int) -> Pool:
        size = self.size(length, floor)
        if (length, size) not in self._pools:
            self._pools[length, size] = Pool(self.shelves[length], size)
        return self._pools[length, size]


def open_pools(index: FillIndex, lengths: Iterable[int]) -> Steps[Pools]:
    shelves = {}
    for length in sorted(set(lengths)):
        shelves[length] = yield from index.shelf(length)
    return Pools(index, shelves)
