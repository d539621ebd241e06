"""The entries that may fill a grid round a maker's answers."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import groupby
from string import ascii_uppercase

from crossword.clues.audience import (
    CHILDREN,
    GENERAL,
    entries_for,
    is_abbreviation,
    is_dull,
    is_minor_name,
    is_sidelined,
    labels,
)
from crossword.composing.answers import ListedAnswer, folded
from crossword.core.stems import roots, stem
from crossword.core.steps import finish
from crossword.words.builtin import LENGTHS, BuiltinList, builtin_list
from crossword.words.index import FillIndex, build_index
from crossword.words.lexicon import Lexicon, best_first

# A lattice takes only entries above both scores. A fully crossed grid needs the dull ones too, and
# the sidelined ones are the very last choice, for a maker who demands such a grid.
_DULL_SCORE, _SIDELINED_SCORE = 35, 31
_SIMPLE = 4  # points more for a word that a child knows, which is never obscure to anyone
_TELLING = 4  # an entry this long is noticed within an answer, and an answer within an entry
_SHORTEST_STEM = 3
_MOTHER = {"MOM", "MOMS", "MOMMY", "MUM", "MUMS", "MUMMY", "MAMA", "MAMMA"}  # they read as one word
# A base, whose last letter may be doubled before an ending.
_DERIVED = re.compile(
    r"(UN|RE|DIS|MIS)?(?P<base>.{2,}?(?P<last>.))"
    r"((?P=last)?(T?Y|LY|[EO]RS?|EN|EST|RESS|NESS|LESS|FUL))?"
)


@cache
def clued_list() -> BuiltinList:
    """The built-in entries that have a clue: about a ninth of them, and all that compose uses."""
    return builtin_list().only(labels())


def index_for(
    audience: str, british: bool, unwanted: Collection[str], *, with_sidelined: bool = False
) -> FillIndex:
    """The audience's entries, without those `unwanted`. This is quick enough to do often."""

    def read(length: int) -> dict[str, int]:
        scores = _scores(audience, british, length).items()
        return {entry: score for entry, score in scores if score >= least and entry not in unwanted}

    least = _SIDELINED_SCORE if with_sidelined else _DULL_SCORE
    lexicon = Lexicon(LENGTHS, ascii_uppercase, read, clued_list().spelling)
    return finish(build_index(lexicon, least))


@cache
def _scores(audience: str, british: bool, length: int) -> dict[str, int]:
    """Minor names are left out altogether, so no two can cross."""
    listed = clued_list().scores(british=british).of_length(length)
    simple = entries_for(CHILDREN, british)
    scores = {}
    for entry in _by_length(audience, british).get(length, ()):
        if is_minor_name(entry):
            continue
        if is_sidelined(entry) and audience != GENERAL:
            scores[entry] = _SIDELINED_SCORE
        elif is_abbreviation(entry) or (is_dull(entry) and audience != GENERAL):
            scores[entry] = _DULL_SCORE
        else:
            score = max(_DULL_SCORE + 1, listed.get(entry, 0))
            scores[entry] = score + _SIMPLE if entry in simple else score
    return best_first(scores)


@cache
def _by_length(audience: str, british: bool) -> dict[int, list[str]]:
    entries = sorted(sorted(entries_for(audience, british)), key=len)
    return {length: list(group) for length, group in groupby(entries, len)}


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
    found |= _holding(text, [word for word in (*own, *own_words) if len(word) > _TELLING])
    for entry in own:
        ends = [end for cut in range(_TELLING, len(entry)) for end in (entry[:cut], entry[-cut:])]
        found.update(ends)
    if not _MOTHER.isdisjoint(own_words):
        found |= _MOTHER
    return found.union(own, clue_words)


def base_of(word: str) -> str:
    """The word that this one may be made from. A false alarm costs little.

    >>> [base_of(word) for word in ("SUNNY", "SIXTY", "UNLOCKS", "ACTRESS", "LOUDLY", "SKY")]
    ['SUN', 'SIX', 'LOCKS', 'ACT', 'LOUD', 'SKY']
    """
    match = _DERIVED.fullmatch(word)
    return match["base"] if match else word


def _roots(words: Sequence[str]) -> set[str]:
    return {*roots(words), *roots([base_of(word) for word in words])}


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
