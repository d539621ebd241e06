"""The built-in English list: our own entries, and a reserve that scores under them.

Only entries that are in a dictionary, or have been read, reach the default minimum score.

It is stored ready for use, in a file for each length. A file is a series of groups, each a heading
and then a spelling on each line. A heading is `#`, the American score, the British score, the
kind, and `mature` if the entries may be unfit for a classroom.
"""

from __future__ import annotations

import codecs
import string
from collections.abc import Callable, Container
from functools import cache
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple

from crossword.core.data import read_data
from crossword.core.steps import finish
from crossword.words.breaks import closed_up
from crossword.words.index import FillIndex, build_index
from crossword.words.lexicon import Lexicon

if TYPE_CHECKING:
    from crossword.core.steps import Steps

COMMON, UNCOMMON, OBSCURE = "c", "w", "o"  # the kinds of plain word
LENGTHS = range(2, 22)  # up to the width of a Sunday grid
DEFAULT_MIN_SCORE = 30
MATURE = "mature"
RUDE_FILE = "rude.txt"


class _Section(NamedTuple):
    american: int
    british: int
    kind: str
    is_mature: bool
    spellings: str  # a line each

    def entries(self) -> list[str]:
        return closed_up(self.spellings).split()


class BuiltinList:
    """`read` gives the text of one of the list's files. None is read before it is needed."""

    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._groups: dict[int, list[_Section]] = {}
        self._spellings: dict[int, dict[str, str]] = {}
        self._lexicons: dict[tuple[bool, bool], Lexicon] = {}

    def scores(self, *, british: bool = False, classroom: bool = False) -> Lexicon:
        """Every entry's score. `classroom` leaves out what a teacher would not hand to children."""

        def read(length: int) -> dict[str, int]:
            scored = [
                (group.british if british else group.american, group)
                for group in self._groups_of(length, classroom)
            ]
            scores: dict[str, int] = {}
            for score, group in sorted(scored, key=lambda pair: -pair[0]):
                scores.update(zip(group.entries(), repeat(score)))
            return scores

        lexicon = Lexicon(LENGTHS, string.ascii_uppercase, read, self.spelling)
        return self._lexicons.setdefault((british, classroom), lexicon)

    def index(
        self, min_score: int = DEFAULT_MIN_SCORE, *, british: bool = False, classroom: bool = False
    ) -> FillIndex:
        """The list for filling grids. This is instant: a length is read when first used."""
        return finish(build_index(self.scores(british=british, classroom=classroom), min_score))

    def only(self, entries: Container[str]) -> BuiltinList:
        """The part of this list that is among `entries`. The rest is never held in memory."""

        def read(name: str) -> str:
            text = self._read(name)
            lines = zip(text.splitlines(keepends=True), closed_up(text).splitlines())
            return "".join([line for line, entry in lines if entry in entries or line[0] == "#"])

        return BuiltinList(read)

    def plain_words(
        self, kinds: str = COMMON + UNCOMMON + OBSCURE, *, classroom: bool = False
    ) -> Steps[list[str]]:
        """The words for games and searches: no name, phrase, abbreviation or reserve entry."""
        words: list[str] = []
        for done, length in enumerate(LENGTHS):
            for group in self._groups_of(length, classroom):
                if group.kind in kinds:
                    words += group.entries()
            yield done / len(LENGTHS)
        return sorted(words)

    def spelling(self, entry: str) -> str:
        """The entry with its breaks marked, or as it is if none are known."""
        length = len(entry)
        if length not in self._spellings:
            text = "".join(group.spellings for group in self._groups_of(length))
            lines = [line for line in text.splitlines() if len(line) > length]
            self._spellings[length] = dict(zip(closed_up("\n".join(lines)).split(), lines))
        return self._spellings[length].get(entry, entry)

    def is_mature(self, entry: str) -> bool:
        """Whether the list has the entry, and would keep it from a classroom."""
        return entry in self.scores() and entry not in self.scores(classroom=True)

    def rude(self) -> list[str]:
        """The strings that a word search's filler must not spell."""
        # In ROT13, so that nobody meets these words by opening the file.
        return codecs.decode(self._read(RUDE_FILE), "rot13").split()

    def _groups_of(self, length: int, classroom: bool = False) -> list[_Section]:
        if length not in self._groups:
            text = self._read(file_of(length)) if length in LENGTHS else ""
            self._groups[length] = [_read_group(section) for section in text.split("#")[1:]]
        return [group for group in self._groups[length] if not (classroom and group.is_mature)]


@cache
def builtin_list() -> BuiltinList:
    """The list in static/words/. The worker downloads each file when it is first read."""
    return BuiltinList(lambda name: read_data(f"words/{name}").decode())


def file_of(length: int) -> str:
    return f"english/{length:02}.txt"


def _read_group(section: str) -> _Section:
    heading, _, spellings = section.partition("\n")
    american, british, kind, *flags = heading.split()
    return _Section(int(american), int(british), kind, MATURE in flags, spellings)
