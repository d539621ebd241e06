"""What the word list can put in a slot of which only the crossing letters are known."""

from __future__ import annotations

from functools import lru_cache
from math import log

from crossword.core.bits import positions
from crossword.core.steps import finish
from crossword.words.index import FillIndex, Shelf

UNKNOWN = "."  # in a pattern such as "C.T.."
_REMEMBERED = 20_000  # answers to each kind of question: about 25 MB in all
_SAMPLED_LENGTH = 7  # the entries that tell how common each letter is


class Vocabulary:
    """Letter sets and rank sets are integers, as `words.index` describes."""

    def __init__(self, index: FillIndex) -> None:
        self.index = index
        self.letter_sets = {letter: 1 << number for number, letter in enumerate(index.alphabet)}
        self.any_letter = (1 << len(index.alphabet)) - 1
        self.shelf = lru_cache(None)(self._shelf)
        self.every = lru_cache(None)(self._every)
        self.letters_at = lru_cache(_REMEMBERED)(self._letters_at)
        self.having = lru_cache(_REMEMBERED)(self._having)
        self.log_chance = lru_cache(_REMEMBERED)(self._log_chance)
        sample = "".join(self.shelf(_SAMPLED_LENGTH).entries) + index.alphabet
        self._shares = [sample.count(letter) / len(sample) for letter in index.alphabet]

    def matches(self, pattern: str) -> int:
        """The rank set of the entries that fit a pattern."""
        ranks = self.every(len(pattern))
        for position, letter in enumerate(pattern):
            if letter != UNKNOWN:
                ranks &= self.having(len(pattern), position, self.letter_sets[letter])
        return ranks

    def _shelf(self, length: int) -> Shelf:
        return finish(self.index.shelf(length))

    def _every(self, length: int) -> int:
        """The rank set of all the entries of one length."""
        return (1 << len(self.shelf(length).entries)) - 1

    def _letters_at(self, pattern: str, position: int) -> int:
        """The letter set that the entries which fit a pattern have at one position."""
        ranks, having = self.matches(pattern), self.shelf(len(pattern)).having
        return sum([one for one in self.letter_sets.values() if ranks & having(position, one)])

    def _having(self, length: int, position: int, letters: int) -> int:
        """The rank set of the entries that have one of `letters` at a position."""
        ranks, having = 0, self.shelf(length).having
        for number in positions(letters):
            ranks |= having(position, 1 << number)
        return ranks

    def _log_chance(self, letters: int) -> float:
        """The logarithm of the chance that a letter of some entry is one of `letters`."""
        return log(sum([self._shares[number] for number in positions(letters)]) or 1e-9)
