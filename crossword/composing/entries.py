"""The entries that may fill a grid round a maker's answers."""

from __future__ import annotations

from collections.abc import Collection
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
from crossword.core.steps import finish
from crossword.words.builtin import LENGTHS, BuiltinList, builtin_list
from crossword.words.index import FillIndex, build_index
from crossword.words.lexicon import Lexicon, best_first

# A lattice takes only entries above both scores. A fully crossed grid needs the dull ones too, and
# the sidelined ones are the very last choice, for a maker who demands such a grid.
_DULL_SCORE, _SIDELINED_SCORE = 35, 31
_SIMPLE = 4  # points more for a word that a child knows, which is never obscure to anyone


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
