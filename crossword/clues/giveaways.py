"""Telling when a clue holds an answer, as "Sleep in a tent" holds TENTS."""

import re
from collections.abc import Iterable

from crossword.core.letters import entry_of
from crossword.core.stems import stem

_LONGEST_RUN = 4  # of a clue's words that may spell an answer
_SHORTEST_NOTICED = 3
_ALIKE = 4  # words that begin alike for this long may be kin, as FROZE and FROZEN are
# No solver is helped by meeting these in a clue.
_UNNOTICED = frozenset(["AND", "ARE", "FOR", "ITS", "NOT", "ONE", "ONES", "THAT", "THE", "WITH"])
_WORD = re.compile(r"[^\W\d_]+")
_APOSTROPHE = re.compile(r"['’](?:s\b)?", re.IGNORECASE)


def stems_in(clue: str) -> set[str]:
    """The stem of each of the clue's words, and of each run of them closed up."""
    words = [entry_of(word) for word in _WORD.findall(_APOSTROPHE.sub("", clue))]
    runs = {
        "".join(words[start : start + count])
        for start in range(len(words))
        for count in range(1, _LONGEST_RUN + 1)
    }
    return answer_stems(runs)


def answer_stems(answers: Iterable[str]) -> set[str]:
    return {stem(answer) for answer in answers if _is_noticed(answer)}


def starts_in(text: str) -> set[str]:
    """How its longer words begin, for a rougher match than that of stems."""
    return {entry_of(word)[:_ALIKE] for word in _WORD.findall(text) if len(word) >= _ALIKE}


def given_away(entries: Iterable[str], clues: Iterable[str]) -> set[str]:
    """The entries that one of the clues holds.

    >>> sorted(given_away(["TENTS", "ICECREAM", "TEN"], ["She ate ice cream in a tent"]))
    ['ICECREAM', 'TENTS']
    """
    held = {found for clue in clues for found in stems_in(clue)}
    return {entry for entry in entries if _is_noticed(entry) and stem(entry) in held}


def _is_noticed(word: str) -> bool:
    return len(word) >= _SHORTEST_NOTICED and word not in _UNNOTICED
