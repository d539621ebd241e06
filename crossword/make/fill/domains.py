"""A slot's domain: the entries that match what its cells can still hold."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from functools import reduce
from operator import or_

from crossword.words.index import Shelf, members

# Up to this size a domain lists its entries, and so knows which letters they leave out. Larger
# ones seldom leave out a letter that matters, and are narrowed faster as a rank set.
LISTED = 200


class Domain:
    __slots__ = ("codes", "losses", "pattern", "ranks", "size")

    def __init__(self, size: int, pattern: int, ranks: int, codes: list[int]) -> None:
        self.size = size
        self.pattern = pattern  # every entry matches it
        self.ranks = ranks  # the entries of a large domain
        self.codes = codes  # the entries of a small one, best first
        self.losses: list[tuple[int, int]] = []  # (position, letters) allowed but in no entry


class Pool:
    """The entries of one length that reach one score, with the domains found among them."""

    def __init__(self, shelf: Shelf, scores: Mapping[str, int], floor: int) -> None:
        self.shelf = shelf
        size = bisect_right(shelf.entries, -floor, key=lambda entry: -scores[entry])
        self.whole = Domain(size, shelf.pattern([""] * shelf.length), (1 << size) - 1, [])
        self.known: dict[int, Domain] = {}
        self.entries: dict[int, str] = {}  # by code
        self._codes: dict[int, int] = {}  # by rank

    def narrow(self, domain: Domain, pattern: int) -> Domain:
        """The part of `domain` that matches `pattern`, which must be within the domain's own."""
        banned = domain.pattern ^ pattern
        shelf = self.shelf
        if domain.codes:
            codes = [code for code in domain.codes if not code & banned]
        else:
            ranks = domain.ranks
            for position, _ in self.split(banned):
                ranks &= shelf.having(
                    position, pattern >> position * shelf.width & shelf.any_letter
                )
            size = ranks.bit_count()
            if size > LISTED:
                return Domain(size, pattern, ranks, [])
            codes = self.codes(members(ranks))
        narrowed = Domain(len(codes), reduce(or_, codes, 0), 0, codes)
        narrowed.losses = self.split(pattern ^ narrowed.pattern)
        self.known[pattern] = narrowed
        return narrowed

    def split(self, pattern: int) -> list[tuple[int, int]]:
        """Each position at which `pattern` has letters, with those letters."""
        width = self.shelf.width
        parts = []
        while pattern:
            position = (pattern.bit_length() - 1) // width
            letters = pattern >> position * width
            parts.append((position, letters))
            pattern ^= letters << position * width
        return parts

    def codes(self, ranks: list[int]) -> list[int]:
        known = self._codes.get
        return [known(rank) or self._encode(rank) for rank in ranks]

    def _encode(self, rank: int) -> int:
        entry = self.shelf.entries[rank]
        code = self._codes[rank] = self.shelf.pattern(entry)
        self.entries[code] = entry
        return code

    def count(self, domain: Domain, position: int, letter: int) -> int:
        """How many of the domain's entries have `letter` at `position`."""
        if domain.codes:
            bit = letter << position * self.shelf.width
            return len([code for code in domain.codes if code & bit])
        return (domain.ranks & self.shelf.having(position, letter)).bit_count()
