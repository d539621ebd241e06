"""Which entries would look repeated in a present, beside each other or the maker's own words.

A solver notices more than shared words, and a false alarm costs little, so these rules are wide.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from crossword.composing.answers import ListedAnswer, folded
from crossword.core.stems import roots, stem
from crossword.words.index import FillIndex

_NOTICED = 4  # an entry this long looks repeated at either end of another: RAIL, MONORAIL
_SHARED_START = 5  # entries that begin alike for this long look repeated: STREET, STREETCAR
_SHORTEST_STEM = 3
_MOTHER = {"MOM", "MOMS", "MOMMY", "MUM", "MUMS", "MUMMY", "MAMA", "MAMMA"}  # they read as one word
# A base, whose last letter may be doubled before an ending.
_DERIVED = re.compile(
    r"(UN|RE|DIS|MIS)?(?P<base>.{2,}?(?P<last>.))"
    r"((?P=last)?(T?Y|LY|[EO]RS?|EN|EST|RESS|NESS|LESS|FUL|L?ET|LING))?"
)


def kin(entry: str, index: FillIndex) -> set[str]:
    """Keys that the entry shares with any other that is made from one of its words."""
    words = [word for word in index.parts_in(entry) if len(word) > 2]
    return {stem(word)[:_SHARED_START] for word in (entry, _base_of(entry), *words)}


def echoes(first: str, second: str) -> bool:
    """Whether one entry begins or ends the other, plurals aside.

    >>> [echoes(*pair.split()) for pair in ("RAILS MONORAIL", "MAYAN MAYA", "ART CART")]
    [True, True, False]
    """
    short, long = sorted((first.removesuffix("S"), second.removesuffix("S")), key=len)
    return len(short) >= _NOTICED and (long.startswith(short) or long.endswith(short))


def echoing(entries: Sequence[str], settled: Collection[str]) -> list[tuple[str, ...]]:
    """Each pair that echoes, as those of the two that may go, which the `settled` may not.

    >>> echoing(["MILES", "RAIL", "MILEAGE", "MONORAIL", "RAILS"], settled={"RAIL", "MONORAIL"})
    [('MILES', 'MILEAGE'), ('RAILS',), ('RAILS',)]
    """
    pairs = [pair for pair in combinations(entries, 2) if echoes(*pair)]
    movable = [tuple(entry for entry in pair if entry not in settled) for pair in pairs]
    return [pair for pair in movable if pair]


def giveaways(
    answers: Sequence[ListedAnswer], entries: Collection[str], index: FillIndex
) -> set[str]:
    """Those of `entries` that share a word, in any form, with the answers or their clues.

    TENT and TENTS are out beside "We slept in a tent", and DRIZZLY beside LEMON DRIZZLE.
    """
    own = {entry for answer in answers for entry in (answer.entry, *answer.parts) if entry}
    own_words = [word for answer in answers for word in _words(answer.spelling)]
    clue_words = [word for answer in answers for word in _words(answer.clue)]
    stems = {*_roots(own_words), *roots(clue_words), *map(stem, own)} - {""}
    text = "\n" + "\n".join(entries) + "\n"
    # Only the entries that hold most of a stem need to be taken apart.
    keys = {root[: max(_SHORTEST_STEM, len(root) - 1)] for root in stems}
    suspects = _holding(text, keys)
    found = {entry for entry in suspects if not stems.isdisjoint(_roots(index.parts_in(entry)))}
    found |= _holding(text, [word for word in (*own, *own_words) if len(word) > _NOTICED])
    for entry in own:
        ends = [end for cut in range(_NOTICED, len(entry)) for end in (entry[:cut], entry[-cut:])]
        found.update(ends)
    if not _MOTHER.isdisjoint(own_words):
        found |= _MOTHER
    return found.union(own, clue_words)


def _base_of(word: str) -> str:
    """The word that this one may be made from. A false alarm costs little.

    >>> [_base_of(word) for word in ("SUNNY", "SIXTY", "UNLOCKS", "ACTRESS", "LOUDLY", "SKY")]
    ['SUN', 'SIX', 'LOCKS', 'ACT', 'LOUD', 'SKY']
    """
    match = _DERIVED.fullmatch(word)
    return match["base"] if match else word


def _roots(words: Sequence[str]) -> set[str]:
    return {*roots(words), *roots([_base_of(word) for word in words])}


def _words(text: str) -> list[str]:
    return re.findall("[A-Z]+", re.sub("['’]S?", "", folded(text).upper()))


def _holding(text: str, pieces: Iterable[str]) -> set[str]:
    """The lines of a text that hold any of the pieces."""
    lines = set()
    for piece in pieces:
        at = text.find(piece)
        while at >= 0:
            end = text.index("\n", at)
            lines.add(text[text.rindex("\n", 0, at) + 1 : end])
            at = text.find(piece, end)
    return lines
