"""A word list arranged for filling grids: which entries have which letters where.

Three kinds of set are held in integers:

- a *letter set* has a bit for each letter of the list's alphabet;
- a *pattern* is a letter set for each position, side by side, the first in the lowest bits.
  An entry's *code* is the pattern that only it matches;
- a *rank set* has a bit for each entry of one length, the best scored in the lowest bits.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from itertools import islice
from math import inf
from typing import TYPE_CHECKING

from crossword.words.breaks import JOINT, parts_of, words_of
from crossword.words.lexicon import Lexicon, best_first

if TYPE_CHECKING:
    from crossword.core.steps import Steps

LAST_RESORT = 30  # an entry that scores this or less is only better than no fill at all

_ENTRIES_PER_STEP = 20_000  # about 5 ms of sorting
_CACHED_LETTERS = 64  # for each position: any alphabet, but not all the characters of Chinese

_IS_NONZERO = bytes([0] + [1] * 255)
_BITS_OF_BYTE = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


class FillIndex:
    """The entries that score at least `min_score`, on a shelf for each length.

    `ranked` gives those of one length, best first, and `spelling` marks an entry's breaks.
    """

    def __init__(
        self,
        scores: Mapping[str, int],
        min_score: int,
        alphabet: str,
        ranked: Callable[[int], list[str]],
        spelling: Callable[[str], str],
    ) -> None:
        self.scores = scores  # the whole list, weaker entries included
        self.min_score = min_score
        self.alphabet = alphabet
        self._ranked = ranked
        self._spelling = spelling
        self._shelves: dict[int, Shelf] = {}

    @cached_property
    def left_out(self) -> bool:
        """Whether a lower minimum score would admit more entries."""
        return any(score < self.min_score for score in self.scores.values())

    @cached_property
    def without_last_resort(self) -> FillIndex:
        """For makers that can move a block instead. A minimum under the last resort is kept."""
        return self.above_minimum if self.min_score == LAST_RESORT else self

    @cached_property
    def above_minimum(self) -> FillIndex:
        """Without the entries that only just reach the minimum score."""
        least = self.min_score + 1

        def ranked(length: int) -> list[str]:
            return _reaching(self._ranked(length), self.scores, least)

        return FillIndex(self.scores, least, self.alphabet, ranked, self._spelling)

    def count(self, length: int) -> int:
        """How many entries have this length."""
        return len(self._shelf(length).entries)

    def shelf(self, length: int) -> Steps[Shelf]:
        """The entries of one length, which are indexed when first asked for."""
        shelf = self._shelf(length)
        yield from shelf.prepare()
        return shelf

    def words_in(self, entry: str) -> tuple[str, ...]:
        """The words of a phrase, such as TACO and BAR. An unknown entry is one word."""
        return words_of(self._spelling(entry))

    def parts_in(self, entry: str) -> tuple[str, ...]:
        """As `words_in`, with closed compounds taken apart too: TEA and POT."""
        return parts_of(self._spelling(entry))

    def written(self, entry: str) -> str:
        """The entry with its spaces and hyphens, from which its enumeration follows."""
        return self._spelling(entry).replace(JOINT, "")

    def only(self, entries: Collection[str]) -> FillIndex:
        """An index of those `entries` that this list has, with the same scores and minimum."""
        wanted: defaultdict[int, list[str]] = defaultdict(list)
        for entry in entries:
            wanted[len(entry)].append(entry)

        def read(length: int) -> dict[str, int]:
            listed = filter(self.scores.__contains__, sorted(wanted[length]))
            return best_first({entry: self.scores[entry] for entry in listed})

        lexicon = Lexicon(sorted(wanted), self.alphabet, read, self._spelling)
        return _index_lexicon(lexicon, self.min_score)

    def _shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = Shelf(length, self._ranked(length), self.alphabet)
        return self._shelves[length]


class Shelf:
    """The entries of one length, best first."""

    def __init__(self, length: int, entries: list[str], alphabet: str) -> None:
        self.length = length
        self.entries = entries
        self.alphabet = alphabet
        self.width = len(alphabet)  # of a letter set, in bits
        self.any_letter = (1 << self.width) - 1
        self.letter_sets = {letter: 1 << number for number, letter in enumerate(alphabet)}
        self._planes: list[list[int]] = []
        self._having: dict[tuple[int, int], int] = {}

    @cached_property
    def letter_bits(self) -> list[dict[str, int]]:
        """For each position, the bit that each letter has in a pattern."""
        return [
            {letter: bit << position * self.width for letter, bit in self.letter_sets.items()}
            for position in range(self.length)
        ]

    def prepare(self) -> Steps[None]:
        """For each position and each bit of a letter's number, find the entries that set it."""
        if len(self._planes) == self.length:
            return
        digits = [
            {ord(letter): "01"[number >> bit & 1] for number, letter in enumerate(self.alphabet)}
            for bit in range(self.width.bit_length())
        ]
        text = "".join(reversed(self.entries))
        while (position := len(self._planes)) < self.length:
            column = text[position :: self.length]
            self._planes.append([int(column.translate(table) or "0", 2) for table in digits])
            yield position / self.length

    def having(self, position: int, letter: int) -> int:
        """The rank set of the entries that have `letter`, a set of one or none, at `position`."""
        ranks = self._having.get((position, letter))
        if ranks is None:
            number = letter.bit_length() - 1
            ranks = (1 << len(self.entries)) - 1 if letter else 0
            for bit, plane in enumerate(self._planes[position]):
                with_bit = ranks & plane
                ranks = with_bit if number >> bit & 1 else ranks ^ with_bit
            if len(self._having) > _CACHED_LETTERS * self.length:
                self._having.clear()
            self._having[position, letter] = ranks
        return ranks

    def pattern(self, letters: Sequence[str]) -> int:
        """The pattern for a letter, or "" for any, at each position."""
        pattern = 0
        for letter in reversed(letters):
            letter_set = self.letter_sets.get(letter, 0) if letter else self.any_letter
            pattern = pattern << self.width | letter_set
        return pattern

    def split(self, pattern: int) -> list[tuple[int, int]]:
        """Each position at which `pattern` has letters, with their letter set."""
        width = self.width
        parts = []
        while pattern:
            position = (pattern.bit_length() - 1) // width
            letters = pattern >> position * width
            parts.append((position, letters))
            pattern ^= letters << position * width
        return parts

    def spell(self, ranks: int) -> list[str]:
        """The entries of a rank set, best first."""
        return list(map(self.entries.__getitem__, members(ranks)))


def members(bits: int, enough: float = inf) -> list[int]:
    """The numbers of the set bits, lowest first. It may stop once it has `enough`.

    Empty bytes are skipped at the speed of C.
    """
    data = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    find = data.translate(_IS_NONZERO).find
    found: list[int] = []
    at = find(1)
    while at >= 0 and len(found) < enough:
        for bit in _BITS_OF_BYTE[data[at]]:
            found.append(8 * at + bit)
        at = find(1, at + 1)
    return found


def build_index(
    scores: Mapping[str, int], min_score: int, spelling: Callable[[str], str] = str
) -> Steps[FillIndex]:
    """Index the entries that score `min_score` or more. `scores` must not change afterwards.

    `spelling` marks the breaks in the entries of a plain mapping. A lexicon knows its own.
    """
    if isinstance(scores, Lexicon):
        return _index_lexicon(scores, min_score)
    groups: defaultdict[int, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    items = iter(scores.items())
    for done in range(0, len(scores), _ENTRIES_PER_STEP):
        for entry, score in islice(items, _ENTRIES_PER_STEP):
            if score >= min_score:
                groups[score][len(entry)].append(entry)
        yield done / len(scores)
    ranked: defaultdict[int, list[str]] = defaultdict(list)
    letters: set[str] = set()
    for score in sorted(groups, reverse=True):
        for length, entries in groups[score].items():
            ranked[length] += entries
            without_known = dict.fromkeys(map(ord, letters))  # deleting is quicker than adding
            letters.update("".join(entries).translate(without_known))
        yield 1.0
    return FillIndex(scores, min_score, "".join(sorted(letters)), ranked.__getitem__, spelling)


def _index_lexicon(lexicon: Lexicon, min_score: int) -> FillIndex:
    def ranked(length: int) -> list[str]:
        scores = lexicon.of_length(length)
        return _reaching(list(scores), scores, min_score)

    return FillIndex(lexicon, min_score, lexicon.alphabet, ranked, lexicon.spelling)


def _reaching(ranked: list[str], scores: Mapping[str, int], least: int) -> list[str]:
    return ranked[: bisect_right(ranked, -least, key=lambda entry: -scores[entry])]
