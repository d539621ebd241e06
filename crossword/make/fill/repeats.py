"""Which entries may not share a grid."""

from __future__ import annotations

from collections.abc import Collection

from crossword.core.stems import stem

_SHARED_START = 6  # entries that begin alike for this long look repeated: STREET, STREETCAR


def family(entry: str) -> str:
    """A key shared by near-repeats. It is wider than a stem, as a false alarm costs little."""
    doer = entry.removesuffix("S")
    if len(doer) > 4 and doer.endswith("ER"):
        entry = doer[:-1] + "D"  # the stem of EATED is the one wanted for EATER
    return stem(entry)[:_SHARED_START]


class Families(dict[str, str]):
    """A key for each entry, which no two in a grid may share. Worked out on first use."""

    def __init__(self, tolerated: Collection[str] = (), *, exact: bool = False) -> None:
        self.tolerated = tolerated  # families in which only exact repeats count
        self._exact = exact  # or in all of them

    def __missing__(self, entry: str) -> str:
        key = family(entry)
        self[entry] = "=" + entry if self._exact or key in self.tolerated else key
        return self[entry]
