"""Which entries may not share a grid.

The rule is wider than the review's, in `core.stems`, since here a false alarm costs little.
"""

from __future__ import annotations

from collections.abc import Collection

from crossword.core.stems import stem
from crossword.fill.worth import FAVOURITE
from crossword.words.index import FillIndex

_SHARED_START = 6  # entries that begin alike for this long look repeated: STREET, STREETCAR
_GUESSED = range(4, 9)  # the lengths of word looked for in an entry with no known breaks
_SHORTEST_PHRASE = 7
_REAL_WORD = 40  # under this score, a word within an entry is more likely there by chance


def family(word: str) -> str:
    """A key shared by the forms of a word, and by words that begin alike."""
    doer = word.removesuffix("S")
    if len(doer) > 4 and doer.endswith(("ER", "EN")) and stem(doer) == doer:
        word = doer[:-1] + "D"  # the stem of EATED is the one wanted for EATER
    return stem(word)[:_SHARED_START]


def words_within(entry: str, index: FillIndex) -> list[str]:
    """The listed words that an entry might be made of. One of three letters counts at an end."""
    pieces = [entry[:3], entry[-3:]]
    for length in _GUESSED:
        pieces += [entry[at : at + length] for at in range(len(entry) - length + 1)]
    return [piece for piece in pieces if index.scores.get(piece, 0) >= _REAL_WORD]


class Families(dict[str, tuple[str, ...]]):
    """The keys of each entry, none of which another in the grid may have. Worked out on use.

    The first key is the entry's alone.
    """

    def __init__(
        self, index: FillIndex, tolerated: Collection[str] = (), *, exact: bool = False
    ) -> None:
        self.tolerated = tolerated  # families in which only exact repeats count
        self._index = index
        self._exact = exact  # or in all of them

    def __missing__(self, entry: str) -> tuple[str, ...]:
        keys = set() if self._exact else self._keys(entry)
        self[entry] = ("=" + entry, *sorted(keys.difference(self.tolerated)))
        return self[entry]

    def _keys(self, entry: str) -> set[str]:
        words: Collection[str] = self._index.parts_in(entry)
        # No list gives the breaks in a setter's own phrases.
        is_setters = self._index.scores.get(entry, FAVOURITE) >= FAVOURITE
        if is_setters and len(words) == 1 and len(entry) >= _SHORTEST_PHRASE:
            words = words_within(entry, self._index)
        return {family(word) for word in (entry, *words) if len(word) > 1}
